#include <gtest/gtest.h>

#include <set>

#include "tests/stories/sheets.hpp"

namespace flipsheet::test {
namespace {

Path writeMergedProject(const Path& home) {
    writeSheet(home / "knight.png", sheetOf({poses(2)}));
    return writeBytes(home / "knight.flipsheet", R"({"format": "flipsheet-project", "version": 1,
        "sheets": [{"id": 1, "path": "knight.png"}],
        "sprites": [{"id": 1, "sheet": 1, "rect": [0, 0, 32, 32]}],
        "clips": [{"id": 1, "name": "attack", "frames": [
            {"id": 1, "sprite": 1, "duration_ms": 150, "conflict": {"theirs": {"duration_ms": 200}}},
            {"id": 2, "sprite": 1, "duration_ms": 50, "conflict": {"theirs": {"duration_ms": 70}}}]}]})");
}

TEST(Teams, ConflictsAreSettledOneByOneInTheListOfProblems) {
    Artist artist;
    artist.drops(writeMergedProject(artist.home()));
    artist.runs("Problems…");
    EXPECT_EQ(artist.reads("Problems/Problem 1"),
              R"(merge conflict in clip "attack", frame 1: duration is 150 ms in ours and 200 ms in theirs)");
    artist.clicks("Problems/Conflict 2/Keep Theirs");
    artist.clicks("Problems/Conflict 1/Keep Ours");
    EXPECT_TRUE(artist.tab().findings.problems.empty());
    EXPECT_EQ(authoredLength(artist.doc().clips[0]), 220ms);

    artist.presses("Escape");
    artist.presses("Ctrl+Z");
    EXPECT_EQ(artist.tab().findings.problems.size(), 1U);
}

TEST(Teams, PeopleWhoMakeTheSameNewClipGetDifferentIds) {
    std::set<ClipId> ids;
    for (int person = 0; person < 3; ++person) {
        Artist artist;
        artist.drops(writeMergedProject(artist.home()));
        artist.runs("Duplicate Clip");
        ids.insert(artist.doc().clips.back()->id);
    }
    EXPECT_GT(ids.size(), 1U);
}

}  // namespace
}  // namespace flipsheet::test
