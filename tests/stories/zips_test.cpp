#include <gmock/gmock.h>

#include "core/image/codecs.hpp"
#include "core/project/archives/keeping.hpp"
#include "tests/stories/driver/artist.hpp"
#include "tests/support/made_zips.hpp"

namespace flipsheet::test {
namespace {

std::string stripToZip(int frames, Rgba color = {200, 40, 40, 255}) {
    Image strip({16 * frames, 16});
    for (int frame = 0; frame < frames; ++frame)
        strip.fill({16 * frame + 4, 2 + frame, 8, 14 - frame}, color);
    return encodePng(strip);
}

Path downloadHero(const TempFolder& home) {
    return home.write(
        "Downloads/hero.zip",
        zipFile({{"idle.png", stripToZip(3)}, {"run.png", stripToZip(4)}, {"readme.txt", "Thanks!"}}));
}

void slowDownFirstClip(Artist& artist) {
    artist.clicks("Clips/idle");
    artist.clicks("Timeline/Frame 1");
    artist.enters("Inspector/Duration", "250");
}

std::string allNotices(Artist& artist) {
    std::string text;
    for (const editor::Notice& notice : artist.editor().messages.notices) text += notice.text + "\n";
    return text;
}

TEST(Zip, PlaysAtOnceAndItsArtGoesBesideTheProjectOnTheFirstSave) {
    const TempFolder home;
    Artist artist(home.path());
    artist.drops(downloadHero(home));
    EXPECT_FALSE(artist.sees("Prompt"));
    EXPECT_TRUE(artist.tab().session.transport.playing());
    EXPECT_EQ(artist.tab().file.title, "hero");
    EXPECT_EQ(project::filesUnder(home / "Downloads"), std::vector<Path>{"hero.zip"});
    const Path unpacked = artist.doc().sheets[0]->path;
    slowDownFirstClip(artist);

    artist.savesAs(home / "game/hero.flipsheet");
    EXPECT_EQ(contentsOf(home / "game/hero/readme.txt"), "Thanks!");
    artist.waits(3s);
    EXPECT_FALSE(artist.tab().session.hasUnsavedWork());
    EXPECT_THAT(allNotices(artist), testing::Not(testing::HasSubstr("frame")));
    artist.presses("Ctrl+Z");
    EXPECT_EQ(artist.doc().sheets[0]->path, home / "game/hero/idle.png");
    artist.editor().shutDown();
    EXPECT_FALSE(std::filesystem::exists(unpacked));
}

TEST(Zip, ItsArtComesBackAfterACrashThoughTheDownloadIsGone) {
    const TempFolder home;
    {
        Artist crashed(home.path());
        crashed.drops(downloadHero(home));
        slowDownFirstClip(crashed);
        Artist(home.path()).editor().shutDown();
        crashed.waits(3s);
    }
    std::filesystem::remove_all(home / "Downloads");
    Artist(home.path()).editor().shutDown();
    Artist artist(home.path());
    artist.clicks("Prompt/Recover");
    EXPECT_EQ(artist.clip("idle").frames[0]->duration, 250ms);
    artist.savesAs(home / "hero.flipsheet");
    EXPECT_EQ(contentsOf(home / "hero/run.png"), stripToZip(4));
}

TEST(Zip, TheSameAgainAddsNothingAndANewerOneUpdatesTheArtInOneStep) {
    const TempFolder home;
    Artist artist(home.path());
    artist.drops(downloadHero(home));
    slowDownFirstClip(artist);
    artist.savesAs(home / "hero.flipsheet");
    const Document before = artist.doc();
    artist.drops(downloadHero(home));
    EXPECT_THAT(allNotices(artist), testing::HasSubstr("has the art of hero.zip already"));
    EXPECT_TRUE(artist.doc() == before);

    artist.drops(home.write("Downloads/hero_v2.zip",
                            zipFile({{"idle.png", stripToZip(4)}, {"jump.png", stripToZip(5)}})));
    EXPECT_EQ(artist.doc().clips.size(), 3U);
    EXPECT_EQ(artist.clip("idle").frames.size(), 4U);
    EXPECT_EQ(artist.clip("idle").frames[0]->duration, 250ms);
    artist.presses("Ctrl+S");
    EXPECT_EQ(contentsOf(home / "hero/idle.png"), stripToZip(3));
    EXPECT_EQ(contentsOf(home / "hero_v2/run.png"), stripToZip(4));
    artist.presses("Ctrl+Z");
    EXPECT_TRUE(artist.doc() == before);
}

TEST(Zip, AnotherCharacterWithTheSameFileNamesIsNoUpdate) {
    const TempFolder home;
    Artist artist(home.path());
    artist.drops(downloadHero(home));
    const Path first = artist.doc().sheets[0]->path;
    const Rgba green{30, 160, 60, 255};
    artist.drops(home.write(
        "orc.zip", zipFile({{"idle.png", stripToZip(5, green)}, {"run.png", stripToZip(6, green)}})));
    EXPECT_EQ(artist.doc().sheets[0]->path, first);
    EXPECT_EQ(artist.doc().clips.size(), 4U);
}

TEST(Zip, OneThatIsRefusedOpensNoTab) {
    const TempFolder home;
    Artist artist(home.path());
    artist.drops(home.write("bad.zip", zipFile({{"../idle.png", stripToZip(3)}})));
    EXPECT_THAT(allNotices(artist), testing::HasSubstr("would lie outside its folder"));
    EXPECT_TRUE(artist.editor().tabs.all().empty());
}

}  // namespace
}  // namespace flipsheet::test
