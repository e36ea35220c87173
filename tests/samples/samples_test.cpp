#include <gmock/gmock.h>
#include <flipsheet/json.hpp>
#include <flipsheet/runtime.hpp>

#include "core/model/placement.hpp"
#include "core/model/to_runtime.hpp"
#include "core/model/validation.hpp"
#include "core/project/exporting.hpp"
#include "core/project/open.hpp"
#include "core/project/saving.hpp"
#include "tests/support/must.hpp"
#include "tests/support/places.hpp"

namespace flipsheet {
namespace {

using namespace std::chrono_literals;
using test::must;

class Samples : public testing::Test {
protected:
    Document open(const Path& file) { return must(project::openInputs({file}, images_, progress_)).doc; }

    std::string exported(const Document& doc, const ExportTarget& target) {
        return must(project::buildExport(doc, target, images_.sheetImages(), progress_)).files.back().bytes;
    }

    project::ImageCache images_;
    Progress progress_;
};

void expectSameFrames(const runtime::Clip& game, const runtime::Clip& editor) {
    ASSERT_EQ(game.frames.size(), editor.frames.size());
    const auto drawing = [](const runtime::Frame& frame) {
        return std::tuple(frame.image, frame.x, frame.y, frame.w, frame.h, frame.left(), frame.top(),
                          frame.flipX, frame.flipY, frame.duration.count(), frame.events);
    };
    for (std::size_t index = 0; index < game.frames.size(); ++index) {
        const runtime::Frame& got = game.frames[index];
        const runtime::Frame& wanted = editor.frames[index];
        EXPECT_EQ(drawing(got), drawing(wanted));
        ASSERT_EQ(got.boxes.size(), wanted.boxes.size());
        for (const runtime::Box& box : wanted.boxes)
            EXPECT_THAT(got.boxes, testing::Contains(testing::FieldsAre(box.name, box.kind, box.x, box.y,
                                                                        box.w, box.h, box.data)));
        ASSERT_EQ(got.points.size(), wanted.points.size());
        for (const runtime::Point& point : wanted.points)
            EXPECT_THAT(got.points, testing::Contains(testing::FieldsAre(point.name, point.x, point.y)));
    }
}

void expectSameClips(const runtime::Loaded& game, const Document& doc) {
    ASSERT_TRUE(game) << game.error;
    EXPECT_THAT(game.animations->warnings(), testing::IsEmpty());
    const runtime::Animations editor = toRuntime(doc);
    ASSERT_EQ(game.animations->clips().size(), editor.clips().size());
    ASSERT_EQ(game.animations->images().size(), editor.images().size());
    EXPECT_EQ(game.animations->images()[0].colorKeys, editor.images()[0].colorKeys);
    for (const runtime::Clip& wanted : editor.clips()) {
        SCOPED_TRACE(wanted.name);
        const runtime::Clip* got = game.animations->find(wanted.name);
        ASSERT_NE(got, nullptr);
        EXPECT_EQ(std::tie(got->playback, got->next, got->state, got->facing),
                  std::tie(wanted.playback, wanted.next, wanted.state, wanted.facing));
        expectSameFrames(*got, wanted);
    }
}

TEST_F(Samples, ProjectsAreSoundAndSaveUnchanged) {
    for (const char* name : {"hero/hero.flipsheet", "gems/gems.flipsheet", "orb/orb.flipsheet"}) {
        const Path file = test::sample(name);
        const Document doc = open(file);
        for (const Problem& problem : findProblems(doc)) ADD_FAILURE() << name << ": " << problem.message;
        EXPECT_EQ(project::writeProjectText(doc, file.parent_path()), test::contentsOf(file));
    }
}

TEST_F(Samples, TheHerosExportIsUpToDate) {
    const Document doc = open(test::sample("hero/hero.flipsheet"));
    EXPECT_EQ(exported(doc, doc.targets.at(0)), test::contentsOf(test::sample("hero/hero.json")));
}

TEST_F(Samples, AGameLoadsWhatTheEditorPreviews) {
    for (const char* name : {"hero/hero.flipsheet", "gems/gems.flipsheet", "orb/orb.flipsheet"}) {
        Document doc = open(test::sample(name));
        // No sample uses these.
        doc.clips[0].update([](Clip& clip) {
            clip.playback = {Mode::Oscillate, true, 3, 1, 1.1};
            clip.next = clip.name;
            clip.frames[0].update([](Frame& frame) {
                frame.offset = {3, -2};
                frame.flipY = true;
            });
        });
        expectSameClips(runtime::parseJson(exported(doc, {.path = test::sample("out.json")})), doc);
    }
    const Document guard = open(test::sample("guard/guard.txt"));
    expectSameClips(runtime::loadText(test::sample("guard/guard.txt")), guard);
    expectSameClips(runtime::parseText(exported(guard, {"text", test::sample("guard/out.txt")})), guard);
}

TEST_F(Samples, TheHerosMirrorsDrawWhatTheLeftRowsHold) {
    const Document doc = open(test::sample("hero/hero.flipsheet"));
    const ImageRef sheet = must(images_.keyed(doc.sheets[0]));
    for (const char* name : {"idle_left", "walk_left", "attack_left"}) {
        const Clip* clip = doc.clipNamed(name);
        ASSERT_TRUE(clip && clip->mirrorOf != ClipId{} && !clip->frames.empty()) << name;
        for (const Frame& frame : clip->frames) {
            const Sprite& right = doc.spriteOf(frame);
            EXPECT_TRUE(framePicture(*sheet, right, frame) ==
                        sheet->crop({right.rect.x, right.rect.y - 48, 48, 48}));
            EXPECT_EQ(placement(right, frame), (Rect{-24, -42, 48, 48}));
        }
    }
}

TEST_F(Samples, TheHerosAttackIsActiveForSixGameFrames) {
    const runtime::Loaded hero = runtime::loadJson(test::sample("hero/hero.json"));
    ASSERT_TRUE(hero) << hero.error;
    for (const Facing facing : {Facing::Down, Facing::Left, Facing::Right, Facing::Up}) {
        runtime::Player player(*hero.animations);
        ASSERT_TRUE(player.play("attack", facing));
        std::string active;
        for (; !player.finished() && player.time() < 1s; player.update(Ticks{1s} / 60))
            active += player.frame()->box("sword") ? 'x' : '.';
        EXPECT_EQ(active, "...........xxxxxx..........");
    }
}

}  // namespace
}  // namespace flipsheet
