#include "core/slice/layouts.hpp"

#include <algorithm>

#include "core/slice/layouts/known.hpp"
#include "core/slice/rows.hpp"

namespace flipsheet::slice {
namespace {

// The guessed clips that lie in each of the layout's. None if one of them straddles two.
std::vector<Groups> piecesOfLines(const Layout& layout, const Groups& guessed, std::size_t frames) {
    std::vector<std::size_t> lineOf(frames);
    for (std::size_t line = 0; line < layout.groups.size(); ++line)
        for (const int frame : layout.groups[line]) lineOf[frame] = line;
    std::vector<Groups> pieces(layout.groups.size());
    for (const std::vector<int>& clip : guessed) {
        if (clip.empty() ||
            std::ranges::any_of(clip, [&](int frame) { return lineOf[frame] != lineOf[clip[0]]; }))
            return {};
        pieces[lineOf[clip[0]]].push_back(clip);
    }
    return pieces;
}

// A layout of directions does not know whether a row holds several actions, so there the guess decides.
// Nothing if it parts the directions unalike, since they could not be named alike.
std::optional<Layout> withGuessedActions(Layout layout, const Groups& guessed, std::size_t frames) {
    if (!layout.roles.front().action.empty()) return layout;
    const std::vector<Groups> pieces = piecesOfLines(layout, guessed, frames);
    if (pieces.empty() || guessed.size() == layout.groups.size()) return layout;
    Layout parted{layout.title};
    const auto directions = static_cast<std::size_t>(
        std::ranges::count(layout.roles, layout.roles.front().block, &ClipRole::block));
    int actions = 0;
    for (std::size_t first = 0; first < pieces.size(); first += directions) {
        for (std::size_t line = first; line < first + directions; ++line)
            if (!std::ranges::equal(pieces[line], pieces[first], {}, std::ranges::size, std::ranges::size))
                return {};
        for (std::size_t piece = 0; piece < pieces[first].size(); ++piece) {
            ++actions;
            for (std::size_t line = first; line < first + directions; ++line)
                parted.add(pieces[line][piece], {.block = actions, .facing = layout.roles[line].facing});
        }
    }
    return parted;
}

bool haveSameClips(Groups one, Groups other) {
    std::ranges::sort(one);
    std::ranges::sort(other);
    return one == other;
}

}  // namespace

std::optional<Layout> recogniseLayout(const ArtMask& art, const std::vector<Rect>& rects) {
    const std::optional<CellTable> table = cellTableOf(rects, art.size());
    if (!table) return {};
    if (std::optional<Layout> lpc = asLpc(*table)) return lpc;
    if (std::optional<Layout> rpgMaker = asRpgMaker(art, rects, *table)) return rpgMaker;
    return asDirections(art, rects, *table);
}

void adoptLayout(const ArtMask& art, Proposal& proposal) {
    if (proposal.slicing.method != SliceMethod::Grid || proposal.slicing.grouping != Grouping::Auto) return;
    std::optional<Layout> known = recogniseLayout(art, rectsOf(proposal.slices));
    if (known) known = withGuessedActions(*std::move(known), proposal.groups, proposal.slices.size());
    if (!known) return;
    proposal.groups = known->groups;
    proposal.layout = *std::move(known);
}

std::vector<Layout> offerLayouts(const ArtMask& art, const std::vector<Rect>& rects) {
    return offerLayouts(art, rects, rankGroupings(art, rects));
}

std::vector<Layout> offerLayouts(const ArtMask& art, const std::vector<Rect>& rects,
                                 const std::vector<ScoredGroups>& ranked) {
    if (ranked.empty()) return {};
    std::vector<Layout> offers;
    const auto offer = [&](Layout layout) {
        if (std::ranges::none_of(
                offers, [&](const Layout& other) { return haveSameClips(other.groups, layout.groups); }))
            offers.push_back(std::move(layout));
    };
    if (const std::optional<Layout> known = recogniseLayout(art, rects)) {
        const ScoredGroups& best = ranked.front();
        offer(
            withGuessedActions(*known, best.groups, rects.size()).value_or(Layout{best.title, best.groups}));
        offer(*known);
    }
    for (const ScoredGroups& grouping : ranked) offer({grouping.title, grouping.groups});
    return offers;
}

}  // namespace flipsheet::slice
