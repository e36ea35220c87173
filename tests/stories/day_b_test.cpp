#include <gtest/gtest.h>

#include "core/model/placement.hpp"
#include "core/project/open.hpp"
#include "tests/stories/sheets.hpp"
#include "tests/support/must.hpp"

// A messy sheet on a solid background.
namespace flipsheet::test {
namespace {

constexpr Rgba kInk{0, 0, 0, 255};
constexpr Rgba kGuide{0, 255, 0, 255};
constexpr Point kEye{19, 13};
constexpr Point kSword{127, 20};
constexpr Point kSpark{206, 22};

// On black: a walk whose fourth figure has a sword beside it, a spark, a jump, two figures that
// touch, a guide line and a line of credits.
Path writeMessySheet(const Artist& artist) {
    Image sheet({230, 140});
    sheet.fill(sheet.bounds(), kInk);
    int pose = 0;
    for (const int x : {20, 47, 81, 112, 163}) drawFigure(sheet, {x, 34}, pose++);
    sheet.at(kEye.x, kEye.y) = kInk;
    sheet.fill({kSword.x - 1, 12, 3, 20}, kSteel);
    sheet.fill({kSpark.x - 2, kSpark.y - 2, 5, 5}, kSteel);
    for (const Point feet : {Point{22, 84}, Point{55, 76}, Point{84, 72}, Point{121, 84}})
        drawFigure(sheet, feet, pose++);
    drawFigure(sheet, {165, 84}, 0);
    drawFigure(sheet, {183, 84}, 0);
    sheet.fill({169, 68, 10, 1}, kSkin);
    for (int letter = 0; letter < 22; ++letter) {
        const int x = 20 + letter * 5 + letter / 6 * 4;
        sheet.fill({x, 120, 1, 7}, kSteel);
        sheet.fill({x, 120 + letter * 5 % 7, 4, 1}, kSteel);
    }
    sheet.fill({200, 100, 20, 1}, kGuide);
    return writeSheet(artist.home() / "ripped.png", sheet);
}

// The frame that covers a pixel, or an empty one.
Rect frameOver(Artist& artist, Point pixel) {
    const editor::SheetLayout& layout = artist.tab().session.layout();
    const int index = layout.indexAt(pixel);
    return index < 0 ? Rect{} : layout.rects()[index];
}

int alphaAt(Artist& artist, Point pixel) {
    return artist.tab().art.ready(*artist.tab().session.sheet())->keyed->at(pixel.x, pixel.y).a;
}

void cutLoose(Artist& artist) {
    artist.drops(writeMessySheet(artist));
    artist.clicks("Inspector/Method/Loose sprites");
    artist.enters("Inspector/Merge gap", "1");
    artist.enters("Inspector/Min. size", "8");
}

TEST(DayB, TheBackgroundIsProposedAndCanBeRefined) {
    Artist artist;
    artist.drops(writeMessySheet(artist));
    EXPECT_EQ(artist.reads("Inspector/Colour 1"), "#000000");
    artist.clicks("Inspector/Remove/Everywhere");
    EXPECT_EQ(alphaAt(artist, kEye), 0);
    artist.clicks("Inspector/Remove/Contiguous");
    EXPECT_EQ(alphaAt(artist, kEye), 255);
    EXPECT_EQ(alphaAt(artist, {0, 0}), 0);

    artist.clicks("Inspector/Pick a Background Colour");
    artist.clicks(artist.onSheet({210, 100}));
    EXPECT_EQ(artist.reads("Inspector/Colour 2"), "#00ff00");
    EXPECT_EQ(alphaAt(artist, {210, 100}), 0);
    artist.enters("Inspector/Tolerance", "12");
    EXPECT_EQ(artist.tab().session.sheet()->keying.tolerance, 12);
}

TEST(DayB, BoxesFollowTheMergeDistanceAsItIsDragged) {
    Artist artist;
    cutLoose(artist);
    EXPECT_TRUE(frameOver(artist, {40, 123}).empty()) << "the credits";
    EXPECT_EQ(frameOver(artist, kSword).w, 3);
    const std::size_t steps = artist.tab().session.history().position();
    artist.startsDragging("Inspector/Merge gap", artist.areaOf("Inspector/Merge gap").centre() + Vec2{28, 0});
    EXPECT_EQ(frameOver(artist, kSword), frameOver(artist, {112, 22}));
    EXPECT_EQ(artist.tab().session.history().position(), steps);
    artist.letsGo();
    EXPECT_EQ(artist.tab().session.history().position(), steps + 1);
}

TEST(DayB, ACaptionStaysOutWhenTheBackgroundGoesOnlyFromOutside) {
    Artist artist;
    Image sheet({230, 70});
    sheet.fill(sheet.bounds(), kInk);
    for (int pose = 0; const int x : {20, 47, 81, 112, 163}) drawFigure(sheet, {x, 34}, pose++);
    for (int letter = 0; letter < 14; ++letter) {
        const Rect box{10 + 7 * letter, 56, 5, 5 + letter % 2 * 2};
        sheet.fill(box, kSteel);
        sheet.fill(box.grown(-1), kInk);
    }
    artist.drops(writeSheet(artist.home() / "captioned.png", sheet));
    artist.clicks("Inspector/Method/Loose sprites");
    artist.clicks("Inspector/Remove/Everywhere");
    artist.clicks("Inspector/Remove/Contiguous");
    EXPECT_EQ(alphaAt(artist, {12, 58}), 255);
    EXPECT_EQ(artist.tab().session.layout().rects().size(), 5U);
}

TEST(DayB, EachRepairIsOneStepAndSurvivesANewDetection) {
    Artist artist;
    cutLoose(artist);
    const std::size_t steps = artist.tab().session.history().position();
    artist.drags(artist.onSheet({100, 4}), artist.onSheet({135, 40}));
    artist.presses("M");
    const Rect merged = frameOver(artist, kSword);
    EXPECT_TRUE(merged.contains(Point{112, 22}));

    artist.clicks(artist.onSheet({165, 74}));
    artist.presses("Shift+M");
    EXPECT_NE(frameOver(artist, {165, 74}), frameOver(artist, {183, 74}));

    EXPECT_TRUE(frameOver(artist, kSpark).empty());
    artist.doubleClicks(artist.onSheet(kSpark));
    EXPECT_EQ(frameOver(artist, kSpark).size(), (Size{5, 5}));

    artist.clicks(artist.onSheet({20, 22}));
    const Rect narrow = frameOver(artist, {20, 22});
    artist.dragsBy("Sheet/Picked/Right", artist.onSheet({4, 0}) - artist.onSheet({0, 0}));
    EXPECT_EQ(frameOver(artist, {20, 22}).w, narrow.w + 4);
    artist.presses("X");
    artist.drags(artist.onSheet({150, 5}), artist.onSheet({180, 40}));
    EXPECT_EQ(artist.tab().session.history().position(), steps + 5);

    artist.enters("Inspector/Merge gap", "0");
    artist.presses("Ctrl+R");
    EXPECT_EQ(frameOver(artist, kSword), merged);
    EXPECT_EQ(frameOver(artist, kSpark).size(), (Size{5, 5}));
    EXPECT_EQ(frameOver(artist, {20, 22}).w, narrow.w + 4);
    EXPECT_NE(frameOver(artist, {165, 74}), frameOver(artist, {183, 74}));
    EXPECT_TRUE(frameOver(artist, {163, 22}).empty());
}

void makeJumpClip(Artist& artist) {
    cutLoose(artist);
    artist.clicks(artist.onSheet({22, 72}));
    for (const Point body : {Point{55, 64}, Point{84, 60}, Point{121, 72}})
        artist.clicks(artist.onSheet(body), kCtrl);
    artist.presses("N");
    artist.types("jump");
    artist.presses("Enter");
}

TEST(DayB, ClipsComeFromARowOrFromFramesPickedInOrder) {
    Artist artist;
    cutLoose(artist);
    artist.clicks(artist.onSheet({81, 22}));
    artist.clicks(artist.onSheet({20, 22}), kCtrl);
    artist.clicks("Inspector/New Clip");
    artist.presses("Escape");
    artist.presses("F2");
    artist.types("back");
    artist.presses("Enter");
    EXPECT_EQ(columnsOf(artist, "back"),
              (Numbers{frameOver(artist, {81, 22}).x, frameOver(artist, {20, 22}).x}));

    artist.rightClicks(artist.onSheet({47, 22}));
    artist.clicks("Menu/New Clip from This Row");
    artist.presses("Enter");
    EXPECT_EQ(artist.durations().size(), 6);
}

TEST(DayB, AligningKeepsAJumpsHeightAndOnionSkinShowsNeighbours) {
    Artist artist;
    makeJumpClip(artist);
    const auto heights = [&] {
        Numbers above;
        for (const Frame& frame : artist.clip("jump").frames)
            above.push_back(-placement(artist.doc().spriteOf(frame), frame).bottom());
        return above;
    };
    artist.clicks("Inspector/Feet");
    EXPECT_EQ(heights(), (Numbers{0, 8, 12, 0}));
    artist.clicks("Inspector/Keep jump height");
    artist.clicks("Inspector/Feet");
    EXPECT_EQ(heights(), (Numbers{0, 0, 0, 0}));

    for (const char* key : {"F3", "F4", "Home", "."}) artist.presses(key);
    EXPECT_EQ(artist.reads("Preview/Onion before"), "1");
    EXPECT_EQ(artist.reads("Preview/Onion after"), "3");
    EXPECT_TRUE(artist.sees("Preview/Trace"));
    artist.clicks("Preview/Picture");
    artist.presses("Shift+Up");
    EXPECT_EQ(heights(), (Numbers{0, 8, 0, 0}));
}

TEST(DayB, APackedExportHasTrueAlphaAndMovesNothing) {
    Artist artist;
    makeJumpClip(artist);
    artist.presses("Ctrl+E");
    artist.clicks("Export/Pack into a new image");
    artist.enters("Export/Padding", "2");
    artist.enters("Export/Extrude", "1");
    artist.clicks("Export/Tab/Atlas");
    EXPECT_TRUE(contains(artist.reads("Export/Atlas"), "% full"));
    artist.clicks("Export/Export");

    project::ImageCache images;
    Progress progress;
    const Document exported =
        must(project::openInputs({artist.home() / "export/ripped.json"}, images, progress)).doc;
    EXPECT_TRUE(exported.sheets.at(0)->keying.colors.empty());
    const auto drawn = [](const Document& doc, const Image& sheet, int index) {
        const Frame& frame = doc.clipNamed("jump")->frames[index];
        const Image picture = framePicture(sheet, doc.spriteOf(frame), frame);
        Image screen({96, 96});
        screen.paste(picture, picture.bounds(),
                     placement(doc.spriteOf(frame), frame).corner() + Point{48, 64});
        return screen;
    };
    const Image& keyed = *artist.tab().art.ready(*artist.tab().session.sheet())->keyed;
    for (int index = 0; index < 4; ++index)
        EXPECT_TRUE(drawn(exported, *must(images.keyed(exported.sheets[0])), index) ==
                    drawn(artist.doc(), keyed, index))
            << index;
}

TEST(DayB, ProposalsOfOneTitleSayWhereTheyDiffer) {
    Artist artist;
    artist.drops(writeSheet(artist.home() / "knight.png", sheetOf({poses(4), poses(4, 4)})));
    auto& proposals = artist.editor().tabs.current()->findings.detections.begin()->second.proposals;
    proposals[1] = proposals[0];
    proposals[1].slices[2].rect.w -= 1;
    artist.drawsAFrame();
    EXPECT_EQ(artist.reads("Sheet/Proposal 2"), "8 frames; no. 3 differs");
}

TEST(DayB, AnotherProposalIsOneClickAway) {
    Artist artist;
    artist.drops(writeSheet(artist.home() / "knight.png", sheetOf({poses(4), poses(4, 4)})));
    const std::string first = artist.reads("Sheet/Frame 1");
    artist.clicks("Sheet/Proposal 2");
    EXPECT_NE(artist.reads("Sheet/Frame 1"), first);
    artist.clicks("Sheet/Proposal 1");
    EXPECT_EQ(artist.reads("Sheet/Frame 1"), first);

    artist.enters("Inspector/Cell/W", "48");
    EXPECT_TRUE(artist.sees("Sheet/Severed"));
    EXPECT_TRUE(artist.sees("Sheet/Uncovered"));
}

}  // namespace
}  // namespace flipsheet::test
