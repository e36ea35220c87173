#pragma once

#include <set>
#include <vector>

#include "core/project/layers/found_stacks.hpp"

// Edits of layers that need to see the pixels.
namespace flipsheet::project {

// After an edit of layers or variants: makes frames of the cells that only a new image fills, lets loose
// frames grow around it, and takes the fingerprints that the edit has dropped. No frame is lost with an
// image.
Document fittedToAllArt(const Document& before, Document after, const SheetImages& images);

// Each image becomes a layer, in the place that its name suggests. With `findsVariants`, a recolour of a
// layer becomes a variant instead. Fails for an image that cannot be read or has another size.
Result<Document> withLayersAdded(Document doc, SheetId sheet, const std::vector<Path>& files,
                                 const SheetImages& images, bool findsVariants = false);

// The layers' own sheets go, with their clips.
Result<Document> stacked(const Document& doc, const Stack& stack, const SheetImages& images);

// Each further image of the stack becomes a sheet with its own clips.
Result<Document> unstacked(const Document& doc, SheetId sheet, const SheetImages& images, Progress& progress);

struct Stacked {
    Document doc{};
    int layers = 0;                // in the stacks that were made or added to
    std::vector<Stack> offered{};  // those that were not sure
};

// Of findStacks(). Unless it `insists`, it only adds to stacks that are there, and offers the rest.
Stacked withSureStacks(const Document& doc, const std::set<SheetId>& added, const SheetImages& images,
                       Progress& progress, bool insists);

}  // namespace flipsheet::project
