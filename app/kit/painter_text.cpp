#include <algorithm>
#include <cmath>
#include <vector>

#include "app/kit/compat.hpp"
#include "app/kit/painter.hpp"
#include "app/kit/pixels.hpp"
#include "app/kit/text/layout.hpp"
#include "app/kit/text/typesetter.hpp"
#include "core/base/unicode.hpp"

// Plain text goes straight to ImGui. Only other text is laid out.
namespace flipsheet::kit {
namespace {

constexpr double kEndShare = 0.6;
constexpr double kLineSpacing = 1.15;

struct WrappedLine {
    std::string_view text;
    const TextLine* paragraph = nullptr;  // unless that is plain
};

bool isControl(char letter) {
    return static_cast<unsigned char>(letter) < ' ';
}

void addText(const Fonts& fonts, Font font, ImVec2 at, Rgba color, std::string_view text) {
    compat::pushFont(fonts.face(font), fonts.size(font));
    drawList().AddText(fonts.face(font), fonts.size(font), at, packed(color), text.data(),
                       text.data() + text.size());
    ImGui::PopFont();
}

// Here and below, widths are in the screen's own pixels.
std::size_t plainBytesThatFit(const Fonts& fonts, Font font, double width, std::string_view text) {
    if (text.empty()) return 0;
    const char* rest = text.data();
    fonts.face(font)->CalcTextSizeA(fonts.size(font), static_cast<float>(width + 1), 0, text.data(),
                                    text.data() + text.size(), &rest);
    return static_cast<std::size_t>(rest - text.data());
}

std::string_view plainEndThatFits(const Fonts& fonts, Font font, double width, std::string_view text) {
    std::string_view end;
    for (std::size_t at = text.size(); at-- > 0 && width > 0;) {
        const bool continuesLetter = (static_cast<unsigned char>(text[at]) & 0xc0) == 0x80;
        if (continuesLetter) continue;
        width -= plainWidth(fonts, font, text.substr(at, text.size() - at - end.size()));
        if (width >= 0) end = text.substr(at);
    }
    return end;
}

std::string plainShortened(const Fonts& fonts, Font font, double width, std::string_view text,
                           double endShare) {
    const double room = width - plainWidth(fonts, font, kEllipsis);
    const std::string_view end = plainEndThatFits(fonts, font, room * endShare, text);
    const std::size_t start = plainBytesThatFit(fonts, font, room - plainWidth(fonts, font, end), text);
    return std::string(text.substr(0, start)).append(kEllipsis).append(end);
}

void wrapParagraph(Typesetter& type, Font font, double width, std::string_view text,
                   std::vector<WrappedLine>& lines) {
    const TextLine* const whole = isPlain(type.fonts, text) ? nullptr : &type.line(text, font);
    if (text.empty()) lines.push_back({text});
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view rest = text.substr(at);
        std::size_t end = whole != nullptr ? whole->endThatFits(at, width) - at
                                           : plainBytesThatFit(type.fonts, font, width, rest);
        if (end == 0) end = whole != nullptr ? whole->clusters[whole->clusterAt(at)].to - at : rest.size();
        if (end < rest.size()) end = std::min(rest.rfind(' ', end), end);
        lines.push_back({rest.substr(0, end), whole});
        at += end < rest.size() && rest[end] == ' ' ? end + 1 : end;
    }
}

std::vector<WrappedLine> wrap(Typesetter& type, Font font, double width, std::string_view text) {
    std::vector<WrappedLine> lines;
    while (!text.empty()) {
        const std::string_view paragraph = text.substr(0, text.find('\n'));
        wrapParagraph(type, font, width, paragraph, lines);
        text.remove_prefix(std::min(paragraph.size() + 1, text.size()));
    }
    return lines;
}

// In the kit's units.
Vec2 cornerOfText(const Area& area, Align align, Vec2 size) {
    const double spare = align == Align::Left ? 0 : area.w - size.x;
    return {area.x + (align == Align::Centre ? spare / 2 : spare), area.centre().y - size.y / 2};
}

}  // namespace

double Painter::textWidth(std::string_view text, Font font) const {
    Typesetter& type = typesetter();
    if (isPlain(type.fonts, text)) return plainWidth(type.fonts, font, text) / scale_;
    double widest = 0;
    for (const WrappedLine& line : wrap(type, font, 1e30, text))
        widest = std::max(widest, type.line(line.text, font).width);
    return widest / scale_;
}

bool Painter::text(const Area& area, std::string_view text, const TextStyle& style) {
    if (text.empty() || !overlaps(area, visibleArea())) return true;
    Typesetter& type = typesetter();
    const Font font = style.font;
    const double room = area.w * scale_, height = type.fonts.size(font) / scale_;
    const double endShare = style.keepsEnd ? kEndShare : 0;
    if (!isPlain(type.fonts, text)) {
        TextLine& whole = type.line(text, font);
        const bool fits = whole.width < room + 1;
        TextLine& line = fits ? whole : type.shortened(whole, room, endShare);
        drawLine(line, cornerOfText(area, style.align, {line.width / scale_, height}), style.color);
        return fits;
    }
    std::string own;
    if (std::any_of(text.begin(), text.end(), isControl)) {
        own = text;
        std::replace_if(own.begin(), own.end(), isControl, ' ');
        text = own;
    }
    const bool fits = plainBytesThatFit(type.fonts, font, room, text) == text.size();
    if (!fits) text = own = plainShortened(type.fonts, font, room, text, endShare);
    const double width = style.align == Align::Left ? 0 : plainWidth(type.fonts, font, text) / scale_;
    addText(type.fonts, font, onWholePixel(cornerOfText(area, style.align, {width, height}), scale_),
            style.color, text);
    return fits;
}

void Painter::drawLine(TextLine& line, Vec2 corner, Rgba color) {
    Typesetter& type = typesetter();
    const ImVec2 at = onWholePixel(corner, scale_);
    for (const PlainPiece& piece : line.plainPieces)
        addText(type.fonts, line.font, {at.x + static_cast<float>(piece.left), at.y}, color, piece.letters);
    const auto areaOf = [&](double left, double top, double width, double height) {
        return Area{(at.x + left) / scale_, (at.y + top) / scale_, width / scale_, height / scale_};
    };
    const double height = type.fonts.size(line.font);
    for (ShapedPiece& piece : line.shapedPieces) {
        if (!overlaps(areaOf(piece.left - height, 0, piece.width + 2 * height, height), visibleArea()))
            continue;
        if (!piece.picture) drawPiece(type.fonts, *type.shaper, line.font, piece);
        const Rect part = piece.picture->bounds();
        picture(piece.picture, part, areaOf(piece.left + piece.corner.x, piece.corner.y, part.w, part.h),
                {.tint = piece.hasColors ? Rgba{255, 255, 255, color.a} : color});
    }
}

double Painter::paragraphHeight(double width, std::string_view text, Font font) const {
    return static_cast<double>(wrap(typesetter(), font, width * scale_, text).size()) *
           std::round(typesetter().fonts.size(font) * kLineSpacing) / scale_;
}

void Painter::paragraph(const Area& area, std::string_view text, const TextStyle& style) {
    Typesetter& type = typesetter();
    const double height = type.fonts.size(style.font);
    Area rest = area;
    for (const auto& [part, whole] : wrap(type, style.font, area.w * scale_, text)) {
        const Area row = rest.takeTop(std::round(height * kLineSpacing) / scale_);
        if (whole == nullptr) {
            this->text(row, part, style);
        } else if (overlaps(row, visibleArea())) {
            TextLine& line = type.line(part, style.font, whole->direction);
            // Lines start under each other, on the side that they are read from.
            const bool startsOnRight = style.align == Align::Left &&
                                       whole->direction == Direction::RightToLeft && part != whole->text;
            drawLine(line,
                     cornerOfText(row, startsOnRight ? Align::Right : style.align,
                                  Vec2{line.width, height} * pixel()),
                     style.color);
        }
    }
}

void Painter::icon(const Area& area, Icon icon, Rgba color, Font font) const {
    if (icon == Icon::None) return;
    const Fonts& fonts = typesetter().fonts;
    const double side = fonts.size(font) / scale_;
    addText(fonts, font, firstCorner(area.centred(side, side), scale_), color,
            utf8Of(static_cast<char32_t>(icon)));
}

}  // namespace flipsheet::kit
