#include <fmt/core.h>

#include <algorithm>

#include "app/kit/widgets.hpp"
#include "app/ui/dialogs/export_parts.hpp"
#include "core/base/strings.hpp"
#include "core/model/used_art.hpp"

namespace flipsheet::ui {
namespace {

void drawCellLines(Ui& ui, const Canvas& canvas, const Image& page, Size cell) {
    if (std::min(cell.w, cell.h) * canvas.unit() < 8) return;
    const Area all = canvas.toScreen(page.bounds());
    const Rgba color = faded(ui.theme.accent, 0.3);
    for (int x = cell.w; x < page.width(); x += cell.w)
        ui.fill({all.x + x * canvas.unit(), all.y, ui.pixel(), all.h}, color);
    for (int y = cell.h; y < page.height(); y += cell.h)
        ui.fill({all.x, all.y + y * canvas.unit(), all.w, ui.pixel()}, color);
}

// The zoom tells how small the picture really is.
Zoom drawZoom(Ui& ui, const Camera& camera, Area& caption) {
    const bool fits = iconButton(ui, "Fit", caption.takeRight(24, 4).centredRow(24), Icon::Fit);
    label(ui, "Zoom", caption.takeRight(48, kGap), zoomName(camera),
          {ui.theme.dim, Font::Small, Align::Right});
    return fits ? Zoom::Fit : Zoom::None;
}

PictureStyle styleOfExported(const Scene& scene, const ExportTarget& target) {
    return {.isSmooth = target.packing.smooth || (scene.tab.art.isSmooth() && target.packing.scale == 1)};
}

void drawPages(const Scene& scene, const editor::ExportPreview& preview, editor::ExportView& state,
               Area caption, const Area& area) {
    Ui& ui = scene.ui;
    const Zoom zoom = drawZoom(ui, state.atlasCamera, caption);
    const formats::Export& built = preview.built;
    const int count = static_cast<int>(built.pages.size());
    state.atlasPage = std::clamp(state.atlasPage, 0, count - 1);
    const int shown = state.atlasPage;
    const ImageRef& page = built.pages[shown];
    if (count > 1 && iconButton(ui, "Next Page", caption.takeRight(24).centredRow(24), Icon::Next, true))
        state.atlasPage = (shown + 1) % count;
    if (count > 1 &&
        iconButton(ui, "Previous Page", caption.takeRight(24).centredRow(24), Icon::Previous, true))
        state.atlasPage = (shown + count - 1) % count;
    const bool isSheet = !built.cell.empty();
    label(ui, isSheet ? "Picture" : "Atlas", caption,
          fmt::format("{} × {} px · {}{}", page->width(), page->height(),
                      isSheet ? fmt::format("cells of {} × {}", built.cell.w, built.cell.h)
                              : formatNumber(built.fullness * 100, 0) + "% full",
                      count == 1 ? ""
                      : isSheet  ? " · " + built.files[shown].path.filename().string()
                                 : fmt::format(" · page {} of {}", shown + 1, count)),
          {ui.theme.dim});
    const Canvas canvas(ui, state.atlasCamera, area, page->bounds(), zoom);
    ui.checkerboard(canvas.toScreen(page->bounds()));
    ui.picture(page, page->bounds(), canvas.toScreen(page->bounds()), styleOfExported(scene, preview.target));
    if (isSheet) drawCellLines(ui, canvas, *page, built.cell.size());
}

bool playsOnlyOnce(const Scene& scene, const ExportTarget& target) {
    const Result<const Clip*> clip = chooseClip(scene.doc(), target.clip);
    return clip && target.picture.clips == ClipsShown::One && scene.look(**clip).schedule.ends();
}

void drawExportPlaying(const Scene& scene, const editor::ExportPreview& preview, editor::ExportView& state,
                       Area caption, const Area& area) {
    Ui& ui = scene.ui;
    const Zoom zoom = drawZoom(ui, state.atlasCamera, caption);
    const std::vector<editor::ExportedPicture>& pictures = preview.pictures;
    const Ticks length = pictures.back().end;
    const editor::ExportedPicture& shown =
        length > Ticks{0}
            ? *std::ranges::upper_bound(pictures, ui.now() % length, {}, &editor::ExportedPicture::end)
            : pictures.front();
    label(ui, "Picture", caption,
          fmt::format("{} × {} px · {}{}", shown.part.w, shown.part.h, counted(std::ssize(pictures), "frame"),
                      preview.target.format == "frames"
                          ? ""
                          : fmt::format(" · {} s{}", formatNumber(toSeconds(length), 2),
                                        playsOnlyOnce(scene, preview.target) ? " · then stops" : "")),
          {ui.theme.dim});
    ui.record("Playing", area, std::to_string(&shown - pictures.data() + 1));
    const Rect bounds = rectOf(shown.part.size());
    const Canvas canvas(ui, state.atlasCamera, area, bounds, zoom);
    ui.checkerboard(canvas.toScreen(bounds));
    ui.picture(shown.image, shown.part, canvas.toScreen(bounds), styleOfExported(scene, preview.target));
}

// Where no image is written, the clips themselves.
void drawExportedClips(const Scene& scene, const ExportTarget& target, const Area& caption,
                       const Area& area) {
    constexpr int kMostShown = 12;
    Ui& ui = scene.ui;
    std::vector<const Clip*> clips;
    for (const Clip& clip : scene.doc().clips)
        if (target.clip.empty() || clip.name == target.clip) clips.push_back(&clip);
    label(ui, "Picture", caption, counted(std::ssize(clips), "clip"), {ui.theme.dim});
    const int count = std::min(static_cast<int>(clips.size()), kMostShown);
    const int columns = count <= 2 ? count : count <= 6 ? (count + 1) / 2 : 4;
    Rect bounds;
    for (int index = 0; index < count; ++index) bounds = unite(bounds, scene.look(*clips[index]).art);
    Area rest = area.inset(16);
    const int rows = count > 0 ? (count + columns - 1) / columns : 0;
    const double height = rest.h / std::max(rows, 1);
    Area row;
    for (int index = 0; index < count; ++index) {
        if (index % columns == 0) row = rest.takeTop(height);
        Area cell = row.column(index % columns, columns, 8);
        const Clip& clip = *clips[index];
        ui.text(cell.takeBottom(22), clip.name, {ui.theme.dim, Font::Small, Align::Centre});
        if (const int frame =
                editor::frameWhenRepeating(scene.look(clip).schedule, scene.session.transport.clock());
            frame >= 0)
            drawThumbnail(ui, scene.source(), clip.frames[frame], bounds,
                          cell.inset(cell.w / 10, cell.h / 10));
    }
}

}  // namespace

void drawExportPicture(const Scene& scene, const editor::ExportPreview& preview, editor::ExportView& state,
                       Area area) {
    const Area caption = area.takeBottom(30).inset(12, 0);
    if (!preview.built.pages.empty())
        drawPages(scene, preview, state, caption, area);
    else if (!preview.pictures.empty())
        drawExportPlaying(scene, preview, state, caption, area);
    else
        drawExportedClips(scene, preview.target, caption, area);
}

}  // namespace flipsheet::ui
