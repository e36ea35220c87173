#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/formats/format.hpp"
#include "core/model/draw_list.hpp"

namespace flipsheet::formats {

// Draws the frames to be exported, at the target's scale and on its background. Its rectangles are in scaled
// pixels from the character's position.
class FramePainter {
public:
    static Result<FramePainter> of(const ExportRequest& request);

    // Those that have frames; there is one at least.
    const std::vector<const Clip*>& clips() const { return clips_; }
    // Around all their untrimmed frames.
    Rect canvas() const { return canvas_; }
    // What an export of pictures leaves out.
    std::vector<std::string> warnings() const;

    // Refuses a side longer than `longestSide`, and an absurd number of pixels in all.
    Status allows(std::int64_t width, std::int64_t height, std::size_t pictures, int longestSide) const;
    // Clear pixels are all zero, so a keyed colour cannot bleed back in.
    Image blank(Size size) const;
    // Draws the part of the frame that `window` shows, with the window's corner at `at`.
    void paint(const Frame& frame, const Rect& window, Image& onto, Point at) const;
    // The same for a still picture, which an engine may filter.
    void paintStill(const Frame& frame, const Rect& window, Image& onto, Point at) const;

    // The error, with the clip's name before it if there is only one.
    Error named(const Error& error) const;

private:
    // Enlarges by a whole number. The corner is in enlarged pixels.
    static void lay(const Image& picture, Point corner, int scale, const Rect& window, Image& onto, Point at);

    const ExportRequest* request_ = nullptr;
    std::vector<const Clip*> clips_;
    Rect canvas_;
    std::map<SheetId, ImageRef> sheets_;
};

}  // namespace flipsheet::formats
