#include "app/ui/command_widgets.hpp"

#include "app/editor/commands/bindings.hpp"
#include "app/editor/commands/offered.hpp"

namespace flipsheet::ui {
namespace {

void drawCommand(const Window& window, std::string_view id, std::string_view title, const Area& area,
                 ButtonStyle style) {
    const editor::Command& command = editor::commandById(id);
    const std::string tooltip = editor::titleOf(window.editor, command);
    const std::string keys = keysOf(window, command);
    style.isOn = editor::isOn(window.editor, command);
    style.tooltip = tooltip;
    style.keys = keys;
    style.whyDisabled = editor::whyDisabled(window.editor, command);
    if (style.icon == Icon::None &&
        (!style.showsTitle || buttonWidth(window.ui, title, command.icon) - 12 <= area.w))
        style.icon = command.icon;
    if (button(window.ui, title.empty() ? command.title : title, area, style)) window.act.run(command);
}

constexpr std::array<std::pair<std::string_view, Zoom>, 3> kZoomParts{
    {{"view.zoom_out", Zoom::Out}, {"view.fit", Zoom::Fit}, {"view.zoom_in", Zoom::In}}};

Area zoomPart(Area area, int part) {
    const Area minus = area.takeLeft(24);
    const Area plus = area.takeRight(24);
    return part == 0 ? minus : part == 1 ? area : plus;
}

}  // namespace

std::string keysOf(const Window& window, const editor::Command& command) {
    const std::vector<std::string> labels =
        editor::keyLabelsOf(window.editor.preferences, window.ui.keyboard, command);
    return labels.empty() ? "" : labels.front();
}

void commandIcon(const Window& window, std::string_view id, const Area& area, Icon icon, bool takesFocus) {
    drawCommand(window, id, {}, area,
                {.icon = icon, .showsTitle = false, .look = Look::Quiet, .takesFocus = takesFocus});
}

void commandIcons(const Window& window, Area& row, std::initializer_list<std::string_view> ids) {
    for (const std::string_view id : ids)
        if (row.w >= kToolSide) commandIcon(window, id, row.takeLeft(kToolSide, 1).centredRow(kToolSide));
}

void commandButton(const Window& window, std::string_view id, std::string_view title, const Area& area,
                   Look look) {
    drawCommand(window, id, title, area, {.look = look});
}

MenuItem menuItemOf(const Window& window, const editor::Command& command) {
    return {.title = editor::titleOf(window.editor, command),
            .run = [act = window.act, &command] { act.run(command); },
            .icon = command.icon,
            .checked = editor::isOn(window.editor, command),
            .afterGap = command.listing == editor::Listing::AfterGap,
            .keys = keysOf(window, command),
            .whyDisabled = std::string(editor::whyDisabled(window.editor, command))};
}

void openCommandMenu(const Window& window, std::initializer_list<std::string_view> ids) {
    // Made after the click's own intents, so that the items are those of what it selected.
    window.act.onEditor([&ui = window.ui, act = window.act, ids = std::vector(ids)](Editor& editor) {
        std::vector<MenuItem> items;
        bool gap = false;
        for (const std::string_view id : ids) {
            if (id != "-" && !editor::isOffered(editor, editor::commandById(id))) continue;
            if (id != "-")
                items.emplace_back(menuItemOf({ui, editor, act}, editor::commandById(id))).afterGap = gap;
            gap = id == "-" && !items.empty();
        }
        openContextMenu(ui, std::move(items));
    });
}

Area beginPane(const Window& window, editor::Pane pane, Area& area, double headerHeight) {
    Ui& ui = window.ui;
    if (ui.input.pressed && ui.isPointerIn(area))
        window.act.onEditor([pane](Editor& editor) { editor.workspace.focus.pane = pane; });
    const Area header = area.takeTop(headerHeight);
    ui.fill(header, ui.theme.panel);
    ui.fill(area, ui.theme.well);
    if (window.editor.workspace.focus.pane == pane)
        ui.fill(Area(header).takeTop(1), faded(ui.theme.accent, 0.55));
    return header;
}

Zoom zoomRequest(const Window& window, editor::Pane pane) {
    const editor::Workspace& workspace = window.editor.workspace;
    return (workspace.focus.pane == editor::Pane::Clips ? editor::Pane::Preview : workspace.focus.pane) ==
                   pane
               ? workspace.requests.zoom
               : Zoom::None;
}

ZoomControl::ZoomControl(const Window& window, editor::Pane pane, const Area& canvas)
    : ui_(window.ui),
      area_(canvas.inset(kGap).takeBottom(24).takeRight(96)),
      request_(zoomRequest(window, pane)) {
    for (int part = 0; part < 3; ++part) {
        const editor::Command& command = editor::commandById(kZoomParts[part].first);
        const Touch touch = ui_.touch(command.title, zoomPart(area_, part));
        hovered_[part] = touch.hovered;
        if (touch.hovered) ui_.tooltip(zoomPart(area_, part), command.title, keysOf(window, command));
        if (touch.clicked) request_ = kZoomParts[part].second;
    }
}

void ZoomControl::draw(const Camera& camera) const {
    const Theme& theme = ui_.theme;
    const auto ink = [&](int part) { return hovered_[part] ? theme.text : theme.dim; };
    ui_.fill(area_, faded(theme.panel, 0.92), kRadius);
    ui_.icon(zoomPart(area_, 0), Icon::Minus, ink(0), Font::SmallIcon);
    label(ui_, "Zoom", zoomPart(area_, 1), zoomName(camera), {ink(1), Font::Small, Align::Centre});
    ui_.icon(zoomPart(area_, 2), Icon::Add, ink(2), Font::SmallIcon);
}

Icon iconOf(Mode mode) {
    return mode == Mode::Loop ? Icon::Loop : mode == Mode::Once ? Icon::Once : Icon::Oscillate;
}

}  // namespace flipsheet::ui
