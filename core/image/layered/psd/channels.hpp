#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string_view>

#include "core/base/byte_reader.hpp"
#include "core/image/layered/stack/stack.hpp"

// The pixels of Photoshop's files, which are stored a channel at a time.
namespace flipsheet::inline image::psd {

inline constexpr std::string_view kTypeName = "Photoshop";
inline constexpr int kAlphaChannel = -1, kMaskChannel = -2;

enum class ColorMode { Grey, Indexed, Rgb };

struct Header {
    bool isLarge = false;  // a .psb, with wider lengths
    int channels = 0;
    Size canvas{};
    int sampleBytes = 1;
    ColorMode colors = ColorMode::Rgb;
    std::array<Rgba, 256> palette{};

    int colorChannels() const { return colors == ColorMode::Rgb ? 3 : 1; }
};

// By their number. Each begins with its kind of compression.
using Channels = std::map<int, std::string_view>;

Result<stack::Piece> layerPixels(const Header& header, const Rect& area, const Channels& channels);
Result<stack::Piece> maskPixels(const Header& header, const Rect& area, std::string_view channel);
// `stored` is the file's last section.
Result<Image> flattenedPixels(const Header& header, std::string_view stored, bool hasAlpha);
// Whether that section has all the bytes that it says it has.
bool isFlattenedWhole(const Header& header, std::string_view stored);

}  // namespace flipsheet::inline image::psd
