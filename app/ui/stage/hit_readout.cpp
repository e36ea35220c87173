#include "app/ui/stage/hit_readout.hpp"

#include <fmt/core.h>

#include "app/editor/stage/guesses.hpp"
#include "core/base/strings.hpp"

namespace flipsheet::ui {
namespace {

using editor::HitReport;

constexpr double kLineHeight = 17;
constexpr double kRoomForFigures = 90;
constexpr double kReadoutWidth = 300;

struct HitColumns {
    Area move{}, damage{}, advantage{}, link{};
};

// Too narrow for the clips' names.
bool isNarrow(const Area& row) {
    return row.w < 200;
}

HitColumns columnsOf(Area row) {
    if (row.w < 124) return {.link = row};
    if (isNarrow(row)) {
        const Area damage = row.takeLeft(std::min(row.w - 100, 28.0));
        const Area advantage = row.takeLeft(std::min(row.w - 76, 32.0), row.w >= 116 ? 10 : 4);
        return {{}, damage, advantage, row};
    }
    const Area link = row.takeRight(row.w >= 240 ? 104 : 76, 12);
    const Area advantage = row.takeRight(30, 2);
    const Area damage = row.takeRight(40, 2);
    return {row, damage, advantage, link};
}

void drawShortened(Ui& ui, std::string_view name, const Area& area, const std::string& whole,
                   const std::string& brief, Rgba color) {
    ui.record(name, area, whole);
    ui.text(area, ui.textWidth(whole, Font::Small) <= area.w ? whole : brief, {color, Font::Small});
}

void drawColumnTitles(Ui& ui, const Area& row) {
    const HitColumns columns = columnsOf(row);
    const auto heading = [&](const Area& area, std::string_view text, Align align, std::string_view help) {
        if (area.empty()) return;
        ui.text(area, text, {ui.theme.dim, Font::Small, align});
        if (ui.isPointerIn(area)) ui.tooltip(area, help);
    };
    if (!isNarrow(row)) heading(columns.move, "Hit", Align::Left, "The clip that hit the dummy");
    heading(columns.damage, "Dmg", Align::Right, "The hit box's damage");
    heading(columns.advantage, "Adv", Align::Right,
            "Frame advantage: how many game frames sooner than the dummy you are free, if you do not cancel");
    heading(columns.link, "Link", Align::Left, "A hit links if it lands while the dummy is still stunned");
}

void drawHit(Ui& ui, const Area& row, const HitReport::Hit& hit) {
    const Ui::Scope scope(ui, fmt::format("Hit {}", hit.number));
    const Theme& theme = ui.theme;
    const HitColumns columns = columnsOf(row);
    if (!isNarrow(row))
        label(ui, "Move", columns.move, hit.move,
              {.color = theme.text, .font = Font::Small, .keepsEnd = true});
    if (!columns.damage.empty()) {
        const TextStyle figure{theme.text, Font::Small, Align::Right};
        label(ui, "Damage", columns.damage, formatNumber(hit.values.damage, 2), figure);
        label(ui, "Advantage", columns.advantage,
              fmt::format("{}{}", hit.advantage > 0 ? "+" : "", hit.advantage), figure);
    } else if (!hit.spare) {
        label(ui, "Move", columns.link, hit.move,
              {.color = theme.text, .font = Font::Small, .keepsEnd = true});
    }
    if (!hit.spare) return;
    if (const int spare = *hit.spare; spare >= 0)
        drawShortened(ui, "Link", columns.link, fmt::format("links, {} to spare", spare),
                      fmt::format("{} to spare", spare), theme.success);
    else
        drawShortened(ui, "Link", columns.link, fmt::format("{} late", counted(-spare, "frame")),
                      fmt::format("{} f late", -spare), theme.danger);
}

std::string comboLine(const HitReport& report) {
    const std::string combo = fmt::format("{}, {} damage", counted(report.combo().hits, "hit"),
                                          formatNumber(report.combo().damage, 2));
    return report.combo() == report.total()
               ? combo
               : fmt::format("{} of {}", combo, formatNumber(report.total().damage, 2));
}

// Why nothing happens, or less than the designer expects.
std::string adviceFor(const editor::Simulation& simulation) {
    const Document& doc = simulation.clips().doc();
    const StageInstance& dummy = simulation.dummy()->placed();
    for (const Clip* clip : {doc.clip(dummy.clip), editor::hurtClipOf(doc, dummy)})
        if (clip != nullptr && !canBeHit(*clip))
            return fmt::format("{} has no hurt box, so hits pass through", clip->name);
    if (simulation.isReportOutdated()) return "From before your edit";
    if (!simulation.missedMove().empty()) return fmt::format("{} missed", simulation.missedMove());
    for (const HitReport::Hit& hit : simulation.report().hits()) {
        if (!hit.values.unread.empty())
            return fmt::format("The {} of {} is not a number", hit.values.unread, hit.move);
        if (hit.values == editor::HitValues{}) return "Give the box damage, hitstop, stun and knockback";
    }
    return {};
}

}  // namespace

void drawHitReadout(Ui& ui, const editor::Simulation& simulation, const Area& area) {
    if (simulation.dummy() == nullptr || !simulation.clips().doc().stage->showsCharacter) return;
    const HitReport& report = simulation.report();
    const std::string advice = adviceFor(simulation);
    // In a low pane the titles go first, then the sum, and then the earlier hits.
    const int room = std::max(static_cast<int>((area.h - kRoomForFigures) / kLineHeight), 1);
    const int count = std::min(static_cast<int>(report.hits().size()), std::max(room - 2, std::min(room, 3)));
    const bool hasSum = count > 0 && room > count, hasTitles = count > 0 && room > count + 1;
    if (count == 0 && advice.empty()) return;

    const Ui::Scope scope(ui, "Readout");
    const int lines = count + (hasSum ? 1 : 0) + (hasTitles ? 1 : 0) + (advice.empty() ? 0 : 1);
    Area panel =
        Area(area).takeTop(lines * kLineHeight + (hasSum ? 12 : 8)).takeLeft(std::min(kReadoutWidth, area.w));
    ui.fill(panel, faded(ui.theme.panel, 0.92), kRadius);
    panel = panel.inset(kGap, 4);
    if (hasTitles) drawColumnTitles(ui, panel.takeTop(kLineHeight));
    for (auto hit = report.hits().end() - count; hit != report.hits().end(); ++hit)
        drawHit(ui, panel.takeTop(kLineHeight), *hit);
    if (hasSum) {
        ui.fill(panel.takeTop(4).centredRow(ui.pixel()), ui.theme.line);
        drawShortened(ui, "Combo", panel.takeTop(kLineHeight), fmt::format("Combo: {}", comboLine(report)),
                      comboLine(report), ui.theme.text);
    }
    if (advice.empty()) return;
    label(ui, "Advice", panel, advice, {ui.theme.warning, Font::Small});
    if (ui.isPointerIn(panel)) ui.tooltip(panel, advice);
}

}  // namespace flipsheet::ui
