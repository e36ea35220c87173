#include <fmt/core.h>

#include "app/editor/actions/slicing.hpp"
#include "app/ui/command_widgets.hpp"
#include "app/ui/inspector/inspector.hpp"

namespace flipsheet::ui {
namespace {

template <class Value>
Change<Value> editingKeying(const Scene& scene, const std::function<void(Keying&, Value)>& change) {
    return scene.act.calling<Value>(
        [sheet = scene.selection().sheet, change](Editor&, Tab& tab, Value value, Phase phase) {
            editor::setKeying(tab, sheet, phase, [&](Keying& keying) { change(keying, value); });
        });
}

}  // namespace

void inspectBackground(const Scene& scene, Form& form, const Sheet& sheet) {
    Ui& ui = scene.ui;
    const Keying& keying = sheet.keying;
    commandIcon(scene, "tool.eyedropper", form.heading("Background").takeRight(24).centred(24, 24),
                Icon::None, true);
    if (keying.colors.empty())
        return form.note(
            "No colour is removed. If the sheet has a solid background, pick it with the eyedropper.");
    for (int index = 0; index < std::ssize(keying.colors); ++index) {
        const std::string name = fmt::format("Colour {}", index + 1);
        const Rgba color = keying.colors[index];
        Area row = form.labelled(index == 0 ? "Colour" : "And");
        const Area remover = row.takeRight(22, 2).centredRow(22);
        colorField(ui, name, row, color, editingKeying<Rgba>(scene, [color](Keying& edited, Rgba typed) {
                       std::replace(edited.colors.begin(), edited.colors.end(), color, typed);
                   }));
        const Ui::Scope scope(ui, name);
        if (iconButton(ui, "Remove", remover, Icon::Close, true))
            editingKeying<Rgba>(scene, [](Keying& edited, Rgba doomed) {
                std::erase(edited.colors, doomed);
            })(color, Phase::Commit);
    }
    form.number("Tolerance",
                {.value = keying.tolerance,
                 .change = editingKeying<double>(
                     scene, [](Keying& edited, double tolerance) { edited.tolerance = whole(tolerance); }),
                 .least = 0,
                 .most = 255,
                 .barEnd = 64,
                 .tooltip = "How far a pixel's colour may differ, as in a JPEG"});
    const std::array reaches{
        Option{"Everywhere"},
        Option{"Contiguous", Icon::None,
               "Only where the background reaches, so that the art keeps its own pixels of that colour"}};
    if (const auto reach = segments(ui, "Remove", form.row(), reaches, keying.fromOutside ? 1 : 0))
        editingKeying<bool>(scene, [](Keying& edited, bool fromOutside) {
            edited.fromOutside = fromOutside;
        })(reach == 1, Phase::Commit);
}

}  // namespace flipsheet::ui
