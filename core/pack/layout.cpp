#include "core/pack/layout.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <deque>
#include <numeric>
#include <set>
#include <span>
#include <tuple>

#define STB_RECT_PACK_IMPLEMENTATION
#include <stb_rect_pack.h>

namespace flipsheet::pack {
namespace {

constexpr int kMostTries = 24;

int roundedSide(int side, const PackSettings& settings) {
    return settings.powerOfTwo ? static_cast<int>(std::bit_ceil(static_cast<unsigned>(side))) : side;
}

Size roundedPage(Size used, const PackSettings& settings) {
    return {roundedSide(used.w, settings), roundedSide(used.h, settings)};
}

// One attempt at filling a page.
struct Filling {
    std::vector<std::pair<int, Point>> placed{};
    std::vector<int> leftOver{};
    Size page{};
};

Filling fillPage(const std::vector<Size>& sizes, const std::vector<int>& tallestFirst, int width,
                 const PackSettings& settings) {
    // Each rectangle carries its padding on the right and below, where it may hang over the edge.
    const int padding = paddingOf(settings);
    std::vector<stbrp_node> nodes(width + padding);
    stbrp_context skyline;
    stbrp_init_target(&skyline, width + padding, largestPageSide(settings) + padding, nodes.data(),
                      width + padding);
    Filling filling;
    Rect used;
    for (const int index : tallestFirst) {
        // One at a time, since the library's own sort orders equal sizes differently by platform.
        const Size size = sizes[index];
        stbrp_rect rect{0, size.w + padding, size.h + padding, 0, 0, 0};
        if (stbrp_pack_rects(&skyline, &rect, 1) == 0) {
            filling.leftOver.push_back(index);
            continue;
        }
        filling.placed.emplace_back(index, Point{rect.x, rect.y});
        used = unite(used, {rect.x, rect.y, size.w, size.h});
    }
    filling.page = roundedPage(used.size(), settings);
    return filling;
}

// Fills rows from edge to edge, by looking ahead for rectangles that leave no gap too narrow for another.
// Nothing is left over, though the page may be too tall.
Filling fillShelves(const std::vector<Size>& sizes, const std::vector<int>& tallestFirst, int width,
                    const PackSettings& settings) {
    constexpr std::ptrdiff_t kLookAhead = 256;
    const int padding = paddingOf(settings);
    const auto widthOf = [&](int index) { return sizes[index].w; };
    std::vector<int> order = tallestFirst;
    Filling filling;
    filling.placed.reserve(order.size());
    Rect used;
    for (auto next = order.begin(); next != order.end();) {
        const auto ahead = [&] { return std::span(next, std::min(kLookAhead, order.end() - next)); };
        const int narrowest = widthOf(std::ranges::min(ahead(), {}, widthOf));
        for (Point at{0, used.empty() ? 0 : used.bottom() + padding}; next != order.end(); ++next) {
            const std::span<int> choices = ahead();
            const int room = width - at.x;
            auto chosen = std::ranges::find_if(choices, [&](int index) {
                return widthOf(index) == room || widthOf(index) + padding + narrowest <= room;
            });
            if (chosen == choices.end())
                chosen = std::ranges::max_element(
                    choices, {}, [&](int index) { return widthOf(index) <= room ? widthOf(index) : 0; });
            if (widthOf(*chosen) > room) break;
            std::rotate(choices.begin(), chosen, chosen + 1);
            filling.placed.emplace_back(*next, at);
            used = unite(used, rectOf(sizes[*next]).moved(at));
            at.x += widthOf(*next) + padding;
        }
    }
    filling.page = roundedPage(used.size(), settings);
    return filling;
}

std::int64_t paddedArea(Size size, const PackSettings& settings) {
    return Size{size.w + paddingOf(settings), size.h + paddingOf(settings)}.area();
}

// Widths around that of a square.
std::set<int> widthsToTry(const std::vector<Size>& sizes, const std::vector<int>& batch, int tries,
                          const PackSettings& settings) {
    double area = 0;
    int widest = 1;
    for (const int index : batch) {
        area += static_cast<double>(paddedArea(sizes[index], settings));
        widest = std::max(widest, sizes[index].w);
    }
    std::set<int> widths;
    for (int step = 0; step < tries; ++step) {
        const int width = static_cast<int>(std::sqrt(area) * (0.8 + 0.7 * step / (tries - 1)));
        widths.insert(std::min(roundedSide(std::max(width, widest), settings), largestPageSide(settings)));
    }
    return widths;
}

bool isSmaller(Size a, Size b) {
    return std::pair{a.area(), std::max(a.w, a.h)} < std::pair{b.area(), std::max(b.w, b.h)};
}

Filling smallestSkyline(const std::vector<Size>& sizes, const std::vector<int>& batch,
                        const PackSettings& settings) {
    // Few rectangles gain most from many tries, and can afford them.
    const int tries = std::clamp(20'000 / static_cast<int>(batch.size()), 2, kMostTries);
    Filling best;
    for (const int width : widthsToTry(sizes, batch, tries, settings)) {
        Filling filling = fillPage(sizes, batch, width, settings);
        if (filling.leftOver.empty() && (best.placed.empty() || isSmaller(filling.page, best.page)))
            best = std::move(filling);
        else if (best.placed.empty() && width == largestPageSide(settings))
            return filling;
    }
    return best.placed.empty() ? fillPage(sizes, batch, largestPageSide(settings), settings) : best;
}

Filling smallestFilling(const std::vector<Size>& sizes, const std::vector<int>& batch,
                        const PackSettings& settings) {
    // Shelves pay where there are enough rectangles of each height to fill them.
    constexpr std::size_t kFewestForShelves = 500;
    Filling best = smallestSkyline(sizes, batch, settings);
    if (batch.size() < kFewestForShelves || !best.leftOver.empty()) return best;
    for (const int width : widthsToTry(sizes, batch, kMostTries, settings))
        if (Filling filling = fillShelves(sizes, batch, width, settings);
            filling.page.h <= largestPageSide(settings) && isSmaller(filling.page, best.page))
            best = std::move(filling);
    return best;
}

// Offering a page only about twice what it can hold keeps many pages from taking quadratic time.
std::vector<int> takeBatch(std::deque<int>& waiting, const std::vector<Size>& sizes,
                           const PackSettings& settings) {
    const int side = largestPageSide(settings);
    std::vector<int> batch;
    for (auto room = 2 * paddedArea({side, side}, settings); room > 0 && !waiting.empty();) {
        batch.push_back(waiting.front());
        waiting.pop_front();
        room -= paddedArea(sizes[batch.back()], settings);
    }
    return batch;
}

PageLayout layOutAtlas(const std::vector<Size>& sizes, const PackSettings& settings) {
    std::deque<int> waiting(sizes.size());
    std::iota(waiting.begin(), waiting.end(), 0);
    std::sort(waiting.begin(), waiting.end(), [&](int a, int b) {
        return std::tie(sizes[b].h, sizes[b].w, a) < std::tie(sizes[a].h, sizes[a].w, b);
    });

    PageLayout layout{.places = std::vector<PagePlace>(sizes.size())};
    while (!waiting.empty()) {
        const Filling filling = smallestFilling(sizes, takeBatch(waiting, sizes, settings), settings);
        for (const auto& [index, at] : filling.placed)
            layout.places[index] = {static_cast<int>(layout.pages.size()), at};
        layout.pages.push_back(filling.page);
        waiting.insert(waiting.begin(), filling.leftOver.begin(), filling.leftOver.end());
    }
    return layout;
}

PageLayout layOutCells(Size cell, int count, const PackSettings& settings) {
    const int padding = paddingOf(settings);
    const Size pitch{cell.w + padding, cell.h + padding};
    const bool strip = settings.layout == PackLayout::Strip;
    const int mostColumns = (largestPageSide(settings) + padding) / pitch.w;
    const int mostRows = strip ? 1 : (largestPageSide(settings) + padding) / pitch.h;

    PageLayout layout;
    while (count > 0) {
        const int onPage = std::min(count, mostColumns * mostRows);
        const int square = static_cast<int>(std::ceil(std::sqrt(1.0 * onPage * pitch.h / pitch.w)));
        const int fewestColumns = (onPage + mostRows - 1) / mostRows;
        const int wanted = std::clamp(square, fewestColumns, std::min(mostColumns, onPage));
        const int width = roundedSide(wanted * pitch.w - padding, settings);
        const int columns = (width + padding) / pitch.w;
        for (int index = 0; index < onPage; ++index)
            layout.places.push_back({static_cast<int>(layout.pages.size()),
                                     {index % columns * pitch.w, index / columns * pitch.h}});
        layout.pages.push_back({width, roundedSide(layout.places.back().at.y + cell.h, settings)});
        count -= onPage;
    }
    return layout;
}

}  // namespace

int largestPageSide(const PackSettings& settings) {
    const auto side = static_cast<unsigned>(settings.maxSize);
    return static_cast<int>(settings.powerOfTwo ? std::bit_floor(side) : side);
}

PageLayout layOutPages(const std::vector<Size>& sizes, const PackSettings& settings) {
    if (sizes.empty()) return {};
    if (settings.layout == PackLayout::Atlas) return layOutAtlas(sizes, settings);
    return layOutCells(sizes.front(), static_cast<int>(sizes.size()), settings);
}

}  // namespace flipsheet::pack
