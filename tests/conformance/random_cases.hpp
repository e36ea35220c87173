#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <random>
#include <string>
#include <utility>

#include "stage.hpp"

namespace flipsheet::conformance {

// Few names and round times, so that boundaries, runs of boxes and rings of clips come up often.
class RandomCases {
public:
    explicit RandomCases(std::uint32_t seed) : random_(seed) {}

    Json next(const std::string& name) {
        constexpr int kSteps = 30;
        Json clips = Json::array();
        for (const char* clipName : kClips) clips.push_back(clip(clipName));
        Json made{{"name", name}, {"clips", clips}};
        runtime::Loaded loaded = loadClips(clips);
        made["expect"] = describe(*loaded.animations);
        Stage stage(std::move(loaded));
        for (int count = 0; count < kSteps; ++count) {
            Json step = count == 0 ? Json{{"play", "a"}, {"target", target()}} : this->step(clips);
            Json seen = stage.perform(step);
            step["expect"] = std::move(seen);
            made["steps"].push_back(std::move(step));
        }
        return made;
    }

private:
    static constexpr std::array<const char*, 4> kClips{"a", "b", "c", "d"};

    // The standard distributions differ between libraries.
    int between(int least, int most) {
        return least + static_cast<int>(random_() % static_cast<std::uint32_t>(most - least + 1));
    }
    bool oneIn(int count) { return between(1, count) == 1; }
    template <class Item>
    Item among(std::initializer_list<Item> items) {
        return items.begin()[random_() % items.size()];
    }

    const char* clipName() { return kClips[random_() % kClips.size()]; }
    const char* eventName() { return among({"x", "y", "z"}); }
    std::string facing() { return std::string(facingName(static_cast<Facing>(between(0, kFacingCount)))); }
    double duration() { return among({0.0, 10.0, 17.0, 50.0, 50.0, 62.5, 100.0, 100.0, 1000.0 / 60}); }
    Json pair(int reach) { return Json::array({between(-reach, reach), between(-reach, reach)}); }

    Json box() {
        return {{"name", among({"p", "q"})}, {"kind", among({"hit", "hurt"})}, {"x", between(-30, 5)},
                {"y", between(-30, 0)},      {"w", between(-2, 50)},           {"h", between(0, 60)}};
    }

    Json frame() {
        Json made{{"duration_ms", duration()}};
        for (int count = between(-2, 2); count > 0; --count) made["events"].push_back(eventName());
        for (int count = between(0, 2); count > 0; --count) made["boxes"].push_back(box());
        if (oneIn(3)) made["motion"] = {between(-30, 30) / 4.0, between(-9, 9) / 10.0};
        if (oneIn(4)) made.update({{"origin", pair(9)}, {"offset", pair(3)}, {"flip_x", oneIn(2)}});
        if (oneIn(8)) made["flip_y"] = true;
        if (oneIn(8))
            made["points"].push_back({{"name", "hand"},
                                      {"x", between(-9, 9)},
                                      {"y", 2},
                                      {"angle", between(-8, 8) * 22.5},
                                      {"behind", oneIn(2)}});
        if (oneIn(3)) {
            const int from = 10 * between(0, 3);
            made["spans"].push_back({{"name", kSpans[oneIn(4) ? 1 : 0]},
                                     {"from_ms", from},
                                     {"to_ms", from + 10 * between(0, 8)}});
        }
        return made;
    }

    Json clip(const char* name) {
        Json made{{"name", name}, {"mode", among({"loop", "once", "oscillate"})}, {"frames", Json::array()}};
        for (int count = oneIn(30) ? 0 : between(1, 4); count > 0; --count) made["frames"].push_back(frame());
        if (oneIn(3)) made["reverse"] = true;
        if (oneIn(2)) made["passes"] = between(1, 3);
        if (oneIn(3)) made["loop_start"] = between(1, 3);
        if (oneIn(3)) made["speed"] = among({0.5, 1.1, 1.5, 2.0});
        if (oneIn(2)) made["next"] = clipName();
        if (oneIn(2)) made.update({{"state", "walk"}, {"facing", facing()}});
        return made;
    }

    Json target() {
        return {{"play", clipName()}, {"at", pair(20)}, {"face_left", oneIn(2)}, {"seek", between(0, 99)}};
    }

    void edit(Json& clips) {
        for (Json& edited : clips) {
            for (Json& retimed : edited["frames"])
                if (oneIn(2)) retimed["duration_ms"] = duration();
            if (oneIn(8)) edited["frames"].insert(edited["frames"].begin(), frame());
            if (oneIn(30)) edited["name"] = clipName();
        }
    }

    Json jump() {
        if (oneIn(2)) return {{"play", clipName()}};
        return oneIn(2) ? Json{{"restart", true}} : Json{{"seek", 10 * between(0, 60)}};
    }

    Json step(Json& clips) {
        Json made = oneIn(4) ? jump() : Json::object();
        if (oneIn(8)) {
            made["play"] = "walk";
            made.update(oneIn(2) ? Json{{"facing", facing()}} : Json{{"direction", pair(2)}});
        }
        if (oneIn(10)) made["face_left"] = oneIn(2);
        if (oneIn(10)) made["target"] = target();
        if (oneIn(10)) {
            edit(clips);
            made["reload"] = clips;
        }
        if (oneIn(8)) return made;
        made["advance"] = oneIn(12) ? 10.0 * between(10, 70) : duration();
        if (oneIn(6)) made["times"] = between(2, 3);
        if (oneIn(12)) {
            made["silent"] = true;
        } else if (oneIn(5)) {
            made["on"] = jump();
            made["on"]["event"] = eventName();
        }
        return made;
    }

    std::mt19937 random_;
};

}  // namespace flipsheet::conformance
