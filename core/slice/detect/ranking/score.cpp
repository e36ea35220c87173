#include "core/slice/detect/ranking/score.hpp"

#include <utility>

namespace flipsheet::slice {
namespace {

constexpr std::pair<Feature, double> kWeights[] = {
    {Feature::CutCost, -4.2},
    {Feature::BlindCuts, -2.5},
    {Feature::Autocorrelation, 4.6},
    {Feature::AutocorrelationPeak, 1.6},
    {Feature::InnerAutocorrelation, -4.3},
    {Feature::InnerCuts, -0.9},
    {Feature::Drift, -1.6},
    {Feature::FreeDrift, -1.8},
    {Feature::Jitter, -3.0},
    {Feature::Aligned, 2.6},
    {Feature::Centred, 0.5},
    {Feature::Tight, 1.0},
    {Feature::Remainder, -2.3},
    {Feature::FewCells, -1.9},
    {Feature::Padded, 2.4},
    {Feature::RoundedDown, 1.0},
    {Feature::Offset, -1.3},
    {Feature::RoundPitch, 1.5},
    {Feature::OffScale, -0.4},
    {Feature::SameSpacing, 1.7},
    {Feature::EvenlySpaced, 2.0},
    {Feature::Square, 3.6},
    {Feature::Holes, -3.4},
    {Feature::Misalignment, -1.6},
    {Feature::EmptySpace, 1.5},
    {Feature::Bottleneck, -1.5},
    {Feature::WorstBottleneck, -1.9},
    {Feature::Stacked, 3.5},
    {Feature::TwoBodies, -5.1},
    {Feature::WorstTwoBodies, -0.8},
    {Feature::Sliced, -5.0},
    {Feature::Merged, -2.5},
    {Feature::ShapeChange, -2.1},
    {Feature::ColorChange, -2.3},
    {Feature::Elongation, -2.4},
    {Feature::Tiny, -2.5},
    {Feature::Count, 0.4},
    {Feature::Single, -2.6},
    {Feature::Loose, -2.0},
    {Feature::Irregular, 4.0},
    {Feature::Overlapping, -4.6},
    {Feature::Parted, -1.4},
    {Feature::TightlyPacked, 5.4},
    {Feature::Unpacked, 3.0},
    {Feature::Extruded, 3.0},
    {Feature::Bands, -3.3},
    {Feature::SeveralGrids, -1.9},
    {Feature::Ragged, -1.7},
    {Feature::LeftOut, -3.8},
    {Feature::Labels, -3.8},
    {Feature::Lettering, 4.0},
};

}  // namespace

double unhintedScoreOf(const Features& features) {
    double score = 0;
    for (const auto& [feature, weight] : kWeights) score += weight * features[feature];
    return score;
}

double scoreOf(const Features& features) {
    return unhintedScoreOf(features) + kHintWeight * features[Feature::Hinted];
}

}  // namespace flipsheet::slice
