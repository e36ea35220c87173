#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "core/base/geometry.hpp"

namespace flipsheet {

// Finds which of many rectangles overlap another, without trying them all.
class RectIndex {
public:
    explicit RectIndex(std::vector<Rect> rects);

    // Their indexes, in order.
    std::vector<int> overlapping(const Rect& rect) const;
    const Rect& operator[](int index) const { return rects_[index]; }

private:
    template <class Visit>
    void forEachBucket(const Rect& rect, const Visit& visit) const;

    std::vector<Rect> rects_;
    Rect bounds_;
    int bucketSide_ = 1;
    std::unordered_map<std::int64_t, std::vector<int>> buckets_;
};

}  // namespace flipsheet
