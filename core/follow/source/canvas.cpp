#include "core/follow/source/canvas.hpp"

#include <array>
#include <cmath>
#include <map>

namespace flipsheet::follow {
namespace {

// The whole factor by which both the canvas and its art have grown, or else 1.
int growthOf(const SourceFrame& small, const SourceFrame& large) {
    const Size from = canvasOf(small).size(), to = canvasOf(large).size();
    const int factor = from.empty() ? 1 : to.w / from.w;
    const auto grew = [&](int was, int is) { return std::abs(is - was * factor) <= factor; };
    const bool artGrew =
        small.hash != large.hash && grew(small.art.w, large.art.w) && grew(small.art.h, large.art.h);
    return factor > 1 && to == Size{from.w * factor, from.h * factor} && artGrew ? factor : 1;
}

template <class Value>
Value commonestOf(const std::map<Value, std::size_t>& votes) {
    return std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->first;
}

}  // namespace

Rect canvasOf(const SourceFrame& frame) {
    if (!frame.untrimmed.empty()) return frame.untrimmed;
    return frame.turn == Turn::None ? rectOf(frame.rect.size()) : Rect{0, 0, frame.rect.h, frame.rect.w};
}

Vec2 pivotOf(const SourceFrame& frame) {
    return frame.origin - toVec2(canvasOf(frame).corner());
}

Rect CanvasChange::operator()(const Rect& area) const {
    const auto moved = [&](int edge, double by) {
        return static_cast<int>(std::floor(edge * scale + by + 0.5));
    };
    return rectFromEdges(moved(area.x, shift.x), moved(area.y, shift.y), moved(area.right(), shift.x),
                         moved(area.bottom(), shift.y));
}

std::vector<CanvasChange> canvasChanges(const std::vector<ListedFrame>& old,
                                        const std::vector<ListedFrame>& now, const SourcePairing& pairing) {
    const auto sizesOf = [](const SourceFrame& was, const SourceFrame& is) {
        return std::array{canvasOf(was).w, canvasOf(was).h, canvasOf(is).w, canvasOf(is).h};
    };
    const auto isSameArt = [](const SourceFrame& was, const SourceFrame& is) {
        return was.hash == is.hash && !was.art.empty();
    };
    const auto artShift = [](const SourceFrame& was, const SourceFrame& is) {
        return (is.art.corner() - canvasOf(is).corner()) - (was.art.corner() - canvasOf(was).corner());
    };
    std::map<double, std::size_t> scales{{1.0, 0}};
    std::map<std::array<int, 4>, std::map<std::pair<int, int>, std::size_t>> shifts;
    for (std::size_t index = 0; index < old.size(); ++index) {
        if (pairing.newOf[index] < 0) continue;
        const SourceFrame &was = *old[index].frame, &is = *now[pairing.newOf[index]].frame;
        ++scales[static_cast<double>(growthOf(was, is)) / growthOf(is, was)];
        const Point shift = artShift(was, is);
        if (isSameArt(was, is)) ++shifts[sizesOf(was, is)][{shift.x, shift.y}];
    }

    const double scale = commonestOf(scales);
    std::vector<CanvasChange> changes(old.size());
    for (std::size_t index = 0; index < old.size(); ++index) {
        const int partner = std::max(pairing.newOf[index], pairing.twinOf[index]);
        if (partner < 0) continue;
        const SourceFrame &was = *old[index].frame, &is = *now[partner].frame;
        // Art that moves on a canvas of the same size is meant to move on screen.
        if (canvasOf(was).size() == canvasOf(is).size()) continue;
        if (isSameArt(was, is)) {
            changes[index].shift = toVec2(artShift(was, is));
        } else if (const auto others = shifts.find(sizesOf(was, is)); others != shifts.end()) {
            const auto [x, y] = commonestOf(others->second);
            changes[index].shift = toVec2({x, y});
        } else {
            const bool scaled = scale != 1 && canvasOf(is).w == std::lround(canvasOf(was).w * scale);
            changes[index] = {scale, scaled ? Vec2{} : pivotOf(is) - pivotOf(was) * scale};
        }
    }
    return changes;
}

}  // namespace flipsheet::follow
