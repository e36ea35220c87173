#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/formats/format.hpp"
#include "core/image/animation.hpp"

// What other tools' files have in common. A reader fills in an Atlas, and buildImport() does the rest.
namespace flipsheet::formats {

struct Page {
    std::string image{};   // as the file names it
    Path definition{};     // the file that names it
    ImageRef ownPixels{};  // in place of those two, if the imported file is its own image
};

struct Region {
    std::string name{};
    int line = 0;  // for messages; 0 if not known
    int page = 0;
    Rect rect{};  // the area on the page
    Turn turn = Turn::None;
    Rect untrimmed{};             // from the upright picture's corner; empty if the file gives none
    std::optional<Vec2> pivot{};  // in pixels from the corner of the untrimmed picture
    bool flipX = false;           // within the untrimmed picture
    bool flipY = false;
    Ticks duration = kDefaultDuration;
    int index = -1;  // its place among the regions of the same name
};

struct Sequence {
    std::string name{};  // empty to be named after the file
    std::vector<int> regions{};
    Playback playback{};
    std::vector<Ticks> durations{};  // none, or one for each region to replace its own
};

struct Atlas {
    std::vector<Page> pages{};
    std::vector<Region> regions{};
    std::vector<Sequence> sequences{};
    std::vector<AnimationSlice> slices{};  // their frame numbers count regions
    std::vector<std::string> warnings{};
};

// The picture before it was turned and trimmed, from the upright picture's corner.
Rect wholePicture(const Region& region);

// Tags count frames in file order, which a tool that rewrites JSON may change. Undoes a sorting of
// numbered names as text, and warns of any other disorder.
void checkFrameOrder(Atlas& atlas);

// A sequence for each tag, then one for each run of regions that no tag covers.
Status addTaggedSequences(Atlas& atlas, const std::vector<AnimationTag>& tags);

// Groups the regions that are in no sequence yet by their names, less the number at the end, and puts
// each group in the order of those numbers. With `frameDigits`, further digits belong to the name.
void addNamedSequences(Atlas& atlas, std::size_t frameDigits = 0);

// Finds the pages, checks the regions against them, and makes a clip of each sequence.
Result<Import> buildImport(Atlas atlas, const ImportRequest& request);

}  // namespace flipsheet::formats
