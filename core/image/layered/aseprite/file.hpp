#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/image/animation.hpp"
#include "core/image/blend.hpp"

// An .aseprite file as it is stored. Pixels stay packed, in the bytes that were parsed.
namespace flipsheet::inline image::aseprite {

inline constexpr std::string_view kTypeName = "Aseprite";
inline constexpr int kNoLayer = -1;

struct Layer {
    std::string name;
    int place = 0;        // in the order of drawing
    bool listed = false;  // it is neither a group nor for reference
    int parent = kNoLayer;
    int depth = 0;
    bool shown = false;  // it and its groups are visible, and it is not for reference
    bool background = false;
    Blend blend;
    std::uint32_t tileset = 0;
};

struct TileMasks {
    std::uint32_t id = 0, flipX = 0, flipY = 0, diagonal = 0;
};

// What linked cels share.
struct CelData {
    Size size;  // in tiles, for a tilemap
    std::string_view bytes{};
    bool compressed = false;
    std::optional<TileMasks> tiles{};
};

struct Cel {
    Point at;
    int opacity = 255;
    int zIndex = 0;
    CelData data{};
};

struct Tileset {
    Size tile;
    std::uint32_t count = 0;
    bool zeroIsEmpty = true;
    std::string_view compressed{};  // empty if the tiles are in another file
};

using Colors = std::array<Rgba, 256>;

struct Frame {
    Ticks duration{};
    std::size_t palette = 0;
    std::map<int, Cel> cels{};  // by layer
};

struct File {
    Size canvas;
    int pixelBytes = 4;  // 4: RGBA; 2: grey and alpha; 1: an index
    int transparentIndex = 0;
    bool blendsGroups = false;
    bool squarePixels = true;
    std::vector<Layer> layers{};
    std::vector<Frame> frames{};
    std::vector<Colors> palettes{};
    std::map<std::uint32_t, Tileset> tilesets{};
    std::vector<AnimationTag> tags{};
    std::vector<AnimationSlice> slices{};
};

bool isAseprite(std::string_view bytes);
Result<Size> canvasSize(std::string_view bytes);
Result<File> parse(std::string_view bytes);

}  // namespace flipsheet::inline image::aseprite
