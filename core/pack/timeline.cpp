#include "core/pack/timeline.hpp"

#include <fmt/core.h>

#include <cmath>
#include <numeric>

namespace flipsheet::pack {
namespace {

// Where a step ends, in entries, when `count` of them fill the timeline.
double entriesUntilEnd(const Step& step, const Timeline& timeline, std::int64_t count) {
    return toSeconds(step.start + step.duration) / toSeconds(timeline.length()) * static_cast<double>(count);
}

Ticks shiftOfEnd(const Step& step, const Timeline& timeline, std::int64_t count) {
    const double entries = entriesUntilEnd(step, timeline, count);
    return fromSeconds(std::abs(entries - std::round(entries)) * toSeconds(timeline.length()) /
                       static_cast<double>(count));
}

// By the authored durations, since a speed of 1.3 leaves the played ones no common divisor.
std::int64_t exactEntryCount(const Clip& clip, const Timeline& shown) {
    std::int64_t unit = 0, total = 0;
    for (const Step& step : shown.steps) {
        const std::int64_t duration = clip.frames[step.frame]->duration.count();
        unit = std::gcd(unit, duration);
        total += duration;
    }
    return unit == 0 ? 1 : total / unit;
}

// Entries under a millisecond outrun an engine's catching up, so rather than go below that, boundaries
// move by up to half of one.
std::int64_t entryCount(const Clip& clip, const Timeline& shown, std::int64_t most) {
    const std::int64_t exact = exactEntryCount(clip, shown);
    const auto wholeMillis = static_cast<std::int64_t>(std::ceil(toMillis(shown.length())));
    const std::int64_t finest = std::max<std::int64_t>(wholeMillis, std::ssize(shown.steps));
    if (exact <= std::min(finest, most)) return exact;

    // Whatever ruled out one count most likely rules out the next, so it is asked first.
    const Step* misfit = &shown.steps.front();
    for (std::int64_t count = std::ssize(shown.steps); count < finest && count <= most; ++count) {
        const auto movesTooFar = [&](const Step& step) {
            return shiftOfEnd(step, shown, count) > Ticks{kTicksPerMillisecond / 2};
        };
        if (movesTooFar(*misfit)) continue;
        const auto found = std::find_if(shown.steps.begin(), shown.steps.end(), movesTooFar);
        if (found == shown.steps.end()) return count;
        misfit = &*found;
    }
    return std::min(exact, finest);
}

}  // namespace

Status EntryBudget::spend(std::int64_t entries, std::string_view remedy) {
    if (entries > left())
        return Error{fmt::format("it would unroll to {} entries{}, and the limit for an export is {}; {}",
                                 entries, spent_ > 0 ? fmt::format(" after {} of other clips", spent_) : "",
                                 limit_, remedy)};
    spent_ += entries;
    return {};
}

Result<Timeline> unroll(const Clip& clip, EntryBudget& budget) {
    const Schedule schedule = scheduleOf(clip);
    const bool loops = schedule.stepCount() == Schedule::kEndless;
    const std::int64_t count = loops ? std::ssize(schedule.steps()) : schedule.stepCount();
    const Status fits =
        budget.spend(count, clip.playback.passes > 1 ? "use fewer passes" : "export fewer clips");
    if (!fits) return fits.error();

    Timeline timeline{.loops = loops, .loopFrom = loops ? schedule.loopFrom() : 0};
    timeline.steps.reserve(count);
    for (std::int64_t number = 0; number < count; ++number) timeline.steps.push_back(schedule.step(number));
    return timeline;
}

Timeline shownSteps(const Timeline& timeline) {
    Timeline shown{.loops = timeline.loops};
    for (int index = 0; index < std::ssize(timeline.steps); ++index) {
        if (timeline.steps[index].duration.count() == 0) continue;
        shown.steps.push_back(timeline.steps[index]);
        if (index < timeline.loopFrom) ++shown.loopFrom;
    }
    if (shown.steps.empty())
        shown.steps.push_back({timeline.steps.front().frame, Ticks{0}, kDefaultDuration});
    return shown;
}

Rounded roundedTo(const Timeline& shown, Ticks unit) {
    Rounded rounded{.timeline = shown};
    Ticks start{0};
    for (Step& step : rounded.timeline.steps) {
        const Ticks exact = step.start + step.duration;
        Ticks end = (exact + unit / 2) / unit * unit;
        // The last frame is the one that stays, and a cycle must take some time.
        if (&step == &rounded.timeline.steps.back() && !shown.loops) end = std::max(end, start + unit);
        if (&step == &rounded.timeline.steps.back() && shown.loops)
            end = std::max(end, (shown.steps[shown.loopFrom].start + unit / 2) / unit * unit + unit);
        rounded.worstShift = std::max(rounded.worstShift, std::chrono::abs(end - exact));
        step = {step.frame, start, end - start};
        start = end;
    }
    rounded.timeline = shownSteps(rounded.timeline);
    return rounded;
}

Result<EvenEntries> evenEntries(const Clip& clip, const Timeline& shown, EntryBudget& budget) {
    const std::int64_t count = entryCount(clip, shown, budget.left());
    const Status fits = budget.spend(
        count, "this format repeats a frame to make it last, so give the durations a larger common step");
    if (!fits) return fits.error();

    EvenEntries even{.rate = static_cast<double>(count) / toSeconds(shown.length())};
    for (const Step& step : shown.steps) {
        even.frames.resize(std::llround(entriesUntilEnd(step, shown, count)), step.frame);
        even.worstShift = std::max(even.worstShift, shiftOfEnd(step, shown, count));
    }
    if (!shown.loops && (even.frames.back() != shown.steps.back().frame))
        even.frames.push_back(shown.steps.back().frame);
    return even;
}

}  // namespace flipsheet::pack
