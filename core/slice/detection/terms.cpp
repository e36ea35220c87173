#include "core/slice/detection/terms.hpp"

#include <utility>

namespace flipsheet {
namespace {

constexpr std::pair<Term, double> kWeights[] = {
    {Term::CleanCuts, 0.0},     {Term::Severing, -2.2},  {Term::Echo, 1.4},         {Term::EchoPeak, 1.6},
    {Term::InnerEcho, -4.6},    {Term::Drift, -1.2},     {Term::OffCentre, -3.8},   {Term::Untidy, -2.9},
    {Term::Spaced, 0.0},        {Term::Padded, 2.3},     {Term::Offset, -1.8},      {Term::RoundPitch, 1.3},
    {Term::Seams, 0.7},         {Term::InnerCuts, -1.4}, {Term::Cut, -1.2},         {Term::Slack, -0.0},
    {Term::Unclean, -0.9},      {Term::Wander, -5.0},    {Term::Square, 2.3},       {Term::Oblong, -1.3},
    {Term::Holes, -8.6},        {Term::Misfit, -5.2},    {Term::Severed, -5.6},     {Term::Vacancy, 1.4},
    {Term::SideBySide, 0.0},    {Term::Stacked, 0.0},    {Term::Waist, -2.5},       {Term::WorstHalves, -0.8},
    {Term::WorstWaist, -2.0},   {Term::Giants, -1.0},    {Term::Bodies, -4.4},      {Term::SizeJumps, -0.1},
    {Term::Crumbs, 0.0},        {Term::Unlike, -4.7},    {Term::OddColors, -5.5},   {Term::Slender, -2.3},
    {Term::Tiny, -5.4},         {Term::Count, 1.5},      {Term::Single, -5.2},      {Term::Loose, -6.2},
    {Term::LooseCount, -1.0},   {Term::Merging, 0.0},    {Term::Interlocked, -6.6}, {Term::Parted, -0.9},
    {Term::SeveralGrids, -6.0}, {Term::LeftOut, -10.1},  {Term::Labels, -2.1},      {Term::Hinted, 12.0},
};

}  // namespace

double scoreOf(const Terms& terms) {
    double score = 0;
    for (const auto& [term, weight] : kWeights) score += weight * terms[term];
    return score;
}

}  // namespace flipsheet
