#include "core/image/codecs/decoders.hpp"

#include <fmt/core.h>

#include "core/base/limits.hpp"

namespace flipsheet::inline image {

Result<Size> allowedSize(std::int64_t width, std::int64_t height) {
    if (width <= 0 || height <= 0) return Error{fmt::format("the image is empty: {}x{} px", width, height)};
    if (width > kMaxImageSide || height > kMaxImageSide)
        return Error{fmt::format("the image is {}x{} px, past the limit of {} px a side", width, height,
                                 kMaxImageSide)};
    return Size{static_cast<int>(width), static_cast<int>(height)};
}

Error outOfMemory() {
    return {"there is not enough memory for the image"};
}

Error cutShort(std::string_view type) {
    return {fmt::format("the {} file is cut short", type)};
}

Error damaged(std::string_view type, std::string_view cause) {
    return {fmt::format("the {} file is damaged: {}", type, cause)};
}

Error notRead(std::string_view kind) {
    return {fmt::format("Flipsheet does not read {}; export it as PNG", kind)};
}

void makeOpaqueIfAllClear(Image& image) {
    if (std::ranges::any_of(image.pixels(), [](Rgba pixel) { return pixel.a != 0; })) return;
    for (Rgba& pixel : image.pixels()) pixel.a = 255;
}

}  // namespace flipsheet::inline image
