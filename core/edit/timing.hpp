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

// Of each clip's selected frames together. Empty if the clips differ in it, or there are none.
std::optional<Ticks> commonLength(const Document& doc, const FrameSelection& selection);

Ticks snapped(Ticks time, Ticks snap);

}  // namespace flipsheet::edit
