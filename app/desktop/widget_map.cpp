#include "app/desktop/widget_map.hpp"

#include <fmt/core.h>

#include <fstream>

namespace flipsheet::desktop {

void writeWidgetMap(const Path& file, const std::vector<ui::Widget>& widgets, int framesDrawn) {
    const auto oneLine = [](std::string text) {
        std::replace_if(
            text.begin(), text.end(), [](char letter) { return letter == '\t' || letter == '\n'; }, ' ');
        return text;
    };
    const Path unfinished = file.string() + ".new";
    {
        std::ofstream out(unfinished);
        out << fmt::format("Frame\t0\t0\t0\t0\t{}\n", framesDrawn);
        for (const ui::Widget& widget : widgets) {
            const ui::Area& area = widget.area;
            if (widget.isOnTop && overlaps(area, widget.visible))
                out << fmt::format("{}\t{:.0f}\t{:.0f}\t{:.0f}\t{:.0f}\t{}\n", oneLine(widget.path), area.x,
                                   area.y, area.w, area.h, oneLine(widget.text));
        }
    }
    std::error_code ignored;
    std::filesystem::rename(unfinished, file, ignored);
}

}  // namespace flipsheet::desktop
