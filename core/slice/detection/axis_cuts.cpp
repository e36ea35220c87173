#include "core/slice/detection/axis_cuts.hpp"

#include <array>
#include <bit>
#include <cmath>
#include <numeric>
#include <optional>

namespace flipsheet::slice {
namespace {

// Beyond this, only cells that start at an edge are tried, which keeps the search short on huge sheets.
constexpr int kLongestFreePitch = 640;

int wrapped(int place, int pitch) {
    return (place % pitch + pitch) % pitch;
}

// Lays cells along an axis, and measures them in time proportional to their number.
class CutJudge {
public:
    explicit CutJudge(const AxisProfile& profile);

    // Cells of this pitch with a cut at `phase`, if they can hold all the art within the image.
    // With `asCell`, the pitch is known as a cell's size, so spare pixels are not read as margins and gaps.
    std::optional<AxisCuts> lay(int pitch, int phase, bool asCell) const;
    // The phase whose cuts run through least, in the middle of the widest gutter.
    int cleanestPhase(int pitch) const;
    AxisCuts uncut() const;
    void measure(AxisCuts& cuts) const;

private:
    double sum(const std::vector<double>& sums, int from, int to) const {
        return sums[std::clamp(to, 0, axis_.length)] - sums[std::clamp(from, 0, axis_.length)];
    }
    bool holdsAllArt(const AxisCuts& cuts) const;
    void measureFit(AxisCuts& cuts) const;
    void measureCuts(AxisCuts& cuts) const;
    void measureEcho(AxisCuts& cuts) const;
    void measureInnerCuts(AxisCuts& cuts) const;
    void measurePlaces(AxisCuts& cuts) const;
    void measureEdges(AxisCuts& cuts) const;
    double peakAt(int distance) const;

    const AxisProfile& axis_;
    std::vector<double> mass_{0}, moment_{0}, severing_{0};  // running sums
    std::vector<float> cost_;
    std::vector<double> surprise_;
    std::vector<int> nextArt_, artEnd_;  // from each place on, and before it
};

CutJudge::CutJudge(const AxisProfile& profile)
    : axis_(profile),
      cost_(profile.length),
      surprise_(profile.length),
      nextArt_(profile.length + 1, profile.length),
      artEnd_(profile.length + 1) {
    for (int at = axis_.length - 1; at >= 0; --at) nextArt_[at] = axis_.mass[at] > 0 ? at : nextArt_[at + 1];
    for (int at = 0; at < axis_.length; ++at) artEnd_[at + 1] = axis_.mass[at] > 0 ? at + 1 : artEnd_[at];
    for (int at = 0; at < axis_.length; ++at) {
        mass_.push_back(mass_.back() + axis_.mass[at]);
        moment_.push_back(moment_.back() + axis_.mass[at] * (at + 0.5));
        severing_.push_back(severing_.back() + axis_.severing[at]);
        const int beside = at > 0 ? std::min(axis_.mass[at], axis_.mass[at - 1]) : 0;
        cost_[at] = axis_.severing[at] + 0.01F * static_cast<float>(beside);
    }
    std::vector<float> sorted(cost_.begin() + axis_.first + 1, cost_.begin() + axis_.end);
    std::ranges::sort(sorted);
    for (int at = axis_.first + 1; at < axis_.end; ++at) {
        const auto asClean = std::ranges::upper_bound(sorted, cost_[at]) - sorted.begin();
        surprise_[at] = std::log(static_cast<double>(sorted.size()) / static_cast<double>(asClean));
    }
}

bool CutJudge::holdsAllArt(const AxisCuts& cuts) const {
    if (cuts.cell < 1 || cuts.offset < 0 || cuts.offset + cuts.count * cuts.pitch() - cuts.gap > axis_.length)
        return false;
    double held = 0;
    for (int i = 0, start = cuts.offset; i < cuts.count; ++i, start += cuts.pitch())
        held += sum(mass_, start, start + cuts.cell);
    return held == mass_.back();
}

std::optional<AxisCuts> CutJudge::lay(int pitch, int phase, bool asCell) const {
    const int start = axis_.first - wrapped(axis_.first - phase, pitch);
    const int count = (axis_.end - start + pitch - 1) / pitch;
    if (count < 2) return std::nullopt;
    // Cells that overhang the image lose that much to a gap.
    const int offset = std::max(start, 0);
    const int gap = offset - start + std::max(start + count * pitch - axis_.length, 0);
    AxisCuts plain{offset, pitch - gap, gap, count};
    if (!holdsAllArt(plain)) return std::nullopt;
    const bool flushAtStart = wrapped(start, pitch) == 0,
               flushAtEnd = wrapped(axis_.length - start, pitch) == 0;
    const bool explained =
        (flushAtStart && (flushAtEnd || asCell || axis_.openEnd)) || (flushAtEnd && axis_.openStart);
    if (explained && gap == 0) return plain;

    // The same frames, with the margin and gap that a packer would have left.
    for (const auto& [margins, gaps] : {std::pair{0, 1}, {1, 1}, {1, 0}, {2, 1}, {1, 2}}) {
        const int spare = axis_.length - count * pitch, per = 2 * margins - gaps;
        if (per == 0 || spare % per != 0 || spare / per <= 0 || spare / per > std::max(4, pitch / 4))
            continue;
        AxisCuts spaced{margins * spare / per, pitch - gaps * spare / per, gaps * spare / per, count};
        const int shift = spaced.offset - start;
        const bool sameCuts = shift == 0 || sum(mass_, start + pitch + std::min(shift, 0),
                                                start + pitch + std::max(shift, 0)) == 0;
        if (sameCuts && (spaced.gap > 0 || shift == 0) && holdsAllArt(spaced)) return spaced;
    }
    return plain;
}

int CutJudge::cleanestPhase(int pitch) const {
    std::vector<float> folded(pitch);
    for (int start = 0; start < axis_.length; start += pitch)
        for (int i = 0, n = std::min(pitch, axis_.length - start); i < n; ++i) folded[i] += cost_[start + i];
    const float least = *std::ranges::min_element(folded);
    int best = 0, widest = 0;
    for (int i = 0, run = 0; i < 2 * pitch && run < pitch; ++i) {
        run = folded[i < pitch ? i : i - pitch] == least ? run + 1 : 0;
        if (run > widest) best = i - run / 2;
        widest = std::max(widest, run);
    }
    return best % pitch;
}

AxisCuts CutJudge::uncut() const {
    AxisCuts cuts{.cell = axis_.length};
    measureEcho(cuts);
    measureInnerCuts(cuts);
    return cuts;
}

void CutJudge::measureFit(AxisCuts& cuts) const {
    const int pitch = cuts.pitch(), before = cuts.offset % pitch;
    const int after = (axis_.length - (cuts.offset + cuts.count * pitch - cuts.gap)) % pitch;
    const bool fromEdge = before == 0 || axis_.openStart, toEdge = after == 0 || axis_.openEnd;
    const bool spaced = before == after && std::max(before, cuts.gap) <= std::max(4, pitch / 8);
    cuts.terms[Term::RoundPitch] = cuts.cell % 8 == 0 ? 1 : 0;
    cuts.terms[Term::OffScale] = pitch % axis_.enlargement != 0 ? 1 : 0;
    if (fromEdge && toEdge && cuts.gap == 0 && (before == 0 || after == 0)) return;
    cuts.terms[Term::Untidy] = 1;
    cuts.terms[Term::Unproven] = 1.0 / (cuts.count - 1);
    cuts.spaced = spaced;
    cuts.terms[Term::Offset] = spaced || (fromEdge && cuts.gap == 0) ? 0 : 1;
    cuts.terms[Term::Padded] =
        fromEdge && cuts.gap == 0 && std::has_single_bit(static_cast<unsigned>(axis_.length)) ? 1 : 0;
}

void CutJudge::measureCuts(AxisCuts& cuts) const {
    const int pitch = cuts.pitch();
    double surprise = 0, severed = 0;
    for (int i = 1, at = cuts.offset + pitch; i < cuts.count; ++i, at += pitch) {
        surprise += surprise_[at];
        severed += axis_.severing[at];
    }
    const double usual = (severing_.back() + 1) / (axis_.end - axis_.first);
    cuts.surprise = std::log1p(std::max(surprise - 0.5 * (cuts.count - 1) * (severed > 0 ? 1 : 0), 0.0));
    cuts.terms[Term::Severing] = std::sqrt(severed / (cuts.count - 1) / usual);
}

// How far the echo at a distance stands above those just beside it.
double CutJudge::peakAt(int distance) const {
    double beside = 0;
    const int pixel = axis_.enlargement;
    for (const int by : {-2 * pixel, -pixel, pixel, 2 * pixel})
        if (distance + by > 0 && distance + by <= axis_.length)
            beside = std::max<double>(beside, axis_.echo[distance + by]);
    return std::sqrt(axis_.echo[distance] + 0.003) - std::sqrt(beside + 0.003);
}

void CutJudge::measureEcho(AxisCuts& cuts) const {
    const int pitch = cuts.pitch();
    if (cuts.count > 1) {
        cuts.terms[Term::Echo] = std::sqrt(axis_.echo[pitch]);
        const int multiples = std::min(cuts.count - 1, 4);
        for (int i = 1; i <= multiples; ++i) cuts.terms[Term::EchoPeak] += peakAt(i * pitch) / multiples;
    }
    double inner = 0;
    const int span = std::min(pitch, axis_.end - axis_.first);
    if (cuts.count == 1)
        for (int distance = std::max(4, span / 16); 3 * distance <= 2 * span; ++distance)
            inner = std::max(inner, peakAt(distance));
    for (int parts = 2; cuts.count > 1 && parts <= 8 && pitch / parts >= 4; ++parts)
        if (pitch % parts == 0) inner = std::max(inner, peakAt(pitch / parts));
    cuts.terms[Term::InnerEcho] = inner;
}

void CutJudge::measureInnerCuts(AxisCuts& cuts) const {
    const int pitch = cuts.pitch();
    const double usual = (severing_.back() + 1) / (axis_.end - axis_.first);
    for (const int parts : {2, 3, 5, 7}) {
        if (pitch % parts != 0 || pitch / parts < 4) continue;
        double severed = 0, count = 0;
        for (int i = 1; i < cuts.count * parts; ++i) {
            const int at = cuts.offset + i * (pitch / parts);
            if (i % parts == 0 || at <= axis_.first || at >= axis_.end) continue;
            severed += axis_.severing[at];
            ++count;
        }
        if (count > 0)
            cuts.terms[Term::InnerCuts] =
                std::max(cuts.terms[Term::InnerCuts], 1 - std::sqrt(severed / count / usual));
    }
}

void CutJudge::measurePlaces(AxisCuts& cuts) const {
    // A line through the centres of weight, each counting by the root of its weight.
    double n = 0, sx = 0, sy = 0, sxx = 0, sxy = 0, syy = 0;
    for (int i = 0, start = cuts.offset; i < cuts.count; ++i, start += cuts.pitch()) {
        const double mass = sum(mass_, start, start + cuts.cell);
        if (mass == 0) continue;
        const double weight = std::sqrt(mass);
        const double centre = sum(moment_, start, start + cuts.cell) / mass - start - cuts.cell / 2.0;
        n += weight;
        sx += weight * i;
        sy += weight * centre;
        sxx += weight * i * i;
        sxy += weight * i * centre;
        syy += weight * centre * centre;
    }
    const double slope = (n * sxy - sx * sy) / (n * sxx - sx * sx + 1e-9);
    cuts.terms[Term::Drift] = std::log1p(2 * std::abs(slope)) * (cuts.count - 1.5) / cuts.count;
    cuts.terms[Term::Wander] = std::sqrt(std::sqrt(std::max(syy / n - sy * sy / n / n, 0.0)) / cuts.cell);
}

void CutJudge::measureEdges(AxisCuts& cuts) const {
    struct Margins {
        int before = -1, after = -1;
    };
    Margins least{cuts.cell, cuts.cell};
    std::array<Margins, 3> recent;
    double aligned = 0;
    int filled = 0;
    for (int i = 0, start = cuts.offset; i < cuts.count; ++i, start += cuts.pitch()) {
        const int end = start + cuts.cell;
        if (nextArt_[start] >= end) continue;
        Margins margins{nextArt_[start] - start, end - artEnd_[end]};
        least = {std::min(least.before, margins.before), std::min(least.after, margins.after)};
        // An edge that a cut has made says nothing.
        if (axis_.severing[start] > 0) margins.before = -1;
        if (end < axis_.length && axis_.severing[end] > 0) margins.after = -1;
        const bool before =
            margins.before >= 0 && std::ranges::count(recent, margins.before, &Margins::before) > 0;
        const bool after =
            margins.after >= 0 && std::ranges::count(recent, margins.after, &Margins::after) > 0;
        aligned += before && after ? 1 : before || after ? 0.75 : 0;
        recent[filled++ % recent.size()] = margins;
    }
    cuts.terms[Term::Aligned] = aligned / filled;
    cuts.terms[Term::Centred] = least.before > 0 && std::abs(least.before - least.after) <= 1 ? 1 : 0;
    cuts.terms[Term::Tight] =
        least.before + least.after == 0 ? 1 - std::min(cuts.terms[Term::Severing], 1.0) : 0;
}

void CutJudge::measure(AxisCuts& cuts) const {
    measureFit(cuts);
    measureCuts(cuts);
    measureEcho(cuts);
    measureInnerCuts(cuts);
    measurePlaces(cuts);
    measureEdges(cuts);
    cuts.terms[Term::FreeDrift] = cuts.terms[Term::Drift] * cuts.terms[Term::Unproven];
    cuts.terms[Term::RoundPitch] *= std::max(1 - cuts.terms[Term::Severing], 0.0);
    cuts.terms[Term::Blind] = std::clamp(4 * cuts.terms[Term::Severing] - 2.4, 0.0, 1.0) *
                              std::clamp(1 - 8 * cuts.terms[Term::EchoPeak], 0.0, 1.0);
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
    const bool oneStep =
        std::ranges::is_partitioned(starts, [&](int start) { return start == starts.front(); }) &&
        unslipped + std::ranges::count(starts, starts.back()) == cuts.count;
    const bool tidy = cuts.terms[Term::Untidy] == 0 || cuts.spaced;
    // A bobbing sprite slips too, but in cells of a round size or with room to spare.
    if (size == pitch || 8 * (pitch - size) > pitch || pitch % 8 == 0 || (tidy && size % 8 != 0)) return;
    if (cuts.terms[Term::Untidy] == 0 && !axis.openEnd) return;
    if (slip == 0 ? unslipped < cuts.count || tidy : !oneStep || unslipped < 2 || std::abs(slip) > 2) return;
    cuts.offset = starts.front();
    cuts.cell = size;
    cuts.gap = pitch - size;
    if (slip != 0)
        for (const int start : starts) cuts.slips.push_back(start - cuts.offset);
}

// A rough score of one axis alone, to choose which are worth trying with the other.
double promiseOf(const AxisCuts& cuts) {
    const Terms& t = cuts.terms;
    return cuts.surprise + t[Term::Aligned] - 4 * t[Term::Severing] + 4 * t[Term::EchoPeak] +
           2 * t[Term::Echo] - 3 * t[Term::InnerEcho] - t[Term::Drift] - 4 * t[Term::Wander] -
           3 * std::max(std::log(12.0 / cuts.pitch()), 0.0);
}

// The same, with how well the cells fill the image.
double fittingPromiseOf(const AxisCuts& cuts) {
    const Terms& t = cuts.terms;
    return promiseOf(cuts) - 3.5 * t[Term::Untidy] + (cuts.spaced ? 1 : 0) + 1.5 * t[Term::Padded] -
           t[Term::Offset] + 0.5 * t[Term::RoundPitch];
}

// The same, for those who count in round numbers: sparse art gives little else to go by.
double roundPromiseOf(const AxisCuts& cuts) {
    const Terms& t = cuts.terms;
    return promiseOf(cuts) - 4 * t[Term::Severing] - 8 * t[Term::Offset] - (cuts.spaced ? 3 : 0) +
           4 * std::max(t[Term::RoundPitch], 1.5 * (1 - t[Term::Untidy]));
}

}  // namespace

std::vector<AxisCuts> likelyCuts(const AxisProfile& profile, int most, const std::vector<int>& wanted) {
    const CutJudge judge(profile);
    std::vector<AxisCuts> chosen{judge.uncut()}, others;
    for (int pitch = 2; pitch < profile.end; ++pitch) {
        std::optional<AxisCuts> best;
        const int free = pitch <= kLongestFreePitch ? judge.cleanestPhase(pitch) : 0;
        const bool isWanted = std::ranges::count(wanted, pitch) > 0;
        for (const int phase : {0, profile.openStart ? profile.length % pitch : 0, free}) {
            std::optional<AxisCuts> cuts =
                best && phase == 0 ? std::nullopt : judge.lay(pitch, phase, isWanted);
            if (!cuts) continue;
            judge.measure(*cuts);
            if (!best || fittingPromiseOf(*cuts) > fittingPromiseOf(*best)) best = std::move(cuts);
            // Hinted cells that start at the edge and cut nothing need no margins to explain them.
            if (isWanted && phase == 0 && best->terms[Term::Severing] == 0) break;
        }
        if (best) (isWanted ? chosen : others).push_back(*std::move(best));
    }
    // Some places go by the art alone, or an odd margin would lose to every pitch that divides the image.
    for (int i = 0; i < most && !others.empty(); ++i) {
        const auto next = std::ranges::max_element(others, {},
                                                   i % 4 == 1   ? promiseOf
                                                   : i % 4 == 3 ? roundPromiseOf
                                                                : fittingPromiseOf);
        chosen.push_back(std::move(*next));
        others.erase(next);
    }
    for (AxisCuts& cuts : chosen) fitToPictures(profile, cuts);
    return chosen;
}

}  // namespace flipsheet::slice
