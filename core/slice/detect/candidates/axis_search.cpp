#include "core/slice/detect/candidates/axis_search.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <optional>

#include "core/slice/detect/ranking/axis_score.hpp"

namespace flipsheet::slice {
namespace {

// Beyond this, only cells that start at an edge are tried, which keeps the search short on huge sheets.
constexpr int kLongestFreePitch = 640;

int wrapped(int place, int pitch) {
    return (place % pitch + pitch) % pitch;
}

// Cells of this pitch with a cut at `phase`, if they can hold all the art within the image.
// With `asCell`, the pitch is known as a cell's size, so spare pixels are not read as margins and gaps.
std::optional<AxisCuts> layCells(const AxisFeatures& features, int pitch, int phase, bool asCell) {
    const AxisProfile& axis = features.profile();
    const int start = axis.first - wrapped(axis.first - phase, pitch);
    const int count = (axis.end - start + pitch - 1) / pitch;
    if (count < 2) return std::nullopt;
    // Cells that overhang the image lose that much to a gap.
    const int offset = std::max(start, 0);
    const int gap = offset - start + std::max(start + count * pitch - axis.length, 0);
    AxisCuts plain{offset, pitch - gap, gap, count};
    if (!features.holdsAllArt(plain)) return std::nullopt;
    const bool flushAtStart = wrapped(start, pitch) == 0,
               flushAtEnd = wrapped(axis.length - start, pitch) == 0;
    const bool explained =
        (flushAtStart && (flushAtEnd || asCell || axis.openEnd)) || (flushAtEnd && axis.openStart);
    if (explained && gap == 0) return plain;

    // The same frames, with the margin and gap that a packer would have left.
    for (const auto& [margins, gaps] : {std::pair{0, 1}, {1, 1}, {1, 0}, {2, 1}, {1, 2}}) {
        const int spare = axis.length - count * pitch, per = 2 * margins - gaps;
        if (per == 0 || spare % per != 0 || spare / per <= 0 || spare / per > std::max(4, pitch / 4))
            continue;
        AxisCuts spaced{margins * spare / per, pitch - gaps * spare / per, gaps * spare / per, count};
        const int shift = spaced.offset - start;
        const bool sameCuts = shift == 0 || features.massBetween(start + pitch + std::min(shift, 0),
                                                                 start + pitch + std::max(shift, 0)) == 0;
        if (sameCuts && (spaced.gap > 0 || shift == 0) && features.holdsAllArt(spaced)) return spaced;
    }
    return plain;
}

// The phase whose cuts run through least, in the middle of the widest gutter.
int cleanestPhase(const std::vector<float>& costs, int pitch) {
    const int length = static_cast<int>(costs.size());
    std::vector<float> folded(costs.begin(), costs.begin() + pitch);
    for (int start = pitch; start < length; start += pitch)
        for (int i = 0, n = std::min(pitch, length - start); i < n; ++i) folded[i] += costs[start + i];
    // Costs are not negative, so their bits are in the same order, and whole numbers compare many at a time.
    std::int32_t leastBits = std::numeric_limits<std::int32_t>::max();
    for (const float cost : folded) leastBits = std::min(leastBits, std::bit_cast<std::int32_t>(cost));
    const auto isLeast = [least = std::bit_cast<float>(leastBits)](float cost) { return cost == least; };
    const auto first = folded.begin(), last = folded.end();
    int best = 0, widest = 0;
    for (auto from = std::find_if(first, last, isLeast); from != last;) {
        const auto to = std::find_if_not(from, last, isLeast);
        // A gutter that reaches the end goes on at the start.
        const auto beyond = to == last ? std::find_if_not(first, from, isLeast) - first : 0;
        const auto width = static_cast<int>(to - from + beyond);
        if (width > widest) best = static_cast<int>(from - first) + width - 1 - width / 2;
        widest = std::max(widest, width);
        from = std::find_if(to, last, isLeast);
    }
    return best % pitch;
}

// Where pictures of one size nearly fill their cells, they show the true cells: the gap, and any slip.
void fitToPictures(const AxisProfile& axis, AxisCuts& cuts) {
    const int pitch = cuts.pitch();
    if (cuts.count < 4) return;
    std::vector<int> starts;
    int size = 0;
    for (int i = 0; i < cuts.count; ++i) {
        const int cell = cuts.offset + i * pitch;
        int first = cell, end = cell + cuts.cell;
        while (first < end && axis.mass[first] == 0) ++first;
        while (first < end && axis.mass[end - 1] == 0) --end;
        if (i > 0 && end - first != size) return;
        size = end - first;
        starts.push_back(first - i * pitch);
    }
    const int slip = starts.back() - starts.front();
    const auto unslipped = std::ranges::count(starts, starts.front());
    // Cells slip one way, a pixel or two at a time.
    const bool creeps = std::ranges::adjacent_find(starts, [&](int a, int b) {
                            return (b - a) * slip < 0 || std::abs(b - a) > 2;
                        }) == starts.end();
    const bool tidy = cuts.features[Feature::Remainder] == 0 || cuts.spaced;
    // A bobbing sprite slips too, but in cells of a round size or with room to spare.
    if (size == pitch || 8 * (pitch - size) > pitch || pitch % 8 == 0 || (tidy && size % 8 != 0)) return;
    if (cuts.features[Feature::Remainder] == 0 && !axis.openEnd) return;
    if (slip == 0 ? unslipped < cuts.count || tidy
                  : !creeps || unslipped < 2 || std::abs(slip) > std::max(2, cuts.count / 3))
        return;
    cuts.offset = starts.front();
    cuts.cell = size;
    cuts.gap = pitch - size;
    if (slip != 0)
        for (const int start : starts) cuts.slips.push_back(start - cuts.offset);
}

}  // namespace

std::vector<AxisCuts> likelyCuts(const AxisFeatures& features, int most, const std::vector<int>& wanted) {
    const AxisProfile& profile = features.profile();
    std::vector<AxisCuts> chosen{features.uncut()}, others;
    for (int pitch = 2; pitch < profile.end; ++pitch) {
        std::optional<AxisCuts> best;
        const int free = pitch <= kLongestFreePitch ? cleanestPhase(features.costs(), pitch) : 0;
        const bool isWanted = std::ranges::count(wanted, pitch) > 0;
        for (const int phase : {0, profile.openStart ? profile.length % pitch : 0, free}) {
            std::optional<AxisCuts> cuts =
                best && phase == 0 ? std::nullopt : layCells(features, pitch, phase, isWanted);
            if (!cuts) continue;
            features.measure(*cuts);
            if (!best || fittingAxisScore(*cuts) > fittingAxisScore(*best)) best = std::move(cuts);
            // Hinted cells that start at the edge and cut nothing need no margins to explain them.
            if (isWanted && phase == 0 && best->features[Feature::CutCost] == 0) break;
        }
        if (best) (isWanted ? chosen : others).push_back(*std::move(best));
    }
    // Some places go by the art alone, or an odd margin would lose to every pitch that divides the image.
    for (int i = 0; i < most && !others.empty(); ++i) {
        const auto next = std::ranges::max_element(others, {},
                                                   i % 4 == 1   ? axisScore
                                                   : i % 4 == 3 ? roundAxisScore
                                                                : fittingAxisScore);
        chosen.push_back(std::move(*next));
        others.erase(next);
    }
    for (AxisCuts& cuts : chosen) fitToPictures(profile, cuts);
    return chosen;
}

}  // namespace flipsheet::slice
