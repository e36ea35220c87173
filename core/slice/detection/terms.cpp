#include "core/slice/detection/terms.hpp"

#include <utility>

namespace flipsheet::slice {
namespace {

constexpr std::pair<Term, double> kWeights[] = {
    {Term::Severing, -4.2},   {Term::Blind, -2.5},     {Term::Echo, 4.6},          {Term::EchoPeak, 1.6},
    {Term::InnerEcho, -4.3},  {Term::InnerCuts, -0.9}, {Term::Drift, -1.6},        {Term::FreeDrift, -1.8},
    {Term::Wander, -3.0},     {Term::Aligned, 2.6},    {Term::Centred, 0.5},       {Term::Tight, 1.0},
    {Term::Untidy, -2.3},     {Term::Unproven, -1.9},  {Term::Padded, 2.4},        {Term::Offset, -1.3},
    {Term::RoundPitch, 1.5},  {Term::OffScale, -0.4},  {Term::SameSpacing, 1.7},   {Term::Square, 3.6},
    {Term::Holes, -3.4},      {Term::Misfit, -1.6},    {Term::Vacancy, 1.5},       {Term::Waist, -1.5},
    {Term::WorstWaist, -1.9}, {Term::Stacked, 3.5},    {Term::Twins, -5.1},        {Term::WorstTwins, -0.8},
    {Term::Sliced, -5.0},     {Term::Merged, -2.5},    {Term::Unlike, -2.1},       {Term::OddColors, -2.3},
    {Term::Slender, -2.4},    {Term::Tiny, -2.5},      {Term::Count, 0.4},         {Term::Single, -2.6},
    {Term::Loose, -2.0},      {Term::Irregular, 4.0},  {Term::Interlocked, -4.6},  {Term::Parted, -1.4},
    {Term::Snug, 5.4},        {Term::Stacks, -3.3},    {Term::SeveralGrids, -1.9}, {Term::Ragged, -1.7},
    {Term::LeftOut, -3.8},    {Term::Labels, -3.8},    {Term::Lettering, 4.0},     {Term::Hinted, 18.0},
};

}  // namespace

double scoreOf(const Terms& terms) {
    double score = 0;
    for (const auto& [term, weight] : kWeights) score += weight * terms[term];
    return score;
}

}  // namespace flipsheet::slice
