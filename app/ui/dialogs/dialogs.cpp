#include "app/ui/dialogs/dialogs.hpp"

namespace flipsheet::ui {

namespace {

template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace

void drawDialog(const Window& window, const std::optional<Scene>& scene, editor::Dialog& dialog,
                const ImageRef& logo) {
    const auto inScene = [&](auto draw, auto& state) { scene ? draw(*scene, state) : closeDialog(window); };
    std::visit(
        Overloaded{[](std::monostate) {}, [&](editor::PaletteDialog& state) { drawPalette(window, state); },
                   [&](editor::ShortcutsDialog& state) { drawShortcuts(window, state); },
                   [&](editor::AboutDialog&) { drawAbout(window, logo); },
                   [&](editor::ExportDialog& state) { inScene(drawExportDialog, state); },
                   [&](editor::TimingDialog& state) { inScene(drawTimingDialog, state); },
                   [&](editor::FacingsDialog& state) { inScene(drawFacingsDialog, state); },
                   [&](editor::RenameDialog& state) { inScene(drawRenameDialog, state); },
                   [&](editor::RenameClipsDialog& state) { inScene(drawRenameClipsDialog, state); },
                   [&](editor::CharactersDialog& state) { inScene(drawCharactersDialog, state); },
                   [&](editor::PresetsDialog& state) { inScene(drawPresetsDialog, state); },
                   [&](editor::HistoryDialog& state) { inScene(drawHistory, state); },
                   [&](editor::ProblemsDialog& state) { inScene(drawProblems, state); }},
        dialog);
    std::visit(
        [](auto& state) {
            if constexpr (requires { state.isNew; }) state.isNew = false;
        },
        dialog);
}

bool showsDialog(const Editor& editor) {
    return editor::isOpen(editor.workspace.dialog) || editor.messages.fileRequest ||
           !editor.messages.prompts.empty();
}

void closeDialog(const Window& window) {
    window.act.onEditor([](Editor& editor) { editor.workspace.dialog = {}; });
}

bool stepWithArrows(Ui& ui, int& highlighted, int count) {
    const int by = ui.takeKey("Down")       ? 1
                   : ui.takeKey("Up")       ? -1
                   : ui.takeKey("PageDown") ? 10
                   : ui.takeKey("PageUp")   ? -10
                                            : 0;
    highlighted = std::clamp(highlighted + by, 0, std::max(count - 1, 0));
    return by != 0;
}

void drawPrompt(const Window& window, const editor::Prompt& prompt) {
    Ui& ui = window.ui;
    const double width = std::clamp(ui.textWidth(prompt.title, Font::Title) + 80, 420.0, 640.0);
    Modal modal(ui, "Prompt", prompt.title,
                {.width = width, .height = 116 + ui.paragraphHeight(width - 40, prompt.text)});
    ui.paragraph(modal.body.inset(20, 0), prompt.text, {ui.theme.dim});
    const editor::Choice* chosen = nullptr;
    for (const editor::Choice& choice : prompt.choices)
        if (modal.action(choice.label, &choice == prompt.choices.data() ? Look::Primary
                                       : choice.destroys                ? Look::Danger
                                                                        : Look::Plain))
            chosen = &choice;
    if (modal.isDismissed()) chosen = &prompt.choices.back();
    if (chosen == nullptr) return;
    window.act.onEditor([run = chosen->run](Editor& editor) {
        editor.messages.prompts.pop_front();
        if (run) run(editor);
    });
}

void drawAbout(const Window& window, const ImageRef& logo) {
    Ui& ui = window.ui;
    Modal modal(ui, "About", "About Flipsheet",
                {.width = 440, .height = 220, .hasFooter = false, .closesOnClickOutside = true});
    Area body = modal.body.inset(20, 4);
    ui.picture(logo, logo->bounds(), body.takeLeft(64, 20).takeTop(64));
    label(ui, "Version", body.takeTop(20, 6), "Flipsheet " FLIPSHEET_VERSION, {ui.theme.text, Font::Strong});
    ui.paragraph(body,
                 "Turns sprite sheets into game animations. Free software under the MIT licence.\n\n"
                 "Made with Dear ImGui, SDL and FreeType, the Inter typeface and Material Icons.",
                 {ui.theme.dim});
    if (modal.isDismissed()) closeDialog(window);
}

}  // namespace flipsheet::ui
