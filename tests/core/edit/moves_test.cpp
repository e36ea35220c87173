#include <gmock/gmock.h>

#include <cmath>

#include "core/edit/facings.hpp"
#include "core/edit/move_cells.hpp"
#include "core/model/spans.hpp"
#include "tests/core/edit/edits.hpp"
#include "tests/support/moves.hpp"
#include "tests/support/must.hpp"
#include "tests/support/property.hpp"

namespace flipsheet::test {
namespace {

class Moves : public testing::Test {
protected:
    static constexpr int kIdle = 0, kJab = 1, kFlurry = 2;
    const MoveColumn startUp{MoveColumn::Kind::StartUp}, active{MoveColumn::Kind::Active},
        recovery{MoveColumn::Kind::Recovery}, total{MoveColumn::Kind::Total}, damage{.key = "damage"};

    Result<Document> typed(int place, const MoveColumn& column, const std::string& text) const {
        const std::array moves{moveOf(doc.clips[place])};
        return edit::setMoveCell(doc, doc.clips[place]->id, {column, text},
                                 edit::cellRulesOf(moves, doc.gameRate));
    }

    // Gives the row.
    std::string type(int place, const MoveColumn& column, const std::string& text) {
        doc = must(typed(place, column, text));
        return rowOfMove(doc, place);
    }

    std::string lengthsOf(int place) const {
        std::string text;
        for (const Frame& frame : doc.clips[place]->frames)
            text.append(text.empty() ? "" : " ").append(inGameFrames(frame.duration, doc.gameRate));
        return text;
    }

    Document doc = threeMoves();
};

TEST_F(Moves, ReadAsFrameData) {
    EXPECT_EQ(rowOfMove(doc, kIdle), ",,,12");
    EXPECT_EQ(rowOfMove(doc, kJab), "5,3,10,18,10");
    EXPECT_EQ(rowOfMove(doc, kFlurry), "4,3 (2) 5,6,20,10");
    doc.clips[kJab].update([](Clip& clip) { clip.playback = {.reverse = true, .speed = 3}; });
    EXPECT_EQ(rowOfMove(doc, kJab), "3.33,1,1.67,6,10");
}

TEST_F(Moves, APhaseIsSharedOutInWholeGameFramesAndNoPictureVanishes) {
    EXPECT_EQ(type(kJab, startUp, "10"), "10,3,10,23,10");
    EXPECT_EQ(lengthsOf(kJab), "4 6 1 2 4 6");
    makeMove(doc, kJab, "...a", {1, 1, 20, 2});
    type(kJab, startUp, "4");
    EXPECT_EQ(lengthsOf(kJab), "1 1 2 2");
    type(kJab, startUp, "2");
    EXPECT_EQ(lengthsOf(kJab), "0.5 0.5 1 2");
    EXPECT_EQ(type(kJab, startUp, "100ms"), "6,2,0,8,10");
    EXPECT_EQ(type(kJab, startUp, "4,5"), "4.5,2,0,6.5,10");
}

TEST_F(Moves, EachHitAndGapIsRetimedByItself) {
    EXPECT_EQ(type(kFlurry, active, "3(4)10"), "4,3 (4) 10,6,27,10");
    EXPECT_EQ(lengthsOf(kFlurry), "4 3 4 4 6 6");
}

TEST_F(Moves, ATotalChangesTheRecoveryOrAClipWithoutHits) {
    EXPECT_EQ(type(kJab, total, "13"), "5,3,5,13,10");
    EXPECT_EQ(type(kIdle, total, "30"), ",,,30");
    EXPECT_EQ(lengthsOf(kIdle), "15 15");
}

TEST_F(Moves, APhaseCutToNothingCanBeGivenTimeAgain) {
    type(kJab, startUp, "0");
    EXPECT_EQ(type(kJab, recovery, "0"), "0,3,0,3,10");
    type(kJab, active, "6");
    type(kJab, startUp, "2");
    EXPECT_EQ(type(kJab, recovery, "4"), "2,6,4,12,10");
    EXPECT_EQ(lengthsOf(kJab), "1 1 2 4 2 2");
}

TEST_F(Moves, SpansAndMirrorsFollow) {
    doc = edit::updateFrames(doc, {{kSecond}, {FrameId{6}}}, [](Frame& frame) {
        frame.spans = {{"cancel", gameFrames(3, 60), gameFrames(6, 60)}};
    });
    doc = edit::addMirrors(doc, {kSecond});
    EXPECT_EQ(type(kJab + 1, recovery, "20"), "5,3,20,28,10");
    EXPECT_EQ(rowOfMove(doc, kJab), "5,3,20,28,10");
    EXPECT_EQ(spansOf(doc.clips[kJab]),
              (std::vector<Span>{{"cancel", gameFrames(22, 60), gameFrames(28, 60)}}));
}

TEST_F(Moves, AValueIsSetOnEveryFrameOfOneHitOrOfAll) {
    EXPECT_EQ(type(kFlurry, damage, "10|12,5"), "4,3 (2) 5,6,20,10 | 12.5");
    EXPECT_EQ(frameOf(doc, 4, kThird).boxes[0].data[0].second, "12.5");
    doc.clips[kFlurry].update([](Clip& clip) { clip.playback.reverse = true; });
    EXPECT_EQ(type(kFlurry, damage, "- | 7"), "6,5 (2) 3,4,20,- | 7");
    EXPECT_EQ(frameOf(doc, 1, kThird).boxes[0].data[0].second, "7");
    EXPECT_EQ(type(kFlurry, damage, "3"), "6,5 (2) 3,4,20,3");
    EXPECT_EQ(type(kFlurry, damage, ""), "6,5 (2) 3,4,20");
    EXPECT_EQ(type(kFlurry, {.key = "guard"}, "low|air"), "6,5 (2) 3,4,20,low|air");
}

TEST_F(Moves, WhatCannotBeDoneSaysWhy) {
    using testing::HasSubstr;
    EXPECT_THAT(errorOf(typed(kIdle, startUp, "3")), HasSubstr("no hit box shows"));
    EXPECT_THAT(errorOf(typed(kIdle, damage, "3")), HasSubstr("no hit box to hold"));
    EXPECT_THAT(errorOf(typed(kFlurry, active, "8")), HasSubstr(R"x(shape of "3 (2) 5")x"));
    EXPECT_THAT(errorOf(typed(kFlurry, active, "3 (0) 5")), HasSubstr("cannot last no time"));
    EXPECT_THAT(errorOf(typed(kJab, damage, "1 | 2")), HasSubstr("the clip has 1 hit"));
    EXPECT_THAT(errorOf(typed(kJab, damage, "1o")), HasSubstr("not a number"));
    EXPECT_THAT(errorOf(typed(kJab, damage, "1,200")), HasSubstr("write 1200 or 1,2000"));
    EXPECT_THAT(errorOf(typed(kJab, total, "7")), HasSubstr("8 game frames come before"));
    EXPECT_THAT(errorOf(typed(kJab, startUp, "1/2")), HasSubstr("not a number of game frames"));
    EXPECT_THAT(errorOf(typed(kJab, startUp, "-2")), HasSubstr("negative"));
    EXPECT_THAT(errorOf(typed(kJab, startUp, "1e9")), HasSubstr("limit of an hour"));
    makeMove(doc, kJab, "a", {3});
    EXPECT_EQ(errorOf(typed(kJab, startUp, "2")),
              R"(Start-up of "jab": no frame comes before the hit, so add one there first)");
    EXPECT_THAT(errorOf(typed(kJab, total, "9")), HasSubstr("no frame comes after"));
}

TEST_F(Moves, AnyPhaseGetsItsLengthAtAnySpeedAndTheOthersKeepTheirs) {
    checkProperty([&] {
        doc.gameRate = anyOf({60, 30, 144, 11});
        std::vector<double> lengths(9);
        for (double& length : lengths) length = 1 + anyBelow(40) / anyOf({1.0, 7.0});
        makeMove(doc, kJab, "...aaa...", lengths);
        doc.clips[kJab].update([](Clip& clip) {
            clip.playback.reverse = anyBelow(2) == 1;
            clip.playback.speed = anyOf({1.0, 0.35, 1.5, 3.0});
        });
        const AttackPhases before = *attackPhases(doc.clips[kJab]);
        const int changed = anyBelow(3), count = 3 + anyBelow(30);
        type(kJab, {static_cast<MoveColumn::Kind>(changed)}, std::to_string(count) + "f");

        const AttackPhases after = *attackPhases(doc.clips[kJab]);
        const Ticks slack{changed == 0 && doc.gameRate != 11 ? 0 : 3};
        REQUIRE(std::chrono::abs(after.all[changed].length - gameFrames(count, doc.gameRate)) <= slack);
        for (int other = 0; other < 3; ++other)
            REQUIRE(other == changed ||
                    std::chrono::abs(after.all[other].length - before.all[other].length) <= Ticks{1});
        if (after.all == before.all) return;
        const Schedule schedule = scheduleOf(doc.clips[kJab]);
        for (int place = after.all[changed].first; place < after.all[changed].end; ++place) {
            const double shown = toSeconds(schedule.steps()[place].duration) * doc.gameRate;
            REQUIRE(shown > 0.999 && std::abs(shown - std::round(shown)) < 1e-5);
        }
    });
}

}  // namespace
}  // namespace flipsheet::test
