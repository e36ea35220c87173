#include "core/slice/clips/measured_runs.hpp"

#include "core/slice/clips/continued_rows.hpp"
#include "core/slice/clips/runs.hpp"
#include "core/slice/rows.hpp"

namespace flipsheet::slice {
namespace {

MeasuredRuns measureOrder(const Groups& lines, const Groups& joined, bool byColumns, Likeness& likeness) {
    MeasuredRuns measured{.sequence = sequenceOf(lines, byColumns, likeness)};
    std::vector<Run> continued;
    for (int end = 0; const std::vector<int>& clip : joined) {
        continued.push_back({end, end + static_cast<int>(clip.size())});
        end = continued.back().end;
    }
    const Kinship kinship(measured.sequence, likeness);
    measured.frameInputs = measureFrames(measured.sequence, likeness, kinship);
    measured.runs = possibleClips(measured.sequence, continued);
    RunMeasurer measurer(measured.sequence, likeness);
    for (const Run& run : measured.runs) {
        RunFeatures features = measurer.measure(run);
        features[RunFeature::Continued] = oneIf(std::ranges::binary_search(continued, run));
        std::int16_t* next = measured.runInputs.emplace_back().data();
        writeCoarsely(features, next);
        writeCoarsely(kinship.of(run), next);
    }
    return measured;
}

}  // namespace

std::vector<MeasuredRuns> measureRuns(const ArtMask& art, const std::vector<Rect>& rects,
                                      Likeness& likeness) {
    Groups rows = rowsOf(rects);
    if (rows.size() == rects.size()) rows = {readingOrder(rects)};
    std::vector<MeasuredRuns> orders;
    orders.push_back(measureOrder(rows, joinContinuedRows(art.visible(), rects, rows), false, likeness));
    const Groups columns = columnsOf(rects);
    if (rows.size() > 1 && columns.size() > 1 && 2 * columns.size() <= rects.size())
        orders.push_back(
            measureOrder(columns, joinContinuedRows(art.visible(), rects, columns), true, likeness));
    return orders;
}

}  // namespace flipsheet::slice
