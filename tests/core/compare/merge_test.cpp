#include "core/edit/markers.hpp"
#include "core/edit/sprites.hpp"
#include "tests/core/compare/versions.hpp"

namespace flipsheet::test {
namespace {

using Change = std::function<Document(Document)>;

Document mergedCleanly(const Document& base, const Document& ours, const Document& theirs) {
    const compare::Merged merged = must(compare::merge(base, ours, theirs));
    EXPECT_FALSE(merged.hasNewConflicts);
    EXPECT_THAT(conflictsIn(merged.doc), IsEmpty());
    return merged.doc;
}

// Whichever side is ours, the merge is one change after the other.
void expectBoth(const Document& base, const Change& first, const Change& second) {
    const std::string both = meaningOf(second(first(base)));
    EXPECT_EQ(meaningOf(mergedCleanly(base, first(base), second(base))), both);
    EXPECT_EQ(meaningOf(mergedCleanly(base, second(base), first(base))), both);
}

Change retiming(ClipId clip, int frame, Ticks duration) {
    return [=](Document doc) { return retimed(std::move(doc), clip, frame, duration); };
}

Change renaming(ClipId clip, const std::string& name) {
    return [=](Document doc) { return edit::renameClip(std::move(doc), clip, name); };
}

Change changing(ClipId clip, int frame, const std::function<void(Frame&)>& change) {
    return [=](Document doc) { return withFrame(std::move(doc), clip, frame, change); };
}

Change insertingBefore(int frame, int sprite) {
    return [=](Document doc) {
        const int place = indexOf(*doc.clip(kRun), FrameId{frame});
        return edit::insertFrames(std::move(doc), kRun, place, {{.sprite = SpriteId{sprite}}});
    };
}

Change removing(int frame) {
    return [=](Document doc) { return edit::removeFrames(std::move(doc), framesOf(kRun, {frame})); };
}

Change moving(int frame, int place) {
    return [=](Document doc) { return edit::moveFrames(std::move(doc), framesOf(kRun, {frame}), place); };
}

TEST(Merge, KeepsChangesToNeighboursAndToOtherFields) {
    expectBoth(hero(), retiming(kRun, 2, 150ms), retiming(kRun, 3, 50ms));
    expectBoth(hero(), retiming(kRun, 2, 150ms), retiming(kRun, 2, 150ms));
    expectBoth(hero(), retiming(kRun, 2, 150ms),
               changing(kRun, 2, [](Frame& frame) { frame.offset = {1, 2}; }));
    expectBoth(hero(), retiming(kRun, 2, 150ms), renaming(kRun, "sprint"));
}

TEST(Merge, KeepsChangesWithinOneBox) {
    const Document base = withFrame(hero(), kAttack, 1, [](Frame& frame) {
        frame.boxes = {{.rect = {0, 0, 4, 4}}, {.name = "body", .kind = "hurt", .rect = {1, 1, 9, 9}}};
    });
    expectBoth(base, changing(kAttack, 1, [](Frame& frame) { frame.boxes[0].rect.w = 8; }),
               changing(kAttack, 1, [](Frame& frame) { frame.boxes[0].data = {{"damage", "3"}}; }));
    expectBoth(base, changing(kAttack, 1, [](Frame& frame) { frame.boxes[1].name = "chest"; }),
               changing(kAttack, 1, [](Frame& frame) { frame.boxes[1].rect.x = 5; }));
    expectBoth(
        base,
        changing(kAttack, 1, [](Frame& frame) { edit::removeMarker(frame, {edit::Marker::Type::Box, 0}); }),
        changing(kAttack, 1, [](Frame& frame) { frame.boxes.back().rect.x = 5; }));
}

TEST(Merge, KeepsInsertsMovesAndDeletionsInOneClip) {
    const Document base = withClip(hero(), kRun, [](Clip& clip) { clip.playback.loopStart = 2; });
    expectBoth(base, insertingBefore(2, 1), insertingBefore(3, 2));
    expectBoth(base, insertingBefore(2, 1), removing(4));
    expectBoth(base, insertingBefore(2, 1), removing(1));
    expectBoth(base, insertingBefore(4, 1), moving(1, 99));
    expectBoth(base, moving(5, 0), retiming(kRun, 5, 20ms));
    expectBoth(base, moving(5, 0), removing(5));
    expectBoth(base, moving(1, 2), moving(4, 99));
    expectBoth(base, removing(3), removing(4));
    expectBoth(base, insertingBefore(3, 1),
               [](Document doc) { return edit::reverseFrames(std::move(doc), framesOf(kRun, {})); });
}

TEST(Merge, TakesANewNameToWhatNamesTheOldOne) {
    expectBoth(
        hero(),
        [](Document doc) {
            doc.targets.push_back({.format = "gif", .path = "../out/idle.gif", .clip = "idle"});
            doc.stage.update([](Stage& stage) { stage.bindings = {{"J", "idle"}}; });
            return withClip(std::move(doc), kAttack, [](Clip& clip) { clip.next = "idle"; });
        },
        renaming(kIdle, "rest"));
}

TEST(Merge, PartsWhatBothSidesGaveOneId) {
    Document ours = withSheet(hero(), "slime", 3), theirs = withSheet(hero(), "bat", 4);
    ASSERT_EQ(ours.clips.back()->id, theirs.clips.back()->id);
    const auto onStage = [](Document doc) {
        doc.stage.update([&](Stage& stage) { stage.instances.push_back({.clip = doc.clips.back()->id}); });
        return doc;
    };
    const Document merged = mergedCleanly(hero(), ours, onStage(theirs));
    EXPECT_EQ(meaningOf(merged), meaningOf(onStage(withSheet(ours, "bat", 4))));
    EXPECT_EQ(meaningOf(mergedCleanly(hero(), ours, ours)), meaningOf(ours));
}

TEST(Merge, RenumbersIdsWhereverTheSchemaHasThem) {
    Document theirs = withSheet(hero(), "bat", 2);
    theirs.sheets[1].update(
        [](Sheet& sheet) { sheet.unrounded = {{.clip = ClipId{4}, .frame = FrameId{2}}}; });
    const Document merged = mergedCleanly(hero(), withSheet(hero(), "slime", 3), theirs);
    EXPECT_EQ(merged.sheets[2]->unrounded.at(0).clip, merged.clipNamed("bat")->id);
}

TEST(Merge, FindsFramesInAProjectThatWasSlicedAnew) {
    // A new first clip shifts the ids of all others. Their art tells them.
    const auto withArt = [](Document doc, int firstHash) {
        for (int id = 1; doc.sprites.find(SpriteId{id}) != nullptr; ++id)
            doc = withSprite(doc, id, [&](Sprite& sprite) { sprite.fingerprint.hash = firstHash + id; });
        return doc;
    };
    const Document base = withArt(hero(), 105);
    const Document anew = withArt(rowsOfClips({"intro", "idle", "run", "attack"}, 5), 100);
    const Document merged = mergedCleanly(base, retimed(base, kAttack, 2, 40ms), anew);
    EXPECT_EQ(meaningOf(merged), meaningOf(retimed(anew, ClipId{4}, 2, 40ms)));
}

TEST(Merge, KeepsMirrorsLive) {
    const Document base = edit::renameClip(hero(), kRun, "run_right");
    const Change mirroring = [](Document doc) { return edit::addMirrors(std::move(doc), {kRun}); };
    ASSERT_EQ(mirroring(base).clips.size(), 4U);
    expectBoth(base, mirroring, retiming(kRun, 1, 30ms));
    expectBoth(mirroring(base), retiming(kRun, 2, 70ms), retiming(kRun, 1, 30ms));
}

TEST(Merge, KeepsTargetsTheStageAndUnknownKeys) {
    Document base = hero();
    base.targets = {{.format = "json", .path = "out\\hero.json"}};
    base.unknownKeys = R"({"studio": {"owner": "ann", "tags": ["a"]}})";
    Document ours = base, theirs = base;
    ours.targets[0].pack = true;
    ours.stage.update([](Stage& stage) { stage.speed = 80; });
    ours.unknownKeys = R"({"studio": {"owner": "bob", "tags": ["a", "b"]}})";
    theirs.targets[0].packing.scale = 2;
    theirs.targets.push_back({.format = "gif", .path = "./x/../hero.gif"});
    theirs.stage.update([](Stage& stage) { stage.gridSize = 8; });
    theirs.unknownKeys = R"({"studio": {"owner": "ann", "tags": ["c"], "cost": 1.50}})";

    const Document merged = mergedCleanly(base, ours, theirs);
    EXPECT_THAT(textOf(merged), HasSubstr(R"("path": "out\\hero.json", "pack": true, "packing": {"scale": 2}},
    {"format": "gif", "path": "./x/../hero.gif"})"));
    EXPECT_EQ(*merged.stage, (Stage{.gridSize = 8, .speed = 80}));
    EXPECT_EQ(merged.unknownKeys, R"({"studio": {"owner": "bob", "tags": ["b", "c"], "cost": 1.50}})");
}

TEST(Merge, KeepsPicturesThatTheOtherSideStillShows) {
    const Document base = withSheet(hero(), "slime", 2);
    const Document merged = mergedCleanly(base, edit::removeSheets(base, {SheetId{2}}),
                                          edit::insertSprites(base, kIdle, 0, {SpriteId{17}}));
    EXPECT_THAT(clipNames(merged), ElementsAre("idle", "run", "attack"));
    EXPECT_EQ(picturesOf(merged, "idle").front(), "slime 16,0");
}

TEST(Merge, LetsTuningWinOverWhatASourceSays) {
    const auto saying = [](Document doc, Ticks duration) {
        doc.sources = {Source{
            .path = "hero.json",
            .clips = {
                {.key = 7, .frames = {{.key = 1, .duration = duration}, {.key = 2, .duration = duration}}}}}};
        for (const int id : {1, 2})
            doc = withFrame(doc, kRun, id, [&](Frame& frame) {
                frame.sourceKey = id;
                frame.duration = duration;
            });
        return doc;
    };
    expectBoth(
        saying(hero(), 100ms), [&](Document doc) { return saying(std::move(doc), 120ms); },
        retiming(kRun, 1, 40ms));
}

TEST(Merge, DoesNotMixTheRectanglesOfTwoImages) {
    const auto following = [](std::uint64_t image, int sprite) {
        Document doc = withSprite(hero(), sprite, [](Sprite& moved) { moved.rect.x += 1; });
        doc.sheets[0].update([&](Sheet& sheet) { sheet.contentHash = image; });
        return doc;
    };
    const Document merged = must(compare::merge(hero(), following(1, 1), following(2, 2))).doc;
    EXPECT_EQ(picturesOf(merged, "idle"), picturesOf(following(1, 1), "idle"));
    const auto all = [](const Problem&) { return true; };
    EXPECT_TRUE(must(compare::settle(merged, compare::Side::Theirs, all, compare::pathsAsWritten())) ==
                following(2, 2));
}

TEST(Merge, JoinsTwoProjectsThatHaveNoBase) {
    const Document ours = withSheet(hero(), "slime", 2);
    EXPECT_EQ(meaningOf(mergedCleanly({}, ours, withSheet(hero(), "bat", 2))),
              meaningOf(withSheet(ours, "bat", 2)));
}

TEST(Merge, TakesALongClipThatBothSidesChangedThroughout) {
    constexpr int kLength = 3000;
    const Document base = rowsOfClips({"long"}, kLength);
    const auto everyOther = [](int parity, Ticks duration) -> Change {
        return [=](Document doc) {
            return edit::updateFrames(std::move(doc), {{kIdle}}, [&](Frame& frame) {
                if (static_cast<int>(frame.id) % 2 == parity) frame.duration = duration;
            });
        };
    };
    const Document ours = edit::reverseFrames(everyOther(0, 20ms)(base), {{kIdle}});
    EXPECT_TRUE(mergedCleanly(base, ours, everyOther(1, 30ms)(base)) == everyOther(1, 30ms)(ours));
}

// The result opens, says what is wrong, and can be made into either side.
void expectConflict(const Document& base, const Change& ours, const Change& theirs,
                    const std::string& message) {
    const compare::Merged merged = must(compare::merge(base, ours(base), theirs(base)));
    EXPECT_TRUE(merged.hasNewConflicts);
    const Document saved = documentOf(textOf(merged.doc));
    EXPECT_THAT(conflictsIn(saved), ElementsAre("merge conflict in " + message));
    const auto settled = [&](compare::Side side) {
        return meaningOf(must(
            compare::settle(saved, side, [](const Problem&) { return true; }, compare::pathsAsWritten())));
    };
    EXPECT_EQ(settled(compare::Side::Ours), meaningOf(ours(base)));
    EXPECT_EQ(settled(compare::Side::Theirs), meaningOf(theirs(base)));
}

TEST(MergeConflict, OfTwoValuesHoldsBoth) {
    expectConflict(hero(), retiming(kAttack, 3, 150ms), retiming(kAttack, 3, 200ms),
                   R"(clip "attack", frame 3: duration is 150 ms in ours and 200 ms in theirs)");
    expectConflict(hero(), renaming(kRun, "jog"), renaming(kRun, "sprint"),
                   R"(clip "jog": name is jog in ours and sprint in theirs)");
    const auto origin = [](double x) -> Change {
        return [=](Document doc) {
            return withSprite(std::move(doc), 7, [&](Sprite& sprite) { sprite.origin.x = x; });
        };
    };
    expectConflict(hero(), origin(7.5), origin(2),
                   R"(clip "run", frame 2: origin is 7.5, 16 in ours and 2, 16 in theirs)");
    const auto damage = [](const std::string& value) {
        return changing(kAttack, 1, [=](Frame& frame) {
            frame.boxes = {{"blade", "hit", {0, 0, 4, 4}, {{"damage", value}}}};
        });
    };
    expectConflict(damage("1")(hero()), damage("2"), damage("3"),
                   R"(clip "attack", frame 1, hit box "blade": data damage is 2 in ours and 3 in theirs)");
    const auto event = [](const std::string& name) {
        return changing(kRun, 1, [=](Frame& frame) { frame.events = {name}; });
    };
    expectConflict(event("step")(hero()), event("tap"), event("stomp"),
                   R"(clip "run", frame 1: events is ["tap"] in ours and ["stomp"] in theirs)");
    const auto loopFrom = [](int place) -> Change {
        return [=](Document doc) {
            return withClip(std::move(doc), kRun, [&](Clip& clip) { clip.playback.loopStart = place; });
        };
    };
    expectConflict(loopFrom(1)(hero()), loopFrom(3), loopFrom(0),
                   R"(clip "run": loop start is frame 4 in ours and frame 1 in theirs)");
}

TEST(MergeConflict, OfADeletionKeepsWhatWasChanged) {
    expectConflict(
        hero(), removing(2), retiming(kRun, 2, 40ms),
        R"(clip "run", frame 2: deleted in ours, but changed or used in theirs, where it lasts 40 ms)");
    const Change deleting = [](Document doc) { return edit::removeClips(std::move(doc), {kAttack}); };
    const std::string message = R"(clip "attack": deleted in theirs, but changed or used in ours)";
    expectConflict(hero(), retiming(kAttack, 2, 40ms), deleting, message);
    expectConflict(
        hero(),
        [](Document doc) {
            return withClip(std::move(doc), kIdle, [](Clip& clip) { clip.next = "attack"; });
        },
        deleting, message);
}

TEST(MergeConflict, OfTwoOrdersHoldsBoth) {
    expectConflict(hero(), moving(1, 3), moving(1, 5),
                   R"(clip "run": frames 1 to 5 of ours play in theirs as 1, 2, 4, 5, 3)");
}

TEST(MergeConflict, OfANewMirrorKeepsTheTunedFrames) {
    const Change mirroring = [](Document doc) {
        return withClip(std::move(doc), kRun, [](Clip& clip) { clip.mirrorOf = kIdle; });
    };
    expectConflict(hero(), retiming(kRun, 2, 40ms), mirroring,
                   R"(clip "run": mirror of is none in ours and idle in theirs)");
}

TEST(MergeConflict, OfOneNameKeepsBothClips) {
    const compare::Merged merged = must(
        compare::merge(hero(), withSheet(hero(), "slime", 1, "dash"), withSheet(hero(), "bat", 1, "dash")));
    EXPECT_TRUE(merged.hasNewConflicts);
    EXPECT_THAT(picturesOf(merged.doc, "dash"), ElementsAre("slime 0,0"));
    EXPECT_THAT(picturesOf(merged.doc, "dash_2"), ElementsAre("bat 0,0"));
    EXPECT_THAT(conflictsIn(merged.doc), ElementsAre(HasSubstr(R"(clip "dash_2": it was called "dash")")));
}

TEST(MergeConflict, StaysWithItsFrameThroughALaterMerge) {
    const Document base =
        must(compare::merge(hero(), retimed(hero(), kRun, 3, 150ms), retimed(hero(), kRun, 3, 200ms))).doc;
    const compare::Merged merged =
        must(compare::merge(base, insertingBefore(1, 1)(base), renaming(kRun, "jog")(base)));
    EXPECT_FALSE(merged.hasNewConflicts);
    EXPECT_THAT(conflictsIn(merged.doc),
                ElementsAre(HasSubstr(R"(clip "jog", frame 4: duration is 150 ms)")));
}

}  // namespace
}  // namespace flipsheet::test
