#include <fmt/core.h>

#include "core/formats/table.hpp"
#include "core/model/placement.hpp"
#include "tests/cli/cast.hpp"

namespace flipsheet::test {
namespace {

// The blue one has a hat on its first frame.
class VariantExports : public Cast {
protected:
    VariantExports() {
        Image blue = blocks(kBluePaint);
        blue.fill({2, 1, 11, 2}, kBluePaint);
        doc.variants.emplace_back(Variant{.name = "red"});
        addVariant("blue", "blue.png", blue);
    }

    void addVariant(const std::string& name, const std::string& file, const Image& image) {
        folder.write("art/" + file, encodePng(image));
        doc.variants.emplace_back(
            Variant{.name = name, .choices = {{.sheet = SheetId{1}, .path = folder / "art" / file}}});
        save();
    }

    // The pixel above the origin of the first frame.
    Rgba colorIn(const std::string& definition) const {
        const Document read = opened(folder / definition);
        const Frame& frame = read.clips[0]->frames[0];
        const Sprite& sprite = read.spriteOf(frame);
        const Point at = sprite.rect.corner() - placement(sprite, frame).corner();
        return must(decodeImage(contentsOf(read.sheet(sprite.sheet)->path))).at(at.x, at.y - 1);
    }
};

TEST_F(VariantExports, TheFirstIsExportedUnlessAnotherIsNamed) {
    succeeds("export hero.flipsheet -o a.json");
    succeeds("export hero.flipsheet -o b.json --variant blue");
    EXPECT_EQ(colorIn("a.json"), kRedPaint);
    EXPECT_EQ(colorIn("b.json"), kBluePaint);
    EXPECT_HAS(contentsOf(folder / "b.json"), "art/blue.png");
    EXPECT_HAS(fails(1, "export hero.flipsheet -o c.json --variant green"),
               R"(there is no variant "green"; there are "red", "blue")");
}

TEST_F(VariantExports, EveryFormatGivesThemTheSameRectanglesTogetherOrAlone) {
    for (const formats::Format& format : formats::allFormats()) {
        if (format.packing == formats::PackingUse::Never || format.id == "template") continue;
        const auto call = [&](std::string_view place, std::string_view flags) {
            succeeds(fmt::format("export hero.flipsheet --pack -f {0} -o {0}/{1}/hero{2}{3}", format.id,
                                 place, format.extension, flags));
        };
        call("{variant}", "");
        call("alone", " --variant blue");
        const auto file = [&](std::string_view place, std::string_view ending) {
            return contentsOf(folder / fmt::format("{}/{}/hero{}", format.id, place, ending));
        };
        EXPECT_EQ(file("blue", ".png"), file("alone", ".png")) << format.id;
        EXPECT_NE(file("blue", ".png"), file("red", ".png")) << format.id;
        // Unity's ids differ from folder to folder.
        if (format.id != "unity") {
            EXPECT_EQ(file("blue", format.extension), file("red", format.extension)) << format.id;
        }
    }
    EXPECT_EQ(colorIn("json/red/hero.json"), kRedPaint);
    EXPECT_EQ(colorIn("json/blue/hero.json"), kBluePaint);
}

TEST_F(VariantExports, FramesAreSharedOnlyIfTheyAreAlikeInEveryVariant) {
    Image plain({48, 32});
    for (int cell = 0; cell < 6; ++cell) plain.fill({cell % 3 * 16 + 6, cell / 3 * 16 + 8, 4, 8}, kRedPaint);
    folder.write("art/red.png", encodePng(plain));
    plain.at(16 + 7, 9) = kBluePaint;
    folder.write("art/blue.png", encodePng(plain));
    succeeds("export hero.flipsheet --pack -o out.json");
    const Document read = opened(folder / "out.json");
    const auto rectOfFrame = [&](int frame) { return read.spriteOf(read.clips[0]->frames[frame]).rect; };
    EXPECT_EQ(rectOfFrame(0), rectOfFrame(2));
    EXPECT_NE(rectOfFrame(0), rectOfFrame(1));
}

TEST_F(VariantExports, HiddenLayersAndSwapsKeepTheRectanglesOnEveryPage) {
    Image hat({48, 32});
    hat.fill({2, 1, 11, 2}, kBluePaint);
    folder.write("art/hat.png", encodePng(hat));
    doc.sheets[0].update([&](Sheet& sheet) {
        sheet.layers = {{.name = "body", .path = sheet.path},
                        {.name = "hat", .path = folder / "art/hat.png"}};
    });
    doc.variants = {
        Variant{.name = "usual"},
        Variant{.name = "bare", .choices = {{.sheet = SheetId{1}, .layer = "hat", .hidden = true}}},
        Variant{.name = "swapped", .swaps = {{kRedPaint, kBluePaint}}}};
    save();
    const std::string warnings = run("export hero.flipsheet -o {variant}/hero.json --max-size 16").err;
    EXPECT_EQ(warnings,
              "warning: usual/hero.json, and likewise 2 more: The pictures were packed into a new image, as "
              "the variant \"swapped\" swaps colours.\n");
    EXPECT_HAS(contentsOf(folder / "usual/hero.json"), "hero_2.png");
    for (const std::string name : {"bare", "swapped"})
        EXPECT_EQ(contentsOf(folder / name / "hero.json"), contentsOf(folder / "usual/hero.json"));
    EXPECT_NE(contentsOf(folder / "bare/hero.png"), contentsOf(folder / "usual/hero.png"));
    EXPECT_EQ(colorIn("bare/hero.json"), kRedPaint);
    EXPECT_EQ(colorIn("swapped/hero.json"), kBluePaint);
}

TEST_F(VariantExports, AnyNameMakesASafeFileOfItsOwn) {
    int number = 0;
    for (const char* name : {"Red", "../up", "CON", "{clip}"})
        addVariant(name, fmt::format("{}.png", ++number), blocks(kBluePaint));
    succeeds("export hero.flipsheet -o out/{variant}.gif");
    EXPECT_EQ(filesIn(folder / "out"),
              (Texts{"CON_.gif", "Red_2.gif", "_._up.gif", "_clip_.gif", "blue.gif", "red.gif"}));
    EXPECT_EQ(succeeds("export hero.flipsheet -o out/{variant}.gif --variant Red"),
              "unchanged out/Red_2.gif\n");
}

TEST_F(VariantExports, BothMarksWorkWithCheckAndDepfiles) {
    const std::string call = "export hero.flipsheet -o out/{variant}/{clip}.gif";
    EXPECT_HAS(run(call + " --check").out, "missing out/blue/walk.gif");
    succeeds(call + " --depfile all.d");
    EXPECT_EQ(filesIn(folder / "out"),
              (Texts{"blue/idle.gif", "blue/walk.gif", "red/idle.gif", "red/walk.gif"}));
    EXPECT_TRUE(contentsOf(folder / "all.d")
                    .starts_with("out/red/idle.gif out/red/walk.gif out/blue/idle.gif out/blue/walk.gif:"));
    succeeds(call + " --check");
    folder.write("art/blue.png", encodePng(blocks({1, 200, 1, 255})));
    const Outcome stale = run(call + " --check");
    EXPECT_EQ(stale.code, 1);
    EXPECT_HAS(stale.out, "stale out/blue/idle.gif");
    EXPECT_HAS(stale.out, "unchanged out/red/idle.gif");
}

TEST_F(VariantExports, ASavedTargetKeepsItsMarksAndSettings) {
    doc.targets = {{.format = "webp",
                    .path = folder / "out/{variant}.webp",
                    .packing = {.scale = 0.5, .smooth = true},
                    .picture = {{20, 20}, 2, kBluePaint, 3, ClipsShown::InTurn}},
                   {.path = folder / "out/one.json", .variant = "blue"}};
    save();
    EXPECT_TRUE(opened(folder / "hero.flipsheet").targets == doc.targets);
    succeeds("export hero.flipsheet");
    EXPECT_EQ(filesIn(folder / "out"), (Texts{"blue.webp", "one.json", "red.webp"}));
    doc.targets[1].variant = "gone";
    save();
    EXPECT_HAS(run("check hero.flipsheet").out, "there is no variant \"gone\"");
}

TEST_F(VariantExports, OneThatFailsStopsThemAll) {
    std::filesystem::remove(folder / "art/blue.png");
    EXPECT_HAS(fails(1, "export hero.flipsheet -o out/{variant}.gif"), "variant \"blue\": ");
    folder.write("art/blue.png", encodePng(Image({20, 20})));
    fails(1, "export hero.flipsheet --pack -o out/{variant}.json");
    EXPECT_FALSE(std::filesystem::exists(folder / "out"));
    EXPECT_HAS(fails(1, "export hero.flipsheet -f sheet -o art/{variant}.png --variant red"), "source image");
}

TEST_F(VariantExports, StripsOfOneNameGoToAFolderEach) {
    succeeds("export hero.flipsheet -f text --strips -o text/{variant}.txt");
    EXPECT_EQ(filesIn(folder / "text"), (Texts{"blue.txt", "blue_strips/idle.png", "blue_strips/walk.png",
                                               "red.txt", "red_strips/idle.png", "red_strips/walk.png"}));
    const Texts strips{"blue/idle_strip3.png", "blue/walk_strip3.png", "red/idle_strip3.png",
                       "red/walk_strip3.png"};
    for (const std::string place : {"a/{variant}.png", "b/{variant}", "c/{variant}/"}) {
        succeeds("export hero.flipsheet -f sheet --strips -o " + place);
        EXPECT_EQ(filesIn(folder / place.substr(0, 1)), strips) << place;
    }
}

TEST_F(Cast, AProjectWithoutVariantsHasOneByDefault) {
    EXPECT_EQ(succeeds("export hero.flipsheet -o {variant}.gif"), "wrote default.gif\n");
    EXPECT_HAS(fails(1, "export hero.flipsheet -o a.gif --variant red"), "there are none");
}

}  // namespace
}  // namespace flipsheet::test
