#pragma once

#include <imgui.h>

#include <cmath>

#include "app/kit/area.hpp"
#include "core/image/color.hpp"

// From the kit's units to ImGui's.
namespace flipsheet::kit {

inline ImVec2 onScreen(Vec2 point, double scale) {
    return {static_cast<float>(point.x * scale), static_cast<float>(point.y * scale)};
}

inline ImVec2 onWholePixel(Vec2 point, double scale) {
    return {static_cast<float>(std::floor(point.x * scale + 0.5)),
            static_cast<float>(std::floor(point.y * scale + 0.5))};
}

inline ImVec2 firstCorner(const Area& area, double scale) {
    return onWholePixel(area.corner(), scale);
}

inline ImVec2 lastCorner(const Area& area, double scale) {
    return onWholePixel({area.right(), area.bottom()}, scale);
}

inline ImU32 packed(Rgba color) {
    return IM_COL32(color.r, color.g, color.b, color.a);
}

inline ImDrawList& drawList() {
    return *ImGui::GetWindowDrawList();
}

}  // namespace flipsheet::kit
