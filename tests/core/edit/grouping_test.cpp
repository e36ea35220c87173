#include "core/edit/clips.hpp"
#include "core/edit/facings.hpp"
#include "core/edit/layout_names.hpp"
#include "core/edit/mend_clips.hpp"
#include "core/edit/placing.hpp"
#include "core/edit/presets.hpp"
#include "core/edit/regroup.hpp"
#include "core/edit/reslice.hpp"
#include "core/slice/cut.hpp"
#include "core/slice/rows.hpp"
#include "edits.hpp"
#include "tests/support/must.hpp"
#include "tests/support/walkers.hpp"

namespace flipsheet::test {
namespace {

using Clips = std::vector<Numbers>;

slice::Proposal cellsOf(const Image& sheet, Grouping grouping, int cell = kWalkerCell) {
    return must(
        slice::cut(slice::ArtMask(sheet),
                   {.method = SliceMethod::Grid, .grid = {.cell = {cell, cell}}, .grouping = grouping}));
}

Document inRows(const Image& sheet, const Path& path = "/art/hero.png", Document doc = {}) {
    return edit::addSlicedSheet(std::move(doc), {.path = path, .size = sheet.size()},
                                cellsOf(sheet, Grouping::Rows));
}

Clips spritesOfClips(const Document& doc) {
    Clips clips;
    for (const Clip& clip : doc.clips) clips.push_back(spriteNumbers(doc, clip.id));
    return clips;
}

std::vector<SpriteId> spriteIds(const Numbers& numbers) {
    std::vector<SpriteId> ids;
    for (const int number : numbers) ids.push_back(SpriteId{number});
    return ids;
}

TEST(Regrouping, FramesReorderedOffAShelfStandOnTheirOwnFeetUnlessTheUserPlacedThem) {
    Image sheet({120, 40});
    for (const Rect& body :
         {Rect{2, 2, 20, 36}, Rect{30, 4, 20, 20}, Rect{60, 6, 20, 24}, Rect{90, 8, 20, 30}})
        sheet.fill(body, {200, 60, 40, 255});
    const slice::ArtMask art(sheet);
    Document doc = edit::addSlicedSheet(
        {}, {.path = "/art/atlas.png", .size = sheet.size()},
        must(slice::cut(art, {.method = SliceMethod::Loose, .grouping = Grouping::Rows})));
    doc = edit::moveOrigins(doc, frames({3}), {0, 1});
    const auto groundsAfter = [&](Numbers clip) {
        std::vector<double> grounds;
        const Document after =
            edit::regroupAs(doc, kSheet, {"", {std::move(clip)}}, spriteIds({1, 2, 3, 4}), art);
        for (const Sprite& sprite : after.sprites) grounds.push_back(sprite.origin.y);
        return grounds;
    };
    EXPECT_EQ(groundsAfter({0, 1, 2, 3}), (std::vector{36.0, 34.0, 33.0, 30.0}));
    EXPECT_EQ(groundsAfter({1, 2, 3, 0}), (std::vector{36.0, 20.0, 33.0, 30.0}));
}

// Two rows of six, with the fourth frame tuned.
class Mending : public testing::Test {
protected:
    const Image sheet_ = walkerSheet({Facing::Down, Facing::Left}, 6);
    const slice::ArtMask art_{sheet_};
    const Document doc_ = tuned(inRows(sheet_), frames({4}));
};

TEST_F(Mending, SplittingAndJoiningUndoOneAnother) {
    const Document split = edit::splitClip(doc_, kFirst, 3);
    EXPECT_EQ(spritesOfClips(split), (Clips{{1, 2, 3}, {4, 5, 6}, {7, 8, 9, 10, 11, 12}}));
    EXPECT_EQ(clipNames(split), (Names{"hero_1", "hero_3", "hero_2"}));
    EXPECT_EQ(frameOf(split, 0, kThird).events, Names{"swing"});

    const Document joined = edit::joinClips(split, {kFirst, kThird});
    EXPECT_EQ(spritesOfClips(joined), spritesOfClips(doc_));
    EXPECT_TRUE(frameOf(joined, 3) == frameOf(doc_, 3));
}

TEST_F(Mending, WhatCannotBeDoneChangesNothing) {
    for (const int index : {-1, 0, 6}) EXPECT_TRUE(edit::splitClip(doc_, kFirst, index) == doc_);
    EXPECT_TRUE(edit::joinClips(doc_, {kFirst}) == doc_);
    EXPECT_TRUE(edit::joinClips(doc_, {kFirst, kThird}) == doc_);
    EXPECT_TRUE(edit::carveClip(doc_, kSheet, spriteIds({1, 2, 3, 4, 5, 6})) == doc_);
    EXPECT_TRUE(edit::carveClip(doc_, kSheet, spriteIds({99})) == doc_);
    EXPECT_TRUE(edit::regroupEvery(doc_, kSheet, 0) == doc_);
}

TEST_F(Mending, AReversedClipJoinsAsItPlayed) {
    const Document doc = edit::updateClips(doc_, {kSecond}, [](Clip& clip) { clip.playback.reverse = true; });
    EXPECT_EQ(spritesOfClips(edit::joinClips(doc, {kFirst, kSecond})),
              (Clips{{1, 2, 3, 4, 5, 6, 12, 11, 10, 9, 8, 7}}));
}

TEST_F(Mending, ALiveMirrorIsSplitWithItsSource) {
    const Document mirrored = edit::refreshMirrors(edit::addClip(doc_, {.name = "left", .mirrorOf = kFirst}));
    const Document doc = edit::splitClip(mirrored, kThird, 2);
    EXPECT_EQ(spriteNumbers(doc, kThird), (Numbers{1, 2}));
    ASSERT_NE(doc.clipNamed("left_2"), nullptr);
    EXPECT_EQ(spriteNumbers(doc, doc.clipNamed("left_2")->id), (Numbers{3, 4, 5, 6}));
}

TEST_F(Mending, ARunLeavesItsRowsWithItsTuning) {
    const Document middle = edit::carveClip(doc_, kSheet, spriteIds({3, 4}));
    EXPECT_EQ(spritesOfClips(middle), (Clips{{1, 2}, {3, 4}, {5, 6}, {7, 8, 9, 10, 11, 12}}));
    EXPECT_EQ(clipNames(middle), (Names{"hero_1", "hero_3", "hero_4", "hero_2"}));
    EXPECT_EQ(millis(middle, kThird), (std::vector{100.0, 250.0}));
    EXPECT_EQ(spritesOfClips(edit::carveClip(doc_, kSheet, spriteIds({5, 6, 7, 8}))),
              (Clips{{1, 2, 3, 4}, {5, 6, 7, 8}, {9, 10, 11, 12}}));
}

TEST_F(Mending, MendedClipsOutliveANewCut) {
    const Document split = edit::splitClip(doc_, kFirst, 2);
    const slice::Proposal loose =
        must(slice::cut(art_, {.method = SliceMethod::Loose, .grouping = Grouping::Rows}));
    EXPECT_EQ(spritesOfClips(edit::reslice(split, kSheet, loose, art_)), spritesOfClips(split));
}

TEST_F(Mending, RowsAreCutIntoClipsInWhichABlankCellCounts) {
    const Document doc = edit::regroupEvery(doc_, kSheet, 4);
    EXPECT_EQ(spritesOfClips(doc), (Clips{{1, 2, 3, 4}, {5, 6}, {7, 8, 9, 10}, {11, 12}}));
    EXPECT_TRUE(frameOf(doc, 3) == frameOf(doc_, 3));

    Image gappy = walkerSheet({Facing::Down, Facing::Left}, 6);
    gappy.fill({kWalkerCell, 0, kWalkerCell, kWalkerCell}, {});
    EXPECT_EQ(spritesOfClips(edit::regroupEvery(inRows(gappy), kSheet, 3)),
              (Clips{{1, 2}, {3, 4, 5}, {6, 7, 8}, {9, 10, 11}}));
}

TEST(LayoutNames, GoToClipsWithoutANameOfTheirOwnAndLeaveWithTheGrouping) {
    const Image sheet = walkerSheet(kDownLeftRightUp, 3);
    const slice::Proposal cells = cellsOf(sheet, Grouping::Auto);
    const Document doc = edit::nameByLayout(edit::renameClip(inRows(sheet), kSecond, "mine"), kSheet,
                                            cells.layout, slice::rectsOf(cells.slices));
    EXPECT_EQ(clipNames(doc), (Names{"walk_down", "mine", "walk_right", "walk_up"}));
    EXPECT_EQ(doc.clip(kThird)->state, "walk");
    EXPECT_EQ(doc.clip(kThird)->facing, Facing::Right);
    EXPECT_EQ(doc.clip(kThird)->playback.mode, Mode::Oscillate);

    const Document whole = edit::regroup(doc, kSheet, Grouping::Sheet, slice::ArtMask(sheet));
    EXPECT_EQ(clipNames(whole), Names{"hero"});
    EXPECT_EQ(whole.clips[0]->facing, Facing::None);
    EXPECT_EQ(whole.clips[0]->playback.mode, Mode::Loop);
}

class Presets : public Mending {
protected:
    Result<Document> appliedTo(const Image& sheet) const {
        return edit::applyPreset(inRows(sheet, "/art/orc.png"), kSheet, preset_, slice::ArtMask(sheet));
    }

    const Document arranged_ = edit::renameClip(edit::splitClip(doc_, kFirst, 2), kThird, "attack");
    const Document preset_ = must(edit::presetOf(arranged_, kSheet));
};

TEST_F(Presets, BringClipsNamesAndTimingButNoBoxes) {
    const Document doc = must(appliedTo(sheet_));
    EXPECT_EQ(clipNames(doc), (Names{"orc_1", "attack", "orc_2"}));
    EXPECT_EQ(spritesOfClips(doc), spritesOfClips(arranged_));
    const ClipId attack = doc.clipNamed("attack")->id;
    EXPECT_EQ(millis(doc, attack), (std::vector{100.0, 250.0, 100.0, 100.0}));
    EXPECT_TRUE(frameOf(doc, 1, attack).boxes.empty());
    EXPECT_TRUE(must(edit::applyPreset(doc, kSheet, preset_, art_)) == doc)
        << "a second time changes nothing";
}

TEST_F(Presets, LeaveFramesTheirBoxes) {
    const Document doc = must(edit::applyPreset(doc_, kSheet, preset_, art_));
    EXPECT_EQ(frameOf(doc, 1, doc.clipNamed("attack")->id).boxes, frameOf(doc_, 3).boxes);
}

TEST_F(Presets, TellASecondSheetsClipsFromTheFirsts) {
    const Document doc =
        must(edit::applyPreset(inRows(sheet_, "/art/orc.png", arranged_), SheetId{2}, preset_, art_));
    EXPECT_EQ(clipNames(doc), (Names{"hero_1", "attack", "hero_2", "orc_1", "orc_attack", "orc_2"}));
}

TEST_F(Presets, FitMoreRowsAndAnotherScale) {
    const Document longer = must(appliedTo(walkerSheet({Facing::Down, Facing::Left, Facing::Up}, 6)));
    EXPECT_EQ(spritesOfClips(longer).back(), (Numbers{13, 14, 15, 16, 17, 18}));

    Image doubled({2 * sheet_.width(), 2 * sheet_.height()});
    for (int y = 0; y < doubled.height(); ++y)
        for (int x = 0; x < doubled.width(); ++x) doubled.at(x, y) = sheet_.at(x / 2, y / 2);
    const Document doc = must(appliedTo(doubled));
    EXPECT_EQ(doc.clips.size(), 3U);
    const Sprite& first = doc.spriteOf(doc.clipNamed("attack")->frames[0]);
    EXPECT_EQ(first.rect, (Rect{128, 0, 64, 64}));
    EXPECT_EQ(first.origin, (Vec2{32, 64}));
}

TEST_F(Presets, SayWhyTheyDoNotFit) {
    const Result<Document> other = appliedTo(walkerSheet(kDownLeftRightUp, 5));
    ASSERT_FALSE(other);
    EXPECT_EQ(other.error().message, "it is for a sheet of 192 × 64, and this one is 160 × 128");
    EXPECT_FALSE(edit::presetOf(edit::removeClips(doc_, {kFirst, kSecond}), kSheet));
}

}  // namespace
}  // namespace flipsheet::test
