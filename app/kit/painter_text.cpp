#include <cfloat>

#include "app/kit/compat.hpp"
#include "app/kit/painter.hpp"
#include "app/kit/pixels.hpp"
#include "core/base/unicode.hpp"

namespace flipsheet::kit {
namespace {

constexpr std::string_view kEllipsis = "…";
constexpr double kEndShare = 0.6;
constexpr double kLineSpacing = 1.15;

bool isControl(char letter) {
    return static_cast<unsigned char>(letter) < ' ';
}

void addText(const Fonts& fonts, Font font, ImVec2 at, Rgba color, std::string_view text) {
    compat::pushFont(fonts.face(font), fonts.size(font));
    drawList().AddText(fonts.face(font), fonts.size(font), at, packed(color), text.data(),
                       text.data() + text.size());
    ImGui::PopFont();
}

std::string_view endThatFits(const Painter& painter, double width, std::string_view text, Font font) {
    std::string_view end;
    for (std::size_t at = text.size(); at-- > 0 && width > 0;) {
        const bool continuesLetter = (static_cast<unsigned char>(text[at]) & 0xc0) == 0x80;
        if (continuesLetter) continue;
        width -= painter.textWidth(text.substr(at, text.size() - at - end.size()), font);
        if (width >= 0) end = text.substr(at);
    }
    return end;
}

}  // namespace

double Painter::textWidth(std::string_view text, Font font) const {
    if (text.empty()) return 0;
    return fonts_.face(font)
               ->CalcTextSizeA(fonts_.size(font), FLT_MAX, 0, text.data(), text.data() + text.size())
               .x /
           scale_;
}

std::size_t Painter::bytesThatFit(double width, std::string_view text, Font font) const {
    if (text.empty()) return 0;
    const char* rest = text.data();
    fonts_.face(font)->CalcTextSizeA(fonts_.size(font), static_cast<float>(width * scale_ + 1), 0,
                                     text.data(), text.data() + text.size(), &rest);
    return static_cast<std::size_t>(rest - text.data());
}

bool Painter::text(const Area& area, std::string_view text, const TextStyle& style) {
    if (text.empty() || !overlaps(area, visibleArea())) return true;
    std::string own;
    if (std::any_of(text.begin(), text.end(), isControl)) {
        own = text;
        std::replace_if(own.begin(), own.end(), isControl, ' ');
        text = own;
    }
    const bool fits = bytesThatFit(area.w, text, style.font) == text.size();
    if (!fits) {
        const double room = area.w - textWidth(kEllipsis, style.font);
        const std::string_view end =
            endThatFits(*this, style.keepsEnd ? room * kEndShare : 0, text, style.font);
        const std::size_t start = bytesThatFit(room - textWidth(end, style.font), text, style.font);
        own = std::string(text.substr(0, start)).append(kEllipsis).append(end);
        text = own;
    }
    fonts_.need(text);
    const double spare = style.align == Align::Left ? 0 : area.w - textWidth(text, style.font);
    const Vec2 at{area.x + (style.align == Align::Centre ? spare / 2 : spare),
                  area.centre().y - fonts_.size(style.font) / scale_ / 2};
    addText(fonts_, style.font, onWholePixel(at, scale_), style.color, text);
    return fits;
}

std::vector<std::string_view> Painter::wrap(double width, std::string_view text, Font font) const {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        std::size_t end = bytesThatFit(width, line, font);
        if (end == 0) end = line.size();
        if (const std::size_t space = line.rfind(' ', end);
            end < line.size() && space != std::string_view::npos)
            end = space;
        lines.push_back(line.substr(0, end));
        text.remove_prefix(end < text.size() && (text[end] == ' ' || text[end] == '\n') ? end + 1 : end);
    }
    return lines;
}

double Painter::paragraphHeight(double width, std::string_view text, Font font) const {
    return static_cast<double>(wrap(width, text, font).size()) *
           std::round(fonts_.size(font) * kLineSpacing) / scale_;
}

void Painter::paragraph(const Area& area, std::string_view text, const TextStyle& style) {
    Area rest = area;
    for (const std::string_view line : wrap(area.w, text, style.font))
        this->text(rest.takeTop(std::round(fonts_.size(style.font) * kLineSpacing) / scale_), line, style);
}

void Painter::icon(const Area& area, Icon icon, Rgba color, Font font) const {
    if (icon == Icon::None) return;
    const double side = fonts_.size(font) / scale_;
    addText(fonts_, font, firstCorner(area.centred(side, side), scale_), color,
            utf8Of(static_cast<char32_t>(icon)));
}

}  // namespace flipsheet::kit
