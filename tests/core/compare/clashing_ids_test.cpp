#include "core/edit/sprites.hpp"
#include "tests/core/compare/versions.hpp"

namespace flipsheet::test {
namespace {

// The text with what `other` has added to the list put after its own entries, as a merge by lines leaves it.
std::string withAdditions(std::string text, const Document& other, const std::string& list,
                          const Document& base = hero()) {
    const auto entriesOf = [&](const std::string& project) {
        const std::size_t start = project.find("\n  \"" + list + "\": [");
        return project.substr(start, project.find("\n  ]", start) - start);
    };
    const std::string own = entriesOf(text);
    return text.insert(text.find(own) + own.size(),
                       entriesOf(textOf(other)).substr(entriesOf(textOf(base)).size()));
}

Document mergedByLines(const Document& ours, const Document& theirs) {
    std::string text = textOf(ours);
    for (const char* list : {"sheets", "clips", "sprites"}) text = withAdditions(text, theirs, list);
    return documentOf(text);
}

// Also moves the added sprites' origins, as two sheets seldom have the very same lines.
Document withMonster(const std::string& name, int length, const std::string& clip = {}) {
    Document doc = withSheet(hero(), name, length, clip);
    for (int id = 16; id < 16 + length; ++id)
        doc = withSprite(doc, id, [&](Sprite& sprite) { sprite.origin.x = name[0]; });
    return doc;
}

void expectWhole(const Document& merged, const Document& side) {
    const std::string& name = side.clips.back()->name;
    ASSERT_EQ(picturesOf(merged, name), picturesOf(side, name));
    EXPECT_EQ(merged.spriteOf(merged.clipNamed(name)->frames[0]).origin,
              side.spriteOf(side.clips.back()->frames[0]).origin);
}

TEST(ClashingIds, OfSheetsSpritesAndClipsAreParted) {
    for (const int length : {2, 3, 4}) {
        const Document ours = withMonster("slime", 3), theirs = withMonster("bat", length);
        const Document merged = mergedByLines(ours, theirs);
        expectWhole(merged, ours);
        expectWhole(merged, theirs);
        EXPECT_THAT(conflictsIn(merged), IsEmpty());
        EXPECT_TRUE(documentOf(textOf(merged)) == merged);
    }
}

TEST(ClashingIds, ArePartedWhicheverSideEachListHasFirst) {
    const Document ours = withMonster("slime", 2, "hop"), theirs = withMonster("bat", 4, "flap");
    const std::string clipsTheirsFirst = withAdditions(textOf(theirs), ours, "clips");
    std::string text = withAdditions(clipsTheirsFirst, ours, "sheets");
    const std::string spritesOursFirst = withAdditions(textOf(ours), theirs, "sprites");
    text.replace(text.find("\n  \"sprites\""), std::string::npos,
                 spritesOursFirst.substr(spritesOursFirst.find("\n  \"sprites\"")));
    const Document merged = documentOf(text);
    expectWhole(merged, ours);
    expectWhole(merged, theirs);
    EXPECT_THAT(conflictsIn(merged), IsEmpty());
}

TEST(ClashingIds, OfSheetsWhoseSpritesHaveTheSameLinesGiveEachItsOwn) {
    const Document ours = withSheet(hero(), "slime", 3), theirs = withSheet(hero(), "bat", 3);
    const Document merged =
        documentOf(withAdditions(withAdditions(textOf(ours), theirs, "sheets"), theirs, "clips"));
    expectWhole(merged, ours);
    expectWhole(merged, theirs);
}

TEST(ClashingIds, OfSpritesOnOneSheetAreToldByTheirRows) {
    const auto lengthened = [](Document doc, ClipId clip, int row) {
        const SpriteId added = doc.sprites.add({.sheet = SheetId{1}, .rect = {80, 16 * row, 16, 16}});
        return edit::insertSprites(std::move(doc), clip, 5, {added});
    };
    Document both = lengthened(hero(), kAttack, 2);
    both = edit::insertSprites(both, kIdle, 5, {SpriteId{16}});
    const Document merged = documentOf(withAdditions(textOf(both), lengthened(hero(), kIdle, 0), "sprites"));
    EXPECT_EQ(picturesOf(merged, "idle").back(), "hero 80,0");
    EXPECT_EQ(picturesOf(merged, "attack").back(), "hero 80,32");
    EXPECT_THAT(conflictsIn(merged), IsEmpty());
}

TEST(ClashingIds, ThatNothingTellsApartGoByOrderWithAWarning) {
    const Document ours = withMonster("slime", 3, "hop"), theirs = withMonster("bat", 3, "flap");
    const Document merged = mergedByLines(ours, theirs);
    expectWhole(merged, ours);
    expectWhole(merged, theirs);
    EXPECT_THAT(
        conflictsIn(merged),
        ElementsAre(testing::EndsWith("frame 1 shows the one at 0, 0 of slime.png, and may be meant to show "
                                      "the one at 0, 0 of bat.png"),
                    HasSubstr(R"(clip "flap": two pictures had one id)")));
}

TEST(ClashingIds, LeaveEachMirrorWithItsSource) {
    const auto withPair = [](const std::string& name) {
        return edit::addMirrors(withSheet(hero(), name, 2, name + "_right"), {ClipId{4}});
    };
    const Document merged = mergedByLines(withPair("slime"), withPair("bat"));
    EXPECT_THAT(picturesOf(merged, "slime_left"), ElementsAre("slime 0,0", "slime 16,0"));
    EXPECT_THAT(picturesOf(merged, "bat_left"), ElementsAre("bat 0,0", "bat 16,0"));
}

TEST(ClashingIds, AndNamesKeepBothClips) {
    const Document merged = mergedByLines(withMonster("slime", 2, "dash"), withMonster("bat", 3, "dash"));
    EXPECT_EQ(picturesOf(merged, "dash").back(), "slime 16,0");
    EXPECT_EQ(picturesOf(merged, "dash_2").back(), "bat 32,0");
    EXPECT_THAT(conflictsIn(merged), ElementsAre(HasSubstr(R"(clip "dash_2": it was called "dash")")));
}

TEST(NewIds, OfASavedProjectFollowFromWhatIsAdded) {
    const Document saved = documentOf(textOf(hero()));
    const Document ours = withSheet(saved, "slime", 3), theirs = withSheet(saved, "bat", 3);
    EXPECT_NE(ours.sheets.back()->id, theirs.sheets.back()->id);
    EXPECT_NE(ours.clips.back()->id, theirs.clips.back()->id);
    for (const Frame& frame : ours.clips.back()->frames)
        EXPECT_EQ(theirs.sprites.find(frame.sprite), nullptr);
    EXPECT_EQ(textOf(withSheet(saved, "slime", 3)), textOf(ours));
    EXPECT_NE(edit::addSprite(saved, SheetId{1}, {0, 0, 4, 4}).clips.back()->id,
              edit::addSprite(saved, SheetId{1}, {4, 0, 4, 4}).clips.back()->id);
}

TEST(NewIds, NeverPassWhatAnyVersionReads) {
    NewIds ids{.highestRead = 1};
    for (std::uint64_t leap = 0; leap < 100'000; ++leap) ids.leap(leap * 0x9E3779B97F4A7C15);
    EXPECT_GT(ids.least, 1'000'000'000);
    EXPECT_LT(ids.least, 2'000'000'000 - 1'000'000);
}

}  // namespace
}  // namespace flipsheet::test
