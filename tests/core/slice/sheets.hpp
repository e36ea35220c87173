#pragma once

#include <gtest/gtest.h>

#include "core/slice/cut.hpp"
#include "core/slice/detect.hpp"
#include "core/slice/rows.hpp"

#include "tests/support/figures.hpp"
#include "tests/support/must.hpp"

namespace flipsheet {

inline std::ostream& operator<<(std::ostream& out, const Rect& rect) {
    return out << rect.w << "×" << rect.h << " at " << rect.x << "," << rect.y;
}

}  // namespace flipsheet

namespace flipsheet::test {

using Rects = std::vector<Rect>;

inline slice::Detection detected(const Image& image, const slice::Hints& hints = {}) {
    Progress progress;
    return slice::detect(image, hints, progress);
}

inline Rects bestFrames(const Image& image, const slice::Hints& hints = {}) {
    const slice::Detection detection = detected(image, hints);
    return detection.proposals.empty() ? Rects{} : slice::rectsOf(detection.proposals[0].slices);
}

// The box around the art of each frame.
inline Rects picturesIn(const slice::ArtMask& art, Rects frames) {
    for (Rect& frame : frames) frame = art.visible().bounds(frame);
    return frames;
}

// Stands a figure in each cell of a grid, with so many to each row, and gives the cells.
inline Rects drawGrid(Image& sheet, const Grid& grid, const std::vector<int>& rows, Size body, int pose = 0) {
    Rects cells;
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < rows[y]; ++x) {
            const Point corner =
                grid.offset + Point{x * (grid.cell.w + grid.gap.x), y * (grid.cell.h + grid.gap.y)};
            stamp(sheet, figure(body, ++pose),
                  corner + Point{(grid.cell.w - body.w) / 2, (grid.cell.h - body.h) * 2 / 3});
            cells.push_back(rectOf(grid.cell).moved(corner));
        }
    }
    return cells;
}

}  // namespace flipsheet::test
