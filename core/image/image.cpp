#include "core/image/image.hpp"

#include <cstdlib>
#include <cstring>
#include <new>
#include <utility>

#include "core/base/yield.hpp"
#include "core/image/large_pages.hpp"
#include "core/image/prefetch.hpp"
#include "core/image/simd.hpp"

namespace flipsheet::inline image {
namespace {

bool areClear(const Rgba* pixels) {
    return simd::isZero(simd::alphas(simd::load<simd::Pixels>(pixels)));
}

// These two look from `begin` and before `end`, and give the far one of them if all is clear there.
int startOfArt(const Rgba* row, int begin, int end) {
    while (begin + simd::kPixels <= end && areClear(row + begin)) begin += simd::kPixels;
    while (begin < end && row[begin].a == 0) ++begin;
    return begin;
}

int endOfArt(const Rgba* row, int begin, int end) {
    while (begin + simd::kPixels <= end && areClear(row + end - simd::kPixels)) end -= simd::kPixels;
    while (begin < end && row[end - 1].a == 0) --end;
    return end;
}

}  // namespace

Image::Image(Size size) : size_(size.empty() ? Size{} : size) {
    if (size_.empty()) return;
    // calloc leaves untouched pages unmapped, so a mostly empty atlas costs little.
    auto* memory = static_cast<Rgba*>(std::calloc(size_.area(), sizeof(Rgba)));
    if (memory == nullptr) throw std::bad_alloc();
    preferLargePages(memory, size_.area() * sizeof(Rgba));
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
    for (int y = area.y; y < area.bottom(); ++y) {
        mayYield();
        std::fill_n(row(y) + area.x, area.w, color);
    }
}

void Image::paste(const Image& source, const Rect& part, Point to) {
    const Point shift = to - part.corner();
    const Rect area = intersect(intersect(part, source.bounds()).moved(shift), bounds());
    for (int y = area.y; y < area.bottom(); ++y) {
        mayYield();
        std::copy_n(source.row(y - shift.y) + (area.x - shift.x), area.w, row(y) + area.x);
    }
}

bool Image::operator==(const Image& other) const {
    return size_ == other.size_ &&
           (size_.empty() || std::memcmp(row(0), other.row(0), pixels().size_bytes()) == 0);
}

Rect artBounds(const Image& image, const Rect& part) {
    const Rect area = intersect(part, image.bounds());
    prefetchRows(image, area);
    int left = area.right(), right = area.x, top = area.y, bottom = area.bottom();
    const auto isBlank = [&](int y) {
        mayYield();
        return startOfArt(image.row(y), area.x, area.right()) == area.right();
    };
    while (top < bottom && isBlank(top)) ++top;
    if (top == bottom) return {};
    while (isBlank(bottom - 1)) --bottom;
    for (int y = top; y < bottom; ++y, mayYield()) {
        left = startOfArt(image.row(y), area.x, left);
        right = endOfArt(image.row(y), right, area.right());
    }
    return rectFromEdges(left, top, right, bottom);
}

}  // namespace flipsheet::inline image
