#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/image/codecs.hpp"
#include "core/project/organize/words.hpp"
#include "tests/cli/shell.hpp"
#include "tests/support/documents.hpp"

namespace flipsheet::test {
namespace {

class Organize : public Shell {
protected:
    static std::string skeletonFile(const std::string& color, const std::string& action) {
        return "Skeleton_" + color + "/Skeleton_01_" + color + "_" + action + ".png";
    }
    static Image skeleton(const std::string& action, const std::string& color = "White") {
        return must(project::loadSourceImage(sample("skeleton/" + skeletonFile(color, action))))
            .image->clone();
    }
    void put(const std::string& name, const Image& image) const {
        folder.write("pack/" + name, encodePng(image));
    }
    void putSkeletons(const Texts& colors, const Texts& actions) const {
        for (const std::string& color : colors)
            for (const std::string& action : actions)
                put(skeletonFile(color, action), skeleton(action, color));
    }
    // The same strip under each name, so that only the names tell.
    Texts namesOf(const Texts& files) const {
        std::filesystem::remove_all(folder / "pack");
        for (const std::string& file : files) put(file + ".png", skeleton("Hurt"));
        return clipNames(organized());
    }
    Document project() const { return opened(folder / "p.flipsheet"); }
    Document organized() const {
        succeeds("slice pack --organize -o p.flipsheet");
        return project();
    }
    static Texts variantsOf(const Document& doc) {
        Texts names;
        for (const Variant& variant : doc.variants) names.push_back(variant.name);
        return names;
    }
    static Vec2 originOf(const Document& doc, const std::string& clip) {
        return doc.spriteOf(doc.clipNamed(clip)->frames.back()).origin;
    }
    // Each 48 px frame at `corner` in a larger cell.
    static Image inCells(const Image& strip, Size cell, Point corner) {
        const int count = strip.width() / 48;
        Image grown({cell.w * count, cell.h});
        for (int frame = 0; frame < count; ++frame)
            grown.paste(strip, {48 * frame, 0, 48, 48}, {cell.w * frame + corner.x, corner.y});
        return grown;
    }
};

TEST(NameWords, SayNothingOfHowAFileIsStored) {
    for (const auto& [name, words] :
         std::map<std::string, std::string>{{"Double Jump (32x32)", "double_jump"},
                                            {"walk_strip8", "walk"},
                                            {"NPCWalkNE-Sheet", "npc_walk_ne"},
                                            {"Attack2NoMovement@2x", "attack2_no_movement"},
                                            {"Hurt (16 x 16)", "hurt"},
                                            {"heroidle 6 frames", "hero_idle"},
                                            {"walkleft", "walk_left"},
                                            {"White", "white"},
                                            {"Épée_64px", "Épée"},
                                            {"x", "x"},
                                            {"--", ""}})
        EXPECT_EQ(project::joinedWords(project::wordsOf(name)), words) << name;
}

TEST_F(Organize, FourColoursOfSixStripsAreSixClipsInFourVariants) {
    std::filesystem::copy(sample("skeleton"), folder / "pack", std::filesystem::copy_options::recursive);
    const Document doc = organized();
    EXPECT_EQ(clipNames(doc), (Texts{"attack1", "attack2", "die", "hurt", "idle", "walk"}));
    ASSERT_EQ(variantsOf(doc), (Texts{"white", "gold", "green", "red"}));
    for (const Clip& clip : doc.clips) {
        EXPECT_EQ(clip.playback.mode == Mode::Loop, clip.name == "idle" || clip.name == "walk") << clip.name;
        EXPECT_EQ(originOf(doc, clip.name), (Vec2{24, 46})) << clip.name;
    }
    EXPECT_EQ(inVariant(doc.sheets[3], doc.variants[3]).path.filename(), "Skeleton_01_Red_Hurt.png");
    EXPECT_EQ(succeeds("update p.flipsheet"), "unchanged p.flipsheet\n");
    succeeds("slice p.flipsheet --organize -o again.flipsheet");
    EXPECT_TRUE(opened(folder / "again.flipsheet") == doc);
    EXPECT_HAS(succeeds("slice pack -o plain.flipsheet"), "24 clips");
}

TEST_F(Organize, MoreLooksThanAProjectHoldsStayClips) {
    for (int look = 0; look <= 1000; ++look)
        for (const std::string action : {"idle", "walk"}) {
            Image image({8, 4});
            for (const int left : {1, 5})
                image.fill({left, 1, 2, action == "idle" ? 2 : 3},
                           {static_cast<std::uint8_t>(look), static_cast<std::uint8_t>(look >> 8), 0, 255});
            put("hero" + std::to_string(look) + "_" + action + ".png", image);
        }
    succeeds("slice pack --cell 4x4 --organize -o p.flipsheet");
    EXPECT_EQ(project().clips.size(), 2002U);
    std::filesystem::remove(folder / "pack/hero0_idle.png");
    std::filesystem::remove(folder / "pack/hero0_walk.png");
    succeeds("slice pack --cell 4x4 --organize -o q.flipsheet");
    EXPECT_EQ(opened(folder / "q.flipsheet").variants.size(), 1000U);
}

TEST_F(Organize, NamesLoseWhatTheyShare) {
    EXPECT_EQ(namesOf({"B_witch_idle", "B_witch_take_damage"}), (Texts{"idle", "take_damage"}));
    EXPECT_EQ(namesOf({"FlyAttack", "FlyIdle"}), (Texts{"attack", "idle"}));
    EXPECT_EQ(namesOf({"Attack/sheet", "Idle/sheet"}), (Texts{"attack", "idle"}));
    EXPECT_EQ(namesOf({"Orc_Attack_1", "Orc_Attack_2"}), (Texts{"attack_1", "attack_2"}));
    EXPECT_EQ(namesOf({"Orc", "Orc Idle", "Orc Run"}), (Texts{"idle", "run", "orc"}));
    EXPECT_EQ(namesOf({"Hero_Idle"}), (Texts{"Hero_Idle"}));
}

TEST_F(Organize, FacingsComeFromFilesAndFolders) {
    EXPECT_EQ(namesOf({"Back/Walk", "Front/Walk", "Side/Walk"}),
              (Texts{"walk_up", "walk_down", "walk_right"}));
    EXPECT_EQ(project().clips[0]->facing, Facing::Up);
    EXPECT_EQ(project().clips[0]->state, "walk");
    EXPECT_EQ(namesOf({"D_Run", "S_Run", "U_Run"}), (Texts{"run_down", "run_right", "run_up"}));
    EXPECT_EQ(namesOf({"Run/NE", "Run/S"}), (Texts{"run_up_right", "run_down"}));
    EXPECT_EQ(namesOf({"Get Up", "Jump Down", "Jump Up"}), (Texts{"get_up", "jump_down", "jump_up"}));
    EXPECT_EQ(project().clips[1]->facing, Facing::None);
}

TEST_F(Organize, PixelsDecideWhatIsAVariant) {
    for (const std::string action : {"Idle", "Walk"}) {
        put("Frost/" + action + ".png", skeleton(action));
        put("Ember/" + action + ".png", skeleton(action, "Red"));
    }
    EXPECT_EQ(variantsOf(organized()), (Texts{"ember", "frost"}));

    std::filesystem::remove_all(folder / "pack");
    put("red_idle.png", skeleton("Idle", "Red"));
    put("green_idle.png", skeleton("Die", "Green").crop({96, 0, 288, 48}));
    EXPECT_EQ(variantsOf(organized()), Texts{});
}

TEST_F(Organize, NamedColoursThatStandAlikeAreVariantsThoughTheirDetailsDiffer) {
    for (const std::string action : {"Idle", "Walk"}) {
        Image hooded = skeleton(action, "Red");
        for (Rgba& pixel : hooded.pixels())
            if (pixel.a > 0) pixel = {200, 30, 30, 255};
        put("NinjaRed/SeparateAnim/" + action + ".png", hooded);
        put("NinjaWhite/SeparateAnim/" + action + ".png", skeleton(action));
    }
    const Document doc = organized();
    EXPECT_EQ(variantsOf(doc), (Texts{"white", "red"}));
    EXPECT_EQ(clipNames(doc), (Texts{"idle", "walk"}));
}

TEST_F(Organize, BesideADirectionAColumnARowOfStillsGetsItsFacings) {
    const Image rows = must(project::loadSourceImage(sample("villager/body.png"))).image->clone();
    Image columns({4 * 48, 6 * 48});
    for (int cell = 0; cell < 24; ++cell)
        columns.paste(rows, {cell % 6 * 48, cell / 6 * 48, 48, 48}, {cell / 6 * 48, cell % 6 * 48});
    put("Walk.png", columns);
    put("Idle.png", columns.crop({0, 48, 4 * 48, 48}));
    put("Spin Attack.png", columns.crop({0, 96, 4 * 48, 48}));
    put("Roll.png", rows.crop({0, 48, 4 * 48, 48}));
    const Document doc = organized();
    EXPECT_THAT(clipNames(doc), testing::UnorderedElementsAre("idle_down", "idle_left", "idle_right",
                                                              "idle_up", "roll", "spin_attack", "walk_down",
                                                              "walk_left", "walk_right", "walk_up"));
    EXPECT_EQ(doc.spriteOf(doc.clipNamed("idle_right")->frames.front()).rect.x, 2 * 48);

    succeeds("slice pack --fps 8 -o timed.flipsheet");
    succeeds("slice timed.flipsheet --organize -o p.flipsheet");
    EXPECT_EQ(project().clipNamed("idle")->frames.size(), 4U);
}

TEST_F(Organize, SheetsOfOneNameInFoldersOfOneNameAllGetTheirFacings) {
    for (const char* who : {"Ann", "Bob"})
        folder.write(fmt::format("pack/{}/Anim/Walk.png", who), contentsOf(sample("villager/body.png")));
    succeeds("slice pack --organize -o p.flipsheet");
    const Document doc = project();
    EXPECT_THAT(clipNames(doc), testing::IsSupersetOf({"walk_ann_down", "walk_bob_down", "walk_bob_up"}));
}

TEST_F(Organize, MarksAreTakenInAnyLetterCase) {
    putSkeletons({"White", "Red"}, {"Idle", "Walk"});
    succeeds("slice pack --organize -o {Character}.flipsheet");
    succeeds("export pack.flipsheet -f gif -o {Variant}_{CLIP}.gif");
    EXPECT_TRUE(std::filesystem::exists(folder / "red_walk.gif"));
}

TEST_F(Organize, AShadowMakesAVariant) {
    for (const std::string action : {"Idle", "Walk"}) {
        Image strip = skeleton(action);
        put("Bones/" + action + ".png", strip);
        for (int x = 14; x < strip.width(); x += 48) strip.fill({x, 46, 20, 2}, {0, 0, 0, 90});
        put("Bones with shadow/" + action + ".png", strip);
    }
    EXPECT_EQ(variantsOf(organized()), (Texts{"default", "with_shadow"}));
}

TEST_F(Organize, AColourThatLacksAStripIsNamed) {
    putSkeletons({"White", "Red"}, {"Idle", "Walk"});
    putSkeletons({"White"}, {"Hurt"});
    EXPECT_HAS(run("slice pack --organize -o p.flipsheet").err, "The variant red has no image for hurt,");
    EXPECT_EQ(clipNames(project()), (Texts{"hurt", "idle", "walk"}));
}

TEST_F(Organize, AnUpdatedPackStaysOrganized) {
    putSkeletons({"White", "Red"}, {"Idle", "Walk"});
    organized();
    putSkeletons({"White", "Red"}, {"Attack1"});
    succeeds("update p.flipsheet");
    EXPECT_EQ(clipNames(project()), (Texts{"idle", "walk", "attack1"}));
    EXPECT_EQ(project().clips[2]->playback.mode, Mode::Once);
    EXPECT_EQ(originOf(project(), "attack1"), (Vec2{24, 46}));
    EXPECT_EQ(project().variants.at(1)->choices.size(), 3U);

    putSkeletons({"Gold"}, {"Idle", "Walk", "Attack1"});
    succeeds("update p.flipsheet");
    EXPECT_EQ(clipNames(project()), (Texts{"idle", "walk", "attack1"}));
    EXPECT_EQ(variantsOf(project()), (Texts{"white", "red", "gold"}));
    EXPECT_EQ(succeeds("update p.flipsheet"), "unchanged p.flipsheet\n");
}

TEST_F(Organize, APackThatWasNotOrganizedGainsFilesAsTheyAre) {
    putSkeletons({"White"}, {"Idle", "Walk"});
    succeeds("slice pack -o p.flipsheet");
    putSkeletons({"White"}, {"Hurt"});
    succeeds("update p.flipsheet");
    EXPECT_EQ(project().clips.at(2)->name, "Skeleton_01_White_Hurt");
    EXPECT_EQ(project().clips.at(2)->playback.mode, Mode::Loop);
}

TEST_F(Organize, NumberedFramesHaveVariantsAndGainFrames) {
    const auto putFrame = [&](int frame) {
        for (const std::string color : {"White", "Red"})
            for (const std::string action : {"Idle", "Walk"})
                put(fmt::format("{0}/{1}/Bones_{1}_{2}.png", color, action, frame),
                    skeleton(action, color).crop({48 * frame, 0, 48, 48}));
    };
    for (int frame = 0; frame < 3; ++frame) putFrame(frame);
    EXPECT_EQ(organized().variants.at(1)->choices.size(), 6U);
    putFrame(3);
    succeeds("update p.flipsheet");
    EXPECT_EQ(clipNames(project()), (Texts{"idle", "walk"}));
    EXPECT_EQ(project().clips[0]->frames.size(), 4U);
    EXPECT_EQ(project().variants.at(1)->choices.size(), 8U);
}

TEST_F(Organize, TheBodyIsFoundInOtherCellsAndEffectsKeepTheirOrigin) {
    put("idle.png", skeleton("Idle"));
    put("hurt (80x64).png", inCells(skeleton("Hurt"), {80, 64}, {7, 11}));
    Image jump = inCells(skeleton("Walk"), {64, 72}, {8, 24});
    jump.paste(jump.clone(), {0, 16, 64, 56}, {0, 0});
    jump.fill({0, 56, 64, 16}, {});
    put("jump (64x72).png", jump);
    put("hit_effect (96x96).png", inCells(skeleton("Hurt", "Red"), {96, 96}, {20, 20}));
    put("Arrow/move (96x96).png", inCells(skeleton("Hurt"), {96, 96}, {20, 20}));
    Image shining = skeleton("Hurt");
    for (Rgba& pixel : shining.pixels()) pixel = {0, 255, 255, pixel.a};
    put("shield.png", shining);
    const Document doc = organized();
    EXPECT_EQ(originOf(doc, "arrow_move"), (Vec2{48, 96}));
    EXPECT_EQ(originOf(doc, "shield"), (Vec2{24, 46}));
    EXPECT_EQ(originOf(doc, "idle"), (Vec2{24, 46}));
    EXPECT_EQ(originOf(doc, "hurt"), (Vec2{31, 57}));
    EXPECT_EQ(originOf(doc, "jump"), (Vec2{32, 70}));
    EXPECT_EQ(originOf(doc, "hit_effect"), (Vec2{48, 96}));
}

TEST_F(Organize, SeveralCharactersAreAProjectEach) {
    putSkeletons({"White", "Red"}, {"Idle", "Walk"});
    for (const std::string action : {"Idle", "Run"})
        folder.write("pack/Guard/Guard" + action + ".png",
                     contentsOf(sample("guard/Guard" + action + ".png")));
    EXPECT_HAS(succeeds("slice pack --organize -o p.flipsheet"), "characters: guard, skeleton");
    EXPECT_EQ(clipNames(project()), (Texts{"guard_idle", "guard_run", "skeleton_idle", "skeleton_walk"}));

    succeeds("slice pack --organize --fps 20 -o {character}.flipsheet");
    const Document guard = opened(folder / "guard.flipsheet"), bones = opened(folder / "skeleton.flipsheet");
    EXPECT_EQ(clipNames(guard), (Texts{"idle", "run"}));
    EXPECT_EQ(variantsOf(guard), Texts{});
    EXPECT_EQ(guard.sources.at(0)->path.filename(), "Guard");
    EXPECT_EQ(clipNames(bones), (Texts{"idle", "walk"}));
    EXPECT_EQ(variantsOf(bones), (Texts{"white", "red"}));
    EXPECT_EQ(bones.clips[0]->frames[0]->duration, std::chrono::milliseconds{50});
    EXPECT_EQ(succeeds("update skeleton.flipsheet"), "unchanged skeleton.flipsheet\n");
}

TEST_F(Organize, ArtThatComesInSeveralFormsIsOpenedOnceWithItsTiming) {
    putSkeletons({"White"}, {"Idle", "Walk"});
    succeeds("slice pack --organize --duration 70ms -o timed.flipsheet");
    succeeds("export timed.flipsheet -f gif -o pack/moving/{clip}.gif");
    succeeds("export timed.flipsheet -f gif --scale 2 --background #102030 -o pack/GIFs/big_{clip}.gif");
    // Our own exports would not even be opened.
    for (const std::string name : {"moving/idle", "moving/walk", "GIFs/big_idle", "GIFs/big_walk"}) {
        std::string gif = contentsOf(folder / ("pack/" + name + ".gif"));
        folder.write("pack/" + name + ".gif", gif.replace(gif.find("Flipsheet"), 9, "An artist"));
    }
    for (int frame = 0; frame < skeleton("Walk").width() / 48; ++frame)
        put("single/walk_" + std::to_string(frame) + ".png", skeleton("Walk").crop({48 * frame, 0, 48, 48}));
    put("Promo2x.png", skeleton("Die"));
    put("single/Skeleton_01_White_Hurt_1.png", skeleton("Hurt").crop({0, 0, 48, 48}));
    put("single/Skeleton_01_White_Hurt_2.png", skeleton("Hurt").crop({48, 0, 48, 48}));

    const Document doc = organized();
    ASSERT_THAT(clipNames(doc), testing::UnorderedElementsAre("idle", "walk", "hurt"));
    EXPECT_EQ(doc.clipNamed("walk")->frames.back()->duration, std::chrono::milliseconds{70});
    succeeds("update p.flipsheet");
    EXPECT_EQ(project().clips.size(), 3U);
}

TEST_F(Organize, AnimatedFilesInSeveralColoursAreVariants) {
    putSkeletons({"White", "Red"}, {"Idle", "Die"});
    organized();
    succeeds("export p.flipsheet -f gif -o gifs/{variant}/Bones_{clip}.gif");
    succeeds("slice gifs --organize -o p.flipsheet");
    EXPECT_EQ(clipNames(project()), (Texts{"die", "idle"}));
    EXPECT_EQ(variantsOf(project()), (Texts{"white", "red"}));
}

TEST_F(Organize, OneOfManyThingsToCarryIsNoVariant) {
    int place = 0;
    for (const std::string thing : {"", "_axe", "_gold", "_meat", "_wood"}) {
        for (const std::string action : {"Idle", "Walk"})
            for (const std::string color : {"White", "Red"}) {
                Image strip = skeleton(action, color);
                for (int x = 0; !thing.empty() && x < strip.width(); x += 48)
                    strip.fill({x + 14 + 4 * place, 2, 4, 8}, {90, 60, 30, 255});
                put(fmt::format("{}/{}{}.png", color, action, thing), strip);
            }
        ++place;
    }
    const Document doc = organized();
    EXPECT_EQ(variantsOf(doc), (Texts{"white", "red"}));
    EXPECT_EQ(doc.clips.size(), 10U);
}

TEST_F(Organize, FoldersTellWhatFilesDoNot) {
    using testing::UnorderedElementsAre;
    EXPECT_THAT(
        namesOf({"Flying eye/Flight", "Flying eye/Attack", "Goblin/Idle", "Goblin/Attack", "Slime/Hit"}),
        UnorderedElementsAre("flying_eye_flight", "flying_eye_attack", "goblin_idle", "goblin_attack",
                             "slime_hit"));
    EXPECT_THAT(namesOf({"Arrow/Move", "Archer/Idle", "Archer/Run"}),
                UnorderedElementsAre("arrow_move", "idle", "run"));
    EXPECT_THAT(namesOf({"walkcycle/man", "hurt/man", "wave/man"}),
                UnorderedElementsAre("walk", "hurt", "wave"));
    EXPECT_THAT(namesOf({"left", "right", "idle_left", "idle_right"}),
                UnorderedElementsAre("walk_left", "walk_right", "idle_left", "idle_right"));
}

TEST_F(Organize, ALoneFrameLosesItsNumberAndAShotOnTheRunLoops) {
    put("Jump/0.png", skeleton("Idle").crop({0, 0, 48, 48}));
    put("run-shoot.png", skeleton("Walk"));
    const Document doc = organized();
    ASSERT_THAT(clipNames(doc), testing::UnorderedElementsAre("jump", "run_shoot"));
    EXPECT_EQ(doc.clipNamed("run_shoot")->playback.mode, Mode::Loop);
}

TEST_F(Organize, LpcSheetsOfOneActionEachGetTheirFacings) {
    for (const auto& [action, length] : {std::pair("walkcycle", 9), std::pair("thrust", 8)}) {
        Image sheet({48 * length, 48 * 4});
        for (int cell = 0; cell < 4 * length; ++cell)
            sheet.paste(skeleton("Walk"), {48 * (cell % length % 4), 0, 48, 48},
                        {48 * (cell % length), 48 * (cell / length)});
        put(std::string(action) + "/man.png", sheet);
    }
    succeeds("slice pack --organize --clips rows -o p.flipsheet");
    const Document doc = project();
    ASSERT_EQ(doc.clips.size(), 12U);
    EXPECT_EQ(doc.clipNamed("stand_up")->frames.size(), 1U);
    EXPECT_EQ(doc.spriteOf(doc.clipNamed("walk_down")->frames.front()).rect, (Rect{48, 96, 48, 48}));
    EXPECT_EQ(doc.clipNamed("thrust_left")->facing, Facing::Left);
    EXPECT_EQ(doc.clipNamed("thrust_left")->playback.mode, Mode::Once);
}

TEST_F(Organize, ClipsOfADefinitionKeepTheirNamesAndModes) {
    std::filesystem::copy(sample("guard"), folder / "pack");
    const Document doc = organized();
    EXPECT_EQ(clipNames(doc), (Texts{"GuardIdle", "GuardRun", "GuardShoot"}));
    EXPECT_EQ(doc.clips[2]->playback.mode, Mode::Loop);
}

}  // namespace
}  // namespace flipsheet::test
