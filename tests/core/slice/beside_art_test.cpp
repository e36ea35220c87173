#include <map>

#include "core/slice/cut/labels.hpp"
#include "tests/core/slice/sheets.hpp"

namespace flipsheet::test {
namespace {

constexpr Rgba kBlackInk{0, 0, 0, 255}, kWhiteInk{255, 255, 255, 255};

// In letters of 3 × 5 squares.
Rect writeBold(Image& sheet, Point at, std::string_view word, int square, Rgba ink) {
    const std::map<char, std::string_view> letters{{'A', "010101111101101"}, {'E', "111100110100111"},
                                                   {'H', "101101111101101"}, {'K', "101101110101101"},
                                                   {'L', "100100100100111"}, {'P', "111101111100100"},
                                                   {'T', "111010010010010"}, {'U', "101101101101111"}};
    Rect box;
    for (const char letter : word) {
        for (int i = 0; i < 15; ++i) {
            const Rect part{at.x + i % 3 * square, at.y + i / 3 * square, square, square};
            if (letters.at(letter)[i] == '0') continue;
            sheet.fill(part, ink);
            box = unite(box, part);
        }
        at.x += 4 * square - 1;
    }
    return box;
}

Rects drawLooseRow(Image& sheet, int ground) {
    Rects sprites;
    for (int x = 7; const int gap : {5, 13, 4, 17, 8, 6, 11}) {
        const Size size{18 + gap % 5, 26 + gap % 7};
        sprites.push_back(stamp(sheet, figure(size, x), {x, ground - size.h}));
        x += size.w + gap;
    }
    return sprites;
}

TEST(BesideArt, BoldWordsInSpareCellsAreNoFrames) {
    for (const Rgba ink : {kBlackInk, kWhiteInk}) {
        Image sheet({8 * 32, 4 * 32});
        const Rects cells = drawGrid(sheet, {.cell = {32, 32}}, {5, 8, 4, 8}, {14, 20});
        writeBold(sheet, {168, 9}, "LEAP", 3, ink);
        writeBold(sheet, {139, 73}, "HALT", 3, ink);
        EXPECT_EQ(bestFrames(sheet), cells);
    }
}

TEST(BesideArt, SilhouettesAndASheetOfWordsAreArt) {
    Image shadows({8 * 16, 24});
    drawGrid(shadows, {.cell = {16, 24}}, {8}, {14, 20});
    for (Rgba& pixel : shadows.pixels()) pixel = {0, 0, 0, pixel.a};
    EXPECT_EQ(slice::findLabels(slice::ArtMask(shadows)).all, Rects{});

    Image words({60, 72});
    for (int y = 4; const char* word : {"HALT", "LEAP", "TAKE"})
        writeBold(words, {4, std::exchange(y, y + 24)}, word, 3, kWhiteInk);
    EXPECT_EQ(slice::findLabels(slice::ArtMask(words)).all, Rects{});
}

TEST(BesideArt, ALineAlongAnyEdgeIsNoFrame) {
    for (const Rgba paper : {Rgba{40, 110, 90, 255}, Rgba{}}) {
        for (const Rect& line : Rects{{0, 0, 220, 1}, {0, 46, 220, 2}, {0, 0, 2, 48}, {219, 0, 1, 48}}) {
            Image sheet = filled({220, 48}, paper);
            const Rects sprites = drawLooseRow(sheet, 42);
            sheet.fill(line, kWhiteInk);
            const slice::ArtMask art(sheet, detected(sheet).keying);
            EXPECT_EQ(picturesIn(art.without({line}), bestFrames(sheet)), sprites) << line;
        }
    }
}

TEST(BesideArt, TheGroundUnderEveryRowIsNoStrayLine) {
    Image sheet({4 * 32, 2 * 32});
    drawGrid(sheet, {.cell = {32, 32}}, {4, 4}, {14, 20});
    for (const int y : {31, 63}) sheet.fill({0, y, sheet.width(), 1}, kOutline);
    EXPECT_EQ(slice::findLabels(slice::ArtMask(sheet)).plain, Rects{});
}

TEST(BesideArt, OpaqueFramesAreCutThoughTheirSpareCellsAreClear) {
    for (const bool scenery : {false, true}) {
        Image sheet({4 * 60, 3 * 48});
        Rects cells;
        for (int i = 0; i < 10; ++i) {
            const Rect cell = cells.emplace_back(Rect{i % 4 * 60, i / 4 * 48, 60, 48});
            sheet.fill(cell, {20, 60, 110, 255});
            if (scenery) sheet.fill({cell.x, cell.y + 34, 60, 14}, {60, 130, 50, 255});
            stamp(sheet, figure({26, 36}, i), cell.corner() + Point{17, 8});
        }
        EXPECT_EQ(bestFrames(sheet), cells) << scenery;
    }
}

TEST(BesideArt, ABlackTitleIsKnownAboveSmallSpritesThatAreMostlyOutline) {
    Image sheet({150, 56});
    const Rect title = writeBold(sheet, {20, 2}, "PLATE", 4, kBlackInk);
    drawGrid(sheet, {{18, 22}, {0, 30}}, {8}, {10, 17});
    EXPECT_EQ(slice::findLabels(slice::ArtMask(sheet)).plain, Rects{title});
}

TEST(BesideArt, ATitleBarAcrossTheSheetIsNoFrame) {
    Image sheet = filled({230, 164}, kMagenta);
    sheet.fill({0, 0, 230, 19}, kBlackInk);
    writeBold(sheet, {8, 3}, "PLATE", 2, kWhiteInk);
    const Rects cells = drawGrid(sheet, {{36, 48}, {0, 20}}, {4, 2, 4}, {26, 36});
    const slice::ArtMask art(sheet, {.colors = {kMagenta}});
    EXPECT_EQ(slice::findLabels(art).plain, (Rects{{0, 0, 230, 19}}));
    EXPECT_EQ(picturesIn(art, bestFrames(sheet)), picturesIn(art, cells));
}

TEST(BesideArt, WordsAboveGuideBoxesAreNoFrame) {
    Image sheet = filled({180, 84}, kMagenta);
    const Rect title = writeBold(sheet, {8, 4}, "PLATE", 3, kWhiteInk);
    const Rects boxes{{4, 28, 30, 44}, {38, 28, 52, 40}, {94, 28, 34, 50}, {132, 28, 44, 44}};
    for (const Rect& box : boxes) {
        sheet.fill(box.grown(1), {0, 160, 0, 255});
        sheet.fill(box, kMagenta);
        stamp(sheet, figure({20, 30}, box.x), box.corner() + Point{5, 6});
    }
    EXPECT_EQ(slice::findLabels(slice::ArtMask(sheet, {.colors = {kMagenta}})).plain, Rects{title});
    EXPECT_EQ(bestFrames(sheet), boxes);
}

TEST(BesideArt, ACaptionIsKnownWhereverTheBackgroundIsRemoved) {
    constexpr Rgba kPaper{40, 120, 130, 255};
    Image sheet({220, 70});
    sheet.fill(sheet.bounds(), kPaper);
    for (int x = 8; x < 200; x += 31) sheet.fill({x, 4, 20 + x % 3, 30}, {200, 40, 40, 255});
    // Small letters, all with counters.
    Rect caption;
    for (int letter = 0; letter < 14; ++letter) {
        const Rect box{10 + 7 * letter, 56, 5, 5 + letter % 2 * 2};
        sheet.fill(box, kWhiteInk);
        sheet.fill(box.grown(-1), kPaper);
        caption = unite(caption, box);
    }
    for (const bool fromOutside : {false, true}) {
        const slice::ArtMask art(sheet, {.colors = {kPaper}, .fromOutside = fromOutside});
        EXPECT_EQ(slice::findLabels(art).all, Rects{caption}) << fromOutside;
    }
}

TEST(BesideArt, ATitleGoesBeforeAnySpriteAsTheLeastSizeRises) {
    for (const bool onPlaque : {false, true}) {
        Image sheet({220, 110});
        if (onPlaque) sheet.fill({4, 2, 160, 52}, {20, 120, 60, 255});
        writeBold(sheet, {10, 8}, "PLATE", 8, {255, 220, 0, 255});
        const Rects sprites = drawLooseRow(sheet, 104);
        const slice::ArtMask art(sheet);
        for (const int least : {3, 12, 26})
            EXPECT_EQ(slice::rectsOf(
                          must(slice::cut(art, {.method = SliceMethod::Loose, .loose = {2, least}})).slices),
                      sprites)
                << onPlaque << " " << least;
    }
}

}  // namespace
}  // namespace flipsheet::test
