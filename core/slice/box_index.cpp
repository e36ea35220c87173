#include "core/slice/box_index.hpp"

#include <numeric>

namespace flipsheet::slice {

BoxIndex::BoxIndex(std::vector<Rect> boxes) : boxes_(std::move(boxes)) {
    std::int64_t covered = 0;
    for (const Rect& box : boxes_) {
        extent_ = unite(extent_, box);
        covered += box.area();
    }
    // About a bucket a box, or fewer where boxes lie on top of one another.
    while (std::max(extent_.area(), covered) >> (2 * shift_) > size()) ++shift_;
    columns_ = (extent_.w >> shift_) + 1;
    starts_.resize(columns_ * ((extent_.h >> shift_) + 1) + 1);

    const auto forEachEntry = [&](const auto& visit) {
        for (int i = size() - 1; i >= 0; --i) {
            const Rect buckets = bucketsOf(boxes_[i]);
            for (int y = buckets.y; y < buckets.bottom(); ++y)
                for (int x = buckets.x; x < buckets.right(); ++x) visit(starts_[y * columns_ + x], i);
        }
    };
    forEachEntry([](int& count, int) { ++count; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(starts_.back());
    forEachEntry([&](int& end, int box) { entries_[--end] = box; });
}

bool BoxIndex::anyIn(const Rect& region) const {
    bool found = false;
    forEachIn(region, [&](int) { found = true; });
    return found;
}

Rect BoxIndex::bucketsOf(const Rect& region) const {
    const Rect area = intersect(region, extent_);
    if (area.empty()) return {};
    const Point first = bucketOf(area.corner()), last = bucketOf({area.right() - 1, area.bottom() - 1});
    return rectFromEdges(first.x, first.y, last.x + 1, last.y + 1);
}

}  // namespace flipsheet::slice
