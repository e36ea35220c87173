#include <gtest/gtest.h>

#include "core/edit/clip_names.hpp"
#include "core/edit/facings.hpp"
#include "tests/support/documents.hpp"

namespace flipsheet::test {
namespace {

using ClipNameList = std::vector<std::string>;

ClipNameList namesUnder(const edit::NameRule& rule, const ClipNameList& names) {
    const Document doc = edit::guessFacings(rowsOfClips(names, 1));
    std::vector<ClipId> all;
    all.reserve(doc.clips.size());
    for (const Clip& clip : doc.clips) all.push_back(clip.id);
    return clipNames(edit::renameClips(doc, edit::namesByRule(doc, all, rule)));
}

TEST(ClipNames, FindAndReplaceIgnoresCaseAndTakesStars) {
    EXPECT_EQ(namesUnder({"hero_"}, {"Hero_run", "hero_hero_idle", "orc"}),
              (ClipNameList{"run", "idle", "orc"}));
    EXPECT_EQ(namesUnder({" (*)", "!"}, {"a (1) b (2)", "c ("}), (ClipNameList{"a! b!", "c ("}));
    EXPECT_EQ(namesUnder({"_*"}, {"run_a_b", "idle"}), (ClipNameList{"run", "idle"}));
    EXPECT_EQ(namesUnder({"*_"}, {"a_b_run", "idle"}), (ClipNameList{"run", "idle"}));
}

TEST(ClipNames, NamesStayUniqueAndAreNeverEmptied) {
    EXPECT_EQ(namesUnder({"x"}, {"runx", "run", "x", "run_2x"}),
              (ClipNameList{"run_3", "run", "x", "run_2"}));
    EXPECT_EQ(namesUnder({"*", "a"}, {"b", "c"}), (ClipNameList{"a", "a_2"}));
}

TEST(ClipNames, APatternTakesTheClipsParts) {
    EXPECT_EQ(namesUnder({.pattern = "{file}-{state}_{facing}"}, {"WalkLeft", "jump"}),
              (ClipNameList{"hero-Walk_left", "hero-jump"}));
    EXPECT_EQ(namesUnder({"a", "o", "{n}{name}{x}{"}, {"a", "b"}), (ClipNameList{"1o{x}{", "2b{x}{"}));
}

TEST(ClipNames, ReferencesFollowClipsThatSwapNames) {
    Document doc = rowsOfClips({"a", "b"}, 1);
    doc.clips[0].update([](Clip& clip) { clip.next = "b"; });
    doc.stage = Stage{.idle = "a", .bindings = {{"J", "b", {"a"}}}};
    doc.targets = {{.clip = "a"}};
    doc.attachments = {{"hand", "b"}, {"head", "b", "/other.flipsheet"}};
    doc = edit::renameClips(doc, {{ClipId{1}, "b"}, {ClipId{2}, "a"}});
    EXPECT_EQ(clipNames(doc), (ClipNameList{"b", "a"}));
    EXPECT_EQ(doc.clips[0]->next, "a");
    EXPECT_EQ(doc.stage->idle, "b");
    EXPECT_EQ(doc.stage->bindings[0], (KeyBinding{"J", "a", {"b"}}));
    EXPECT_EQ(doc.targets[0].clip, "b");
    EXPECT_EQ(doc.attachments[0].clip, "a");
    EXPECT_EQ(doc.attachments[1].clip, "b");
}

TEST(ClipNames, AMirrorAndTheStateFollowTheSource) {
    Document doc = edit::addMirrors(rowsOfClips({"run_right"}, 1), {ClipId{1}});
    doc.stage = Stage{.walk = "run"};
    doc = edit::renameClips(doc, {{ClipId{1}, "dash_right"}});
    EXPECT_EQ(clipNames(doc), (ClipNameList{"dash_right", "dash_left"}));
    EXPECT_EQ(doc.clips[1]->state, "dash");
    EXPECT_EQ(doc.stage->walk, "dash");

    doc = edit::renameClips(edit::renameClips(doc, {{ClipId{2}, "mine"}}), {{ClipId{1}, "go_right"}});
    EXPECT_EQ(clipNames(doc), (ClipNameList{"go_right", "mine"}));
    EXPECT_EQ(doc.clips[0]->state, "dash");
}

}  // namespace
}  // namespace flipsheet::test
