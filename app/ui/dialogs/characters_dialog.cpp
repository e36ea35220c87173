#include "app/editor/files/organizing.hpp"
#include "app/kit/scroller.hpp"
#include "app/ui/dialogs/dialogs.hpp"
#include "core/base/strings.hpp"

namespace flipsheet::ui {
namespace {

constexpr double kCharacterRow = 54;

void drawCharacter(const Scene& scene, editor::CharactersDialog::Entry& entry, Area row) {
    Ui& ui = scene.ui;
    const Area picture = row.takeLeft(row.h, 12);
    ui.fill(picture, ui.theme.well, 4);
    if (const Clip* clip = scene.doc().clip(entry.shown))
        drawPlaying(ui, scene.source(), *clip, scene.look(*clip), scene.session.transport.clock(),
                    picture.inset(1));
    ui.text(row.takeRight(72), counted(entry.clips, "clip"), {ui.theme.dim, Font::Small});
    const std::string title = entry.name.empty() ? "Everything else" : entry.name;
    entry.isChosen = checkbox(ui, title, row.centredRow(kRowHeight), entry.isChosen).value_or(entry.isChosen);
}

}  // namespace

void drawCharactersDialog(const Scene& scene, editor::CharactersDialog& dialog) {
    Ui& ui = scene.ui;
    Modal modal(ui, "Characters", "Open Characters as Projects",
                {.width = 440,
                 .height = 124 + kCharacterRow * std::min(static_cast<double>(dialog.entries.size()), 8.0)});
    std::vector<project::Character> chosen;
    {
        Scroller list(ui, "List", modal.body.inset(20, 0));
        for (editor::CharactersDialog::Entry& entry : dialog.entries) {
            drawCharacter(scene, entry, list.take(kCharacterRow).inset(0, 4));
            if (entry.isChosen) chosen.push_back({entry.name, entry.sheets});
        }
    }
    const bool opens = modal.action("Open", Look::Primary, chosen.empty() ? "Choose a character" : "");
    if (opens)
        scene.act([chosen](Editor& editor, Tab& tab) { editor::openCharacters(editor.jobs, tab, chosen); });
    if (modal.action("Cancel") || modal.isDismissed() || opens) closeDialog(scene);
    const std::optional<bool> all = chosen.empty() || chosen.size() == dialog.entries.size()
                                        ? std::optional(!chosen.empty())
                                        : std::nullopt;
    if (const std::optional<bool> state =
            checkbox(ui, "All", modal.footer.takeLeft(80).centredRow(kRowHeight), all))
        for (editor::CharactersDialog::Entry& entry : dialog.entries) entry.isChosen = *state;
}

}  // namespace flipsheet::ui
