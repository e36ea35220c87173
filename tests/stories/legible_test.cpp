#include <gtest/gtest.h>

#include "app/ui/clip_looks.hpp"
#include "app/ui/dialogs/export_parts.hpp"
#include "core/formats/table.hpp"
#include "core/io/files.hpp"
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

TEST(Legible, TheClipListSharesAZoomButShrinksNoClipForAnother) {
    Artist artist;
    const Path folder = artist.home() / "slime";
    for (const auto& [name, side] : {std::pair{"duck", 14}, {"idle", 20}, {"burst", 56}}) {
        Image strip({4 * 64, 64});
        for (int frame = 0; frame < 4; ++frame)
            strip.fill({frame * 64 + 4, 4 + frame, side, side - frame}, kCoat);
        writeSheet(folder / (std::string(name) + ".png"), strip);
    }
    artist.drops(folder);
    EXPECT_EQ(artist.areaOf("Clips/duck/Art").w, 14);
    EXPECT_EQ(artist.areaOf("Clips/idle/Art").w, 20);
    EXPECT_LT(artist.areaOf("Clips/burst/Art").w, artist.areaOf("Clips/burst").h);
}

TEST(Legible, NoNoticeCoversAPaneOrMovesTheTimeline) {
    Artist artist(Size{1280, 720});
    artist.drops(artist.gets("orb/orb.png"));
    const kit::Area frame = artist.areaOf("Timeline/Frame 1");
    const auto placeOf = [&](editor::Tone tone, const std::string& text) {
        artist.editor().messages.notices.clear();
        artist.editor().messages.notify(tone, text);
        artist.settles();
        const kit::Area notice = artist.areaOf("Notice");
        for (const char* pane : {"Sheet/Canvas", "Preview/Canvas", "Timeline/Frame 1"})
            EXPECT_FALSE(overlaps(notice, artist.areaOf(pane))) << pane << " under " << text;
        EXPECT_EQ(artist.areaOf("Timeline/Frame 1").y, frame.y);
        return notice;
    };
    const double bar = artist.areaOf("Status/Hint").y;
    EXPECT_EQ(placeOf(editor::Tone::Success, "Done.\nAll of it.").y, bar);
    EXPECT_LT(placeOf(editor::Tone::Success, std::string(400, 'm')).y, frame.y);
    EXPECT_LT(placeOf(editor::Tone::Error, "Failed.").y, frame.y);

    artist.runs("Export…");
    EXPECT_FALSE(overlaps(artist.areaOf("Notice"), artist.areaOf("Export")));
    artist.clicks("Notice/Dismiss");
    EXPECT_FALSE(artist.sees("Notice"));
}

TEST(Legible, InALowWindowTheSuggestionsLeaveTheSheetMostOfItsPane) {
    Artist artist(Size{1280, 720});
    artist.drops(artist.gets("fighter/fighter.png"));
    artist.clicks("Sheet/Suggested/Clips");
    EXPECT_TRUE(artist.sees("Sheet/Grouping 2"));
    EXPECT_FALSE(artist.sees("Sheet/Proposal 2"));
    artist.clicks("Sheet/Suggested/Frames");
    EXPECT_TRUE(artist.sees("Sheet/Proposal 2"));
    EXPECT_GT(artist.areaOf("Sheet/Canvas").h, 300);

    artist.resizesTo({1600, 1000});
    EXPECT_TRUE(artist.sees("Sheet/Grouping 2") && artist.sees("Sheet/Proposal 2"));
}

TEST(Legible, AFittedSheetKeepsClearOfTheZoomControl) {
    Artist artist(Size{1280, 720});
    for (const Size size : {Size{2000, 1000}, Size{2000, 1400}, Size{2000, 1700}, Size{1400, 2000}}) {
        artist.runs("New Project");
        Image sheet(size);
        sheet.fill({100, 100, 400, 400}, {200, 80, 60, 255});
        artist.drops(writeSheet(artist.home() / (std::to_string(size.h) + ".png"), sheet));
        const kit::Area image = artist.areaOf("Sheet/Image"), pane = artist.areaOf("Sheet/Canvas");
        for (const char* part : {"Sheet/Zoom Out", "Sheet/Zoom In"})
            EXPECT_FALSE(overlaps(image, artist.areaOf(part))) << size.h << ' ' << part;
        EXPECT_TRUE(pane.contains(image.corner())) << size.h;
        EXPECT_GT(std::max(image.w / pane.w, image.h / pane.h), 0.8) << size.h;
    }
}

TEST(Legible, ThePaletteKnowsOtherToolsWords) {
    Artist artist;
    artist.drops(artist.gets("orb/orb.png"));
    const auto takesFirstFound = [&](const char* words) {
        artist.presses("Ctrl+P");
        artist.types(words);
        artist.presses("Enter");
    };
    takesFirstFound("yoyo");
    artist.clicks("Inspector/Tab/Clip");
    EXPECT_EQ(artist.reads("Inspector/Mode"), "Ping-pong");
    takesFirstFound("duplicate animation");
    EXPECT_EQ(artist.doc().clips.size(), 2U);
}

TEST(Legible, HelpAndEveryExportLeadToAPageOfTheManual) {
    Artist artist;
    artist.clicks("Welcome/Manual");
    artist.drops(artist.gets("orb/orb.png"));
    artist.runs("Export…");
    artist.clicks("Export/Manual");
    EXPECT_EQ(artist.pagesOfManualShown(), (std::vector<std::string>{"editor.html", "formats.html"}));
    for (const formats::Format& format : formats::allFormats()) {
        const std::string page(ui::manualPageOf({.format = std::string(format.id)}));
        EXPECT_TRUE(io::isPresent(sourceDir() / "docs" / (page + ".md"))) << format.id;
    }
}

}  // namespace
}  // namespace flipsheet::test
