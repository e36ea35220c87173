#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.hpp"
#include "core/image/image.hpp"

// GIMP's .xcf file as it is stored. Pixels stay packed, in the bytes that were parsed.
namespace flipsheet::inline image::xcf {

inline constexpr std::string_view kTypeName = "GIMP";
inline constexpr int kTileSide = 64;

enum class Compression { None, Runs, Zlib };
enum class ColorMode { Rgb, Grey, Indexed };

struct Layer {
    std::string name{};
    bool shown = true;
    Status drawable{};  // fails if it or a group of it needs more than to be laid over the others
    Rect area{};
    ColorMode colors = ColorMode::Rgb;
    bool hasAlpha = false;
    float opacity = 1;
    bool linearLight = false;  // how it mixes with what lies below
    // In reading order. Each runs to the end of the file, since no length is stored.
    std::vector<std::string_view> tiles{};

    int pixelBytes() const { return (colors == ColorMode::Rgb ? 3 : 1) + (hasAlpha ? 1 : 0); }
};

struct File {
    Size canvas;
    Compression compression = Compression::None;
    std::array<Rgba, 256> palette{};
    std::vector<Layer> layers{};  // from the back, without the groups
};

bool isXcf(std::string_view bytes);
Result<Size> canvasSize(std::string_view bytes);
Result<File> parse(std::string_view bytes);

}  // namespace flipsheet::inline image::xcf
