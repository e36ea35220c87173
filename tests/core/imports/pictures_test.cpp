#include <gmock/gmock.h>

#include <random>

#include "core/base/durations.hpp"
#include "core/image/animation.hpp"
#include "core/image/codecs.hpp"
#include "core/project/exporting.hpp"
#include "tests/support/made_files.hpp"
#include "tests/support/must.hpp"
#include "tests/support/places.hpp"

namespace flipsheet::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// A clip of a strip's cells, exported and decoded again.
struct Strip {
    Strip(Image image, const std::vector<double>& millis, const Playback& playback = {})
        : sheet(share(std::move(image))) {
        const int width = sheet->width() / static_cast<int>(millis.size());
        doc.sheets.emplace_back(Sheet{.id = SheetId{1}, .path = "/art/strip.png", .size = sheet->size()});
        clip = {.id = ClipId{1}, .name = "run", .playback = playback};
        for (int i = 0; i < std::ssize(millis); ++i)
            clip.frames.emplace_back(Frame{
                .id = FrameId{i + 1},
                .sprite =
                    doc.sprites.add({.sheet = SheetId{1}, .rect = {i * width, 0, width, sheet->height()}}),
                .duration = fromMillis(millis[i])});
    }

    Result<formats::Export> exported(const std::string& format) {
        doc.clips = {clip};
        target.format = format;
        auto out = project::buildExport(
            doc, target, [&](const Sheet&) -> Result<ImageRef> { return sheet; }, progress);
        if (out) warnings = out->warnings;
        return out;
    }

    Animation decoded(const std::string& format) {
        return must(decodeAnimation(must(exported(format)).files.at(0).bytes));
    }

    // "r:100 g:200 x0": what shows for how long, and how often.
    std::string played(const std::string& format) {
        const Animation animation = decoded(format);
        std::string text;
        for (const AnimationCell& cell : animation.cells)
            text += lettersOf(animation.grid.crop(cell.rect)) + ":" + exactMillis(cell.duration) + " ";
        return text + "x" + std::to_string(animation.plays);
    }

    ImageRef sheet;
    Document doc;
    Clip clip;
    ExportTarget target{.path = "/out/run"};
    Progress progress;
    std::vector<std::string> warnings;
};

class AnimatedPicture : public testing::TestWithParam<std::string> {
protected:
    static std::string played(const Playback& playback, const std::vector<double>& millis = {100, 200, 300}) {
        return Strip(drawn({"rgb"}), millis, playback).played(GetParam());
    }
};

INSTANTIATE_TEST_SUITE_P(Each, AnimatedPicture, testing::Values("gif", "apng", "webp"),
                         [](const auto& test) { return test.param; });

TEST_P(AnimatedPicture, BakesOrderSpeedAndPasses) {
    EXPECT_EQ(played({}), "r:100 g:200 b:300 x0");
    EXPECT_EQ(played({.mode = Mode::Once, .reverse = true}), "b:300 g:200 r:100 x1");
    EXPECT_EQ(played({.mode = Mode::Oscillate, .speed = 2}), "r:50 g:100 b:150 g:100 x0");
    EXPECT_EQ(played({.mode = Mode::Oscillate, .passes = 2}), "r:100 g:200 b:300 g:200 r:100 x1");
    EXPECT_EQ(played({.passes = 3}), "r:100 g:200 b:300 x3");
    EXPECT_EQ(played({.passes = 2, .loopStart = 1}), "r:100 g:200 b:300 g:200 b:300 x1");
    EXPECT_EQ(played({}, {100, 0, 300}), "r:100 b:300 x0");
}

TEST_P(AnimatedPicture, OfAClipWithoutTimeIsItsFirstFrame) {
    EXPECT_EQ(lettersOf(Strip(drawn({"rgb"}), {0, 0, 0}).decoded(GetParam()).grid), "r");
}

TEST_P(AnimatedPicture, WarnsOfALeadInThatCannotLoop) {
    Strip strip(drawn({"rgb"}), {100, 200, 300}, {.loopStart = 1});
    EXPECT_EQ(strip.played(GetParam()), "g:200 b:300 x0");
    EXPECT_THAT(strip.warnings, ElementsAre(HasSubstr("lead-in of 1 frame")));
}

TEST_P(AnimatedPicture, OfSixtyTicksLastsASecondWithNoFrameThatViewersSlow) {
    Strip strip(gradient({60, 1}), std::vector(60, 1000.0 / 60));
    Ticks total{0};
    const Animation animation = strip.decoded(GetParam());
    for (const AnimationCell& cell : animation.cells) {
        EXPECT_GE(toMillis(cell.duration), GetParam() == "gif" ? 20 : 16);
        total += cell.duration;
    }
    EXPECT_EQ(toMillis(total), 1000);
    EXPECT_EQ(animation.cells.size(), GetParam() == "gif" ? 50U : 60U);
    EXPECT_EQ(strip.warnings.size(), GetParam() == "gif" ? 1U : 0U);
}

TEST_P(AnimatedPicture, LengthensAFlashAtItsNeighboursCost) {
    EXPECT_EQ(played({}, {100, 10, 100}), GetParam() == "gif" ? "r:100 g:20 b:90 x0" : "r:100 g:11 b:99 x0");
    EXPECT_EQ(played({}, {100, 100, 10}), GetParam() == "gif" ? "r:100 g:90 b:20 x0" : "r:100 g:99 b:11 x0");
    EXPECT_EQ(played({}, {100, 98, 2}), "r:100 g:100 x0");
}

TEST_P(AnimatedPicture, RepeatsAFrameThatIsTooLongForTheFormat) {
    Ticks total{0};
    for (const AnimationCell& cell :
         Strip(drawn({"rg"}), {3'600'000, 100}, {.speed = 0.2}).decoded(GetParam()).cells)
        total += cell.duration;
    EXPECT_EQ(toMillis(total), 18'000'500);
}

TEST_P(AnimatedPicture, KeepsEveryPixelAsArtComesAndGoes) {
    std::mt19937 random(3);
    const Image inks = drawn({"rgbk.."});
    constexpr int kFrames = 80;
    Image sheet({7 * kFrames, 5});
    const auto below = [&](int end) { return static_cast<int>(random() % end); };
    for (int frame = 1; frame < kFrames; ++frame) {
        Image picture = sheet.crop({7 * frame - 7, 0, 7, 5});
        picture.fill({below(7), below(5), below(5), below(4)}, inks.at(below(6), 0));
        sheet.paste(picture, picture.bounds(), {7 * frame, 0});
    }
    Strip strip(std::move(sheet), std::vector(kFrames, 50.0));
    for (const bool indexed : {false, true}) {
        strip.target.packing.indexed = indexed;
        EXPECT_EQ(lettersOf(strip.decoded(GetParam()).grid), lettersOf(*strip.sheet));
        EXPECT_THAT(strip.warnings, IsEmpty());
    }
}

TEST_P(AnimatedPicture, DrawsOffsetsAndFlipsOnTheScaledCanvas) {
    Strip strip(drawn({"rgrg"}), {100, 100});
    strip.clip.frames[1].update([](Frame& frame) {
        frame.flipX = true;
        frame.offset = {1, 0};
    });
    strip.target.packing.scale = 2;
    EXPECT_EQ(strip.played(GetParam()), "..rrgg/..rrgg:100 ggrr../ggrr..:100 x0");
}

TEST_P(AnimatedPicture, RefusesTheAbsurdByName) {
    const auto refusal = [](Strip&& strip, Point offset = {}) {
        strip.clip.frames[1].update([&](Frame& frame) { frame.offset = offset; });
        return errorOf(strip.exported(GetParam()));
    };
    EXPECT_THAT(refusal({drawn({"rg"}), {100, 100}, {.mode = Mode::Oscillate, .passes = 1'000'000'000}}),
                HasSubstr("clip \"run\": written out in full, it is past the limit of 100,000 frames"));
    EXPECT_THAT(refusal({drawn({"rg"}), {100, 100}}, {900'000, 0}),
                HasSubstr("clip \"run\": its canvas is 900001x1 px"));
    EXPECT_THAT(refusal({drawn({"rg"}), {100, 100}, {.mode = Mode::Oscillate, .passes = 99}}, {9000, 9000}),
                HasSubstr("pixels in one export"));
}

TEST_P(AnimatedPicture, StopsWhenCancelledAndIsRefusedWhenCutShort) {
    Strip strip(drawn({"rg"}), {100, 100});
    const std::string file = must(strip.exported(GetParam())).files[0].bytes;
    for (std::size_t length = 12; length < file.size(); ++length) {
        const Result<Animation> cut = decodeAnimation(file.substr(0, length));
        // A GIF does not say how many frames it has.
        if (cut && file.starts_with("GIF") && file[length] == '!') continue;
        if (cut)
            EXPECT_EQ(cut->grid, must(decodeAnimation(file)).grid) << length;
        else
            EXPECT_THAT(errorOf(cut), HasSubstr("cut short")) << length;
    }
    strip.progress.cancel();
    EXPECT_THAT(errorOf(strip.exported(GetParam())), HasSubstr("cancelled"));
}

TEST(GifExport, KeepsExactlyUpTo256ColoursInEachFrame) {
    Strip strip(gradient({48, 16}), {100, 100, 100});
    EXPECT_TRUE(strip.decoded("gif").grid == *strip.sheet);
    EXPECT_THAT(strip.warnings, IsEmpty());
}

TEST(GifExport, ApproximatesMoreColoursCloselyAndSaysSo) {
    Image painted = gradient({512, 200});
    painted.fill({0, 0, 9, 9}, {});
    Strip strip(std::move(painted), {100, 100});
    const Image result = strip.decoded("gif").grid;
    double squares = 0;
    for (std::size_t i = 0; i < result.pixels().size(); ++i) {
        const Rgba a = result.pixels()[i], b = strip.sheet->pixels()[i];
        ASSERT_EQ(a.a, b.a);
        squares += std::pow(a.r - b.r, 2) + std::pow(a.g - b.g, 2) + std::pow(a.b - b.b, 2);
    }
    // An even palette of 6x7x6 colours is off by about 13 a channel.
    EXPECT_LT(std::sqrt(squares / 3 / static_cast<double>(result.size().area())), 3.5);
    EXPECT_THAT(strip.warnings, ElementsAre(HasSubstr("256 colours")));
}

TEST(GifExport, AloneLosesPartialAlpha) {
    Strip strip(drawn({"h.gh"}), {100, 100});
    EXPECT_EQ(strip.played("gif"), "r.:100 gr:100 x0");
    EXPECT_THAT(strip.warnings, ElementsAre(HasSubstr("partial transparency")));
    for (const char* format : {"apng", "webp"}) EXPECT_EQ(strip.played(format), "h.:100 gh:100 x0");
}

TEST(FramesExport, WritesEveryAuthoredFrameInNameOrder) {
    Strip strip(drawn({"rgbwkrgbwk.h"}), std::vector(12, 0.0), {.mode = Mode::Oscillate, .reverse = true});
    const formats::Export out = must(strip.exported("frames"));
    std::string letters;
    for (const OutputFile& file : out.files) letters += lettersOf(must(decodeImage(file.bytes)));
    EXPECT_EQ(letters, "rgbwkrgbwk.h");
    EXPECT_TRUE(std::ranges::is_sorted(out.files, {}, &OutputFile::path));
    EXPECT_EQ(out.files[10].path, "/out/run/run_0010.png");
}

TEST(FramesExport, StaysInItsFolderWhateverTheClipIsCalled) {
    Strip strip(drawn({"r"}), {100});
    for (const char* name : {"../x", "/etc/x", "..\\x", "..", "a\nb", "{}"}) {
        strip.clip.name = name;
        const Path path = must(strip.exported("frames")).files.at(0).path;
        EXPECT_EQ(path.parent_path(), "/out/run") << name;
        EXPECT_EQ(path.filename().string().find_first_of("\\\n"), std::string::npos) << name;
    }
}

TEST(FramesExport, WarnsOfFramesLeftFromALongerExport) {
    const TempFolder folder;
    folder.write("run_0001.png", "old");
    Strip strip(drawn({"r"}), {100});
    strip.target.path = folder.path();
    must(strip.exported("frames"));
    EXPECT_THAT(strip.warnings, ElementsAre(HasSubstr("run_0001.png")));
}

}  // namespace
}  // namespace flipsheet::test
