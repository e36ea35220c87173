#include <gtest/gtest.h>

#include <sstream>

#include "tests/stories/sheets.hpp"
#include "tests/support/made_files.hpp"

// A bought pack, one PNG an action.
namespace flipsheet::test {
namespace {

Image attackStrip(const std::vector<int>& order, Rgba coat = kCoat) {
    Image strip = sheetOf({order}, {48, 32}, coat);
    for (int frame = 0; frame < std::ssize(order); ++frame)
        strip.fill({frame * 48 + 28, 14, 5 + order[frame] % 5 * 3, 2}, kSteel);
    return strip;
}

Path writePack(const Artist& artist) {
    Path pack = artist.home() / "knight";
    writeSheet(pack / "idle.png", sheetOf({poses(4)}));
    writeSheet(pack / "run_right.png", sheetOf({poses(6, 4)}));
    writeSheet(pack / "attack.png", attackStrip(poses(5, 10)));
    writeSheet(pack / "death.png", sheetOf({poses(4, 15)}).crop({0, 0, 4 * 32 + 3, 32}));
    for (int number = 1; number <= 10; ++number)
        writeSheet(pack / ("jump" + std::to_string(number) + ".png"), sheetOf({{20 + number}}));
    return pack;
}

TEST(DayA, AFolderGivesNamedClipsThatPlaySideBySide) {
    Artist artist;
    artist.drops(writePack(artist));
    EXPECT_EQ(clipNamesOf(artist), (Texts{"attack", "death", "idle", "jump", "run_right"}));
    const Clip& jump = artist.clip("jump");
    ASSERT_EQ(jump.frames.size(), 10);
    EXPECT_EQ(artist.doc().sheet(artist.doc().spriteOf(jump.frames[1]).sheet)->path.filename(), "jump2.png");
    EXPECT_EQ(artist.reads("Gallery/run_right"), "6 frames · 600 ms");
    EXPECT_EQ(columnsOf(artist, "attack"), (Numbers{0, 48, 96, 144, 192}));

    artist.doubleClicks("Gallery/death");
    EXPECT_EQ(artist.reads("Inspector/Cell/W"), "32");
    EXPECT_TRUE(contains(artist.reads("Inspector/Left over"), "3 px at the right"));
    artist.enters("Inspector/Cell/W", "64");
    EXPECT_EQ(columnsOf(artist, "death"), (Numbers{0, 64}));
    artist.enters("Inspector/Count/Cols", "4");
    EXPECT_EQ(columnsOf(artist, "death"), (Numbers{0, 32, 64, 96}));
}

TEST(DayA, OneRateForAllAndOnceForTwo) {
    Artist artist;
    artist.drops(writePack(artist));
    artist.presses("Ctrl+A");
    artist.enters("Inspector/Frame rate", "12");
    artist.clicks("Gallery/attack");
    artist.clicks("Gallery/death", kCtrl);
    artist.clicks("Inspector/Mode/Once");
    for (const Clip& clip : artist.doc().clips) {
        EXPECT_EQ(authoredLength(clip) * 12, 1s * std::ssize(clip.frames)) << clip.name;
        EXPECT_EQ(clip.playback.mode == Mode::Once, clip.name == "attack" || clip.name == "death")
            << clip.name;
    }
}

TEST(DayA, TheOriginIsDraggedOnceAndTheAttackNudgedOverAGhost) {
    Artist artist;
    artist.drops(writePack(artist));
    artist.presses("Ctrl+A");
    const double feet = artist.doc().spriteOf(artist.clip("idle").frames[0]).origin.y;
    EXPECT_EQ(feet, 28);
    artist.drags("Preview/Origin", artist.onPreview({0, -4}));
    for (const Sprite& sprite : artist.doc().sprites)
        EXPECT_EQ(sprite.origin, (Vec2{sprite.rect.w / 2.0, feet - 4}));

    artist.clicks("Clips/attack");
    artist.chooses("Inspector/Ghost", "idle");
    EXPECT_EQ(artist.reads("Preview/Ghost"), "idle");
    artist.clicks("Preview/Picture");
    for (const char* key : {"Right", "Right", "Up"}) artist.presses(key);
    for (const Frame& frame : artist.clip("attack").frames) EXPECT_EQ(frame.offset, (Point{2, -1}));
    artist.presses("Ctrl+Z");
    EXPECT_EQ(artist.clip("attack").frames[0]->offset, Point{});
}

TEST(DayA, AMirrorIsLiveAndARecolouredSheetKeepsEverything) {
    Artist artist;
    artist.drops(writePack(artist));
    artist.clicks("Clips/run_right");
    artist.clicks("Timeline/Frame 2");
    artist.enters("Inspector/Offset/X", "3");
    artist.presses("Home");
    artist.presses(".");
    artist.presses("B");
    artist.drags(artist.onPreview({2, -20}), artist.onPreview({12, -10}));
    artist.presses("Ctrl+M");
    EXPECT_EQ(artist.clip("run_left").facing, Facing::Left);
    EXPECT_EQ(artist.clip("run_left").frames[1]->offset, (Point{-3, 0}));
    EXPECT_EQ(artist.clip("run_left").frames[1]->boxes.at(0).rect, (Rect{-12, -20, 10, 10}));

    artist.clicks("Clips/run_right");
    artist.drags("Timeline/Frame 2/End", "Timeline/Frame 3/End");
    EXPECT_EQ(artist.clip("run_left").frames[1]->duration, 200ms);

    const auto clips = artist.doc().clips;
    artist.runs("Replace or Relink Image…");
    artist.namesFile(writeSheet(artist.home() / "red/run_right.png",
                                sheetOf({poses(6, 4)}, {32, 32}, {200, 40, 40, 255})));
    EXPECT_EQ(artist.tab().session.sheet()->path, artist.home() / "red/run_right.png");
    EXPECT_TRUE(artist.doc().clips == clips);
}

TEST(DayA, SavingGivesRelativePathsAndASmallDiff) {
    Artist artist;
    artist.drops(writePack(artist));
    const Path project = artist.home() / "knight.flipsheet";
    artist.savesAs(project);
    const std::string before = contentsOf(project);
    EXPECT_TRUE(contains(before, "\"knight/attack.png\""));
    artist.clicks("Timeline/Frame 2");
    artist.enters("Inspector/Duration", "140");
    artist.presses("Ctrl+S");

    std::istringstream old(before);
    std::istringstream now(contentsOf(project));
    int changedLines = 0;
    for (std::string a, b; std::getline(old, a) && std::getline(now, b);) changedLines += a != b ? 1 : 0;
    EXPECT_EQ(changedLines, 1);
}

TEST(DayA, AnUpdateWithTwoMoreFramesKeepsTheTuning) {
    Artist artist;
    const Path pack = writePack(artist);
    artist.drops(pack);
    artist.clicks("Notice/Dismiss");
    artist.doubleClicks("Gallery/attack");
    artist.presses("Home");
    artist.clicks("Timeline/Frame 3");
    artist.enters("Inspector/Duration", "250");
    artist.clicks("Inspector/Hit");
    const Frame tuned = artist.clip("attack").frames[2];
    const std::size_t steps = artist.tab().session.history().position();

    const std::string update = encodePng(attackStrip({10, 41, 11, 43, 12, 13, 14}));
    writeBytes(pack / "attack.png", update.substr(0, update.size() / 2));
    artist.waits(1s);
    EXPECT_EQ(artist.clip("attack").frames.size(), 5);
    EXPECT_FALSE(artist.sees("Notice")) << artist.reads("Notice");
    writeBytes(pack / "attack.png", update);
    artist.waits(900ms);

    EXPECT_EQ(artist.durations(),
              (Texts{"100 ms", "100 ms", "100 ms", "100 ms", "250 ms", "100 ms", "100 ms"}));
    EXPECT_TRUE(*artist.clip("attack").frames[4] == tuned);
    EXPECT_EQ(artist.doc().spriteOf(tuned).rect.x, 4 * 48);
    EXPECT_TRUE(contains(artist.reads("Sheet/Changes"), "2 frames added"));
    EXPECT_EQ(artist.tab().session.history().position(), steps + 1);
}

TEST(DayA, AnAsepriteFilesNewTimingAndTagsArriveButNotOverTuning) {
    Artist artist;
    const auto write = [&](const std::vector<std::pair<int, int>>& posesAndMillis,
                           const std::vector<ase::Tag>& tags) {
        std::vector<ase::Frame> frames;
        frames.reserve(posesAndMillis.size());
        for (const auto& [pose, millis] : posesAndMillis)
            frames.push_back({{ase::cel({}, sheetOf({{pose}}))}, millis});
        frames[0].chunks.insert(frames[0].chunks.begin(), {ase::layer(), ase::tags(tags)});
        return writeBytes(artist.home() / "knight.aseprite", ase::file({32, 32}, frames));
    };
    artist.drops(write({{0, 100}, {1, 100}, {2, 70}, {3, 70}}, {{"idle", 0, 1}, {"run", 2, 3}}));
    artist.clicks("Timeline/Frame 2");
    artist.enters("Inspector/Duration", "250");

    write({{0, 80}, {1, 80}, {2, 70}, {3, 70}}, {{"idle", 0, 1}, {"run", 2, 3}});
    artist.waits(900ms);
    EXPECT_EQ(artist.durations(), (Texts{"80 ms", "250 ms"}));

    write({{0, 80}, {1, 80}, {9, 40}, {2, 70}, {3, 70}, {14, 500}, {17, 30}},
          {{"idle", 0, 1}, {"run", 2, 4}, {"die", 5, 6, 0, 1}});
    artist.waits(900ms);
    EXPECT_EQ(artist.durations(), (Texts{"80 ms", "250 ms"}));
    artist.clicks("Clips/run");
    EXPECT_EQ(artist.durations(), (Texts{"40 ms", "70 ms", "70 ms"}));
    artist.clicks("Clips/die");
    EXPECT_EQ(artist.durations(), (Texts{"500 ms", "30 ms"}));
    EXPECT_EQ(artist.clip("die").playback.mode, Mode::Once);
}

TEST(DayA, AVanishedFrameWaitsForTheUser) {
    Artist artist;
    dropKnight(artist, 5);
    artist.clicks("Timeline/Frame 2");
    artist.enters("Inspector/Duration", "250");
    writeSheet(artist.home() / "knight.png", sheetOf({{0, 2, 3, 4}}));
    artist.waits(900ms);
    EXPECT_EQ(artist.durations(), (Texts{"100 ms", "250 ms", "100 ms", "100 ms", "100 ms"}));
    EXPECT_TRUE(contains(artist.reads("Sheet/Vanished"), "1 picture"));
    artist.clicks("Sheet/Remove");
    EXPECT_EQ(columnsOf(artist, "knight"), (Numbers{0, 32, 64, 96}));
}

}  // namespace
}  // namespace flipsheet::test
