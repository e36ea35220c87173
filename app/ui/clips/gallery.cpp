#include "app/ui/clips/gallery.hpp"

#include "app/editor/actions/selecting.hpp"
#include "app/kit/scroller.hpp"
#include "app/ui/clips/clip_picking.hpp"
#include "app/ui/clips/common_zoom.hpp"
#include "app/ui/panes.hpp"
#include "app/ui/variants/variant_panes.hpp"

namespace flipsheet::ui {
namespace {

constexpr double kCaptionHeight = 38;

// As few columns as let every card show at once, while they stay large enough to judge.
int galleryColumns(const Area& area, int count) {
    const int most = std::max(static_cast<int>(area.w / 128), 1);
    for (int columns = std::max(static_cast<int>(area.w / 300), 1); columns < most; ++columns) {
        const int rows = (count + columns - 1) / columns;
        if (rows * (area.w / columns * 0.8 + kCaptionHeight) <= area.h) return columns;
    }
    return most;
}

void drawCard(const Scene& scene, const Clip& clip, Size usual, const Area& card) {
    Ui& ui = scene.ui;
    const Ui::Scope scope(ui, clip.name, static_cast<int>(clip.id));
    const Touch touch = ui.touch("", card, {.text = summaryOf(scene, clip)});
    const Area picture =
        drawGalleryCard(scene, card, touch, clip.name, summaryOf(scene, clip), isSelected(scene, clip.id));
    drawPlayingIn(scene, clip, usual, picture);
    if (touch.hovered) ui.hint = "Click to select the clip. Double-click to see how its sheet is sliced";
    pickClipBy(scene, touch, clip.id);
    if (!touch.doubleClicked) return;
    scene.act.onEditor([](Editor& editor) {
        editor.workspace.panes.showsGallery = false;
        editor.workspace.panes.inspector = editor::InspectorTab::Sheet;
    });
}

}  // namespace

Area drawGalleryCard(const Scene& scene, const Area& card, const Touch& touch, std::string_view title,
                     std::string_view summary, bool isChosen) {
    Ui& ui = scene.ui;
    ui.fill(card, touch.hovered ? ui.theme.raised : ui.theme.panel, kRadius);
    Area picture = card.inset(4);
    Area caption = picture.takeBottom(kCaptionHeight - 4).inset(4, 0);
    drawBackdrop(scene, picture);
    caption.takeTop(2);
    ui.text(caption.takeTop(17), title, {.color = ui.theme.text, .keepsEnd = true});
    ui.text(caption, summary, {ui.theme.dim, Font::Small});
    if (isChosen) ui.outline(card, ui.theme.accent, kRadius, 2);
    return picture.inset(4);
}

void layOutGallery(Ui& ui, const Area& area, int count, const std::function<void(int, const Area&)>& draw) {
    const int columns = galleryColumns(area.inset(4), count);
    const int rowCount = (count + columns - 1) / columns;
    const double height = std::round((area.w - 8) / columns * 0.8) + kCaptionHeight;
    Scroller list(ui, "Cards", area.inset(0, 4));
    const Area rows = list.take(rowCount * height).inset(4, 0);
    const Scroller::Visible visible = list.visibleAmong(rows, rowCount);
    for (int index = visible.first * columns; index < std::min(visible.end * columns, count); ++index) {
        const int row = index / columns;
        draw(index,
             Area{rows.x, rows.y + row * height, rows.w, height}.column(index % columns, columns).inset(4));
    }
}

void drawGallery(const Scene& scene, const Area& area) {
    Ui& ui = scene.ui;
    const Ui::Scope scope(ui, "Gallery");
    if (drawVariantGallery(scene, area)) return;
    const std::vector<const Clip*> clips = editor::listedClips(scene.session);
    if (clips.empty())
        return emptyHint(ui, area, Icon::Gallery,
                         "Every clip plays here, side by side. Drop a folder of sheets to fill it.");
    const Size usual = usualArtSize(scene, clips);
    layOutGallery(ui, area, static_cast<int>(clips.size()),
                  [&](int index, const Area& card) { drawCard(scene, *clips[index], usual, card); });
}

}  // namespace flipsheet::ui
