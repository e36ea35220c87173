#pragma once

#include <vector>

#include "core/slice/clips/frame_features.hpp"
#include "core/slice/clips/run_features.hpp"

namespace flipsheet::slice {

// With more frames than this, only the rows' ends are looked at, which keeps huge sheets quick.
constexpr std::size_t kMostFramesToCompare = 400;

// The possible clips of one order of play, with what the network is told of its frames and of each.
struct MeasuredRuns {
    Sequence sequence{};
    std::vector<FrameInputs> frameInputs{};
    std::vector<Run> runs{};
    std::vector<RunInputs> runInputs{};
};

// By rows and, if the frames stand in columns too, by columns. There are two frames or more.
std::vector<MeasuredRuns> measureRuns(const ArtMask& art, const std::vector<Rect>& rects, Likeness& likeness);

}  // namespace flipsheet::slice
