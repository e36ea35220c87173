// Why Flipsheet has readers of its own. Each case is a file that ours reads rightly and SDL2_image does not.
// When a format's cases all fail, SDL2_image has been mended, and our reader of it can go.
#include <SDL_image.h>
#include <gmock/gmock.h>

#include "core/image/codecs/png/chunks.hpp"
#include "core/image/codecs/sdl_image.hpp"
#include "tests/core/image/decoding.hpp"
#include "tests/support/must.hpp"

namespace flipsheet::test {
namespace {

void expectOnlyOursGives(const std::string& right, const std::string& file, SdlLoader load) {
    EXPECT_EQ(decodedLetters(file), right);
    const auto theirs = decodeWithSdl(file, "test", load);
    EXPECT_NE(theirs ? lettersOf(*theirs) : "refused", right);
}

void expectOnlyOursRefusesHalf(const std::string& file, SdlLoader load) {
    const std::string half = file.substr(0, file.size() / 2);
    EXPECT_THAT(decodedLetters(half), testing::EndsWith("cut short"));
    EXPECT_TRUE(decodeWithSdl(half, "test", load));
}

TEST(SdlImageFaults, AreNotTheFaultOfHowItIsCalled) {
    const auto theirs = [](const std::string& file, SdlLoader load) {
        return lettersOf(must(decodeWithSdl(file, "test", load)));
    };
    const std::string red = littleEndian(4, {0xFF0000});
    EXPECT_EQ(theirs(bmpFile({.size = {1, 1}, .pixels = red}), IMG_LoadBMP_RW), "r");
    EXPECT_EQ(theirs(tgaFile({.size = {1, 1}, .pixels = red}), IMG_LoadTGA_RW), "r");
    EXPECT_EQ(theirs(jpegFile(drawn({"w"})), IMG_LoadJPG_RW), "w");
    EXPECT_EQ(theirs(gifFile({2, 1}, {{{0, 0, 2, 1}, {0, 3}}}), IMG_LoadGIF_RW), "r.");
    EXPECT_EQ(theirs(encodePng(drawn({"rh"})), IMG_LoadPNG_RW), "rh");
    EXPECT_EQ(theirs(xcfFile({{2, 1}, {xcfLayer(drawn({"r."}))}}), IMG_LoadXCF_RW), "r.");
}

TEST(SdlImageFaults, BmpWithSkippedPixelsOrUncommonMasks) {
    const std::string palette = littleEndian(4, {0xFF0000, 0x00FF00}) + std::string(1016, '\0');
    expectOnlyOursGives(".g", bmpFile({{2, 1}, 8, 1, palette, bytes({0, 2, 1, 0, 1, 1, 0, 1})}),
                        IMG_LoadBMP_RW);
    expectOnlyOursGives("h",
                        bmpFile({{1, 1},
                                 32,
                                 6,
                                 littleEndian(4, {0xFF0000, 0xFF00, 0xFF, 0xFF000000}),
                                 littleEndian(4, {0x80FF0000})}),
                        IMG_LoadBMP_RW);
    expectOnlyOursGives(
        "r",
        bmpFile(
            {{1, 1}, 32, 3, littleEndian(4, {0x3FF00000, 0xFFC00, 0x3FF}), littleEndian(4, {0x3FF00000})}),
        IMG_LoadBMP_RW);
}

TEST(SdlImageFaults, TgaFromTheRightWithUnusedOrOneBitAlphaOrCutShort) {
    expectOnlyOursGives("br",
                        tgaFile({.size = {2, 1}, .flags = 0x10, .pixels = littleEndian(3, {0xFF0000, 0xFF})}),
                        IMG_LoadTGA_RW);
    expectOnlyOursGives("r", tgaFile({.size = {1, 1}, .bits = 32, .pixels = littleEndian(4, {0xFF0000})}),
                        IMG_LoadTGA_RW);
    expectOnlyOursGives(
        "r.", tgaFile({.size = {2, 1}, .bits = 16, .flags = 1, .pixels = littleEndian(2, {0xFC00, 0})}),
        IMG_LoadTGA_RW);
    expectOnlyOursGives(
        "w.", tgaFile({.size = {2, 1}, .type = 3, .bits = 16, .flags = 8, .pixels = bytes({255, 255, 0, 0})}),
        IMG_LoadTGA_RW);
    expectOnlyOursRefusesHalf(tgaFile({.size = {9, 9}, .bits = 32, .pixels = rgbaBytes(gradient({9, 9}))}),
                              IMG_LoadTGA_RW);
}

TEST(SdlImageFaults, JpegInCmykOrCutShort) {
    Image blackInkAlone({1, 1});
    blackInkAlone.at(0, 0) = {255, 255, 255, 0};
    expectOnlyOursGives("k", cmykJpegFile(blackInkAlone), IMG_LoadJPG_RW);
    expectOnlyOursRefusesHalf(jpegFile(gradient({128, 128})), IMG_LoadJPG_RW);
}

TEST(SdlImageFaults, GifThatCoversPartOfItsCanvas) {
    expectOnlyOursGives(".r.", gifFile({3, 1}, {{{1, 0, 1, 1}, {0}}}), IMG_LoadGIF_RW);
}

TEST(SdlImageFaults, GreyPngWithATransparentLevel) {
    std::string file = png::beginFile({{2, 1}, 16, png::ColorType::Grey});
    png::appendChunk(file, "tRNS", bigEndian(2, {0x00FF}));
    png::appendChunk(file, "IDAT", zlibOf(bytes({0}) + bigEndian(2, {0x00FF, 0xFFFF})));
    png::appendChunk(file, "IEND", {});
    expectOnlyOursGives(".w", file, IMG_LoadPNG_RW);
}

TEST(SdlImageFaults, GimpWithSoftEdgesOpacityOrATileThatEndsInSinglePixels) {
    expectOnlyOursGives("h", xcfFile({{1, 1}, {xcfLayer(drawn({"h"}))}}), IMG_LoadXCF_RW);
    expectOnlyOursGives("h", xcfFile({{1, 1}, {xcfLayer(drawn({"r"}), xcfProperty(6, {128}))}}),
                        IMG_LoadXCF_RW);
    const std::string clearThenRed = bytes({63, 255, 63, 0, 63, 0, 61, 0, 254, 0, 255});
    expectOnlyOursGives(std::string(63, '.') + "r.",
                        xcfFile({{65, 1}, {{{65, 1}, {clearThenRed, std::string(8, '\0')}}}, 1}),
                        IMG_LoadXCF_RW);
}

}  // namespace
}  // namespace flipsheet::test
