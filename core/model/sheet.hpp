#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/base/path.hpp"
#include "core/image/keying.hpp"
#include "core/model/ids.hpp"
#include "core/model/layer.hpp"

namespace flipsheet::inline model {

struct Grid {
    Size cell{};
    Point offset{};
    Point gap{};
    int columns = 0;  // 0: as many as fit
    int rows = 0;
    bool skipEmpty = true;
    bool overhangs = false;  // cells that reach past the image's edge count too, as on a trimmed sheet

    bool operator==(const Grid&) const = default;
};

struct LooseSettings {
    int mergeDistance = 2;  // pieces of art this close are one sprite
    int leastSize = 3;      // a sprite whose longer side is shorter is a speck

    bool operator==(const LooseSettings&) const = default;
};

enum class SliceMethod {
    Grid,
    Loose,
    Given,  // rectangles that no setting reproduces: from a definition, or several grids
};

enum class Grouping {
    Auto,  // rows, but those that continue one another become one clip
    Rows,
    Columns,
    Sheet,
};

struct Slicing {
    SliceMethod method = SliceMethod::Given;
    Grid grid{};
    LooseSettings loose{};
    Grouping grouping = Grouping::Auto;
    std::vector<Rect> excluded{};  // where slicing makes no frames

    bool operator==(const Slicing&) const = default;
};

struct FrameOrder {
    ClipId clip{};
    std::vector<FrameId> frames{};

    bool operator==(const FrameOrder&) const = default;
};

// An image that a sheet had before, so that its return undoes what following did to the project.
struct EarlierImage {
    std::uint64_t contentHash = 0;
    Size size{};
    Keying keying{};
    Slicing slicing{};
    double scaledBy = 1;               // since then
    bool redrawn = false;              // the next image looked like a new version of this one
    std::vector<FrameOrder> orders{};  // of the clips that following has reordered since

    bool operator==(const EarlierImage&) const = default;
};

// What a frame's offset, boxes and points would be if scaling had not rounded them to whole pixels.
struct UnroundedFrame {
    ClipId clip{};
    FrameId frame{};
    Vec2 offset{};
    std::vector<Vec2> boxes{};  // two corners each
    std::vector<Vec2> points{};

    bool operator==(const UnroundedFrame&) const = default;
};

struct Sheet {
    SheetId id{};
    Path path{};  // absolute here, relative in files
    // Both as of when the sprites were last fitted to the image; empty and 0 if not known.
    Size size{};
    std::uint64_t contentHash = 0;
    Keying keying{};
    Slicing slicing{};
    std::vector<EarlierImage> earlier{};  // oldest first
    std::vector<UnroundedFrame> unrounded{};
    std::vector<Layer> layers{};     // from the back; with none, `path` is the whole picture
    std::vector<ColorSwap> swaps{};  // only as inVariant() gives a sheet
    std::string unknownKeys{};  // what another tool added to the project file, as JSON, to be saved again

    bool operator==(const Sheet&) const = default;
};

}  // namespace flipsheet::inline model
