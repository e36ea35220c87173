// A game written against 0.1.0, which uses every public name of its runtime. It must compile unchanged.
#include <flipsheet/animations.hpp>
#include <flipsheet/clip.hpp>
#include <flipsheet/facing.hpp>
#include <flipsheet/json.hpp>
#include <flipsheet/loading.hpp>
#include <flipsheet/overlap.hpp>
#include <flipsheet/player.hpp>
#include <flipsheet/runtime.hpp>
#include <flipsheet/schedule.hpp>
#include <flipsheet/text.hpp>
#include <flipsheet/time.hpp>
#include <flipsheet/watch.hpp>

#include <cstdio>
#include <fstream>
#include <odd.inc>
// A linter may run before the build has exported it.
#if __has_include(<fresh.hpp>)
#include <fresh.hpp>
#define HAS_FRESH_HEADER
#endif

#define CHECK(...) \
    ((__VA_ARGS__) ? void() : (std::printf("game.cpp:%d: %s\n", __LINE__, #__VA_ARGS__), std::exit(1)))

namespace {

using namespace flipsheet;
using namespace flipsheet::runtime;
using namespace std::chrono_literals;
using Path = std::filesystem::path;
using Texts = std::vector<std::string>;

void useTime() {
    static_assert(std::is_same_v<Ticks, std::chrono::duration<std::int64_t, std::ratio<1, 705'600'000>>>);
    static_assert(kTicksPerSecond == 705'600'000 && kTicksPerMillisecond == 705'600);
    static_assert(kForever.count() == INT64_MAX / 4);
    static_assert(toSeconds(1500ms) == 1.5 && toMillis(2s) == 2000);
    CHECK(fromSeconds(1.0 / 60).count() == 11'760'000 && fromMillis(62.5).count() == 44'100'000);
    CHECK(roundToTicks(2.5).count() == 3 && roundToTicks(std::nan("")).count() == 0);
    CHECK(roundToTicks(1e30) == kForever && roundToTicks(-1e30) == -kForever);
}

void useNames() {
    static_assert(kFacingCount == 8 && facingName(Facing::None).empty());
    static_assert(mirrored(Facing::UpLeft) == Facing::UpRight && mirrored(Facing::Down) == Facing::Down);
    static_assert(mirrored(Facing::None) == Facing::None);
    int number = 0;
    std::string names;
    for (const Facing facing : {Facing::Right, Facing::DownRight, Facing::Down, Facing::DownLeft,
                                Facing::Left, Facing::UpLeft, Facing::Up, Facing::UpRight, Facing::None}) {
        CHECK(static_cast<int>(facing) == number && parseFacing(facingName(facing)) == facing);
        names.append(facingName(facing)).append(",");
        ++number;
    }
    CHECK(names == "right,down_right,down,down_left,left,up_left,up,up_right,,");
    CHECK(parseFacing("south_west") == Facing::DownLeft && !parseFacing("inward"));

    static_assert(modeName(Mode::Loop) == "loop" && modeName(Mode::Once) == "once");
    static_assert(modeName(Mode::Oscillate) == "oscillate" && static_cast<int>(Mode::Oscillate) == 2);
    CHECK(parseMode("once") == Mode::Once && !parseMode("twice"));
}

void useSchedule() {
    const Playback playback{Mode::Oscillate, true, 2, 1, 2.0};
    CHECK(playback.mode == Mode::Oscillate && playback.reverse && playback.passes == 2);
    CHECK(playback.loopStart == 1 && playback.speed == 2);
    CHECK(Playback() == Playback{Mode::Loop, false, 0, 0, 1} && playback != Playback());

    // It plays 3, then 2 1 0 1 2.
    const Schedule schedule({100ms, 200ms, 300ms, 400ms}, playback);
    CHECK(schedule.steps().size() == 5 && schedule.loopFrom() == 1 && schedule.stepCount() == 6);
    CHECK(schedule.firstRunLength() == 600ms && schedule.cycleLength() == 400ms);
    CHECK(schedule.ends() && schedule.length() == 750ms && schedule.heldFrame() == 2);
    CHECK(schedule.indexOf(5) == 1 && schedule.stepAt(450ms) == 3 && schedule.stepAt(1s) == 6);
    CHECK(schedule.frameAt(199ms) == 3 && schedule.frameAt(200ms) == 2 && schedule.frameAt(450ms) == 0);
    const Step found = schedule.step(5);
    const Step wanted{2, 600ms, 150ms};
    CHECK(found.frame == wanted.frame && found.start == wanted.start && found.duration == wanted.duration);

    const Schedule endless({100ms}, {});
    static_assert(Schedule::kEndless == INT64_MAX);
    CHECK(endless.stepCount() == Schedule::kEndless && !endless.ends() && endless.length() == kForever);
    CHECK(Schedule().heldFrame() == -1);
}

// Games and exported headers fill these structs by position, so the order of members is part of the promise.
void useFrames() {
    const Box blade{"blade", "hit", 1, 2, 3, 4, {{"damage", "12"}}};
    CHECK(blade.name == "blade" && blade.kind == "hit" && blade.data.at(0).first == "damage");
    CHECK(blade.x == 1 && blade.y == 2 && blade.w == 3 && blade.h == 4);
    CHECK(blade.value("damage") == "12" && blade.value("stun").empty() && blade.value("stun", "0") == "0");
    const Point hand{"hand", 5, 6};
    CHECK(hand.name == "hand" && hand.x == 5 && hand.y == 6);

    const Frame frame{1, 2, 3, 40, 50, 6.5F, 7, 8, 9, true, false, 10ms, {blade}, {hand}, {"step"}};
    CHECK(frame.image == 1 && frame.x == 2 && frame.y == 3 && frame.w == 40 && frame.h == 50);
    CHECK(frame.originX == 6.5F && frame.originY == 7 && frame.offsetX == 8 && frame.offsetY == 9);
    CHECK(frame.flipX && !frame.flipY && frame.duration == 10ms && frame.events == Texts{"step"});
    CHECK(frame.left() == -25.5F && frame.top() == 2);
    CHECK(frame.box("blade") == frame.boxes.data() && frame.point("hand") == frame.points.data());
    CHECK(!frame.box("hand") && !frame.point("blade"));

    const Position here{10, 20};
    CHECK(here.x == 10 && here.y == 20);
    CHECK(overlaps(blade, here, blade, {12.5, 20}) && !overlaps(blade, here, blade, {13, 20}));
    Frame target;
    target.boxes.push_back({"body", "hurt", 0, 0, 4, 4});
    CHECK(findHit(&frame, here, &target, here) == frame.box("blade"));
    CHECK(!findHit(&frame, here, &target, {}) && !findHit(nullptr, here, &target, here));
    CHECK(findHit(&target, here, &frame, here, "hurt", "hit") == target.box("body"));
}

Frame lasting(Ticks duration, Texts events = {}) {
    Frame frame;
    frame.duration = duration;
    frame.events = std::move(events);
    return frame;
}

Animations character() {
    const std::vector<Frame> walk{lasting(100ms, {"left"}), lasting(100ms, {"right"})};
    return {{Image{"hero.png", {0xFF00FF}}},
            {Clip{"walk_right", walk, {}, "", "walk", Facing::Right},
             Clip{"walk_up", {lasting(200ms), lasting(200ms)}, {}, "", "walk", Facing::Up},
             Clip{"wind_up", {lasting(50ms)}, {Mode::Once}, "strike"},
             Clip{"strike", {lasting(30ms, {"hit"})}, {Mode::Once}, "wind_up"},
             Clip{"fall", walk, {Mode::Once}, "nowhere"}}};
}

void useAnimations() {
    CHECK(Animations().clips().empty());
    const Animations set = character();
    CHECK(set.images().at(0).path == "hero.png" && set.images()[0].colorKeys.at(0) == 0xFF00FFU);
    CHECK(set.clips().size() == 5 && set.warnings().size() == 1);

    const Clip* right = set.find("walk_right");
    const Clip* up = set.find("walk_up");
    CHECK(right == set.clips().data() && !set.find("walk") && right->name == "walk_right");
    CHECK(right->state == "walk" && right->facing == Facing::Right && right->frames.size() == 2);
    CHECK(set.find("walk", 3, -1) == right && set.find("walk", 1, -1) == up);
    CHECK(set.find("walk", 0, 0, Facing::Up) == up && set.find("fall", 1, 0) == set.find("fall"));
    CHECK(set.find("walk", Facing::UpLeft) == up && set.find("walk", Facing::None, Facing::Right) == right);

    const Clip& strike = *set.find("strike");
    CHECK(strike.playback.mode == Mode::Once && strike.next == "wind_up" && strike.nextIndex == 2);
    CHECK(strike.schedule.length() == 30ms && strike.lastEventStep == 0);
    CHECK(strike.ringLength == 80ms && strike.ringHasEvents && right->ringLength == kForever);
}

void usePlayer() {
    Player idle;
    CHECK(!idle.play("walk_right") && !idle.clip() && !idle.frame() && idle.frameIndex() == -1);
    CHECK(idle.facing() == Facing::None && !idle.finished() && !idle.update(1s));

    const Animations set = character();
    Player player(set);
    Texts events;
    const auto hear = [&](const std::string& event) { events.push_back(event); };
    CHECK(player.play("walk_right") && !player.play("nonesuch") && player.clip() == set.find("walk_right"));
    CHECK(player.update(350ms, hear) && events == Texts{"left", "right", "left", "right"});
    CHECK(player.frameIndex() == 1 && player.frame() == &player.clip()->frames[1] && player.time() == 350ms);
    CHECK(!player.update(fromSeconds(0.01)) && player.play("walk", 1.0, 0.0) && player.time() == 360ms);
    CHECK(player.play("walk", Facing::Up) && player.facing() == Facing::Up && player.time() == 720ms);
    player.restart();
    CHECK(player.time() == 0ms && player.frameIndex() == 0);

    events.clear();
    CHECK(player.play(set.find("wind_up")) && player.update(140ms, hear) && events == Texts{"hit", "hit"});
    CHECK(player.clip()->name == "strike" && player.time() == 10ms);

    CHECK(player.play(std::string("fall")));
    player.seek(150ms);
    CHECK(player.frameIndex() == 1 && !player.finished());
    const Animations reloaded = character();
    CHECK(player.moveTo(reloaded) && player.clip() == reloaded.find("fall") && player.time() == 150ms);
    player.update(1s, hear);
    CHECK(player.finished() && player.frameIndex() == 1 && events.size() == 2);
    const Animations none;
    CHECK(!player.moveTo(none) && !player.clip());
}

void useParsers() {
    const Loaded text = parseText("\xEF\xBB\xBF# guard\r\nart\\run.png\r\n0.25 8 0 6 4 // first\r\n");
    CHECK(text && text.error.empty() && text.animations->images().at(0).path == "art/run.png");
    const Frame& first = text.animations->find("run")->frames.at(0);
    CHECK(first.duration == 250ms && first.x == 8 && first.originX == 3 && first.originY == 4);
    const Loaded wrong = parseText("run.png\n0.25 8 0 6\n");
    CHECK(!wrong && !wrong.animations && wrong.error.find("line 2") != std::string::npos);

    const Loaded json = parseJson(R"(// by hand
        {"images": [{"path": "a.png", "color_keys": ["#008080"]}], "unknown": 1,
         "clips": [{"name": "a", "facing": "north", "frames": [
           {"x": 1, "y": 2, "w": 3, "h": 4, "duration_ms": 5, "flip_y": true, "offset": [0, 1]}]}]})");
    CHECK(json && json.animations->images().at(0).colorKeys.at(0) == 0x008080U);
    const Clip& clip = *json.animations->find("a");
    CHECK(clip.facing == Facing::Up && clip.frames.at(0).left() == -1.5F && clip.frames[0].top() == 1);
    CHECK(!parseJson("{") && !parseJson(R"({"clips": []})").error.empty());
    const Loaded made{std::make_unique<const Animations>(), "why"};
    CHECK(static_cast<bool>(made) && made.error == "why" && !Loaded());
}

void useFiles(const Path& inputs, const Path& scratch) {
    const Loaded hero = loadJson(inputs / "hero/hero.json");
    CHECK(hero && hero.animations->warnings().empty() && hero.animations->find("walk", Facing::Left));
    CHECK(imageFile(inputs / "hero/hero.json", hero.animations->images().at(0)) == inputs / "hero/hero.png");
    const Loaded guard = loadText(inputs / "guard/guard.txt");
    CHECK(guard && guard.animations->find("GuardShoot")->schedule.cycleLength() == 650ms);
    CHECK(loadJson(inputs / "gone.json").error.find("gone.json") != std::string::npos);

    std::ofstream(scratch / "watched.txt") << "watched.png\n1 0 0 8 8\n";
    std::filesystem::remove(scratch / "watched.png");
    Watch watch(scratch / "watched.txt");
    watch.follow(*loadText(scratch / "watched.txt").animations);
    CHECK(!watch.changed());
    std::ofstream(scratch / "watched.png") << "art";
    CHECK(watch.changed() && !watch.changed());
    std::ofstream(scratch / "watched.txt", std::ios::app) << "1 8 0 8 8\n";
    CHECK(watch.changed());
}

// inputs/odd, however it was exported.
void playOddProject(const Animations& set) {
    Player player(set);
    Texts events;
    const auto hear = [&](const std::string& event) { events.push_back(event); };
    CHECK(player.play("attack", Facing::Left) && player.clip()->name == "attack_left");
    player.update(235ms, hear);
    CHECK(player.frameIndex() == 0 && events == Texts{"swish", "say: \"hi\""});
    const Box* blade = player.frame()->box("blade <&>");
    CHECK(blade && blade->x == -10 && blade->value("a \"key\"") == "\303\251\\]]");
    CHECK(player.frame()->point("hand's")->x == -3);
    CHECK(player.frame()->left() == -5.5F && player.frame()->top() == -2);
    CHECK(player.play("attack") && player.update(1s) && player.clip()->name == "no: \"rest\" #1");
    CHECK(player.finished());
}

void useHeaders() {
    playOddProject(odd_sprites::animations());
    CHECK(odd_sprites::makeAnimations().find(odd_sprites::kT)->playback.loopStart == 1);
#ifdef HAS_FRESH_HEADER
    playOddProject(fresh_sprites::animations());
    CHECK(fresh_sprites::makeAnimations().images().at(0).path == "fresh.png");
    static_assert(fresh_sprites::kAttack == odd_sprites::kAttack && fresh_sprites::kT == odd_sprites::kT);
    static_assert(fresh_sprites::kAttackLeft == odd_sprites::kAttackLeft);
    static_assert(fresh_sprites::kNoRest1 == odd_sprites::kNoRest1);
    static_assert(fresh_sprites::kN1stAttack == odd_sprites::kN1stAttack);
#else
    std::puts("fresh.hpp was not exported");
    std::exit(1);
#endif
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): it is built without exceptions
int main(int count, char** arguments) {
    CHECK(count == 3);
    const Path inputs = arguments[1];
    useTime();
    useNames();
    useSchedule();
    useFrames();
    useAnimations();
    usePlayer();
    useParsers();
    useFiles(inputs, arguments[2]);
    useHeaders();
    const Loaded released = loadJson(inputs / "released/odd.json");
    CHECK(released);
    playOddProject(*released.animations);
}
