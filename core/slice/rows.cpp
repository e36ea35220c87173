#include "core/slice/rows.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/slice/radix_sort.hpp"

namespace flipsheet::slice {
namespace {

// A row that is being gathered.
struct OpenRow {
    using Member = std::pair<int, int>;  // twice its middle, and its index

    std::vector<Member> byMiddle{};
    int bottom = 0;

    bool takes(const Rect& rect, const std::vector<Rect>& rects) const {
        if (4 * (bottom - rect.y) < rect.h) return false;
        const auto standsOn = [&](const Rect& other) {
            const int across = std::min(rect.right(), other.right()) - std::max(rect.x, other.x);
            return 2 * across > std::min(rect.w, other.w) && 2 * (other.bottom() - rect.y) < rect.h;
        };
        const auto after = std::ranges::lower_bound(byMiddle, 2 * rect.x + rect.w, {}, &Member::first);
        if (after != byMiddle.end() && standsOn(rects[after->second])) return false;
        return after == byMiddle.begin() || !standsOn(rects[std::prev(after)->second]);
    }
};

}  // namespace

Groups rowsOf(const std::vector<Rect>& rects) {
    std::vector<int> fromTop(rects.size());
    std::iota(fromTop.begin(), fromTop.end(), 0);
    radixSort(fromTop, [&](int i) { return sortKeyOf(rects[i].y); });
    Groups rows;
    OpenRow row;
    const auto close = [&] {
        rows.emplace_back().reserve(row.byMiddle.size());
        for (const auto& [middle, index] : row.byMiddle) rows.back().push_back(index);
        row.byMiddle.clear();
    };
    for (const int i : fromTop) {
        const Rect& rect = rects[i];
        if (!row.byMiddle.empty() && !row.takes(rect, rects)) close();
        row.bottom = row.byMiddle.empty() ? rect.bottom() : std::max(row.bottom, rect.bottom());
        const int middle = 2 * rect.x + rect.w;
        row.byMiddle.emplace(std::ranges::upper_bound(row.byMiddle, middle, {}, &OpenRow::Member::first),
                             middle, i);
    }
    if (!rects.empty()) close();
    return rows;
}

Groups columnsOf(std::vector<Rect> rects) {
    for (Rect& rect : rects) rect = transposed(rect);
    return rowsOf(rects);
}

std::vector<int> readingOrder(const std::vector<Rect>& rects) {
    std::vector<int> order;
    for (const std::vector<int>& row : rowsOf(rects)) order.insert(order.end(), row.begin(), row.end());
    return order;
}

}  // namespace flipsheet::slice
