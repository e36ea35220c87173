#include "core/slice/detection/terms.hpp"

#include <utility>

namespace flipsheet {
namespace {

constexpr std::pair<Term, double> kWeights[] = {
    {Term::Severing, -4.5},   {Term::Echo, 3.0},          {Term::EchoPeak, 2.0},
    {Term::InnerEcho, -3.3},  {Term::InnerCuts, -0.7},    {Term::Drift, -1.1},
    {Term::Wander, -4.0},     {Term::Aligned, 3.0},       {Term::Centred, 1.0},
    {Term::Tight, 0.6},       {Term::Untidy, -2.8},       {Term::Padded, 1.2},
    {Term::Offset, -2.5},     {Term::RoundPitch, 0.8},    {Term::SameSpacing, 1.7},
    {Term::Square, 2.5},      {Term::Holes, -5.1},        {Term::Misfit, -2.5},
    {Term::Severed, -1.7},    {Term::Vacancy, 0.7},       {Term::Waist, -2.3},
    {Term::WorstWaist, -2.2}, {Term::SideBySide, 1.3},    {Term::Stacked, 4.1},
    {Term::Bodies, -1.8},     {Term::MostCrowded, -1.9},  {Term::Giants, -1.2},
    {Term::Crumbs, -1.4},     {Term::Unlike, -2.8},       {Term::OddColors, -2.6},
    {Term::Slender, -3.9},    {Term::Tiny, -2.3},         {Term::Count, 0.9},
    {Term::Single, -3.5},     {Term::Loose, -3.6},        {Term::Interlocked, -4.2},
    {Term::Parted, -1.7},     {Term::Snug, 7.8},          {Term::Shadows, 1.4},
    {Term::Stacks, -3.5},     {Term::SeveralGrids, -0.9}, {Term::Ragged, -2.9},
    {Term::LeftOut, -3.5},    {Term::Labels, -4.4},       {Term::Lettering, 3.1},
    {Term::Blind, -4.0},      {Term::Hinted, 12.0},
};

}  // namespace

double scoreOf(const Terms& terms) {
    double score = 0;
    for (const auto& [term, weight] : kWeights) score += weight * terms[term];
    return score;
}

}  // namespace flipsheet
