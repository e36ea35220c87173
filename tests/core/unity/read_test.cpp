#include "core/formats/unity/unity.hpp"
#include "tests/core/unity/unity_game.hpp"

namespace flipsheet::test::unity {
namespace {

using UnityRead = UnityGame;
using Names = std::vector<std::string>;

constexpr const char* kOtherGuid = "ffffffffffffffff0000000000000001";

TEST_F(UnityRead, AClipFindsItsImageAndHasItsTimingAndEvents) {
    OpenedFile opened(add("run", {{{{{"0", dot(2)}, {"0.083333336", dot(0)}, {"0.25", dot(2)}}}},
                                  "0.33333334",
                                  12,
                                  1,
                                  "  m_Events:\n" + event("0.083333336", "Step") + event("0.2", "Dust") +
                                      event("0.33333334", "End") + event("0", "")}));
    EXPECT_THAT(opened.clips(), ElementsAre("run: b r b"));
    EXPECT_THAT(retimingOf(opened.doc(), 0).durations,
                ElementsAre(gameFrames(1, 12), gameFrames(2, 12), gameFrames(1, 12)));
    EXPECT_EQ(opened.clip().playback.mode, Mode::Loop);
    EXPECT_THAT(opened.clip().frames[0]->events, IsEmpty());
    EXPECT_THAT(opened.clip().frames[1]->events, ElementsAre("Step", "Dust"));
    EXPECT_THAT(opened.clip().frames[2]->events, ElementsAre("End"));
    EXPECT_THAT(opened.warnings(), IsEmpty());
}

TEST_F(UnityRead, AnImageBringsTheClipsThatUseItAndKeepsItsOtherSprites) {
    add("walk", walk());
    add("Inner/idle", {{{{{"0", dot(1)}}}}, "0.1"});
    add("other", {{{{{"0", reference(21'300'000, kOtherGuid)}}}}, "0.1"});
    addText("torn", changed(textOf(walk()), "time: 0.1", "time: soon"));
    OpenedFile opened(dots());
    EXPECT_THAT(opened.clips(), testing::UnorderedElementsAre("idle: g", "walk: r g b"));
    EXPECT_EQ(opened.doc().sprites.size(), 4U);
    EXPECT_THAT(opened.warnings(),
                ElementsAre(HasSubstr("torn.anim: line 10: time should be a number, not \"soon\"")));
}

TEST_F(UnityRead, SpritesThatNoClipUsesFormClipsByTheirNames) {
    const Path file = setDots(
        sliced(slice("run_10", {0, 0, 1, 1}) + slice("run_2", {1, 0, 1, 1}) + slice("gem", {2, 0, 1, 1})));
    EXPECT_THAT(OpenedFile(file).clips(), ElementsAre("run: g r", "gem: b"));
}

TEST_F(UnityRead, SpritesAreFoundByTheIdsOfEveryLayout) {
    const std::string two = slice("a", {0, 0, 1, 1}) + slice("b", {1, 0, 1, 1});
    const auto shown = [&](const std::string& settings, std::int64_t first, std::int64_t second) {
        setDots(settings);
        return OpenedFile(add("c", {{{{{"0", reference(first)}, {"0.1", reference(second)}}}}, "0.2"}))
            .clips();
    };
    const Names swapped{"c: g r"};
    EXPECT_EQ(shown(sliced(two), 21'300'002, 21'300'000), swapped);
    EXPECT_EQ(
        shown(
            "  fileIDToRecycleName:\n    100000: a\n    21300000: gone\n    21300002: b\n    21300008: a\n" +
                sliced(two),
            21'300'002, 21'300'008),
        swapped);
    EXPECT_EQ(shown("  fileIDToRecycleName:\n    21300000: b\n" + sliced(two), 21'300'000, 21'300'002),
              swapped);
    EXPECT_EQ(shown("  internalIDToNameTable:\n  - first:\n      213: -7\n    second: b\n  - first:\n      "
                    "213: 5\n    second: a\n" +
                        sliced(two),
                    -7, 5),
              swapped);
    EXPECT_EQ(
        shown(sliced(two) +
                  "    nameFileIdTable:\n      : -1\n      a: 9007199254740993\n      b: 9007199254740992\n",
              9'007'199'254'740'992, 9'007'199'254'740'993),
        swapped);
    EXPECT_EQ(
        shown(sliced(slice("a", {0, 0, 1, 1}, "internalID: 11") + slice("a", {1, 0, 1, 1}, "internalID: 12")),
              12, 11),
        swapped);
}

TEST_F(UnityRead, RowsCountFromTheBottomAndPivotsBecomeOrigins) {
    draw("Assets/Art/dots.png", gradient({12, 10}));
    const std::vector<Vec2> origins{{3, 2}, {0, 0}, {3, 0}, {6, 0}, {0, 2},
                                    {6, 2}, {0, 4}, {3, 4}, {6, 4}, {2, 3}};
    for (int alignment = 0; alignment <= 9; ++alignment) {
        OpenedFile opened(setDots(
            sliced(slice("a", {2, 1, 6, 4},
                         fmt::format("alignment: {}\n      pivot: {{x: .33333334, y: 0.25}}", alignment)))));
        const Sprite& sprite = *opened.doc().sprites.begin();
        EXPECT_EQ(sprite.rect, (Rect{2, 5, 6, 4}));
        EXPECT_EQ(sprite.origin, origins[alignment]) << alignment;
    }
    setDots("  alignment: 9\n  spritePivot: {x: 0.25, y: -0.5}\n" +
            changed(rowOfFour(), "Mode: 2", "Mode: 1"));
    OpenedFile single(add("a", {{{{{"0", dot(0)}}}}, "0.1"}));
    EXPECT_EQ((*single.doc().sprites.begin()).rect, (Rect{0, 0, 12, 10}));
    EXPECT_EQ((*single.doc().sprites.begin()).origin, (Vec2{3, 15}));
}

TEST_F(UnityRead, EachSpriteCurveIsAClip) {
    Anim anim = walk();
    anim.curves.push_back({{{"0", dot(3)}, {"0.1", dot(0)}}, "Panel/Icon", "m_Sprite", 114});
    anim.curves.push_back({{{"0", reference(2'100'000, kOtherGuid)}}, "", "m_Materials.Array.data[0]"});
    OpenedFile opened(add("walk", anim));
    EXPECT_THAT(opened.clips(), ElementsAre("walk: r g b", "walk_Icon: w r"));
    EXPECT_THAT(millisOf(opened.clip(1)), ElementsAre(100, 200));
}

TEST_F(UnityRead, KeysAtTheEdgesPlayAsInUnity) {
    const auto millis = [&](const Curve& curve, const std::string& stop) {
        return millisOf(OpenedFile(add("a", {{curve}, stop})).clip());
    };
    EXPECT_THAT(millis({{{"0.2", dot(0)}, {"0.3", dot(1)}}}, "0.4"), ElementsAre(300, 100));
    EXPECT_THAT(millis({{{"0", dot(0)}, {"0.1", dot(1)}, {"0.3", dot(1)}, {"0.5", dot(1)}}}, "0.6"),
                ElementsAre(100, 500));
    EXPECT_THAT(millis({{{"0", dot(0)}, {"0.1", dot(0)}, {"0.2", dot(1)}}}, "1"), ElementsAre(100, 100, 800));
    EXPECT_THAT(millis({{{"0", dot(0)}, {"0.4", dot(1)}}}, "0"), ElementsAre(400, 100));
}

TEST_F(UnityRead, KeysWithoutASpriteShowNothing) {
    const Path file = add("a", {{{{{"0", reference(0)}, {"0.1", dot(1)}, {"0.2", dot(9)}}}}, "0.3"});
    const auto rects = [](OpenedFile& opened) {
        std::vector<Rect> found;
        for (const Frame& frame : opened.clip().frames) found.push_back(opened.doc().spriteOf(frame).rect);
        return found;
    };
    const Rect clear{0, 0, 1, 1}, green{1, 1, 1, 1};
    OpenedFile opened(file);
    EXPECT_THAT(rects(opened), ElementsAre(clear, green, clear));
    EXPECT_THAT(opened.warnings(),
                ElementsAre(HasSubstr("dots.png no longer has some sprites that a.anim names")));

    draw("Assets/Art/dots.png", drawn({"kkkk", "rgbw"}));
    OpenedFile opaque(file);
    EXPECT_THAT(rects(opaque), ElementsAre(green, green, green));
    EXPECT_THAT(opaque.warnings(), testing::Contains(HasSubstr("has no clear pixel")));
}

TEST_F(UnityRead, OnlyLegacyClipsObeyTheirWrapMode) {
    const auto mode = [&](const std::string& more) {
        Anim anim = walk();
        anim.more = more;
        return OpenedFile(add("a", anim)).clip().playback.mode;
    };
    EXPECT_EQ(mode("  m_Legacy: 0\n  m_WrapMode: 2\n"), Mode::Once);
    EXPECT_EQ(mode("  m_Legacy: 1\n  m_WrapMode: 2\n"), Mode::Loop);
    EXPECT_EQ(mode("  m_Legacy: 1\n  m_WrapMode: 8\n"), Mode::Once);
    EXPECT_EQ(mode("  m_AnimationType: 1\n  m_WrapMode: 4\n"), Mode::Oscillate);
}

TEST_F(UnityRead, AMissingTextureCostsOnlyItsOwnClip) {
    Anim anim = walk();
    anim.curves.push_back({{{"0", reference(21'300'000, kOtherGuid)}}, "Hat"});
    const Path file = add("walk", anim);
    const auto warnings = [&] {
        OpenedFile opened(file);
        EXPECT_THAT(opened.clips(), ElementsAre("walk: r g b"));
        return opened.warnings();
    };
    EXPECT_THAT(warnings(), ElementsAre(testing::AllOf(HasSubstr(kOtherGuid), HasSubstr("\"walk_Hat\""))));
    folder.write("Packages/hats/hat.gif", gifFile({1, 1}, {{{0, 0, 1, 1}, {0}}, {{0, 0, 1, 1}, {1}}}));
    const std::string single = meta("  spriteMode: 1\n", kOtherGuid);
    for (const auto& [name, text, cause] : {std::tuple{"hat.png.meta", single, "hat.png was not found"},
                                            {"hat.gif.meta", single, "hat.gif is animated itself"},
                                            {"hat.psd.meta", single, "hat.psd was not found"},
                                            {"hat.psb.meta", changed(single, "Texture", "Scripted"),
                                             "hat.psb is a layered file of the PSD Importer"}}) {
        const Path other = folder.write(std::string("Packages/hats/") + name, text);
        EXPECT_THAT(warnings(), ElementsAre(HasSubstr(cause)));
        std::filesystem::remove(other);
    }
}

TEST_F(UnityRead, TheProjectIsFoundFromAnyOfItsFolders) {
    folder.write("Assets/Pack/Assets.meta", "fileFormatVersion: 2\n");
    EXPECT_THAT(OpenedFile(folder.write("Assets/Pack/Assets/a.anim", textOf(walk()))).clips(),
                ElementsAre("a: r g b"));

    draw("copied/Art/k.png", drawn({"kkwk"}));
    folder.write("copied/Art/k.png.meta", meta(rowOfFour()));
    folder.write("copied/Clips.meta", "fileFormatVersion: 2\n");
    EXPECT_THAT(OpenedFile(folder.write("copied/Clips/a.anim", textOf(walk()))).clips(),
                ElementsAre("a: k k w"));
}

TEST_F(UnityRead, OfTwoImagesWithOneGuidAClipMeansTheNearer) {
    draw("Assets/Boss/k.png", drawn({"kkwk"}));
    const Path boss = folder.write("Assets/Boss/k.png.meta", meta(rowOfFour()));
    folder.write("Assets/Boss/stomp.anim", textOf(walk()));
    folder.write("Assets/Art/walk.anim", textOf(walk()));
    EXPECT_THAT(OpenedFile(boss).clips(), ElementsAre("stomp: k k w"));
    EXPECT_THAT(OpenedFile(dots()).clips(), ElementsAre("walk: r g b"));
}

TEST_F(UnityRead, FilesOpenHoweverTheyWereSaved) {
    const std::string clean = textOf(walk());
    std::string windows = "\xEF\xBB\xBF", wide = "\xFF\xFE";
    for (const char letter : clean) windows += letter == '\n' ? "\r\n" : std::string(1, letter);
    for (const char letter : changed(clean, "走る é", "run")) wide += {letter, '\0'};
    for (const std::string& text :
         {windows, wide, clean.substr(clean.find("---")), clean.substr(clean.find("AnimationClip")),
          changed(clean, "&7400000", "&7400000 stripped"),
          clean + "--- !u!114 &1 stripped\nMonoBehaviour:\n  a: 1\n", changed(clean, "0.1", ".100000001"),
          changed(clean, ", type: 3}", ",\n        type: 3}")}) {
        for (const Path& file : {addText("a", text), dots()}) {
            OpenedFile opened(file);
            EXPECT_THAT(opened.clips(), ElementsAre("a: r g b")) << text;
            EXPECT_THAT(millisOf(opened.clip()), ElementsAre(100, 100, 100));
        }
    }
}

TEST_F(UnityRead, BinaryClipsOpenByThemselves) {
    for (const int layout : {9, 15, 17, 22}) {
        OpenedFile opened(addText("a", binaryAnim(layout)));
        EXPECT_THAT(opened.clips(), ElementsAre("a: b r")) << layout;
        EXPECT_THAT(millisOf(opened.clip()), ElementsAre(500, 250));
    }
    EXPECT_THAT(OpenedFile(dots()).warnings(),
                ElementsAre(HasSubstr("opens only by itself, not from its image: \"a\"")));
    EXPECT_THAT(refusalOf(addText("a", binaryAnim(17).substr(0, 2090))), HasSubstr("damaged or cut short"));
    EXPECT_THAT(refusalOf(addText("a", changed(binaryAnim(22), "\x16", "\x17"))), HasSubstr("Force Text"));
    EXPECT_THAT(refusalOf(folder.write("a.prefab", binaryAnim(17))),
                HasSubstr("this is a prefab of Unity's"));
}

TEST_F(UnityRead, SoundFilesWithoutSpritesAreEmptyForAReason) {
    const auto reason = [&](const std::string& name, const std::string& text) {
        project::ImageCache images;
        project::DiskFiles files(images);
        return must(formats::importUnity({folder / name, text, files})).emptyBecause;
    };
    const std::string start = fmt::format("fileFormatVersion: 2\nguid: {}\n", kGuid);
    EXPECT_THAT(reason("fade.anim", textOf({{}, "1"})), HasSubstr("changes no sprite"));
    EXPECT_THAT(reason("v1.2.meta", start + "folderAsset: yes\nDefaultImporter:\n"),
                HasSubstr("of a folder"));
    EXPECT_THAT(reason("Hero.cs.meta", start + "MonoImporter:\n"), HasSubstr("of a script"));
    EXPECT_THAT(reason("a.anim.meta", start + "NativeFormatImporter:\n"), HasSubstr("open a.anim itself"));
    EXPECT_THAT(reason("wall.png.meta", meta("  spriteMode: 0\n")),
                HasSubstr("cuts no sprites from wall.png"));
}

TEST_F(UnityRead, OtherAssetsAreNamedForWhatTheyAre) {
    const std::string start = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!1 &1\n";
    for (const auto& [name, text, kind] :
         {std::tuple{"a.controller", start + "AnimatorState:\n", "an Animator Controller"},
          {"a.prefab", start + "GameObject:\n", "a prefab"},
          {"a.spriteatlas", start + "SpriteAtlas:\n", "a Sprite Atlas"},
          {"a.asset", start + "Tile:\n", "a \"Tile\""},
          {"a.psb.meta", changed(meta(""), "Texture", "Scripted"), "PSD Importer"}})
        EXPECT_THAT(refusalOf(folder.write(name, text)), HasSubstr(kind));
}

TEST_F(UnityRead, FaultsAreNamedWithTheirLine) {
    const std::string clean = textOf(walk());
    const auto refusal = [&](const std::string& from, const std::string& to) {
        return refusalOf(addText("a", changed(clean, from, to)));
    };
    EXPECT_THAT(refusal("    - time: 0.1", "<<<<<<< HEAD\n"), HasSubstr("line 10: a merge conflict"));
    EXPECT_THAT(refusal("time: 0.1", "time: a: b"), HasSubstr("line 10: this is not valid YAML"));
    EXPECT_THAT(refusal("time: 0.1", "time: 3601"), HasSubstr("line 10: time is past the limit of an hour"));
    EXPECT_THAT(refusal("time: 0.1", "time: *a"), HasSubstr("line 10: Unity's files have no YAML aliases"));
    EXPECT_THAT(refusal("time: 0.1", "time: " + std::string(100'000, '[')), HasSubstr("limit of 64 levels"));
    EXPECT_THAT(refusal("Rate: 10", "Rate: 0"), HasSubstr("line 17: m_SampleRate should be from"));
    EXPECT_THAT(refusal(clean.substr(clean.find("  m_SampleRate")), ""),
                HasSubstr("m_SampleRate is missing"));
    EXPECT_THAT(refusalOf(setDots(sliced(slice("a", {0, 0, -1, 1})))),
                HasSubstr("line 11: width is negative"));
    EXPECT_THAT(refusalOf(setDots(sliced(slice("a", {0, 0, 1, 1}, "alignment: 10")))),
                HasSubstr("line 13: alignment"));
}

}  // namespace
}  // namespace flipsheet::test::unity
