#include "core/image/layered/psd/channels.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/limits.hpp"
#include "core/base/yield.hpp"
#include "core/image/deflate.hpp"

namespace flipsheet::inline image::psd {
namespace {

enum Compression { Raw, Runs, Zlib, ZlibOfDifferences };
constexpr std::uint64_t kMaxRunRatio = 64;

using Samples = std::vector<std::uint8_t>;

std::uint32_t rowLength(const Header& header, ByteReader& lengths) {
    return header.isLarge ? lengths.u32BigEndian() : lengths.u16BigEndian();
}

ByteReader rowLengths(const Header& header, ByteReader& in, std::uint64_t rows) {
    return ByteReader(in.take(rows * (header.isLarge ? 4 : 2)));
}

// PackBits. Some writers leave a row short or let it run over, which Photoshop accepts.
void unpackRow(ByteReader in, std::span<std::uint8_t> out) {
    while (!out.empty() && !in.rest().empty()) {
        const int code = in.u8();
        if (code == 128) continue;
        const std::size_t count = std::min<std::size_t>(code < 128 ? code + 1 : 257 - code, out.size());
        if (code < 128)
            std::ranges::copy(in.take(count), out.begin());
        else
            std::fill_n(out.begin(), count, in.u8());
        out = out.subspan(count);
    }
}

void addUpDifferences(std::span<std::uint8_t> row, int sampleBytes) {
    unsigned sum = 0;
    for (std::size_t at = 0; at < row.size(); at += sampleBytes) {
        sum += sampleBytes == 1 ? row[at] : row[at] << 8 | row[at + 1];
        if (sampleBytes == 2) row[at] = static_cast<std::uint8_t>(sum >> 8);
        row[at + sampleBytes - 1] = static_cast<std::uint8_t>(sum);
    }
}

constexpr std::uint64_t kMostSampleBytes = std::uint64_t{2} << 30;

// A byte a sample, of the first `wanted` of `stored` planes that follow each other.
Result<Samples> unpackPlanes(const Header& header, std::string_view bytes, Size size, int stored,
                             int wanted) {
    if (size.area() > std::int64_t{kMaxImageSide} * kMaxImageSide)
        return Error{fmt::format("a layer is past the limit of {0}x{0} px", kMaxImageSide)};
    ByteReader in(bytes);
    const int compression = in.u16BigEndian();
    if (compression > ZlibOfDifferences) return damaged(kTypeName, "its compression is unknown");
    const std::size_t rowBytes = static_cast<std::size_t>(size.w) * header.sampleBytes;
    const std::uint64_t rows = static_cast<std::uint64_t>(size.h) * (compression >= Zlib ? stored : wanted);
    const std::uint64_t ratio = compression == Raw    ? 1
                                : compression == Runs ? kMaxRunRatio
                                                      : kMaxDeflateRatio;
    if (rows * rowBytes > in.rest().size() * ratio) return cutShort(kTypeName);
    if (rows * rowBytes > std::min<std::uint64_t>(kMostSampleBytes, Samples().max_size()))
        return Error{"its channels unpack to more than the limit of 2 GB"};

    Samples samples(rows * rowBytes);
    const auto row = [&](std::size_t y) { return std::span(samples).subspan(y * rowBytes, rowBytes); };
    if (compression == Raw) {
        std::ranges::copy(in.take(samples.size()), samples.begin());
    } else if (compression == Runs) {
        ByteReader lengths = rowLengths(header, in, static_cast<std::uint64_t>(size.h) * stored);
        for (std::size_t y = 0; y < rows; ++y, mayYield())
            unpackRow(ByteReader(in.take(rowLength(header, lengths))), row(y));
        if (in.cutShort()) return cutShort(kTypeName);
    } else if (!decompress(in.rest(), samples)) {
        return damaged(kTypeName, "a channel cannot be unpacked");
    }
    for (std::size_t y = 0; compression == ZlibOfDifferences && y < rows; ++y, mayYield())
        addUpDifferences(row(y), header.sampleBytes);
    for (std::size_t at = 0; header.sampleBytes == 2 && at < samples.size() / 2; ++at)
        samples[at] = static_cast<std::uint8_t>(((samples[2 * at] << 8 | samples[2 * at + 1]) + 128) / 257);
    return samples;
}

// Colour channels must come before alpha.
void putChannel(const Header& header, Image& image, int channel, const std::uint8_t* samples) {
    constexpr std::uint8_t Rgba::* kLevels[] = {&Rgba::r, &Rgba::g, &Rgba::b};
    for (Rgba& pixel : image.pixels()) {
        const std::uint8_t level = *samples++;
        if (channel == kAlphaChannel) {
            pixel.a = level;
        } else if (header.colors == ColorMode::Rgb) {
            pixel.*kLevels[channel] = level;
            pixel.a = 255;
        } else {
            pixel =
                header.colors == ColorMode::Indexed ? header.palette[level] : Rgba{level, level, level, 255};
        }
    }
}

// Photoshop lays the flattened picture over white.
void takeWhiteOut(Image& image) {
    for (Rgba& pixel : image.pixels()) {
        const auto level = [&](int over) {
            return static_cast<std::uint8_t>(
                std::clamp(((over + pixel.a - 255) * 255 + pixel.a / 2) / pixel.a, 0, 255));
        };
        pixel = pixel.a == 0 ? Rgba{} : Rgba{level(pixel.r), level(pixel.g), level(pixel.b), pixel.a};
    }
}

Status readChannel(const Header& header, stack::Piece& piece, Size size, int channel,
                   std::string_view stored) {
    const Result<Samples> samples = unpackPlanes(header, stored, size, 1, 1);
    if (!samples) return samples.error();
    if (piece.image.size().empty()) piece.image = Image(size);
    putChannel(header, piece.image, channel, samples->data());
    return {};
}

}  // namespace

Result<stack::Piece> layerPixels(const Header& header, const Rect& area, const Channels& channels) {
    stack::Piece piece{.at = area.corner()};
    if (!overlaps(area, rectOf(header.canvas))) return piece;
    for (const int channel : {0, 1, 2, kAlphaChannel}) {
        const auto found = channels.find(channel);
        if (channel >= header.colorChannels() || found == channels.end()) continue;
        if (const Status read = readChannel(header, piece, area.size(), channel, found->second); !read)
            return read.error();
    }
    return piece;
}

Result<stack::Piece> maskPixels(const Header& header, const Rect& area, std::string_view channel) {
    stack::Piece piece{.at = area.corner()};
    if (area.empty()) return piece;
    if (const Status read = readChannel(header, piece, area.size(), kAlphaChannel, channel); !read)
        return read.error();
    return piece;
}

Result<Image> flattenedPixels(const Header& header, std::string_view stored, bool hasAlpha) {
    const int colors = header.colorChannels();
    hasAlpha = hasAlpha && header.channels > colors;
    const int wanted = colors + (hasAlpha ? 1 : 0);
    const Result<Samples> samples = unpackPlanes(header, stored, header.canvas, header.channels, wanted);
    if (!samples) return samples.error();
    Image image(header.canvas);
    for (int plane = 0; plane < wanted; ++plane)
        putChannel(header, image, plane < colors ? plane : kAlphaChannel,
                   samples->data() + plane * header.canvas.area());
    if (hasAlpha) takeWhiteOut(image);
    return image;
}

bool isFlattenedWhole(const Header& header, std::string_view stored) {
    ByteReader in(stored);
    const int compression = in.u16BigEndian();
    const std::uint64_t rows = static_cast<std::uint64_t>(header.canvas.h) * header.channels;
    if (compression == Raw) in.skip(rows * header.canvas.w * header.sampleBytes);
    if (compression == Runs)
        for (ByteReader lengths = rowLengths(header, in, rows); !lengths.rest().empty();)
            in.skip(rowLength(header, lengths));
    return !in.cutShort();
}

}  // namespace flipsheet::inline image::psd
