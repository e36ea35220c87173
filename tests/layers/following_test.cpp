#include "core/project/following.hpp"
#include "core/edit/moved_folder.hpp"
#include "tests/layers/villager.hpp"
#include "tests/support/made_files.hpp"

namespace flipsheet::test {
namespace {

class LayeredArt : public Villager {
protected:
    // With a variant that has blue hair.
    Document cast() {
        const Document doc = stack();
        const Path blue = paint("blue.png", dyed(imageOf("hair.png"), kBlue));
        save(edit::addVariant(doc, {"blue", {{doc.sheets[0]->id, "hair", blue}}}));
        return project();
    }
    // With a copy of its last column at the right.
    void widen(const std::string& name) {
        Image wider = imageOf(name).crop({0, 0, 336, 192});
        wider.paste(imageOf(name), {240, 0, 48, 192}, {288, 1});
        paint(name, wider);
    }
};

TEST_F(LayeredArt, HidingReorderingAndSwappingAreNotNewArt) {
    const Document doc = cast();
    const SheetId sheet = doc.sheets[0]->id;
    Document edited = edit::moveLayer(edit::hideLayer(doc, sheet, "body", true), sheet, "dagger", 0);
    edited = edit::swapColors(edit::hideInVariant(edited, "blue", sheet, "trousers", true), "blue",
                              {{kBlue, kRed}});
    EXPECT_EQ(edited.sprites, doc.sprites);
    must(project::saveProject(edited, folder / "p.flipsheet"));
    EXPECT_EQ(run("check p.flipsheet").err, "");
    EXPECT_HAS(succeeds("update p.flipsheet"), "unchanged");
    EXPECT_EQ(shown(project()), stacked({"dagger", "trousers", "hair"}));
    EXPECT_EQ(shown(project(), "blue"), stacked({"dagger", "blue"}, {{kBlue, kRed}}));
}

TEST_F(LayeredArt, ARetouchedLayerIsFollowed) {
    const Document doc = cast();
    paint("trousers.png", dyed(imageOf("trousers.png"), kGreen));
    const Outcome checked = run("check p.flipsheet");
    EXPECT_HAS(checked.out + checked.err, "body.png with its layers has changed");
    EXPECT_HAS(succeeds("update p.flipsheet"), "24 frames retouched");
    EXPECT_EQ(project().clips, doc.clips);
}

TEST_F(LayeredArt, FramesWaitUntilAllImagesHaveTheNewSize) {
    const Document doc = cast();
    for (const char* name : {"body.png", "trousers.png", "hair.png", "dagger.png"}) widen(name);
    EXPECT_HAS(fails(1, "update p.flipsheet"), "blue.png is 288 × 192, but body.png is 336 × 192");
    EXPECT_HAS(fails(1, "export p.flipsheet -o out.json"),
               "blue.png is 288 × 192, but body.png is 336 × 192");
    EXPECT_EQ(project(), doc);
    widen("blue.png");
    succeeds("update p.flipsheet");
    EXPECT_EQ(frameCount(project()), 28U);
}

TEST_F(LayeredArt, AMissingImageKeepsEverythingAndIsFoundNearAnother) {
    const Document doc = cast();
    std::filesystem::create_directory(folder / "art");
    for (const std::string name : {"body.png", "trousers.png", "hair.png", "dagger.png", "blue.png"})
        std::filesystem::rename(folder / name, folder / ("art/" + name));
    EXPECT_EQ(project(), doc);
    project::ImageCache images;
    Progress progress;
    const project::FollowedArt followed =
        project::followImages(doc, {{doc.sheets[0]->id, folder / "art/body.png"}}, images, progress);
    EXPECT_THAT(followed.unreadable, IsEmpty());
    EXPECT_EQ(followed.doc, edit::FolderMove(folder.path(), folder / "art")(doc));
}

TEST_F(LayeredArt, CheckAndDepfilesKnowEveryImage) {
    cast();
    succeeds("export p.flipsheet -o out.json --depfile out.d");
    for (const char* name : {"dagger.png", "blue.png"}) EXPECT_HAS(contentsOf(folder / "out.d"), name);
    std::filesystem::remove(folder / "blue.png");
    const Outcome checked = run("check p.flipsheet");
    EXPECT_EQ(checked.code, 1);
    EXPECT_HAS(checked.out + checked.err, "blue.png");
}

TEST_F(LayeredArt, ALayerIsFoundInAnotherLetterCase) {
    const Document doc = cast();
    folder.write("p.flipsheet", replaced(replaced(contentsOf(folder / "p.flipsheet"), "hair.png", "HAIR.png"),
                                         "blue.png", "Blue.PNG"));
    EXPECT_EQ(shown(project(), "blue"), shown(doc, "blue"));
}

TEST_F(LayeredArt, AFilesLayersAreHiddenAndReorderedWithoutNewArt) {
    folder.write("orb.aseprite",
                 ase::file({2, 1}, {{{ase::layer(), ase::layer(), ase::layer({.flags = 0}),
                                      ase::cel({0}, drawn({"rr"})), ase::cel({1}, drawn({".g"})),
                                      ase::cel({2}, drawn({"b."}))}}}));
    succeeds("slice orb.aseprite -o p.flipsheet");
    const Document plain = project();
    const SheetId sheet = plain.sheets[0]->id;
    const std::vector<FileLayer> parts = must(listLayers(contentsOf(folder / "orb.aseprite")));
    Document doc = edit::withOwnLayers(plain, sheet, parts);
    EXPECT_EQ(lettersOf(shown(doc)), "rg");
    doc = edit::moveLayer(edit::hideLayer(doc, sheet, parts[2].name, false), sheet, parts[1].name, 0);
    EXPECT_EQ(lettersOf(shown(doc)), "br");
    save(doc);
    EXPECT_HAS(succeeds("update p.flipsheet"), "unchanged");
    EXPECT_EQ(project().sprites, plain.sprites);
}

TEST(FileLayers, GainedLostAndRenamedLayersAreFollowed) {
    const SheetId sheet{1};
    Document doc{.sheets = {Sheet{.id = sheet, .path = "k.psd"}}};
    doc = edit::withOwnLayers(doc, sheet, {{"Body"}, {"Arm"}, {"Hat"}});
    doc = edit::addVariant(must(edit::renameLayer(doc, sheet, "Arm", "mine")),
                           {"bare", {{sheet, "Hat", {}, true}}});
    const auto following = [&](const std::vector<FileLayer>& now) {
        return edit::followFileLayers(doc, sheet, "k.psd", now);
    };
    EXPECT_EQ(following({{"Body"}, {"Arm"}, {"Hat"}}), doc);
    EXPECT_THAT(layerNamesOf(following({{"Body"}, {"Sketch", true}, {"Arm"}, {"Hat"}}).sheets[0]),
                ElementsAre("Body", "Sketch (hidden)", "mine", "Hat"));
    const Document renamed = following({{"Body"}, {"Top/Arm"}, {"Helmet"}});
    EXPECT_THAT(layerNamesOf(renamed.sheets[0]), ElementsAre("Body", "mine", "Helmet"));
    EXPECT_EQ(renamed.variants[1]->choices.at(0).layer, "Helmet");
    EXPECT_THAT(following({{"Body"}, {"Arm"}}).variants[1]->choices, IsEmpty());
    EXPECT_THAT(following({}).sheets[0]->layers, IsEmpty());
}

}  // namespace
}  // namespace flipsheet::test
