#include "core/image/outlines.hpp"

namespace flipsheet::inline image {

SharedCover sharedCover(const Image& first, const Image& second) {
    SharedCover cover;
    const std::span<const Rgba> a = first.pixels(), b = second.pixels();
    for (std::size_t i = 0; i < a.size(); ++i) {
        cover.first += a[i].a != 0 ? 1 : 0;
        cover.second += b[i].a != 0 ? 1 : 0;
        cover.both += a[i].a != 0 && b[i].a != 0 ? 1 : 0;
    }
    return cover;
}

}  // namespace flipsheet::inline image
