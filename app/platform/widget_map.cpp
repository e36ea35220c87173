#include "app/platform/widget_map.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace flipsheet::platform {

std::string widgetMapOf(const std::vector<kit::Widget>& widgets, int framesDrawn) {
    const auto oneLine = [](std::string text) {
        std::replace_if(
            text.begin(), text.end(), [](char letter) { return letter == '\t' || letter == '\n'; }, ' ');
        return text;
    };
    std::string text = fmt::format("Frame\t0\t0\t0\t0\t{}\n", framesDrawn);
    for (const kit::Widget& widget : widgets) {
        const kit::Area& area = widget.area;
        if (widget.isOnTop && overlaps(area, widget.visible))
            text += fmt::format("{}\t{:.0f}\t{:.0f}\t{:.0f}\t{:.0f}\t{}\n", oneLine(widget.path), area.x,
                                area.y, area.w, area.h, oneLine(widget.text));
    }
    return text;
}

}  // namespace flipsheet::platform
