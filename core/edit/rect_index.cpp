#include "core/edit/rect_index.hpp"

#include <cmath>

namespace flipsheet {

template <class Visit>
void RectIndex::forEachBucket(const Rect& rect, const Visit& visit) const {
    const Rect area = intersect(rect, bounds_).moved(Point{} - bounds_.corner());
    if (area.empty()) return;
    for (std::int64_t row = area.y / bucketSide_; row <= (area.bottom() - 1) / bucketSide_; ++row)
        for (int column = area.x / bucketSide_; column <= (area.right() - 1) / bucketSide_; ++column)
            visit(row << 32 | column);
}

RectIndex::RectIndex(std::vector<Rect> rects) : rects_(std::move(rects)) {
    double area = 0;
    for (const Rect& rect : rects_) {
        bounds_ = unite(bounds_, rect);
        area += static_cast<double>(rect.area());
    }
    area = std::max(area, static_cast<double>(bounds_.area()));
    bucketSide_ = 1 + static_cast<int>(std::sqrt(area / static_cast<double>(rects_.size() + 1)));
    for (int index = 0; index < std::ssize(rects_); ++index)
        forEachBucket(rects_[index], [&](std::int64_t key) { buckets_[key].push_back(index); });
}

std::vector<int> RectIndex::overlapping(const Rect& rect) const {
    std::vector<int> found;
    forEachBucket(rect, [&](std::int64_t key) {
        const auto bucket = buckets_.find(key);
        if (bucket == buckets_.end()) return;
        for (const int index : bucket->second)
            if (overlaps(rects_[index], rect)) found.push_back(index);
    });
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

}  // namespace flipsheet
