#include <fmt/core.h>

#include "app/editor/actions/grouping.hpp"
#include "app/ui/art_ground.hpp"
#include "app/ui/panes.hpp"
#include "core/base/strings.hpp"
#include "core/edit/sliced_clips.hpp"

namespace flipsheet::ui {
namespace {

// The offer whose clips the project has, or -1.
int appliedGrouping(const Scene& scene, const editor::GroupingOffers& offers) {
    GroupingsView& view = scene.view.groupings;
    const std::pair revision{scene.session.revision(), offers.revision};
    if (std::exchange(view.revision, revision) == revision) return view.applied;
    std::set<std::vector<SpriteId>> clips;
    for (const Clip& clip : scene.doc().clips) clips.insert(edit::spritesPlayedBy(clip));
    const auto applied = std::ranges::find_if(offers.layouts, [&](const slice::Layout& layout) {
        return std::ranges::all_of(edit::asSpriteGroups(layout.groups, offers.sprites),
                                   [&](const std::vector<SpriteId>& group) { return clips.contains(group); });
    });
    return view.applied =
               applied == offers.layouts.end() ? -1 : static_cast<int>(applied - offers.layouts.begin());
}

// The place in a group of the frame that it shows now.
int placePlaying(const Scene& scene, const slice::Layout& layout, std::size_t group) {
    const auto length = std::ssize(layout.groups[group]);
    const bool oscillates = layout.isKnown() && layout.roles[group].mode == Mode::Oscillate && length > 1;
    const auto step =
        scene.session.transport.clock() / kDefaultDuration % (oscillates ? 2 * length - 2 : length);
    return static_cast<int>(step < length ? step : 2 * length - 2 - step);
}

void drawGroupPlaying(const Scene& scene, const editor::GroupingOffers& offers, const slice::Layout& layout,
                      std::size_t group, const Area& area) {
    constexpr std::size_t kMostMeasured = 32;
    const std::vector<int>& frames = layout.groups[group];
    const Frame shown{.sprite = offers.sprites[frames[placePlaying(scene, layout, group)]]};
    if (scene.doc().sprites.find(shown.sprite) == nullptr) return;
    Rect bounds;
    for (std::size_t place = 0; place < frames.size(); place += frames.size() / kMostMeasured + 1)
        if (const Frame frame{.sprite = offers.sprites[frames[place]]};
            scene.doc().sprites.find(frame.sprite) != nullptr)
            bounds = unite(bounds, artOf(scene.doc(), frame));
    const Painter::Clipping clipping(scene.ui, area);
    if (!bounds.empty()) drawThumbnail(scene.ui, scene.source(), shown, bounds, area.inset(1));
}

// Neighbouring clips get colours that differ, on the card and on the sheet alike.
Rgba colorOfGroup(const Theme& theme, std::size_t group) {
    const std::array colors{theme.info, theme.success, theme.danger, theme.warning, rgb(0xb98cff)};
    return colors[group % colors.size()];
}

std::string summaryOfGroups(const slice::Groups& groups) {
    const std::size_t length = groups.front().size();
    const bool areEven =
        std::ranges::all_of(groups, [&](const auto& group) { return group.size() == length; });
    return counted(std::ssize(groups), "clip") +
           (areEven ? " of " + counted(std::ssize(groups.front()), "frame") : "");
}

void drawGrouping(const Scene& scene, const editor::GroupingOffers& offers, int index, const Area& card,
                  bool isApplied) {
    Ui& ui = scene.ui;
    const slice::Layout& layout = offers.layouts[index];
    const Touch touch =
        ui.touch(fmt::format("Grouping {}", index + 1), card, {.text = layout.title, .cursor = Cursor::Hand});
    ui.fill(card, isApplied ? faded(ui.theme.accent, 0.14) : faded(ui.theme.raised, touch.hovered ? 1 : 0.55),
            kRadius);
    if (isApplied) {
        ui.outline(card, ui.theme.accent, kRadius);
        ui.record("Grouping", card, layout.title);
    }
    Area rest = card.inset(4);
    Area pictures = rest.takeTop(rest.h - 16);
    const double side = pictures.h - 4;
    const bool hasMoving =
        std::ranges::any_of(layout.groups, [](const auto& group) { return group.size() > 1; });
    for (std::size_t group = 0; group < layout.groups.size() && pictures.w >= side; ++group) {
        if (hasMoving && layout.groups[group].size() < 2) continue;
        Area picture = pictures.takeLeft(side, 3);
        ui.fill(picture, behindArt(ui.theme, ui.theme.well), 3);
        Area bar = picture.takeBottom(2);
        drawGroupPlaying(scene, offers, layout, group, picture);
        bar.w *= (placePlaying(scene, layout, group) + 1) / static_cast<double>(layout.groups[group].size());
        ui.fill(bar, colorOfGroup(ui.theme, group));
    }
    rest = rest.inset(2, 0).moved({0, 2});
    const std::string count = counted(std::ssize(layout.groups), "clip");
    if (layout.groups.size() > 1 && ui.textWidth(layout.title + count, Font::Small) + 6 < rest.w)
        ui.text(rest, count, {ui.theme.dim, Font::Small, Align::Right});
    ui.text(rest, layout.title, {isApplied ? ui.theme.text : ui.theme.dim, Font::Small});
    if (touch.hovered) {
        scene.view.groupings.pointedAt = index;
        ui.hint = fmt::format("{}, {}: click to group the frames this way. {}", layout.title,
                              summaryOfGroups(layout.groups),
                              layout.isKnown() ? "It brings names and facings" : "Their tuning stays");
    }
    if (touch.clicked)
        scene.act([index](Editor& editor, Tab& tab) {
            editor::useGrouping(editor.messages, editor.jobs, tab, index);
        });
}

}  // namespace

void drawGroupings(const Scene& scene, const editor::GroupingOffers& offers, Area row) {
    const int count =
        std::min(std::max(static_cast<int>(row.w / 122), 2), static_cast<int>(offers.layouts.size()));
    row.w = std::min(row.w, count * 176.0);
    const int applied = appliedGrouping(scene, offers);
    for (int index = 0; index < count; ++index)
        drawGrouping(scene, offers, index, row.column(index, count, 6), index == applied);
}

bool drawPointedGrouping(const Scene& scene, const Canvas& canvas) {
    constexpr std::size_t kMostFramesTinted = 4096;
    Ui& ui = scene.ui;
    const editor::GroupingOffers& offers = scene.tab.findings.groupings;
    const int index = scene.view.groupings.pointedAt;
    const std::vector<Rect>& rects = scene.session.layout().rects();
    if (index < 0 || rects.size() != offers.sprites.size() || rects.size() > kMostFramesTinted) return false;
    const slice::Layout& layout = offers.layouts[index];
    for (std::size_t group = 0; group < layout.groups.size(); ++group) {
        const std::vector<int>& frames = layout.groups[group];
        const Rgba color = colorOfGroup(ui.theme, group);
        for (const int frame : frames) ui.fill(canvas.toScreen(rects[frame]), faded(color, 0.26));
        const Area playing = canvas.toScreen(rects[frames[placePlaying(scene, layout, group)]]);
        ui.outline(playing, color, 0, 2);
        ui.record("Offered clip", playing, std::to_string(frames.size()));
    }
    return true;
}

}  // namespace flipsheet::ui
