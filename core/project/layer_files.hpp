#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/model/validation.hpp"
#include "core/project/image_cache.hpp"

// The files that a sheet's layers and variants add to its own.
namespace flipsheet::project {

// With the layers of the file that its pixels were decoded from.
SourceImage withFileLayers(SourceImage source, std::string_view bytes);

// As it is on disk now; the cache keeps what it has. Sets `isStale` if that is older.
Result<SourceImage> presentSource(const Path& file, ImageCache& cache, bool& isStale);

struct PresentArt {
    Document doc{};  // with the layers that the sheet's files have now
    std::map<Path, SourceImage> others{};
    std::vector<Error> faults{};  // files that cannot be read, or are of another size
    bool isWhole = true;          // none of those is needed to fit the frames
    bool isStale = false;         // the cache holds an earlier version of some file
};

// `own` is the sheet's own file, as it is now.
PresentArt presentArtOf(Document doc, SheetId sheet, const SourceImage& own, ImageCache& cache);

// The same faults, of the files as the cache has them.
std::vector<Error> faultsOfOtherFiles(const Document& doc, const Sheet& sheet, ImageCache& cache);

// Choices that name a sheet, a layer or a part that is not there, as after an edit by hand.
std::vector<Problem> problemsOfLayers(const Document& doc, ImageCache& cache);

// What the layers that are shown, in any variant, lose for being drawn apart from their file's others.
std::vector<std::string> warningsOfShownLayers(const Document& doc, ImageCache& cache);

// The sheet takes `to` for `from`. Missing images of any layer or variant are looked for near it.
Document withImageRelinked(Document doc, SheetId sheet, const Path& from, const Path& to);

// "body.png", or "body.png with its layers", for telling of a change.
std::string nameOfArt(const Document& doc, const Sheet& sheet);

}  // namespace flipsheet::project
