#include "app/ui/clips/common_zoom.hpp"

#include "app/kit/canvas.hpp"

namespace flipsheet::ui {

Size usualArtSize(const Scene& scene, const std::vector<const Clip*>& clips) {
    constexpr std::size_t kMostSampled = 100;
    constexpr int kOutlier = 3;
    std::vector<Size> sizes;
    for (std::size_t index = 0; index < clips.size(); index += clips.size() / kMostSampled + 1)
        sizes.push_back(scene.look(*clips[index]).art.size());
    const auto longerSide = [](Size size) { return std::max(size.w, size.h); };
    std::ranges::sort(sizes, {}, longerSide);
    const int median = longerSide(sizes[sizes.size() / 2]);
    Size usual;
    for (const Size size : sizes)
        if (longerSide(size) <= kOutlier * median)
            usual = {std::max(usual.w, size.w), std::max(usual.h, size.h)};
    return usual;
}

void drawPlayingIn(const Scene& scene, const Clip& clip, Size room, const Area& area) {
    Ui& ui = scene.ui;
    const ClipLook& look = scene.look(clip);
    const Rect& art = look.art;
    room = {std::max(room.w, art.w), std::max(room.h, art.h)};
    const double unit = zoomToFit(room, area, ui.scale()) * ui.pixel();
    ui.record("Art", area.centred(art.w * unit, art.h * unit), "");
    if (const int frame = editor::frameWhenRepeating(look.schedule, scene.session.transport.clock());
        frame >= 0)
        drawThumbnail(ui, scene.source(), clip.frames[frame],
                      {art.x - (room.w - art.w) / 2, art.y - (room.h - art.h) / 2, room.w, room.h}, area);
}

}  // namespace flipsheet::ui
