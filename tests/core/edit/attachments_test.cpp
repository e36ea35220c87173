#include "core/edit/attachments.hpp"

#include "core/base/angles.hpp"
#include "core/edit/clips.hpp"
#include "core/edit/facings.hpp"
#include "core/edit/merge.hpp"
#include "core/edit/moved_folder.hpp"
#include "core/edit/placing.hpp"
#include "core/edit/renaming.hpp"
#include "core/model/held_clips.hpp"
#include "core/model/placement.hpp"
#include "core/model/validation.hpp"
#include "tests/core/edit/edits.hpp"

namespace flipsheet::test {
namespace {

using Attachments = std::vector<Attachment>;

constexpr ClipId kBearer{1}, kSword{2};

// Both frames of `walk` hold the sword, whose hilt is off its middle.
Document swordInHand() {
    Document doc = edit::updateFrames(rowsOfClips({"walk", "sword"}, 2), {{kBearer}},
                                      [](Frame& frame) { frame.points = {{"hand", {6, -8}, 30, true}}; });
    doc = edit::updateFrames(doc, {{kSword}}, [](Frame& frame) { frame.offset = {5, 2}; });
    return edit::attach(doc, "hand", "sword");
}

// Where the sword's stored top right corner is drawn.
Vec2 swordTip(const Document& doc, const Clip& clip) {
    const Frame& frame = clip.frames[0];
    const Clip& sword = *clipToHold(doc, doc.attachments.at(0).clip, clip.facing);
    const Frame held = asHeld(sword, sword.frames[0], holderOf(clip, frame));
    const Rect place = placement(doc.spriteOf(held), held);
    const Point tip{held.flipX ? place.x : place.right(), held.flipY ? place.bottom() : place.y};
    return toVec2(frame.points.at(0).at) + rotated(toVec2(tip), frame.points[0].angle);
}

TEST(Attachments, AHeldSwordMirrorsTruly) {
    const Document doc = swordInHand();
    const Vec2 tip = swordTip(doc, *doc.clip(kBearer));
    const auto expectTip = [](const Document& edited, const char* clip, Vec2 wanted) {
        EXPECT_NEAR(swordTip(edited, *edited.clipNamed(clip)).x, wanted.x, 1e-9) << clip;
        EXPECT_NEAR(swordTip(edited, *edited.clipNamed(clip)).y, wanted.y, 1e-9) << clip;
    };
    const auto flipped = [&](bool across, bool down) {
        return edit::updateFrames(doc, {{kBearer}}, [&](Frame& frame) {
            edit::setFlipX(frame, across);
            edit::setFlipY(frame, down);
        });
    };
    expectTip(flipped(true, false), "walk", {-tip.x, tip.y});
    expectTip(flipped(false, true), "walk", {tip.x, -tip.y});
    expectTip(flipped(true, true), "walk", {-tip.x, -tip.y});
    const Document both = edit::addMirrors(doc, {kBearer});
    expectTip(both, "walk_left", {-tip.x, tip.y});
    // A sword with a left clip of its own is not mirrored twice.
    const Document state = edit::addMirrors(both, {kSword});
    EXPECT_EQ(clipToHold(state, "sword", Facing::UpLeft)->name, "sword_left");
    expectTip(state, "walk_left", {-tip.x, tip.y});
    expectTip(state, "walk", tip);
}

TEST(Attachments, CopyingOnToAFlippedFrameMirrorsTheAngle) {
    Document doc = edit::updateFrames(swordInHand(), {{kBearer}, {FrameId{2}}}, [](Frame& frame) {
        frame.points.clear();
        frame.flipX = true;
    });
    doc = edit::copyMarkers(doc, frameOf(doc, 0), {}, {{kBearer}});
    EXPECT_EQ(frameOf(doc, 1).points, (std::vector<NamedPoint>{{"hand", {-6, -8}, -30, true}}));
}

TEST(Attachments, AnAngleStaysWithinAFullTurn) {
    const Document doc =
        edit::updatePoints(swordInHand(), {{kBearer}}, "hand", [](NamedPoint& point) { point.angle = -750; });
    EXPECT_EQ(frameOf(doc, 1).points[0].angle, -30);
}

TEST(Attachments, FollowTheNamesOfTheirPointClipAndState) {
    const Document doc = swordInHand();
    EXPECT_EQ(edit::renameClip(doc, kSword, "blade").attachments, (Attachments{{"hand", "blade"}}));
    EXPECT_EQ(edit::renameEverywhere(doc, edit::Named::Point, "hand", "fist").attachments,
              (Attachments{{"fist", "sword"}}));
    const Document one = edit::renamePoint(doc, kBearer, FrameId{1}, 0, "fist");
    EXPECT_EQ(one.attachments, (Attachments{{"fist", "sword"}, {"hand", "sword"}}));
    EXPECT_EQ(edit::renamePoint(one, kBearer, FrameId{2}, 0, "fist").attachments,
              (Attachments{{"fist", "sword"}}));

    const Document state = edit::setFacings(doc, {kSword}, "sword", {Facing::Right});
    EXPECT_EQ(state.attachments, doc.attachments);
    EXPECT_EQ(edit::setFacings(state, {kSword}, "axe", {Facing::Right}).attachments,
              (Attachments{{"hand", "axe"}}));

    const Document other = edit::attach(doc, "hand", "sword", "/art/arms.flipsheet");
    EXPECT_EQ(edit::renameClip(other, kSword, "blade").attachments, other.attachments);
    EXPECT_EQ(edit::FolderMove("/art", "/new")(other).attachments.at(0).project,
              Path("/new") / "arms.flipsheet");
}

TEST(Attachments, ComeAlongIntoAProjectThatHasTheClipsName) {
    const Document both = edit::merge(rowsOfClips({"sword"}, 1), swordInHand());
    EXPECT_EQ(both.attachments, (Attachments{{"hand", "sword_2"}}));
}

TEST(Attachments, ADeletedClipIsAProblemWhileThePointIsThere) {
    const Document doc = edit::removeClips(swordInHand(), {kSword});
    EXPECT_EQ(doc.attachments, swordInHand().attachments);
    EXPECT_EQ(findProblems(doc),
              (std::vector<Problem>{
                  {Severity::Warning, "point \"hand\": there is no clip or state \"sword\" to show on it"}}));
    EXPECT_TRUE(findProblems(edit::updateFrames(doc, {{kBearer}}, [](Frame& frame) {
                    frame.points.clear();
                })).empty());
}

}  // namespace
}  // namespace flipsheet::test
