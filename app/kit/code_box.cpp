#include "app/kit/code_box.hpp"

#include <algorithm>

#include "app/kit/widgets.hpp"

namespace flipsheet::kit {
namespace {

constexpr double kCodeLine = 17, kCodeInset = 8;

}  // namespace

void codeBox(Ui& ui, std::string_view name, const Area& area, const std::string& code) {
    ui.record(name, area, code);
    ui.fill(area, ui.theme.well, kRadius);
    Area inside = area.inset(10, kCodeInset);
    const Area corner = inside.takeRight(kCodeLine, kGap).takeTop(kCodeLine);
    const Ui::Scope scope(ui, name);
    if (iconButton(ui, "Copy", corner.centred(26, 26), Icon::Copy, true)) ui.copyToClipboard(code);
    for (std::string_view rest = code; !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        ui.text(inside.takeTop(kCodeLine), line, {ui.theme.text, Font::Small});
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    }
}

double codeBoxHeight(std::string_view code) {
    return static_cast<double>(std::ranges::count(code, '\n') + 1) * kCodeLine + 2 * kCodeInset;
}

}  // namespace flipsheet::kit
