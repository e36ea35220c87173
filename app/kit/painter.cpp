#include "app/kit/painter.hpp"

#include "app/kit/compat.hpp"
#include "app/kit/pixels.hpp"
#include "app/kit/text/typesetter.hpp"
#include "core/base/angles.hpp"

namespace flipsheet::kit {
namespace {

constexpr int kCheckerCells = 128;

Image checkerPattern() {
    Image pattern({kCheckerCells, kCheckerCells});
    for (int y = 0; y < kCheckerCells; ++y)
        for (int x = y % 2; x < kCheckerCells; x += 2) pattern.at(x, y) = kWhite;
    return pattern;
}

// Where a point of the stored picture lands, both as shares of the width and height.
Vec2 orient(Vec2 stored, const PictureStyle& style) {
    Vec2 upright = stored;
    if (style.turn == Turn::Clockwise) upright = {stored.y, 1 - stored.x};
    if (style.turn == Turn::CounterClockwise) upright = {1 - stored.y, stored.x};
    return {style.flipX ? 1 - upright.x : upright.x, style.flipY ? 1 - upright.y : upright.y};
}

Area areaOfQuad(const std::array<ImVec2, 4>& corners, double scale) {
    const auto [left, right] = std::ranges::minmax(corners, {}, &ImVec2::x);
    const auto [top, bottom] = std::ranges::minmax(corners, {}, &ImVec2::y);
    return areaBetween(Vec2{left.x, top.y} * (1 / scale), Vec2{right.x, bottom.y} * (1 / scale));
}

}  // namespace

Painter::Clipping::Clipping(const Painter& painter, const Area& area) {
    const Area some{area.x, area.y, std::max(area.w, 0.0), std::max(area.h, 0.0)};
    ImGui::PushClipRect(firstCorner(some, painter.scale()), lastCorner(some, painter.scale()), true);
}

Painter::Clipping::~Clipping() {
    ImGui::PopClipRect();
}

Painter::Painter(const Platform& platform)
    : typesetter_(std::make_unique<Typesetter>(platform)),
      textures_(platform),
      checker_(share(checkerPattern())) {}

Painter::~Painter() = default;

void Painter::beginPainting(double scale) {
    scale_ = scale;
    typesetter_->prepare(scale);
    textures_.collect();
}

Area Painter::visibleArea() const {
    const ImVec2 from = drawList().GetClipRectMin();
    const ImVec2 to = drawList().GetClipRectMax();
    return {from.x / scale_, from.y / scale_, (to.x - from.x) / scale_, (to.y - from.y) / scale_};
}

void Painter::fill(const Area& area, Rgba color, double radius) const {
    if (!area.empty())
        drawList().AddRectFilled(firstCorner(area, scale_), lastCorner(area, scale_), packed(color),
                                 static_cast<float>(radius * scale_));
}

void Painter::outline(const Area& area, Rgba color, double radius, double thickness) const {
    if (area.empty()) return;
    const auto width = static_cast<float>(std::max(std::floor(thickness * scale_), 1.0));
    const ImVec2 a = firstCorner(area, scale_);
    const ImVec2 b = lastCorner(area, scale_);
    ImDrawList& list = drawList();
    if (radius > 0) {
        const float in = width / 2;
        list.PathRect({a.x + in, a.y + in}, {b.x - in, b.y - in}, static_cast<float>(radius * scale_));
        list.AddPolyline(list._Path.Data, list._Path.Size, packed(color), ImDrawFlags_Closed, width);
        return list.PathClear();
    }
    list.AddRectFilled(a, {b.x, a.y + width}, packed(color));
    list.AddRectFilled({a.x, b.y - width}, b, packed(color));
    list.AddRectFilled({a.x, a.y + width}, {a.x + width, b.y - width}, packed(color));
    list.AddRectFilled({b.x - width, a.y + width}, {b.x, b.y - width}, packed(color));
}

void Painter::dashedOutline(const Area& area, Rgba color) const {
    constexpr double kPitch = 8, kDash = 4;
    const Area seen = intersect(area, visibleArea());
    if (seen.empty()) return;
    for (int dash = static_cast<int>((seen.x - area.x) / kPitch); area.x + dash * kPitch < seen.right();
         ++dash)
        for (const double y : {area.y, area.bottom() - 1})
            fill(intersect({area.x + dash * kPitch, y, kDash, 1}, area), color);
    for (int dash = static_cast<int>((seen.y - area.y) / kPitch); area.y + dash * kPitch < seen.bottom();
         ++dash)
        for (const double x : {area.x, area.right() - 1})
            fill(intersect({x, area.y + dash * kPitch, 1, kDash}, area), color);
}

void Painter::shadow(const Area& area, double radius) const {
    for (int spread = 1; spread <= 9; ++spread)
        outline(area.inset(-spread).moved({0, 1}), faded(kBlack, 0.0022 * (10 - spread) * (10 - spread)),
                radius + spread, 1.5);
}

void Painter::line(Vec2 from, Vec2 to, Rgba color, double thickness) const {
    drawList().AddLine(onScreen(from, scale_), onScreen(to, scale_), packed(color),
                       static_cast<float>(thickness * scale_));
}

void Painter::polygon(std::initializer_list<Vec2> clockwise, Rgba color) const {
    for (const Vec2 corner : clockwise) drawList().PathLineTo(onScreen(corner, scale_));
    drawList().PathFillConvex(packed(color));
}

void Painter::disc(Vec2 centre, double radius, Rgba color) const {
    drawList().AddCircleFilled(onScreen(centre, scale_), static_cast<float>(radius * scale_), packed(color),
                               20);
}

void Painter::ring(Vec2 centre, double radius, Rgba color, double thickness) const {
    drawList().AddCircle(onScreen(centre, scale_), static_cast<float>(radius * scale_), packed(color), 24,
                         static_cast<float>(thickness * scale_));
}

void Painter::picture(const ImageRef& image, const Rect& part, const Area& to, const PictureStyle& style) {
    const Rect present = intersect(part, image->bounds());
    const Area visible = visibleArea();
    if (present.empty() || (style.angle == 0 && !overlaps(to, visible))) return;
    const double zoom = to.w * scale_ / (style.turn == Turn::None ? part.w : part.h);
    const int level = zoom >= 0.5 ? 0 : std::min(static_cast<int>(std::log2(1 / zoom)), 8);
    const int side = Textures::kTileSide << level;
    // The filter would mix the outer half of the outer pixels with the frame beside this one.
    const double rim = style.isSmooth && zoom > 1 && present != image->bounds() ? 0.5 : 0;
    const auto place = [&](double x, double y) {
        const Vec2 share = orient({(x - part.x) / part.w, (y - part.y) / part.h}, style);
        const Vec2 upright{to.x + share.x * to.w, to.y + share.y * to.h};
        if (style.angle == 0) return rim > 0 ? onScreen(upright, scale_) : onWholePixel(upright, scale_);
        // Corners that were each put on a whole pixel would shear it.
        const ImVec2 pivot = onWholePixel(style.pivot, scale_);
        return onScreen(Vec2{pivot.x, pivot.y} + rotated(upright - style.pivot, style.angle) * scale_, 1);
    };
    for (int row = present.y / side; row * side < present.bottom(); ++row) {
        for (int column = present.x / side; column * side < present.right(); ++column) {
            const Rect tile = (style.isSmooth ? Textures::smoothCoverage : Textures::coverage)(*image, level,
                                                                                               {column, row});
            const Rect piece = intersect(Textures::coverage(*image, level, {column, row}), present);
            const double left = std::max<double>(piece.x, present.x + rim);
            const double top = std::max<double>(piece.y, present.y + rim);
            const double right = std::min<double>(piece.right(), present.right() - rim);
            const double bottom = std::min<double>(piece.bottom(), present.bottom() - rim);
            const std::array corners{place(left, top), place(right, top), place(right, bottom),
                                     place(left, bottom)};
            if (!overlaps(areaOfQuad(corners, scale_), visible)) continue;
            const auto share = [level](double offset, int length) {
                const int texels = (length + (1 << level) - 1) >> level;
                return static_cast<float>(offset) / static_cast<float>(texels << level);
            };
            compat::addSharpImage(drawList(), textures_.texture(image, level, {column, row}, style.isSmooth),
                                  corners, {share(left - tile.x, tile.w), share(top - tile.y, tile.h)},
                                  {share(right - tile.x, tile.w), share(bottom - tile.y, tile.h)},
                                  packed(style.tint), zoom >= 1 && !style.isSmooth);
        }
    }
}

void Painter::checkerboard(const Area& area, double cell) {
    const Area seen = intersect(area, visibleArea());
    if (seen.empty()) return;
    fill(seen, theme.checkerDark);
    const Clipping clipping(*this, seen);
    const double side = std::round(cell * scale_) / scale_ * kCheckerCells;
    for (int row = static_cast<int>((seen.y - area.y) / side); area.y + row * side < seen.bottom(); ++row)
        for (int column = static_cast<int>((seen.x - area.x) / side); area.x + column * side < seen.right();
             ++column)
            picture(checker_, checker_->bounds(), {area.x + column * side, area.y + row * side, side, side},
                    {.tint = theme.checkerLight});
}

}  // namespace flipsheet::kit
