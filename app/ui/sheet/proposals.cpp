#include <fmt/core.h>

#include "app/editor/actions/slicing.hpp"
#include "app/ui/art_ground.hpp"
#include "app/ui/panes.hpp"
#include "core/base/strings.hpp"

namespace flipsheet::ui {
namespace {

// What a proposal is best compared with: the last before it of the same title, or else the best other one.
const slice::Proposal& counterpartOf(const std::vector<slice::Proposal>& proposals, int index) {
    for (int earlier = index - 1; earlier >= 0; --earlier)
        if (proposals[earlier].title == proposals[index].title) return proposals[earlier];
    return proposals[index == 0 ? 1 : 0];
}

// Of its slices, the first that the other cuts differently, or else the last.
std::size_t firstDifference(const slice::Proposal& proposal, const slice::Proposal& other) {
    const auto different =
        std::ranges::mismatch(proposal.slices, other.slices, {}, &slice::Slice::rect, &slice::Slice::rect)
            .in1;
    return std::min<std::size_t>(different - proposal.slices.begin(), proposal.slices.size() - 1);
}

std::string distinctTitle(const slice::Proposal& proposal, const slice::Proposal& other, int index) {
    if (index == 0 || proposal.title != other.title || proposal.slices.empty()) return proposal.title;
    // A narrow card shows only the first words.
    const std::string frames = counted(std::ssize(proposal.slices), "frame");
    if (proposal.slices.size() != other.slices.size()) return fmt::format("{}; {}", frames, proposal.title);
    const std::size_t first = firstDifference(proposal, other);
    return proposal.slices[first].rect == other.slices[first].rect
               ? frames + "; placed otherwise"
               : fmt::format("{}; no. {} differs", frames, first + 1);
}

// The sheet with its cuts, around the first frame in which it differs from the other.
void drawCuts(const Scene& scene, const slice::Proposal& proposal, const slice::Proposal& other,
              const Area& area) {
    constexpr double kContext = 1.5;
    Ui& ui = scene.ui;
    const editor::SheetArt* art = scene.tab.art.find(*scene.session.sheet());
    if (proposal.slices.empty() || art == nullptr || !art->keyed) return;
    const std::size_t first = firstDifference(proposal, other);
    const Rect focus = proposal.slices[first].rect, sheet = art->keyed->bounds();
    const bool meetsOther =
        first < other.slices.size() && !intersect(focus, other.slices[first].rect).empty();
    const Rect shown = meetsOther ? unite(focus, other.slices[first].rect) : focus;
    // Against a much larger frame, its own would be a speck.
    const double side = std::min<double>(std::max(shown.w, shown.h), 3.0 * std::max(focus.w, focus.h));
    const Area inside = area.inset(2);
    const double unit = inside.h / std::clamp<double>(side * kContext, 1, std::max(sheet.w, sheet.h));
    const auto startOf = [&](int from, int length, int whole, double room) {
        const double seen = room / unit;
        return whole <= seen ? (whole - seen) / 2 : std::clamp(from + (length - seen) / 2, 0.0, whole - seen);
    };
    const Vec2 corner{inside.x - startOf(focus.x, focus.w, sheet.w, inside.w) * unit,
                      inside.y - startOf(focus.y, focus.h, sheet.h, inside.h) * unit};
    const auto placed = [&](const Rect& rect) {
        return Area{corner.x + rect.x * unit, corner.y + rect.y * unit, rect.w * unit, rect.h * unit};
    };
    const Painter::Clipping clipping(ui, area);
    ui.picture(art->keyed, sheet, placed(sheet), {.isSmooth = scene.tab.art.isSmooth()});
    for (const slice::Slice& slice : proposal.slices)
        if (overlaps(placed(slice.rect), area)) ui.outline(placed(slice.rect), faded(ui.theme.accent, 0.35));
    ui.outline(placed(focus), ui.theme.accent);
}

void drawProposal(const Scene& scene, const std::vector<slice::Proposal>& proposals, int index,
                  const Area& card, bool isApplied) {
    Ui& ui = scene.ui;
    const slice::Proposal &proposal = proposals[index], &other = counterpartOf(proposals, index);
    const std::string title = distinctTitle(proposal, other, index);
    const Touch touch =
        ui.touch(fmt::format("Proposal {}", index + 1), card, {.text = title, .cursor = Cursor::Hand});
    ui.fill(card, isApplied ? faded(ui.theme.accent, 0.14) : faded(ui.theme.raised, touch.hovered ? 1 : 0.55),
            kRadius);
    if (isApplied) ui.outline(card, ui.theme.accent, kRadius);
    Area rest = card.inset(4);
    const Area picture = rest.takeLeft(rest.h, 6);
    ui.fill(picture, behindArt(ui.theme, ui.theme.well), 3);
    drawCuts(scene, proposal, other, picture);
    const Painter::Clipping clipping(ui, rest);
    ui.paragraph(rest.centredRow(std::min(ui.paragraphHeight(rest.w, title, Font::Small), rest.h)), title,
                 {isApplied ? ui.theme.text : ui.theme.dim, Font::Small});
    if (touch.hovered) ui.hint = fmt::format("{}: click to slice the sheet this way. Your edits stay", title);
    if (touch.clicked)
        scene.act([sheet = scene.selection().sheet, index](Editor& editor, Tab& tab) {
            editor::useProposal(editor.messages, editor.jobs, tab, sheet, index);
        });
}

}  // namespace

const slice::Proposal* appliedProposal(const Scene& scene) {
    const slice::Detection* detection = detectionOf(scene);
    if (detection == nullptr) return nullptr;
    const std::vector<Rect>& rects = scene.session.layout().rects();
    const Slicing& slicing = scene.session.sheet()->slicing;
    const slice::Proposal* sameSettings = nullptr;
    for (const slice::Proposal& proposal : detection->proposals) {
        const auto isSame = [](const slice::Slice& slice, const Rect& rect) { return slice.rect == rect; };
        if (std::equal(proposal.slices.begin(), proposal.slices.end(), rects.begin(), rects.end(), isSame))
            return &proposal;
        if (sameSettings == nullptr && proposal.slicing.method == slicing.method &&
            proposal.slicing.grid == slicing.grid && proposal.slicing.loose == slicing.loose)
            sameSettings = &proposal;
    }
    return sameSettings;
}

void drawProposals(const Scene& scene, const slice::Detection& detection, Area row) {
    const int count =
        std::clamp(static_cast<int>(row.w / 122), 2, static_cast<int>(detection.proposals.size()));
    row.w = std::min(row.w, count * 176.0);
    const slice::Proposal* applied = appliedProposal(scene);
    for (int index = 0; index < count; ++index)
        drawProposal(scene, detection.proposals, index, row.column(index, count, 6),
                     &detection.proposals[index] == applied);
}

}  // namespace flipsheet::ui
