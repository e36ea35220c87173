#include <bit>
#include <cmath>

#include "core/image/codecs.hpp"
#include "core/image/vector_choice.hpp"
#include "tests/core/slice/sheets.hpp"
#include "tests/support/must.hpp"
#include "tests/support/places.hpp"
#include "tests/support/property.hpp"

namespace flipsheet::test {
namespace {

// Whether the frames hold the cells' pictures, each at the same place, so that nothing shakes.
bool playsLike(const slice::ArtMask& art, const Rects& frames, const Rects& cells) {
    if (picturesIn(art, frames) != picturesIn(art, cells)) return false;
    for (std::size_t i = 0; i < cells.size(); ++i)
        if (frames[i].corner() - cells[i].corner() != frames[0].corner() - cells[0].corner()) return false;
    return true;
}

// The place of the first right proposal, or 99.
template <class IsRight>
int rankOf(const slice::Detection& found, const IsRight& isRight) {
    for (int rank = 0; rank < std::ssize(found.proposals); ++rank)
        if (isRight(slice::rectsOf(found.proposals[rank].slices))) return rank;
    return 99;
}

// A line of thin marks that stand as letters do.
Rect writeCredit(Image& sheet, Point at, int letters) {
    int x = at.x;
    for (int i = 0; i < letters; ++i) {
        const int width = 3 + i % 3, height = i % 4 == 0 ? 8 : 6;
        sheet.fill({x, at.y + 8 - height, 1, height}, {255, 255, 255, 255});
        sheet.fill({x, at.y + 2 + i % 5, width, 1}, {255, 255, 255, 255});
        x += width + (i % 5 == 4 ? 4 : 1);
    }
    return {at.x, at.y, x - at.x, 8};
}

TEST(Detect, FindsGeneratedGridsWithMarginsGapsPaddingAndShortRows) {
    int firsts = 0;
    checkProperty(
        [&](unsigned seed) {
            Dice dice(seed);
            const Size body{dice.roll(16, 30), dice.roll(20, 36)};
            const int gap = dice.roll(0, 2) == 0 ? dice.roll(1, 4) : 0, margin = gap * dice.roll(0, 1);
            const Grid grid{
                {body.w + dice.roll(1, 14), body.h + dice.roll(1, 14)}, {margin, margin}, {gap, gap}};
            std::vector<int> rows(dice.roll(1, 4), dice.roll(4, 8));
            for (std::size_t i = 1; i < rows.size(); ++i) rows[i] -= dice.roll(0, 2);
            Size size{rows[0] * (grid.cell.w + gap) - gap + 2 * margin,
                      static_cast<int>(rows.size()) * (grid.cell.h + gap) - gap + 2 * margin};
            if (dice.roll(0, 3) == 0)
                size = {static_cast<int>(std::bit_ceil<unsigned>(size.w)),
                        static_cast<int>(std::bit_ceil<unsigned>(size.h))};
            const bool keyed = dice.roll(0, 2) == 0;
            Image sheet = filled(size, keyed ? kMagenta : Rgba{});
            const Rects cells = drawGrid(sheet, grid, rows, body, dice.roll(0, 999));

            const slice::Detection found = detected(sheet);
            REQUIRE(found.keying.colors.size() == (keyed ? 1U : 0U));
            const slice::ArtMask art(sheet, found.keying);
            const int rank =
                rankOf(found, [&](const Rects& frames) { return playsLike(art, frames, cells); });
            REQUIRE(rank < 3);
            firsts += rank == 0 ? 1 : 0;
        },
        100);
    EXPECT_GE(firsts, 97);
}

TEST(Detect, DecodesAndRanksAlikeWithAndWithoutAvx2) {
    if (!simd::usesAvx2()) GTEST_SKIP() << "this processor has only one way";
    const auto outcome = [](const std::string& file) {
        const Image image = must(decodeImage(file));
        Progress progress;
        std::vector<std::pair<Rects, double>> cuts;
        for (const slice::Proposal& proposal : slice::detect(image, {}, progress).proposals)
            cuts.emplace_back(slice::rectsOf(proposal.slices), proposal.score);
        return std::pair(std::vector(image.pixels().begin(), image.pixels().end()), cuts);
    };
    for (const char* name : {"hero/hero.png", "hero/meadow.png", "villager/body.png"}) {
        const std::string file = contentsOf(sample(name));
        const auto wide = outcome(file);
        simd::usesAvx2() = false;
        const auto plain = outcome(file);
        simd::usesAvx2() = true;
        EXPECT_TRUE(wide == plain) << name;
    }
}

TEST(Detect, FindsGeneratedLooseSpritesWithTheirSparksInReadingOrder) {
    int firsts = 0;
    checkProperty(
        [&](unsigned seed) {
            Dice dice(seed);
            Image sheet({340, 200});
            Rects sprites;
            for (int row = 0, rows = dice.roll(2, 3), ground = 50; row < rows;
                 ++row, ground += dice.roll(52, 66)) {
                for (int count = dice.roll(4, 6), x = dice.roll(0, 9); count > 0; --count) {
                    const Size size{dice.roll(20, 34), dice.roll(28, 38)};
                    Rect box = stamp(sheet, figure(size, dice.roll(0, 999)), {x, ground - size.h});
                    if (dice.roll(0, 3) == 0) {
                        const Rect spark{box.right() + 2, box.y + 3, 2, 2};
                        sheet.fill(spark, {255, 240, 90, 255});
                        box = unite(box, spark);
                    }
                    sprites.push_back(box);
                    x = box.right() + dice.roll(6, 14);
                }
            }
            const slice::ArtMask art(sheet);
            const int rank = rankOf(detected(sheet),
                                    [&](const Rects& frames) { return picturesIn(art, frames) == sprites; });
            REQUIRE(rank < 3);
            firsts += rank == 0 ? 1 : 0;
        },
        60);
    EXPECT_GE(firsts, 58);
}

TEST(Detect, KeepsARingOfPuffsWholeThoughItsGapsAreWiderThanThoseBetweenFrames) {
    Image sheet({260, 64});
    Rects rings;
    for (int x = 2, side = 20; side <= 52; x += side + 3, side += 8) {
        const Rect& ring = rings.emplace_back(Rect{x, 60 - side, side, side});
        const int puff = side <= 28 ? 12 : 9;
        for (int down = 0; down < 3; ++down)
            for (int across = 0; across < 3; ++across)
                if (down != 1 || across != 1)
                    sheet.fill(
                        {ring.x + across * (side - puff) / 2, ring.y + down * (side - puff) / 2, puff, puff},
                        {200, 200, 210, 255});
    }
    EXPECT_EQ(picturesIn(slice::ArtMask(sheet), bestFrames(sheet)), rings);
}

TEST(Detect, KeepsApartTheOnePairThatStandsCloseAmongHundreds) {
    for (unsigned seed = 0; seed < 6; ++seed) {
        Dice dice(seed);
        Image sheet({1400, 16 * 60});
        Rects sprites;
        const std::size_t close = dice.roll(1, 400);
        for (int ground = 50; ground < sheet.height(); ground += 60) {
            for (int x = dice.roll(0, 9); x + 34 < sheet.width();) {
                const Size size{dice.roll(20, 34), dice.roll(28, 38)};
                sprites.push_back(stamp(sheet, figure(size, dice.roll(0, 999)), {x, ground - size.h}));
                x = sprites.back().right() + (sprites.size() == close ? 3 : dice.roll(9, 20));
            }
        }
        EXPECT_EQ(bestFrames(sheet).size(), sprites.size()) << seed;
    }
}

TEST(Detect, CutsFramesThatTouch) {
    Image sheet({6 * 24, 2 * 30});
    const Rects cells = drawGrid(sheet, {.cell = {24, 30}}, {6, 6}, {24, 30});
    EXPECT_EQ(bestFrames(sheet), cells);
    EXPECT_FALSE(detected(sheet).unsure);
}

TEST(Detect, FollowsAPitchThatSlips) {
    Image sheet({3 + 4 * 52, 3 + 7 * 52});
    Rects cells = drawGrid(sheet, {{48, 48}, {3, 3}, {4, 4}}, {4, 4, 4, 4, 4}, {48, 48});
    for (const Rect& cell : drawGrid(sheet, {{48, 48}, {3, 2 + 5 * 52}, {4, 4}}, {4, 4}, {48, 48}))
        cells.push_back(cell);
    EXPECT_TRUE(playsLike(slice::ArtMask(sheet), bestFrames(sheet), cells));
}

TEST(Detect, FindsSeveralGridsOnOneSheet) {
    Image sheet({240, 136});
    Rects cells = drawGrid(sheet, {.cell = {48, 48}}, {5, 5}, {36, 42});
    for (const Rect& cell : drawGrid(sheet, {{20, 20}, {0, 96}}, {11, 9}, {20, 18})) cells.push_back(cell);
    const slice::ArtMask art(sheet);
    EXPECT_EQ(picturesIn(art, bestFrames(sheet)), picturesIn(art, cells));
}

TEST(Detect, TakesFramesFromGuideBoxesOutlinedOrFilled) {
    const Rgba green{0, 160, 0, 255};
    for (const bool outlined : {true, false}) {
        Image sheet = filled({180, 60}, outlined ? kMagenta : green);
        const Rects boxes{{4, 4, 30, 44}, {38, 4, 52, 40}, {94, 4, 34, 50}, {132, 4, 44, 44}};
        for (const Rect& box : boxes) {
            sheet.fill(box.grown(1), green);
            sheet.fill(box, kMagenta);
            stamp(sheet, figure({20, 30}, box.x), box.corner() + Point{5, 6});
        }
        EXPECT_EQ(bestFrames(sheet), boxes) << outlined;
    }
}

TEST(Detect, TakesNoSpritesOutlineForAGuideLine) {
    // A coin turns. Seen from its edge, it has straight outlines from the top of the sheet to its foot.
    Image sheet({96, 16});
    Rects cells;
    for (const int half : {7, 6, 4, 2, 4, 6}) {
        const Rect cell = cells.emplace_back(Rect{16 * static_cast<int>(cells.size()), 0, 16, 16});
        const int rounding = half / 3;
        for (const auto& [inset, color] : {std::pair{0, kOutline}, {1, Rgba{250, 190, 60, 255}}})
            for (int corner = 0; corner <= rounding; ++corner)
                sheet.fill(Rect{cell.x + 8 - half + corner, rounding - corner, 2 * (half - corner),
                                16 - 2 * (rounding - corner)}
                               .grown(-inset),
                           color);
    }
    EXPECT_EQ(bestFrames(sheet), cells);
}

TEST(Detect, OffersCellsThatWereRoundedDownFromACount) {
    // Five cells of 95, in which the figure creeps backwards as if they were 93 apart.
    Image sheet({478, 82});
    for (int pose = 0; pose < 5; ++pose) stamp(sheet, figure({40, 60}, pose), {34 + 93 * pose, 20});
    const std::vector<slice::Proposal> proposals = detected(sheet).proposals;
    EXPECT_TRUE(std::ranges::any_of(proposals, [](const slice::Proposal& proposal) {
        return proposal.slices.size() == 5 && proposal.slices[4].rect.x - proposal.slices[0].rect.x == 4 * 95;
    }));
}

TEST(Detect, FindsFewRoomyCellsThatAnExporterPaddedAlikeBothWays) {
    for (const auto& [margin, gap] : {std::pair{0, 1}, {1, 0}, {1, 1}, {0, 2}, {2, 2}}) {
        const Grid grid{{48, 40}, {margin, margin}, {gap, gap}};
        Image sheet({3 * 48 + 2 * gap + 2 * margin, 2 * 40 + gap + 2 * margin});
        const Rects cells = drawGrid(sheet, grid, {3, 2}, {20, 22});
        EXPECT_EQ(bestFrames(sheet), cells) << margin << " " << gap;
    }
}

TEST(Detect, TakesFramesFromOutlinesOfAnyColourAlongTheImagesEdge) {
    const Rgba paper{128, 204, 212, 255}, blue{90, 90, 255, 255}, white{255, 255, 255, 255};
    for (const Rgba second : {blue, white}) {
        Image sheet = filled({170, 44}, paper);
        const Rects boxes{{1, 1, 30, 42}, {34, 1, 30, 42}, {67, 1, 44, 42}, {114, 1, 44, 42}};
        for (const Rect& box : boxes) {
            sheet.fill(box.grown(1), box.w == 30 ? blue : second);
            sheet.fill(box, paper);
            stamp(sheet, figure({24, 34}, box.x), box.corner() + Point{3, 8});
        }
        EXPECT_EQ(bestFrames(sheet), boxes);
        EXPECT_EQ(detected(sheet).keying.colors.at(0), paper);
    }
}

TEST(Detect, LeavesGridLinesOut) {
    Image sheet({5 * 33 + 1, 2 * 33 + 1});
    for (int at = 0; at < sheet.width(); at += 33) {
        sheet.fill({at, 0, 1, sheet.height()}, {0, 0, 255, 255});
        sheet.fill({0, at, sheet.width(), 1}, {0, 0, 255, 255});
    }
    const Rects cells = drawGrid(sheet, {{32, 32}, {1, 1}, {1, 1}}, {5, 3}, {20, 26});
    EXPECT_EQ(bestFrames(sheet), cells);
    EXPECT_EQ(detected(sheet).proposals.at(0).slicing.method, SliceMethod::Grid);
}

TEST(Detect, DoesNotTakeTheTitleAboveGridLinesForAFrame) {
    Image sheet({5 * 33 + 1, 14 + 2 * 33 + 1});
    for (int x = 0; x < sheet.width(); x += 33) sheet.fill({x, 14, 1, 2 * 33 + 1}, {0, 0, 255, 255});
    for (int y = 14; y < sheet.height(); y += 33) sheet.fill({0, y, sheet.width(), 1}, {0, 0, 255, 255});
    writeCredit(sheet, {3, 3}, 20);
    const Rects cells = drawGrid(sheet, {{32, 32}, {1, 15}, {1, 1}}, {5, 5}, {20, 26});
    EXPECT_EQ(bestFrames(sheet), cells);
}

TEST(Detect, ToleratesCompressionNoiseInTheBackground) {
    Image sheet = filled({240, 96}, {90, 160, 200, 255});
    const Rects cells = drawGrid(sheet, {.cell = {48, 48}}, {5, 5}, {30, 38});
    Dice dice(1);
    for (Rgba& pixel : sheet.pixels())
        for (std::uint8_t* channel : {&pixel.r, &pixel.g, &pixel.b})
            *channel =
                static_cast<std::uint8_t>(std::clamp(*channel + dice.roll(-3, 3) + dice.roll(-3, 3), 0, 255));
    EXPECT_GT(detected(sheet).keying.tolerance, 0);
    EXPECT_EQ(bestFrames(sheet), cells);
}

TEST(Detect, LeavesCreditsOutAndSaysWhere) {
    Image sheet = filled({200, 99}, kMagenta);
    const Rects cells = drawGrid(sheet, {{40, 40}, {0, 19}}, {5, 5}, {26, 34});
    const Rect credit = writeCredit(sheet, {3, 3}, 20);
    const slice::Detection found = detected(sheet);
    EXPECT_TRUE(playsLike(slice::ArtMask(sheet, found.keying), bestFrames(sheet), cells));
    ASSERT_EQ(found.proposals.at(0).leftOut.size(), 1U);
    EXPECT_TRUE(overlaps(found.proposals[0].leftOut[0], credit));
}

TEST(Detect, FindsTheSpritesOfAnAtlasWithTheirShadows) {
    Image sheet({170, 110});
    Rects sprites;
    Dice dice(3);
    for (const int y : {0, 56}) {
        for (int i = 0, x = 0; i < 5; ++i, x = sprites.back().right() + 2) {
            const Rect body = stamp(sheet, figure({dice.roll(22, 32), dice.roll(28, 36)}, y + i), {x, y});
            const Rect shadow{x + 4, y + 49, body.w - 8, 5};
            sheet.fill(shadow, {0, 0, 0, 120});
            sprites.push_back(unite(body, shadow));
        }
    }
    EXPECT_EQ(picturesIn(slice::ArtMask(sheet), bestFrames(sheet)), sprites);
}

TEST(Detect, JoinsTheRowsOfAWrappedExplosionButNotThoseOfACharacter) {
    Image blast({192, 192});
    for (int y = 0; y < 192; ++y)
        for (int x = 0; x < 192; ++x)
            if (const int frame = y / 48 * 4 + x / 48;
                std::hypot(x % 48 - 23.5, y % 48 - 23.5) < 5 + 1.1 * frame)
                blast.at(x, y) = {255, static_cast<std::uint8_t>(240 - 9 * frame), 40, 255};
    const slice::Proposal wrapped = detected(blast).proposals.at(0);
    EXPECT_EQ(wrapped.slices.size(), 16U);
    EXPECT_EQ(wrapped.groups.size(), 1U);

    Image hero({192, 144});
    // It stands, crouches and lies.
    for (int top = 0; const Size body : {Size{28, 38}, {32, 28}, {40, 18}})
        drawGrid(hero, {.cell = {48, 48}, .offset = {0, std::exchange(top, top + 48)}}, {4}, body);
    EXPECT_EQ(detected(hero).proposals.at(0).groups.size(), 3U);
}

TEST(Detect, TakesHintsFromNamesSiblingsAndDefinitions) {
    Image pairs({256, 32});
    drawGrid(pairs, {.cell = {32, 32}}, {8}, {20, 26});
    EXPECT_EQ(bestFrames(pairs).size(), 8U);
    EXPECT_EQ(bestFrames(pairs, {.fileName = "twins_64x32.png"}).size(), 4U);
    EXPECT_EQ(bestFrames(pairs, {.fileName = "twins_strip4.png"}).size(), 4U);
    EXPECT_EQ(bestFrames(pairs, {.siblingCells = {{24, 32}}}).size(), 8U);
    EXPECT_EQ(bestFrames(pairs, {.definedFrames = {{{96, 0, 64, 32}}, {{0, 0, 96, 32}}}}),
              (Rects{{0, 0, 96, 32}, {96, 0, 64, 32}}));
    EXPECT_EQ(bestFrames(pairs, {.definedFrames = {{{32, 0, 32, 32}}}}).size(), 8U);
}

TEST(Detect, KeepsTheCellOfItsSiblingsWhenAStripHasPixelsLeftOver) {
    for (const int height : {32, 40}) {
        Image strip({4 * 32 + 3, height});
        const Rects cells = drawGrid(strip, {.cell = {32, height}}, {4}, {16, 24});
        EXPECT_EQ(bestFrames(strip, {.siblingCells = {{32, height}, {48, height}}}), cells) << height;
    }
}

TEST(Detect, GivesOneFrameOrAMessageWhereThereIsNoSheet) {
    const slice::Detection blank = detected(Image({64, 64}));
    EXPECT_TRUE(blank.proposals.empty());
    EXPECT_NE(blank.message.find("blank"), std::string::npos);
    EXPECT_EQ(detected(filled({1, 1}, kOutline)).message, blank.message);
    EXPECT_EQ(bestFrames(figure({64, 96}, 1)), (Rects{{0, 0, 64, 96}}));

    Image photograph({320, 240});
    Dice dice(7);
    for (int y = 0; y < 240; ++y) {
        for (int x = 0; x < 320; ++x) {
            const double light = 120 + 60 * std::sin(x * y / 9000.0) + 40 * std::cos(x / 70.0 + y / 45.0);
            const auto channel = [&](double tint) {
                return static_cast<std::uint8_t>(light * tint + dice.roll(0, 9));
            };
            photograph.at(x, y) = {channel(1), channel(0.9), channel(0.7), 255};
        }
    }
    EXPECT_EQ(bestFrames(photograph), Rects{photograph.bounds()});
}

TEST(Detect, SaysWhenItIsUnsure) {
    Image heap({160, 120});
    Dice dice(5);
    for (int pose = 0; pose < 24; ++pose)
        stamp(heap, figure({24, 30}, pose), {dice.roll(0, 136), dice.roll(0, 90)});
    const slice::Detection found = detected(heap);
    EXPECT_TRUE(found.unsure);
    EXPECT_GT(found.proposals.size(), 1U);
}

TEST(Detect, KeepsEveryProposalWithinAnyScribble) {
    checkProperty(
        [](unsigned seed) {
            Dice dice(seed);
            Image sheet({dice.roll(1, 140), dice.roll(1, 90)});
            for (int count = dice.roll(1, 60), most = dice.roll(1, 30); count > 0; --count)
                sheet.fill({dice.roll(-4, sheet.width()), dice.roll(-4, sheet.height()), dice.roll(1, most),
                            dice.roll(1, most)},
                           {static_cast<std::uint8_t>(dice.roll(0, 3) * 80), 20, 20,
                            static_cast<std::uint8_t>(dice.roll(1, 3) * 85)});
            const slice::Detection found = detected(sheet);
            REQUIRE(!found.proposals.empty() || !found.message.empty());
            for (const slice::Proposal& proposal : found.proposals) {
                std::size_t grouped = 0;
                for (const std::vector<int>& group : proposal.groups) grouped += group.size();
                REQUIRE(grouped == proposal.slices.size() && std::isfinite(proposal.score));
                for (const slice::Slice& slice : proposal.slices)
                    REQUIRE(!slice.rect.empty() && sheet.bounds().contains(slice.rect));
            }
        },
        300);
}

TEST(Detect, StopsWhenCancelled) {
    Progress progress;
    progress.cancel();
    EXPECT_TRUE(slice::detect(figure({32, 32}, 1), {}, progress).proposals.empty());
}

TEST(Detect, CutsTheSamplesWithNoSettings) {
    for (const auto& [name, side] : {std::pair{"hero/hero.png", 48},
                                     {"gems/gems.png", 48},
                                     {"orb/orb.png", 64},
                                     {"guard/GuardIdle.png", 96},
                                     {"guard/GuardRun.png", 96},
                                     {"guard/GuardShoot.png", 96}}) {
        const slice::Detection found = detected(must(decodeImage(contentsOf(sample(name)))));
        EXPECT_EQ(found.proposals.at(0).slicing.grid, (Grid{.cell = {side, side}})) << name;
        EXPECT_FALSE(found.unsure) << name;
    }
}

}  // namespace
}  // namespace flipsheet::test
