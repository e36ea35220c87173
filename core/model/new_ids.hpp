#pragma once

#include <cstdint>

#include "core/model/document.hpp"

namespace flipsheet::inline model {

// Seeds for NewIds::leap(), taken from what is being added. They are the same on any system and in any
// folder.
std::uint64_t idSeedOf(const Sprite& added);
std::uint64_t idSeedOf(const Document& added);

// For a frame that the user adds: an id that is unused in the clip, and unlikely on another branch.
FrameId unusedFrameId(const Document& doc, const Clip& clip);

}  // namespace flipsheet::inline model
