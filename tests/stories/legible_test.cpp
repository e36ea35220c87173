#include <gtest/gtest.h>

#include "app/ui/clip_looks.hpp"
#include "tests/stories/sheets.hpp"

namespace flipsheet::test {
namespace {

Image silhouettes(Rgba color) {
    Image sheet = sheetOf({poses(4)});
    for (int y = 0; y < sheet.height(); ++y)
        for (int x = 0; x < sheet.width(); ++x)
            if (sheet.at(x, y).a != 0) sheet.at(x, y) = color;
    return sheet;
}

TEST(Legible, OnlyArtThatTheCheckerWouldHideChangesIt) {
    Artist artist;
    const auto checker = [&](const char* name, const Image& sheet) {
        artist.runs("New Project");
        artist.drops(writeSheet(artist.home() / name, sheet));
        return artist.ui().theme.checkerDark;
    };
    EXPECT_EQ(checker("knight.png", sheetOf({poses(4)})), kit::kDarkTheme.checkerDark);
    EXPECT_GT(checker("bat.png", silhouettes({40, 42, 60, 255})).g, 140);
    EXPECT_EQ(checker("ghost.png", silhouettes({250, 250, 255, 255})), kit::kDarkTheme.checkerDark);
    artist.editor().preferences.lightTheme = true;
    artist.drawsAFrame();
    EXPECT_LT(artist.ui().theme.checkerDark.g, 110);
}

TEST(Legible, TheGalleryShowsEveryClipAtOneZoom) {
    Artist artist;
    artist.drops(artist.gets("skeleton"));
    const auto zoomOf = [&](const std::string& name) {
        return artist.areaOf("Gallery/" + name + "/Art").w /
               ui::lookOf(artist.doc(), *artist.doc().clipNamed(name)).art.w;
    };
    for (const char* name : {"attack1", "die", "walk"})
        EXPECT_NEAR(zoomOf(name), zoomOf("idle"), 0.05) << name;
}

TEST(Legible, ANoticeThatFitsTheStatusBarCoversNothing) {
    Artist artist;
    artist.drops(artist.gets("orb/orb.png"));
    const auto topOf = [&](editor::Tone tone, const std::string& text) {
        artist.editor().messages.notices.clear();
        artist.editor().messages.notify(tone, text);
        artist.drawsAFrame();
        return artist.areaOf("Notice").y - artist.areaOf("Status/Hint").y;
    };
    EXPECT_EQ(topOf(editor::Tone::Success, "Done.\nAll of it."), 0);
    EXPECT_LT(topOf(editor::Tone::Success, std::string(400, 'm')), 0);
    EXPECT_LT(topOf(editor::Tone::Error, "Failed."), 0);
}

}  // namespace
}  // namespace flipsheet::test
