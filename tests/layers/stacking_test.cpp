#include "tests/layers/villager.hpp"

namespace flipsheet::test {
namespace {

using Stacking = Villager;

TEST_F(Stacking, OrganizeStacksFromBodyToWeapon) {
    const Document doc = stack();
    ASSERT_EQ(doc.sheets.size(), 1U);
    EXPECT_THAT(layerNamesOf(doc.sheets[0]), ElementsAre("body", "trousers", "hair", "dagger"));
    EXPECT_EQ(frameCount(doc), 24U);
    EXPECT_EQ(shown(doc), stacked({"body", "trousers", "hair", "dagger"}));
    EXPECT_HAS(contentsOf(folder / "p.flipsheet"), "\"version\": 2");
    EXPECT_EQ(run("check p.flipsheet").err, "");
}

TEST_F(Stacking, WithoutOrganizeTheSheetsStayApartInAVersionOneProject) {
    succeeds("slice body.png hair.png trousers.png -o p.flipsheet");
    EXPECT_EQ(project().sheets.size(), 3U);
    EXPECT_HAS(contentsOf(folder / "p.flipsheet"), "\"version\": 1");
}

TEST_F(Stacking, NamelessLayersAreToldByMovingWithTheFigure) {
    for (const auto& [from, to] : {std::pair("body", "c"), {"trousers", "a"}, {"hair", "b"}})
        paint(to + std::string(".png"), imageOf(from + std::string(".png")));
    succeeds("slice a.png b.png c.png --organize -o p.flipsheet");
    ASSERT_EQ(project().sheets.size(), 1U);
    EXPECT_EQ(project().sheets[0]->layers.front().name, "c");
}

TEST_F(Stacking, WholeCharactersOfOneSizeAreNoLayersWhateverTheyHold) {
    paint("guard_sword.png", stacked({"body", "trousers", "dagger"}));
    paint("guard_helmet.png", stacked({"body", "hair"}));
    succeeds("slice guard_sword.png guard_helmet.png --organize -o p.flipsheet");
    for (const Document doc = project(); const Sheet& sheet : doc.sheets)
        EXPECT_THAT(sheet.layers, IsEmpty());
}

TEST_F(Stacking, ASecondColourOfALayerBecomesAVariant) {
    paint("hair_blue.png", dyed(imageOf("hair.png"), kBlue));
    succeeds("slice body.png hair.png hair_blue.png --organize -o p.flipsheet");
    EXPECT_THAT(layerNamesOf(project().sheets[0]), ElementsAre("body", "hair"));
    EXPECT_EQ(shown(project(), "hair_blue"), stacked({"body", "hair_blue"}));
}

TEST_F(Stacking, EachActionOfAPackStacksByItself) {
    for (const std::string layer : {"body", "hair"}) {
        const Image image = imageOf(layer + ".png");
        paint("pack/" + layer + "/walk.png", image.crop({0, 0, 288, 48}));
        paint("pack/" + layer + "/run.png", image.crop({0, 48, 288, 48}));
    }
    succeeds("slice pack --organize -o p.flipsheet");
    const Document doc = project();
    ASSERT_EQ(doc.sheets.size(), 2U);
    for (const Sheet& sheet : doc.sheets) {
        EXPECT_THAT(layerNamesOf(sheet), ElementsAre("body", "hair"));
        EXPECT_EQ(sheet.layers[1].path.filename(), sheet.path.filename());
    }
    EXPECT_HAS(succeeds("update p.flipsheet"), "unchanged");
}

TEST_F(Stacking, ACellThatOnlyALayerFillsIsAFrameAndStaysWithoutIt) {
    Image body = imageOf("body.png");
    body.fill({240, 144, 48, 48}, {});
    paint("body.png", body);
    const Document doc = stack();
    EXPECT_EQ(frameCount(doc), 24U);
    Document bare = doc;
    for (const char* layer : {"trousers", "hair", "dagger"})
        bare = edit::removeLayer(bare, doc.sheets[0]->id, layer);
    save(bare);
    succeeds("update p.flipsheet");
    EXPECT_EQ(project().clips, doc.clips);
    EXPECT_HAS(contentsOf(folder / "p.flipsheet"), "\"version\": 1");
}

TEST_F(Stacking, UnstackingGivesEachImageItsSheet) {
    const Document doc = stack();
    project::ImageCache images;
    Progress progress;
    const Document apart = must(project::unstacked(doc, doc.sheets[0]->id, images.sheetImages(), progress));
    ASSERT_EQ(apart.sheets.size(), 4U);
    EXPECT_EQ(apart.clips.front(), doc.clips.front());
    EXPECT_EQ(shown(apart), imageOf("body.png"));
}

TEST_F(Stacking, AnImageOfAnotherSizeIsRefused) {
    const Document doc = stack();
    project::ImageCache images;
    EXPECT_HAS(errorOf(project::withLayersAdded(doc, doc.sheets[0]->id, {paint("hat.png", Image({8, 8}))},
                                                images.sheetImages())),
               "hat.png is 8 × 8, but body.png is 288 × 192");
}

}  // namespace
}  // namespace flipsheet::test
