#include "core/image/image.hpp"

#include <cstdlib>
#include <cstring>
#include <new>
#include <utility>

namespace flipsheet::inline image {

Image::Image(Size size) : size_(size.empty() ? Size{} : size) {
    if (size_.empty()) return;
    // calloc leaves untouched pages unmapped, so a mostly empty atlas costs little.
    auto* memory = static_cast<Rgba*>(std::calloc(size_.area(), sizeof(Rgba)));
    if (memory == nullptr) throw std::bad_alloc();
    pixels_.reset(memory, [](Rgba* pixels) { std::free(pixels); });
}

Image::Image(Image&& other) noexcept
    : size_(std::exchange(other.size_, {})), pixels_(std::move(other.pixels_)) {}

Image& Image::operator=(Image&& other) noexcept {
    size_ = std::exchange(other.size_, {});
    pixels_ = std::move(other.pixels_);
    return *this;
}

Image Image::crop(const Rect& part) const {
    Image copy(part.size());
    copy.paste(*this, part, {0, 0});
    return copy;
}

void Image::fill(const Rect& part, Rgba color) {
    const Rect area = intersect(part, bounds());
    for (int y = area.y; y < area.bottom(); ++y) std::fill_n(row(y) + area.x, area.w, color);
}

void Image::paste(const Image& source, const Rect& part, Point to) {
    const Point shift = to - part.corner();
    const Rect area = intersect(intersect(part, source.bounds()).moved(shift), bounds());
    for (int y = area.y; y < area.bottom(); ++y)
        std::copy_n(source.row(y - shift.y) + (area.x - shift.x), area.w, row(y) + area.x);
}

bool Image::operator==(const Image& other) const {
    return size_ == other.size_ &&
           (size_.empty() || std::memcmp(row(0), other.row(0), pixels().size_bytes()) == 0);
}

Rect artBounds(const Image& image, const Rect& part) {
    const Rect area = intersect(part, image.bounds());
    int left = area.right(), right = area.x, top = area.bottom(), bottom = area.y;
    for (int y = area.y; y < area.bottom(); ++y) {
        const Rgba* row = image.row(y);
        int first = area.x;
        while (first < area.right() && row[first].a == 0) ++first;
        if (first == area.right()) continue;
        int end = area.right();
        while (end > right && row[end - 1].a == 0) --end;
        left = std::min(left, first);
        right = std::max(right, end);
        top = std::min(top, y);
        bottom = y + 1;
    }
    return left < right ? rectFromEdges(left, top, right, bottom) : Rect{};
}

}  // namespace flipsheet::inline image
