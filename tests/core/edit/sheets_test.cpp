#include <random>
#include <set>

#include "core/edit/clips.hpp"
#include "core/edit/facings.hpp"
#include "core/edit/frames.hpp"
#include "core/edit/history.hpp"
#include "core/edit/merge.hpp"
#include "core/edit/placing.hpp"
#include "core/edit/regroup.hpp"
#include "core/edit/reslice.hpp"
#include "core/edit/sprites.hpp"
#include "core/edit/timing.hpp"
#include "core/model/placement.hpp"
#include "core/model/validation.hpp"
#include "core/slice/cut.hpp"
#include "edits.hpp"
#include "tests/support/must.hpp"

namespace flipsheet::test {
namespace {

std::vector<Rect> halvesOf(const Sprite& sprite) {
    const Rect& whole = sprite.rect;
    if (whole.w < 2) return {};
    return {{whole.x, whole.y, whole.w / 2, whole.h}, {whole.x + whole.w / 2, whole.y, whole.w / 2, whole.h}};
}

using namespace std::chrono_literals;

// Three rows of four 16 × 16 cells, each with a block of 8 × 12.
Image blocks() {
    Image image({64, 48});
    for (int cell = 0; cell < 12; ++cell)
        image.fill({16 * (cell % 4) + 4, 16 * (cell / 4) + 2, 8, 12}, {200, 40, 40, 255});
    return image;
}

const Slicing kCells{.method = SliceMethod::Grid, .grid = {.cell = {16, 16}}, .grouping = Grouping::Rows};
const Slicing kLoose{.method = SliceMethod::Loose, .grouping = Grouping::Rows};

class Sliced : public testing::Test {
protected:
    Document again(const Document& from, const Slicing& slicing) const {
        return edit::reslice(from, kSheet, must(slice::cut(art_, slicing)), art_);
    }

    const slice::ArtMask art_{blocks()};
    const Document doc_ =
        edit::addSlicedSheet({}, {.path = "/art/hero.png", .size = {64, 48}}, must(slice::cut(art_, kCells)));
};

TEST_F(Sliced, ClipsAreNamedAfterTheImage) {
    EXPECT_EQ(clipNames(doc_), (Names{"hero_1", "hero_2", "hero_3"}));
    EXPECT_EQ(spriteNumbers(doc_, kSecond), (Numbers{5, 6, 7, 8}));
    const Document twice =
        edit::addSlicedSheet(doc_, {.path = "/red/hero.png"}, must(slice::cut(art_, kCells)));
    EXPECT_EQ(twice.clips[3]->name, "hero_1_2");
    EXPECT_EQ(twice.spriteOf(twice.clips[3]->frames[0]).sheet, SheetId{2});
}

TEST_F(Sliced, TheSameCutChangesNothing) {
    Document doc = edit::renameClip(tuned(doc_, frames({2})), kFirst, "idle");
    doc = edit::removeClips(doc, {kSecond});
    EXPECT_TRUE(again(doc, kCells) == doc) << "a deleted clip stays away, and hero_3 keeps its name";
    EXPECT_TRUE(edit::reslice(doc, SheetId{9}, {}, art_) == doc);
}

TEST_F(Sliced, TuningSurvivesAnotherMethod) {
    const Document before =
        edit::moveOrigins(tuned(edit::renameClip(doc_, kFirst, "hit"), frames({2})), frames({2}), {1, -2});
    const Document doc = again(before, kLoose);
    EXPECT_EQ(clipNames(doc), (Names{"hit", "hero_2", "hero_3"}));
    EXPECT_TRUE(frameOf(doc, 1) == frameOf(before, 1));
    const Sprite& sprite = doc.spriteOf(frameOf(doc, 1));
    EXPECT_EQ(sprite.rect, (Rect{20, 2, 8, 12}));
    EXPECT_EQ(placement(sprite, {}), (Rect{-5, -12, 8, 12})) << "the art is drawn where it was";
}

TEST_F(Sliced, FramesWithOriginsOfTheirOwnFollowEveryRepairOfTheirPicture) {
    const Document copied = edit::duplicateClips(doc_, {kFirst});
    const ClipId copy = copied.clips[1]->id;
    for (const ClipId moved : {kFirst, copy}) {
        const Document doc = edit::moveOrigins(copied, {{moved}}, {1, 0});
        const SpriteId first = frameOf(doc, 0).sprite, second = frameOf(doc, 1).sprite;
        for (const Document& repaired :
             {again(doc, kLoose), edit::regroup(doc, kSheet, Grouping::Rows, art_),
              edit::moveSprites(doc, {first}, {0, 1}), edit::setSpriteRect(doc, first, {1, 1, 14, 14}),
              edit::removeSprites(doc, {first}), edit::mergeSprites(doc, {first, second}),
              edit::splitSprites(doc, {first}, halvesOf)}) {
            const auto rectsOf = [&](ClipId clip) {
                std::vector<Rect> rects;
                for (const Frame& frame : repaired.clip(clip)->frames)
                    rects.push_back(repaired.spriteOf(frame).rect);
                return rects;
            };
            EXPECT_EQ(rectsOf(kFirst), rectsOf(copy));
            const auto lastOrigin = [&](ClipId clip) {
                return repaired.spriteOf(repaired.clip(clip)->frames.back()).origin.x;
            };
            EXPECT_EQ(lastOrigin(moved), lastOrigin(moved == copy ? kFirst : copy) + 1);
        }
    }
    EXPECT_TRUE(edit::moveOrigins(copied, {{copy}}, {}) == copied);
}

TEST_F(Sliced, AWrongGridLeavesNothingBehind) {
    Slicing wide = kCells;
    wide.grid.cell = {32, 16};
    const Document wrong = edit::setDuration(again(doc_, wide), frames(), 50ms);
    EXPECT_EQ(wrong.sprites.size(), 6);
    const Document doc = again(wrong, kCells);
    EXPECT_EQ(doc.sprites.size(), 12);
    EXPECT_EQ(millis(doc), std::vector(4, 50.0));
}

TEST_F(Sliced, SplittingManyIsSplittingEachInTurn) {
    const std::vector sprites{SpriteId{1}, SpriteId{3}, SpriteId{6}};
    Document inTurn = doc_;
    for (const SpriteId sprite : sprites) inTurn = edit::splitSprites(inTurn, {sprite}, halvesOf);
    EXPECT_EQ(spriteNumbers(inTurn), (Numbers{1, 13, 2, 3, 14, 4}));
    EXPECT_TRUE(edit::splitSprites(doc_, sprites, halvesOf) == inTurn);
}

TEST_F(Sliced, RepairsSurviveANewCut) {
    Document doc = edit::mergeSprites(doc_, {SpriteId{1}, SpriteId{2}});
    doc = edit::removeSprites(doc, {SpriteId{4}});
    doc = edit::splitSprites(doc, {SpriteId{5}}, halvesOf);
    doc = edit::excludeRegion(doc, kSheet, {-5, 32, 100, 100});
    EXPECT_EQ(spriteNumbers(doc), (Numbers{1, 3}));
    EXPECT_EQ(spriteNumbers(doc, kSecond), (Numbers{5, 13, 6, 7, 8}));
    for (const Slicing& slicing : {kCells, kLoose}) {
        const Document after = again(doc, slicing);
        EXPECT_EQ(clipNames(after), (Names{"hero_1", "hero_2"}));
        EXPECT_EQ(spriteNumbers(after), spriteNumbers(doc));
        EXPECT_EQ(spriteNumbers(after, kSecond), spriteNumbers(doc, kSecond));
        EXPECT_EQ(after.sprites.find(SpriteId{1})->rect, (Rect{0, 0, 32, 16}));
    }
}

TEST_F(Sliced, ArrangedClipsAndMirrorsSurviveANewCut) {
    const Document doc = again(edit::addMirrors(edit::reverseFrames(doc_, frames()), {kSecond}), kLoose);
    EXPECT_EQ(clipNames(doc), (Names{"hero_1", "hero_2", "hero_2_left", "hero_3"}));
    EXPECT_EQ(spriteNumbers(doc), (Numbers{4, 3, 2, 1}));
    EXPECT_EQ(spriteNumbers(doc, ClipId{4}), (Numbers{5, 6, 7, 8}));
}

TEST_F(Sliced, RegroupingKeepsEachPicturesTuning) {
    const Document columns = edit::regroup(tuned(doc_, frames({2})), kSheet, Grouping::Columns, art_);
    EXPECT_EQ(clipNames(columns), (Names{"hero_1", "hero_2", "hero_3", "hero_4"}));
    EXPECT_EQ(spriteNumbers(columns, columns.clips[1]->id), (Numbers{2, 6, 10}));
    const Document whole = edit::regroup(columns, kSheet, Grouping::Sheet, art_);
    EXPECT_EQ(clipNames(whole), Names{"hero"});
    EXPECT_EQ(frameOf(whole, 1).events, Names{"swing"});

    Document exported = doc_;
    exported.targets = {{.clip = "hero_1"}};
    EXPECT_EQ(clipNames(edit::regroup(exported, kSheet, Grouping::Sheet, art_)), Names{"hero_1"});
}

TEST_F(Sliced, ADrawnSpriteJoinsItsRowOrColumn) {
    const Document gap = edit::removeSprites(doc_, {SpriteId{6}});
    EXPECT_EQ(spriteNumbers(edit::addSprite(gap, kSheet, {17, 17, 14, 14}), kSecond), (Numbers{5, 13, 7, 8}));
    const Document columns =
        edit::addSprite(edit::regroup(gap, kSheet, Grouping::Columns, art_), kSheet, {17, 17, 14, 14});
    EXPECT_EQ(spriteNumbers(columns, columns.clips[1]->id), (Numbers{2, 13, 10}));
    EXPECT_TRUE(edit::addSprite(doc_, kSheet, {70, 0, 4, 4}) == doc_);
    EXPECT_TRUE(edit::addSprite(doc_, SheetId{9}, {0, 0, 4, 4}) == doc_);
}

TEST_F(Sliced, RectanglesStayOnTheSheet) {
    const auto rectAfter = [](const Document& doc) { return doc.sprites.find(SpriteId{2})->rect; };
    EXPECT_EQ(rectAfter(edit::moveSprites(doc_, {SpriteId{2}, SpriteId{3}}, {99, -9})),
              (Rect{32, 0, 16, 16}));
    const Document unknownSize = edit::updateSheet(doc_, kSheet, [](Sheet& sheet) { sheet.size = {}; });
    EXPECT_EQ(rectAfter(edit::moveSprites(unknownSize, {SpriteId{2}}, {1, 1})), (Rect{17, 1, 16, 16}));

    const Document before = tuned(doc_, frames());
    const Document doc = edit::setSpriteRect(before, SpriteId{2}, {13, -4, 19, 20});
    EXPECT_EQ(rectAfter(doc), (Rect{13, 0, 19, 16}));
    EXPECT_EQ(doc.sprites.find(SpriteId{2})->origin, (Vec2{11, 16}));
    EXPECT_TRUE(doc.clips == before.clips) << "the art has not moved, so its boxes do not";
}

TEST_F(Sliced, RemovingASheetKeepsWhatOthersGive) {
    Document doc = edit::addSlicedSheet(doc_, {.path = "/art/fx.png"}, must(slice::cut(art_, kCells)));
    doc = edit::removeSheets(edit::insertSprites(doc, kFirst, 0, {SpriteId{13}}), {kSheet});
    EXPECT_EQ(clipNames(doc), (Names{"hero_1", "fx_1", "fx_2", "fx_3"}));
    EXPECT_EQ(spriteNumbers(doc), Numbers{13});
    EXPECT_EQ(doc.sprites.size(), 12);
}

TEST(Merge, SharesAnImageAndKeepsEachSidesLinks) {
    Document other = edit::addMirrors(rowsOfClips({"hit", "idle"}, 2), {kFirst});
    other = edit::updateClips(other, {kFirst}, [](Clip& clip) { clip.next = "idle"; });
    const Document doc = edit::merge(rowsOfClips({"idle"}, 2), other);
    EXPECT_EQ(clipNames(doc), (Names{"idle", "hit", "hit_left", "idle_2"}));
    EXPECT_EQ(std::tuple(doc.sheets.size(), doc.sprites.size()), std::tuple(1, 4));
    EXPECT_EQ(doc.clips[1]->next, "idle_2");
    EXPECT_EQ(doc.clips[2]->mirrorOf, doc.clips[1]->id);

    const Document apart =
        edit::merge(doc, edit::updateSheet(other, kSheet, [](Sheet& sheet) { sheet.path = "/art/foe.png"; }));
    EXPECT_EQ(apart.sheet(apart.spriteOf(apart.clips.back()->frames[0]).sheet)->path, "/art/foe.png");
    EXPECT_EQ(apart.sprites.size(), 8);

    Document keyedToo = other;
    keyedToo.sheets.emplace_back(
        Sheet{.id = SheetId{2}, .path = other.sheets[0]->path, .keying = {{{255, 0, 255, 255}}}});
    EXPECT_EQ(edit::merge(doc, keyedToo).sheets.size(), 2);
}

TEST(Selection, LetsGoOfWhatIsGone) {
    const Document doc = rowsOfClips({"a", "b"}, 3);
    const edit::Selection selection{kSecond, {kSecond},  {FrameId{3}, FrameId{9}},  {},
                                    {},      SheetId{9}, {SpriteId{9}, SpriteId{2}}};
    EXPECT_TRUE(edit::fittedTo(doc, selection) ==
                (edit::Selection{kSecond, {kSecond}, {FrameId{3}}, {}, {}, kSheet, {SpriteId{2}}}));
    EXPECT_TRUE(edit::fittedTo(edit::removeClips(doc, {kSecond}), selection) ==
                (edit::Selection{kFirst, {kFirst}, {}, {}, {}, kSheet, {SpriteId{2}}}));
    EXPECT_TRUE(edit::fittedTo({}, selection) == edit::Selection{});
}

TEST(History, RecordsNamedStepsAndFoldsARun) {
    const Document start = rowsOfClips({"a"}, 2);
    edit::History history(start);
    EXPECT_FALSE(history.record("Nothing", edit::setDuration(start, frames(), 100ms), {}, {}));
    EXPECT_TRUE(history.record("Retime", edit::setDuration(start, frames(), 1ms), {.clip = kFirst}, {}));
    history.amend(edit::setDuration(start, frames(), 2ms), {});
    history.undo();
    history.undo();
    EXPECT_TRUE(history.doc() == start);
    EXPECT_EQ(history.redoable()->name, "Retime");
    EXPECT_EQ(history.redoable()->before.clip, kFirst);
    EXPECT_EQ(millis(history.redoable()->doc), (std::vector{2.0, 2.0}));

    history.amend(edit::renameClip(start, kFirst, "b"), {});
    EXPECT_EQ(clipNames(history.doc()), Names{"b"}) << "with no step to join, it is one of its own";
    EXPECT_EQ(history.redoable(), nullptr);
    history.amend(start, {});
    EXPECT_EQ(history.undoable(), nullptr);
    EXPECT_EQ(history.bytes(), 0);
}

TEST(History, IsCappedByBytesAndNotBySteps) {
    const Document start = rowsOfClips(Names(20, "a"), 20);
    const auto stepsKept = [&](const std::function<Document(const Document&, int)>& edit) {
        edit::History history(start, 200'000);
        for (int step = 1; step <= 50; ++step) history.record("Edit", edit(history.doc(), step), {}, {});
        EXPECT_TRUE(history.bytes() <= 200'000 || history.position() == 1);
        EXPECT_TRUE(history.doc() == edit(start, 50));
        return history.position();
    };
    const auto withEvent = [](std::size_t letters) {
        return [=](const Document& doc, int step) {
            return edit::updateFrames(doc, frames({1}), [&](Frame& frame) {
                frame.events = Names{std::string(letters + step, 'x')};
            });
        };
    };
    EXPECT_EQ(stepsKept(withEvent(0)), 50);
    EXPECT_EQ(stepsKept(withEvent(60'000)), 3);
    EXPECT_EQ(stepsKept(withEvent(900'000)), 1) << "the latest step can always be undone";
}

// Any edit, on anything that the document has and some things that it has not.
class RandomEdits {
public:
    RandomEdits(unsigned seed, const slice::ArtMask& art) : dice_(seed), art_(art) {}

    Document apply(const Document& doc) { return below(2) == 0 ? editClips(doc) : editSheet(doc); }

private:
    int below(std::int64_t end) { return static_cast<int>(dice_() % end); }
    ClipId clipOf(const Document& doc) {
        return doc.clips.empty() ? ClipId{} : doc.clips[below(std::ssize(doc.clips))]->id;
    }
    SpriteId sprite() { return SpriteId{1 + below(16)}; }
    Point step() { return {below(13) - 6, below(13) - 6}; }
    Rect rect() { return {below(70) - 3, below(50) - 3, below(24), below(24)}; }

    Document editClips(const Document& doc) {
        const ClipId clip = clipOf(doc), other = clipOf(doc);
        const edit::FrameSelection some =
            below(3) == 0 ? edit::FrameSelection{{clip, other}}
                          : edit::FrameSelection{{clip}, {FrameId{below(6)}, FrameId{below(6)}}};
        const int place = below(8) - 1;
        switch (below(17)) {
            case 0: return tuned(doc, some);
            case 1: return edit::fitToLength(doc, some, 1ms * below(900), 10ms);
            case 2: return edit::insertSprites(doc, clip, place, {sprite(), sprite()});
            case 3: return edit::insertFrames(doc, other, place, edit::copyFrames(doc, some));
            case 4: return edit::removeFrames(doc, some);
            case 5: return edit::moveFrames(doc, some, place);
            case 6: return edit::reverseFrames(doc, some);
            case 7: return edit::renameClip(doc, clip, place % 2 == 0 ? "hero_1" : "walk_left");
            case 8: return edit::duplicateClips(doc, {clip, other});
            case 9: return edit::removeClips(doc, {clip});
            case 10: return edit::moveClips(doc, {clip, other}, place);
            case 11: return edit::setFacings(doc, {clip, other}, "walk", {Facing{below(9)}, Facing::Left});
            case 12:
                return edit::updateFrames(doc, some, [&](Frame& frame) { edit::moveFrame(frame, step()); });
            case 13: return edit::tweenOffsets(doc, {{clip}}, edit::Easing::In);
            case 14:
                return edit::updateClips(doc, {clip}, [&](Clip& edited) {
                    edited.next = doc.clip(other)->name;
                    edited.playback = {.reverse = below(2) == 0,
                                       .loopStart = below(std::ssize(edited.frames) + 1) / 2};
                });
            default: return edit::addMirrors(doc, {clip});
        }
    }

    Document editSheet(const Document& doc) {
        const SpriteId chosen = sprite();
        Slicing grid = kCells;
        grid.grid.cell = {8 << below(3), 16};
        switch (below(12)) {
            case 0: return edit::addSprite(doc, kSheet, rect());
            case 1: return edit::setSpriteRect(doc, chosen, rect());
            case 2: return edit::moveSprites(doc, {chosen}, step());
            case 3: return edit::removeSprites(doc, {chosen});
            case 4: return edit::excludeRegion(doc, kSheet, rect());
            case 5: return edit::mergeSprites(doc, {chosen, sprite()});
            case 6: return edit::splitSprites(doc, {chosen}, halvesOf);
            case 7:
                return doc.clips.empty()
                           ? doc
                           : edit::moveOrigins(doc, {{doc.clips.back()->id}}, toVec2(step()) * 0.5);
            case 8: return edit::regroup(doc, kSheet, Grouping{below(4)}, art_);
            case 9: return doc.clips.size() < 10 ? edit::merge(doc, doc) : edit::guessFacings(doc);
            default:
                return edit::reslice(doc, kSheet, must(slice::cut(art_, below(3) == 0 ? kLoose : grid)),
                                     art_);
        }
    }

    std::mt19937 dice_;
    const slice::ArtMask& art_;
};

// What a saved project relies on. Empty if it all holds.
std::string faultOf(const Document& doc) {
    for (const Problem& problem : findProblems(doc))
        if (problem.severity == Severity::Error) return problem.message;
    std::set<ClipId> clips{ClipId{}};
    for (const Clip& clip : doc.clips) {
        if (!clips.insert(clip.id).second) return clip.name + " has a used id";
        std::set<FrameId> ids{FrameId{}};
        for (const Frame& frame : clip.frames)
            if (!ids.insert(frame.id).second) return clip.name + " repeats a frame's id";
        if (clip.playback.loopStart > 0 && clip.playback.loopStart >= std::ssize(clip.frames))
            return clip.name + " loops past its end";
        if (clip.mirrorOf == ClipId{}) continue;
        const Clip* source = doc.clip(clip.mirrorOf);
        if (source == nullptr || source->mirrorOf != ClipId{} || asMirrorOf(*source, clip) != clip)
            return clip.name + " is out of step with its source";
    }
    return {};
}

// A copy that shares nothing, so that it would not see an edit which reached into a snapshot.
Document unshared(const Document& doc) {
    Document copy{.stage = *doc.stage, .targets = doc.targets};
    for (const Sheet& sheet : doc.sheets) copy.sheets.emplace_back(sheet);
    for (const Sprite& sprite : doc.sprites) copy.sprites.put(sprite);
    for (Clip clip : doc.clips) {
        for (Shared<Frame>& frame : clip.frames) frame = Frame(*frame);
        copy.clips.emplace_back(std::move(clip));
    }
    return copy;
}

TEST_F(Sliced, UndoingAnyRunOfEditsRestoresTheDocument) {
    std::size_t steps = 0;
    for (unsigned seed = 0; seed < 300; ++seed) {
        RandomEdits edits(seed, art_);
        edit::History history(doc_);
        std::vector<Document> expected{unshared(doc_)};
        for (unsigned round = 0; round < 40; ++round) {
            if ((seed + round) % 9 == 0 && history.undoable() != nullptr) {
                history.undo();
                expected.pop_back();
            }
            const Document doc = edit::syncMirrors(history.doc(), edits.apply(history.doc()));
            ASSERT_EQ(faultOf(doc), "") << "seed " << seed << ", round " << round;
            if (history.record("Edit", doc, {}, {})) expected.push_back(unshared(doc));
        }
        steps += history.position();
        ASSERT_EQ(history.position() + 1, expected.size());
        for (std::size_t place = expected.size(); place-- > 0; history.undo())
            ASSERT_TRUE(history.doc() == expected[place]) << "seed " << seed;
        for (const Document& doc : expected) {
            ASSERT_TRUE(history.doc() == doc) << "seed " << seed;
            history.redo();
        }
    }
    EXPECT_GT(steps, 5000) << "most of the edits should change something";
}

}  // namespace
}  // namespace flipsheet::test
