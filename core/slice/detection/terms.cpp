#include "core/slice/detection/terms.hpp"

#include <utility>

namespace flipsheet {
namespace {

constexpr std::pair<Term, double> kWeights[] = {
    {Term::Severing, -3.9},   {Term::Blind, -3.0},     {Term::Echo, 4.7},        {Term::EchoPeak, 1.1},
    {Term::InnerEcho, -4.0},  {Term::InnerCuts, -0.7}, {Term::Drift, -1.4},      {Term::FreeDrift, -3.1},
    {Term::Wander, -2.6},     {Term::Aligned, 2.5},    {Term::Centred, 0.5},     {Term::Tight, 0.8},
    {Term::Untidy, -1.9},     {Term::Unproven, -2.4},  {Term::Padded, 2.2},      {Term::Offset, -1.1},
    {Term::RoundPitch, 1.3},  {Term::OffScale, -0.8},  {Term::SameSpacing, 1.7}, {Term::Square, 3.6},
    {Term::Holes, -3.7},      {Term::Misfit, -2.1},    {Term::Vacancy, 1.5},     {Term::Waist, -1.8},
    {Term::WorstWaist, -1.9}, {Term::SideBySide, 0.2}, {Term::Stacked, 3.4},     {Term::Twins, -5.3},
    {Term::WorstTwins, -0.8}, {Term::Sliced, -4.8},    {Term::Merged, -2.5},     {Term::Unlike, -2.9},
    {Term::OddColors, -2.6},  {Term::Slender, -3.5},   {Term::Tiny, -2.5},       {Term::Count, 0.7},
    {Term::Single, -2.5},     {Term::Loose, -1.7},     {Term::Irregular, 3.6},   {Term::Interlocked, -4.1},
    {Term::Parted, -1.7},     {Term::Snug, 5.6},       {Term::Stacks, -3.2},     {Term::SeveralGrids, -1.8},
    {Term::Ragged, -1.8},     {Term::LeftOut, -3.8},   {Term::Labels, -3.6},     {Term::Lettering, 3.6},
    {Term::Hinted, 18.0},
};

}  // namespace

double scoreOf(const Terms& terms) {
    double score = 0;
    for (const auto& [term, weight] : kWeights) score += weight * terms[term];
    return score;
}

}  // namespace flipsheet
