#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "core/image/animation.hpp"
#include "core/image/layers.hpp"

namespace flipsheet::inline image {

// What each file type provides. codecs.cpp lists them, and turns a lack of memory into an error.
struct Decoder {
    bool (*recognises)(std::string_view bytes) = nullptr;
    Result<Size> (*size)(std::string_view bytes) = nullptr;
    Result<Image> (*decode)(std::string_view bytes) = nullptr;
    // Null for a type that holds only stills.
    bool (*isAnimated)(std::string_view bytes) = nullptr;
    Result<Animation> (*decodeFrames)(std::string_view bytes) = nullptr;
    // What would close a file that stops where its closing mark is due; empty for any other file.
    std::string_view (*missingEnd)(std::string_view bytes) = nullptr;
    std::string_view type{};  // for messages about such a file
    // Null for a type without layers. `shown` counts in what listLayers gave, and holds no layer twice.
    Result<std::vector<FileLayer>> (*listLayers)(std::string_view bytes) = nullptr;
    Result<Animation> (*decodeLayers)(std::string_view bytes, std::span<const std::size_t> shown) = nullptr;
    // Of a still, and of a choice of layers. Null for a type that never has any.
    std::vector<std::string> (*warnings)(std::string_view bytes) = nullptr;
    std::vector<std::string> (*layerWarnings)(std::string_view bytes,
                                              std::span<const std::size_t> shown) = nullptr;
};

Decoder asepriteDecoder();
Decoder bmpDecoder();
Decoder gifDecoder();
Decoder jpegDecoder();
Decoder kritaDecoder();
Decoder openRasterDecoder();
Decoder pcxDecoder();
Decoder pngDecoder();
Decoder psdDecoder();
Decoder qoiDecoder();
Decoder tgaDecoder();
Decoder tiffDecoder();
Decoder webpDecoder();
Decoder xcfDecoder();

// Refuses a size that is empty or past the limit.
Result<Size> allowedSize(std::int64_t width, std::int64_t height);

Error outOfMemory();
Error cutShort(std::string_view type);
Error damaged(std::string_view type, std::string_view cause);
// For sound files of a kind that would come out wrong, named in the plural.
Error notRead(std::string_view kind);

// For the types whose writers often leave an alpha channel unused, and so all zero.
void makeOpaqueIfAllClear(Image& image);

}  // namespace flipsheet::inline image
