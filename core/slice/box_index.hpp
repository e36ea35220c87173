#pragma once

#include <vector>

#include "core/base/geometry.hpp"

namespace flipsheet::slice {

// Finds the boxes in a region without looking at them all.
class BoxIndex {
public:
    explicit BoxIndex(std::vector<Rect> boxes);

    int size() const { return static_cast<int>(boxes_.size()); }
    const std::vector<Rect>& boxes() const { return boxes_; }
    const Rect& operator[](int index) const { return boxes_[index]; }

    // Gives the index of each box that overlaps the region, once.
    template <class Visit>
    void forEachIn(const Rect& region, const Visit& visit) const {
        const Rect buckets = bucketsOf(region);
        for (int y = buckets.y; y < buckets.bottom(); ++y) {
            for (int x = buckets.x; x < buckets.right(); ++x) {
                const int bucket = y * columns_ + x;
                for (int entry = starts_[bucket]; entry < starts_[bucket + 1]; ++entry) {
                    const Rect& box = boxes_[entries_[entry]];
                    const Point common{std::max(box.x, region.x), std::max(box.y, region.y)};
                    const int overlap = std::min(std::min(box.right(), region.right()) - common.x,
                                                 std::min(box.bottom(), region.bottom()) - common.y);
                    if (overlap > 0 && bucketOf(common) == Point{x, y}) visit(entries_[entry]);
                }
            }
        }
    }

    bool anyIn(const Rect& region) const;

private:
    Point bucketOf(Point p) const { return {(p.x - extent_.x) >> shift_, (p.y - extent_.y) >> shift_}; }
    Rect bucketsOf(const Rect& region) const;

    std::vector<Rect> boxes_;
    Rect extent_;
    int shift_ = 2;
    int columns_ = 0;
    std::vector<int> starts_;
    std::vector<int> entries_;
};

}  // namespace flipsheet::slice
