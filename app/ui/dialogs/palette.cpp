#include "app/editor/commands/bindings.hpp"
#include "app/editor/commands/offered.hpp"
#include "app/kit/fields.hpp"
#include "app/kit/scroller.hpp"
#include "app/ui/command_widgets.hpp"
#include "app/ui/dialogs/dialogs.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"

namespace flipsheet::ui {
namespace {

// What other tools and our files call a thing, after the word that our titles have for it.
constexpr std::pair<std::string_view, std::string_view> kSynonyms[] = {
    {"clip", "animation tag"},
    {"ping-pong", "oscillate pingpong yoyo bounce"},
    {"facing", "direction"},
    {"hit box", "hitbox collision collider"},
    {"hurt box", "hurtbox collision collider"},
    {"point", "socket attachment"},
    {"span", "window cancel invulnerable"},
    {"align", "pivot origin anchor"},
    {"table of moves", "frame data csv spreadsheet"},
    {"duration", "delay fps speed"},
    {"variant", "skin palette swap recolor recolour"},
    {"background colour", "eyedropper color key transparent"},
    {"auto-slice", "detect cut"},
    {"add sheets", "import"},
    {"export…", "gif png json atlas pack"},
    {"centre", "center"},
    {"keyboard shortcuts", "hotkeys keybindings"}};

void drawPaletteRow(const Window& window, const editor::Command& command, Area row, bool isHighlighted) {
    Ui& ui = window.ui;
    const Theme& theme = ui.theme;
    const std::string_view why = editor::whyDisabled(window.editor, command);
    if (isHighlighted) ui.fill(row, theme.raised, kRadius);
    const bool on = editor::isOn(window.editor, command);
    ui.icon(row.takeLeft(36), on ? Icon::Check : command.icon,
            on            ? theme.accent
            : why.empty() ? theme.dim
                          : theme.faint,
            Font::SmallIcon);
    row.takeRight(kGap);
    keyCap(ui, row, keysOf(window, command));
    const std::string title = editor::titleOf(window.editor, command);
    ui.text(row.takeLeft(std::min(ui.textWidth(title), row.w), 10), title,
            {why.empty() ? theme.text : theme.faint});
    ui.text(row, why.empty() ? editor::kMenuNames[static_cast<int>(command.menu)] : why,
            {theme.faint, Font::Small});
}

}  // namespace

std::vector<const editor::Command*> commandsMatching(const Window& window, std::string_view query) {
    const std::string wanted = foldedName(trimmed(query));
    const std::vector<std::string> words = chordNames(wanted);
    std::vector<std::pair<int, const editor::Command*>> ranked;
    for (const editor::Command& command : editor::allCommands()) {
        if (!editor::isOffered(window.editor, command)) continue;
        const std::string title = lowerCase(command.title);
        std::string text = title + " " + lowerCase(editor::kMenuNames[static_cast<int>(command.menu)]);
        if (title.ends_with(" in folder")) text.append(" ").append(lowerCase(window.editor.host.fileManager));
        for (const auto& [ours, theirs] : kSynonyms)
            if (title.find(ours) != std::string::npos) text.append(" ").append(theirs);
        for (const std::string& keys :
             editor::keyLabelsOf(window.editor.preferences, window.ui.keyboard, command))
            text.append(" ").append(foldedName(keys));
        if (!std::all_of(words.begin(), words.end(),
                         [&](const std::string& word) { return text.find(word) != std::string::npos; }))
            continue;
        const int fit = title == wanted || title == wanted + "…"  ? 0
                        : title.starts_with(wanted)               ? 1
                        : title.find(wanted) != std::string::npos ? 2
                                                                  : 3;
        ranked.emplace_back(fit, &command);
    }
    std::stable_sort(ranked.begin(), ranked.end(),
                     [](const auto& a, const auto& b) { return a.first < b.first; });
    std::vector<const editor::Command*> commands(ranked.size());
    std::transform(ranked.begin(), ranked.end(), commands.begin(),
                   [](const auto& entry) { return entry.second; });
    return commands;
}

void drawPalette(const Window& window, editor::PaletteDialog& state) {
    constexpr double kRow = 30;
    Ui& ui = window.ui;
    Modal modal(ui, "Palette", {},
                {.width = 580, .height = 440, .hasFooter = false, .closesOnClickOutside = true});
    Area body = modal.body.inset(10);
    const std::string before = state.query;
    liveField(ui, "Query", body.takeTop(34, kGap), state.query, "Find a command", Icon::Search,
              ui.hasKeys() && !ui.input.key && !ui.input.isDown(Button::Left));
    if (state.query != before) state.highlighted = 0;
    std::vector<const editor::Command*> commands = commandsMatching(window, state.query);
    std::stable_partition(commands.begin(), commands.end(), [&](const editor::Command* command) {
        return editor::whyDisabled(window.editor, *command).empty();
    });
    const int count = static_cast<int>(commands.size());
    const bool reveals = stepWithArrows(ui, state.highlighted, count) || state.query != before || state.isNew;
    if (commands.empty()) emptyHint(ui, body, Icon::Search, "No command has those words.");

    const editor::Command* chosen = count > 0 && ui.takeKey("Enter") ? commands[state.highlighted] : nullptr;
    Scroller list(ui, "Commands", body);
    for (int index = 0; index < count; ++index) {
        const Area row = list.take(kRow);
        if (reveals && index == state.highlighted) ui.wantsInView = row;
        const Ui::Scope scope(ui, commands[index]->title, index + 1);
        const Touch touch = ui.touch("", row);
        if (touch.hovered && ui.input.pointerMoved) state.highlighted = index;
        if (touch.clicked) chosen = commands[index];
        if (overlaps(row, body)) drawPaletteRow(window, *commands[index], row, index == state.highlighted);
    }
    if (chosen != nullptr && !editor::whyDisabled(window.editor, *chosen).empty()) chosen = nullptr;
    if (chosen != nullptr || modal.isDismissed()) closeDialog(window);
    if (chosen != nullptr) window.act.run(*chosen);
}

}  // namespace flipsheet::ui
