#include "core/image/layers.hpp"

#include <gmock/gmock.h>

#include "core/image/layer_warnings.hpp"
#include "tests/core/image/decoding.hpp"
#include "tests/support/made_drawings.hpp"
#include "tests/support/must.hpp"

namespace flipsheet::test {
namespace {

using Layers = std::vector<FileLayer>;
using testing::ElementsAre;
using testing::HasSubstr;

std::string chosenLetters(std::string_view file, const std::vector<std::string>& shown) {
    const Result<Animation> animation = decodeLayers(file, shown);
    return animation ? lettersOf(animation->grid) : animation.error().message;
}

TEST(FileLayers, AFlatPictureHasNone) {
    const std::string png = encodePng(drawn({"rg"}));
    EXPECT_EQ(must(listLayers(png)), Layers{});
    EXPECT_EQ(chosenLetters(png, {}), "..");
    EXPECT_EQ(chosenLetters(png, {"Hair"}), "the file has no layer \"Hair\"");
}

TEST(FileLayers, OfAsepriteAreNamedOnceAndDrawnInAnyOrder) {
    const std::string file =
        ase::file({3, 1}, {{{ase::layer(), ase::layer({.flags = 0, .kind = 1}), ase::layer({.depth = 1}),
                             ase::layer({.flags = 65}), ase::cel({0}, drawn({"rr"})),
                             ase::cel({2, {1, 0}}, drawn({"gg"})), ase::cel({3}, drawn({"www"}))}},
                           {{ase::cel({2}, drawn({"b"}))}}});
    EXPECT_EQ(must(listLayers(file)), (Layers{{"Layer"}, {"Layer_2/Layer", true}}));
    EXPECT_EQ(chosenLetters(file, {"Layer"}), lettersOf(must(decodeAnimation(file)).grid));
    EXPECT_EQ(chosenLetters(file, {"Layer", "Layer_2/Layer"}), "rggb..");
    EXPECT_EQ(chosenLetters(file, {"Layer_2/Layer", "Layer"}), "rrgb..");
}

TEST(FileLayers, OfGimpRefuseOnlyTheChosenOneThatCannotBeDrawn) {
    const std::string hidden = xcfProperty(8, {0});
    const std::string file = xcfFile({{2, 1},
                                      {xcfLayer(drawn({"b."}), hidden + xcfProperty(7, {30})),
                                       xcfLayer(drawn({"g."}), hidden), xcfLayer(drawn({"rr"}))}});
    const Layers layers = must(listLayers(file));
    ASSERT_EQ(layers.size(), 3U);
    EXPECT_FALSE(layers[0].hidden);
    EXPECT_TRUE(layers[1].hidden);
    EXPECT_EQ(chosenLetters(file, {layers[0].name, layers[1].name}), "gr");
    EXPECT_THAT(chosenLetters(file, {layers[2].name}), HasSubstr("a layer mode other than Normal"));
}

TEST(Photoshop, PlacesLayersAndGroupsAndLeavesOutHiddenOnes) {
    const auto hide = [](psd::Layer& layer) { layer.hidden = true; };
    const auto arm = psd::layer("?", drawn({"gg"}), {2, 0}).with([](psd::Layer& layer) {
        layer.blocks = psd::block("luni", bigEndian(4, {3}) + bigEndian(2, {0xC4, 'r', 'm'}));
    });
    for (const bool large : {false, true}) {
        const std::string file =
            psd::file({.canvas = {3, 1},
                       .layers = {psd::layer("Back", drawn({"rr"}), {-1, 0}), psd::groupBottom(), arm,
                                  psd::group("Body"), psd::groupBottom(), psd::layer("Back", drawn({"bbb"})),
                                  psd::group("Cape").with(hide)},
                       .large = large});
        EXPECT_EQ(decodedLetters(file), "r.g");
        EXPECT_EQ(must(listLayers(file)), (Layers{{"Back"}, {"Body/Ärm"}, {"Cape/Back", true}}));
        EXPECT_EQ(chosenLetters(file, {"Cape/Back", "Body/Ärm"}), "bbg");
        EXPECT_THAT(imageWarnings(file), testing::IsEmpty());
    }
}

TEST(Photoshop, AGroupFadesAsOneAndOnlyPassThroughLetsItsModesOut) {
    const auto faded = psd::group("G", "norm").with([](psd::Layer& layer) { layer.opacity = 128; });
    EXPECT_EQ(decodedLetters(psd::file({{1, 1},
                                        {psd::groupBottom(), psd::layer("a", drawn({"g"})),
                                         psd::layer("b", drawn({"r"})), faded}})),
              "h");
    const auto multiplied =
        psd::layer("m", drawn({"gg"})).with([](psd::Layer& layer) { layer.mode = "mul "; });
    const auto within = [&](const std::string& mode) {
        return decodedLetters(psd::file(
            {{2, 1},
             {psd::layer("a", drawn({"r"})), psd::groupBottom(), multiplied, psd::group("G", mode)}}));
    };
    EXPECT_EQ(within("pass"), "kg");
    EXPECT_EQ(within("norm"), "gg");
}

TEST(Photoshop, MasksAndClipsLayers) {
    const auto masked = [](int outside, int flags) {
        return decodedLetters(
            psd::file({{4, 1}, {psd::layer("a", drawn({"rrrr"})).with([&](psd::Layer& layer) {
                           layer.mask = psd::edgesOf({1, 0, 3, 1}) + bytes({outside, flags, 0, 0});
                           layer.channels[-2] = bytes({0, 0, 255, 128, 0});
                       })}}));
    };
    EXPECT_EQ(masked(0, 0), ".rh.");
    EXPECT_EQ(masked(255, 0), "rrh.");
    EXPECT_EQ(masked(0, 2), "rrrr");

    const std::string file = psd::file(
        {{3, 1},
         {psd::layer("Sky", drawn({"bbb"})), psd::layer("Hat", drawn({"gg"})),
          psd::layer("Dye", drawn({"rr"}), {1, 0}).with([](psd::Layer& layer) { layer.clipped = true; })}});
    EXPECT_EQ(decodedLetters(file), "grb");
    EXPECT_EQ(chosenLetters(file, {"Sky", "Dye"}), "bbb");
}

TEST(Photoshop, ReadsEveryCompressionDepthAndMode) {
    const auto grey = [](int bits, const std::string& channel) {
        return decodedLetters(psd::file({.canvas = {4, 1},
                                         .layers = {{"a", {0, 0, 4, 1}, {{0, channel}}}},
                                         .mode = 1,
                                         .channels = 1,
                                         .bits = bits}));
    };
    EXPECT_EQ(grey(8, bytes({0, 1, 0, 5, 254, 255, 128, 0, 0})), "wwwk");
    EXPECT_EQ(grey(8, bytes({0, 2}) + zlibOf(bytes({0, 255, 0, 255}))), "kwkw");
    EXPECT_EQ(grey(8, bytes({0, 3}) + zlibOf(bytes({255, 0, 1, 0}))), "wwkk");
    EXPECT_EQ(grey(16, bytes({0, 3}) + zlibOf(bigEndian(2, {0xFFF0, 0x0020, 0, 0xFFEF}))), "wkkw");

    std::string colors(768, '\0');
    colors[0] = colors[256 + 1] = '\xFF';
    EXPECT_EQ(decodedLetters(psd::file(
                  {.canvas = {3, 1},
                   .flattened = bytes({0, 0, 1, 0, 2}),
                   .mode = 2,
                   .channels = 1,
                   .colors = colors,
                   .resources = "8BIM" + bigEndian(2, {1047, 0}) + psd::section(bigEndian(2, {2}))})),
              "gr.");
    EXPECT_THAT(decodedLetters(psd::file({.canvas = {1, 1}, .mode = 4, .channels = 4})), HasSubstr("CMYK"));
}

TEST(Photoshop, WarnsOfClippedLayersThatDoNotBlendAsAGroup) {
    const auto warningsWith = [](char asGroup) {
        psd::Layer base = psd::layer("Base", drawn({"g"}));
        base.blocks = psd::block("clbl", std::string{asGroup, 0, 0, 0});
        return imageWarnings(psd::file({.canvas = {1, 1}, .layers = {base}}));
    };
    EXPECT_THAT(warningsWith(1), testing::IsEmpty());
    EXPECT_THAT(warningsWith(0), ElementsAre(HasSubstr("advanced blending")));
}

TEST(Photoshop, RefusesChannelsThatUnpackPastTheLimit) {
    const std::string zipped = bytes({0, 2}) + std::string(std::size_t{5} << 20, '\0');
    EXPECT_THAT(decodedLetters(psd::file({.canvas = {16384, 16384}, .flattened = zipped, .channels = 16})),
                HasSubstr("limit of 2 GB"));
}

TEST(Photoshop, UsesItsFlattenedPictureForWhatIsNotDrawnAndSaysSo) {
    psd::Parts parts{.canvas = {3, 1},
                     .layers = {psd::layer("Back", drawn({"ggg"})),
                                psd::layer("Glow", drawn({"b"})).with([](psd::Layer& layer) {
                                    layer.blocks = psd::block("lfx2", "enabbool\1");
                                })},
                     .flattened = bytes({0, 0, 255, 255, 255, 0, 127, 255, 0, 127, 255, 255, 128, 0}),
                     .channels = 4};
    const std::string file = psd::file(parts);
    EXPECT_EQ(decodedLetters(file), "rh.");
    EXPECT_THAT(imageWarnings(file),
                ElementsAre(testing::AllOf(HasSubstr("\"Glow\" has layer effects"), HasSubstr("flattened"))));
    EXPECT_EQ(chosenLetters(file, {"Back", "Glow"}), "rh.");
    EXPECT_EQ(chosenLetters(file, {"Glow"}), "b..");
    EXPECT_THAT(must(decodeLayers(file, std::vector<std::string>{"Glow"})).warnings,
                ElementsAre(HasSubstr("without")));
    using Names = std::vector<std::string>;
    EXPECT_THAT(layerWarnings(file, Names{"Glow", "Back"}), ElementsAre(HasSubstr("without")));
    EXPECT_THAT(layerWarnings(file, Names{"Back", "Glow"}), testing::IsEmpty());
    EXPECT_THAT(layerWarnings(file, Names{"Back"}), testing::IsEmpty());

    parts.resources = "8BIM" + bigEndian(2, {1057, 0}) + psd::section(bytes({0, 0, 0, 1, 0, 0}));
    EXPECT_EQ(decodedLetters(psd::file(parts)), "bgg");
    EXPECT_THAT(imageWarnings(psd::file(parts)), ElementsAre(HasSubstr("without")));
    parts.layers[1].hidden = true;
    EXPECT_THAT(imageWarnings(psd::file(parts)), testing::IsEmpty());
}

TEST(Photoshop, RefusesWhatIsCutShortOrPastALimit) {
    const std::string file = psd::file({{2, 1}, {psd::layer("a", drawn({"rg"}))}});
    for (std::size_t length = 6; length < file.size(); ++length)
        EXPECT_EQ(decodedLetters(file.substr(0, length)), "the Photoshop file is cut short") << length;
    EXPECT_THAT(decodedLetters(psd::file({{1, 1}, std::vector(65, psd::groupBottom())})),
                HasSubstr("64 levels"));
    EXPECT_THAT(decodedLetters(psd::file({{1, 1}, std::vector<psd::Layer>(10'001)})),
                HasSubstr("10000 layers"));
    EXPECT_THAT(
        decodedLetters(psd::file({{1, 1}, {{"vast", {0, 0, 900'000, 900'000}, {{0, bytes({0, 1})}}}}})),
        HasSubstr("limit"));
}

TEST(OpenRaster, DrawsItsStackFromTheBack) {
    const std::string file = oraFile(
        {4, 1},
        R"(<layer name="Veil" src="w.png" visibility="hidden"/><layer name="Mist" src="r.png" x="3" opacity="0.502"/>)"
        R"(<stack name="Body"><layer name="Dye" src="w.png" x="1" composite-op="svg:src-atop"/><layer name="Skin" src="r.png"/></stack>)",
        {{"r.png", encodePng(drawn({"rr"})), 8}, {"w.png", encodePng(drawn({"www"}))}});
    EXPECT_EQ(must(imageSize(file)), (Size{4, 1}));
    EXPECT_EQ(decodedLetters(file), "rw.h");
    EXPECT_EQ(must(listLayers(file)), (Layers{{"Body/Skin"}, {"Body/Dye"}, {"Mist"}, {"Veil", true}}));
    EXPECT_EQ(chosenLetters(file, {"Veil", "Body/Skin"}), "rrw.");
    EXPECT_EQ(decodedLetters(file.substr(0, file.size() - 30)),
              "the OpenRaster file is cut short or damaged");
    EXPECT_EQ(decodedLetters(oraFile({1, 1}, R"(<layer src="a.png"/>)", {})),
              "the OpenRaster file is damaged: it lacks \"a.png\"");
}

TEST(Krita, DrawsTilesWithOffsetsMasksAndInheritedAlpha) {
    const std::string mask =
        R"(<masks><mask nodetype="transparencymask" visible="1" filename="hole"/></masks>)";
    const std::string file = kraFile(
        {4, 1},
        R"(<layers><layer nodetype="grouplayer" name="Body"><layers>)" +
            kritaLayer("dye", R"(x="2" channelflags="1110")") + kritaLayer("skin", R"(x="65")", mask) +
            "</layers></layer>" + kritaLayer("sky") + "</layers>",
        {{"art/layers/dye", kritaTiles(drawn({"gg"}))},
         {"art/layers/skin", kritaTiles(drawn({"rrr"}), {-64, 0}), 8},
         {"art/layers/hole.pixelselection", kritaTiles(drawn({"kkk."}), {}, true)},
         {"art/layers/sky", kritaTiles(drawn({"w"}), {640, 0})},
         {"art/layers/sky.defaultpixel", bytes({255, 0, 0, 255})}});
    EXPECT_EQ(decodedLetters(file), "brgb");
    EXPECT_EQ(must(listLayers(file)), (Layers{{"sky"}, {"Body/skin"}, {"Body/dye"}}));
    EXPECT_FALSE(looksLikeAnimation(file));
}

TEST(Krita, UsesItsFlattenedPictureForVectorLayers) {
    const std::string file = kraFile({2, 1}, R"(<layers><layer nodetype="shapelayer" name="Logo"/></layers>)",
                                     {{"mergedimage.png", encodePng(drawn({"gb"}))}});
    EXPECT_EQ(decodedLetters(file), "gb");
    EXPECT_THAT(imageWarnings(file), ElementsAre(HasSubstr("\"Logo\" has vector art")));
}

TEST(Krita, RefusesAFlattenedPictureOfAnotherSize) {
    EXPECT_THAT(decodedLetters(kraFile({2, 1}, R"(<layers><layer nodetype="shapelayer"/></layers>)",
                                       {{"mergedimage.png", encodePng(drawn({"g"}))}})),
                HasSubstr("another size"));
}

TEST(Krita, IsToldByItsDescriptionIfItStatesAnotherType) {
    const std::string description = R"(<DOC><IMAGE width="2" height="1" colorspacename="RGBA"><layers>)" +
                                    kritaLayer("sky") + "</layers></IMAGE></DOC>";
    EXPECT_EQ(decodedLetters(zipFile({{"mimetype", "application/zip"},
                                      {"maindoc.xml", description},
                                      {"art/layers/sky", kritaTiles(drawn({"bg"}))}})),
              "bg");
}

TEST(Krita, PlaysItsKeyframesWithinItsRange) {
    const std::string file = animatedKraFile();
    ASSERT_TRUE(looksLikeAnimation(file));
    const Animation animation = must(decodeAnimation(file));
    EXPECT_EQ(lettersOf(animation.grid), "rbbg");
    EXPECT_EQ(animation.cells[0].duration, std::chrono::milliseconds{200});
    EXPECT_EQ(animation.cells[1].duration, std::chrono::milliseconds{300});
    EXPECT_EQ(chosenLetters(file, {"sky"}), "bbbb");
    EXPECT_EQ(decodedLetters(file), "rb");
}

}  // namespace
}  // namespace flipsheet::test
