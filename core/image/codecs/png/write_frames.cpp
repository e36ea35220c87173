#include "core/image/codecs/changes.hpp"
#include "core/image/codecs/png/chunks.hpp"
#include "core/image/codecs/png/write.hpp"

namespace flipsheet::inline image {
namespace {

std::string bigEndianFields(std::initializer_list<int> values, int width = 4) {
    std::string bytes;
    for (const int value : values) png::appendBigEndian(bytes, value, width);
    return bytes;
}

}  // namespace

Result<std::string> encodeApng(const OutputAnimation& animation, bool indexed, Progress& progress) {
    std::optional<Palette> palette = indexed ? sharedPalette(animation, progress) : std::nullopt;
    std::string file = png::beginFile(
        {.size = animation.canvas, .type = palette ? png::ColorType::Indexed : png::ColorType::Rgba});
    png::appendChunk(file, "acTL",
                     bigEndianFields({static_cast<int>(animation.frames.size()), animation.plays}));
    if (palette) png::appendPalette(file, *palette);

    int sequence = 0;
    const Status written = forEachChange(
        animation, progress,
        [&](const OutputAnimation::Frame& frame, const Image& picture, const Rect& area) {
            const bool first = sequence == 0;
            constexpr int kKeepAndReplace = 0;
            png::appendChunk(file, "fcTL",
                             bigEndianFields({sequence++, area.w, area.h, area.x, area.y}) +
                                 bigEndianFields({frame.length, 1000, kKeepAndReplace}, 2));
            const std::string data = palette ? png::compressIndices(picture, area, *palette).value()
                                             : png::compressPixels(picture, area);
            png::appendChunk(file, first ? "IDAT" : "fdAT",
                             first ? data : bigEndianFields({sequence++}) + data);
            return Status{};
        });
    if (!written) return written.error();
    png::appendChunk(file, "IEND", {});
    return file;
}

}  // namespace flipsheet::inline image
