#include "app/ui/frame_summary.hpp"

#include "core/base/tidied.hpp"

namespace flipsheet::ui {
namespace {

void addFrame(CommonToFrames& common, const Frame& frame, Vec2 origin) {
    common.duration.add(frame.duration);
    common.originX.add(origin.x);
    common.originY.add(origin.y);
    common.offsetX.add(frame.offset.x);
    common.offsetY.add(frame.offset.y);
    common.flipX.add(frame.flipX);
    common.flipY.add(frame.flipY);
    common.motionX.add(frame.motion.x);
    common.motionY.add(frame.motion.y);
}

}  // namespace

const CommonToFrames& FrameSummary::of(const EditSession& session, const edit::FrameSelection& frames) {
    if (revision_ == session.revision() && frames_.clips == frames.clips && frames_.frames == frames.frames)
        return common_;
    revision_ = session.revision();
    frames_ = frames;
    const Document& doc = session.doc();
    common_ = {};
    const IdSet clips(frames.clips);
    const IdSet wanted(frames.frames);
    // In one walk, as each walk over a large project waits for memory.
    for (const Clip& clip : doc.clips) {
        if (!clips.contains(clip.id)) continue;
        Ticks length{0};
        Vec2 distance;
        for (const Frame& frame : clip.frames) {
            if (!frames.frames.empty() && !wanted.contains(frame.id)) continue;
            addFrame(common_, frame, doc.spriteOf(frame).origin);
            length += frame.duration;
            distance = distance + frame.motion;
        }
        common_.length.add(length);
        common_.distanceX.add(tidied(distance.x));
        common_.distanceY.add(tidied(distance.y));
    }
    return common_;
}

const CommonToHit& HitSummary::of(const EditSession& session, const edit::BoxRef& box) {
    if (revision_ == session.revision() && box_ == box) return common_;
    revision_ = session.revision();
    box_ = box;
    const Clip& clip = *session.doc().clip(box.clip);
    const int place = indexOf(clip, box.frame);
    common_ = {edit::extentOf(clip, place, clip.frames[place]->boxes[box.index]),
               edit::valuesOf(session.doc(), box)};
    return common_;
}

}  // namespace flipsheet::ui
