#pragma once

#include <string_view>

// What a scene of ours holds, and is known by when it is read again.
namespace flipsheet::formats::scene_words {

inline constexpr std::string_view kScript = "flipsheet_character.gd";
inline constexpr std::string_view kBoxNode = "CollisionShape2D", kPointNode = "Marker2D";
inline constexpr std::string_view kEventCall = R"("method": &"fire")", kSpansPath = ".:spans";
inline constexpr std::string_view kMotionKey = R"("motion": )";

}  // namespace flipsheet::formats::scene_words
