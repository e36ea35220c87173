#include "clips.hpp"

namespace flipsheet::runtime {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

// The frame shown at each tenth of a second, as a digit, or "-" for none. A bar marks the clip's end.
std::string shown(const std::vector<int>& millis, Playback playback) {
    Playing playing({clipOf("a", millis, playback)});
    std::string frames;
    for (int tenth = 0; tenth < 10; ++tenth) {
        playing.advance(tenth == 0 ? 0ms : 100ms);
        const int frame = playing.player.frameIndex();
        EXPECT_EQ(frame, playing.player.clip()->schedule.frameAt(tenth * 100ms));
        if (playing.player.finished() && frames.find('|') == std::string::npos) frames += '|';
        frames += frame < 0 ? '-' : static_cast<char>('0' + frame);
    }
    return frames;
}

std::string shownEvenly(int frames, Playback playback) {
    return shown(std::vector<int>(frames, 100), playback);
}

TEST(Playback, Loop) {
    EXPECT_EQ(shownEvenly(1, {}), "0000000000");
    EXPECT_EQ(shownEvenly(2, {}), "0101010101");
    EXPECT_EQ(shownEvenly(3, {}), "0120120120");
}

TEST(Playback, OnceHoldsItsLastFrame) {
    EXPECT_EQ(shownEvenly(1, kOnce), "0|000000000");
    EXPECT_EQ(shownEvenly(2, kOnce), "01|11111111");
    EXPECT_EQ(shownEvenly(3, kOnce), "012|2222222");
}

TEST(Playback, OscillateDoesNotDoubleItsEndFrames) {
    EXPECT_EQ(shownEvenly(1, {.mode = Mode::Oscillate}), "0000000000");
    EXPECT_EQ(shownEvenly(2, {.mode = Mode::Oscillate}), "0101010101");
    EXPECT_EQ(shownEvenly(3, {.mode = Mode::Oscillate}), "0121012101");
    EXPECT_EQ(shownEvenly(4, {.mode = Mode::Oscillate}), "0123210123");
}

TEST(Playback, ReverseStartsFromTheFarEnd) {
    EXPECT_EQ(shownEvenly(1, {.reverse = true}), "0000000000");
    EXPECT_EQ(shownEvenly(2, {.reverse = true}), "1010101010");
    EXPECT_EQ(shown({100, 100, 200}, {.reverse = true}), "2210221022");
    EXPECT_EQ(shownEvenly(3, {.mode = Mode::Once, .reverse = true}), "210|0000000");
    EXPECT_EQ(shownEvenly(3, {.mode = Mode::Oscillate, .reverse = true}), "2101210121");
}

TEST(Playback, PassesCountOneWayRuns) {
    EXPECT_EQ(shownEvenly(1, {.passes = 3}), "000|0000000");
    EXPECT_EQ(shownEvenly(2, {.passes = 2}), "0101|111111");
    EXPECT_EQ(shownEvenly(1, {.mode = Mode::Oscillate, .passes = 3}), "0|000000000");
    EXPECT_EQ(shownEvenly(2, {.mode = Mode::Oscillate, .passes = 2}), "010|0000000");
    EXPECT_EQ(shownEvenly(3, {.mode = Mode::Oscillate, .passes = 1}), "012|2222222");
    EXPECT_EQ(shownEvenly(3, {.mode = Mode::Oscillate, .passes = 2}), "01210|00000");
    EXPECT_EQ(shownEvenly(3, {.mode = Mode::Oscillate, .passes = 3}), "0121012|222");
    EXPECT_EQ(shownEvenly(3, {.mode = Mode::Once, .passes = 2}), "012|2222222");
}

TEST(Playback, FramesBeforeTheLoopStartPlayOnce) {
    EXPECT_EQ(shownEvenly(2, {.loopStart = 1}), "0111111111");
    EXPECT_EQ(shownEvenly(4, {.loopStart = 2}), "0123232323");
    EXPECT_EQ(shownEvenly(4, {.passes = 2, .loopStart = 1}), "0123123|333");
    EXPECT_EQ(shownEvenly(4, {.reverse = true, .loopStart = 1}), "3210210210");
    EXPECT_EQ(shownEvenly(4, {.mode = Mode::Oscillate, .loopStart = 1}), "0123212321");
    EXPECT_EQ(shownEvenly(4, {.mode = Mode::Oscillate, .passes = 2, .loopStart = 1}), "012321|1111");
    EXPECT_EQ(shownEvenly(2, {.mode = Mode::Oscillate, .loopStart = 1}), "0111111111");
}

TEST(Playback, ALoopStartOutsideTheClipIsItsNearestEnd) {
    EXPECT_EQ(shownEvenly(1, {.loopStart = 5}), "0000000000");
    EXPECT_EQ(shownEvenly(3, {.loopStart = 9}), "0122222222");
    EXPECT_EQ(shownEvenly(3, {.loopStart = -4}), "0120120120");
}

TEST(Playback, SpeedScalesTime) {
    EXPECT_EQ(shown({200, 400}, {.speed = 2}), "0110110110");
    EXPECT_EQ(shown({100, 100}, {.mode = Mode::Once, .speed = 0.5}), "0011|111111");
    for (const double senseless : {0.0, -2.0, std::nan("")})
        EXPECT_EQ(shownEvenly(2, {.speed = senseless}), "0101010101");
}

TEST(Playback, AClipWithoutFramesShowsNothing) {
    for (const Mode mode : {Mode::Loop, Mode::Once, Mode::Oscillate})
        EXPECT_EQ(shownEvenly(0, {.mode = mode, .reverse = true, .passes = 2, .loopStart = 1}),
                  "|----------");
    EXPECT_EQ(Playing({clipOf("a", {})}).player.frame(), nullptr);
}

TEST(Playback, FramesOfNoDuration) {
    EXPECT_EQ(shown({0}, {}), "0000000000");
    EXPECT_EQ(shown({0}, kOnce), "|0000000000");
    EXPECT_EQ(shown({0, 0}, {.mode = Mode::Oscillate}), "0000000000");
    EXPECT_EQ(shown({0, 0, 0}, kOnce), "|0000000000");
    EXPECT_EQ(shown({0, 100}, {}), "1111111111");
    EXPECT_EQ(shown({100, 0, 100}, {}), "0202020202");
    EXPECT_EQ(shown({100, 100, 0}, kOnce), "01|11111111");
    EXPECT_EQ(shown({100, 100, 0}, {.loopStart = 2}), "0111111111");
}

TEST(Playback, AFrameShowsFromItsStartUntilJustBeforeItsEnd) {
    Playing playing({clipOf("a", {100, 50})});
    playing.advance(100ms - Ticks{1});
    EXPECT_EQ(playing.place(), "a 0");
    playing.advance(Ticks{1});
    EXPECT_EQ(playing.place(), "a 1");
    playing.advance(50ms - Ticks{1});
    EXPECT_EQ(playing.place(), "a 1");
    playing.advance(Ticks{1});
    EXPECT_EQ(playing.place(), "a 0");
}

TEST(Playback, OneTickFramesLastExactlyASecond) {
    for (const int rate : {12, 24, 30, 60, 1000}) {
        const Ticks tick = fromSeconds(1.0 / rate);
        Playing playing({{.frames = std::vector<Frame>(rate, {.duration = tick}), .playback = kOnce}});
        EXPECT_EQ(playing.player.clip()->schedule.length(), 1s);
        for (int frame = 0; frame < rate; ++frame) {
            ASSERT_EQ(playing.player.frameIndex(), frame);
            ASSERT_FALSE(playing.player.finished());
            playing.advance(tick);
        }
        EXPECT_TRUE(playing.player.finished());
    }
}

TEST(Playback, SpeedRoundsBoundariesSoErrorDoesNotAddUp) {
    const Schedule schedule(std::vector<Ticks>(1100, 10ms), {.mode = Mode::Once, .speed = 11});
    EXPECT_EQ(schedule.length(), 1s);
}

TEST(Playback, ASlowStepDoesNotSkipTheLastFrame) {
    Playing playing({clipOf("a", {10, 10, 10}, kOnce)});
    EXPECT_THAT(playing.advance(5s), ElementsAre("a0", "a1", "a2"));
    EXPECT_EQ(playing.place(), "a 2");
    EXPECT_THAT(playing.advance(5s), IsEmpty());
}

TEST(Playback, AFrameThatIsNeverShownStillFiresItsEvents) {
    Playing playing({clipOf("a", {0, 100, 0}, kOnce)});
    EXPECT_THAT(playing.advance(0ms), ElementsAre("a0", "a1"));
    EXPECT_THAT(playing.advance(100ms), ElementsAre("a2"));
    EXPECT_EQ(playing.place(), "a 1");
}

TEST(Playback, AStillFiresItsEventsOnce) {
    Playing playing({clipOf("a", {0})});
    EXPECT_THAT(playing.advance(1s), ElementsAre("a0"));
    EXPECT_THAT(playing.advance(1s), IsEmpty());
}

TEST(Playback, TimeNeverRunsBackOrOverflows) {
    Playing playing({clipOf("a", {3'600'000, 3'600'000}, {.passes = 1'000'000'000, .speed = 0.001})});
    playing.player.update(-5s);
    EXPECT_EQ(playing.player.time(), 0s);
    playing.player.seek(Ticks::max());
    EXPECT_FALSE(playing.player.finished());
    for (int step = 0; step < 8; ++step) playing.player.update(Ticks::max());
    EXPECT_GT(playing.player.time(), 24h * 365 * 100);
    EXPECT_FALSE(playing.player.finished());
}

TEST(NextClip, TakesTheLeftOverTime) {
    Playing playing({clipOf("a", {100, 100}, kOnce, "b"), clipOf("b", {100, 100})});
    EXPECT_THAT(playing.advance(330ms), ElementsAre("a0", "a1", "b0", "b1"));
    EXPECT_EQ(playing.place(), "b 1");
    EXPECT_EQ(playing.player.time(), 130ms);
}

TEST(NextClip, IsNeverReachedFromAnEndlessClip) {
    Playing playing({clipOf("a", {100}, {}, "b"), clipOf("b", {100})});
    playing.advance(10s);
    EXPECT_EQ(playing.place(), "a 0");
}

TEST(NextClip, PassesThroughClipsThatTakeNoTime) {
    Playing playing({clipOf("a", {}, {}, "b"), clipOf("b", {0}, kOnce, "c"), clipOf("c", {100})});
    EXPECT_THAT(playing.advance(0ms), ElementsAre("b0", "c0"));
}

TEST(NextClip, ThatIsMissingLeavesTheLastFrameAndAWarning) {
    Playing playing({clipOf("a", {100, 100}, kOnce, "gone")});
    playing.advance(1s);
    EXPECT_EQ(playing.place(), "a 1");
    EXPECT_THAT(playing.animations.warnings(),
                ElementsAre("Clip \"a\": there is no next clip \"gone\", so it holds its last frame"));
}

TEST(NextClip, ARingThatTakesNoTimeRestsWhereItIsEntered) {
    Playing playing({clipOf("a", {100}, kOnce, "b"), clipOf("b", {0}, kOnce, "c"), clipOf("c", {}, {}, "b")});
    EXPECT_THAT(playing.advance(1h), ElementsAre("a0", "b0"));
    EXPECT_EQ(playing.place(), "b 0");
    EXPECT_FALSE(playing.player.update(1h));
    EXPECT_THAT(playing.animations.warnings(),
                ElementsAre(testing::HasSubstr("\"b\": its next clips lead back")));
}

TEST(NextClip, ALongChainOfEmptyClipsIsCrossedInOneUpdate) {
    std::vector<Clip> clips;
    clips.reserve(20'000);
    for (int index = 0; index < 20'000; ++index)
        clips.push_back({.name = std::to_string(index), .next = std::to_string(index + 1)});
    Playing playing(std::move(clips));
    playing.advance(0s);
    EXPECT_EQ(playing.place(), "19999 -1");
}

// Walking these frame by frame would take hours.
TEST(Playback, ADecadePassesAtOnceWhereNoEventIsDue) {
    constexpr auto kDecade = 24h * 3650;
    Clip leadIn = clipOf("a", {2, 1, 1}, {.loopStart = 1});
    leadIn.frames[1].events = leadIn.frames[2].events = {};
    Playing loop({leadIn});
    EXPECT_THAT(loop.advance(kDecade + 1ms), ElementsAre("a0"));
    EXPECT_EQ(loop.place(), "a 2");

    Playing ring({withoutEvents(clipOf("a", {1}, kOnce, "b")), withoutEvents(clipOf("b", {1}, kOnce, "a"))});
    ring.advance(kDecade + 1ms);
    EXPECT_EQ(ring.place(), "b 0");

    Playing unheard({clipOf("a", {1}, kOnce, "b"), clipOf("b", {1}, kOnce, "a")});
    unheard.player.update(kDecade + 1ms);
    EXPECT_EQ(unheard.place(), "b 0");
}

}  // namespace
}  // namespace flipsheet::runtime
