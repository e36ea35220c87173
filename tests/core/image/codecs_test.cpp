#include "core/image/codecs.hpp"

#include <gmock/gmock.h>

#include <future>
#include <map>
#include <random>
#include <sstream>

#include "core/image/codecs/png/read.hpp"
#include "core/image/deflate.hpp"
#include "core/image/vector_choice.hpp"
#include "core/io/files.hpp"
#include "tests/core/image/decoding.hpp"
#include "tests/support/made_files.hpp"
#include "tests/support/must.hpp"
#include "tests/support/places.hpp"

namespace flipsheet::test {
namespace {

using testing::HasSubstr;

std::string pngFile(const png::Header& header, const std::string& rows,
                    const std::map<std::string, std::string>& chunks = {}) {
    std::string file = png::beginFile(header);
    for (const auto& [type, body] : chunks) png::appendChunk(file, type, body);
    const std::string data = zlibOf(rows);
    png::appendChunk(file, "IDAT", data.substr(0, 5));
    png::appendChunk(file, "IDAT", data.substr(5));
    png::appendChunk(file, "IEND", {});
    return file;
}

std::string bmpPalette() {
    return littleEndian(4, {0xFF0000, 0x00FF00, 0x0000FF});
}

std::map<std::string, std::string> oneFileOfEachKind() {
    const Image picture = gradient({20, 18});
    return {{"png", encodePng(picture)},
            {"grey png", pngFile({{2, 1}, 8, png::ColorType::Grey}, bytes({0, 0, 255}))},
            {"jpeg", jpegFile(picture)},
            {"progressive jpeg", jpegFile(picture, true)},
            {"webp", webpFile(picture)},
            {"bmp", bmpFile({.size = picture.size(), .bits = 32, .pixels = rgbaBytes(picture)})},
            {"bmp in runs", bmpFile({{2, 2}, 8, 1, bmpPalette(), bytes({2, 0, 0, 0, 2, 1, 0, 1})})},
            {"tga", tgaFile({.size = picture.size(), .bits = 32, .pixels = rgbaBytes(picture)})},
            {"tga in runs",
             tgaFile({.size = {2, 2}, .type = 11, .bits = 8, .pixels = bytes({0x81, 9, 1, 8, 7})})},
            {"gif", gifFile({2, 1}, {{{0, 0, 2, 1}, {0, 1}}, {{0, 0, 1, 1}, {2}}})},
            {"tiff", tiffFile({picture.size(), rgbaBytes(picture)})},
            {"big tiff", tiffFile({.size = {1, 1}, .pixels = "abcd", .bigEndian = true, .bigTiff = true})},
            {"qoi", qoiFile(picture)},
            {"pcx", pcxFile({{2, 1}, 8, 3, bytes({1, 2, 0xC4, 255})})},
            {"indexed pcx", pcxFile({{2, 1}, 8, 1, bytes({0, 12})})},
            {"gimp", xcfFile({picture.size(), {xcfLayer(picture), xcfLayer(drawn({"r"}))}})},
            {"gimp in runs", xcfFile({{2, 1}, {{{2, 1}, {bytes({1, 9, 1, 8, 1, 7, 254, 6, 5})}}}, 1})},
            {"aseprite", ase::file({20, 18}, {{{ase::layer(), ase::cel({}, picture)}}, {}})}};
}

TEST(Codecs, TellEveryTypeByContentAndGiveItsSizeFromTheHeader) {
    for (const auto& [kind, file] : oneFileOfEachKind()) {
        EXPECT_TRUE(looksLikeImage(file)) << kind;
        EXPECT_EQ(must(imageSize(file)), must(decodeImage(file)).size()) << kind;
    }
}

TEST(Codecs, DoNotTakeTextForAnImage) {
    for (const std::string& text :
         {std::string("BM_walk.png\n0.1 0 0 16 16\n0.1 16 0 16 16\n"),
          std::string(R"({"frames": {}, "meta": {}})"), std::string("qoif_walk.png\n0.1 0 0 16 16\n"),
          std::string("gimp xcf export.png\n0.1 0 0 16 16\n"),
          littleEndian(2, {'\n', '\n', 'a', '.', 'p', 'n', 'g', '\n', '1', ' '}), std::string(64, '\0')})
        EXPECT_THAT(errorOf(decodeImage(text)), HasSubstr("not a PNG"));
    EXPECT_EQ(errorOf(decodeImage("")), "the file is empty");
}

TEST(Codecs, RefuseAFileCutBeforeItsClosingMarkAndPrintNothing) {
    const auto files = oneFileOfEachKind();
    const std::map<std::string, std::size_t> marks{{"png", 12},
                                                   {"grey png", 12},
                                                   {"jpeg", 2},
                                                   {"progressive jpeg", 2},
                                                   {"gif", 1},
                                                   {"qoi", 8},
                                                   {"webp", files.at("webp")[16] & 1}};
    testing::internal::CaptureStderr();
    for (const auto& [kind, file] : files)
        for (std::size_t length = 0; length < file.size(); ++length) {
            // A GIF does not say how many frames it has.
            const bool endsFrame = kind == "gif" && file.substr(length).starts_with("!\xF9") && length > 30;
            if (endsFrame || (marks.contains(kind) && length + marks.at(kind) >= file.size())) {
                EXPECT_EQ(must(decodeImage(file.substr(0, length))), must(decodeImage(file)))
                    << kind << " at " << length;
                continue;
            }
            const std::string error = errorOf(decodeImage(file.substr(0, length)));
            EXPECT_NE(error, "(no error)") << kind << " at " << length;
            EXPECT_TRUE(length < 18 || error.ends_with("cut short"))
                << kind << " at " << length << ": " << error;
        }
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
}

TEST(Codecs, RefuseAJpegWithItsMiddleMissing) {
    std::string file = jpegFile(gradient({64, 64}));
    file.erase(file.size() - 200, 198);
    EXPECT_THAT(errorOf(decodeImage(file)), HasSubstr("the JPEG file is damaged"));
}

TEST(Codecs, RefuseAnImagePastTheLimitFromItsHeader) {
    std::string jpeg = jpegFile(gradient({8, 8}));
    jpeg.replace(jpeg.find("\xFF\xC0") + 5, 4, bigEndian(2, {9, 16385}));
    for (const std::string& file :
         {pngFile({.size = {16385, 9}}, "x"), bmpFile({.size = {16385, 9}}), tgaFile({.size = {16385, 9}}),
          gifFile({16385, 9}, {{{0, 0, 1, 1}, {0}}}), ase::file({16385, 9}, {{}}), jpeg,
          tiffFile({{16385, 9}}), qoiFile({16385, 9}, ""), pcxFile({{16385, 9}}), xcfFile({{16385, 9}})})
        EXPECT_EQ(errorOf(decodeImage(file)), "the image is 16385x9 px, past the limit of 16384 px a side");
    EXPECT_EQ(must(decodeImage(encodePng(Image({16384, 1})))).width(), 16384);
}

TEST(Codecs, RefuseAHugeImageWithNextToNoData) {
    EXPECT_THAT(errorOf(decodeImage(pngFile({.size = {16384, 16384}}, "x"))), HasSubstr("too little data"));
    EXPECT_THAT(errorOf(decodeImage(bmpFile({.size = {16384, 16384}}))), HasSubstr("cut short"));
    EXPECT_THAT(errorOf(decodeImage(tgaFile({.size = {16384, 16384}, .type = 10}))), HasSubstr("cut short"));
    EXPECT_THAT(errorOf(decodeImage(qoiFile({16384, 16384}, "x"))), HasSubstr("cut short"));
    EXPECT_THAT(errorOf(decodeImage(pcxFile({{16384, 16384}}))), HasSubstr("cut short"));
}

TEST(Codecs, GiveEachThreadItsOwnPictureAndItsOwnError) {
    auto files = oneFileOfEachKind();
    files["damaged tiff"] = tiffFile({{4, 4}, "no zlib stream", {{259, 8}}});
    const auto outcomes = [&] {
        std::vector<std::string> all;
        for (int round = 0; round < 10; ++round)
            for (const auto& [kind, file] : files) {
                const auto image = decodeImage(file);
                all.push_back(image ? rgbaBytes(*image) : image.error().message);
            }
        return all;
    };
    std::vector<std::future<std::vector<std::string>>> threads(4);
    for (auto& thread : threads) thread = std::async(std::launch::async, outcomes);
    for (auto& thread : threads) thread.wait();
    const auto alone = outcomes();
    for (auto& thread : threads) EXPECT_TRUE(thread.get() == alone);
}

TEST(Png, RefusesFarMoreDataThanItsSizeButNotALittle) {
    const auto padded = [](std::size_t spare) {
        return pngFile({{1, 1}, 8, png::ColorType::Rgb}, bytes({0, 255, 0, 0}) + std::string(spare, '\0'));
    };
    EXPECT_EQ(decodedLetters(padded(100)), "r");
    EXPECT_THAT(decodedLetters(padded(std::size_t{40} << 20)), HasSubstr("more data than its size"));
}

TEST(Png, RoundTripsFlatAndPaintedArt) {
    for (const Image& image : {drawn({"rg.", "hbw"}), gradient({150, 90})})
        for (const bool indexed : {false, true})
            EXPECT_TRUE(must(decodeImage(encodePng(image, indexed))) == image);
    EXPECT_LT(encodePng(gradient({150, 90})).size(), zlibOf(rgbaBytes(gradient({150, 90}))).size() / 2);
}

TEST(Png, IsIndexedOnlyWhenAskedAndTheColoursFit) {
    const auto typeOf = [](const Image& image, bool indexed) {
        return must(png::readHeader(encodePng(image, indexed))).type;
    };
    Image image({257, 1});
    for (int x = 0; x < 256; ++x) image.at(x, 0).a = static_cast<std::uint8_t>(x);
    EXPECT_EQ(typeOf(image, true), png::ColorType::Indexed);
    EXPECT_EQ(typeOf(image, false), png::ColorType::Rgba);
    image.at(256, 0) = {1, 2, 3, 4};
    EXPECT_EQ(typeOf(image, true), png::ColorType::Rgba);
}

TEST(Png, ReadsGreyDeepPackedKeyedAndInterlacedFiles) {
    using png::ColorType;
    EXPECT_EQ(decodedLetters(pngFile({{3, 1}, 1, ColorType::Grey}, bytes({0, 0b1010'0000}))), "wkw");
    EXPECT_EQ(decodedLetters(pngFile({{2, 1}, 8, ColorType::GreyAlpha}, bytes({0, 255, 255, 9, 0}))), "w.");
    EXPECT_EQ(decodedLetters(
                  pngFile({{1, 1}, 16, ColorType::Rgba}, bytes({0}) + bigEndian(2, {0xFFFF, 0, 0, 0x8080}))),
              "h");
    EXPECT_EQ(decodedLetters(pngFile({{2, 1}, 4, ColorType::Indexed}, bytes({0, 0x10}),
                                     {{"PLTE", bytes({255, 0, 0, 0, 0, 255})}, {"tRNS", bytes({128})}})),
              "bh");
    EXPECT_EQ(decodedLetters(pngFile({{2, 1}, 8, ColorType::Rgb}, bytes({0, 255, 0, 0, 0, 255, 0}),
                                     {{"tRNS", bigEndian(2, {255, 0, 0})}})),
              ".g");
    EXPECT_EQ(decodedLetters(pngFile({{2, 2}, 8, ColorType::Grey, true}, bytes({0, 255, 0, 0, 0, 0, 255}))),
              "wk/kw");
}

TEST(Png, UndoesEveryFilterAsLibpngDoes) {
    std::mt19937 random(1);
    for (const auto& [type, samples] :
         {std::pair{png::ColorType::Rgba, 4}, {png::ColorType::Rgb, 3}, {png::ColorType::Indexed, 1}})
        for (const Size size : {Size{1, 40}, Size{37, 40}}) {
            std::string rows;
            for (int y = 0; y < size.h; ++y) {
                rows += static_cast<char>((y + size.w) % 5);
                for (int i = 0; i < size.w * samples; ++i)
                    rows += static_cast<char>(random() % 3 == 0 ? random() : 0);
            }
            const std::string file =
                pngFile({size, 8, type}, rows, {{"PLTE", rgbaBytes(gradient({16, 12}))}});
            const Image expected = must(png::decodeWithLibpng(file, size));
            EXPECT_TRUE(must(decodeImage(file)) == expected) << samples;
            const bool hasAvx2 = std::exchange(simd::usesAvx2(), false);
            EXPECT_TRUE(must(decodeImage(file)) == expected) << samples << " without AVX2";
            simd::usesAvx2() = hasAvx2;
        }
}

TEST(Png, RefusesDamagedPixelsButNotADamagedComment) {
    std::string file = pngFile({{1, 1}, 8, png::ColorType::Rgb}, bytes({0, 255, 0, 0}), {{"tEXt", "note"}});
    file[file.find("note")] = 'N';
    EXPECT_EQ(decodedLetters(file), "r");
    file[file.find("IDAT") + 7] ^= 1;
    EXPECT_THAT(decodedLetters(file), HasSubstr("wrong checksum"));
    EXPECT_THAT(decodedLetters(pngFile({{1, 2}, 8, png::ColorType::Rgb}, bytes({0, 255, 0, 0}))),
                HasSubstr("damaged"));
}

TEST(Png, MatchesThePublicSuite) {
    const Path folder = publicFile("formats/files/pngsuite");
    if (!exists(folder)) GTEST_SKIP() << folder << " is absent";
    std::map<std::string, std::uint32_t> sums;
    std::istringstream list(contentsOf(folder / "rgba8-crc32.txt"));
    for (std::string sum, name; list >> sum >> name;)
        sums[name] = static_cast<std::uint32_t>(std::stoul(sum, nullptr, 16));
    std::size_t compared = 0;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        if (entry.path().extension() != ".png") continue;
        const Image image = must(decodeImage(contentsOf(entry.path())));
        const auto sum = sums.find(entry.path().filename().string());
        if (sum == sums.end()) continue;
        EXPECT_EQ(checksum(rgbaBytes(image)), sum->second) << entry.path();
        ++compared;
    }
    EXPECT_EQ(compared, sums.size());
    EXPECT_GT(compared, 100U);
}

TEST(Bmp, ReadsEveryDepthInBothRowOrders) {
    const std::string rows = littleEndian(4, {0xFF0000, 0x0000FF});
    EXPECT_EQ(decodedLetters(bmpFile({.size = {1, 2}, .pixels = rows})), "b/r");
    EXPECT_EQ(decodedLetters(bmpFile({.size = {1, -2}, .pixels = rows})), "r/b");
    EXPECT_EQ(decodedLetters(bmpFile({{3, 1}, 1, 0, bmpPalette(), littleEndian(4, {0b0100'0000})})), "rgr");
    EXPECT_EQ(decodedLetters(bmpFile({{3, 1}, 4, 0, bmpPalette(), bytes({0x21, 0, 0, 0})})), "bgr");
    EXPECT_EQ(decodedLetters(bmpFile({{2, 1}, 16, 0, "", littleEndian(2, {0x7C00, 0x7FFF})})), "rw");
    EXPECT_EQ(decodedLetters(bmpFile(
                  {{2, 1}, 16, 3, littleEndian(4, {0xF800, 0x07E0, 0x1F}), littleEndian(2, {0x07E0, 0x1F})})),
              "gb");
}

TEST(Bmp, UsesAlphaOnlyIfSomePixelHasIt) {
    EXPECT_EQ(
        decodedLetters(bmpFile({.size = {2, 1}, .bits = 32, .pixels = littleEndian(4, {0xFF0000, 0xFF})})),
        "rb");
    EXPECT_EQ(
        decodedLetters(bmpFile({.size = {2, 1}, .bits = 32, .pixels = littleEndian(4, {0x80FF0000, 0xFF})})),
        "h.");
}

TEST(Bmp, ReadsRunsLiteralsAndJumps) {
    EXPECT_EQ(decodedLetters(bmpFile(
                  {{4, 2}, 8, 1, bmpPalette(), bytes({0, 3, 0, 1, 2, 0, 0, 0, 0, 2, 1, 0, 9, 1, 0, 1})})),
              ".ggg/rgb.");
    EXPECT_EQ(decodedLetters(bmpFile({{6, 1}, 4, 2, bmpPalette(), bytes({3, 0x12, 0, 3, 0x00, 0x20, 0, 1})})),
              "gbgrrb");
}

TEST(Tga, ReadsEveryKindFromAnyCorner) {
    const std::string pixels = littleEndian(3, {0xFF0000, 0x00FF00, 0x0000FF, 0xFFFFFF});
    EXPECT_EQ(decodedLetters(tgaFile({.size = {2, 2}, .pixels = pixels})), "rg/bw");
    EXPECT_EQ(decodedLetters(tgaFile({.size = {2, 2}, .flags = 0x10, .pixels = pixels})), "wb/gr");
    EXPECT_EQ(decodedLetters(tgaFile(
                  {.size = {2, 1}, .bits = 32, .flags = 8, .pixels = littleEndian(4, {0x80FF0000, 0})})),
              "h.");
    EXPECT_EQ(
        decodedLetters(tgaFile({.size = {2, 1}, .bits = 16, .pixels = littleEndian(2, {0x7C00, 0x1F})})),
        "rb");
    EXPECT_EQ(decodedLetters(tgaFile({.size = {2, 1}, .type = 3, .bits = 8, .pixels = bytes({255, 0})})),
              "wk");
    EXPECT_EQ(
        decodedLetters(tgaFile(
            {.size = {3, 2}, .type = 9, .bits = 8, .map = pixels, .pixels = bytes({0x83, 1, 1, 0, 2})})),
        "ggg/grb");
}

TEST(Jpeg, ComesCloseToThePictureThatWasSaved) {
    const Image original = gradient({64, 48});
    for (const bool progressive : {false, true}) {
        const Image image = must(decodeImage(jpegFile(original, progressive)));
        EXPECT_TRUE(std::ranges::equal(image.pixels(), original.pixels(), [](Rgba a, Rgba b) {
            return std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b) < 20 && a.a == 255;
        }));
    }
}

TEST(Webp, KeepsAlpha) {
    EXPECT_EQ(decodedLetters(webpFile(drawn({"rg.", "hbw"}))), "rg./hbw");
}

}  // namespace
}  // namespace flipsheet::test
