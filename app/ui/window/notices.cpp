#include "app/ui/panes.hpp"

namespace flipsheet::ui {
namespace {

constexpr double kWidestNotice = 460;

Area sizeOf(const Ui& ui, const editor::Notice& notice) {
    const double width = std::min(ui.textWidth(notice.text) + 4, kWidestNotice);
    const double action = notice.action.run ? buttonWidth(ui, notice.action.label) + kGap : 0;
    return {0, 0, width + action + 78, std::min(ui.paragraphHeight(width, notice.text), 200.0) + 20};
}

void drawNotice(const Window& window, const editor::Notice& notice, Area area) {
    Ui& ui = window.ui;
    const Theme& theme = ui.theme;
    const std::array colors{theme.info, theme.success, theme.warning, theme.danger};
    constexpr std::array kIcons{Icon::Info, Icon::Done, Icon::Warning, Icon::Error};
    const Ui::Scope scope(ui, "Notice", notice.id);
    ui.record("", area, notice.text);
    ui.shadow(area, 7);
    ui.fill(area, theme.raised, 7);
    ui.outline(area, notice.tone == editor::Tone::Error ? faded(theme.danger, 0.7) : theme.line, 7);
    ui.icon(area.takeLeft(40).takeTop(38), kIcons[static_cast<int>(notice.tone)],
            colors[static_cast<int>(notice.tone)]);

    bool isDone = iconButton(ui, "Dismiss", area.takeRight(34, 3).takeTop(38).centred(22, 22), Icon::Close);
    if (notice.action.run) {
        const Area room =
            area.takeRight(buttonWidth(ui, notice.action.label), kGap).takeTop(38).centredRow(26);
        if (button(ui, notice.action.label, room, {.isOn = true, .takesFocus = false})) {
            window.act.onEditor(notice.action.run);
            isDone = true;
        }
    }
    const Painter::Clipping clipping(ui, area.inset(0, 10));
    ui.paragraph(area.inset(0, 10), notice.text, {theme.text});
    if (isDone)
        window.act.onEditor([id = notice.id](Editor& editor) {
            std::erase_if(editor.messages.notices,
                          [id](const editor::Notice& shown) { return shown.id == id; });
        });
}

}  // namespace

void drawNotices(const Window& window, Area area, bool onlyTrouble) {
    const std::vector<editor::Notice>& notices = window.editor.messages.notices;
    for (auto index = std::ssize(notices) - 1; index >= 0; --index) {
        if (onlyTrouble && notices[index].tone < editor::Tone::Warning) continue;
        const Area size = sizeOf(window.ui, notices[index]);
        const Area place = area.takeBottom(size.h, kGap).centred(size.w, size.h);
        window.ui.beginOverlay(("Notice " + std::to_string(index)).c_str(), place);
        drawNotice(window, notices[index], place);
    }
}

}  // namespace flipsheet::ui
