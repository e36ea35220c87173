#include <gmock/gmock.h>

#include "tests/core/image/decoding.hpp"
#include "tests/support/must.hpp"

namespace flipsheet::test {
namespace {

enum XcfId {
    Colormap = 1,
    Floating = 5,
    Opacity = 6,
    Mode = 7,
    Visible = 8,
    Offsets = 15,
    Group = 29,
    Nest = 30
};

TEST(Gimp, KeepsALoneLayerExactlyInEveryVersion) {
    Image image = gradient({130, 70});
    image.at(129, 69).a = 3;
    for (const int version : {1, 8, 11, 22})
        EXPECT_TRUE(must(decodeImage(xcfFile({image.size(), {xcfLayer(image)}, 0, version}))) == image)
            << version;
}

TEST(Gimp, UnpacksRunsAndZlib) {
    const std::string runs = bytes({1, 255, 127, 0, 2, 0, 128, 0, 2, 0, 0, 254, 255, 128});
    EXPECT_EQ(decodedLetters(xcfFile({{2, 1}, {{{2, 1}, {runs}}}, 1})), "rh");
    EXPECT_EQ(decodedLetters(xcfFile({{2, 1}, {{{2, 1}, {zlibOf(rgbaBytes(drawn({"rh"}))) + "next"}}}, 2})),
              "rh");
    EXPECT_EQ(decodedLetters(xcfFile({{1, 1}, {{{1, 1}, {runs}}}, 1})),
              "the GIMP file is damaged: a run does not fit its tile");
}

TEST(Gimp, ReadsGreyAndIndexedLayers) {
    EXPECT_EQ(decodedLetters(xcfFile({{2, 1}, {{{2, 1}, {bytes({255, 0})}, "", 2}}})), "wk");
    const std::string colors = bigEndian(4, {Colormap, 10, 2}) + bigEndian(3, {0x00FF00, 0x0000FF});
    EXPECT_EQ(decodedLetters(xcfFile({.canvas = {3, 1},
                                      .layers = {{{3, 1}, {bytes({1, 255, 0, 255, 0, 0})}, "", 5}},
                                      .properties = colors})),
              "bg.");
}

TEST(Gimp, PlacesLayersAndLeavesOutHiddenOnesAndHiddenGroups) {
    const Image cover = drawn({"www"});
    const std::string hidden = xcfProperty(Visible, {0});
    const std::string group = xcfProperty(Group, {});
    EXPECT_EQ(decodedLetters(xcfFile(
                  {{3, 1},
                   {xcfLayer(cover, hidden + xcfProperty(Mode, {30})), xcfLayer(cover, group + hidden),
                    xcfLayer(cover, group + xcfProperty(Nest, {1, 0})),
                    xcfLayer(cover, xcfProperty(Nest, {1, 0, 0})), xcfLayer(cover, group),
                    xcfLayer(drawn({"kkg.."}), xcfProperty(Nest, {2, 0}) + xcfProperty(Offsets, {-2, 0})),
                    xcfLayer(drawn({"rb"}))}})),
              "gb.");
}

TEST(Gimp, MixesInLinearLightUnlessTheModeIsTheLegacyOne) {
    const auto halfWhiteOverBlack = [](int mode) {
        const XcfLayer top = xcfLayer(drawn({"ww"}), xcfProperty(Opacity, {128}) + xcfProperty(Mode, {mode}));
        return rgbaBytes(must(decodeImage(xcfFile({{2, 1}, {top, xcfLayer(drawn({"k."}))}}))));
    };
    EXPECT_EQ(halfWhiteOverBlack(0), bytes({128, 128, 128, 255, 255, 255, 255, 128}));
    EXPECT_EQ(halfWhiteOverBlack(28), bytes({188, 188, 188, 255, 255, 255, 255, 128}));
}

TEST(Gimp, NamesWhatItCannotDrawAndWhatToDo) {
    const auto with = [](const std::string& properties, bool masked = false) {
        return XcfParts{{1, 1}, {{{1, 1}, {"rgba"}, properties, 1, masked}}};
    };
    XcfParts faded = with(xcfProperty(Group, {}) + xcfProperty(Opacity, {9}));
    faded.layers.push_back(with(xcfProperty(Nest, {0, 0})).layers[0]);
    const std::pair<XcfParts, std::string> cases[] = {
        {with(xcfProperty(Mode, {30})), "GIMP files with a layer mode other than Normal"},
        {with("", true), "GIMP files with a layer mask"},
        {with(xcfProperty(Floating, {1})), "GIMP files with a floating selection"},
        {faded, "GIMP files with a translucent layer group"},
        {{.canvas = {1, 1}, .precision = 250}, "GIMP files of more than 8 bits or in linear light"},
        {{.canvas = {1, 1}, .version = 99}, "files of so new a GIMP"}};
    for (const auto& [parts, kind] : cases)
        EXPECT_EQ(decodedLetters(xcfFile(parts)), "Flipsheet does not read " + kind + "; export it as PNG");
}

}  // namespace
}  // namespace flipsheet::test
