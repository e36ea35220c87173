#pragma once

#include <cstdint>
#include <vector>

#include "core/base/limits.hpp"
#include "core/base/result.hpp"
#include "core/model/clip.hpp"

namespace flipsheet::pack {

// The most entries that an export's clips may unroll to: enough for a full project that oscillates.
inline constexpr std::int64_t kMaxEntries = 2 * std::int64_t{kMaxFrames};

// A clip as a forward list, with oscillation, reverse, passes and speed baked in.
struct Timeline {
    std::vector<Step> steps{};
    bool loops = false;
    int loopFrom = 0;  // the steps before this one play once

    Ticks length() const { return steps.back().start + steps.back().duration; }
};

// Counts an export's entries before memory is taken for them.
class EntryBudget {
public:
    explicit EntryBudget(std::int64_t limit = kMaxEntries) : limit_(limit) {}
    std::int64_t left() const { return limit_ - spent_; }
    Status spend(std::int64_t entries, std::string_view remedy);

private:
    std::int64_t limit_;
    std::int64_t spent_ = 0;
};

// Every step, those of no duration included, since their events still fire. The clip must have frames.
Result<Timeline> unroll(const Clip& clip, EntryBudget& budget);

// Only the steps that are seen. A still becomes one step, since engines stall on no duration.
Timeline shownSteps(const Timeline& timeline);

// What moving a timeline onto a coarser clock has cost.
struct Rounded {
    Timeline timeline{};
    Ticks worstShift{0};
};

// Each boundary at the nearest multiple of `unit`. Steps that are left no time are dropped.
Rounded roundedTo(const Timeline& shown, Ticks unit);

// For engines with one frame rate a clip: a longer frame is entered more often.
struct EvenEntries {
    std::vector<int> frames{};
    double rate = 0;  // entries a second
    Ticks worstShift{0};
};

Result<EvenEntries> evenEntries(const Clip& clip, const Timeline& shown, EntryBudget& budget);

}  // namespace flipsheet::pack
