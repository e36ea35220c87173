#include "app/ui/clip_looks.hpp"

#include <algorithm>

#include "app/kit/canvas.hpp"
#include "app/ui/clips/gallery.hpp"
#include "core/edit/motion.hpp"
#include "core/model/draw_list.hpp"
#include "core/model/placement.hpp"

namespace flipsheet::ui {
namespace {

void followMotion(ClipLook& look, const Clip& clip) {
    look.reach = look.canvas;
    if (!hasMotion(clip)) return;
    look.path = {Vec2{}};
    for (const Step& step : look.schedule.steps()) {
        look.path.push_back(look.path.back() + clip.frames[step.frame]->motion);
        look.reach = unite(look.reach, look.canvas.moved(edit::nearestPixel(look.path.back())));
    }
}

// A frame that a definition gives is measured on that image alone, without other layers and variants.
bool mayShowMore(const Document& doc, const Sprite& sprite) {
    const Sheet& sheet = *doc.sheet(sprite.sheet);
    const auto chooses = [](const Variant& variant) { return !variant.choices.empty(); };
    return sheet.slicing.method == SliceMethod::Given &&
           (!sheet.layers.empty() || std::ranges::any_of(doc.variants, chooses));
}

}  // namespace

Rect artOf(const Document& doc, const Frame& frame) {
    const Sprite& sprite = doc.spriteOf(frame);
    const Rect placed = placement(sprite, frame);
    const Rect& art = sprite.fingerprint.art;
    if (sprite.fingerprint.hash == 0 || sprite.turn != Turn::None || sprite.vanished ||
        mayShowMore(doc, sprite))
        return placed;
    return {frame.flipX ? placed.right() - art.right() : placed.x + art.x,
            frame.flipY ? placed.bottom() - art.bottom() : placed.y + art.y, art.w, art.h};
}

ClipLook lookOf(const Document& doc, const Clip& clip) {
    ClipLook look{.schedule = scheduleOf(clip),
                  .canvas = clipCanvas(doc, clip),
                  .starts = {Ticks{0}},
                  .phases = attackPhases(clip),
                  .hits = hitsOf(clip),
                  .spans = spansOf(clip)};
    for (int index = 0; index < std::ssize(clip.frames); ++index) {
        const Frame& frame = clip.frames[index];
        look.art = unite(look.art, artOf(doc, frame));
        look.starts.push_back(look.starts.back() + frame.duration);
        look.sprites.push_back(frame.sprite);
        if (frame.duration == Ticks{0}) look.unshown.push_back(index);
    }
    if (look.art.empty()) look.art = look.canvas;
    std::sort(look.sprites.begin(), look.sprites.end());
    for (const Span& span : look.spans)
        if (look.spanNames.empty() || look.spanNames.back() != span.name) look.spanNames.push_back(span.name);
    followMotion(look, clip);
    return look;
}

const ClipLook& ClipLooks::of(const EditSession& session, const Clip& clip) {
    if (std::exchange(revision_, session.revision()) != revision_) looks_.clear();
    const auto found = looks_.find(clip.id);
    return found != looks_.end() ? found->second : looks_[clip.id] = lookOf(session.doc(), clip);
}

void drawFrame(Ui& ui, const FrameSource& source, const Frame& frame, Vec2 at, double unit, Rgba tint,
               double angle) {
    for (const DrawItem& item : drawList(source.doc, frame)) {
        const Rect& place = item.place;
        const Area area{at.x + place.x * unit, at.y + place.y * unit, place.w * unit, place.h * unit};
        const editor::SheetArt* art = source.art.find(*source.doc.sheet(item.sheet));
        if (art != nullptr && art->keyed && !item.vanished) {
            ui.picture(art->keyed, item.source, area,
                       {.turn = item.turn,
                        .flipX = item.flipX,
                        .flipY = item.flipY,
                        .tint = tint,
                        .angle = angle,
                        .pivot = at,
                        .isSmooth = source.art.isSmooth()});
            continue;
        }
        const Rgba color = faded(art == nullptr ? ui.theme.faint : ui.theme.warning, tint.a / 255.0);
        ui.dashedOutline(area, color);
        if (art != nullptr && area.w >= 16 && area.h >= 16)
            ui.icon(area, Icon::Warning, color, Font::SmallIcon);
    }
}

std::pair<Vec2, double> placeThumbnail(const Ui& ui, const Rect& bounds, const Area& area) {
    const double unit = zoomToFit(bounds.size(), area, ui.scale()) * ui.pixel();
    const Vec2 at =
        (area.centre() - Vec2{bounds.x + bounds.w / 2.0, bounds.y + bounds.h / 2.0} * unit) * ui.scale();
    return {Vec2{std::round(at.x), std::round(at.y)} * ui.pixel(), unit};
}

void drawThumbnail(Ui& ui, const FrameSource& source, const Frame& frame, const Rect& bounds,
                   const Area& area) {
    if (area.empty()) return;
    const auto [at, unit] = placeThumbnail(ui, bounds, area);
    drawFrame(ui, source, frame, at, unit);
}

void drawPlaying(Ui& ui, const FrameSource& source, const Clip& clip, const ClipLook& look, Ticks time,
                 const Area& area) {
    if (const int index = editor::frameWhenRepeating(look.schedule, time); index >= 0)
        drawThumbnail(ui, source, clip.frames[index], look.art, area);
}

}  // namespace flipsheet::ui
