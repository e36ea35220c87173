#include "core/slice/detection/terms.hpp"

#include <utility>

namespace flipsheet {
namespace {

constexpr std::pair<Term, double> kWeights[] = {
    {Term::CleanCuts, -0.5},
    {Term::Severing, -4.7},
    {Term::Echo, 2.0},
    {Term::EchoPeak, 3.4},
    {Term::InnerEcho, -3.5},
    {Term::Drift, -1.3},
    {Term::OffCentre, 1.2},
    {Term::Untidy, -2.1},
    {Term::Spaced, -0.1},
    {Term::Padded, 1.1},
    {Term::Offset, -2.5},
    {Term::RoundPitch, 0.9},
    {Term::Seams, -0.0},
    {Term::InnerCuts, -0.5},
    {Term::Cut, 1.0},
    {Term::Slack, -0.2},
    {Term::Unclean, -0.7},
    {Term::Wander, -4.9},
    {Term::Square, 2.5},
    {Term::Oblong, -0.3},
    {Term::Holes, -8.0},
    {Term::Misfit, -5.0},
    {Term::Severed, -2.3},
    {Term::Vacancy, 0.9},
    {Term::SideBySide, 2.2},
    {Term::Stacked, 4.2},
    {Term::Waist, -4.5},
    {Term::WorstHalves, -0.3},
    {Term::WorstWaist, -3.3},
    {Term::Giants, -1.7},
    {Term::Bodies, -4.6},
    {Term::SizeJumps, -0.3},
    {Term::Crumbs, 0.5},
    {Term::Unlike, -6.5},
    {Term::OddColors, -2.9},
    {Term::Slender, -2.8},
    {Term::Tiny, -3.4},
    {Term::Count, 1.5},
    {Term::Single, -6.5},
    {Term::Loose, -3.7},
    {Term::LooseCount, -0.8},
    {Term::Merging, 0.6},
    {Term::Interlocked, -6.8},
    {Term::Parted, -0.2},
    {Term::SeveralGrids, -5.5},
    {Term::LeftOut, -6.9},
    {Term::Labels, -3.0},
    {Term::Aligned, 1.0},{Term::Crowded, -1.0},{Term::Hinted, 12.0},
};

}  // namespace

double scoreOf(const Terms& terms) {
    double score = 0;
    for (const auto& [term, weight] : kWeights) score += weight * terms[term];
    return score;
}

}  // namespace flipsheet
