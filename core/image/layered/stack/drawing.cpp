#include "core/image/layered/stack/drawing.hpp"

#include <fmt/core.h>

#include <map>

#include "core/base/yield.hpp"

namespace flipsheet::inline image::stack {
namespace {

// `share` of `whole` on the way from one colour to the other, with that alpha.
Rgba between(Rgba from, Rgba to, int share, int whole, int alpha) {
    const auto level = [&](int a, int b) {
        return static_cast<std::uint8_t>((a * (whole - share) + b * share + whole / 2) / whole);
    };
    return {level(from.r, to.r), level(from.g, to.g), level(from.b, to.b), static_cast<std::uint8_t>(alpha)};
}

Rgba opaque(Rgba color) {
    return {color.r, color.g, color.b, 255};
}

// By the W3C's rule, which these programs share. Aseprite's differs over a translucent backdrop.
Rgba composited(Rgba below, Rgba above, Blend blend, bool keepsAlpha) {
    const int alpha = multiply255(above.a, blend.opacity);
    if (alpha == 0 || (keepsAlpha && below.a == 0)) return below;
    const int backing = keepsAlpha ? 255 : below.a;
    if (blend.mode != BlendMode::Normal)
        above = between(above, blendPixel(opaque(below), opaque(above), {blend.mode}), backing, 255, above.a);
    const int total = 255 * alpha + backing * (255 - alpha);
    return between(below, above, 255 * alpha, total, keepsAlpha ? below.a : (total + 127) / 255);
}

void lay(Piece& target, const Piece& source, Blend blend, bool keepsAlpha) {
    const Rect common = intersect(target.area(), source.area());
    const bool isPlain = blend.mode == BlendMode::Normal && blend.opacity == 255 && !keepsAlpha;
    for (int y = common.y; y < common.bottom(); ++y, mayYield()) {
        const Rgba* in = source.image.row(y - source.at.y) + (common.x - source.at.x);
        Rgba* out = target.image.row(y - target.at.y) + (common.x - target.at.x);
        for (int x = 0; x < common.w; ++x)
            if (in[x].a != 0)
                out[x] = isPlain && in[x].a == 255 ? in[x] : composited(out[x], in[x], blend, keepsAlpha);
    }
}

void applyMask(Piece& piece, const Mask& mask) {
    const Point shift = piece.at - mask.piece.at;
    for (int y = 0; y < piece.image.height(); ++y, mayYield())
        for (int x = 0; x < piece.image.width(); ++x) {
            const Point at = Point{x, y} + shift;
            const int level =
                mask.piece.image.bounds().contains(at) ? mask.piece.image.at(at.x, at.y).a : mask.outside;
            std::uint8_t& alpha = piece.image.at(x, y).a;
            alpha = static_cast<std::uint8_t>(multiply255(alpha, level));
        }
}

}  // namespace

bool isMereFolder(const Node& group) {
    return group.passesThrough && group.blend.opacity == 255 && group.masks.empty() &&
           group.clipping == Clipping::None;
}

Result<Image> Painter::paint(std::span<const Shown> layers, std::size_t frame) {
    frame_ = frame;
    Piece whole{Image(canvas_)};
    Rect used;
    if (const Status drawn = drawAll(whole, used, layers); !drawn) return drawn.error();
    return std::move(whole.image);
}

Status Painter::drawAll(Piece& target, Rect& used, std::span<const Shown> layers) {
    std::map<const Node*, std::vector<const Shown*>> clippedTo;
    for (const Shown& shown : layers)
        if (shown.base != nullptr) clippedTo[shown.base].push_back(&shown);
    for (const Shown& shown : layers) {
        if (shown.base != nullptr) continue;
        const Node& node = *shown.node;
        if (isMereFolder(node) && clippedTo[&node].empty()) {
            if (Status drawn = drawAll(target, used, shown.members); !drawn) return drawn;
            continue;
        }
        Result<Piece> piece = pieceOf(shown);
        if (!piece) return piece.error();
        for (const Shown* clipped : clippedTo[&node]) {
            const Result<Piece> over = pieceOf(*clipped);
            if (!over) return over.error();
            lay(*piece, *over, clipped->node->blend, true);
        }
        lay(target, *piece, node.blend, node.clipping == Clipping::ToBelow);
        used = unite(used, intersect(piece->area(), target.area()));
    }
    return {};
}

Result<Piece> Painter::pieceOf(const Shown& shown) {
    const Node& node = *shown.node;
    Result<Piece> piece = node.pixels ? node.pixels(frame_) : Piece{};
    if (!piece) return piece;
    if (!shown.members.empty()) {
        Piece own{Image(canvas_)};
        Rect used;
        if (const Status drawn = drawAll(own, used, shown.members); !drawn) return drawn.error();
        piece = Piece{own.image.crop(used), used.corner()};
    }
    // Even an empty layer takes time, in each of many frames.
    constexpr std::int64_t kLeastCost = 4096;
    const std::int64_t cost = piece->area().area() + kLeastCost;
    pixelsLeft_ -= cost;
    for (const auto& read : node.masks) {
        if (pixelsLeft_ < 0) break;
        const Result<Mask> mask = read();
        if (!mask) return mask.error();
        pixelsLeft_ -= cost + mask->piece.area().area();
        applyMask(*piece, *mask);
    }
    if (pixelsLeft_ >= 0) return piece;
    return Error{fmt::format("the layers of all frames are past the limit of 16 sheets of {} px a side",
                             kMaxImageSide)};
}

}  // namespace flipsheet::inline image::stack
