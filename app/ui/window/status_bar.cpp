#include <fmt/core.h>

#include "app/ui/command_widgets.hpp"
#include "app/ui/panes.hpp"
#include "core/base/strings.hpp"

namespace flipsheet::ui {
namespace {

void drawJob(const Window& window, Area& row, const editor::Jobs::Running& job) {
    Ui& ui = window.ui;
    if (iconButton(ui, "Cancel", row.takeRight(20, 4).centredRow(20), Icon::Close))
        window.act.onEditor([](Editor& editor) { editor.jobs.cancelShown(); });
    const Area track = row.takeRight(120, kGap).centredRow(4);
    ui.fill(track, ui.theme.raised, 2);
    // Work that cannot tell how far it is gets a moving bar.
    const double sweep = std::fmod(toSeconds(ui.now()), 1.2) / 1.2 * 1.3 - 0.3;
    const Area bar = job.fraction > 0 ? Area(track).takeLeft(track.w * job.fraction)
                                      : Area{track.x + track.w * sweep, track.y, track.w * 0.3, track.h};
    ui.fill(intersect(bar, track), ui.theme.accent, 2);
    label(ui, "Job", row.takeRight(std::min(ui.textWidth(job.title, Font::Small), 260.0), 16), job.title,
          {ui.theme.text, Font::Small});
}

void drawProblemCount(const Window& window, Area& row, const std::vector<Problem>& problems) {
    Ui& ui = window.ui;
    const bool hasError = std::any_of(problems.begin(), problems.end(), [](const Problem& problem) {
        return problem.severity == Severity::Error;
    });
    const std::string text = counted(std::ssize(problems), "problem");
    Area area = row.takeRight(ui.textWidth(text, Font::Small) + 30, 12);
    const Touch touch = ui.touch("Problems", area, {.text = text, .cursor = Cursor::Hand});
    if (touch.hovered) ui.fill(area, ui.theme.raised);
    if (touch.hovered) ui.tooltip(area, problems.front().message);
    const Rgba color = hasError ? ui.theme.danger : ui.theme.warning;
    ui.icon(area.takeLeft(24), hasError ? Icon::Error : Icon::Warning, color, Font::SmallIcon);
    ui.text(area, text, {color, Font::Small});
    if (touch.clicked) window.act.run(editor::commandById("view.problems"));
}

}  // namespace

Area drawStatusBar(const Window& window, Area area) {
    Ui& ui = window.ui;
    const Ui::Scope scope(ui, "Status");
    area = area.inset(12, 0);
    if (const Tab* tab = window.editor.tabs.current()) {
        const Document& doc = tab->session.doc();
        const std::string size = fmt::format("{} · {}", counted(std::ssize(doc.clips), "clip"),
                                             counted(static_cast<std::int64_t>(frameCount(doc)), "frame"));
        label(ui, "Size", area.takeRight(ui.textWidth(size, Font::Small), 12), size,
              {ui.theme.dim, Font::Small});
        if (!tab->findings.problems.empty()) drawProblemCount(window, area, tab->findings.problems);
    }
    if (const std::vector<editor::Jobs::Running> jobs = window.editor.jobs.shown(); !jobs.empty())
        drawJob(window, area, jobs.front());
    const std::string palette = keysOf(window, editor::commandById("help.palette"));
    label(ui, "Hint", area, !ui.hint.empty() || palette.empty() ? ui.hint : palette + " finds any command",
          {ui.theme.dim, Font::Small});
    return area;
}

}  // namespace flipsheet::ui
