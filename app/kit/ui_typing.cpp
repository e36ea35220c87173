#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/kit/key_events.hpp"
#include "app/kit/pixels.hpp"
#include "app/kit/text/editing.hpp"
#include "app/kit/text/typesetter.hpp"
#include "app/kit/ui.hpp"
#include "core/base/unicode.hpp"

namespace flipsheet::kit {
namespace {

// As it will be if the input method hands that over.
std::string textWith(const Typing& typing, const Composition& composition) {
    const auto [from, to] = rangeOf(typing.selection);
    return std::string(typing.text).replace(from, to - from, composition.text);
}

// All of it for a negative count.
std::size_t bytesOfCharacters(std::string_view text, int count) {
    std::string_view rest = text;
    for (; count != 0 && !rest.empty(); --count) takeCodePoint(rest);
    return text.size() - rest.size();
}

// The part that is being converted, or the caret within the composition.
TextSelection selectionWithin(const Composition& composition, std::size_t start) {
    const int caret = composition.caret;
    const int end = caret >= 0 ? caret + std::max(composition.selected, 0) : caret;
    return {{start + bytesOfCharacters(composition.text, caret), false},
            {start + bytesOfCharacters(composition.text, end)}};
}

}  // namespace

void Ui::startTyping(Typing started) {
    finishTyping(true);
    typing = std::move(started);
    typing->original = typing->text;
    if (!typing->firstLetters.empty()) typing->text = typing->firstLetters;
    typing->selection = selectionOfAll(typing->text);
    if (!typing->firstLetters.empty()) typing->selection.anchor = typing->selection.caret;
    typing->serial = ++typingSerial_;
    // The press that has started it must not keep the pointer from it.
    ImGui::ClearActiveID();
    queue.holdForAFrame();
}

void Ui::finishTyping(bool commits) {
    if (!typing) return;
    Typing finished = *std::exchange(typing, std::nullopt);
    // What the user saw in the field is what it keeps.
    if (!input.composition.text.empty())
        finished.text = textWith(finished, std::exchange(input.composition, {}));
    if (!isDragging()) ImGui::ClearActiveID();
    if (commits && !finished.isLive && finished.text != finished.original) finished.commit(finished.text);
}

void Ui::passKeysToField() {
    if (!typing || (!input.key && input.typed.empty())) return;
    editByKeys(*typing, typesetter().line(typing->text, Font::Body), asFieldInput(keyboard, input),
               platform_);
}

// The field hides what lies beneath it from the pointer.
void Ui::passPointerToField(double textLeft) {
    const ImRect box(firstCorner(typing->area, scale()), lastCorner(typing->area, scale()));
    const WidgetId id = idOf("Typing", -typing->serial);
    bool hovered = false, held = false;
    ImGui::KeepAliveID(id);
    if (ImGui::ItemAdd(box, id, nullptr)) ImGui::ButtonBehavior(box, id, &hovered, &held);
    if (hovered || held) cursor = Cursor::Text;
    if (held && input.composition.text.empty())
        selectByPointer(*typing, typesetter().line(typing->text, Font::Body), input,
                        input.pointer.x - textLeft + typing->scroll);
}

void Ui::drawTyping(const Area& area, const Area& textArea) {
    typing->area = area;
    typing->wasDrawn = true;
    // In the screen's own pixels.
    const ImVec2 from = firstCorner(textArea, scale());
    const ImVec2 to = lastCorner(textArea, scale());
    const double height = typesetter().fonts.size(Font::Body);
    const double left = from.x + 1, top = from.y + std::floor((to.y - from.y - height + 1) / 2);
    const double caretWidth = std::max(std::floor(scale()), 1.0);
    const double room = std::max(to.x - left - caretWidth, 0.0);
    passPointerToField(left);

    const Composition& composition = input.composition;
    const bool composes = !composition.text.empty();
    const std::size_t start = rangeOf(typing->selection).first;
    TextLine& line = typesetter().line(composes ? textWith(*typing, composition) : typing->text, Font::Body);
    const TextSelection selection = composes ? selectionWithin(composition, start) : typing->selection;
    const double caret = std::round(line.xOf(selection.caret));
    typing->scroll = std::clamp(std::clamp(typing->scroll, caret - room, caret), 0.0,
                                std::max(std::ceil(line.width - room), 0.0));
    const auto areaOf = [&](Stretch stretch) {
        return Area{(left - typing->scroll + stretch.left) / scale(), top / scale(), stretch.width / scale(),
                    height / scale()};
    };

    const Clipping clipping(*this, textArea);
    const auto [selectedFrom, selectedTo] = rangeOf(selection);
    for (const Stretch& stretch : line.stretchesOf(selectedFrom, selectedTo))
        fill(areaOf(stretch).inset(0, -1), faded(theme.accent, 0.35));
    drawLine(line, areaOf({}).corner(), theme.text);
    const Area bar = areaOf({caret, caretWidth});
    fill(bar, theme.text);

    double candidatesX = bar.x;
    if (composes) {
        for (const Stretch& stretch : line.stretchesOf(start, start + composition.text.size())) {
            fill(areaOf(stretch).moved({0, 1}).takeBottom(1), theme.text);
            record("Composition", areaOf(stretch), composition.text);
        }
        // Candidates stand under the text that they would replace.
        candidatesX = areaOf({line.xOf({selectedFrom < selectedTo ? selectedFrom : start, false})}).x;
    }
    typing->caret = {std::clamp(candidatesX, textArea.x, std::max(textArea.right(), textArea.x)), area.y, 1,
                     area.h};
}

}  // namespace flipsheet::kit
