#include <fmt/core.h>

#include "app/ui/panes.hpp"

namespace flipsheet::ui {
namespace {

// More marks than this say nothing more, and cost time.
constexpr std::size_t kMostMarks = 400;
// On screen. Smaller frames are outlined by the row.
constexpr double kSmallestOutline = 11;

void drawTag(Ui& ui, const Area& area, std::string_view text, Rgba ground, Rgba ink) {
    if (area.w >= ui.textWidth(text, Font::Small) + 12 && area.h >= 26)
        badge(ui, area.corner() + Vec2{1, 1}, text, ground, ink);
}

// Neighbours that are drawn alike and too small to tell apart become one outline.
class Outliner {
public:
    explicit Outliner(Ui& ui) : ui_(ui) {}
    ~Outliner() { flush(); }
    Outliner(const Outliner&) = delete;
    Outliner& operator=(const Outliner&) = delete;

    void add(const Area& area, Rgba color) {
        if (std::max(area.w, area.h) >= kSmallestOutline) return ui_.outline(area, color);
        if (color != color_ || !overlaps(run_, area.inset(-kSmallestOutline, 1))) {
            flush();
            run_ = area;
            color_ = color;
        }
        run_ = areaBetween({std::min(run_.x, area.x), std::min(run_.y, area.y)},
                           {std::max(run_.right(), area.right()), std::max(run_.bottom(), area.bottom())});
    }

private:
    void flush() { ui_.outline(run_, color_); }

    Ui& ui_;
    Area run_;
    Rgba color_;
};

void drawFrameOutlines(const Scene& scene, const Canvas& canvas) {
    Ui& ui = scene.ui;
    const Theme& theme = ui.theme;
    const editor::SheetLayout& layout = scene.session.layout();
    const Clip* clip = scene.session.clip();
    const ClipLook* look = clip != nullptr ? &scene.look(*clip) : nullptr;
    const Rect visible = canvas.visible();
    Outliner outliner(ui);
    for (int index = 0; index < std::ssize(layout.rects()); ++index) {
        const Rect& rect = layout.rects()[index];
        const Area area = canvas.toScreen(rect);
        if (ui.recordsWidgets)
            ui.record(fmt::format("Frame {}", index + 1), area,
                      fmt::format("{} {} {} {}", rect.x, rect.y, rect.w, rect.h));
        if (!overlaps(rect, visible)) continue;
        const bool isInClip =
            look != nullptr && layout.anyAt(index, [&](SpriteId id) { return look->shows(id); });
        outliner.add(area, isInClip ? faded(theme.accent, 0.85) : faded(theme.text, 0.22));
        if (area.w < 30 || area.h < 24 || (!isInClip && std::max(area.w, area.h) < 44)) continue;
        ui.text(area.inset(3, 1).takeTop(14), std::to_string(index + 1),
                {isInClip ? theme.accent : faded(theme.text, 0.55), Font::Small});
    }
    const int playing = scene.session.transport.frameIndex();
    if (clip == nullptr || playing < 0) return;
    const Sprite& sprite = scene.doc().spriteOf(clip->frames[playing]);
    if (sprite.sheet == layout.sheet() && !sprite.vanished)
        ui.outline(canvas.toScreen(sprite.rect), theme.accent, 0, 2);
}

void drawSprites(const Scene& scene, const Canvas& canvas, const std::vector<SpriteId>& sprites, Rgba color,
                 std::string_view tag) {
    Ui& ui = scene.ui;
    Outliner outliner(ui);
    int number = 0;
    for (const SpriteId id : sprites) {
        ++number;
        const Sprite* sprite = scene.doc().sprites.find(id);
        if (sprite == nullptr || sprite->sheet != scene.selection().sheet) continue;
        const Area area = canvas.toScreen(sprite->rect);
        if (!overlaps(area, canvas.area())) continue;
        outliner.add(area, color);
        if (area.w < kSmallestOutline) continue;
        ui.fill(area, faded(color, 0.16));
        if (!tag.empty() || sprites.size() > 1)
            drawTag(ui, area, tag.empty() ? std::to_string(number) : tag, color, ui.theme.panel);
    }
}

void drawFlaws(const Scene& scene, const Canvas& canvas) {
    Ui& ui = scene.ui;
    const Theme& theme = ui.theme;
    const slice::Proposal* applied = appliedProposal(scene);
    const std::span<const Rect> all =
        applied != nullptr ? std::span(applied->leftOut) : std::span<const Rect>();
    const std::span leftOut = all.first(std::min(all.size(), kMostMarks));
    const auto mark = [&](std::string_view name, const Rect& rect, Rgba color, const char* explanation) {
        const Area area = canvas.toScreen(rect).inset(-2);
        ui.record(name, area);
        ui.dashedOutline(area, color);
        if (ui.isPointerIn(area)) ui.tooltip(area, explanation);
        return area;
    };
    const editor::Findings& findings = scene.tab.findings;
    if (findings.flawsSheet != scene.selection().sheet) return;
    const std::vector<Rect>& uncovered = findings.flaws.uncovered;
    const std::span shown(uncovered.data(), std::min(uncovered.size(), kMostMarks));
    for (const Rect& rect : leftOut) {
        if (std::none_of(shown.begin(), shown.end(), [&](const Rect& art) { return overlaps(art, rect); }))
            continue;
        const Area area = mark("Left out", rect, theme.dim,
                               "Left out as a label or a speck. Double-click to make it a frame.");
        if (area.w >= 56)
            badge(ui, {area.x, area.y >= canvas.area().y + 17 ? area.y - 17 : area.bottom() + 1}, "left out",
                  theme.raised, theme.dim);
    }
    for (const Rect& rect : shown)
        if (std::none_of(leftOut.begin(), leftOut.end(),
                         [&](const Rect& label) { return overlaps(label, rect); }))
            mark("Uncovered", rect, theme.warning, "No frame covers this art. Double-click to make it one.");
    const std::vector<Rect>& severed = findings.flaws.severed;
    for (const Rect& rect : std::span(severed.data(), std::min(severed.size(), kMostMarks))) {
        const Area exact = canvas.toScreen(rect);
        const Area area = rect.w < rect.h ? exact.centred(2, exact.h) : exact.centred(exact.w, 2);
        ui.record("Severed", area);
        ui.fill(area, theme.danger);
        if (ui.isPointerIn(area.inset(-3))) ui.tooltip(area, "A cut runs through the art here.");
    }
}

}  // namespace

void drawSheetArt(const Scene& scene, const Canvas& canvas, const editor::SheetArt& art) {
    Ui& ui = scene.ui;
    const Rect bounds = art.keyed->bounds();
    const Area area = canvas.toScreen(bounds);
    ui.record("Image", area, fmt::format("{} × {}", bounds.w, bounds.h));
    drawBackdrop(scene, area);
    // Close up, cuts are made by the pixel.
    ui.picture(art.keyed, bounds, area, {.isSmooth = scene.tab.art.isSmooth() && canvas.unit() < 2});
}

void markSprites(const Scene& scene, const Canvas& canvas, const std::vector<SpriteId>& sprites, Rgba color) {
    drawSprites(scene, canvas, sprites, color, "");
}

void drawSheetMarks(const Scene& scene, const Canvas& canvas) {
    Ui& ui = scene.ui;
    for (const Rect& region : scene.session.sheet()->slicing.excluded) {
        const Area area = canvas.toScreen(region);
        ui.record("Excluded", area);
        ui.fill(area, faded(ui.theme.window, 0.7));
        ui.dashedOutline(area, ui.theme.dim);
        drawTag(ui, area, "excluded", ui.theme.raised, ui.theme.dim);
    }
    if (drawPointedGrouping(scene, canvas)) return;
    drawFrameOutlines(scene, canvas);
    drawFlaws(scene, canvas);
    const follow::ArtChanges& changes = scene.tab.findings.artChanges;
    drawSprites(scene, canvas, changes.moved, ui.theme.dim, "moved");
    drawSprites(scene, canvas, changes.retouched, ui.theme.warning, "changed");
    drawSprites(scene, canvas, changes.added, ui.theme.success, "new");
    markSprites(scene, canvas, scene.selection().sprites, ui.theme.info);
}

}  // namespace flipsheet::ui
