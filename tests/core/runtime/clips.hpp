#pragma once

#include <gmock/gmock.h>
#include <flipsheet/runtime.hpp>

#include <string>
#include <vector>

namespace flipsheet::runtime {

using namespace std::chrono_literals;
using Strings = std::vector<std::string>;

// Each frame has one event: the clip's name and the frame's index, as in "run2".
inline Clip clipOf(const std::string& name, const std::vector<int>& millis, Playback playback = {},
                   const std::string& next = {}) {
    Clip clip{.name = name, .playback = playback, .next = next};
    for (const int duration : millis)
        clip.frames.push_back({.duration = std::chrono::milliseconds{duration},
                               .events = {name + std::to_string(clip.frames.size())}});
    return clip;
}

inline Clip facingClip(const std::string& state, Facing facing, const std::vector<int>& millis = {100, 100},
                       Playback playback = {}) {
    Clip clip = clipOf(state + "_" + std::string(facingName(facing)), millis, playback);
    clip.state = state;
    clip.facing = facing;
    return clip;
}

inline Clip withoutEvents(Clip clip) {
    for (Frame& frame : clip.frames) frame.events.clear();
    return clip;
}

inline constexpr Playback kOnce{.mode = Mode::Once};

inline Strings eventsOver(Player& player, Ticks elapsed) {
    Strings events;
    player.update(elapsed, [&](const std::string& event) { events.push_back(event); });
    return events;
}

// A set with a player that has started its first clip.
struct Playing {
    explicit Playing(std::vector<Clip> clips) : animations({}, std::move(clips)) {
        player.play(&animations.clips().front());
    }
    Playing(const Playing&) = delete;
    Playing& operator=(const Playing&) = delete;

    // As in "run 2".
    std::string place() const { return player.clip()->name + " " + std::to_string(player.frameIndex()); }
    Strings advance(Ticks elapsed) { return eventsOver(player, elapsed); }

    Animations animations;
    Player player{animations};
};

}  // namespace flipsheet::runtime
