#include <vector>

#include "core/base/byte_reader.hpp"
#include "core/base/yield.hpp"
#include "core/image/codecs/decoders.hpp"

namespace flipsheet::inline image {
namespace {

enum class TgaKind { Indexed = 1, Color = 2, Grey = 3 };

struct TgaHeader {
    int idLength = 0;
    int mapType = 0;
    int imageType = 0;
    int mapFirst = 0, mapLength = 0, mapBits = 0;
    Point origin;
    Size size;
    int bits = 0;
    int flags = 0;

    TgaKind kind() const { return static_cast<TgaKind>(imageType & ~8); }
    bool inRuns() const { return (imageType & 8) != 0; }
    bool hasAlpha() const { return (flags & 0x0F) != 0; }
    bool rightToLeft() const { return (flags & 0x10) != 0; }
    bool topDown() const { return (flags & 0x20) != 0; }
};

TgaHeader readTgaHeader(ByteReader& in) {
    return {
        in.u8(), in.u8(), in.u8(), in.u16(), in.u16(), in.u8(), {in.u16(), in.u16()}, {in.u16(), in.u16()},
        in.u8(), in.u8()};
}

bool isColorDepth(int bits) {
    return bits == 15 || bits == 16 || bits == 24 || bits == 32;
}

// There is no signature, so every field has to make sense.
bool isTga(std::string_view bytes) {
    ByteReader in(bytes);
    const TgaHeader header = readTgaHeader(in);
    if (in.cutShort() || header.mapType > 1 || header.size.empty() || header.flags >= 0x40) return false;
    if (header.mapType == 1 && !isColorDepth(header.mapBits)) return false;
    switch (header.kind()) {
        case TgaKind::Indexed: return header.mapType == 1 && (header.bits == 8 || header.bits == 16);
        case TgaKind::Color: return isColorDepth(header.bits);
        case TgaKind::Grey: return header.bits == 8 || header.bits == 16;
    }
    return false;
}

Result<Size> tgaSize(std::string_view bytes) {
    ByteReader in(bytes);
    const Size size = readTgaHeader(in).size;
    return allowedSize(size.w, size.h);
}

Rgba tgaColor(std::uint32_t value, int bits, bool hasAlpha) {
    const auto byte = [&](int shift) { return static_cast<std::uint8_t>(value >> shift); };
    if (bits >= 24) return {byte(16), byte(8), byte(0), bits == 32 ? byte(24) : std::uint8_t{255}};
    const auto widened = [&](int shift) {
        return static_cast<std::uint8_t>(((value >> shift & 31) * 255 + 15) / 31);
    };
    const bool clear = bits == 16 && hasAlpha && (value & 0x8000) == 0;
    return {widened(10), widened(5), widened(0), static_cast<std::uint8_t>(clear ? 0 : 255)};
}

Rgba readTgaPixel(ByteReader& in, const TgaHeader& header, const std::vector<Rgba>& map) {
    const std::uint32_t value = in.little((header.bits + 7) / 8);
    if (header.kind() == TgaKind::Color) return tgaColor(value, header.bits, header.hasAlpha());
    if (header.kind() == TgaKind::Indexed) return value < map.size() ? map[value] : Rgba{0, 0, 0, 255};
    const auto grey = static_cast<std::uint8_t>(value);
    return {grey, grey, grey, static_cast<std::uint8_t>(header.bits == 16 ? value >> 8 : 255)};
}

Result<Image> decodeTga(std::string_view bytes) {
    const auto size = tgaSize(bytes);
    if (!size) return size.error();
    ByteReader in(bytes);
    const TgaHeader header = readTgaHeader(in);
    in.skip(header.idLength);
    std::vector<Rgba> map(header.mapFirst, Rgba{0, 0, 0, 255});
    for (int i = 0; i < header.mapLength * header.mapType; ++i)
        map.push_back(tgaColor(in.little((header.mapBits + 7) / 8), header.mapBits, header.hasAlpha()));

    constexpr int kLongestRun = 128;
    if (static_cast<std::int64_t>(in.rest().size()) < size->area() / (header.inRuns() ? kLongestRun : 1))
        return cutShort("TGA");

    Image image(*size);
    int left = 0;  // in this run, which may cross rows
    bool repeats = false;
    Rgba pixel;
    for (int y = 0; y < size->h; ++y, mayYield()) {
        Rgba* row = image.row(header.topDown() ? y : size->h - 1 - y);
        for (int x = 0; x < size->w; ++x, --left) {
            const bool starts = left == 0;
            if (starts) {
                const int packet = header.inRuns() ? in.u8() : 0;
                left = packet % kLongestRun + 1;
                repeats = packet >= kLongestRun;
            }
            if (starts || !repeats) pixel = readTgaPixel(in, header, map);
            row[x] = pixel;
        }
        if (in.cutShort()) return cutShort("TGA");
        if (header.rightToLeft()) std::reverse(row, row + size->w);
    }
    if (!header.hasAlpha() || header.bits == 16) makeOpaqueIfAllClear(image);
    return image;
}

}  // namespace

Decoder tgaDecoder() {
    return {isTga, tgaSize, decodeTga};
}

}  // namespace flipsheet::inline image
