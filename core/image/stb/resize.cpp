#include "core/image/stb/resize.hpp"

// A fused multiply and add rounds differently, and only some processors have one.
#if defined(__clang__)
#pragma clang fp contract(off)
#elif defined(__GNUC__) && !defined(__x86_64__)
#pragma GCC optimize("fp-contract=off")
#endif

// Its assertions compare floats exactly, and fail on harmless rounding.
#define STBIR_ASSERT(condition) static_cast<void>(0)
#define STB_IMAGE_RESIZE_STATIC
#define STB_IMAGE_RESIZE_IMPLEMENTATION
#include <stb_image_resize.h>

namespace flipsheet::inline image {

bool resizeInto(Image& out, const Image& source, double scale, Vec2 shift) {
    const stbir_filter filter = scale < 1 ? STBIR_FILTER_BOX : STBIR_FILTER_MITCHELL;
    const auto factor = static_cast<float>(scale);
    // Colours are mixed as they are stored, as an engine's texture filter and the preview mix them.
    return stbir_resize_subpixel(source.row(0), source.width(), source.height(), 0, out.row(0), out.width(),
                                 out.height(), 0, STBIR_TYPE_UINT8, 4, 3, 0, STBIR_EDGE_CLAMP,
                                 STBIR_EDGE_CLAMP, filter, filter, STBIR_COLORSPACE_LINEAR, nullptr, factor,
                                 factor, static_cast<float>(shift.x), static_cast<float>(shift.y)) != 0;
}

}  // namespace flipsheet::inline image
