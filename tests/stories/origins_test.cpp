#include <gtest/gtest.h>

#include "tests/stories/sheets.hpp"

namespace flipsheet::test {
namespace {

Numbers originsOf(Artist& artist, std::string_view clip) {
    Numbers across;
    for (const Frame& frame : artist.clip(clip).frames)
        across.push_back(static_cast<int>(artist.doc().spriteOf(frame).origin.x));
    return across;
}

class Origins : public testing::Test {
protected:
    Origins() {
        dropKnight(artist);
        artist.runs("Duplicate Clip");
    }

    Artist artist;
    const Numbers middle{16, 16, 16, 16};
};

TEST_F(Origins, ThoseOfADuplicateAreItsOwn) {
    const Clip original = artist.clip("knight");
    artist.drags("Preview/Origin", artist.onPreview({3, 0}));
    EXPECT_EQ(originsOf(artist, "knight_2"), (Numbers{19, 19, 19, 19}));
    artist.runs("Align by the Centre");
    artist.clicks("Timeline/Frame 2");
    artist.enters("Inspector/Origin/X", "5");
    EXPECT_EQ(originsOf(artist, "knight_2").at(1), 5);
    EXPECT_EQ(artist.clip("knight"), original);
    EXPECT_EQ(originsOf(artist, "knight"), middle);
    EXPECT_FALSE(artist.sees("Sheet/Frame 5"));
}

TEST_F(Origins, TheOriginalsDoNotMoveADuplicatesAndBothFollowNewArt) {
    artist.clicks("Clips/knight");
    artist.drags("Preview/Origin", artist.onPreview({3, 0}));
    EXPECT_EQ(originsOf(artist, "knight_2"), middle);
    writeSheet(artist.home() / "knight.png", sheetOf({{9, 0, 1, 2, 3}}));
    artist.waits(900ms);
    EXPECT_EQ(columnsOf(artist, "knight"), (Numbers{0, 32, 64, 96, 128}));
    EXPECT_EQ(columnsOf(artist, "knight_2"), (Numbers{32, 64, 96, 128}));
    EXPECT_EQ(originsOf(artist, "knight").back(), 19);
    EXPECT_EQ(originsOf(artist, "knight_2"), middle);
}

}  // namespace
}  // namespace flipsheet::test
