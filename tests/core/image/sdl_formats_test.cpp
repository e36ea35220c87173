// The formats that SDL2_image reads for us.
#include <gmock/gmock.h>

#include "tests/core/image/decoding.hpp"
#include "tests/support/must.hpp"

namespace flipsheet::test {
namespace {

using testing::EndsWith;
using testing::StartsWith;

enum TiffTag {
    Bits = 258,
    Compression = 259,
    Colors = 262,
    Orientation = 274,
    Samples = 277,
    StripLength = 279,
    ResolutionUnit = 296,
    TileWidth = 322,
    Alpha = 338,
    SampleFormat = 339,
};

Image everyAlpha() {
    Image image = gradient({16, 16});
    std::uint8_t alpha = 0;
    for (Rgba& pixel : image.pixels()) pixel.a = alpha++;
    return image;
}

TEST(Tiff, KeepsStraightAlphaExactlyInEveryLayout) {
    const Image image = everyAlpha();
    for (const bool bigEndian : {false, true})
        for (const bool bigTiff : {false, true}) {
            const std::string file = tiffFile(
                {image.size(), zlibOf(rgbaBytes(image)), {{Compression, 8}}, "", bigEndian, bigTiff});
            EXPECT_TRUE(must(decodeImage(file)) == image) << bigEndian << bigTiff;
        }
}

TEST(Tiff, UndoesPremultipliedAlpha) {
    EXPECT_EQ(decodedLetters(tiffFile({{2, 1}, bytes({128, 0, 0, 128, 0, 0, 0, 0}), {{Alpha, 1}}})), "h.");
}

TEST(Tiff, ReadsGreyIndexedDeepAndUpsideDownFiles) {
    EXPECT_EQ(decodedLetters(tiffFile({{2, 1}, bytes({255, 255, 9, 0}), {{Colors, 1}, {Samples, 2}}})), "w.");
    std::string palette = littleEndian(2, {0, 0xFFFF});
    palette.resize(std::size_t{768} * 2);
    EXPECT_EQ(decodedLetters(
                  tiffFile({{3, 1}, bytes({0, 255, 1, 128, 1, 0}), {{Colors, 3}, {Samples, 2}}, palette})),
              "kh.");
    EXPECT_EQ(decodedLetters(tiffFile({{1, 1}, littleEndian(2, {0xFFFF, 0, 0, 0x8080}), {{Bits, 16}}})), "h");
    EXPECT_EQ(decodedLetters(tiffFile(
                  {{1, 2}, bytes({255, 0, 0, 0, 0, 255}), {{Samples, 3}, {Alpha, -1}, {Orientation, 4}}})),
              "b/r");
}

TEST(Tiff, SaysWhatToDoWithKindsThatWouldComeOutWrong) {
    using Tags = std::map<int, std::int64_t>;
    for (const Tags& tags :
         {Tags{{Orientation, 6}}, Tags{{Bits, 16}, {SampleFormat, 3}}, Tags{{Bits, 32}},
          Tags{{Colors, 5}, {Samples, 5}}, Tags{{Colors, 1}, {Samples, 2}, {Bits, 16}},
          Tags{{Colors, 1}, {Samples, 2}, {TileWidth, 16}}, Tags{{Compression, 34661}},
          Tags{{Compression, 34887}}, Tags{{Compression, 34925}}, Tags{{Compression, 50000}}})
        EXPECT_THAT(decodedLetters(tiffFile({{1, 1}, std::string(16, 'x'), tags})),
                    EndsWith("; export it as PNG"));
}

TEST(Tiff, RefusesDamagedPixelsButNotOddTagsAndPrintsNothing) {
    const std::string red = bytes({255, 0, 0, 255});
    testing::internal::CaptureStderr();
    EXPECT_THAT(decodedLetters(tiffFile({{1, 9}, zlibOf(red), {{Compression, 8}}})),
                StartsWith("the TIFF file is damaged: "));
    EXPECT_EQ(decodedLetters(tiffFile({{1, 900}, red, {{StripLength, 3600}}})), "the TIFF file is cut short");
    EXPECT_EQ(decodedLetters(tiffFile({{1, 1}, red, {{ResolutionUnit, 9}, {60000, 1}}})), "r");
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
}

TEST(Qoi, KeepsStraightAlphaExactly) {
    EXPECT_TRUE(must(decodeImage(qoiFile(everyAlpha()))) == everyAlpha());
}

TEST(Qoi, CountsThePixelsOfEveryCode) {
    // Red, a run of two, then by a small difference, a larger one, and red's place in the table.
    const std::string codes = bytes({0xFE, 255, 0, 0, 0xC1, 0x7A, 0xA0, 0x87, 50});
    EXPECT_EQ(decodedLetters(qoiFile({6, 1}, codes)), "rrrkbr");
    EXPECT_EQ(decodedLetters(qoiFile({7, 1}, codes)), "the QOI file is cut short");
}

TEST(Pcx, ReadsColourIndexedPlanarAndBlackAndWhiteFiles) {
    const std::string palette = bigEndian(3, {0xFF0000, 0x00FF00, 0x0000FF});
    EXPECT_EQ(decodedLetters(pcxFile({{2, 1}, 8, 3, bytes({0xC1, 255, 0xC4, 0, 0xC1, 255})})), "rb");
    EXPECT_EQ(decodedLetters(pcxFile({{3, 1}, 8, 1, bytes({0xC2, 1, 2}), palette})), "ggb");
    EXPECT_EQ(decodedLetters(pcxFile({{3, 1}, 1, 4, bytes({0x40, 0x20, 0, 0}), palette})), "rgb");
    EXPECT_EQ(decodedLetters(pcxFile({{3, 1}, 1, 1, bytes({0xA0}), palette})), "grg");
    EXPECT_EQ(decodedLetters(pcxFile({{3, 1}, 1, 1, bytes({0xA0})})), "wkw");
}

TEST(Pcx, NamesWhatItCannotRead) {
    EXPECT_EQ(decodedLetters(pcxFile({{1, 1}, 8, 4, "abcd"})),
              "Flipsheet does not read PCX files with alpha; export it as PNG");
    EXPECT_THAT(decodedLetters(pcxFile({{2, 1}, 4, 1, "a"})), EndsWith("colour depth; export it as PNG"));
    EXPECT_THAT(decodedLetters(pcxFile({{1, 1}, 8, 3, bytes({0xC0, 9, 1, 2, 3})})),
                EndsWith("run of no pixels"));
}

TEST(Webp, ReadsAnOpaqueFileOfOddWidth) {
    EXPECT_TRUE(must(decodeImage(webpFile(gradient({7, 5})))) == gradient({7, 5}));
}

}  // namespace
}  // namespace flipsheet::test
