#include <gtest/gtest.h>

#include "app/editor/actions/slicing.hpp"
#include "app/kit/textures.hpp"
#include "tests/stories/sheets.hpp"

namespace flipsheet::test {
namespace {

// Too large to be keyed on the drawing thread. Its last cell holds only steel.
class LargeSheet : public testing::Test {
protected:
    void SetUp() override {
        Image sheet = sheetOf({poses(5)}, {512, 512});
        sheet.fill({4 * 512, 0, 512, 512}, {});
        sheet.fill({4 * 512 + 248, 484, 16, 24}, kSteel);
        artist.drops(writeSheet(artist.home() / "giant.png", sheet));
        editor::setGrid(artist.editor().messages, tab(), SheetId{1}, kit::Phase::Commit,
                        [](Grid& grid) { grid = {{512, 512}}; });
        artist.settles();
        ASSERT_EQ(frameCount(artist.doc()), 5);
    }

    editor::Tab& tab() { return *artist.editor().tabs.current(); }
    void keyOutSteelUntil(editor::JobKind kind) {
        artist.holdsNextJob(kind, Moment::BeforeStart);
        editor::setKeying(tab(), SheetId{1}, kit::Phase::Commit,
                          [](Keying& keying) { keying.colors = {kSteel}; });
        artist.settles();
        EXPECT_EQ(frameCount(artist.doc()), 5);
        EXPECT_EQ(artist.doc().sheets[0]->contentHash, 0) << "the drawing thread has keyed it";
    }

    Artist artist{kWindowSize, JobsRun::ByHand};
};

TEST_F(LargeSheet, ANewBackgroundAndItsCutAreOneStep) {
    const Document before = artist.doc();
    keyOutSteelUntil(editor::JobKind::PrepareArt);
    artist.letsTheJobGo();
    EXPECT_EQ(frameCount(artist.doc()), 4);
    EXPECT_NE(artist.doc().sheets[0]->contentHash, 0);
    artist.presses("Ctrl+Z");
    EXPECT_TRUE(artist.doc() == before);
}

TEST_F(LargeSheet, AnEditBeforeTheCutIsKept) {
    keyOutSteelUntil(editor::JobKind::CutAgain);
    artist.presses("2");
    artist.letsTheJobGo();
    EXPECT_EQ(frameCount(artist.doc()), 4);
    EXPECT_EQ(artist.doc().clips[0]->playback.mode, Mode::Once);
}

TEST_F(LargeSheet, AnUndoneBackgroundIsCutOnlyOnceItIsRedone) {
    const Document before = artist.doc();
    keyOutSteelUntil(editor::JobKind::CutAgain);
    artist.presses("Ctrl+Z");
    artist.letsTheJobGo();
    EXPECT_TRUE(artist.doc() == before);
    artist.presses("Ctrl+Y");
    EXPECT_EQ(frameCount(artist.doc()), 4);
}

TEST_F(LargeSheet, ASaveWaitsForTheCut) {
    artist.savesAs(artist.home() / "giant.flipsheet");
    keyOutSteelUntil(editor::JobKind::PrepareArt);
    artist.presses("Ctrl+S");
    artist.letsTheJobGo();
    EXPECT_EQ(frameCount(tab().session.saved()), 4);
    EXPECT_FALSE(tab().session.hasUnsavedWork());
}

TEST(Textures, RoughTilesAreAllAveragedWithinAFewFrames) {
    std::map<kit::TextureId, Rgba> corners;
    kit::TextureId last = 0;
    const kit::Platform platform{.createTexture =
                                     [&](const Image& tile) {
                                         corners[++last] = tile.at(0, 0);
                                         return last;
                                     },
                                 .destroyTexture = [&](kit::TextureId texture) { corners.erase(texture); }};
    Image sheet({2048, 1024});
    for (const int x : {0, 1024}) sheet.at(x, 0) = kSteel;
    const ImageRef image = share(std::move(sheet));
    kit::Textures textures(platform);
    const auto alphasOfAFrame = [&] {
        textures.collect();
        return Numbers{corners[textures.texture(image, 1, {0, 0})].a,
                       corners[textures.texture(image, 1, {1, 0})].a};
    };
    EXPECT_EQ(alphasOfAFrame(), (Numbers{63, 255}));
    EXPECT_TRUE(textures.hasRoughTiles());
    EXPECT_EQ(alphasOfAFrame(), (Numbers{63, 63}));
    EXPECT_FALSE(textures.hasRoughTiles());
    EXPECT_EQ(corners.size(), 2);
}

}  // namespace
}  // namespace flipsheet::test
