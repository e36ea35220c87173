#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "core/base/file_names.hpp"
#include "core/base/limits.hpp"
#include "core/base/parallel.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/formats/pictures/frame_painter.hpp"
#include "core/formats/pictures/pictures.hpp"
#include "core/formats/syntax/escaping.hpp"
#include "core/image/codecs.hpp"
#include "core/image/codecs/png/sheet_mark.hpp"
#include "core/image/resample.hpp"
#include "core/model/placement.hpp"
#include "core/pack/cutouts.hpp"
#include "core/pack/names.hpp"
#include "core/pack/repack.hpp"

namespace flipsheet::formats {
namespace {

// Around what the frames show in any variant, with the margin; an error if `cell` cannot hold that.
Result<Rect> artThatFits(const ExportRequest& request, const FramePainter& painter, Size cell) {
    const PackSettings& packing = request.target.packing;
    const int margin = request.target.picture.margin;
    const int reach = packing.smooth && packing.scale > 1 ? kEnlargingReach : 0;
    pack::Cutouts cutouts(request.doc, request.images, request.otherVariants, false);
    Rect all;
    std::string misfit;
    for (const Clip* clip : painter.clips()) {
        for (std::size_t number = 0; number < clip->frames.size(); ++number) {
            const Frame& frame = clip->frames[number];
            const auto found = cutouts.add(frame);
            if (!found) return found.error();
            if (found->within.empty()) continue;
            const Sprite& sprite = request.doc.spriteOf(frame);
            const Rect art = found->within.moved(placement(sprite, frame).corner());
            const Rect reached = unite(art, intersect(art.grown(reach), untrimmedPlacement(sprite, frame)));
            all = unite(all, coveringRect(reached, packing.scale).grown(margin));
            if (misfit.empty() && (all.w > cell.w || all.h > cell.h))
                misfit = fmt::format("clip {}, frame {}", quotedBriefly(clip->name), number + 1);
        }
    }
    if (misfit.empty()) return all;
    return Error{
        fmt::format("it does not fit a cell of {}x{} px; with one origin in every cell{}, the frames "
                    "need {}x{}",
                    cell.w, cell.h, margin > 0 ? " and the margin" : "", all.w, all.h)}
        .within(misfit);
}

// What every cell shows, from the character's position.
Result<Rect> cellWindow(const ExportRequest& request, const FramePainter& painter) {
    const Rect canvas = painter.canvas().grown(request.target.picture.margin);
    const Size cell = request.target.picture.cell;
    if (cell.empty()) return canvas;
    const Result<Rect> art = artThatFits(request, painter, cell);
    if (!art) return art.error();
    // The frames stand in the middle of the cell's floor, unless their art would stick out.
    Rect window{canvas.x + (canvas.w - cell.w) / 2, canvas.bottom() - cell.h, cell.w, cell.h};
    if (art->empty()) return window;
    window.x = std::clamp(window.x, art->right() - cell.w, art->x);
    window.y = std::clamp(window.y, art->bottom() - cell.h, art->y);
    return window;
}

// Each clip begins a row. The file is left empty.
Status addGrid(Export& out, const ExportRequest& request, const FramePainter& painter, const Rect& window,
               const std::vector<const Clip*>& clips, std::int64_t columns, const Path& file) {
    std::int64_t rows = 0;
    for (const Clip* clip : clips) rows += (std::ssize(clip->frames) + columns - 1) / columns;
    const std::int64_t width = columns * window.w, height = rows * window.h;
    if (std::max(width, height) > kMaxImageSide)
        return Error{
            fmt::format("{} would be {}x{} px, past the limit of {} px a side; {}", file.filename().string(),
                        width, height, kMaxImageSide,
                        request.target.strips ? "lower the scale" : "choose other columns or a lower scale")};
    std::int64_t pixels = width * height;
    for (const ImageRef& page : out.pages) pixels += page->size().area();
    if (pixels > pack::kMaxPackedPixels)
        return Error{
            fmt::format("the strips are past the limit of {} pixels in one export", pack::kMaxPackedPixels)};

    Image sheet = painter.blank({static_cast<int>(width), static_cast<int>(height)});
    Point at;
    for (const Clip* clip : clips) {
        for (const Frame& frame : clip->frames) {
            if (!request.progress.goesOn()) return cancelledError();
            if (at.x == width) at = {0, at.y + window.h};
            painter.paintStill(frame, window, sheet, at);
            at.x += window.w;
        }
        at = {0, at.y + window.h};
    }
    out.files.push_back({file, {}});
    out.pages.push_back(share(std::move(sheet)));
    return {};
}

// GameMaker would import the old strip beside the new.
void warnOfEarlierStrips(Export& out, const ExportRequest& request, const Path& folder) {
    constexpr std::string_view kMark = "_strip";
    const auto clipOf = [&](const Path& file) {
        const std::string stem = file.stem().string();
        const std::size_t mark = stem.rfind(kMark);
        return mark != std::string::npos && parseInteger(stem.substr(mark + kMark.size()))
                   ? stem.substr(0, mark)
                   : "";
    };
    std::map<std::string, Path> written;
    for (const OutputFile& file : out.files) written.emplace(clipOf(file.path), file.path.filename());
    for (const Path& file : request.files.filesIn(folder, ".png"))
        if (const auto now = written.find(clipOf(file));
            now != written.end() && now->second != file.filename())
            out.warnings.push_back(fmt::format("{} is left from an earlier export of another length.",
                                               request.files.nameInMessages(file)));
}

Status addStrips(Export& out, const ExportRequest& request, const FramePainter& painter, const Rect& window) {
    const Path& path = request.target.path;
    const bool namesFile = lowerCase(path.extension().string()) == ".png";
    const std::vector<std::string> stems =
        pack::distinctNames(request.doc.clips, {.spell = fileSafe, .ignoresCase = true});
    Path folder = namesFile ? path.parent_path() : path;
    if (namesFile && request.places.isSharedByVariants(folder))
        folder = request.places.placeFor(folder, path.stem().string());
    for (std::size_t index = 0; index < stems.size(); ++index) {
        const Clip& clip = request.doc.clips[index];
        if (clip.frames.empty()) continue;
        request.progress.report(static_cast<double>(index) / static_cast<double>(stems.size()));
        const Path file =
            request.places.placeFor(folder, fmt::format("{}_strip{}.png", stems[index], clip.frames.size()));
        if (const Status added =
                addGrid(out, request, painter, window, {&clip}, std::ssize(clip.frames), file);
            !added)
            return added;
    }
    warnOfEarlierStrips(out, request, folder);
    return {};
}

}  // namespace

Result<Export> exportSheet(const ExportRequest& request) {
    const auto painter = FramePainter::of(request);
    if (!painter) return painter.error();
    const Result<Rect> window = cellWindow(request, *painter);
    if (!window) return window.error();

    std::int64_t longest = 0;
    for (const Clip* clip : painter->clips())
        longest = std::max<std::int64_t>(longest, std::ssize(clip->frames));
    const int columns = request.target.picture.columns;
    Export out{.warnings = painter->warnings()};
    const Status added = request.target.strips
                             ? addStrips(out, request, *painter, *window)
                             : addGrid(out, request, *painter, *window, painter->clips(),
                                       columns > 0 ? columns : longest, request.target.path);
    if (!added) return added.error();
    const bool done = forEachInParallel(out.pages.size(), request.progress, [&](std::size_t page, Progress&) {
        out.files[page].bytes =
            markedAsPlainSheet(encodePng(*out.pages[page], request.target.packing.indexed));
    });
    if (!done) return cancelledError();
    out.cell = *window;
    return out;
}

}  // namespace flipsheet::formats
