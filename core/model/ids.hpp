#pragma once

#include <cstdint>

namespace flipsheet::inline model {

// Zero is "none". Sheets, sprites and clips are numbered within their project, frames within their clip.
enum class SheetId : std::int32_t {};
enum class SpriteId : std::int32_t {};
enum class ClipId : std::int32_t {};
enum class FrameId : std::int32_t {};

template <class Id>
constexpr Id following(Id id) {
    return static_cast<Id>(static_cast<std::int32_t>(id) + 1);
}

}  // namespace flipsheet::inline model
