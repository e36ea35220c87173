#pragma once

#include "app/kit/modal.hpp"
#include "app/ui/scene.hpp"

namespace flipsheet::ui {

// Whichever is open. `scene` is empty if no project is.
void drawDialog(const Window& window, const std::optional<Scene>& scene, editor::Dialog& dialog,
                const ImageRef& logo);
// Also a prompt, or the built-in file browser.
bool showsDialog(const Editor& editor);
void closeDialog(const Window& window);

void drawPalette(const Window& window, editor::PaletteDialog& state);
void drawShortcuts(const Window& window, editor::ShortcutsDialog& state);
void drawAbout(const Window& window, const ImageRef& logo);
void drawPrompt(const Window& window, const editor::Prompt& prompt);

void drawExportDialog(const Scene& scene, editor::ExportDialog& state);
void drawTimingDialog(const Scene& scene, editor::TimingDialog& state);
void drawFacingsDialog(const Scene& scene, editor::FacingsDialog& state);
void drawRenameDialog(const Scene& scene, editor::RenameDialog& dialog);
void drawRenameClipsDialog(const Scene& scene, editor::RenameClipsDialog& dialog);
void drawCharactersDialog(const Scene& scene, editor::CharactersDialog& dialog);
void drawPresetsDialog(const Scene& scene, editor::PresetsDialog& state);
void drawHistory(const Scene& scene, editor::HistoryDialog& state);
void drawProblems(const Scene& scene, editor::ProblemsDialog& state);

// The commands whose menu and title have every word of the query, the best first.
std::vector<const editor::Command*> commandsMatching(const Window& window, std::string_view query);

// Moves a list's highlight with Up and Down, and gives whether it did.
bool stepWithArrows(Ui& ui, int& highlighted, int count);

}  // namespace flipsheet::ui
