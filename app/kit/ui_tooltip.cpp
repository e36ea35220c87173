#include <imgui_internal.h>

#include "app/kit/ui.hpp"

namespace flipsheet::kit {

void Ui::tooltip(const Area& area, std::string_view text, std::string_view keys) {
    if (text.empty() || isDragging()) return;
    if (area != tooltip_.area || input.key) tooltip_ = {.area = area, .since = now_};
    tooltip_.text = text;
    tooltip_.keys = keys;
    tooltip_.isAsked = true;
}

void Ui::drawTooltip() {
    constexpr Ticks kDelay = std::chrono::milliseconds{450};
    constexpr double kWidest = 340;
    if (!tooltip_.isAsked) tooltip_ = {};
    tooltip_.isShown = tooltip_.isAsked && now_ - tooltip_.since >= kDelay;
    if (!tooltip_.isShown) return;

    const double width = std::min(textWidth(tooltip_.text) + 2, kWidest);
    const double keysWidth = tooltip_.keys.empty() ? 0 : textWidth(tooltip_.keys) + 14;
    Area box{0, tooltip_.area.bottom() + 6, width + keysWidth + 20,
             paragraphHeight(width, tooltip_.text) + 12};
    box.x = std::max(std::min(tooltip_.area.centre().x - box.w / 2, window_.right() - box.w - 6), 6.0);
    if (box.bottom() > window_.bottom() - 4) box.y = tooltip_.area.y - box.h - 6;

    beginOverlay("Tooltip", box.inset(-10));
    ImGui::GetCurrentWindow()->Flags |= ImGuiWindowFlags_NoMouseInputs;
    shadow(box, kRadius);
    fill(box, theme.raised, kRadius);
    outline(box, theme.line, kRadius);
    record("Tooltip", box, tooltip_.text + (tooltip_.keys.empty() ? "" : " " + tooltip_.keys));
    Area inside = box.inset(10, 6);
    text(inside.takeRight(keysWidth).takeTop(18), tooltip_.keys, {theme.dim, Font::Body, Align::Right});
    paragraph(inside, tooltip_.text, {theme.text});
}

}  // namespace flipsheet::kit
