#include <algorithm>
#include <cmath>

#include "core/formats/pictures/animation_timing.hpp"
#include "core/formats/pictures/frame_painter.hpp"
#include "core/formats/pictures/montage.hpp"
#include "core/formats/pictures/pictures.hpp"

namespace flipsheet::formats {
namespace {

using Warnings = std::vector<std::string>;

// A little wider than tall, and without a nearly empty last row.
int columnsFor(int cells, Size cell) {
    const int rows = std::clamp(static_cast<int>(std::sqrt(0.75 * cells * cell.w / cell.h)), 1, cells);
    return (cells + rows - 1) / rows;
}

// Fills in what each of the animation's pictures shows.
Result<OutputAnimation> timeClips(const std::vector<const Clip*>& clips, ClipsShown shown,
                                  const AnimationLimits& limits,
                                  std::vector<std::vector<Montage::Shown>>& pictures, Warnings& warnings) {
    // Alone, a clip that ends rests before it starts again.
    if (shown != ClipsShown::One && clips.size() == 1)
        shown = scheduleOf(*clips.front()).ends() ? ClipsShown::Together : ClipsShown::One;
    if (shown == ClipsShown::One) {
        for (int frame = 0; frame < std::ssize(clips.front()->frames); ++frame)
            pictures.push_back({{0, frame}});
        return timedAnimation(*clips.front(), limits, warnings);
    }
    auto montage = shown == ClipsShown::InTurn
                       ? montageInTurn(clips)
                       : montageTogether(clips, std::chrono::milliseconds{limits.unitMillis}, warnings);
    if (!montage) return montage.error();
    pictures = std::move(montage->pictures);
    return timedAnimation(montage->steps, limits, warnings);
}

Result<Export> exportAnimated(
    const ExportRequest& request, const AnimationLimits& limits,
    const std::function<Result<std::string>(const OutputAnimation&, Warnings&)>& encode) {
    const auto painter = FramePainter::of(request);
    if (!painter) return painter.error();
    const PictureSettings& settings = request.target.picture;
    Export out{.warnings = painter->warnings()};
    std::vector<std::vector<Montage::Shown>> pictures;
    auto animation = timeClips(painter->clips(), settings.clips, limits, pictures, out.warnings);
    if (!animation) return painter->named(animation.error());

    // The margin lies around the cells and between them.
    const Rect window = painter->canvas();
    const int cells = static_cast<int>(pictures.front().size()), margin = settings.margin;
    const int columns =
        settings.columns > 0 ? std::min(settings.columns, cells) : columnsFor(cells, window.size());
    const std::int64_t width = std::int64_t{window.w + margin} * columns + margin;
    const std::int64_t height = std::int64_t{window.h + margin} * ((cells + columns - 1) / columns) + margin;
    if (const Status allowed = painter->allows(width, height, animation->frames.size(), limits.longestSide);
        !allowed)
        return allowed.error();
    animation->canvas = {static_cast<int>(width), static_cast<int>(height)};
    animation->draw = [&](int picture) {
        Image canvas = painter->blank(animation->canvas);
        for (int cell = 0; cell < cells; ++cell) {
            const auto [clip, frame] = pictures[picture][cell];
            painter->paint(painter->clips()[clip]->frames[frame], window, canvas,
                           {margin + cell % columns * (window.w + margin),
                            margin + cell / columns * (window.h + margin)});
        }
        return canvas;
    };

    auto bytes = encode(*animation, out.warnings);
    if (!bytes) return bytes.error();
    out.files.push_back({request.target.path, *std::move(bytes)});
    return out;
}

}  // namespace

Result<Export> exportGif(const ExportRequest& request) {
    return exportAnimated(request, kGifLimits,
                          [&](const OutputAnimation& animation, Warnings& warnings) -> Result<std::string> {
                              auto gif = encodeGif(animation, request.progress);
                              if (!gif) return gif.error();
                              if (gif->reducedColors)
                                  warnings.emplace_back(
                                      "A GIF frame holds 256 colours; those with more were approximated. "
                                      "APNG and WebP keep them.");
                              if (gif->hardenedAlpha)
                                  warnings.emplace_back(
                                      "GIF has no partial transparency; such pixels became clear or solid. "
                                      "APNG and WebP keep it.");
                              return std::move(gif->bytes);
                          });
}

Result<Export> exportApng(const ExportRequest& request) {
    return exportAnimated(request, kApngLimits, [&](const OutputAnimation& animation, Warnings&) {
        return encodeApng(animation, request.target.packing.indexed, request.progress);
    });
}

Result<Export> exportWebp(const ExportRequest& request) {
    return exportAnimated(request, kWebpLimits, [&](const OutputAnimation& animation, Warnings&) {
        return encodeWebp(animation, request.progress);
    });
}

}  // namespace flipsheet::formats
