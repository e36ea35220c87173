#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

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
        if (!clip || !animations_) return false;
        if (clip == clip_) return true;
        if (clip_ && !finished() && clip->facing != facing() && !clip->state.empty() &&
            clip->state == clip_->state)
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
        time_ = std::clamp(time, Ticks{0}, kLatest);
        locate();
        owesChange_ = owesChange_ || frame_ != before;
        if (owesChange_) wakeAt_ = Ticks{0};
    }

    // Goes over to a newly loaded set, keeping the time and firing no event twice. The clip is found
    // by its name, else by its state and facing; failing both the player stops, and this gives false.
    // The old set must live until this returns.
    bool moveTo(const Animations& animations) {
        const Player old = std::exchange(*this, Player(animations));
        if (!old.clip_) return true;
        const Clip* clip = animations.find(old.clip_->name);
        if (!clip && !old.clip_->state.empty()) clip = animations.find(old.clip_->state, old.facing());
        if (!clip) return false;
        start(*clip);
        if (old.step_ >= 0) seek(old.time_);
        return true;
    }

    // Lets time pass, and says whether the picture has changed. `onEvent(const std::string&)` gets
    // the events of every frame reached, in order, however long the step. If it plays another
    // clip or seeks, the rest of the step is dropped.
    template <class OnEvent>
    bool update(Ticks elapsed, OnEvent&& onEvent) {
        time_ = std::min(time_ + std::clamp(elapsed, Ticks{0}, kForever), kLatest);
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
    static constexpr Ticks kLatest = kForever - Ticks{1};
    static constexpr Ticks kInHandler{-1};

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

    // False if the handler has sent the player elsewhere, which always sets wakeAt_.
    template <class OnEvent>
    bool fireEvents(OnEvent& onEvent) {
        wakeAt_ = kInHandler;
        for (const std::string& event : clip_->frames[frame_].events) onEvent(event);
        return wakeAt_ == kInHandler;
    }

    // Steps up to time_ within the clip. False as for fireEvents().
    template <class OnEvent>
    bool walk(OnEvent& onEvent) {
        constexpr bool kListens = !std::is_same_v<OnEvent, NoEvents>;
        const Schedule& schedule = clip_->schedule;
        const int lastIndex = static_cast<int>(schedule.steps().size()) - 1;
        for (int walked = 0; time_ >= stepEnd_; walked = std::min(walked + 1, 4)) {
            // With no events ahead, a long way is quicker searched than walked.
            if (walked == 4 &&
                (!kListens || clip_->lastEventStep < std::min(index_ + 1, schedule.loopFrom()))) {
                locate();
                return true;
            }
            if (++step_ >= schedule.stepCount()) {
                hold();
                return true;
            }
            index_ = index_ < lastIndex ? index_ + 1 : schedule.loopFrom();
            frame_ = schedule.steps()[index_].frame;
            stepEnd_ += schedule.steps()[index_].duration;
            if (kListens && index_ <= clip_->lastEventStep && !fireEvents(onEvent)) return false;
        }
        wakeAt_ = stepEnd_;
        if (step_ >= schedule.stepCount()) hold();
        return true;
    }

    template <class OnEvent>
    bool catchUp(OnEvent& onEvent) {
        if (!clip_) return false;
        const int before = frame_;
        while (walk(onEvent) && finished() && clip_->nextIndex >= 0) {
            if (clip_->ringLength.count() == 0) {
                wakeAt_ = kForever;  // a ring that takes no time rests where it was entered
                break;
            }
            Ticks leftOver = time_ - clip_->schedule.length();
            if (std::is_same_v<OnEvent, NoEvents> || !clip_->ringHasEvents) leftOver %= clip_->ringLength;
            start(animations_->clips()[clip_->nextIndex]);
            time_ = leftOver;
        }
        return std::exchange(owesChange_, false) || frame_ != before;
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
