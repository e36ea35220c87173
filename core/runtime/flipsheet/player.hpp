#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>

#include "animations.hpp"

namespace flipsheet::runtime {

// One character's place in a set of clips. Nothing here allocates.
class Player {
public:
    Player() = default;
    explicit Player(const Animations& animations) : animations_(&animations) {}

    // Each play() leaves a clip that is already playing alone, and keeps the phase when only the
    // facing changes. It gives false, and changes nothing, if there is no such clip.
    bool play(std::string_view name) { return animations_ && play(animations_->find(name)); }

    bool play(std::string_view state, Facing facing) {
        return animations_ && play(animations_->find(state, facing, this->facing()));
    }

    bool play(std::string_view state, double dx, double dy) {
        return animations_ && play(animations_->find(state, dx, dy, facing()));
    }

    bool play(const Clip* clip) {
        if (!clip) return false;
        if (clip == clip_) return true;
        if (clip_ && !finished() && !clip->state.empty() && clip->state == clip_->state)
            turnTo(*clip);
        else
            start(*clip);
        return true;
    }

    void restart() {
        if (clip_) start(*clip_);
    }

    // Jumps within the clip, firing no events. O(log frames).
    void seek(Ticks time) {
        if (!clip_) return;
        const int before = frame_;
        time_ = std::clamp(time, Ticks{0}, kForever);
        locate();
        owesChange_ = owesChange_ || frame_ != before;
        if (owesChange_) wakeAt_ = Ticks{0};
    }

    // Lets time pass, and says whether the picture has changed. `onEvent(const std::string&)` gets
    // the events of every frame reached, in order, however long the step.
    template <class OnEvent>
    bool update(Ticks elapsed, OnEvent&& onEvent) {
        time_ = std::min(time_ + std::clamp(elapsed, Ticks{0}, kForever), kForever - Ticks{1});
        return time_ >= wakeAt_ && catchUp(onEvent);
    }

    bool update(Ticks elapsed) { return update(elapsed, NoEvents{}); }

    const Clip* clip() const { return clip_; }
    Facing facing() const { return clip_ ? clip_->facing : Facing::None; }
    // Null and -1 while there is no clip, or it has no frames.
    const Frame* frame() const { return frame_ < 0 ? nullptr : &clip_->frames[frame_]; }
    int frameIndex() const { return frame_; }
    // Since the clip started.
    Ticks time() const { return time_; }
    bool finished() const { return clip_ && time_ >= clip_->schedule.length(); }

private:
    struct NoEvents {
        void operator()(const std::string& /*event*/) const {}
    };

    void start(const Clip& clip) {
        clip_ = &clip;
        time_ = stepEnd_ = wakeAt_ = Ticks{0};
        step_ = -1;
        index_ = -1;
        frame_ = clip.schedule.frameAt(Ticks{0});
        owesChange_ = true;
    }

    void turnTo(const Clip& clip) {
        if (step_ < 0) return start(clip);
        const Ticks from = clip_->schedule.firstRunLength();
        const Ticks to = clip.schedule.firstRunLength();
        const bool sameLength = from == to || from.count() == 0;
        const double scale = sameLength ? 1 : toSeconds(to) / toSeconds(from);
        clip_ = &clip;
        owesChange_ = true;
        seek(sameLength ? time_ : roundToTicks(static_cast<double>(time_.count()) * scale));
    }

    void locate() {
        const Schedule& schedule = clip_->schedule;
        step_ = schedule.stepAt(time_);
        if (step_ >= schedule.stepCount()) return hold();
        const Step step = schedule.step(step_);
        index_ = schedule.indexOf(step_);
        frame_ = step.frame;
        wakeAt_ = stepEnd_ = step.start + step.duration;
    }

    void hold() {
        step_ = clip_->schedule.stepCount();
        frame_ = clip_->schedule.heldFrame();
        stepEnd_ = kForever;
        wakeAt_ = clip_->nextIndex >= 0 ? clip_->schedule.length() : kForever;
    }

    template <class OnEvent>
    void walk(OnEvent& onEvent) {
        const Schedule& schedule = clip_->schedule;
        const std::vector<Step>& steps = schedule.steps();
        int walked = 0;
        while (time_ >= stepEnd_) {
            // With no events to fire, a long way is quicker searched than walked.
            if (std::is_same_v<OnEvent, NoEvents> && ++walked > 4) return locate();
            if (++step_ >= schedule.stepCount()) return hold();
            index_ = index_ + 1 < static_cast<int>(steps.size()) ? index_ + 1 : schedule.loopFrom();
            frame_ = steps[index_].frame;
            stepEnd_ += steps[index_].duration;
            if constexpr (!std::is_same_v<OnEvent, NoEvents>)
                for (const std::string& event : clip_->frames[frame_].events) onEvent(event);
        }
        wakeAt_ = stepEnd_;
        if (step_ >= schedule.stepCount()) hold();
    }

    const Clip& following(const Clip& clip) const { return animations_->clips()[clip.nextIndex]; }

    // The time that next clips take to lead back to this one, or kForever if they never do.
    Ticks ringLength() const {
        Ticks length{0};
        const Clip* clip = clip_;
        for (std::size_t hop = 0; hop < animations_->clips().size() && clip->nextIndex >= 0; ++hop) {
            length = std::min(length + clip->schedule.length(), kForever);
            clip = &following(*clip);
            if (clip == clip_) return length;
        }
        return kForever;
    }

    template <class OnEvent>
    bool catchUp(OnEvent& onEvent) {
        if (!clip_) return false;
        const int before = frame_;
        walk(onEvent);
        for (std::size_t hops = 1; finished() && clip_->nextIndex >= 0; ++hops) {
            if (clip_->schedule.length().count() == 0 && ringLength().count() == 0) {
                wakeAt_ = kForever;  // a ring that takes no time rests where it was entered
                break;
            }
            Ticks leftOver = time_ - clip_->schedule.length();
            if (std::is_same_v<OnEvent, NoEvents> && hops == animations_->clips().size())
                leftOver %= ringLength();
            start(following(*clip_));
            time_ = leftOver;
            walk(onEvent);
        }
        const bool changed = owesChange_ || frame_ != before;
        owesChange_ = false;
        return changed;
    }

    Ticks time_{0};
    Ticks wakeAt_ = kForever;  // update() has nothing to do before this
    Ticks stepEnd_{0};
    std::int64_t step_ = -1;
    const Animations* animations_ = nullptr;
    const Clip* clip_ = nullptr;
    int index_ = -1;  // of step_ in the schedule's steps()
    int frame_ = -1;
    bool owesChange_ = false;
};

}  // namespace flipsheet::runtime
