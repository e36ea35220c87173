#include "core/slice/detection/terms.hpp"

#include <utility>

namespace flipsheet {
namespace {

constexpr std::pair<Term, double> kWeights[] = {
    {Term::CleanCuts, -0.1},    {Term::Severing, -2.7},   {Term::Echo, 2.8},       {Term::EchoPeak, -1.0},
    {Term::InnerEcho, -2.8},    {Term::Drift, -1.1},      {Term::OffCentre, -1.9}, {Term::Untidy, -2.5},
    {Term::Spaced, -0.2},       {Term::Padded, 2.5},      {Term::Offset, -2.6},    {Term::RoundPitch, 1.2},
    {Term::Seams, 2.1},         {Term::Wander, -6.2},     {Term::Square, 2.4},     {Term::Oblong, -0.7},
    {Term::Holes, -5.5},        {Term::Misfit, -0.6},     {Term::Severed, -4.4},   {Term::Vacancy, 1.5},
    {Term::SideBySide, -3.4},   {Term::Stacked, 0.2},     {Term::Waist, -6.5},     {Term::Bodies, -5.2},
    {Term::SizeJumps, -1.5},    {Term::Crumbs, -0.3},     {Term::Unlike, -2.6},    {Term::OddColors, -3.1},
    {Term::Slender, -1.1},      {Term::Tiny, -3.9},       {Term::Count, -0.2},     {Term::Single, -3.9},
    {Term::Loose, -4.1},        {Term::LooseCount, -0.9}, {Term::Merging, -1.5},   {Term::Interlocked, -6.8},
    {Term::SeveralGrids, -4.7}, {Term::LeftOut, -4.5},    {Term::Labels, -1.8},    {Term::Hinted, 12.0},
};

}  // namespace

double scoreOf(const Terms& terms) {
    double score = 0;
    for (const auto& [term, weight] : kWeights) score += weight * terms[term];
    return score;
}

}  // namespace flipsheet
