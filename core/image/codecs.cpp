#include "core/image/codecs.hpp"

#include <fmt/core.h>

#include <new>
#include <unordered_map>

#include "core/base/unicode.hpp"
#include "core/image/codecs/decoders.hpp"
#include "core/image/codecs/frame_grid.hpp"
#include "core/image/layer_warnings.hpp"

namespace flipsheet::inline image {
namespace {

Result<Decoder> decoderFor(std::string_view bytes) {
    if (bytes.empty()) return Error{"the file is empty"};
    // TGA and PCX have next to no signature, so they come last.
    for (const Decoder& decoder : {pngDecoder(), gifDecoder(), webpDecoder(), jpegDecoder(), bmpDecoder(),
                                   asepriteDecoder(), tiffDecoder(), qoiDecoder(), xcfDecoder(), psdDecoder(),
                                   kritaDecoder(), openRasterDecoder(), tgaDecoder(), pcxDecoder()})
        if (decoder.recognises(bytes)) return decoder;
    return Error{
        "not a PNG, BMP, JPEG, TGA, WebP, GIF, TIFF, QOI, PCX, GIMP, Photoshop, Krita, OpenRaster or "
        "Aseprite image"};
}

std::string_view missingEndOf(const Decoder& decoder, std::string_view bytes) {
    return decoder.missingEnd != nullptr ? decoder.missingEnd(bytes) : "";
}

// A picture that the memory cannot hold is refused with its size.
template <class T>
Result<T> withSizeIfTooLarge(Result<T> decoded, const Decoder& decoder, std::string_view bytes) {
    if (decoded || decoded.error().message != outOfMemory().message) return decoded;
    const Result<Size> size = decoder.size(bytes);
    if (!size) return decoded;
    return Error{fmt::format("{}, which is {}x{} px", outOfMemory().message, size->w, size->h)};
}

// Closes a file that lacks its closing mark. If it fails even so, more than that was missing.
template <class T>
Result<T> decodeClosed(const Decoder& decoder, Result<T> (*decode)(std::string_view),
                       std::string_view bytes) {
    try {
        const std::string_view end = missingEndOf(decoder, bytes);
        if (end.empty()) return withSizeIfTooLarge(decode(bytes), decoder, bytes);
        Result<T> decoded = decode(std::string(bytes).append(end));
        if (decoded) return decoded;
        return cutShort(decoder.type);
    } catch (const std::bad_alloc&) {
        return withSizeIfTooLarge<T>(outOfMemory(), decoder, bytes);
    }
}

bool isAnimated(const Decoder& decoder, std::string_view bytes) {
    if (decoder.isAnimated == nullptr) return false;
    const std::string_view end = missingEndOf(decoder, bytes);
    return end.empty() ? decoder.isAnimated(bytes) : decoder.isAnimated(std::string(bytes).append(end));
}

Result<std::vector<std::size_t>> placesOf(std::span<const std::string> shown,
                                          const std::vector<FileLayer>& layers) {
    std::unordered_map<std::string_view, std::size_t> indexOf;
    for (const FileLayer& layer : layers) indexOf.emplace(layer.name, indexOf.size());
    std::vector<std::size_t> chosen;
    for (const std::string& name : shown) {
        const auto found = indexOf.find(name);
        if (found == indexOf.end()) return Error{"the file has no layer " + quotedBriefly(name)};
        // A layer that is named twice shows in its front place.
        std::erase(chosen, found->second);
        chosen.push_back(found->second);
    }
    return chosen;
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

std::vector<std::string> imageWarnings(std::string_view bytes) {
    const auto decoder = decoderFor(bytes);
    return decoder && decoder->warnings != nullptr ? decoder->warnings(bytes) : std::vector<std::string>();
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
    return stillAnimation(decodeClosed(*decoder, decoder->decode, bytes));
}

Result<std::vector<FileLayer>> listLayers(std::string_view bytes) {
    const auto decoder = decoderFor(bytes);
    if (!decoder) return decoder.error();
    if (decoder->listLayers == nullptr) return std::vector<FileLayer>{};
    return decodeClosed(*decoder, decoder->listLayers, bytes);
}

Result<Animation> decodeLayers(std::string_view bytes, std::span<const std::string> shown) {
    const auto layers = listLayers(bytes);
    if (!layers) return layers.error();
    if (layers->empty() && shown.empty()) {
        auto flat = decodeAnimation(bytes);
        if (flat) flat->grid.fill(flat->grid.bounds(), {});
        return flat;
    }
    const auto chosen = placesOf(shown, *layers);
    if (!chosen) return chosen.error();
    try {
        return decoderFor(bytes)->decodeLayers(bytes, *chosen);
    } catch (const std::bad_alloc&) {
        return outOfMemory();
    }
}

std::vector<std::string> layerWarnings(std::string_view bytes, std::span<const std::string> shown) {
    const auto decoder = decoderFor(bytes);
    if (!decoder || decoder->layerWarnings == nullptr) return {};
    const auto layers = decoder->listLayers(bytes);
    const auto chosen = layers ? placesOf(shown, *layers) : layers.error();
    return chosen ? decoder->layerWarnings(bytes, *chosen) : std::vector<std::string>();
}

}  // namespace flipsheet::inline image
