#include "core/follow/follow_art.hpp"

#include <map>

#include "core/edit/facings.hpp"
#include "core/edit/sprites.hpp"
#include "core/follow/fingerprint.hpp"
#include "core/model/placement.hpp"
#include "tests/core/follow/art.hpp"
#include "tests/support/property.hpp"

namespace flipsheet::test {
namespace {

// Where a sprite's art is drawn, from the character's position.
Point artOnScreen(const Document& doc, SpriteId id) {
    const Sprite& sprite = *doc.sprites.find(id);
    return placement(sprite, {}).corner() + sprite.fingerprint.art.corner();
}

// A pose that differs from all those drawn before by more than a retouch does.
int freshPose(Dice& dice, std::vector<Fingerprint>& drawn) {
    for (;;) {
        const int pose = dice.roll(0, kRetouched - 1);
        const Fingerprint print = follow::fingerprintOf(figure(kFigure, pose), rectOf(kFigure));
        if (std::ranges::any_of(
                drawn, [&](const Fingerprint& other) { return follow::dissimilarity(print, other) < 0.02; }))
            continue;
        drawn.push_back(print);
        return pose;
    }
}

using Millis = std::vector<double>;

TEST(FollowArt, AnUpdateWithTwoMoreFramesKeepsTheTuningWithItsPictures) {
    const Document before = edit::addMirrors(projectOf(artOf({{1, 2, 3, 4}})), {kFirst});
    const follow::Followed after = followed(before, artOf({{1, 50, 2, 3, 4, 51}}));

    EXPECT_EQ(summary(after), "2 frames added, 3 moved");
    EXPECT_EQ(millis(after.doc), (Millis{1, 1, 2, 3, 4, 1}));
    EXPECT_EQ(frameOf(after.doc, 2), frameOf(before, 1));
    EXPECT_EQ(after.doc.spriteOf(frameOf(after.doc, 2)).rect, (Rect{64, 0, 32, 32}));
    EXPECT_TRUE(frameOf(after.doc, 1).events.empty());
    EXPECT_EQ(after.doc.spriteOf(frameOf(after.doc, 1)).origin, before.spriteOf(frameOf(before, 0)).origin);
    EXPECT_EQ(spriteNumbers(after.doc, kSecond), spriteNumbers(after.doc));
    EXPECT_EQ(after.doc.sheet(kSheet)->size, (Size{192, 32}));
}

TEST(FollowArt, ShuffledInsertedAndRetouchedFramesKeepTheirTuning) {
    checkProperty(
        [](unsigned seed) {
            const bool loose = anyBelow(2) == 1;
            Dice dice(seed);
            Poses rows(dice.roll(1, 3));
            std::map<int, SpriteId> spriteOfPose;
            std::vector<Fingerprint> drawn;
            for (Numbers& row : rows)
                for (int count = dice.roll(2, 7); count > 0; --count)
                    spriteOfPose.emplace(row.emplace_back(freshPose(dice, drawn)),
                                         SpriteId{static_cast<int>(spriteOfPose.size()) + 1});
            const Document before = projectOf(artOf(rows), loose ? kLoosely : kByCells);

            std::size_t inserted = 0;
            for (Numbers& row : rows) {
                for (int& kept : row) {
                    if (dice.roll(0, 3) == 0) kept += kRetouched;
                    std::swap(kept, row[dice.roll(0, static_cast<int>(&kept - row.data()))]);
                }
                for (int count = dice.roll(0, 2); count > 0; --count, ++inserted)
                    row.insert(row.begin() + dice.roll(0, static_cast<int>(row.size())),
                               freshPose(dice, drawn));
            }
            const follow::Followed after = followed(before, artOf(rows));

            REQUIRE(after.changes.vanished.empty() && after.changes.added.size() == inserted);
            for (std::size_t y = 0; y < rows.size(); ++y) {
                const Clip &was = before.clips[y], &clip = after.doc.clips[y];
                REQUIRE(clip.frames.size() == rows[y].size());
                for (int x = 0; x < std::ssize(rows[y]); ++x) {
                    const Frame& frame = clip.frames[x];
                    REQUIRE(after.doc.spriteOf(frame).rect.x / kCell.w == x);
                    const auto old = spriteOfPose.find(rows[y][x] % kRetouched);
                    if (old == spriteOfPose.end()) continue;
                    REQUIRE(frame.sprite == old->second && frame == *was.frames[indexOf(was, frame.id)]);
                    REQUIRE(artOnScreen(after.doc, frame.sprite) == artOnScreen(before, frame.sprite));
                }
            }
        },
        150);
}

TEST(FollowArt, AVanishedFrameWaitsFlaggedAndComesBack) {
    const Document before = projectOf(artOf({{1, 2, 3}}));
    const follow::Followed without = followed(before, artOf({{1, 3}}));
    EXPECT_EQ(summary(without), "1 frame moved, 1 vanished");
    EXPECT_TRUE(without.doc.sprites.find(SpriteId{2})->vanished);
    EXPECT_EQ(*without.doc.clips[0], *before.clips[0]);
    EXPECT_EQ(followed(without.doc, artOf({{1, 2, 3}})).doc, before);
}

TEST(FollowArt, ARedrawnFrameIsKnownByItsPlaceAmongItsNeighbours) {
    Image art = artOf({{50, 1, 2, 3}});
    art.fill({66, 2, 28, 28}, {0, 200, 0, 255});
    const follow::Followed after = followed(projectOf(artOf({{1, 2, 3}})), art);
    EXPECT_EQ(summary(after), "1 frame added, 2 moved, 1 retouched");
    EXPECT_EQ(after.doc.sprites.find(SpriteId{2})->rect.x, 64);
}

TEST(FollowArt, HeldFramesKeepTheirOrder) {
    const follow::Followed after = followed(projectOf(artOf({{1, 1, 2}})), artOf({{50, 1, 1, 2}}));
    EXPECT_EQ(millis(after.doc), (Millis{1, 1, 2, 3}));
    EXPECT_EQ(after.doc.sprites.find(SpriteId{1})->rect.x, 32);
}

TEST(FollowArt, ANewRowBecomesAClipAndMovedRowsKeepTheirs) {
    const follow::Followed after =
        followed(projectOf(artOf({{1, 2}, {3, 4}})), artOf({{3, 4}, {50, 51, 52}, {1, 2}}));
    ASSERT_EQ(after.doc.clips.size(), 3U);
    EXPECT_EQ(millis(after.doc), (Millis{1, 2}));
    EXPECT_EQ(after.doc.sprites.find(SpriteId{1})->rect.y, 64);
    EXPECT_EQ(millis(after.doc, kThird), (Millis{100, 100, 100}));
}

TEST(FollowArt, LargerCellsMoveNothingOnScreen) {
    const Document before = projectOf(artOf({{1, 2, 3}, {4, 5, 6}}));
    for (const Poses& rows : {Poses{{1, 2, 3}, {4, 5, 6}}, Poses{{1, 2, 50, 3}, {4, 5, 6}}}) {
        const follow::Followed after = followed(before, artOf(rows, {48, 40}));
        EXPECT_EQ(after.doc.sheet(kSheet)->slicing.grid.cell, (Size{48, 40}));
        EXPECT_EQ(after.changes.moved.size(), 6U);
        for (const Sprite& sprite : before.sprites)
            EXPECT_EQ(artOnScreen(after.doc, sprite.id), artOnScreen(before, sprite.id));
    }
}

TEST(FollowArt, APictureRaisedInItsCellRisesOnScreen) {
    Image art = artOf({{1, 2, 3}});
    const Document before = projectOf(art);
    art.paste(art.clone(), {32, 2, 32, 30}, {32, 0});
    EXPECT_EQ(artOnScreen(followed(before, art).doc, SpriteId{2}),
              artOnScreen(before, SpriteId{2}) - (Point{0, 2}));
}

TEST(FollowArt, ARecolouredSheetKeepsEverythingEvenOnAnotherBackground) {
    const Poses rows{{1, 2, 3}, {4, 5, 6}};
    const Document before =
        projectOf(artOf(rows, kCell, {200, 70, 60, 255}, kMagenta), kByCells, {.colors = {kMagenta}});
    const Rgba teal{0, 128, 128, 255};
    const follow::Followed after = followed(before, artOf(rows, kCell, {240, 240, 250, 255}, teal));
    EXPECT_EQ(summary(after), "6 frames retouched");
    EXPECT_EQ(after.doc.clips, before.clips);
    EXPECT_EQ(after.doc.sheet(kSheet)->keying.colors, std::vector{teal});
    for (const Sprite& sprite : before.sprites)
        EXPECT_EQ(after.doc.sprites.find(sprite.id)->rect, sprite.rect);
}

TEST(FollowArt, AMergedSpriteIsFoundWholeAndARemovedOneStaysOut) {
    Document before =
        edit::mergeSprites(projectOf(artOf({{1, 2, 3, 4}}), kLoosely), {SpriteId{1}, SpriteId{2}});
    before = measured(edit::removeSprites(before, {SpriteId{4}}), artOf({{1, 2, 3, 4}}));
    const follow::Followed after = followed(before, artOf({{3, 1, 2, 4}}));
    EXPECT_EQ(summary(after), "2 frames moved");
    EXPECT_EQ(after.doc.sprites.find(SpriteId{1})->rect, (Rect{38, 3, 52, 26}));
}

TEST(FollowArt, ADefinitionThatUsesPartOfItsSheetGainsNothingFromARetouch) {
    Document before = edit::dropSprites(projectOf(artOf({{1, 2, 3, 4}})),
                                        [](const Sprite& sprite) { return sprite.rect.x > 32; });
    before = edit::updateSheet(before, kSheet, [](Sheet& sheet) { sheet.slicing = {}; });
    before = edit::updateClips(before, {kFirst}, [](Clip& clip) { clip.slicedFrom = {}; });
    EXPECT_EQ(summary(followed(before, artOf({{1 + kRetouched, 2, 3, 4}}))), "1 frame retouched");
}

TEST(FollowArt, AnAnimatedFileIsFollowedThroughItsNewLayout) {
    Document before =
        projectOf(artOf({{1, 2}, {3, 4}}),
                  {.method = SliceMethod::Grid, .grid = {.cell = kCell}, .grouping = Grouping::Sheet});
    before = edit::updateSheet(before, kSheet, [](Sheet& sheet) { sheet.slicing = {}; });
    std::vector<Rect> cells(5);
    for (int i = 0; i < 5; ++i) cells[i] = {i % 3 * 32, i / 3 * 32, 32, 32};
    const follow::Followed after = followed(before, artOf({{1, 2, 3}, {50, 4}}), cells);
    EXPECT_EQ(spriteNumbers(after.doc), (Numbers{1, 2, 3, 5, 4}));
    EXPECT_EQ(after.doc.sprites.find(SpriteId{4})->rect, cells[4]);
}

TEST(FollowArt, BlankArtLosesNoTuning) {
    for (const Slicing& slicing : {kByCells, kLoosely}) {
        const Document before = projectOf(artOf({{1, 2}}), slicing);
        const follow::Followed after = followed(before, Image({1, 1}));
        EXPECT_EQ(summary(after), "2 frames vanished");
        EXPECT_EQ(after.doc.clips, before.clips);
    }
}

TEST(FollowArt, TheSameArtOrACancelChangesNothing) {
    const Document before = projectOf(artOf({{1, 2}}));
    EXPECT_EQ(followed(before, artOf({{1, 2}})).doc, before);
    Progress progress;
    progress.cancel();
    EXPECT_EQ(follow::followArt(before, kSheet, artOf({{2, 1}}), {}, progress).doc, before);
}

TEST(FollowArt, ThousandsOfFramesShiftByOne) {
    Poses rows(50, Numbers(60));
    for (int i = 0; i < 3000; ++i) rows[i / 60][i % 60] = i;
    const Document before = projectOf(artOf(rows));
    for (int y = 0; y < 50; ++y) rows[y].insert(rows[y].begin(), 5000 + y);
    EXPECT_EQ(summary(followed(before, artOf(rows))), "50 frames added, 3000 moved");
}

TEST(Fingerprints, AreTakenOnceAndIgnoreTheColourOfTransparentPixels) {
    const Image art = artOf({{1}});
    const SheetImages unreadable = [](const Sheet&) -> Result<ImageRef> {
        ADD_FAILURE() << "nothing was lacking";
        return Error{"unreadable"};
    };
    EXPECT_EQ(follow::withFingerprints(projectOf(art), unreadable), projectOf(art));
    const Image tinted = artOf({{1}}, kCell, {200, 70, 60, 255}, {9, 9, 9, 0});
    EXPECT_EQ(follow::fingerprintOf(tinted, tinted.bounds()), follow::fingerprintOf(art, art.bounds()));
}

}  // namespace
}  // namespace flipsheet::test
