#pragma once

#include <vector>

#include "core/slice/clips/likeness.hpp"
#include "core/slice/proposal.hpp"

namespace flipsheet::slice {

// Frames that follow one another in a sequence, from `begin` and before `end`.
struct Run {
    int begin = 0, end = 0;

    int length() const { return end - begin; }
    auto operator<=>(const Run&) const = default;
};

// Where one frame follows another.
struct Seam {
    Difference step{};
    double wide = 0;        // the difference of pixels between the two frames before it and the two after
    double massChange = 0;  // as a logarithm
    double turn = 0;        // how far one picture is more symmetrical than the other
    double space = 0;       // 0 between neighbours; more for blank cells, or a line that ends short
    double newSize = 0;     // how far the frames' sizes or heights on the sheet differ
    bool endsLine = false;
};

// A sheet's frames in one order of play: row by row, or column by column. Each of those is a line.
struct Sequence {
    bool byColumns = false;
    std::vector<int> frames{};
    std::vector<Run> lines{};
    std::vector<int> lineAt{};
    std::vector<Seam> seams{};  // before each frame, and after the last; the outer two are the usual one

    int size() const { return static_cast<int>(frames.size()); }
    const Run& lineOf(int place) const { return lines[lineAt[place]]; }
    std::vector<int> framesOf(const Run& run) const {
        return {frames.begin() + run.begin, frames.begin() + run.end};
    }
};

// 0 if there are none.
double medianOf(std::vector<double> values);

// `lines` hold two frames or more between them.
Sequence sequenceOf(const Groups& lines, bool byColumns, Likeness& likeness);

}  // namespace flipsheet::slice
