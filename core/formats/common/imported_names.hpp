#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/pack/baking.hpp"

// A game asks an atlas for frames by name, so one that is written again in its own format keeps its names.
namespace flipsheet::formats {

enum class AtlasKind { None, Sparrow, Libgdx, Aseprite, TexturePacker, Phaser, Pixi };

// For Frame::importedName: "sparrow:stab0000", or with an index, "libgdx:run:3".
std::string importedName(AtlasKind kind, const std::string& name, int index);

// What an atlas of that kind called the frame, with any index; empty if it came from none.
std::string_view nameIn(AtlasKind kind, const Frame& frame);

// What an export calls each entry of a clip.
struct ClipNames {
    std::vector<std::string> names{};
    bool kept = false;
    std::string prefix{};  // of kept names
};

struct AtlasNaming {
    std::vector<AtlasKind> kinds{};                                       // whose names are kept
    std::function<std::vector<int>(const pack::BakedClip&)> entriesOf{};  // the frame that each one shows
    std::function<std::string(const pack::BakedClip&, int entry)> ownName{};
};

// For atlases whose names tell the clips and their order. A clip that still has the name which its frames
// gave it keeps theirs, numbered anew if they no longer rise. Other clips get Flipsheet's own.
std::vector<ClipNames> namesInSeries(const pack::Baked& baked, const AtlasNaming& naming);

}  // namespace flipsheet::formats
