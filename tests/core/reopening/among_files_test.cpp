#include <algorithm>
#include <filesystem>
#include <tuple>

#include "core/project/outputs/replacing.hpp"
#include "tests/core/reopening/exported.hpp"

namespace flipsheet::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

class AmongFiles : public Exported {
protected:
    Path place(const std::string& within, const std::string& format) const {
        return folder / within / ("hero" + std::string(formats::findFormat(format)->extension));
    }

    static std::vector<std::string> backupsIn(const Path& within) {
        std::vector<std::string> texts;
        for (const auto& entry : std::filesystem::directory_iterator(within))
            if (entry.path().extension() == ".bak") texts.push_back(contentsOf(entry.path()));
        return texts;
    }

    static std::vector<std::string> clipsIn(const Path& within) {
        return clipNamesOf(OpenedFile(within).doc());
    }

    // A clip called "still" of one picture.
    void addArt(const std::string& within) const {
        folder.write(within + "/still.png", encodePng(drawn({"rg", "bw"})));
    }

    const Document scene =
        sceneOf({clipOf("walk", {40, 120, 60, 80}), clipOf("jab", {50, 100}, {.mode = Mode::Once})});
    const Document retimed =
        sceneOf({clipOf("walk", {70, 120, 60}), clipOf("jab", {50, 200}, {.mode = Mode::Once})});
};

TEST_F(AmongFiles, AnExportAmongArtAddsNoClipAndIsReplacedWithoutACopy) {
    for (const std::string& format : engineFormats()) {
        SCOPED_TRACE(format);
        addArt(format);
        write(scene, {.format = format, .packing = {.maxSize = 16}});
        EXPECT_THAT(clipsIn(folder / format), ElementsAre("still"));
        write(retimed, {.format = format});
        EXPECT_THAT(backupsIn(folder / format), IsEmpty());
    }
}

TEST_F(AmongFiles, AFolderMayBeExportedIntoItselfAgain) {
    for (const std::string& format : engineFormats()) {
        SCOPED_TRACE(format);
        addArt(format);
        const Path file = place(format, format);
        for (const int scale : {1, 2}) {
            Progress progress;
            const project::Opened opened = must(project::openInputs(
                {folder / format}, images, progress, {.passedOver = project::earlierExportOfPictures(file)}));
            must(project::exportTargets(
                opened.doc,
                {{.format = format, .path = file, .packing = {.scale = static_cast<double>(scale)}}},
                images.sheetImages(), progress, {.origin = opened}));
        }
        EXPECT_THAT(clipsIn(file), ElementsAre("still"));
        EXPECT_THAT(backupsIn(folder / format), IsEmpty());
    }
}

TEST_F(AmongFiles, AFolderOfExportsAloneHasEachClipOnce) {
    for (const std::string& format : engineFormats()) {
        write(scene, {.format = format, .packing = {.maxSize = 16}});
        EXPECT_THAT(clipsIn(folder / format), UnorderedElementsAre("walk", "jab")) << format;
        if (!std::filesystem::exists(place("all", format)))
            write(scene, {.format = format, .path = place("all", format)});
    }
    EXPECT_THAT(clipsIn(folder / "all"), UnorderedElementsAre("walk", "jab"));
}

// Each shows the page of an export, and begins as ours do.
TEST_F(AmongFiles, WhatWasMadeInAnEngineIsKeptOnce) {
    const std::tuple<std::string, std::string, std::string, std::string> changes[] = {
        {"tiled", "hero.tsx", R"(margin="0")", R"(tiledversion="1.8.2")"},
        {"tiled", "hero.tsx", R"(name="clip")", R"(name="solid")"},
        {"godot3", "hero.tres", R"(path="hero.png")", R"(path="res://hero.png")"},
        {"godot4", "hero.tres", R"(path="hero.png")", R"(path="res://hero.png")"},
        {"godot4-scene", "hero.tscn", "flipsheet_character.gd", "player.gd"},
        {"unity", "hero_walk.anim", "\n  m_Events:", "\n  m_EditorCurves: []\n  m_Events:"}};
    for (const auto& [format, name, old, instead] : changes) {
        SCOPED_TRACE(instead);
        std::filesystem::remove_all(folder / format);
        write(sceneOf({scene.clips[0]}), {.format = format});
        rewrite(folder / format / name, old, instead);
        const std::string text = contentsOf(folder / format / name);
        write(retimed, {.format = format});
        write(scene, {.format = format});
        EXPECT_THAT(backupsIn(folder / format), ElementsAre(text));
    }
}

TEST_F(AmongFiles, APageThatGodotNamesFromTheGamesRootIsNotTakenForAnotherExport) {
    folder.write("project.godot", "config_version=5\n");
    write(scene, {.format = "godot4-scene", .path = folder / "cast/hero.tscn"});
    rewrite(folder / "cast/hero.tscn", R"(path="hero.png")", R"(path="res://cast/hero.png")");
    const std::string page = contentsOf(folder / "cast/hero.png");
    write(retimed, {.format = "godot4", .path = folder / "cast/hero.tres", .packing = {.scale = 2}});
    EXPECT_EQ(contentsOf(folder / "cast/hero.png"), page);
    EXPECT_THAT(contentsOf(folder / "cast/hero.tres"), testing::HasSubstr("hero_packed.png"));
}

TEST_F(AmongFiles, AUsersOwnSceneOrTilesetOnOurPageOpensWithItsFolder) {
    addArt("godot4");
    write(scene, {.format = "godot4"});
    folder.write("godot4/pond.tsx",
                 R"(<tileset name="pond" tilewidth="2" tileheight="2" tilecount="2" columns="2">
        <image source="hero.png"/><tile id="0" type="ripple"><animation>
        <frame tileid="0" duration="70"/><frame tileid="1" duration="70"/></animation></tile></tileset>)");
    folder.write("godot4/sign.tscn", R"([gd_scene format=3]
[ext_resource type="Texture2D" path="hero.png" id="1"]
[sub_resource type="SpriteFrames" id="2"]
animations = [{"name": &"blink", "speed": 5.0, "loop": true, "frames": [{"texture": ExtResource("1"), "duration": 1.0}]}]
[node name="Sign" type="AnimatedSprite2D"]
sprite_frames = SubResource("2")
)");
    folder.write("godot4/player.tscn", R"([gd_scene format=3]
[ext_resource type="SpriteFrames" path="hero.tres" id="1"]
[node name="Player" type="AnimatedSprite2D"]
sprite_frames = ExtResource("1")
)");
    EXPECT_THAT(clipsIn(folder / "godot4"), UnorderedElementsAre("still", "ripple", "blink"));
}

}  // namespace
}  // namespace flipsheet::test
