#include <gtest/gtest.h>

#include "tests/stories/sheets.hpp"

namespace flipsheet::test {
namespace {

Image enlarged(const Image& sheet, int scale) {
    Image large({sheet.width() * scale, sheet.height() * scale});
    for (int y = 0; y < large.height(); ++y)
        for (int x = 0; x < large.width(); ++x) large.at(x, y) = sheet.at(x / scale, y / scale);
    return large;
}

TEST(NewScale, TheEditorFollowsArtExportedLargerAndBack) {
    Artist artist;
    dropKnight(artist);
    artist.clicks("Timeline/Frame 2");
    artist.enters("Inspector/Offset/X", "3");
    const Document tuned = artist.doc();
    const Image knight = sheetOf({poses(4)});

    writeSheet(artist.home() / "knight.png", enlarged(knight, 3));
    artist.waits(900ms);
    EXPECT_FALSE(artist.sees("Prompt"));
    EXPECT_EQ(std::ranges::count(artist.readsAll("Notice"), "knight.png: 4 frames scaled 3×."), 1);
    EXPECT_EQ(columnsOf(artist, "knight"), (Numbers{0, 96, 192, 288}));
    EXPECT_EQ(artist.reads("Inspector/Offset/X"), "9");

    artist.enters("Inspector/Offset/X", "12");
    writeSheet(artist.home() / "knight.png", knight);
    artist.waits(900ms);
    EXPECT_EQ(artist.reads("Inspector/Offset/X"), "4");
    EXPECT_EQ(artist.doc().sprites, tuned.sprites);
    EXPECT_EQ(artist.doc().sheets, tuned.sheets);
}

}  // namespace
}  // namespace flipsheet::test
