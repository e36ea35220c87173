#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/image/layers.hpp"
#include "core/model/document.hpp"

// Layers are named by their names. These edits hold for all variants.
namespace flipsheet::edit {

// The layers that a sheet has or, while it has none, those that its file would give it.
std::vector<Layer> layersOf(const Sheet& sheet, const std::vector<FileLayer>& ofFile);
// Gives the sheet those, so that they can be edited. It looks as it did.
Document withOwnLayers(const Document& doc, SheetId sheet, const std::vector<FileLayer>& ofFile);
// Back to a plain sheet that shows its file whole.
Document withoutLayers(const Document& doc, SheetId sheet);

// In front, named after the image.
Document addLayer(const Document& doc, SheetId sheet, const Path& image);
// A sheet that is left with one whole image becomes a plain one. A file's own layer can only be hidden.
Document removeLayer(const Document& doc, SheetId sheet, const std::string& layer);
// `place` counts from the back.
Document moveLayer(Document doc, SheetId sheet, const std::string& layer, std::size_t place);
Result<Document> renameLayer(Document doc, SheetId sheet, const std::string& layer, const std::string& name);
// It overrules what any variant had chosen.
Document hideLayer(const Document& doc, SheetId sheet, const std::string& layer, bool hidden);

// Wherever the sheet, its layers or its variants have that file. Fingerprints stay, for following to use.
Document replaceImage(Document doc, SheetId sheet, const Path& from, const Path& to);

// Takes in the layers that a file of the sheet has gained, lost or renamed. The user's order, names and
// hiding stay, and a new layer goes in front of the one behind it in the file.
Document followFileLayers(Document doc, SheetId sheet, const Path& file, const std::vector<FileLayer>& now);

}  // namespace flipsheet::edit
