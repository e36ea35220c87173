#include "core/image/codecs/png/read.hpp"

#include <array>
#include <cstdlib>
#include <new>

#include "core/base/byte_reader.hpp"
#include "core/image/codecs/decoders.hpp"
#include "core/image/codecs/png/filters.hpp"
#include "core/image/deflate.hpp"
#include "core/image/large_pages.hpp"

namespace flipsheet::inline image {
namespace png {
namespace {

struct Contents {
    std::string_view palette;
    std::string_view transparency;
    std::vector<std::string_view> data;
    std::size_t dataBytes = 0;
};

Contents contentsOf(const std::vector<Chunk>& chunks) {
    Contents contents;
    for (const Chunk& chunk : chunks) {
        if (chunk.type == "PLTE") contents.palette = chunk.body;
        if (chunk.type == "tRNS") contents.transparency = chunk.body;
        if (chunk.type != "IDAT") continue;
        contents.data.push_back(chunk.body);
        contents.dataBytes += chunk.body.size();
    }
    return contents;
}

// The samples in a pixel; 0 for an unknown type.
int samplesOf(ColorType type) {
    switch (type) {
        case ColorType::Grey:
        case ColorType::Indexed: return 1;
        case ColorType::GreyAlpha: return 2;
        case ColorType::Rgb: return 3;
        case ColorType::Rgba: return 4;
    }
    return 0;
}

bool suitsOnePass(const Header& header, const Contents& contents) {
    if (header.depth != 8 || header.interlaced) return false;
    // libdeflate needs the chunks joined, which for noisy art would be a second copy of the pixels.
    if (contents.data.size() > 1 && contents.dataBytes > (std::size_t{16} << 20)) return false;
    if (header.type == ColorType::Indexed) return !contents.palette.empty();
    return header.type == ColorType::Rgba || (header.type == ColorType::Rgb && contents.transparency.empty());
}

std::array<Rgba, 256> paletteOf(const Contents& contents) {
    std::array<Rgba, 256> colors;
    ByteReader rgb(contents.palette);
    ByteReader alpha(contents.transparency);
    for (Rgba& color : colors)
        color = {rgb.u8(), rgb.u8(), rgb.u8(), alpha.rest().empty() ? std::uint8_t{255} : alpha.u8()};
    return colors;
}

void widenRow(const std::uint8_t* in, int samples, const std::array<Rgba, 256>& palette,
              std::span<Rgba> row) {
    if (samples == 3)
        for (std::size_t x = 0; x < row.size(); ++x) row[x] = {in[3 * x], in[3 * x + 1], in[3 * x + 2], 255};
    else
        for (Rgba& pixel : row) pixel = palette[*in++];
}

// Unpacks the rows into the far end of the image's own memory, then moves each to its place. The
// spare row keeps the writing behind the row that the next one is predicted from.
std::optional<Image> decodeInOnePass(const Header& header, const Contents& contents) {
    const int samples = samplesOf(header.type);
    const std::size_t width = header.size.w;
    const std::size_t height = header.size.h;
    const std::size_t stride = width * samples + 1;
    const std::size_t total = (width * sizeof(Rgba) + 1) * (height + 1);
    auto* memory = static_cast<std::uint8_t*>(std::malloc(total));
    if (memory == nullptr) throw std::bad_alloc();
    preferLargePages(memory, total);
    Image image(header.size, {reinterpret_cast<Rgba*>(memory), [](Rgba* pixels) { std::free(pixels); }});

    std::string joined;
    if (contents.data.size() > 1) {
        joined.reserve(contents.dataBytes);
        for (const std::string_view part : contents.data) joined += part;
    }
    std::uint8_t* stored = memory + total - stride * height;
    if (!decompress(contents.data.size() > 1 ? joined : contents.data[0], {stored, stride * height}))
        return {};

    const auto palette = paletteOf(contents);
    const std::vector<std::uint8_t> zeros(stride);
    const std::uint8_t* above = zeros.data();
    for (int y = 0; y < header.size.h; ++y, stored += stride) {
        std::uint8_t* restored = samples == 4 ? reinterpret_cast<std::uint8_t*>(image.row(y)) : stored + 1;
        if (!undoFilter(static_cast<Filter>(stored[0]), samples, {stored + 1, stride - 1}, above, restored))
            return {};
        if (samples < 4) widenRow(restored, samples, palette, {image.row(y), width});
        above = restored;
    }
    return image;
}

Result<Size> sizeOf(std::string_view file) {
    const auto header = readHeader(file);
    if (!header) return header.error();
    return header->size;
}

std::string_view missingEnd(std::string_view file) {
    constexpr std::string_view kEnd{"\0\0\0\0IEND\xAE\x42\x60\x82", 12};
    if (file.ends_with(kEnd)) return {};
    ByteReader in(file.substr(kSignature.size()));
    while (in.rest().size() >= kEnd.size()) {
        const std::uint64_t length = in.u32BigEndian();
        if (in.take(4) == "IEND") return {};
        in.skip(length + 4);
    }
    return !in.cutShort() && kEnd.starts_with(in.rest()) ? kEnd.substr(in.rest().size()) : "";
}

}  // namespace

Result<Image> decodeStill(std::string_view file) {
    const auto header = readHeader(file);
    if (!header) return header.error();
    const auto chunks = readChunks(file);
    if (!chunks) return chunks.error();
    const Contents contents = contentsOf(*chunks);
    const std::uint64_t leastBytes = header->size.area() * samplesOf(header->type) * header->depth / 8;
    if (contents.dataBytes == 0 || leastBytes > contents.dataBytes * kMaxDeflateRatio)
        return damaged("PNG", "it has too little data for its size");

    if (suitsOnePass(*header, contents))
        if (auto image = decodeInOnePass(*header, contents)) return std::move(*image);
    // libpng also forgives surplus data, and says what is wrong with the rest.
    return decodeWithLibpng(file, header->size);
}

}  // namespace png

Decoder pngDecoder() {
    return {[](std::string_view bytes) { return bytes.starts_with(png::kSignature); },
            png::sizeOf,
            png::decodeStill,
            png::isAnimated,
            png::decodeFrames,
            png::missingEnd,
            "PNG"};
}

}  // namespace flipsheet::inline image
