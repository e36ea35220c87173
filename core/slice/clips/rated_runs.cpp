#include "core/slice/clips/rated_runs.hpp"

#include <cmath>

#include "core/slice/clips/clip_network.hpp"
#include "core/slice/fitted/clip_weights.hpp"

namespace flipsheet::slice {
namespace {

// A long clip counts for more, and every clip has a price, or many unlikely ones would beat a likely one.
// scripts/fit/clips.py judges with the same sum.
double worthOfClip(double chance, int length) {
    constexpr double kPrice = 0.07;
    return std::max(chance * std::sqrt(length) - kPrice, 0.0);
}

}  // namespace

RatedRuns::RatedRuns(const MeasuredRuns& measured) : sequence_(measured.sequence) {
    const std::vector<double> odds = logOddsOfRuns(kClipWeights, measured);
    for (std::size_t i = 0; i < measured.runs.size(); ++i)
        worths_[measured.runs[i]] = worthOfClip(chanceOf(odds[i]), measured.runs[i].length());
}

double RatedRuns::worthOf(const std::vector<Run>& clips) const {
    double sum = 0;
    for (const Run& clip : clips)
        if (const auto known = worths_.find(clip); known != worths_.end()) sum += known->second;
    return sum;
}

std::vector<Run> RatedRuns::bestClips(const std::vector<Run>& barred) const {
    // From each place to the end: the most that it is worth, and where its first clip ends, if one starts
    // here.
    std::vector<double> worths(sequence_.size() + 1);
    std::vector<int> ends(sequence_.size() + 1);
    auto rated = worths_.rbegin();
    for (int place = sequence_.size() - 1; place >= 0; --place) {
        worths[place] = worths[place + 1];
        for (; rated != worths_.rend() && rated->first.begin == place; ++rated) {
            const auto& [run, worth] = *rated;
            if (worth + worths[run.end] <= worths[place] || std::ranges::count(barred, run) > 0) continue;
            worths[place] = worth + worths[run.end];
            ends[place] = run.end;
        }
    }
    std::vector<Run> clips;
    for (int place = 0; place < sequence_.size(); place = clips.back().end) {
        // Frames that no likely clip takes stay together, as far as their line goes.
        int end = std::max(ends[place], place + 1);
        while (ends[place] == 0 && ends[end] == 0 && !sequence_.seams[end].endsLine) ++end;
        clips.push_back({place, end});
    }
    return clips;
}

}  // namespace flipsheet::slice
