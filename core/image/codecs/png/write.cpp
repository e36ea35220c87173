#include "core/image/codecs/png/write.hpp"

#include <cstring>
#include <memory>
#include <vector>

#include "core/base/yield.hpp"
#include "core/image/codecs.hpp"
#include "core/image/codecs/png/chunks.hpp"
#include "core/image/codecs/png/filters.hpp"
#include "core/image/deflate.hpp"
#include "core/image/large_pages.hpp"

namespace flipsheet::inline image::png {
namespace {

constexpr int kLevel = 6;

std::string compressFiltered(const Image& image, const Rect& part, Filter filter, int level) {
    const std::size_t length = part.w * sizeof(Rgba);
    const std::size_t total = (length + 1) * part.h;
    const auto rows = std::make_unique_for_overwrite<std::uint8_t[]>(total);
    preferLargePages(rows.get(), total);
    const auto rowAt = [&](int y) {
        return reinterpret_cast<const std::uint8_t*>(image.row(part.y + y) + part.x);
    };
    for (int y = 0; y < part.h; ++y) {
        mayYield();
        std::uint8_t* out = &rows[(length + 1) * y];
        const bool predicted = filter == Filter::Paeth && y > 0;
        *out++ = static_cast<std::uint8_t>(predicted ? Filter::Paeth : Filter::None);
        if (predicted)
            applyPaeth({rowAt(y), length}, rowAt(y - 1), out);
        else
            std::memcpy(out, rowAt(y), length);
    }
    return compress({rows.get(), total}, level);
}

// Pixel art packs best unfiltered and painted art best predicted, so both are tried on a few bands.
Filter bestFilter(const Image& image, const Rect& part) {
    constexpr int kBands = 3;
    constexpr int kBandRows = 12;
    if (part.area() <= 4096) return Filter::None;
    std::size_t plain = 0;
    std::size_t predicted = 0;
    for (int band = 0; band < kBands; ++band) {
        const int top = part.y + part.h * (2 * band + 1) / (2 * kBands);
        const Rect sample = intersect({part.x, top, part.w, kBandRows}, part);
        plain += compressFiltered(image, sample, Filter::None, 1).size();
        predicted += compressFiltered(image, sample, Filter::Paeth, 1).size();
    }
    return predicted < plain * 9 / 10 ? Filter::Paeth : Filter::None;
}

}  // namespace

std::string compressPixels(const Image& image, const Rect& part) {
    // On a large atlas one level less saves a third of the time, for a tenth more bytes.
    const int level = part.area() > Size{2048, 2048}.area() ? kLevel - 1 : kLevel;
    return compressFiltered(image, part, bestFilter(image, part), level);
}

std::optional<std::string> compressIndices(const Image& image, const Rect& part, Palette& palette) {
    const std::size_t width = part.w;
    std::vector<std::uint8_t> rows((width + 1) * part.h);
    for (int y = 0; y < part.h; ++y) {
        mayYield();
        if (!palette.index({image.row(part.y + y) + part.x, width}, &rows[(width + 1) * y + 1])) return {};
    }
    return compress(rows, kLevel);
}

void appendPalette(std::string& file, const Palette& palette) {
    std::string colors;
    std::string alphas;
    for (const Rgba color : palette.colors()) {
        colors += {static_cast<char>(color.r), static_cast<char>(color.g), static_cast<char>(color.b)};
        alphas += static_cast<char>(color.a);
    }
    appendChunk(file, "PLTE", colors);
    alphas.erase(alphas.find_last_not_of('\xff') + 1);
    if (!alphas.empty()) appendChunk(file, "tRNS", alphas);
}

}  // namespace flipsheet::inline image::png

namespace flipsheet::inline image {

bool isOwnPng(std::string_view head) {
    return head.starts_with(png::kSignature) && head.find(png::kMakersMark) != std::string_view::npos;
}

std::string encodePng(const Image& image, bool indexed) {
    // A PNG cannot be empty; one clear pixel draws the same.
    if (image.size().empty()) return encodePng(Image({1, 1}), indexed);

    Palette palette;
    const auto indices = indexed ? png::compressIndices(image, image.bounds(), palette) : std::nullopt;
    std::string file = png::beginFile(
        {.size = image.size(), .type = indices ? png::ColorType::Indexed : png::ColorType::Rgba});

    if (indices) png::appendPalette(file, palette);
    png::appendChunk(file, "IDAT", indices ? *indices : png::compressPixels(image, image.bounds()));
    png::appendChunk(file, "IEND", {});
    return file;
}

}  // namespace flipsheet::inline image
