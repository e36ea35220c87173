#include "core/formats/pictures/frame_painter.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/limits.hpp"
#include "core/base/unicode.hpp"
#include "core/base/yield.hpp"
#include "core/formats/pictures/pictures.hpp"
#include "core/image/blend.hpp"
#include "core/image/resample.hpp"
#include "core/model/placement.hpp"
#include "core/pack/losses.hpp"
#include "core/pack/repack.hpp"
#include "core/pack/scaling.hpp"

namespace flipsheet::formats {

Result<FramePainter> FramePainter::of(const ExportRequest& request) {
    const Document& doc = request.doc;
    if (doc.clips.empty()) return Error{"there is no clip to export"};
    if (const Status valid = pack::checkScale(request.target.packing); !valid) return valid.error();
    if (const int margin = request.target.picture.margin; margin < 0 || margin > kMarginLimit.most)
        return Error{fmt::format("the margin is {}, but must be from 0 to {}", margin, kMarginLimit.most)};
    FramePainter painter;
    painter.request_ = &request;
    for (const Clip& clip : doc.clips) {
        if (!clip.frames.empty()) painter.clips_.push_back(&clip);
        painter.canvas_ = unite(painter.canvas_, clipCanvas(doc, clip));
        for (const Frame& frame : clip.frames) {
            for (const DrawItem& item : drawList(doc, frame)) {
                if (painter.sheets_.contains(item.sheet)) continue;
                const auto image = request.images(*doc.sheet(item.sheet));
                if (!image) return image.error();
                painter.sheets_[item.sheet] = *image;
            }
        }
    }
    if (painter.canvas_.empty()) return painter.named({"it has no frames"});
    painter.canvas_ = coveringRect(painter.canvas_, request.target.packing.scale);
    return painter;
}

std::vector<std::string> FramePainter::warnings() const {
    std::vector<std::string> warnings;
    // Nobody looks for boxes in a picture that is arranged for show.
    if (request_->target.picture.clips == ClipsShown::One)
        warnings = pack::lossWarnings(request_->doc, "A picture", {.leadIn = true, .states = true});
    std::vector<std::string> empty;
    for (const Clip& clip : request_->doc.clips)
        if (clip.frames.empty()) empty.push_back(quotedBriefly(clip.name));
    if (!empty.empty())
        warnings.push_back(fmt::format("Left out for having no frames: {}.", pack::clipsNamed(empty)));
    return warnings;
}

Status FramePainter::allows(std::int64_t width, std::int64_t height, std::size_t pictures,
                            int longestSide) const {
    if (const int limit = std::min(longestSide, kMaxImageSide); std::max(width, height) > limit)
        return named(
            {fmt::format("its canvas is {}x{} px, past the limit of {} px a side", width, height, limit)});
    if (width * height * static_cast<std::int64_t>(pictures) <= pack::kMaxPackedPixels) return {};
    return named({fmt::format("{} frames of {}x{} px are past the limit of {} pixels in one export", pictures,
                              width, height, pack::kMaxPackedPixels)});
}

Image FramePainter::blank(Size size) const {
    Image image(size);
    if (const std::optional<Rgba>& color = request_->target.picture.background)
        image.fill(image.bounds(), *color);
    return image;
}

void FramePainter::paint(const Frame& frame, const Rect& window, Image& onto, Point at) const {
    const PackSettings& packing = request_->target.packing;
    const Document& doc = request_->doc;
    if (!packing.smooth) {
        const int scale = enlargementOf(packing);
        for (const DrawItem& item : drawList(doc, frame))
            lay(itemPicture(*sheets_.at(item.sheet), item), {item.place.x * scale, item.place.y * scale},
                scale, window, onto, at);
        return;
    }
    const Rect whole = untrimmedPlacement(doc.spriteOf(frame), frame);
    for (const DrawItem& item : drawList(doc, frame)) {
        const Rect sampled = unite(item.place, intersect(item.place.grown(kEnlargingReach), whole));
        const Image picture =
            itemPicture(*sheets_.at(item.sheet), item).crop(sampled.moved(Point{} - item.place.corner()));
        lay(resampled(picture, sampled.corner(), packing.scale),
            coveringRect(sampled, packing.scale).corner(), 1, window, onto, at);
    }
}

void FramePainter::paintStill(const Frame& frame, const Rect& window, Image& onto, Point at) const {
    paint(frame, window, onto, at);
    if (request_->target.packing.smooth) bleedColors(onto, rectOf(window.size()).moved(at));
}

void FramePainter::lay(const Image& picture, Point corner, int scale, const Rect& window, Image& onto,
                       Point at) {
    const Rect place{corner.x, corner.y, picture.width() * scale, picture.height() * scale};
    const Rect seen = intersect(place, window);
    for (int y = seen.y; y < seen.bottom(); ++y, mayYield()) {
        const Rgba* in = picture.row((y - place.y) / scale) + (seen.x - place.x) / scale;
        Rgba* out = onto.row(at.y + y - window.y) + at.x + (seen.x - window.x);
        if (scale == 1) {
            blendRow(out, in, seen.w);
            continue;
        }
        for (int x = 0, within = (seen.x - place.x) % scale; x < seen.w; ++x) {
            if (in->a != 0) out[x] = in->a == 255 || out[x].a == 0 ? *in : blendPixel(out[x], *in, {});
            if (++within < scale) continue;
            within = 0;
            ++in;
        }
    }
}

Error FramePainter::named(const Error& error) const {
    const auto& clips = request_->doc.clips;
    return clips.size() == 1 ? error.within("clip " + quotedBriefly(clips.front()->name)) : error;
}

}  // namespace flipsheet::formats
