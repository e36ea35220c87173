#include "app/editor/commands/offered.hpp"
#include "app/editor/files/opening.hpp"
#include "app/editor/files/saving.hpp"
#include "app/ui/command_widgets.hpp"
#include "app/ui/panes.hpp"

namespace flipsheet::ui {
namespace {

constexpr int kMenuCount = static_cast<int>(editor::kMenuNames.size());

bool isInItsMenu(const Editor& editor, const editor::Command& command) {
    return command.listing == editor::Listing::WhileUsable ? editor::whyDisabled(editor, command).empty()
                                                           : command.listing != editor::Listing::PaletteOnly;
}

std::vector<MenuItem> itemsOfMenu(const Window& window, editor::Menu menu) {
    constexpr std::size_t kMostRecent = 6;
    std::vector<MenuItem> items;
    for (const editor::Command& command : editor::allCommands())
        if (command.menu == menu && editor::isOffered(window.editor, command) &&
            isInItsMenu(window.editor, command))
            items.push_back(menuItemOf(window, command));
    if (menu != editor::Menu::File) return items;
    const std::vector<Path>& recent = window.editor.preferences.recent;
    for (std::size_t index = 0; index < std::min(recent.size(), kMostRecent); ++index) {
        const auto open = [act = window.act, path = recent[index]] {
            act.onEditor([path](Editor& editor) { editor::openPaths(editor, {path}); });
        };
        items.push_back({.title = recent[index].filename().string(),
                         .run = open,
                         .icon = Icon::History,
                         .afterGap = index == 0});
    }
    return items;
}

// The menu that the arrows, or F10, ask for; -1 for none.
int menuFromKeys(Ui& ui, int open) {
    if (open < 0) return ui.takeKey("F10") ? 0 : -1;
    const std::string key = ui.input.key ? ui.input.key->key : "";
    return key == "Right"  ? (open + 1) % kMenuCount
           : key == "Left" ? (open + kMenuCount - 1) % kMenuCount
                           : -1;
}

void drawMenuBar(const Window& window, Area& row) {
    Ui& ui = window.ui;
    const Ui::Scope scope(ui, "Menus");
    const int open = ui.menu ? ui.menu->barIndex : -1;
    const int keyed = menuFromKeys(ui, open);
    for (int index = 0; index < kMenuCount; ++index) {
        const Area area = row.takeLeft(ui.textWidth(editor::kMenuNames[index]) + 16).centredRow(26);
        const Touch touch = ui.touch(editor::kMenuNames[index], area);
        if (touch.hovered || index == open) ui.fill(area, ui.theme.raised, kRadius);
        ui.text(area, editor::kMenuNames[index],
                {mixed(ui.theme.dim, ui.theme.text, touch.hovered || index == open ? 1 : 0.55), Font::Body,
                 Align::Centre});
        const bool slidOver =
            open >= 0 && open != index && ui.input.pointerMoved && area.contains(ui.pointer());
        if (touch.pressed || slidOver || keyed == index)
            ui.menu = {area, itemsOfMenu(window, static_cast<editor::Menu>(index)), index};
    }
}

void drawProjectTab(const Window& window, const Tab& tab, Area area) {
    Ui& ui = window.ui;
    const Ui::Scope scope(ui, tab.file.title, static_cast<int>(tab.id));
    const bool isCurrent = &tab == window.editor.tabs.current();
    const Area whole = area;
    const bool isPointedAt = ui.isPointerIn(whole);
    const Area closer = area.takeRight(26).centred(18, 18);
    const Touch close = ui.touch("Close", closer);
    const Touch touch = ui.touch("", whole, {.text = tab.session.hasUnsavedWork() ? "unsaved" : "saved"});
    if (isCurrent || isPointedAt) ui.fill(whole, faded(ui.theme.raised, isCurrent ? 1 : 0.5), kRadius);
    area.takeLeft(10);
    ui.text(area, tab.file.title, {isCurrent ? ui.theme.text : ui.theme.dim});
    if (tab.session.hasUnsavedWork() && !close.hovered)
        ui.disc(closer.centre(), 3.5, ui.theme.accent);
    else if (isCurrent || isPointedAt)
        ui.icon(closer, Icon::Close, close.hovered ? ui.theme.text : ui.theme.dim, Font::SmallIcon);
    if (touch.hovered)
        ui.tooltip(whole, tab.file.path.empty() ? tab.file.title + ", not yet saved as a project"
                                                : editor::shortPath(window.editor.host, tab.file.path));

    const editor::TabId id = tab.id;
    if (touch.pressed || touch.rightClicked) window.act.onEditor([id](Editor& editor) { editor.show(id); });
    if (touch.rightClicked) openCommandMenu(window, {"file.show", "file.show_export", "-", "file.close"});
    if (!close.clicked && !(isPointedAt && ui.input.pressed == Button::Middle)) return;
    window.act.onEditor([id](Editor& editor) {
        if (Tab* open = editor.tabs.find(id)) editor::closeTab(editor, *open);
    });
}

void drawProjectTabs(const Window& window, Area row) {
    Ui& ui = window.ui;
    const Ui::Scope scope(ui, "Projects");
    const Painter::Clipping clipping(ui, row);
    const auto& projects = window.editor.tabs.all();
    const double widest =
        std::clamp(row.w / static_cast<double>(std::max<std::size_t>(projects.size(), 1)) - 2, 48.0, 200.0);
    for (const auto& tab : projects)
        drawProjectTab(window, *tab,
                       row.takeLeft(std::min(ui.textWidth(tab->file.title) + 40, widest), 2).centredRow(28));
}

}  // namespace

void drawTopBar(const Window& window, Area area, const ImageRef& logo) {
    Ui& ui = window.ui;
    area = area.inset(kGap, 0);
    ui.picture(logo, logo->bounds(), area.takeLeft(26, 4).centred(24, 24));
    drawMenuBar(window, area);
    const Ui::Scope scope(ui, "Bar");
    if (window.editor.tabs.current() != nullptr) {
        commandButton(window, "file.export", "Export", area.takeRight(92, kGap).centredRow(28),
                      Look::Primary);
        Area tools = area.takeRight(3 * (kToolSide + 1), 0);
        commandIcons(window, tools, {"edit.undo", "edit.redo", "file.save"});
        ui.fill(area.takeLeft(17).centred(1, 18), ui.theme.line);
    }
    commandIcon(window, "help.palette", area.takeRight(kToolSide + 1, kGap).centred(kToolSide, kToolSide));
    drawProjectTabs(window, area);
}

}  // namespace flipsheet::ui
