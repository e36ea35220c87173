#include "core/slice/clips/runs.hpp"

namespace flipsheet::slice {
namespace {

void addBlocks(const Run& whole, std::vector<Run>& runs) {
    for (int length = 2; length <= whole.length(); ++length)
        if (whole.length() % length == 0)
            for (int begin = whole.begin; begin < whole.end; begin += length)
                runs.push_back({begin, begin + length});
}

void addLines(const Sequence& sequence, std::vector<Run>& runs) {
    constexpr std::size_t kMostJoinedLines = 4;
    const std::vector<Run>& lines = sequence.lines;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        addBlocks(lines[i], runs);
        runs.push_back({lines[i].begin + 1, lines[i].end});
        runs.push_back({lines[i].begin, lines[i].end - 1});
        if (sequence.byColumns) continue;
        for (std::size_t last = i + 1; last < std::min(i + kMostJoinedLines, lines.size()); ++last)
            runs.push_back({lines[i].begin, lines[last].end});
    }
}

// Whether more changes at a seam than at those beside it.
bool standsOut(const Sequence& sequence, int place) {
    const Seam &before = sequence.seams[place - 1], &seam = sequence.seams[place],
               &after = sequence.seams[place + 1];
    return seam.endsLine || seam.space > 0.3 ||
           seam.step.pixels > std::max(before.step.pixels, after.step.pixels) ||
           seam.wide > std::max(before.wide, after.wide);
}

void addBetweenBreaks(const Sequence& sequence, std::vector<Run>& runs) {
    constexpr std::size_t kMostSpannedBreaks = 4;
    std::vector<int> breaks{0};
    for (int place = 1; place < sequence.size(); ++place)
        if (standsOut(sequence, place)) breaks.push_back(place);
    breaks.push_back(sequence.size());
    for (std::size_t i = 0; i < breaks.size(); ++i)
        for (std::size_t last = i + 1; last < std::min(i + kMostSpannedBreaks + 1, breaks.size()); ++last)
            runs.push_back({breaks[i], breaks[last]});
}

// A large sheet has too many, and is seldom laid out with so little order.
void addShortRuns(const Sequence& sequence, std::vector<Run>& runs) {
    constexpr int kLongest = 10, kMostFrames = 100;
    if (sequence.size() > kMostFrames) return;
    for (int begin = 0; begin < sequence.size(); ++begin)
        for (int end = begin + 2; end <= std::min(begin + kLongest, sequence.size()); ++end)
            runs.push_back({begin, end});
}

}  // namespace

std::vector<Run> possibleClips(const Sequence& sequence, const std::vector<Run>& continued) {
    std::vector<Run> runs = continued;
    runs.push_back({0, sequence.size()});
    addLines(sequence, runs);
    if (!sequence.byColumns) {
        addBlocks({0, sequence.size()}, runs);
        addBetweenBreaks(sequence, runs);
        addShortRuns(sequence, runs);
    }
    std::erase_if(runs, [](const Run& run) { return run.length() < 2; });
    std::ranges::sort(runs);
    runs.erase(std::ranges::unique(runs).begin(), runs.end());
    return runs;
}

}  // namespace flipsheet::slice
