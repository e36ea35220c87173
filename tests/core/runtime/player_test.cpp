#include "clips.hpp"

namespace flipsheet::runtime {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<Clip> fourFacings(const std::string& state) {
    return {facingClip(state, Facing::Right), facingClip(state, Facing::Left), facingClip(state, Facing::Up),
            facingClip(state, Facing::Down)};
}

TEST(Player, ReportsAChangeAtTheStartThenOnlyWithTheFrame) {
    Playing playing({clipOf("a", {100, 100}), clipOf("single", {100}), clipOf("empty", {})});
    EXPECT_TRUE(playing.player.update(0ms));
    EXPECT_FALSE(playing.player.update(99ms));
    EXPECT_TRUE(playing.player.update(1ms));
    EXPECT_FALSE(playing.player.update(200ms));
    for (const char* name : {"single", "empty"}) {
        playing.player.play(name);
        EXPECT_TRUE(playing.player.update(0ms));
        EXPECT_FALSE(playing.player.update(150ms));
    }
}

TEST(Player, ReportsTheStartOfANextClipOnTheSameFrameIndex) {
    Playing playing({clipOf("a", {100}, kOnce, "b"), clipOf("b", {100})});
    playing.advance(0ms);
    EXPECT_TRUE(playing.player.update(100ms));
}

TEST(Player, AskingForThePlayingClipDoesNotRestartIt) {
    Playing playing({clipOf("a", {100, 100}, kOnce)});
    playing.advance(150ms);
    EXPECT_TRUE(playing.player.play("a"));
    EXPECT_FALSE(playing.player.update(0ms));
    playing.advance(1s);
    playing.player.play("a");
    EXPECT_EQ(playing.place(), "a 1");
    playing.player.restart();
    EXPECT_THAT(playing.advance(0ms), ElementsAre("a0"));
}

TEST(Player, AnUnknownClipChangesNothing) {
    Playing playing({clipOf("a", {100, 100})});
    playing.advance(100ms);
    EXPECT_FALSE(playing.player.play("b"));
    EXPECT_FALSE(playing.player.play("b", Facing::Up));
    EXPECT_EQ(playing.place(), "a 1");
}

TEST(Player, FindsRepeatedNamesByNumbersThatNoClipHas) {
    const Animations set({}, {clipOf("a", {}), clipOf("a", {}), clipOf("a_2", {}), clipOf("a", {})});
    EXPECT_EQ(set.find("a_3"), &set.clips()[1]);
    EXPECT_EQ(set.find("a_2"), &set.clips()[2]);
    EXPECT_EQ(set.find("a_4"), &set.clips()[3]);
}

TEST(Player, WithoutASetDoesNothing) {
    const Animations animations({}, {clipOf("a", {100}, kOnce, "a")});
    Player player;
    EXPECT_FALSE(player.play("a"));
    EXPECT_FALSE(player.play(animations.find("a")));
    player.seek(1s);
    player.restart();
    EXPECT_FALSE(player.update(Ticks::max()));
    EXPECT_EQ(player.frame(), nullptr);
}

TEST(Player, SeekingFiresNoEvents) {
    Playing playing({clipOf("a", {100, 100, 100})});
    playing.advance(0ms);
    playing.player.seek(1150ms);
    EXPECT_EQ(playing.place(), "a 2");
    EXPECT_THAT(playing.advance(50ms), ElementsAre("a0"));
    playing.player.seek(100ms);
    EXPECT_TRUE(playing.player.update(0ms));
}

TEST(Player, AnEventHandlerMayPlayAnotherClip) {
    Playing playing({clipOf("a", {10, 10, 10, 10, 10}), clipOf("b", {100})});
    Strings events;
    EXPECT_TRUE(playing.player.update(1s, [&](const std::string& event) {
        events.push_back(event);
        if (event == "a2") playing.player.play("b");
    }));
    EXPECT_THAT(events, ElementsAre("a0", "a1", "a2"));
    EXPECT_EQ(playing.place(), "b 0");
    EXPECT_THAT(playing.advance(0ms), ElementsAre("b0"));
}

TEST(Player, AnEventHandlerThatRestartsDoesNotHang) {
    Playing playing({clipOf("a", {100})});
    int events = 0;
    playing.player.update(1s, [&](const std::string& /*event*/) {
        ++events;
        playing.player.restart();
    });
    EXPECT_EQ(events, 1);
}

TEST(Facings, TurningKeepsThePhaseAndRepeatsNoEvent) {
    Playing playing(fourFacings("walk"));
    playing.advance(130ms);
    playing.player.play("walk", Facing::Up);
    EXPECT_EQ(playing.place(), "walk_up 1");
    EXPECT_TRUE(playing.player.update(0ms));
    EXPECT_THAT(playing.advance(69ms), IsEmpty());
    EXPECT_THAT(playing.advance(1ms), ElementsAre("walk_up0"));
}

TEST(Facings, TurningIntoALongerClipKeepsTheShareOfTheCycle) {
    Playing playing({facingClip("walk", Facing::Left), facingClip("walk", Facing::Up, {100, 100, 100, 100})});
    playing.advance(350ms);
    playing.player.play("walk", Facing::Up);
    EXPECT_EQ(playing.place(), "walk_up 3");
}

TEST(Facings, TurningToAndFromEmptyClipsIsSafe) {
    Playing playing({facingClip("walk", Facing::Left), facingClip("walk", Facing::Up, {})});
    playing.advance(150ms);
    playing.player.play("walk", Facing::Up);
    EXPECT_EQ(playing.player.frame(), nullptr);
    playing.player.play("walk", Facing::Left);
    EXPECT_EQ(playing.place(), "walk_left 0");
}

TEST(Facings, AnotherClipOfTheSameStateAndFacingStartsAfresh) {
    Playing playing({facingClip("attack", Facing::Up), facingClip("attack", Facing::Up)});
    playing.advance(150ms);
    playing.player.play("attack_up_2");
    EXPECT_EQ(playing.place(), "attack_up_2 0");
}

TEST(Facings, TheStrongerAxisWinsAndUpOrDownOnATie) {
    const Animations set({}, fourFacings("walk"));
    EXPECT_EQ(set.find("walk", 3, -2)->facing, Facing::Right);
    EXPECT_EQ(set.find("walk", -3, 2.999)->facing, Facing::Left);
    EXPECT_EQ(set.find("walk", 1, 1, Facing::Right)->facing, Facing::Down);
    EXPECT_EQ(set.find("walk", -7, -7, Facing::Left)->facing, Facing::Up);
}

TEST(Facings, ADiagonalKeepsAnimating) {
    Playing playing(fourFacings("walk"));
    for (int step = 0; step < 10; ++step) {
        playing.player.play("walk", 1, 1);
        playing.advance(10ms);
    }
    EXPECT_EQ(playing.place(), "walk_down 1");
}

TEST(Facings, EightFacingsEachGetTheirOwn) {
    std::vector<Clip> clips(kFacingCount);
    for (int facing = 0; facing < kFacingCount; ++facing) clips[facing] = facingClip("walk", Facing{facing});
    const Animations set({}, clips);
    for (const Clip& clip : clips) EXPECT_EQ(set.find("walk", clip.facing)->name, clip.name);
    EXPECT_EQ(set.find("walk", 1, -1)->facing, Facing::UpRight);
}

TEST(Facings, AMissingOneFallsBackOnTheNearest) {
    const Animations four({}, fourFacings("idle"));
    EXPECT_EQ(four.find("idle", Facing::UpLeft)->facing, Facing::Up);
    EXPECT_EQ(four.find("idle", 0, 0, Facing::UpLeft)->facing, Facing::Up);

    const Animations two(
        {}, {facingClip("run", Facing::Right), facingClip("run", Facing::Left), clipOf("die", {1})});
    EXPECT_EQ(two.find("run", Facing::Up, Facing::Left)->facing, Facing::Left);
    EXPECT_EQ(two.find("run", Facing::Up, Facing::DownLeft)->facing, Facing::Left);
    EXPECT_EQ(two.find("die", Facing::Up)->name, "die");
}

TEST(Facings, NoDirectionKeepsTheFacingOrFacesDown) {
    const Animations set({}, fourFacings("idle"));
    EXPECT_EQ(set.find("idle", 0, 0, Facing::Left)->facing, Facing::Left);
    EXPECT_EQ(set.find("idle", std::nan(""), HUGE_VAL, Facing::Left)->facing, Facing::Left);
    EXPECT_EQ(set.find("idle", 0, 0)->facing, Facing::Down);
    const Animations plain({}, {facingClip("idle", Facing::Down), facingClip("idle", Facing::None)});
    EXPECT_EQ(plain.find("idle", Facing::None)->facing, Facing::None);
}

TEST(Facings, HaveNamesAndMirrors) {
    EXPECT_EQ(parseFacing("south_west"), Facing::DownLeft);
    EXPECT_EQ(parseFacing("up"), Facing::Up);
    EXPECT_EQ(parseFacing("sideways"), std::nullopt);
    EXPECT_EQ(mirrored(Facing::UpRight), Facing::UpLeft);
    EXPECT_EQ(mirrored(Facing::Down), Facing::Down);
}

TEST(Reload, KeepsClipAndTimeAndFiresNothingTwice) {
    Playing playing({clipOf("a", {100, 100})});
    playing.advance(150ms);
    const Animations retimed({}, {clipOf("new", {1}), clipOf("a", {50, 50, 100})});
    EXPECT_TRUE(playing.player.moveTo(retimed));
    EXPECT_EQ(playing.place(), "a 2");
    EXPECT_TRUE(playing.player.update(0ms));
    EXPECT_THAT(playing.advance(50ms), ElementsAre("a0"));
    EXPECT_TRUE(playing.player.play("new"));
}

TEST(Reload, KeepsTheEventsOfAClipThatHasJustStarted) {
    Playing playing({clipOf("a", {100})});
    const Animations same = playing.animations;
    playing.player.moveTo(same);
    EXPECT_THAT(playing.advance(0ms), ElementsAre("a0"));
}

TEST(Reload, FindsARenamedClipByItsStateElseStops) {
    Playing playing(fourFacings("walk"));
    playing.advance(150ms);
    Clip renamed = facingClip("walk", Facing::Right);
    renamed.name = "stroll";
    const Animations second({}, {facingClip("walk", Facing::Up), renamed});
    EXPECT_TRUE(playing.player.moveTo(second));
    EXPECT_EQ(playing.place(), "stroll 1");

    const Animations third({}, {clipOf("other", {1})});
    EXPECT_FALSE(playing.player.moveTo(third));
    EXPECT_EQ(playing.player.frame(), nullptr);
    EXPECT_TRUE(playing.player.play("other"));
}

TEST(Boxes, OverlapOnlyWhereTheyShareArea) {
    const Box box{.x = -5, .y = -10, .w = 10, .h = 10};
    EXPECT_TRUE(overlaps(box, {0, 0}, box, {9.5, -9.5}));
    EXPECT_FALSE(overlaps(box, {0, 0}, box, {10, 0}));
    EXPECT_FALSE(overlaps(box, {0, 10}, box, {0, 0}));
    EXPECT_FALSE(overlaps(box, {0, 0}, Box{.y = -5, .w = 0, .h = 2}, {0, 0}));
}

TEST(Boxes, AHitIsAHitBoxOnAHurtBox) {
    const Frame frame{
        .boxes = {{"body", "hurt", -5, -10, 10, 10}, {"blade", "hit", 5, -8, 20, 4, {{"damage", "3"}}}}};
    const Box* hit = findHit(&frame, {0, 0}, &frame, {25, 0});
    ASSERT_EQ(hit, frame.box("blade"));
    EXPECT_EQ(hit->value("damage"), "3");
    EXPECT_EQ(hit->value("stun", "0"), "0");
    EXPECT_EQ(findHit(&frame, {0, 0}, &frame, {-6, 0}), nullptr);
    EXPECT_EQ(findHit(&frame, {0, 0}, &frame, {-6, 0}, "hurt", "hurt"), frame.box("body"));
    EXPECT_EQ(findHit(&frame, {0, 0}, nullptr, {25, 0}), nullptr);
}

TEST(Boxes, ANegativeSizeSwapsCornersWithAWarning) {
    const Animations set({}, {{.name = "a", .frames = {{.boxes = {{"blade", "hit", 10, 2, -4, 3}}}}}});
    const Box& box = set.clips()[0].frames[0].boxes[0];
    EXPECT_EQ(std::tuple(box.x, box.y, box.w, box.h), std::tuple(6, 2, 4, 3));
    EXPECT_THAT(set.warnings(), ElementsAre(testing::HasSubstr("\"a\": box \"blade\" has a negative size")));
}

TEST(Frames, FlipAboutTheOriginBeforeTheOffset) {
    Frame frame{.w = 20, .h = 30, .originX = 5, .originY = 28, .offsetX = 2, .offsetY = -1};
    EXPECT_EQ(std::pair(frame.left(), frame.top()), std::pair(-3.0F, -29.0F));
    frame.flipX = frame.flipY = true;
    EXPECT_EQ(std::pair(frame.left(), frame.top()), std::pair(-13.0F, -3.0F));
}

}  // namespace
}  // namespace flipsheet::runtime
