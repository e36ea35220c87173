#include "core/image/codecs.hpp"

#include <new>

#include "core/image/codecs/decoders.hpp"

namespace flipsheet::inline image {
namespace {

Result<Decoder> decoderFor(std::string_view bytes) {
    if (bytes.empty()) return Error{"the file is empty"};
    // TGA and PCX have next to no signature, so they come last.
    for (const Decoder& decoder :
         {pngDecoder(), gifDecoder(), webpDecoder(), jpegDecoder(), bmpDecoder(), asepriteDecoder(),
          tiffDecoder(), qoiDecoder(), xcfDecoder(), tgaDecoder(), pcxDecoder()})
        if (decoder.recognises(bytes)) return decoder;
    return Error{"not a PNG, BMP, JPEG, TGA, WebP, GIF, TIFF, QOI, PCX, GIMP or Aseprite image"};
}

std::string_view missingEndOf(const Decoder& decoder, std::string_view bytes) {
    return decoder.missingEnd != nullptr ? decoder.missingEnd(bytes) : "";
}

// Closes a file that lacks its closing mark. If it fails even so, more than that was missing.
template <class T>
Result<T> decodeClosed(const Decoder& decoder, Result<T> (*decode)(std::string_view),
                       std::string_view bytes) {
    try {
        const std::string_view end = missingEndOf(decoder, bytes);
        if (end.empty()) return decode(bytes);
        Result<T> decoded = decode(std::string(bytes).append(end));
        if (decoded) return decoded;
        return cutShort(decoder.type);
    } catch (const std::bad_alloc&) {
        return outOfMemory();
    }
}

bool isAnimated(const Decoder& decoder, std::string_view bytes) {
    if (decoder.isAnimated == nullptr) return false;
    const std::string_view end = missingEndOf(decoder, bytes);
    return end.empty() ? decoder.isAnimated(bytes) : decoder.isAnimated(std::string(bytes).append(end));
}

}  // namespace

bool looksLikeImage(std::string_view bytes) {
    return static_cast<bool>(decoderFor(bytes));
}

Result<Image> decodeImage(std::string_view bytes) {
    const auto decoder = decoderFor(bytes);
    if (!decoder) return decoder.error();
    return decodeClosed(*decoder, decoder->decode, bytes);
}

bool lacksClosingMark(std::string_view bytes) {
    const auto decoder = decoderFor(bytes);
    return decoder && !missingEndOf(*decoder, bytes).empty();
}

Result<Size> imageSize(std::string_view bytes) {
    const auto decoder = decoderFor(bytes);
    if (!decoder) return decoder.error();
    return decoder->size(bytes);
}

bool looksLikeAnimation(std::string_view bytes) {
    const auto decoder = decoderFor(bytes);
    return decoder && isAnimated(*decoder, bytes);
}

Result<Animation> decodeAnimation(std::string_view bytes) {
    const auto decoder = decoderFor(bytes);
    if (!decoder) return decoder.error();
    if (isAnimated(*decoder, bytes)) {
        Result<Animation> animation = decodeClosed(*decoder, decoder->decodeFrames, bytes);
        if (animation && !missingEndOf(*decoder, bytes).empty())
            animation->warnings.emplace_back(
                "The file lacks its closing mark. Its frames are whole, but see that none is missing.");
        return animation;
    }
    auto still = decodeClosed(*decoder, decoder->decode, bytes);
    if (!still) return still.error();
    const Rect whole = still->bounds();
    return Animation{.grid = *std::move(still), .cells = {{whole}}};
}

}  // namespace flipsheet::inline image
