#include "core/edit/attachments.hpp"

#include "core/compare/diff.hpp"
#include "core/edit/renaming.hpp"
#include "tests/core/compare/versions.hpp"

namespace flipsheet::test {
namespace {

Document withHand(Document doc, ClipId clip) {
    return withFrame(std::move(doc), clip, 1, [](Frame& frame) { frame.points = {{"hand", {6, -8}}}; });
}

TEST(AttachmentVersions, DiffTellsOfAnglesAndOfWhatIsHeld) {
    const Document base = withHand(hero(), kIdle);
    const Document turned =
        withFrame(base, kIdle, 1, [](Frame& frame) { frame.points[0] = {"hand", {6, -8}, 22.5, true}; });
    EXPECT_THAT(must(compare::diff(base, turned)), ElementsAre(HasSubstr("point \"hand\": angle 0 → 22.5"),
                                                               HasSubstr("point \"hand\": behind off → on")));
    const Document held = edit::attach(base, "hand", "run");
    EXPECT_THAT(must(compare::diff(base, held)), ElementsAre(HasSubstr("attachment \"hand\" added")));
    EXPECT_THAT(must(compare::diff(held, edit::attach(held, "hand", "attack"))),
                ElementsAre(HasSubstr("attachment \"hand\": clip run → attack")));
    EXPECT_EQ(must(compare::diff(held, edit::renameClip(held, kRun, "dash"))).size(), 1U);
}

TEST(AttachmentVersions, MergeThroughRenamesOfTheClipAndThePoint) {
    const Document base = withHand(hero(), kIdle);
    const Document held = edit::attach(base, "hand", "run");
    const Document renamed = must(compare::merge(base, held, edit::renameClip(base, kRun, "dash"))).doc;
    EXPECT_THAT(renamed.attachments, ElementsAre(Attachment{"hand", "dash"}));

    const Document fist = edit::renameEverywhere(held, edit::Named::Point, "hand", "fist");
    const Document both = must(compare::merge(held, fist, withHand(held, kAttack))).doc;
    EXPECT_THAT(both.attachments, ElementsAre(Attachment{"fist", "run"}, Attachment{"hand", "run"}));
}

TEST(AttachmentVersions, TwoChoicesForOnePointConflict) {
    const Document base = withHand(hero(), kIdle);
    const Document merged =
        must(compare::merge(base, edit::attach(base, "hand", "run"), edit::attach(base, "hand", "attack")))
            .doc;
    ASSERT_EQ(merged.attachments.size(), 1U);
    EXPECT_THAT(conflictsIn(merged),
                ElementsAre(testing::AllOf(HasSubstr("hand"), HasSubstr("run"), HasSubstr("attack"))));
    const Document abroad = edit::attach(base, "hand", "burn", "torch.flipsheet");
    EXPECT_THAT(conflictsIn(must(compare::merge(base, abroad, edit::attach(base, "hand", "attack"))).doc),
                ElementsAre(testing::AllOf(HasSubstr("burn"), HasSubstr("attack"))));
}

}  // namespace
}  // namespace flipsheet::test
