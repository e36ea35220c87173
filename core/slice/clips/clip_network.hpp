#pragma once

#include <vector>

#include "core/slice/clips/measured_runs.hpp"

namespace flipsheet::slice {

// Each run's log-odds of being a clip. scripts/fit/clip_network.py counts alike.
std::vector<double> logOddsOfRuns(std::span<const std::int16_t> weights, const MeasuredRuns& measured);

}  // namespace flipsheet::slice
