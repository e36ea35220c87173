#include "core/image/byte_reader.hpp"
#include "core/image/codecs/decoders.hpp"
#include "core/image/codecs/sdl_image.hpp"

namespace flipsheet::inline image {
namespace {

constexpr std::size_t kQoiHeader = 14;
constexpr std::size_t kQoiEndMark = 8;

// The count of channels tells it from text.
bool isQoi(std::string_view bytes) {
    return bytes.size() >= kQoiHeader && bytes.starts_with("qoif") && (bytes[12] == 3 || bytes[12] == 4);
}

Result<Size> qoiSize(std::string_view bytes) {
    ByteReader in(bytes.substr(4));
    const std::uint32_t width = in.u32BigEndian();
    return allowedSize(width, in.u32BigEndian());
}

// SDL2_image would repeat the last pixel to the end.
bool isWholeQoi(std::string_view bytes, std::int64_t pixels) {
    constexpr int kLuma = 0x80, kRun = 0xC0, kRgb = 0xFE, kRgba = 0xFF;
    std::size_t at = kQoiHeader;
    while (pixels > 0 && at < bytes.size()) {
        const int code = bytesOf(bytes)[at];
        at += code == kRgba ? 5 : code == kRgb ? 4 : code >= kLuma && code < kRun ? 2 : 1;
        pixels -= code >= kRun && code < kRgb ? code - kRun + 1 : 1;
    }
    return at + kQoiEndMark <= bytes.size();
}

Result<Image> decodeQoi(std::string_view bytes) {
    const auto size = qoiSize(bytes);
    if (!size) return size.error();
    if (!isWholeQoi(bytes, size->area())) return cutShort("QOI");
    return decodeWithSdl(bytes, "QOI", IMG_LoadQOI_RW);
}

}  // namespace

Decoder qoiDecoder() {
    return {isQoi, qoiSize, decodeQoi};
}

}  // namespace flipsheet::inline image
