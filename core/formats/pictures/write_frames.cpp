#include <fmt/core.h>

#include "core/base/file_names.hpp"
#include "core/base/free_names.hpp"
#include "core/base/limits.hpp"
#include "core/base/parallel.hpp"
#include "core/formats/pictures/frame_painter.hpp"
#include "core/formats/pictures/pictures.hpp"
#include "core/formats/syntax/escaping.hpp"
#include "core/image/codecs.hpp"

namespace flipsheet::formats {

Result<Export> exportFrames(const ExportRequest& request) {
    const auto painter = FramePainter::of(request);
    if (!painter) return painter.error();
    const Clip& clip = *painter->clips().front();
    const Rect window = painter->canvas().grown(request.target.picture.margin);
    if (const Status allowed = painter->allows(window.w, window.h, clip.frames.size(), kMaxImageSide);
        !allowed)
        return allowed.error();

    const int count = static_cast<int>(clip.frames.size());
    const std::size_t digits = std::max<std::size_t>(std::to_string(count - 1).size(), 4);
    const auto nameOf = [&](const std::string& stem, int frame) {
        return portableName(fmt::format("{}_{:0{}}.png", stem, frame, digits));
    };
    // Frames of the same name in another case are another clip's.
    const std::string wanted = fileSafe(clip.name);
    const std::string stem = freeName(wanted, [&](const std::string& tried) {
        const std::string first = nameOf(tried, 0);
        return request.places.placeFor(request.target.path, first).filename().string() == first;
    });
    const auto pathOf = [&](int frame) {
        return request.places.placeFor(request.target.path, nameOf(stem, frame));
    };

    Export out{.warnings = painter->warnings()};
    for (int frame = 0; frame < count; ++frame) out.files.push_back({pathOf(frame), {}});
    const bool done = forEachInParallel(count, request.progress, [&](std::size_t frame, Progress& own) {
        own.report(static_cast<double>(frame) / count);
        Image picture = painter->blank(window.size());
        painter->paintStill(clip.frames[frame], window, picture, {});
        out.files[frame].bytes = encodePng(picture, request.target.packing.indexed);
    });
    if (!done) return cancelledError();
    if (stem != wanted)
        out.warnings.push_back(fmt::format(
            "The frames are called {}, as Windows would take {} for others in the folder.", stem, wanted));
    if (count > 1)
        out.warnings.emplace_back(
            "Separate pictures hold no timing or playing order; the frames are as authored.");
    if (request.files.exists(pathOf(count)))
        out.warnings.push_back(fmt::format("{} and any after it are left from an earlier, longer export.",
                                           request.files.nameInMessages(pathOf(count))));
    return out;
}

}  // namespace flipsheet::formats
