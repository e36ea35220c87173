#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace flipsheet {

// Clockwise on screen, where y runs down.
enum class Facing { Right, DownRight, Down, DownLeft, Left, UpLeft, Up, UpRight, None };

inline constexpr int kFacingCount = 8;

constexpr std::string_view facingName(Facing facing) {
    constexpr std::array<std::string_view, kFacingCount + 1> kNames{
        "right", "down_right", "down", "down_left", "left", "up_left", "up", "up_right", ""};
    return kNames[static_cast<int>(facing)];
}

// Takes the names above, and compass points such as "north" or "south_west".
inline std::optional<Facing> parseFacing(std::string_view name) {
    constexpr std::array<std::string_view, kFacingCount + 1> kCompass{
        "east", "south_east", "south", "south_west", "west", "north_west", "north", "north_east", ""};
    for (int index = 0; index <= kFacingCount; ++index) {
        const auto facing = static_cast<Facing>(index);
        if (name == facingName(facing) || name == kCompass[index]) return facing;
    }
    return std::nullopt;
}

// The facing that a left-right mirror gives.
constexpr Facing mirrored(Facing facing) {
    if (facing == Facing::None) return facing;
    return static_cast<Facing>((12 - static_cast<int>(facing)) % kFacingCount);
}

}  // namespace flipsheet
