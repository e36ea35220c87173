#pragma once

#include <map>

#include "core/slice/clips/measured_runs.hpp"

namespace flipsheet::slice {

// What each possible clip of one order of play is worth, by the network's chance that it is one.
class RatedRuns {
public:
    explicit RatedRuns(const MeasuredRuns& measured);

    const Sequence& sequence() const { return sequence_; }
    double worthOf(const std::vector<Run>& clips) const;
    // The clips that are worth most together, none of which is in `barred`. They cover the sequence.
    std::vector<Run> bestClips(const std::vector<Run>& barred = {}) const;

private:
    Sequence sequence_;
    std::map<Run, double> worths_;
};

}  // namespace flipsheet::slice
