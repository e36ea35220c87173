#include "core/formats/pictures/animation_timing.hpp"

#include <fmt/core.h>

#include "core/base/limits.hpp"
#include "core/base/strings.hpp"

namespace flipsheet::formats {
namespace {

// The steps that the file stores, and how often it plays them.
struct StoredRun {
    std::int64_t first = 0, end = 0;
    int plays = 1;
};

struct Showing {
    int frame = 0;
    std::int64_t length = 0;
};

Error unrollsTooFar() {
    return {"written out in full, it is " + tooMany("frames").message};
}

Result<StoredRun> storedRun(const Schedule& schedule, const Playback& playback,
                            const AnimationLimits& limits) {
    const std::int64_t steps = std::ssize(schedule.steps());
    if (schedule.stepCount() == Schedule::kEndless) return StoredRun{schedule.loopFrom(), steps, 0};
    const bool wholeCycles =
        playback.mode == Mode::Loop && schedule.cycleLength() == schedule.firstRunLength();
    if (wholeCycles && playback.passes > 0 && playback.passes <= limits.mostPlays)
        return StoredRun{0, steps, playback.passes};
    if (schedule.stepCount() > kMaxFrames || (schedule.cycleLength() > Ticks{0} && !schedule.ends()))
        return unrollsTooFar();
    return StoredRun{0, schedule.stepCount(), 1};
}

// Takes a surplus off the last frames that can spare it, or gives a shortfall to the last.
void settleTotal(std::vector<Showing>& showings, std::int64_t surplus, int shortest) {
    for (auto showing = showings.rbegin(); showing != showings.rend() && surplus != 0; ++showing) {
        const std::int64_t taken = std::min(surplus, showing->length - shortest);
        showing->length -= taken;
        surplus -= taken;
    }
}

// Rounds boundaries, so that error does not add up. A frame that is too short borrows from the next,
// unless the borrowing has already used up its time.
std::vector<Showing> roundedShowings(const std::vector<Step>& steps, int stillFrame,
                                     const AnimationLimits& limits, std::vector<std::string>& warnings) {
    const Ticks unit = std::chrono::milliseconds{limits.unitMillis};
    const Ticks begin = steps.front().start;
    std::vector<Showing> showings;
    std::int64_t written = 0;
    std::int64_t due = 0;
    int tooShort = 0;
    int dropped = 0;
    for (const Step& step : steps) {
        if (step.duration == Ticks{0}) continue;
        const Ticks end = step.start + step.duration - begin;
        due = (end + unit / 2) / unit;
        if (step.duration < unit * limits.shortest) ++tooShort;
        if (end - unit * written < unit * limits.shortest / 2) {
            ++dropped;
            continue;
        }
        showings.push_back({step.frame, std::max<std::int64_t>(due - written, limits.shortest)});
        written += showings.back().length;
    }
    settleTotal(showings, written - due, limits.shortest);
    if (showings.empty()) showings.push_back({stillFrame, limits.shortest});
    if (tooShort > 0 && steps.size() > 1)
        warnings.push_back(fmt::format(
            "Viewers slow down frames under {} ms, so short frames were lengthened or left out to "
            "keep the pace: {} too short, {} left out.",
            limits.shortest * limits.unitMillis, tooShort, dropped));
    return showings;
}

Result<OutputAnimation> animationOf(const std::vector<Showing>& showings, int plays,
                                    const AnimationLimits& limits) {
    OutputAnimation animation{.canvas = {}, .plays = plays};
    for (auto [frame, length] : showings) {
        // A frame that is too long is repeated.
        std::int64_t pieces = (length + limits.longest - 1) / limits.longest;
        if (std::ssize(animation.frames) + pieces > kMaxFrames) return unrollsTooFar();
        for (; pieces > 0; --pieces) {
            animation.frames.push_back({frame, static_cast<int>(length / pieces)});
            length -= animation.frames.back().length;
        }
    }
    return animation;
}

}  // namespace

Result<OutputAnimation> timedAnimation(const Clip& clip, const AnimationLimits& limits,
                                       std::vector<std::string>& warnings) {
    const Schedule schedule = scheduleOf(clip);
    const auto run = storedRun(schedule, clip.playback, limits);
    if (!run) return run.error();
    if (schedule.step(run->first).start > Ticks{0})
        warnings.push_back(
            fmt::format("The format can only loop as a whole, so the lead-in of {} was left out.",
                        counted(run->first, "frame")));

    std::vector<Step> steps;
    for (std::int64_t number = run->first; number < std::max(run->end, run->first + 1); ++number)
        steps.push_back(schedule.step(number));
    return animationOf(roundedShowings(steps, schedule.frameAt(steps.front().start), limits, warnings),
                       run->plays, limits);
}

Result<OutputAnimation> timedAnimation(const std::vector<Step>& steps, const AnimationLimits& limits,
                                       std::vector<std::string>& warnings) {
    return animationOf(roundedShowings(steps, steps.front().frame, limits, warnings), 0, limits);
}

}  // namespace flipsheet::formats
