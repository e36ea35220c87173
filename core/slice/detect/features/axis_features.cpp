#include "core/slice/detect/features/axis_features.hpp"

#include <array>
#include <bit>
#include <cmath>

namespace flipsheet::slice {

AxisFeatures::AxisFeatures(const AxisProfile& profile)
    : axis_(profile),
      cost_(profile.length),
      surprisal_(profile.length),
      nextArt_(profile.length + 1, profile.length),
      artEnd_(profile.length + 1) {
    for (int at = axis_.length - 1; at >= 0; --at) nextArt_[at] = axis_.mass[at] > 0 ? at : nextArt_[at + 1];
    for (int at = 0; at < axis_.length; ++at) artEnd_[at + 1] = axis_.mass[at] > 0 ? at + 1 : artEnd_[at];
    for (int at = 0; at < axis_.length; ++at) {
        mass_.push_back(mass_.back() + axis_.mass[at]);
        moment_.push_back(moment_.back() + axis_.mass[at] * (at + 0.5));
        cutCosts_.push_back(cutCosts_.back() + axis_.cutCost[at]);
        const int beside = at > 0 ? std::min(axis_.mass[at], axis_.mass[at - 1]) : 0;
        cost_[at] = axis_.cutCost[at] + 0.01F * static_cast<float>(beside);
    }
    std::vector<float> sorted(cost_.begin() + axis_.first + 1, cost_.begin() + axis_.end);
    std::ranges::sort(sorted);
    for (int at = axis_.first + 1; at < axis_.end; ++at) {
        const auto asClean = std::ranges::upper_bound(sorted, cost_[at]) - sorted.begin();
        surprisal_[at] = std::log(static_cast<double>(sorted.size()) / static_cast<double>(asClean));
    }
}

bool AxisFeatures::holdsAllArt(const AxisCuts& cuts) const {
    if (cuts.cell < 1 || cuts.offset < 0 || cuts.offset + cuts.count * cuts.pitch() - cuts.gap > axis_.length)
        return false;
    double held = 0;
    for (int i = 0, start = cuts.offset; i < cuts.count; ++i, start += cuts.pitch())
        held += massBetween(start, start + cuts.cell);
    return held == mass_.back();
}

AxisCuts AxisFeatures::uncut() const {
    AxisCuts cuts{.cell = axis_.length};
    measureAutocorrelation(cuts);
    measureInnerCuts(cuts);
    return cuts;
}

void AxisFeatures::measureFit(AxisCuts& cuts) const {
    const int pitch = cuts.pitch(), before = cuts.offset % pitch;
    const int after = (axis_.length - (cuts.offset + cuts.count * pitch - cuts.gap)) % pitch;
    const bool fromEdge = before == 0 || axis_.openStart, toEdge = after == 0 || axis_.openEnd;
    const bool spaced = before == after && std::max(before, cuts.gap) <= std::max(4, pitch / 8);
    cuts.features[Feature::RoundPitch] = cuts.cell % 8 == 0 ? 1 : 0;
    cuts.features[Feature::OffScale] = pitch % axis_.enlargement != 0 ? 1 : 0;
    if (fromEdge && toEdge && cuts.gap == 0 && (before == 0 || after == 0)) return;
    cuts.features[Feature::Remainder] = 1;
    cuts.features[Feature::FewCells] = 1.0 / (cuts.count - 1);
    cuts.spaced = spaced;
    // As an engine that is given the count of cells makes them. Where they start changes nothing of their
    // play.
    const int spare = axis_.length % pitch;
    cuts.features[Feature::RoundedDown] =
        oneIf(spare > 0 && spare < axis_.length / pitch && 8 * spare <= pitch);
    cuts.features[Feature::Offset] = spaced || (fromEdge && cuts.gap == 0) ? 0 : 1;
    cuts.features[Feature::Padded] =
        fromEdge && cuts.gap == 0 && std::has_single_bit(static_cast<unsigned>(axis_.length)) ? 1 : 0;
}

void AxisFeatures::measureCuts(AxisCuts& cuts) const {
    const int pitch = cuts.pitch();
    double surprisal = 0, severed = 0;
    for (int i = 1, at = cuts.offset + pitch; i < cuts.count; ++i, at += pitch) {
        surprisal += surprisal_[at];
        severed += axis_.cutCost[at];
    }
    const double usual = (cutCosts_.back() + 1) / (axis_.end - axis_.first);
    cuts.surprisal = std::log1p(std::max(surprisal - 0.5 * (cuts.count - 1) * (severed > 0 ? 1 : 0), 0.0));
    cuts.features[Feature::CutCost] = std::sqrt(severed / (cuts.count - 1) / usual);
}

// How far the autocorrelation at a distance stands above those just beside it.
double AxisFeatures::peakAt(int distance) const {
    double beside = 0;
    const int pixel = axis_.enlargement;
    for (const int by : {-2 * pixel, -pixel, pixel, 2 * pixel})
        if (distance + by > 0 && distance + by <= axis_.length)
            beside = std::max<double>(beside, axis_.autocorrelation[distance + by]);
    return std::sqrt(axis_.autocorrelation[distance] + 0.003) - std::sqrt(beside + 0.003);
}

void AxisFeatures::measureAutocorrelation(AxisCuts& cuts) const {
    const int pitch = cuts.pitch();
    if (cuts.count > 1) {
        cuts.features[Feature::Autocorrelation] = std::sqrt(axis_.autocorrelation[pitch]);
        const int multiples = std::min(cuts.count - 1, 4);
        for (int i = 1; i <= multiples; ++i)
            cuts.features[Feature::AutocorrelationPeak] += peakAt(i * pitch) / multiples;
    }
    double inner = 0;
    const int span = std::min(pitch, axis_.end - axis_.first);
    if (cuts.count == 1)
        for (int distance = std::max(4, span / 16); 3 * distance <= 2 * span; ++distance)
            inner = std::max(inner, peakAt(distance));
    for (int parts = 2; cuts.count > 1 && parts <= 8 && pitch / parts >= 4; ++parts)
        if (pitch % parts == 0) inner = std::max(inner, peakAt(pitch / parts));
    cuts.features[Feature::InnerAutocorrelation] = inner;
}

void AxisFeatures::measureInnerCuts(AxisCuts& cuts) const {
    const int pitch = cuts.pitch();
    const double usual = (cutCosts_.back() + 1) / (axis_.end - axis_.first);
    for (const int parts : {2, 3, 5, 7}) {
        if (pitch % parts != 0 || pitch / parts < 4) continue;
        double severed = 0, count = 0;
        for (int i = 1; i < cuts.count * parts; ++i) {
            const int at = cuts.offset + i * (pitch / parts);
            if (i % parts == 0 || at <= axis_.first || at >= axis_.end) continue;
            severed += axis_.cutCost[at];
            ++count;
        }
        if (count > 0)
            cuts.features[Feature::InnerCuts] =
                std::max(cuts.features[Feature::InnerCuts], 1 - std::sqrt(severed / count / usual));
    }
}

void AxisFeatures::measurePlaces(AxisCuts& cuts) const {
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
    cuts.features[Feature::Drift] = std::log1p(2 * std::abs(slope)) * (cuts.count - 1.5) / cuts.count;
    cuts.features[Feature::Jitter] =
        std::sqrt(std::sqrt(std::max(syy / n - sy * sy / n / n, 0.0)) / cuts.cell);
}

void AxisFeatures::measureEdges(AxisCuts& cuts) const {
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
        if (axis_.cutCost[start] > 0) margins.before = -1;
        if (end < axis_.length && axis_.cutCost[end] > 0) margins.after = -1;
        const bool before =
            margins.before >= 0 && std::ranges::count(recent, margins.before, &Margins::before) > 0;
        const bool after =
            margins.after >= 0 && std::ranges::count(recent, margins.after, &Margins::after) > 0;
        aligned += before && after ? 1 : before || after ? 0.75 : 0;
        recent[filled++ % recent.size()] = margins;
    }
    cuts.features[Feature::Aligned] = aligned / filled;
    cuts.features[Feature::Centred] = least.before > 0 && std::abs(least.before - least.after) <= 1 ? 1 : 0;
    cuts.features[Feature::Tight] =
        least.before + least.after == 0 ? 1 - std::min(cuts.features[Feature::CutCost], 1.0) : 0;
}

void AxisFeatures::measure(AxisCuts& cuts) const {
    measureFit(cuts);
    measureCuts(cuts);
    measureAutocorrelation(cuts);
    measureInnerCuts(cuts);
    measurePlaces(cuts);
    measureEdges(cuts);
    cuts.features[Feature::FreeDrift] = cuts.features[Feature::Drift] * cuts.features[Feature::FewCells];
    cuts.features[Feature::RoundPitch] *= std::max(1 - cuts.features[Feature::CutCost], 0.0);
    cuts.features[Feature::BlindCuts] =
        std::clamp(4 * cuts.features[Feature::CutCost] - 2.4, 0.0, 1.0) *
        std::clamp(1 - 8 * cuts.features[Feature::AutocorrelationPeak], 0.0, 1.0);
}

}  // namespace flipsheet::slice
