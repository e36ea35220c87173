// Written by Flipsheet.
#pragma once

#include <flipsheet/player.hpp>

namespace odd_sprites {

using namespace std::string_literals;
using namespace std::string_view_literals;

inline constexpr auto kAttack = "attack"sv;
inline constexpr auto kAttackLeft = "attack_left"sv;
inline constexpr auto kNoRest1 = "no: \"rest\" #1"sv;
inline constexpr auto kT = "<\303\251t\303\251> & \350\265\260\343\202\213/\360\237\224\245\\"sv;
inline constexpr auto kN1stAttack = "=1st, 'Attack'"sv;

inline flipsheet::runtime::Animations makeAnimations() {
    struct Row {
        int image, x, y, w, h;
        double originX, originY;
        int offsetX, offsetY;
        std::int64_t ticks;
    };
    static constexpr Row rows[] = {
        {0, 0, 0, 8, 10, 4.5, -1, 2, -3, 8820000},
        {0, 34, 0, 7, 9, 4, 10, 0, 0, 176400000},
        {0, 0, 11, 9, 8, 0, 5, 0, 0, 70560000},
        {0, 9, 0, 8, 10, 3.5, -1, -2, -3, 8820000},
        {0, 34, 10, 7, 9, 3, 10, 0, 0, 176400000},
        {0, 10, 11, 9, 8, 9, 5, 0, 0, 70560000},
        {0, 27, 0, 6, 10, -1, -1, 0, 0, 0},
        {0, 20, 11, 6, 6, 3, 7, 0, 0, 35280000},
        {0, 27, 11, 5, 5, 3, 6, 0, 0, 0},
        {0, 27, 11, 5, 5, -3, 8, 0, 0, 23520000},
        {0, 20, 11, 6, 6, 3, 7, 0, 0, 11760000},
        {0, 18, 0, 8, 10, 3.5, 11, 0, 0, 28224000},
        {0, 27, 11, 5, 5, 3, 6, 0, 0, 28224000},
    };
    const Row* row = rows;
    const auto take = [&row](int count) {
        std::vector<flipsheet::runtime::Frame> frames;
        for (; count > 0; --count, ++row)
            frames.push_back({row->image, row->x, row->y, row->w, row->h, static_cast<float>(row->originX),
                              static_cast<float>(row->originY), row->offsetX, row->offsetY, false, false,
                              flipsheet::Ticks{row->ticks}});
        return frames;
    };

    std::vector<flipsheet::runtime::Image> images;
    images.push_back({"odd.png"s});
    std::vector<flipsheet::runtime::Clip> clips;
    clips.push_back({"attack"s, take(3), {flipsheet::Mode::Oscillate, true, 3, 0, 1.5}, "no: \"rest\" #1"s, "attack"s, flipsheet::Facing::Right});
    clips.back().frames[0].boxes.push_back({"blade <&>"s, "hit"s, 4, -10, 6, 3, {{"damage"s, "12"s}, {"a \"key\""s, "\303\251\\]]"s}}});
    clips.back().frames[0].points.push_back({"hand's"s, 3, -4});
    clips.back().frames[0].events.push_back("swish"s);
    clips.back().frames[0].events.push_back("say: \"hi\""s);
    clips.back().frames[1].boxes.push_back({"body"s, "hurt"s, -3, -10, 6, 10, {}});
    clips.push_back({"attack_left"s, take(3), {flipsheet::Mode::Oscillate, true, 3, 0, 1.5}, ""s, "attack"s, flipsheet::Facing::Left});
    clips.back().frames[0].boxes.push_back({"blade <&>"s, "hit"s, -10, -10, 6, 3, {{"damage"s, "12"s}, {"a \"key\""s, "\303\251\\]]"s}}});
    clips.back().frames[0].points.push_back({"hand's"s, -3, -4});
    clips.back().frames[0].events.push_back("swish"s);
    clips.back().frames[0].events.push_back("say: \"hi\""s);
    clips.back().frames[1].boxes.push_back({"body"s, "hurt"s, -3, -10, 6, 10, {}});
    clips.push_back({"no: \"rest\" #1"s, take(1), {flipsheet::Mode::Once, false, 0, 0, 1}, ""s, ""s, flipsheet::Facing::None});
    clips.push_back({"<\303\251t\303\251> & \350\265\260\343\202\213/\360\237\224\245\\"s, take(4), {flipsheet::Mode::Loop, false, 0, 1, 1}, ""s, ""s, flipsheet::Facing::None});
    clips.back().frames[0].events.push_back("begin"s);
    clips.back().frames[1].events.push_back("unseen"s);
    clips.push_back({"=1st, 'Attack'"s, take(2), {flipsheet::Mode::Once, true, 0, 0, 0.5}, ""s, ""s, flipsheet::Facing::None});
    return {std::move(images), std::move(clips)};
}

// One set for all players to share.
inline const flipsheet::runtime::Animations& animations() {
    static const flipsheet::runtime::Animations shared = makeAnimations();
    return shared;
}

}  // namespace odd_sprites
