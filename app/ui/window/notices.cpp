#include "app/ui/window/notices.hpp"

#include <ranges>

#include "app/kit/scroller.hpp"
#include "app/ui/dialogs/dialogs.hpp"

namespace flipsheet::ui {
namespace {

constexpr double kDockedLine = 34;

double controlsWidth(const Ui& ui, const editor::Notice& notice) {
    return (notice.action.run ? buttonWidth(ui, notice.action.label) + kGap : 0) + 74;
}

std::string onOneLine(std::string text) {
    for (std::size_t at = text.find('\n'); at != std::string::npos; at = text.find('\n', at))
        text.replace(at, 1, at > 0 && text[at - 1] == '.' ? " " : " · ");
    return text;
}

double widthInBar(const Ui& ui, const editor::Notice& notice) {
    return ui.textWidth(onOneLine(notice.text)) + controlsWidth(ui, notice);
}

double heightInDock(const Ui& ui, const editor::Notice& notice, double width) {
    return std::max(ui.paragraphHeight(width - controlsWidth(ui, notice), notice.text) + 16, kDockedLine);
}

// The newest first. Under a dialog only trouble is shown, and only the status bar is in view.
struct Placed {
    std::vector<const editor::Notice*> inBar, docked;
};

Placed placeNotices(const Window& window) {
    constexpr double kCountsWidth = 270;
    const bool hasDialog = showsDialog(window.editor);
    double room = window.ui.window().w - kCountsWidth;
    Placed placed;
    for (const editor::Notice& notice : std::views::reverse(window.editor.messages.notices)) {
        if (hasDialog && notice.tone < editor::Tone::Warning) continue;
        const double width = widthInBar(window.ui, notice) + kGap;
        const bool isInBar = hasDialog || (notice.tone != editor::Tone::Error && width <= room);
        // Good news that later news has crowded out is not worth moving the panes for.
        if (!isInBar && !placed.inBar.empty() && notice.tone < editor::Tone::Warning) continue;
        (isInBar ? placed.inBar : placed.docked).push_back(&notice);
        if (isInBar) room -= width;
    }
    return placed;
}

Rgba colorOfTone(const Theme& theme, editor::Tone tone) {
    return std::array{theme.info, theme.success, theme.warning, theme.danger}[static_cast<int>(tone)];
}

// Its icon and buttons, in the first `height` of the area. Gives the room for the text.
Area drawNoticeControls(const Window& window, const editor::Notice& notice, Area area, double height) {
    Ui& ui = window.ui;
    constexpr std::array kIcons{Icon::Info, Icon::Done, Icon::Warning, Icon::Error};
    const bool isSmall = height < 30;
    ui.record("", area, notice.text);
    ui.icon(area.takeLeft(height + 2).takeTop(height), kIcons[static_cast<int>(notice.tone)],
            colorOfTone(ui.theme, notice.tone), isSmall ? Font::SmallIcon : Font::Icon);
    bool isDone =
        iconButton(ui, "Dismiss", area.takeRight(34, 3).takeTop(height).centred(22, 22), Icon::Close);
    if (notice.action.run) {
        const Area room = area.takeRight(buttonWidth(ui, notice.action.label), kGap).takeTop(height);
        if (button(ui, notice.action.label, room.centredRow(isSmall ? 20 : 26),
                   {.isOn = true, .takesFocus = false})) {
            window.act.onEditor(notice.action.run);
            isDone = true;
        }
    }
    if (isDone)
        window.act.onEditor([id = notice.id](Editor& editor) {
            std::erase_if(editor.messages.notices,
                          [id](const editor::Notice& shown) { return shown.id == id; });
        });
    return area;
}

void drawDockedNotice(const Window& window, const editor::Notice& notice, const Area& area) {
    Ui& ui = window.ui;
    const Ui::Scope scope(ui, "Notice", notice.id);
    ui.fill(area, mixed(ui.theme.panel, colorOfTone(ui.theme, notice.tone), 0.2));
    ui.paragraph(drawNoticeControls(window, notice, area, kDockedLine).inset(0, 8), notice.text,
                 {ui.theme.text});
}

void drawNoticeInBar(const Window& window, const editor::Notice& notice, const Area& area) {
    Ui& ui = window.ui;
    const Ui::Scope scope(ui, "Notice", notice.id);
    ui.fill(area, mixed(ui.theme.window, colorOfTone(ui.theme, notice.tone), 0.24), kRadius);
    const Area text = drawNoticeControls(window, notice, area, area.h);
    if (!ui.text(text, onOneLine(notice.text), {ui.theme.text}) && ui.isPointerIn(text))
        ui.tooltip(text, notice.text);
}

}  // namespace

void Notices::takeDock(const Window& window, Area& area) {
    double height = 0;
    for (const editor::Notice* notice : placeNotices(window).docked)
        height += heightInDock(window.ui, *notice, area.w) + 1;
    // What is being dragged must not move under the pointer.
    dock_ = area.takeBottom(window.ui.isDragging() ? dock_.h : std::min(height, std::round(area.h * 0.4)));
}

void Notices::draw(const Window& window, Area bar) const {
    constexpr double kNarrowest = 160;
    Ui& ui = window.ui;
    const Placed placed = placeNotices(window);
    if (!placed.docked.empty() && !dock_.empty()) {
        Scroller list(ui, "Notices", dock_);
        for (const editor::Notice* notice : placed.docked) {
            list.take(1);
            drawDockedNotice(window, *notice, list.take(heightInDock(ui, *notice, dock_.w)));
        }
    }
    if (placed.inBar.empty()) return;
    ui.beginOverlay("Notices", bar);
    // The end of a long hint would stick out from under it.
    ui.fill(bar, ui.theme.window);
    for (const editor::Notice* notice : placed.inBar)
        if (bar.w >= kNarrowest)
            drawNoticeInBar(window, *notice, bar.takeLeft(std::min(widthInBar(ui, *notice), bar.w), kGap));
}

}  // namespace flipsheet::ui
