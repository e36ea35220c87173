#include "core/compare/conflicts.hpp"
#include "core/compare/diff.hpp"
#include "core/compare/merge.hpp"
#include "core/edit/merge.hpp"
#include "core/edit/sprites.hpp"
#include "tests/layers/villager.hpp"

namespace flipsheet::test {
namespace {

Texts variantNamesOf(const Document& doc) {
    Texts names;
    for (const Variant& variant : doc.variants) names.push_back(variant.name);
    return names;
}

class Variants : public Villager {
protected:
    Document withLayer(const Document& doc, const std::string& name) {
        project::ImageCache images;
        const Path image = paint(name + ".png", dyed(imageOf("hair.png"), name == "hat" ? kRed : kGreen));
        return project::fittedToAllArt(doc, edit::addLayer(doc, sheet, image), images.sheetImages());
    }

    const Document base = edit::addVariant(stack(), {"bald"});
    const SheetId sheet = base.sheets[0]->id;
};

TEST_F(Variants, TheFirstIsTheArtAsItIsAndGoesWithTheLastOther) {
    EXPECT_THAT(variantNamesOf(edit::addVariant(base, {"Bald"})), ElementsAre("default", "bald", "Bald_2"));
    EXPECT_THAT(variantNamesOf(edit::moveVariant(base, "bald", 0)), ElementsAre("bald", "default"));
    EXPECT_EQ(edit::removeVariant(base, "bald"), project());
}

TEST_F(Variants, NamesAreFreeAndWhatUsesThemFollows) {
    Document doc = edit::hideInVariant(base, "bald", sheet, "hair", true);
    doc.targets = {{.variant = "bald"}};
    EXPECT_HAS(errorOf(edit::renameVariant(doc, "bald", "Default")), "Another variant");
    EXPECT_HAS(errorOf(edit::renameLayer(doc, sheet, "hair", "body")), "Another layer");
    doc = must(edit::renameLayer(must(edit::renameVariant(doc, "bald", " monk ")), sheet, "hair", "wig"));
    EXPECT_EQ(doc.targets[0].variant, "monk");
    EXPECT_EQ(shown(doc, "monk"), stacked({"body", "trousers", "dagger"}));
}

TEST_F(Variants, ChoicesThatSayNothingAreNotKept) {
    const Document hidden = edit::hideInVariant(base, "bald", sheet, "hair", true);
    EXPECT_EQ(edit::hideInVariant(hidden, "bald", sheet, "hair", false), base);
    EXPECT_EQ(edit::hideLayer(hidden, sheet, "hair", false), base);
    EXPECT_THAT(edit::removeLayer(hidden, sheet, "hair").variants[1]->choices, IsEmpty());
    EXPECT_THAT(edit::removeSheets(hidden, {sheet}).variants[1]->choices, IsEmpty());
    EXPECT_EQ(edit::swapColors(edit::swapColors(base, "bald", {{kRed, kBlue}}), "bald", {{kRed, kRed}}),
              base);
}

TEST_F(Variants, TheyComeAlongIntoAnotherProject) {
    const Document other = opened(folder.write("run.png", stripPng(4)));
    const Document both = edit::merge(other, edit::hideInVariant(base, "bald", sheet, "hair", true));
    EXPECT_THAT(variantNamesOf(both), ElementsAre("default", "bald"));
    EXPECT_EQ(both.variants[1]->choices.at(0).sheet, both.sheets[1]->id);
}

TEST_F(Variants, ANamesakeFromAnotherProjectKeepsItsOwnSwaps) {
    const Document ours = edit::addVariant(opened(folder.write("run.png", stripPng(4))), {"bald"});
    const Document theirs = edit::swapColors(base, "bald", {{kRed, kBlue}});
    const Document both = edit::merge(edit::swapColors(ours, "bald", {{kRed, kGreen}}), theirs);
    ASSERT_THAT(variantNamesOf(both), ElementsAre("default", "bald", "bald_2"));
    EXPECT_EQ(both.variants[1]->swaps.at(0).to, kGreen);
    EXPECT_EQ(both.variants[2]->swaps.at(0).to, kBlue);
    EXPECT_THAT(variantNamesOf(edit::merge(edit::swapColors(ours, "bald", {{kRed, kBlue}}), theirs)),
                ElementsAre("default", "bald"));
}

TEST_F(Variants, JoiningProjectsOfOneImageSaysWhoseLayersStay) {
    succeeds("slice body.png -o bare.flipsheet");
    EXPECT_HAS(run("slice bare.flipsheet p.flipsheet -o both.flipsheet").err,
               "body.png is in several inputs, and has only the layers and variants of the first");
}

TEST_F(Variants, ADiffTellsOfThemByName) {
    Document doc =
        edit::swapColors(edit::hideInVariant(base, "bald", sheet, "hair", true), "bald", {{kRed, kBlue}});
    const std::string lines = joined(must(compare::diff(base, edit::hideLayer(doc, sheet, "dagger", true))));
    EXPECT_HAS(lines, R"(variant "bald": choice for "hair" added)");
    EXPECT_HAS(lines, R"(variant "bald": swap of #ff0000 added)");
    EXPECT_HAS(lines, R"(layer "dagger": hidden off → on)");
    doc = edit::moveLayer(edit::hideLayer(base, sheet, "dagger", true), sheet, "hair", 0);
    EXPECT_HAS(joined(must(compare::diff(base, doc))), "layers reordered");
    EXPECT_THAT(lines, testing::Not(testing::HasSubstr("reordered")));
}

TEST_F(Variants, EachSideMayAddALayer) {
    const compare::Merged merged =
        must(compare::merge(base, withLayer(base, "hat"), withLayer(base, "cape")));
    EXPECT_THAT(compare::conflictsOf(merged.doc), IsEmpty());
    EXPECT_EQ(merged.doc.sheets[0]->layers.size(), 6U);
    must(project::saveProject(merged.doc, folder / "p.flipsheet"));
    EXPECT_EQ(run("check p.flipsheet").err, "");
}

TEST_F(Variants, AChoiceFollowsTheLayerThatTheOtherSideRenamed) {
    const compare::Merged merged =
        must(compare::merge(base, must(edit::renameLayer(base, sheet, "hair", "wig")),
                            edit::hideInVariant(base, "bald", sheet, "hair", true)));
    EXPECT_EQ(shown(merged.doc, "bald"), stacked({"body", "trousers", "dagger"}));
}

TEST_F(Variants, TwoSwapsOfOneColourConflict) {
    const compare::Merged merged =
        must(compare::merge(base, edit::swapColors(base, "bald", {{kRed, kBlue}, {kGreen, kRed}}),
                            edit::swapColors(base, "bald", {{kRed, kGreen}, {kBlue, kRed}})));
    EXPECT_EQ(merged.doc.variants[1]->swaps.size(), 3U);
    const std::vector<Problem> conflicts = compare::conflictsOf(merged.doc);
    ASSERT_EQ(conflicts.size(), 1U);
    EXPECT_HAS(conflicts[0].message, "swap of #ff0000");
}

TEST_F(Variants, AHandsMistakesAreMendedListedOrRefused) {
    save(edit::hideInVariant(base, "bald", sheet, "hair", true));
    const std::string text = contentsOf(folder / "p.flipsheet");
    folder.write("p.flipsheet", replaced(text, "\"bald\"", "\"default\""));
    EXPECT_THAT(variantNamesOf(project()), ElementsAre("default", "default_2"));
    folder.write("p.flipsheet", replaced(text, R"("layer": "hair")", R"("layer": "wig")"));
    const Outcome checked = run("check p.flipsheet");
    EXPECT_HAS(checked.out + checked.err, R"(variant "bald": body.png has no layer "wig")");
    folder.write("p.flipsheet", replaced(text, "hair.png", ""));
    EXPECT_HAS(fails(1, "export p.flipsheet -o out.json"), "a layer needs an image");
    folder.write("p.flipsheet",
                 replaced(text, "\"variants\": [", "\"variants\": [" + repeated(R"({"name": "a"},)", 1000)));
    EXPECT_HAS(fails(1, "export p.flipsheet -o out.json"), "1002 entries are past the limit of 1000");
}

}  // namespace
}  // namespace flipsheet::test
