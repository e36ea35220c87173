#pragma once

#include <optional>

#include "core/edit/easing.hpp"
#include "core/edit/update.hpp"

namespace flipsheet::edit {

Document setDuration(Document doc, const FrameSelection& selection, Ticks duration);

// Gives a frame a new duration at the cost of the next one, so that later frames stay where they are.
Document tradeTime(Document doc, ClipId clip, FrameId frame, Ticks duration);

// These treat each selected clip by itself, and hit the total exactly. The boundaries between frames
// land on multiples of `snap` unless that would leave a frame with no time.
Document fitToLength(Document doc, const FrameSelection& selection, Ticks length, Ticks snap);
Document scaleDurations(Document doc, const FrameSelection& selection, double factor, Ticks snap);
Document spreadDurations(Document doc, const FrameSelection& selection, Easing easing, Ticks snap);

// Empty if the selected frames differ, or there are none.
std::optional<Ticks> commonDuration(const Document& doc, const FrameSelection& selection);
std::optional<Ticks> commonLength(const Document& doc, const FrameSelection& selection);

Ticks snapped(Ticks time, Ticks snap);

// In played time, over the clip's first run. Active lasts from the first hit box to the end of the last.
struct AttackPhases {
    Ticks startUp{0}, active{0}, recovery{0};

    Ticks total() const { return startUp + active + recovery; }
};

bool hasHitBox(const Frame& frame);
std::optional<AttackPhases> attackPhases(const Clip& clip);

}  // namespace flipsheet::edit
