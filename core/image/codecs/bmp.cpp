#include <array>
#include <bit>
#include <cstdlib>

#include "core/base/byte_reader.hpp"
#include "core/base/yield.hpp"
#include "core/image/codecs/decoders.hpp"

namespace flipsheet::inline image {
namespace {

enum class BmpCoding : std::uint32_t { Plain = 0, Runs8 = 1, Runs4 = 2, Masks = 3, AlphaMasks = 6 };

constexpr std::size_t kBmpFileHeader = 14;
constexpr std::uint32_t kBmpCoreHeader = 12;  // the oldest kind
constexpr std::uint32_t kBmpInfoHeader = 40;

struct BmpHeader {
    Size size;
    bool topDown = false;
    int bits = 0;
    BmpCoding coding = BmpCoding::Plain;
    std::array<std::uint32_t, 4> masks{};
    std::array<Rgba, 256> palette{};
    std::uint32_t pixelsAt = 0;

    bool inRuns() const { return coding == BmpCoding::Runs8 || coding == BmpCoding::Runs4; }
    int rowOf(int stored) const { return topDown ? stored : size.h - 1 - stored; }
};

bool isBmp(std::string_view bytes) {
    if (bytes.size() < kBmpFileHeader + 4 || !bytes.starts_with("BM")) return false;
    const std::uint32_t length = ByteReader(bytes.substr(kBmpFileHeader)).u32();
    return length == kBmpCoreHeader || (length >= kBmpInfoHeader && length <= 124);
}

bool isKnownKind(const BmpHeader& header) {
    switch (header.coding) {
        case BmpCoding::Plain:
            return header.bits == 24 || (header.bits <= 32 && std::has_single_bit<unsigned>(header.bits));
        case BmpCoding::Runs8: return header.bits == 8;
        case BmpCoding::Runs4: return header.bits == 4;
        case BmpCoding::Masks:
        case BmpCoding::AlphaMasks: return header.bits == 16 || header.bits == 32;
    }
    return false;
}

Result<BmpHeader> readBmpHeader(std::string_view bytes) {
    ByteReader in(bytes);
    BmpHeader header;
    in.skip(10);
    header.pixelsAt = in.u32();
    const std::uint32_t length = in.u32();
    const bool old = length == kBmpCoreHeader;
    const std::int64_t width = old ? in.u16() : in.i32();
    const std::int64_t height = old ? in.u16() : in.i32();
    in.skip(2);
    header.bits = in.u16();
    if (!old) header.coding = static_cast<BmpCoding>(in.u32());
    if (!old) in.skip(20);

    if (header.coding == BmpCoding::Masks || header.coding == BmpCoding::AlphaMasks) {
        const bool alpha = header.coding == BmpCoding::AlphaMasks || length >= 56;
        header.masks = {in.u32(), in.u32(), in.u32(), alpha ? in.u32() : 0};
    } else if (header.bits == 16) {
        header.masks = {0x7C00, 0x03E0, 0x001F, 0};
    } else {
        header.masks = {0xFF0000, 0xFF00, 0xFF, header.bits == 32 ? 0xFF000000 : 0};
    }
    if (in.cutShort()) return cutShort("BMP");
    if (!isKnownKind(header))
        return Error{"the BMP file has a colour depth or a compression that is not read"};
    const auto size = allowedSize(width, std::abs(height));
    if (!size) return size.error();
    header.size = *size;
    header.topDown = height < 0;

    ByteReader colors(bytes.substr(0, header.pixelsAt));
    colors.skip(kBmpFileHeader + length);
    for (Rgba& color : header.palette) {
        const std::uint32_t value = colors.little(old ? 3 : 4);
        color = {static_cast<std::uint8_t>(value >> 16), static_cast<std::uint8_t>(value >> 8),
                 static_cast<std::uint8_t>(value), 255};
    }
    return header;
}

std::uint8_t maskedChannel(std::uint32_t value, std::uint32_t mask, std::uint8_t absent) {
    if (mask == 0) return absent;
    const int shift = std::countr_zero(mask);
    const std::uint64_t top = mask >> shift;
    const std::uint64_t level = (value & mask) >> shift;
    return static_cast<std::uint8_t>(top == 255 ? level : (level * 255 + top / 2) / top);
}

// The index at a place in a row of pixels that are a byte wide or less.
int packedIndex(const std::uint8_t* row, int x, int bits) {
    return row[x * bits / 8] >> (8 - bits - x * bits % 8) & ((1 << bits) - 1);
}

void readBmpRow(const BmpHeader& header, const std::uint8_t* in, std::span<Rgba> row) {
    if (header.bits <= 8) {
        for (int x = 0; x < header.size.w; ++x) row[x] = header.palette[packedIndex(in, x, header.bits)];
        return;
    }
    const auto [red, green, blue, alpha] = header.masks;
    for (Rgba& pixel : row) {
        if (header.bits == 24) {
            pixel = {in[2], in[1], in[0], 255};
            in += 3;
            continue;
        }
        std::uint32_t value = 0;
        for (int shift = 0; shift < header.bits; shift += 8) value |= std::uint32_t{*in++} << shift;
        pixel = {maskedChannel(value, red, 0), maskedChannel(value, green, 0), maskedChannel(value, blue, 0),
                 maskedChannel(value, alpha, 255)};
    }
}

// Pixels that the runs pass over stay transparent.
Result<Image> readBmpRuns(const BmpHeader& header, ByteReader in) {
    enum Escape { EndOfRow, EndOfImage, Jump };
    Image image(header.size);
    Point at;
    const auto put = [&](int index) {
        if (image.bounds().contains(at)) image.at(at.x++, header.rowOf(at.y)) = header.palette[index];
    };
    while (true) {
        const int count = in.u8();
        const std::uint8_t value = in.u8();
        if (in.cutShort()) return cutShort("BMP");
        if (count > 0) {
            for (int i = 0; i < count; ++i) put(packedIndex(&value, i % (8 / header.bits), header.bits));
        } else if (value == EndOfImage) {
            return image;
        } else if (value == EndOfRow) {
            at = {0, at.y + 1};
        } else if (value == Jump) {
            at = at + Point{in.u8(), in.u8()};
        } else {
            const std::string_view literal = in.take((value * header.bits + 15) / 16 * 2);
            for (int i = 0; i < value && !in.cutShort(); ++i)
                put(packedIndex(bytesOf(literal), i, header.bits));
        }
        at = {std::min(at.x, header.size.w), std::min(at.y, header.size.h)};
    }
}

Result<Image> decodeBmp(std::string_view bytes) {
    const auto header = readBmpHeader(bytes);
    if (!header) return header.error();
    ByteReader in(bytes);
    in.skip(header->pixelsAt);
    if (header->inRuns()) return readBmpRuns(*header, in);

    const std::size_t width = header->size.w;
    const std::size_t stride = (width * header->bits + 31) / 32 * 4;
    if (in.rest().size() < stride * header->size.h) return cutShort("BMP");
    Image image(header->size);
    for (int y = 0; y < image.height(); ++y, mayYield())
        readBmpRow(*header, bytesOf(in.take(stride)), {image.row(header->rowOf(y)), width});
    if (header->coding == BmpCoding::Plain) makeOpaqueIfAllClear(image);
    return image;
}

Result<Size> bmpSize(std::string_view bytes) {
    const auto header = readBmpHeader(bytes);
    if (!header) return header.error();
    return header->size;
}

}  // namespace

Decoder bmpDecoder() {
    return {isBmp, bmpSize, decodeBmp};
}

}  // namespace flipsheet::inline image
