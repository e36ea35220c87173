#pragma once

#include <map>

#include "core/formats/format.hpp"
#include "core/model/draw_list.hpp"

namespace flipsheet::formats {

// Draws the frames of the clip to be exported on its canvas, at the target's scale.
class ClipPainter {
public:
    // Refuses a canvas with a side longer than `longestSide`.
    static Result<ClipPainter> of(const ExportRequest& request, int longestSide);

    const Clip& clip() const { return *doc_->clips.front(); }
    Size size() const { return {canvas_.w * scale_, canvas_.h * scale_}; }

    // Refuses to draw an absurd number of pixels.
    Status allows(std::size_t pictures) const;
    // Transparent pixels come out all zero, so a keyed colour cannot bleed back in.
    Image draw(int frame) const;

    // The error, with the clip's name before it.
    Error named(const Error& error) const;

private:
    void paint(const DrawItem& item, Image& canvas) const;

    const Document* doc_ = nullptr;
    Rect canvas_;
    int scale_ = 1;
    std::map<SheetId, ImageRef> sheets_;
};

}  // namespace flipsheet::formats
