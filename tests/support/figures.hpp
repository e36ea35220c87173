#pragma once

#include <random>
#include <vector>

#include "core/image/image.hpp"

namespace flipsheet::test {

inline constexpr Rgba kMagenta{255, 0, 255, 255};
inline constexpr Rgba kOutline{30, 24, 40, 255};

// Gives the same numbers with every standard library.
class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}
    int roll(int least, int most) {
        return least + static_cast<int>(engine_() % static_cast<unsigned>(most - least + 1));
    }

private:
    std::mt19937 engine_;
};

// An outlined figure in one piece, which touches all four edges. Its limbs and belt go by the pose.
inline Image figure(Size size, int pose, Rgba shirt = {200, 70, 60, 255}) {
    Dice dice(static_cast<unsigned>(pose) + 1);
    const auto [w, h] = size;
    Image image(size);
    const auto limb = [&](const Rect& part, Rgba color) {
        image.fill(part, kOutline);
        image.fill(part.grown(-1), color);
    };
    const int thick = std::max(3, w / 5);
    for (const int x : {0, w / 2}) {
        limb({x, dice.roll(h / 4, h * 3 / 5), w - w / 2, thick}, shirt);
        limb({dice.roll(w / 4, w * 3 / 4 - thick), h / 2, thick, h - h / 2}, {60, 90, 170, 255});
    }
    limb({w / 4, h / 4, w / 2, h / 2}, shirt);
    limb({w / 4 + dice.roll(0, w / 6), 0, w / 3 + 1, h / 4 + 1}, {240, 200, 160, 255});
    image.at(w / 2, h / 2) = {static_cast<std::uint8_t>(pose), static_cast<std::uint8_t>(pose >> 8), 90, 255};
    return image;
}

// Draws over what is there, and gives the picture's place.
inline Rect stamp(Image& sheet, const Image& picture, Point at) {
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x)
            if (picture.at(x, y).a != 0) sheet.at(at.x + x, at.y + y) = picture.at(x, y);
    return picture.bounds().moved(at);
}

inline Image filled(Size size, Rgba color) {
    Image image(size);
    image.fill(image.bounds(), color);
    return image;
}

}  // namespace flipsheet::test
