#include "core/slice/clips.hpp"

#include <fmt/core.h>

#include "core/slice/clips/chains.hpp"
#include "core/slice/clips/continued_rows.hpp"
#include "core/slice/clips/rated_runs.hpp"
#include "core/slice/detect/candidates/atlas_spacing.hpp"
#include "core/slice/rows.hpp"

namespace flipsheet::slice {
namespace {

constexpr std::size_t kMostGroupings = 6;

ScoredGroups scoredGroups(const RatedRuns& rated, const std::vector<Run>& clips) {
    const Sequence& sequence = rated.sequence();
    ScoredGroups scored{.title = "By likeness", .score = rated.worthOf(clips)};
    for (const Run& clip : clips) scored.groups.push_back(sequence.framesOf(clip));
    const int length = clips[0].length();
    if (clips.size() == 1)
        scored.title = "One clip";
    else if (clips == sequence.lines)
        return {scored.groups, sequence.byColumns ? "A clip a column" : "A clip a row", scored.score};
    else if (std::ranges::all_of(clips, [&](const Run& clip) { return clip.length() == length; }))
        scored.title = fmt::format("Clips of {}", length);
    if (sequence.byColumns) scored.title += ", downwards";
    return scored;
}

// Each line, or else the whole sequence, in equal parts.
std::vector<Run> blocksOf(const Sequence& sequence, int length) {
    std::vector<Run> blocks;
    const bool inLines =
        std::ranges::any_of(sequence.lines, [&](const Run& line) { return line.length() > length; }) &&
        sequence.lines[0].length() % length == 0;
    if (!inLines && sequence.size() % length != 0) return {};
    for (const Run& whole : inLines ? sequence.lines : std::vector{Run{0, sequence.size()}})
        for (int begin = whole.begin; begin < whole.end; begin += length)
            blocks.push_back({begin, std::min(begin + length, whole.end)});
    return blocks;
}

// Those that a person would think of, and the best with none of the best one's clips.
void addOtherGroupings(const RatedRuns& rated, std::vector<ScoredGroups>& all) {
    const Sequence& sequence = rated.sequence();
    all.push_back(scoredGroups(rated, sequence.lines));
    if (sequence.byColumns) return;
    all.push_back(scoredGroups(rated, {{0, sequence.size()}}));
    std::vector<ScoredGroups> even;
    for (int length = 2; 2 * length <= sequence.size(); ++length)
        if (const std::vector<Run> blocks = blocksOf(sequence, length);
            !blocks.empty() && blocks != sequence.lines)
            even.push_back(scoredGroups(rated, blocks));
    if (!even.empty()) all.push_back(*std::ranges::max_element(even, {}, &ScoredGroups::score));
    if (ScoredGroups other = scoredGroups(rated, rated.bestClips(rated.bestClips())); other.score > 0)
        all.push_back(std::move(other));
}

bool looksPacked(const ArtMask& art, const std::vector<Rect>& rects) {
    return rects.size() >= 4 && varietyOf(rects) > 0.2 && rowsOf(rects).size() > 1 &&
           atlasSpacingOf(BoxIndex(rects), art).tightness > 0.33;
}

bool isLikely(const ScoredGroups& grouping) {
    constexpr double kLeastChance = 0.3;
    double worthIfCertain = 0;
    for (const std::vector<int>& clip : grouping.groups) worthIfCertain += std::sqrt(clip.size());
    return grouping.score >= kLeastChance * worthIfCertain;
}

// Some packers keep the order of play. So chains lead only if the sheet's order is rough and has no likely
// clips.
void addChains(const Chains& chains, const std::vector<int>& order, std::vector<ScoredGroups>& all) {
    constexpr double kRough = 0.3;
    const double score = all[0].score;
    const bool leads = !isLikely(all[0]) && chains.disorderOf(order) > kRough;
    const Groups clips = chains.clips();
    const ScoredGroups whole{{chains.oneClip()}, "One clip, reordered", score};
    all.insert(all.begin() + (leads ? 0 : 1),
               {clips.size() == 1 ? whole : ScoredGroups{clips, "Reordered by likeness", score}, whole});
}

// For sheets with too many frames to compare.
std::vector<ScoredGroups> plainGroupings(const ArtMask& art, const std::vector<Rect>& rects) {
    std::vector<ScoredGroups> all;
    const Groups rows = rowsOf(rects), one{readingOrder(rects)};
    const Groups joined = continuedRowsOf(art.visible(), rects);
    if (joined == one) all.push_back({one, "One clip"});
    if (joined != one && joined != rows) all.push_back({joined, "Rows that continue"});
    if (rows.size() < rects.size()) all.push_back({rows, "A clip a row", -1});
    all.push_back({one, "One clip", -2});
    if (Groups columns = columnsOf(rects); columns.size() < rects.size())
        all.push_back({std::move(columns), "A clip a column", -3});
    return all;
}

std::vector<ScoredGroups> groupingsOf(const ArtMask& art, const std::vector<Rect>& rects, bool onlyBest) {
    if (rects.size() < 2 || rects.size() > kMostFramesToCompare) return plainGroupings(art, rects);
    std::vector<ScoredGroups> all;
    Likeness likeness(art, rects);
    for (const MeasuredRuns& order : measureRuns(art, rects, likeness)) {
        const RatedRuns rated(order);
        all.push_back(scoredGroups(rated, rated.bestClips()));
        if (!onlyBest) addOtherGroupings(rated, all);
    }
    std::ranges::stable_sort(all, std::greater{}, &ScoredGroups::score);
    if (onlyBest && isLikely(all[0])) return all;
    if (looksPacked(art, rects)) addChains(Chains(likeness), readingOrder(rects), all);
    return all;
}

}  // namespace

std::vector<ScoredGroups> rankGroupings(const ArtMask& art, const std::vector<Rect>& rects) {
    if (rects.empty()) return {};
    std::vector<ScoredGroups> ranked;
    for (ScoredGroups& next : groupingsOf(art, rects, false))
        if (ranked.size() < kMostGroupings &&
            std::ranges::count(ranked, next.groups, &ScoredGroups::groups) == 0)
            ranked.push_back(std::move(next));
    return ranked;
}

Groups groupRects(const ArtMask& art, const std::vector<Rect>& rects, Grouping grouping) {
    if (rects.empty()) return {};
    if (grouping == Grouping::Sheet) return {readingOrder(rects)};
    if (grouping == Grouping::Columns) return columnsOf(rects);
    if (grouping == Grouping::Rows) return rowsOf(rects);
    return std::move(groupingsOf(art, rects, true)[0].groups);
}

Groups groupSlices(const ArtMask& art, const std::vector<Slice>& slices, Grouping grouping) {
    return groupRects(art, rectsOf(slices), grouping);
}

}  // namespace flipsheet::slice
