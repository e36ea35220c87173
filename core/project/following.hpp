#pragma once

#include <map>
#include <optional>
#include <vector>

#include "core/follow/follow_art.hpp"
#include "core/follow/source/source_changes.hpp"
#include "core/project/image_cache.hpp"

namespace flipsheet::project {

struct FollowedSheet {
    SheetId sheet{};
    SourceImage source{};  // its file as it is now, which the cache may not hold yet
    follow::ArtChanges changes{};
    bool differs = false;                  // from what the sheet had noted, if only outside its frames
    bool isBySource = false;               // its changes are among its source's
    std::map<Path, SourceImage> others{};  // the files of its layers and variants, like `source`
};

struct FollowedSource {
    Path path{};
    follow::SourceChanges changes{};  // none if the user's choices have overruled them all
};

// An image or a source that no longer has most of its pictures, as when another file was copied over it.
struct UnrecognisedImage {
    Path path{};
    std::ptrdiff_t vanished = 0;
    std::ptrdiff_t pictures = 0;
    Path definition{};  // in place of those two: it knows better than the pixels, and the project is not
                        // linked to it
};

struct FollowedArt {
    Document doc{};
    std::vector<FollowedSheet> sheets{};  // each that could be read
    std::vector<Error> unreadable{};      // these images' sheets are left as they were
    std::vector<UnrecognisedImage> unrecognised{};
    std::vector<FollowedSource> sources{};   // each that has changed
    std::vector<Error> unreadableSources{};  // these have changed nothing
    std::vector<Path> linkable{};  // definitions beside changed images, which the project does not follow
    std::vector<std::string> warnings{};

    follow::ArtChanges allChanges() const;
};

// "hero.png has lost 14 of its 16 pictures", of a result with unrecognised images.
std::string describeLoss(const FollowedArt& followed);

// Each sheet's own image.
std::map<SheetId, Path> imagesOf(const Document& doc);

// Fits each of those sheets to that file, and to its layers' and variants' files, as they are on disk now.
// Earlier pixels in the cache stay, so that a window can go on showing them until it takes the result.
FollowedArt followImages(Document doc, const std::map<SheetId, Path>& images, ImageCache& cache,
                         Progress& progress);

// Whether the cache's pixels differ from those that the sheet's sprites were fitted to.
bool artHasChanged(const Document& doc, const Sheet& sheet, ImageCache& cache);

// `sheet` with the image `chosen`, and any other missing image that is found near it.
std::map<SheetId, Path> relinkedImages(const Document& doc, SheetId sheet, const Path& chosen);

// Where another missing file would be if it moved along with `from`, or else lay beside it.
std::optional<Path> foundNear(const Path& missing, const Path& from, const Path& to);

}  // namespace flipsheet::project
