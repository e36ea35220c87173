#pragma once

#include "core/edit/facings.hpp"
#include "core/model/placement.hpp"
#include "core/model/validation.hpp"
#include "tests/core/follow/art.hpp"

// Projects of every kind, and what artists and accidents do to their images.
namespace flipsheet::test {

inline Image bordered(const Image& art, Point before, Point after, Rgba background = {}) {
    Image larger = filled({before.x + art.width() + after.x, before.y + art.height() + after.y}, background);
    larger.paste(art, art.bounds(), before);
    return larger;
}

inline Image trimmedToArt(const Image& art, const Keying& keying = {}) {
    return art.crop(artBounds(removeBackground(art, keying), art.bounds()));
}

// By the nearest neighbour.
inline Image resized(const Image& art, int times, int over = 1) {
    Image result({art.width() * times / over, art.height() * times / over});
    for (int y = 0; y < result.height(); ++y)
        for (int x = 0; x < result.width(); ++x) result.at(x, y) = art.at(x * over / times, y * over / times);
    return result;
}

inline Image blurred(const Image& art) {
    Image result(art.size());
    for (int y = 0; y < art.height(); ++y) {
        for (int x = 0; x < art.width(); ++x) {
            int red = 0, green = 0, blue = 0, alpha = 0;
            for (const Image around = art.crop({x - 1, y - 1, 3, 3}); const Rgba pixel : around.pixels()) {
                red += pixel.r * pixel.a;
                green += pixel.g * pixel.a;
                blue += pixel.b * pixel.a;
                alpha += pixel.a;
            }
            const auto mean = [](int sum, int count) { return static_cast<std::uint8_t>(sum / count); };
            if (alpha > 0)
                result.at(x, y) = {mean(red, alpha), mean(green, alpha), mean(blue, alpha), mean(alpha, 9)};
        }
    }
    return result;
}

inline Image flipped(const Image& art, bool flipX, bool flipY) {
    return framePicture(art, {.rect = art.bounds()}, {.flipX = flipX, .flipY = flipY});
}

// Green bricks, which are like no figure.
inline Image bricks(Size size, unsigned seed) {
    Dice dice(seed);
    Image art(size);
    for (int y = 2; y + 20 < size.h; y += 24)
        for (int x = 2; x + 20 < size.w; x += 24)
            art.fill({x, y, dice.roll(8, 20), dice.roll(4, 12)},
                     {20, static_cast<std::uint8_t>(dice.roll(180, 250)), 60, 255});
    return art;
}

enum class Cutting { Grid, GridWithBlanks, Loose, Atlas };

struct Subject {
    Image art{};
    Rgba background{};
    Document doc{};

    const Keying& keying() const { return doc.sheet(kSheet)->keying; }
};

// As an atlas gives them: some turned, and some trimmed.
inline Document asAtlas(Document doc, Dice& dice) {
    for (const SpriteTable sprites = doc.sprites; Sprite sprite : sprites) {
        sprite.turn = static_cast<Turn>(dice.roll(0, 2));
        if (dice.roll(0, 1) == 0) sprite.untrimmed = {-3, -1, 41, 38};
        doc.sprites.put(sprite);
    }
    doc = edit::updateClips(doc, {kFirst, kSecond}, [](Clip& clip) { clip.slicedFrom = {}; });
    return edit::updateSheet(doc, kSheet, [](Sheet& sheet) { sheet.slicing = {}; });
}

// Two rows, tuned with odd values and flips, and a mirror of the first.
inline Subject subjectOf(Dice& dice, Cutting cutting, bool keyed = false) {
    Poses rows{Numbers(dice.roll(2, 4)), Numbers(dice.roll(1, 3))};
    for (Numbers& row : rows)
        for (int& pose : row) pose = dice.roll(0, 9999);
    Subject subject{.background = keyed ? kMagenta : Rgba{}};
    subject.art = artOf(rows, kCell, {200, 70, 60, 255}, subject.background);
    Slicing slicing = cutting == Cutting::Loose ? kLoosely : kByCells;
    if (cutting == Cutting::GridWithBlanks) {
        subject.art = bordered(subject.art, {}, {kCell.w, 0}, subject.background);
        slicing.grid.skipEmpty = false;
    }
    Document doc = projectOf(subject.art, slicing, keyed ? Keying{.colors = {kMagenta}} : Keying{});
    if (cutting == Cutting::Atlas) {
        doc = asAtlas(doc, dice);
        subject.art = bordered(subject.art, {}, {dice.roll(8, 30), 9}, subject.background);
        subject.art.fill({subject.art.width() - 5, subject.art.height() - 6, 3, 3}, kOutline);
        doc = measured(edit::updateSheet(doc, kSheet,
                                         [](Sheet& sheet) {
                                             sheet.size = {};
                                             sheet.contentHash = 0;
                                         }),
                       subject.art);
    }
    doc = edit::updateFrames(doc, {{kFirst, kSecond}}, [&](Frame& frame) {
        frame.offset = {dice.roll(-5, 5), dice.roll(-5, 5)};
        frame.flipX = dice.roll(0, 1) == 0;
        frame.flipY = dice.roll(0, 3) == 0;
        frame.boxes.push_back(
            {.rect = {dice.roll(-9, 9), dice.roll(-25, 0), dice.roll(1, 7), dice.roll(1, 7)}});
        frame.points = {{"hand", {dice.roll(-9, 9), dice.roll(-25, 0)}}};
    });
    subject.doc = edit::addMirrors(doc, {kFirst});
    return subject;
}

inline Subject anySubject(Dice& dice) {
    const auto cutting = static_cast<Cutting>(dice.roll(0, 3));
    return subjectOf(dice, cutting, dice.roll(0, 2) == 0);
}

struct DrawnFrame {
    Rect place{};  // of its art, from the character's position
    Image pixels{};
    Rect canvas{};

    bool operator==(const DrawnFrame&) const = default;
};

inline std::vector<DrawnFrame> drawnFrames(const Document& doc, const Image& art) {
    const Image keyed = removeBackground(art, doc.sheet(kSheet)->keying);
    std::vector<DrawnFrame> drawn;
    for (const Clip& clip : doc.clips) {
        for (const Frame& frame : clip.frames) {
            const Sprite& sprite = doc.spriteOf(frame);
            const Image picture = framePicture(keyed, sprite, frame);
            const Rect shown = artBounds(picture, picture.bounds());
            drawn.push_back({shown.empty() ? shown : shown.moved(placement(sprite, frame).corner()),
                             picture.crop(shown), untrimmedPlacement(sprite, frame)});
        }
    }
    return drawn;
}

}  // namespace flipsheet::test
