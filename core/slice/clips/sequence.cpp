#include "core/slice/clips/sequence.hpp"

#include <cmath>

namespace flipsheet::slice {
namespace {

// As if the line ran from left to right.
std::vector<Rect> framesAlong(const Sequence& sequence, const Likeness& likeness) {
    const Rect &first = likeness[sequence.frames[0]].frame, &second = likeness[sequence.frames[1]].frame;
    const bool turned = sequence.byColumns || (sequence.lines.size() == 1 && second.y >= first.bottom());
    std::vector<Rect> rects;
    for (const int frame : sequence.frames) {
        const Rect& rect = likeness[frame].frame;
        rects.push_back(turned ? transposed(rect) : rect);
    }
    return rects;
}

void measureSpaces(Sequence& sequence, const std::vector<Rect>& rects) {
    Rect extent;
    std::vector<double> gaps;
    for (int i = 0; i < sequence.size(); ++i) {
        extent = unite(extent, rects[i]);
        if (i > 0 && !sequence.seams[i].endsLine) gaps.push_back(rects[i].x - rects[i - 1].right());
    }
    const double usualGap = medianOf(gaps);
    for (int i = 1; i < sequence.size(); ++i) {
        const Rect &a = rects[i - 1], &b = rects[i];
        Seam& seam = sequence.seams[i];
        const double spare =
            seam.endsLine ? extent.right() - a.right() + b.x - extent.x : b.x - a.right() - usualGap;
        seam.space = std::log1p(std::max(spare, 0.0) / std::max((a.w + b.w) / 2.0 + usualGap, 1.0));
        seam.newSize = std::sqrt(std::abs(std::log(1.0 * a.w / b.w)) + std::abs(std::log(1.0 * a.h / b.h)));
    }
}

Seam usualSeam(const std::vector<Seam>& seams) {
    const auto median = [&](const auto& part) {
        std::vector<double> values;
        for (std::size_t i = 1; i + 1 < seams.size(); ++i) values.push_back(part(seams[i]));
        return medianOf(std::move(values));
    };
    return {.step = {median([](const Seam& seam) { return seam.step.inPlace; }),
                     median([](const Seam& seam) { return seam.step.pixels; }),
                     median([](const Seam& seam) { return seam.step.shape; }),
                     median([](const Seam& seam) { return seam.step.colors; }),
                     median([](const Seam& seam) { return seam.step.heads; })},
            .wide = median([](const Seam& seam) { return seam.wide; }),
            .endsLine = true};
}

}  // namespace

double medianOf(std::vector<double> values) {
    if (values.empty()) return 0;
    std::ranges::sort(values);
    return values[values.size() / 2];
}

Sequence sequenceOf(const Groups& lines, bool byColumns, Likeness& likeness) {
    Sequence sequence{.byColumns = byColumns};
    for (const std::vector<int>& line : lines) {
        const int begin = sequence.size();
        sequence.frames.insert(sequence.frames.end(), line.begin(), line.end());
        sequence.lineAt.resize(sequence.frames.size(), static_cast<int>(sequence.lines.size()));
        sequence.lines.push_back({begin, sequence.size()});
    }
    const std::vector<int>& frames = sequence.frames;
    sequence.seams.resize(frames.size() + 1);
    for (int i = 1; i < sequence.size(); ++i) {
        Seam& seam = sequence.seams[i];
        seam.step = likeness.between(frames[i - 1], frames[i]);
        for (const int before : {std::max(i - 2, 0), i - 1})
            for (const int after : {i, std::min(i + 1, sequence.size() - 1)})
                seam.wide += likeness.between(frames[before], frames[after]).pixels / 4;
        seam.massChange = std::log(likeness[frames[i]].mass / likeness[frames[i - 1]].mass);
        seam.turn = likeness.turnBetween(frames[i - 1], frames[i]);
        seam.endsLine = sequence.lineOf(i).begin == i;
    }
    measureSpaces(sequence, framesAlong(sequence, likeness));
    sequence.seams.front() = sequence.seams.back() = usualSeam(sequence.seams);
    return sequence;
}

}  // namespace flipsheet::slice
