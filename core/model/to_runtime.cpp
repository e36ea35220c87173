#include "core/model/to_runtime.hpp"

namespace flipsheet::inline model {
namespace {

runtime::Frame runtimeFrame(const Document& doc, const Frame& frame) {
    const Sprite& sprite = doc.spriteOf(frame);
    runtime::Frame out{.image = static_cast<int>(placeOfId(doc.sheets, sprite.sheet)),
                       .x = sprite.rect.x,
                       .y = sprite.rect.y,
                       .w = sprite.rect.w,
                       .h = sprite.rect.h,
                       .originX = static_cast<float>(sprite.origin.x),
                       .originY = static_cast<float>(sprite.origin.y),
                       .offsetX = frame.offset.x,
                       .offsetY = frame.offset.y,
                       .flipX = frame.flipX,
                       .flipY = frame.flipY,
                       .duration = frame.duration,
                       .events = frame.events,
                       .motion = {frame.motion.x, frame.motion.y}};
    for (const SpanPiece& piece : frame.spans) out.spans.push_back({piece.name, piece.from, piece.to});
    for (const Box& box : frame.boxes)
        out.boxes.push_back({box.name, box.kind, box.rect.x, box.rect.y, box.rect.w, box.rect.h, box.data});
    for (const NamedPoint& point : frame.points)
        out.points.push_back({point.name, point.at.x, point.at.y, point.angle, point.behind});
    return out;
}

}  // namespace

runtime::Clip toRuntime(const Document& doc, const Clip& clip) {
    runtime::Clip out{.name = clip.name,
                      .playback = clip.playback,
                      .next = clip.next,
                      .state = clip.state,
                      .facing = clip.facing};
    out.frames.reserve(clip.frames.size());
    for (const Frame& frame : clip.frames) out.frames.push_back(runtimeFrame(doc, frame));
    return out;
}

runtime::Animations toRuntime(const Document& doc) {
    std::vector<runtime::Image> images;
    for (const Sheet& sheet : doc.sheets) {
        runtime::Image& image = images.emplace_back(runtime::Image{.path = sheet.path.generic_string()});
        for (const Rgba key : sheet.keying.colors)
            image.colorKeys.push_back(key.r << 16 | key.g << 8 | key.b);
    }
    std::vector<runtime::Clip> clips;
    clips.reserve(doc.clips.size());
    for (const Clip& clip : doc.clips) clips.push_back(toRuntime(doc, clip));
    std::vector<runtime::EventSound> sounds;
    sounds.reserve(doc.sounds.size());
    for (const Sound& sound : doc.sounds) sounds.push_back({sound.event, sound.path.generic_string()});
    return {std::move(images), std::move(clips), std::move(sounds), doc.gameRate};
}

}  // namespace flipsheet::inline model
