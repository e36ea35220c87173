#include "app/ui/stage/strip.hpp"

#include <fmt/core.h>

#include "app/editor/stage/simulation.hpp"
#include "app/ui/fight_looks.hpp"
#include "core/base/strings.hpp"
#include "core/model/spans.hpp"

namespace flipsheet::ui {
namespace {

using editor::FightPhase;
using editor::PhaseCell;
using editor::PhaseStrip;

constexpr double kCellHeight = 14;
constexpr double kMarkHeight = 3;
constexpr double kLaneHeight = kCellHeight + 2 * kMarkHeight + 2;
constexpr double kLegendHeight = 16;
constexpr double kLeastViewHeight = 160;
constexpr double kNarrowestGameFrame = 3;
constexpr std::array<std::string_view, 8> kPhaseNames{"Free",     "Start-up", "Active",   "Gap",
                                                      "Recovery", "Move",     "Hit-stop", "Stun"};

struct StripLane {
    std::string name{};
    std::string_view title{};
    const PhaseStrip* strip = nullptr;
    PhaseCell PhaseStrip::Column::* side = nullptr;

    int size() const { return static_cast<int>(strip->columns().size()); }
    const PhaseCell& operator[](int index) const { return strip->columns()[index].*side; }
};

// The frames that fit, the same for all lanes so that versions line up.
struct StripWindow {
    int first = 0, count = 0;
    double pitch = 0;
};

std::string_view nameOf(FightPhase phase) {
    return kPhaseNames[static_cast<int>(phase)];
}

Rgba colorOf(const Theme& theme, FightPhase phase) {
    switch (phase) {
        case FightPhase::Free: return theme.raised;
        case FightPhase::StartUp: return theme.success;
        case FightPhase::Active: return theme.danger;
        case FightPhase::Gap: return mixed(theme.danger, theme.dim, 0.6);
        case FightPhase::Recovery: return theme.info;
        case FightPhase::Move: return mixed(theme.info, theme.dim, 0.6);
        case FightPhase::HitStop: return theme.dim;
        case FightPhase::Stun: return mixed(rgb(0xa55cf0), theme.text, 0.25);
    }
    return {};
}

std::vector<StripLane> lanesOf(const Scene& scene) {
    std::vector<StripLane> lanes;
    const auto add = [&](const editor::Simulation& simulation, std::string_view prefix,
                         std::string_view title) {
        lanes.push_back(
            {fmt::format("{}Character", prefix), title, &simulation.strip(), &PhaseStrip::Column::character});
        if (simulation.dummy() != nullptr)
            lanes.push_back(
                {fmt::format("{}Dummy", prefix), "Dummy", &simulation.strip(), &PhaseStrip::Column::dummy});
    };
    const editor::Simulation* compared = scene.tab.stage.compared();
    if (compared != nullptr) add(*compared, "Compared/", scene.session.comparedTitle());
    add(scene.tab.stage.present(), "", compared != nullptr ? "Now" : "You");
    return lanes;
}

// The cells narrow in a few steps as the strip grows, and then it scrolls.
StripWindow windowFor(const Ui& ui, const std::vector<StripLane>& lanes, double width) {
    int longest = 0;
    for (const StripLane& lane : lanes) longest = std::max(longest, lane.size());
    const double exact =
        std::clamp(width / std::max((longest + 29) / 30 * 30, 90), kNarrowestGameFrame, 12.0);
    const double pitch = std::max(std::floor(exact * ui.scale()), 1.0) * ui.pixel();
    const int count = std::max(static_cast<int>(width / pitch), 0);
    return {std::max(longest - count, 0), count, pitch};
}

void drawLane(Ui& ui, const StripLane& lane, const StripWindow& window, const Area& area) {
    const Theme& theme = ui.theme;
    const auto cells = [&](int from, int to) {
        return Area{area.x + (from - window.first) * window.pitch, area.y + kMarkHeight + 1,
                    (to - from) * window.pitch, kCellHeight};
    };
    const int end = std::min(window.first + window.count, lane.size());
    for (int index = window.first; index < window.first + window.count; ++index) {
        const PhaseCell cell = index < end ? lane[index] : PhaseCell{};
        const Area at = cells(index, index + 1);
        const Rgba color = faded(colorOf(theme, cell.phase), index < end ? 1 : 0.45);
        ui.fill(at, faded(color, 0.55));
        ui.fill({at.x, at.y, at.w - ui.pixel(), at.h}, color);
        if (cell.isInvulnerable)
            ui.fill({at.x, at.y - kMarkHeight - 1, at.w, kMarkHeight}, colorOfSpan(theme, kInvulnerableSpan));
        if (cell.cancels)
            ui.fill({at.x, at.bottom() + 1, at.w, kMarkHeight}, colorOfSpan(theme, kCancelSpan));
    }

    std::string summary;
    for (int from = 0, to = 0; from < lane.size(); from = to) {
        const FightPhase phase = lane[from].phase;
        while (to < lane.size() && lane[to].phase == phase) ++to;
        if (ui.recordsWidgets)
            summary += fmt::format("{}{} {}", from > 0 ? ", " : "", nameOf(phase), to - from);
        if (to <= window.first) continue;
        const Area run = cells(std::max(from, window.first), to);
        const std::string count = std::to_string(to - from);
        if (const double width = ui.textWidth(count, Font::Small); width <= run.w) {
            const Area plate = run.centred(std::min(width + 2, run.w), run.h);
            ui.fill(plate, colorOf(theme, phase));
            ui.text(plate.inset(-4, 0), count,
                    {phase == FightPhase::Free ? theme.dim : theme.onAccent, Font::Small, Align::Centre});
        }
        if (ui.isPointerIn(run))
            ui.tooltip(run, fmt::format("{}: {}", nameOf(phase), counted(to - from, "game frame")));
    }
    ui.record(lane.name, area, summary);
}

// Of what is in the strip, or of the commonest while it is empty.
void drawLegend(Ui& ui, const std::vector<StripLane>& lanes, Area area) {
    Area row = area.takeTop(kLegendHeight);
    std::array<bool, kPhaseNames.size()> shows{};
    bool cancels = false, isInvulnerable = false;
    for (const FightPhase phase : {FightPhase::StartUp, FightPhase::Active, FightPhase::Recovery})
        shows[static_cast<int>(phase)] = true;
    for (const StripLane& lane : lanes) {
        for (int index = 0; index < lane.size(); ++index) {
            shows[static_cast<int>(lane[index].phase)] = true;
            cancels = cancels || lane[index].cancels;
            isInvulnerable = isInvulnerable || lane[index].isInvulnerable;
        }
    }
    const auto entry = [&](std::string_view name, Rgba color, double height) {
        const double width = ui.textWidth(name, Font::Small) + 1;
        if (row.w < width + 11 && !area.empty()) row = area.takeTop(kLegendHeight);
        if (row.w < width + 11) return;
        ui.fill(row.takeLeft(8, 3).centredRow(height), color);
        label(ui, "Legend", row.takeLeft(width, 7), name, {ui.theme.dim, Font::Small});
    };
    for (int phase = 1; phase < std::ssize(shows); ++phase)
        if (shows[phase]) entry(kPhaseNames[phase], colorOf(ui.theme, static_cast<FightPhase>(phase)), 8);
    if (cancels) entry("Cancel", colorOfSpan(ui.theme, kCancelSpan), kMarkHeight);
    if (isInvulnerable) entry("Invulnerable", colorOfSpan(ui.theme, kInvulnerableSpan), kMarkHeight);
}

}  // namespace

void drawPhaseStrip(const Scene& scene, Area& area) {
    Ui& ui = scene.ui;
    const editor::Simulation& present = scene.tab.stage.present();
    if (!scene.doc().stage->showsCharacter ||
        (present.dummy() == nullptr && !present.clips().hasCancelSpans()))
        return;
    const std::vector<StripLane> lanes = lanesOf(scene);
    // In a low pane the legend goes first, and then the strip.
    const double least = static_cast<double>(lanes.size()) * kLaneHeight + 8;
    const double spare = area.h - kLeastViewHeight - least;
    if (spare < 0) return;
    const double wanted = area.w < 470 ? 2 * kLegendHeight : kLegendHeight;
    const double legend = spare >= wanted ? wanted : 0;

    const Ui::Scope scope(ui, "Strip");
    Area panel = area.takeBottom(least + legend);
    ui.fill(panel, ui.theme.panel);
    if (ui.isPointerIn(panel))
        ui.hint = "The latest exchange, a cell a game frame. Point at a stretch for its length";
    panel = panel.inset(kGap, 4);
    if (legend > 0) drawLegend(ui, lanes, panel.takeBottom(legend));
    Area titles = panel.takeLeft(46);
    const StripWindow window = windowFor(ui, lanes, panel.w);
    for (const StripLane& lane : lanes) {
        ui.text(titles.takeTop(kLaneHeight), lane.title,
                {lane.side == &PhaseStrip::Column::dummy ? ui.theme.dim : ui.theme.text, Font::Small});
        drawLane(ui, lane, window, panel.takeTop(kLaneHeight));
    }
}

}  // namespace flipsheet::ui
