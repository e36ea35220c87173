#include <flipsheet/json.hpp>
#include <flipsheet/player.hpp>

#include "core/edit/facings.hpp"
#include "tests/core/exports/scene.hpp"

namespace flipsheet::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

Document swinging(const NamedPoint& point, bool isFlipped = false) {
    Clip clip = clipOf("swing", {100});
    clip.frames[0].update([&](Frame& frame) {
        frame.points = {point};
        frame.flipX = isFlipped;
    });
    return sceneOf({clip});
}

TEST(PointAngles, APlainPointIsWrittenWithoutThem) {
    for (const char* format : {"json", "love", "godot4-scene"}) {
        const std::string text =
            must(exportScene(swinging({"hand", {5, -6}}), {.format = format})).files.back().bytes;
        for (const char* word : {"angle", "behind", "rotation"})
            EXPECT_THAT(text, Not(HasSubstr(word))) << format;
    }
}

TEST(PointAngles, AMirrorShipsTrulyWhetherOrNotItIsPacked) {
    const Document right = swinging({"hand", {5, -6}, 22.5, true});
    const Document doc = edit::addMirrors(right, {right.clips[0]->id});
    for (const bool pack : {false, true}) {
        const formats::Export out =
            must(exportScene(doc, {.format = "json", .pack = pack, .packing = {.scale = 2}}));
        EXPECT_THAT(out.warnings, Not(Contains(HasSubstr("flips"))));
        const runtime::Loaded loaded = runtime::parseJson(out.files.back().bytes);
        ASSERT_EQ(loaded.error, "");
        runtime::Player player(*loaded.animations);
        for (const Facing facing : {Facing::Right, Facing::Left}) {
            player.play("swing", facing);
            const runtime::Pose pose = player.pose();
            const runtime::Point& hand = *pose.frame->point("hand");
            EXPECT_EQ(pose.angle(hand), facing == Facing::Left ? -22.5 : 22.5);
            EXPECT_EQ(pose.looksLeft(), facing == Facing::Left);
            EXPECT_TRUE(hand.behind);
        }
    }
}

TEST(PointAngles, PackingWarnsOfAFlipThatAGameCanNoLongerSee) {
    const auto warnings = [](double angle, const char* format, bool pack) {
        return must(exportScene(swinging({"hand", {5, -6}, angle}, true), {.format = format, .pack = pack}))
            .warnings;
    };
    const auto tells = Contains(HasSubstr("what the points of clip \"swing\" hold is flipped"));
    EXPECT_THAT(warnings(30, "json", true), tells);
    EXPECT_THAT(warnings(30, "love", false), tells);
    EXPECT_THAT(warnings(30, "json", false), Not(tells));
    EXPECT_THAT(warnings(0, "json", true), Not(tells));
}

TEST(PointAngles, AGodotMarkerTurnsMirrorsAndGoesBehind) {
    Document doc = swinging({"hand", {5, -6}, 90, true});
    doc.clips[0].update([](Clip& clip) { clip.facing = Facing::Left; });
    EXPECT_THAT(must(exportScene(doc, {.format = "godot4-scene"})).files.back().bytes,
                HasSubstr("position = Vector2(5, -6)\nrotation = 1.570796\nscale = Vector2(-1, "
                          "1)\nshow_behind_parent = true\n"));
}

}  // namespace
}  // namespace flipsheet::test
