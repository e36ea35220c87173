#include "app/ui/panes.hpp"

namespace flipsheet::ui {
namespace {

constexpr double kWidestNotice = 460;

double actionWidth(const Ui& ui, const editor::Notice& notice) {
    return notice.action.run ? buttonWidth(ui, notice.action.label) + kGap : 0;
}

Area sizeOf(const Ui& ui, const editor::Notice& notice) {
    const double width = std::min(ui.textWidth(notice.text) + 4, kWidestNotice);
    return {0, 0, width + actionWidth(ui, notice) + 78,
            std::min(ui.paragraphHeight(width, notice.text), 200.0) + 20};
}

std::string onOneLine(std::string text) {
    for (std::size_t at = text.find('\n'); at != std::string::npos; at = text.find('\n', at))
        text.replace(at, 1, at > 0 && text[at - 1] == '.' ? " " : " · ");
    return text;
}

double widthInBar(const Ui& ui, const editor::Notice& notice) {
    return ui.textWidth(onOneLine(notice.text)) + actionWidth(ui, notice) + 68;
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

void drawFloatingNotice(const Window& window, const editor::Notice& notice, const Area& area) {
    Ui& ui = window.ui;
    const Theme& theme = ui.theme;
    ui.shadow(area, 7);
    ui.fill(area, theme.raised, 7);
    ui.outline(area, notice.tone == editor::Tone::Error ? faded(theme.danger, 0.7) : theme.line, 7);
    const Area text = drawNoticeControls(window, notice, area, 38).inset(0, 10);
    const Painter::Clipping clipping(ui, text);
    ui.paragraph(text, notice.text, {theme.text});
}

void drawNoticeInBar(const Window& window, const editor::Notice& notice, const Area& area) {
    Ui& ui = window.ui;
    ui.fill(area, mixed(ui.theme.window, colorOfTone(ui.theme, notice.tone), 0.24), kRadius);
    ui.text(drawNoticeControls(window, notice, area, area.h), onOneLine(notice.text), {ui.theme.text});
}

}  // namespace

void drawNotices(const Window& window, Area bar, Area area, bool onlyTrouble) {
    Ui& ui = window.ui;
    const std::vector<editor::Notice>& notices = window.editor.messages.notices;
    const auto fitsBar = [&](const editor::Notice& notice) {
        return notice.tone != editor::Tone::Error && widthInBar(ui, notice) <= bar.w;
    };
    // The end of a long hint would stick out from under it.
    if (std::ranges::any_of(notices, fitsBar)) ui.fill(bar, ui.theme.window);
    for (auto index = std::ssize(notices) - 1; index >= 0; --index) {
        const editor::Notice& notice = notices[index];
        if (onlyTrouble && notice.tone < editor::Tone::Warning) continue;
        const bool isInBar = fitsBar(notice);
        const Area size = sizeOf(ui, notice);
        const Area place = isInBar ? bar.takeLeft(widthInBar(ui, notice), kGap)
                                   : area.takeBottom(size.h, kGap).centred(size.w, size.h);
        ui.beginOverlay(("Notice " + std::to_string(index)).c_str(), place);
        const Ui::Scope scope(ui, "Notice", notice.id);
        (isInBar ? drawNoticeInBar : drawFloatingNotice)(window, notice, place);
    }
}

}  // namespace flipsheet::ui
