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

template <class T>
Result<T> withinMemory(Result<T> (*decode)(std::string_view), std::string_view bytes) {
    try {
        return decode(bytes);
    } catch (const std::bad_alloc&) {
        return outOfMemory();
    }
}

}  // namespace

bool looksLikeImage(std::string_view bytes) {
    return static_cast<bool>(decoderFor(bytes));
}

Result<Image> decodeImage(std::string_view bytes) {
    const auto decoder = decoderFor(bytes);
    if (!decoder) return decoder.error();
    return withinMemory(decoder->decode, bytes);
}

Result<Size> imageSize(std::string_view bytes) {
    const auto decoder = decoderFor(bytes);
    if (!decoder) return decoder.error();
    return decoder->size(bytes);
}

bool looksLikeAnimation(std::string_view bytes) {
    const auto decoder = decoderFor(bytes);
    return decoder && decoder->isAnimated != nullptr && decoder->isAnimated(bytes);
}

Result<Animation> decodeAnimation(std::string_view bytes) {
    const auto decoder = decoderFor(bytes);
    if (!decoder) return decoder.error();
    if (decoder->isAnimated != nullptr && decoder->isAnimated(bytes))
        return withinMemory(decoder->decodeFrames, bytes);
    auto still = withinMemory(decoder->decode, bytes);
    if (!still) return still.error();
    const Rect whole = still->bounds();
    return Animation{.grid = *std::move(still), .cells = {{whole}}};
}

}  // namespace flipsheet::inline image
