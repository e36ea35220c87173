#include <gtest/gtest.h>

#include "app/editor/actions/staging.hpp"
#include "app/editor/stage/guesses.hpp"
#include "app/editor/state/transport.hpp"
#include "core/edit/clips.hpp"
#include "tests/stories/sheets.hpp"
#include "tests/stories/sparring.hpp"
#include "tests/support/property.hpp"

// The stage's moves, combos and chains, to the game frame.
namespace flipsheet::test {
namespace {

using editor::FightPhase;

// Each of the three attacks lasts 16 frames, and the first two may be cancelled on frames 10 to 13.
Document comboProject() {
    Document doc = sparringProject();
    for (const char* name : {"attack1", "attack2"})
        doc = withMove(doc, name, {.cancelFrom = 10, .cancelTo = 14});
    return doc;
}

Document chained(Document doc, const Texts& names) {
    for (std::size_t place = 0; place + 1 < names.size(); ++place)
        doc = withClip(doc, names[place], [&](Clip& clip) { clip.next = names[place + 1]; });
    return doc;
}

void noteChange(Texts& seen, const std::string& name) {
    if (seen.empty() || seen.back() != name) seen.push_back(name);
}

Texts previewedFor(const Document& doc, int frames) {
    editor::Transport transport;
    transport.follow(doc, doc.clipNamed("attack1")->id);
    Texts seen;
    for (int frame = 0; frame < frames; ++frame) {
        noteChange(seen, doc.clip(transport.shownClip())->name);
        transport.advance(gameFrames(1, 60));
    }
    return seen;
}

Texts stagedFor(const Document& doc, int frames) {
    Sparring fight(doc);
    fight.presses("J", 0);
    Texts seen;
    for (int frame = 0; frame < frames; ++frame) noteChange(seen, fight.clipAt(frame));
    return seen;
}

TEST(Chains, ThePreviewAndTheStageFollowThemToTheEnd) {
    const Document doc = chained(sparringProject(), {"attack1", "attack2", "attack3"});
    EXPECT_EQ(previewedFor(doc, 90), (Texts{"attack1", "attack2", "attack3", "attack1"}));
    EXPECT_EQ(stagedFor(doc, 48), (Texts{"attack1", "attack2", "attack3"}));
    EXPECT_EQ(stagedFor(doc, 49).back(), "idle");
}

TEST(Chains, ARingGoesRound) {
    const Document whole = chained(sparringProject(), {"attack1", "attack2", "attack3", "attack1"});
    const Texts twice{"attack1", "attack2", "attack3", "attack1", "attack2", "attack3"};
    EXPECT_EQ(previewedFor(whole, 96), twice);
    EXPECT_EQ(stagedFor(whole, 96), twice);

    const Document tail = chained(sparringProject(), {"attack1", "attack2", "attack3", "attack2"});
    EXPECT_EQ(previewedFor(tail, 96),
              (Texts{"attack1", "attack2", "attack3", "attack2", "attack3", "attack1"}));
    EXPECT_EQ(stagedFor(tail, 96), (Texts{"attack1", "attack2", "attack3", "attack2", "attack3", "attack2"}));
}

TEST(Chains, ALoopAtTheEndPlaysOnUntilTheCharacterIsDriven) {
    const Document doc = chained(sparringProject(), {"attack1", "attack2", "hurt"});
    EXPECT_EQ(previewedFor(doc, 51), (Texts{"attack1", "attack2", "hurt", "attack1"}));
    Sparring fight(doc);
    fight.presses("J", 0);
    EXPECT_EQ(fight.clipAt(200), "hurt");
    fight.play.steer({1, 0});
    EXPECT_EQ(fight.clipAt(200), "walk");
}

TEST(Chains, StandingAndInstancesFollowTheirsToo) {
    Document doc = withClip(sparringProject(), "idle", [](Clip& clip) { clip.playback.mode = Mode::Once; });
    doc = chained(edit::updateStage(doc, [](Stage& stage) { stage.instances[0].onClick = ClipId{3}; }),
                  {"idle", "hurt"});
    Sparring fight(chained(doc, {"attack1", "attack2"}));
    fight.play.click(0);
    EXPECT_EQ(fight.clipAt(20), "hurt");
    EXPECT_EQ(fight.dummy().player().clip()->name, "attack2");
    fight.goesTo(32);
    EXPECT_EQ(fight.dummy().player().clip()->name, "idle");
}

TEST(Chains, AnEditKeepsThePreviewsPlaceInALaterClip) {
    const Document doc = chained(sparringProject(), {"attack1", "attack2", "attack3"});
    editor::Transport transport;
    transport.follow(doc, ClipId{3});
    transport.advance(gameFrames(40, 60));
    transport.follow(withMove(doc, "attack3", {.recovery = 20}), ClipId{3});
    EXPECT_EQ(transport.shownClip(), ClipId{5});
    EXPECT_EQ(transport.playedTime(), gameFrames(8, 60));
}

TEST(FiredEvents, AreTakenOnceForEachArrivalAndNeverForAnEdit) {
    const Document doc = withClip(sparringProject(), "attack1", [](Clip& clip) {
        clip.frames[0].update([](Frame& frame) { frame.events = {"grunt"}; });
        clip.frames[1].update([](Frame& frame) { frame.events = {"swing"}; });
    });
    editor::Transport transport;
    transport.follow(doc, ClipId{3});
    transport.advance(gameFrames(15, 60));
    EXPECT_EQ(transport.takeEvents(), (Texts{"grunt", "swing"}));
    for (const double frame : {5.5, 5.0, 4.2}) transport.scrub(gameFrames(frame, 60));
    EXPECT_EQ(transport.takeEvents(), Texts{"swing"});
    transport.follow(withClip(doc, "attack1", [](Clip& clip) { clip.playback.speed = 0.5; }), ClipId{3});
    EXPECT_EQ(transport.takeEvents(), Texts{});
    transport.goTo(0);
    for (int step = 0; step < 10; ++step) transport.stepTime(gameFrames(1, 60));
    EXPECT_EQ(transport.takeEvents(), (Texts{"grunt", "swing"}));

    Sparring fight(doc, &doc);
    fight.presses("J", 0);
    EXPECT_EQ(fight.play.takeEvents(), Texts{"grunt"});
    fight.goesTo(30);
    EXPECT_EQ(fight.play.takeEvents(), Texts{"swing"}) << "the compared version is silent";
}

TEST(StageMoves, TakeTheFramesThatTheTableOfMovesGives) {
    checkProperty(
        [] {
            const int rate = anyOf({24, 30, 60, 144, 59});
            const MoveData move{
                anyBelow(9), 1 + anyBelow(5), anyBelow(12), {{"hitstop", std::to_string(anyBelow(4))}}};
            const Document doc = withMove(sparringProject(rate), "attack1", move);
            Sparring fight(doc);
            fight.play.advance(Ticks{anyBelow(static_cast<int>(gameFrames(1, rate).count()))});
            fight.presses("J", anyBelow(5));
            fight.goesTo(40);
            const AttackPhases phases = *attackPhases(*doc.clipNamed("attack1"));
            const auto inTable = [&](PhaseKind kind) {
                return std::lround(toSeconds(phases.lengthOf(kind)) * rate);
            };
            REQUIRE(fight.count(kOwnSide, FightPhase::StartUp) == inTable(PhaseKind::StartUp));
            REQUIRE(fight.count(kOwnSide, FightPhase::Active) == inTable(PhaseKind::Active));
            REQUIRE(fight.count(kOwnSide, FightPhase::Recovery) == inTable(PhaseKind::Recovery));
            REQUIRE(std::ssize(fight.play.present().strip().columns()) -
                        fight.count(kOwnSide, FightPhase::HitStop) ==
                    std::lround(toSeconds(phases.total()) * rate));
        },
        60);
}

TEST(StageMoves, AnyDivisionOfTimeGivesTheSameFight) {
    const Document doc =
        withMove(sparringProject(), "attack1",
                 {.values = {{"hitstop", "3"}, {"stun", "9"}, {"knockback", "7"}}, .lunge = 5});
    Sparring even(doc);
    even.presses("J", 0);
    even.goesTo(30);
    checkProperty(
        [&] {
            Sparring uneven(doc);
            uneven.presses("J", 0);
            for (Ticks left = 500ms; left > Ticks{0};) {
                const Ticks step = std::min(left, fromMillis(anyBelow(900) / 10.0));
                uneven.play.advance(step);
                left -= step;
            }
            REQUIRE(uneven.play.present().strip().columns() == even.play.present().strip().columns());
            REQUIRE(uneven.play.characterPosition() == even.play.characterPosition());
            REQUIRE(uneven.dummy().position() == even.dummy().position());
        },
        20);
}

TEST(StageMoves, MostOfALongStallIsDropped) {
    Sparring fight(sparringProject());
    fight.play.steer({0, 1});
    fight.play.advance(std::chrono::hours{10});
    EXPECT_NEAR(fight.play.characterPosition().y, 15, 1e-9);
}

TEST(StageMoves, MotionMovesTheCharacterTheWayThatItFaces) {
    Document doc = withMove(sparringProject(), "attack1", {.lunge = 24});
    doc = withClip(doc, "walk", [](Clip& clip) {
        for (Shared<Frame>& frame : clip.frames) frame.update([](Frame& one) { one.motion = {12, 0}; });
    });
    Sparring fight(doc);
    fight.presses("J", 0);
    fight.goesTo(2);
    EXPECT_EQ(fight.play.characterPosition(), (Vec2{12, 0}));
    fight.goesTo(16);
    fight.play.steer({-1, 0});
    fight.goesTo(19);
    EXPECT_EQ(fight.play.characterPosition(), (Vec2{18, 0})) << "a walk's motion stands in for Speed";
    fight.play.steer({});
    fight.presses("J", 19);
    fight.goesTo(40);
    EXPECT_EQ(fight.play.characterPosition(), (Vec2{-6, 0}));
}

TEST(Combos, AKeyGoesOnInTheSpanOrUpToSixFramesBeforeIt) {
    for (int pressed = 1; pressed < 16; ++pressed) {
        Sparring fight(comboProject());
        fight.presses("J", 0);
        fight.presses("J", pressed);
        int began = pressed;
        while (began < 30 && fight.clipAt(began) != "attack2") ++began;
        EXPECT_EQ(began, pressed < 4 || pressed > 13 ? 30 : std::max(pressed, 10))
            << "pressed on " << pressed;
    }
}

TEST(Combos, AKeyThatMissesTheSpanStartsOverWhenTheMoveEnds) {
    Sparring fight(comboProject());
    fight.presses("J", 0);
    fight.presses("J", 14);
    EXPECT_EQ(fight.clipAt(31), "attack1");
    EXPECT_EQ(fight.clipAt(32), "idle");
}

TEST(Combos, TheThirdPressIsTheLastAndAnotherKeyHasItsOwnMove) {
    Sparring fight(comboProject());
    for (const int frame : {0, 10, 20}) fight.presses("J", frame);
    EXPECT_EQ(fight.clipAt(20), "attack3");
    fight.presses("K", 22);
    EXPECT_EQ(fight.clipAt(35), "attack3") << "it has no cancel span";
    fight.presses("J", 40);
    fight.presses("K", 47);
    EXPECT_EQ(fight.clipAt(49), "attack1");
    EXPECT_EQ(fight.clipAt(50), "kick");
}

TEST(Combos, HitStopDoesNotUseUpTheBuffer) {
    Sparring fight(withMove(comboProject(), "attack1",
                            {.values = {{"hitstop", "20"}}, .cancelFrom = 10, .cancelTo = 14}));
    fight.presses("J", 0);
    fight.presses("J", 5);
    EXPECT_EQ(fight.clipAt(29), "attack1");
    EXPECT_EQ(fight.clipAt(30), "attack2");
}

TEST(Combos, ASpanOnTheHitsOwnFrameLeadsOnOnceTheHitStopIsOver) {
    Sparring fight(
        withMove(comboProject(), "attack1", {.values = {{"hitstop", "5"}}, .cancelFrom = 4, .cancelTo = 5}));
    fight.presses("J", 0);
    fight.presses("J", 7);
    EXPECT_EQ(fight.clipAt(9), "attack1");
    EXPECT_EQ(fight.clipAt(10), "attack2");
}

TEST(Combos, WithoutSpansTheSameKeyIsIgnoredAndAnotherBreaksIn) {
    Sparring fight(sparringProject());
    fight.presses("J", 0);
    fight.presses("J", 15);
    EXPECT_EQ(fight.clipAt(16), "idle");
    fight.presses("J", 20);
    fight.presses("K", 21);
    EXPECT_EQ(fight.clipAt(21), "kick");
}

TEST(Combos, ANamedOneWithoutSpansGoesOnFromTheMovesEnd) {
    Sparring fight(editor::setComboMove(sparringProject(), 0, 0, "attack3"));
    fight.presses("J", 0);
    fight.presses("J", 12);
    EXPECT_EQ(fight.clipAt(15), "attack1");
    EXPECT_EQ(fight.clipAt(16), "attack3");
}

TEST(Combos, AreGuessedFromNamesThatCountUpUntilTheyAreSet) {
    const auto combo = [](const Document& doc) { return editor::comboOf(doc, doc.stage->bindings[0]); };
    EXPECT_EQ(combo(sparringProject()), Texts{});
    EXPECT_EQ(combo(comboProject()), (Texts{"attack2", "attack3"}));
    EXPECT_EQ(combo(withMove(comboProject(), "attack2", {})), Texts{"attack2"});
    EXPECT_EQ(combo(edit::renameClip(edit::renameClip(comboProject(), ClipId{3}, "cut_09_air"), ClipId{4},
                                     "cut_10_air")),
              Texts{"cut_10_air"});

    const Document shorter = editor::setComboMove(comboProject(), 0, 0, "");
    EXPECT_EQ(combo(shorter), Texts{"attack3"});
    const Document none = editor::setComboMove(shorter, 0, 0, "");
    EXPECT_EQ(combo(none), Texts{});
    EXPECT_EQ(editor::setComboMove(none, 0, 0, "kick").stage->bindings[0].combo, Texts{"kick"});
}

TEST(Combos, AndHurtClipsFollowRenamingAndDeleting) {
    const Document doc = edit::updateStage(comboProject(), [](Stage& stage) {
        stage.bindings[0].combo = {"attack2", "attack3"};
        stage.instances[0].onHit = ClipId{2};
    });
    EXPECT_EQ(edit::renameClip(doc, ClipId{4}, "hook").stage->bindings[0],
              (KeyBinding{"J", "attack1", {"hook", "attack3"}}));
    EXPECT_EQ(edit::removeClips(doc, {ClipId{4}}).stage->bindings[0],
              (KeyBinding{"J", "attack1", {"attack3"}}));
    EXPECT_EQ(edit::removeClips(doc, {ClipId{3}}).stage->bindings[0],
              (KeyBinding{"J", "attack2", {"attack3"}}));
    EXPECT_EQ(edit::removeClips(doc, {ClipId{3}, ClipId{4}, ClipId{5}}).stage->bindings[0].key, "K");
    EXPECT_EQ(edit::removeClips(doc, {ClipId{2}}).stage->instances[0].onHit, ClipId{});
}

TEST(StageMoves, DeletingTheClipThatPlaysFreesTheCharacter) {
    const Document doc =
        withMove(sparringProject(), "attack1", {.values = {{"hitstop", "50"}, {"stun", "9"}}});
    Sparring fight(doc);
    fight.presses("J", 0);
    fight.goesTo(8);
    fight.play.follow(edit::removeClips(doc, {ClipId{2}, ClipId{3}}));
    EXPECT_EQ(fight.clipAt(9), "idle");
    EXPECT_EQ(fight.dummy().player().clip()->name, "idle");
}

TEST(StageCombos, ACancelWithinAChainOfNextClipsGoesOnToTheNext) {
    for (const char* second : {"attack2", "kick"}) {
        Document doc = sparringProject();
        for (const auto& [name, next] : {std::pair{"attack1", second}, {second, "attack3"}})
            doc = withClip(withMove(doc, name, {.cancelFrom = 8, .cancelTo = 14}), name,
                           [&](Clip& clip) { clip.next = next; });
        doc = edit::updateStage(doc, [&](Stage& stage) {
            if (second != std::string_view("attack2")) stage.bindings[0].combo = {""};
        });
        Sparring sparring(doc);
        sparring.presses("J", 0);
        EXPECT_EQ(sparring.clipAt(25), second);
        sparring.presses("J", 25);
        EXPECT_EQ(sparring.clipAt(25), "attack3");
    }
}

TEST(StageCombos, AGuessedOneOutlastsARenaming) {
    Document doc = sparringProject();
    for (const char* name : {"attack1", "attack2"})
        doc = withMove(doc, name, {.cancelFrom = 8, .cancelTo = 14});
    EXPECT_EQ(editor::renameKeepingCombos(doc, {{doc.clipNamed("walk")->id, "run"}}).stage, doc.stage);
    doc = editor::renameKeepingCombos(doc, {{doc.clipNamed("attack2")->id, "hook"}});
    EXPECT_EQ(doc.stage->bindings[0].combo, (std::vector<std::string>{"hook", "attack3"}));
}

}  // namespace
}  // namespace flipsheet::test
