#include "core/formats/pictures/clip_painter.hpp"

#include <fmt/core.h>

#include "core/base/limits.hpp"
#include "core/base/unicode.hpp"
#include "core/model/placement.hpp"
#include "core/pack/repack.hpp"

namespace flipsheet::formats {

Result<ClipPainter> ClipPainter::of(const ExportRequest& request, int longestSide) {
    if (request.doc.clips.empty()) return Error{"there is no clip to export"};
    ClipPainter painter;
    painter.doc_ = &request.doc;
    painter.scale_ = request.target.packing.scale;
    if (painter.scale_ < kScaleLimit.least || painter.scale_ > kScaleLimit.most)
        return Error{fmt::format("the scale must be from {} to {}", kScaleLimit.least, kScaleLimit.most)};
    painter.canvas_ = clipCanvas(request.doc, painter.clip());
    if (painter.canvas_.empty()) return painter.named({"it has no frames"});

    const Size size = painter.size();
    const int limit = std::min(longestSide, kMaxImageSide);
    if (std::max(size.w, size.h) > limit)
        return painter.named(
            {fmt::format("its canvas is {}x{} px, past the limit of {} px a side", size.w, size.h, limit)});

    for (const Frame& frame : painter.clip().frames) {
        for (const DrawItem& item : drawList(request.doc, frame)) {
            if (painter.sheets_.contains(item.sheet)) continue;
            const auto image = request.images(*request.doc.sheet(item.sheet));
            if (!image) return image.error();
            painter.sheets_[item.sheet] = *image;
        }
    }
    return painter;
}

Status ClipPainter::allows(std::size_t pictures) const {
    if (size().area() * static_cast<std::int64_t>(pictures) <= pack::kMaxPackedPixels) return {};
    return named({fmt::format("{} frames of {}x{} px are past the limit of {} pixels in one export", pictures,
                              size().w, size().h, pack::kMaxPackedPixels)});
}

Image ClipPainter::draw(int frame) const {
    Image canvas(size());
    for (const DrawItem& item : drawList(*doc_, clip().frames[frame])) paint(item, canvas);
    return canvas;
}

void ClipPainter::paint(const DrawItem& item, Image& canvas) const {
    const Rect& place = item.place;
    const Rect seen = intersect(place, canvas_);
    if (seen.empty()) return;

    const Image picture = itemPicture(*sheets_.at(item.sheet), item);
    for (int y = seen.y; y < seen.bottom(); ++y) {
        const Rgba* in = picture.row(y - place.y) + (seen.x - place.x);
        const int top = (y - canvas_.y) * scale_;
        Rgba* out = canvas.row(top) + (seen.x - canvas_.x) * scale_;
        for (int x = 0; x < seen.w; ++x)
            if (in[x].a != 0) std::fill_n(out + x * scale_, scale_, in[x]);
        for (int copy = 1; copy < scale_; ++copy)
            std::copy_n(canvas.row(top), canvas.width(), canvas.row(top + copy));
    }
}

Error ClipPainter::named(const Error& error) const {
    return error.within("clip " + quotedBriefly(clip().name));
}

}  // namespace flipsheet::formats
