#include "core/slice/detect/ranking/axis_score.hpp"

#include <algorithm>
#include <cmath>

namespace flipsheet::slice {

double axisScore(const AxisCuts& cuts) {
    const Features& f = cuts.features;
    return cuts.surprisal + f[Feature::Aligned] - 4 * f[Feature::CutCost] +
           4 * f[Feature::AutocorrelationPeak] + 2 * f[Feature::Autocorrelation] -
           3 * f[Feature::InnerAutocorrelation] - f[Feature::Drift] - 4 * f[Feature::Jitter] -
           3 * (cuts.pitch() < 12 ? std::log(12.0 / cuts.pitch()) : 0);
}

double fittingAxisScore(const AxisCuts& cuts) {
    const Features& f = cuts.features;
    return axisScore(cuts) - 3.5 * f[Feature::Remainder] + (cuts.spaced ? 1 : 0) + 1.5 * f[Feature::Padded] +
           1.5 * f[Feature::RoundedDown] - f[Feature::Offset] + 0.5 * f[Feature::RoundPitch];
}

double roundAxisScore(const AxisCuts& cuts) {
    const Features& f = cuts.features;
    return axisScore(cuts) - 4 * f[Feature::CutCost] - 8 * f[Feature::Offset] - (cuts.spaced ? 3 : 0) +
           4 * std::max(f[Feature::RoundPitch], 1.5 * (1 - f[Feature::Remainder]));
}

}  // namespace flipsheet::slice
