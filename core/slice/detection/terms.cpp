#include "core/slice/detection/terms.hpp"

#include <utility>

namespace flipsheet {
namespace {

constexpr std::pair<Term, double> kWeights[] = {
    {Term::Severing, -4.1},  {Term::Surprise, 0.0},     {Term::Blind, -2.7},        {Term::Echo, 6.3},
    {Term::EchoPeak, 2.1},   {Term::InnerEcho, -3.0},   {Term::InnerCuts, -0.9},    {Term::Drift, -1.3},
    {Term::Wander, -1.9},    {Term::Aligned, 3.0},      {Term::Centred, 0.5},       {Term::Tight, 0.2},
    {Term::Untidy, -2.0},    {Term::Unproven, -3.9},    {Term::Padded, 2.3},        {Term::Offset, -1.9},
    {Term::RoundPitch, 0.9}, {Term::EvenPitch, -0.1},   {Term::OffScale, -0.9},     {Term::SameSpacing, 1.4},
    {Term::Square, 4.2},     {Term::Holes, -3.7},       {Term::Misfit, -1.9},       {Term::Severed, -1.0},
    {Term::Vacancy, 1.2},    {Term::Waist, -2.8},       {Term::WorstWaist, -2.1},   {Term::SideBySide, 0.0},
    {Term::Stacked, 2.8},    {Term::Bodies, -0.6},      {Term::MostCrowded, -2.1},  {Term::Giants, -1.5},
    {Term::Crumbs, -0.7},    {Term::Unlike, -1.0},      {Term::OddColors, -3.9},    {Term::Slender, -3.3},
    {Term::Tiny, -1.9},      {Term::Count, 0.5},        {Term::Single, -1.9},       {Term::Loose, -1.7},
    {Term::Irregular, 4.6},  {Term::Interlocked, -3.8}, {Term::Parted, -1.8},       {Term::Snug, 6.9},
    {Term::Shadows, -0.2},   {Term::Stacks, -3.2},      {Term::SeveralGrids, -2.1}, {Term::Ragged, -2.2},
    {Term::LeftOut, -3.7},   {Term::Labels, -3.8},      {Term::Lettering, 3.7},     {Term::Hinted, 18.0},
};

}  // namespace

double scoreOf(const Terms& terms) {
    double score = 0;
    for (const auto& [term, weight] : kWeights) score += weight * terms[term];
    return score;
}

}  // namespace flipsheet
