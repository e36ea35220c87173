#include "app/ui/frame_summary.hpp"

#include "core/edit/timing.hpp"

namespace flipsheet::ui {

const CommonToFrames& FrameSummary::of(const EditSession& session, const edit::FrameSelection& frames) {
    if (revision_ == session.revision() && frames_.clips == frames.clips && frames_.frames == frames.frames)
        return common_;
    revision_ = session.revision();
    frames_ = frames;
    const Document& doc = session.doc();
    common_ = {};
    common_.duration = edit::commonDuration(doc, frames);
    common_.length = edit::commonLength(doc, frames);
    edit::forEachFrame(doc, frames, [&](const Frame& frame) {
        const Vec2 origin = doc.spriteOf(frame).origin;
        common_.originX.add(origin.x);
        common_.originY.add(origin.y);
        common_.offsetX.add(frame.offset.x);
        common_.offsetY.add(frame.offset.y);
        common_.flipX.add(frame.flipX);
        common_.flipY.add(frame.flipY);
    });
    return common_;
}

}  // namespace flipsheet::ui
