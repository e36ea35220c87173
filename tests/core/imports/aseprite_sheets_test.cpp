#include <fmt/core.h>
#include <gmock/gmock.h>

#include <set>

#include <array>
#include "core/image/codecs.hpp"
#include "tests/core/imports/aseprite_export.hpp"
#include "tests/core/imports/opened_file.hpp"
#include "tests/support/figures.hpp"
#include "tests/support/places.hpp"

namespace flipsheet::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// With frames outside every tag, a tag within another, one of a single frame, and a name in the title.
const AsepriteDrawing kCat{.title = "run cat2",
                           .frames = 13,
                           .tags = {{"sit", 1, 2, true},
                                    {"attack1", 3, 6, false, true, 3},
                                    {"wind up", 3, 4, false, false, 1},
                                    {"run", 7, 10, true, true},
                                    {"hit 2", 11, 11}},
                           .emptyFrame = 8,
                           .repeatedFrame = 6};
const AsepriteDrawing kDog{.title = "dog", .id = 1, .frames = 5, .tags = {{"run", 0, 2}, {"bark", 3, 4}}};

// The dots of a picture whose corner lies there, the time, and the box.
std::string toldFrame(const Image& picture, Point corner, double millis, const Rect& box) {
    std::string told = "(";
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x)
            if (const Rgba dot = picture.at(x, y); dot.a != 0)
                told += fmt::format("{}.{}.{}@{},{} ", dot.b, dot.r, dot.g, corner.x + x, corner.y + y);
    return told + fmt::format("{}ms {},{} {})", millis, box.x, box.y, box.w);
}

std::string toldPlayback(const Playback& playback) {
    return fmt::format("{} {} {} ", static_cast<int>(playback.mode), playback.reverse, playback.passes);
}

std::string wantedClip(const AsepriteDrawing& drawing, const AnimationTag& tag, int layer, const Rect& part,
                       const AsepriteOptions& options) {
    const Point corner{-part.w / 2, -part.h};
    std::string told = toldPlayback(playbackOf(tag));
    for (int frame = tag.from; frame <= tag.to; ++frame)
        if (!options.ignoreEmpty || frame != drawing.emptyFrame)
            told += toldFrame(
                asepritePicture(drawing, frame, layer).crop(part), corner, asepriteMillis(frame),
                options.listSlices ? asepriteSlice(drawing, frame).moved(corner - part.corner()) : Rect{});
    return told;
}

// Each tag that was exported, once for each layer and cell.
std::multiset<std::string> wantedClips(const std::vector<AsepriteDrawing>& drawings,
                                       const AsepriteOptions& options) {
    const Rect cell = rectOf(kAsepriteGrid);
    const std::vector<Rect> parts =
        options.splitGrid ? std::vector{cell, cell.moved({cell.w, 0})} : std::vector{rectOf(kAsepriteCanvas)};
    std::multiset<std::string> clips;
    for (const AsepriteDrawing& drawing : drawings)
        for (const AnimationTag& tag : drawing.tags)
            for (const int layer : options.splitLayers ? std::vector{0, 1} : std::vector{-1})
                for (const Rect& part : parts)
                    if (options.tag.empty() || options.tag == tag.name)
                        clips.insert(wantedClip(drawing, tag, layer, part, options));
    return clips;
}

std::multiset<std::string> taggedClips(OpenedFile& opened) {
    std::multiset<std::string> clips;
    for (const Clip& clip : opened.doc().clips) {
        if (clip.name.find("untagged") != std::string::npos) continue;
        std::string told = toldPlayback(clip.playback);
        for (std::size_t index = 0; index < clip.frames.size(); ++index) {
            const Frame& frame = clip.frames[index];
            told +=
                toldFrame(opened.picture(clip, index), clipCanvas(opened.doc(), clip).corner(),
                          toMillis(frame.duration), frame.boxes.empty() ? Rect{} : frame.boxes.back().rect);
        }
        clips.insert(told);
    }
    return clips;
}

AsepriteOptions rolledOptions(Dice& dice) {
    const auto flip = [&] { return dice.roll(0, 1) == 1; };
    return {.hash = flip(),
            .splitTags = flip(),
            .splitLayers = flip(),
            .splitGrid = dice.roll(0, 5) == 0,
            .tag = dice.roll(0, 3) == 0 ? "run" : "",
            .ignoreEmpty = flip(),
            .mergeDuplicates = flip(),
            .extrude = flip(),
            .trim = static_cast<AsepriteTrim>(dice.roll(0, 3)),
            .borderPadding = dice.roll(0, 2),
            .shapePadding = dice.roll(0, 2),
            .innerPadding = dice.roll(0, 2),
            .tagnameFormat = std::array{"{tag}", "{tag}", "{title}-{tag}", "{tag}_{title}"}[dice.roll(0, 3)],
            .listLayers = flip(),
            .listSlices = flip(),
            .userData = flip() ? "two\nlines,\ta tab and \x01" : ""};
}

class AsepriteSheets : public testing::Test {
protected:
    Path exported(const std::vector<AsepriteDrawing>& drawings, const AsepriteOptions& options) {
        const AsepriteSheet sheet = exportAsAseprite(drawings, options);
        folder.write("sheet.png", encodePng(sheet.image));
        return folder.write("sheet.json", sheet.json);
    }

    // "name:frames" for each clip.
    std::vector<std::string> outline(const std::vector<AsepriteDrawing>& drawings,
                                     const AsepriteOptions& options) {
        OpenedFile opened(exported(drawings, options));
        warnings = opened.warnings();
        std::vector<std::string> clips;
        for (const Clip& clip : opened.doc().clips) {
            clips.push_back(clip.name + ":");
            for (const double millis : millisOf(clip))
                clips.back() += fmt::format(" {}", millis - asepriteMillis(0));
        }
        return clips;
    }

    TempFolder folder;
    std::vector<std::string> warnings;
};

class AsepriteFormats : public AsepriteSheets, public testing::WithParamInterface<std::string> {};

TEST_P(AsepriteFormats, GiveEveryTagItsFramesUnderAnyOptions) {
    const auto has = [&](const char* field) {
        return GetParam().empty() || GetParam().find(field) != std::string::npos;
    };
    for (unsigned seed = 0; seed < 60; ++seed) {
        Dice dice(seed);
        AsepriteOptions options = rolledOptions(dice);
        options.filenameFormat = GetParam();
        const bool twoDrawings = dice.roll(0, 2) == 0 && has("{title}");
        // Nothing else could tell which tag it is, or which layer.
        if (!has("{tag}")) options.tag.clear();
        if (!has("{layer}") && has("{tag}")) options.splitLayers = options.splitLayers && options.splitTags;
        if (twoDrawings && !GetParam().empty()) options.listLayers = true;
        const std::vector drawings = twoDrawings ? std::vector{kCat, kDog} : std::vector{kCat};
        OpenedFile opened(exported(drawings, options));
        ASSERT_EQ(taggedClips(opened), wantedClips(drawings, options)) << seed;
        if (!options.ignoreEmpty && has("{tag}")) {
            ASSERT_THAT(opened.warnings(), ElementsAre()) << seed;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(, AsepriteFormats,
                         testing::Values("", "{frame}", "{tag}:{frame}", "{layer}/{tag}{frame001}",
                                         "{title}_{layer}_{tag}_{tagframe}",
                                         "{title} ({layer}) {tag} {frame}.png"));

TEST_F(AsepriteSheets, NameClipsAfterWhatTellsThemApart) {
    EXPECT_THAT(
        outline({kDog}, {.splitLayers = true}),
        ElementsAre("shadow_run: 0 1 2", "shadow_bark: 3 4", "Layer 2_run: 0 1 2", "Layer 2_bark: 3 4"));
    EXPECT_THAT(outline({kDog}, {.splitGrid = true, .tag = "bark"}),
                ElementsAre("cell1_bark: 3 4", "cell2_bark: 3 4"));
    const AsepriteDrawing fox{.title = "fox", .frames = 2, .tags = {{"run", 0, 1}}};
    const AsepriteDrawing coin{.title = "coin", .frames = 4};
    EXPECT_THAT(outline({kDog, coin, fox}, {}),
                ElementsAre("dog_run: 0 1 2", "bark: 3 4", "coin: 0 1 2 3", "fox_run: 0 1"));
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("several drawings")));
}

TEST_F(AsepriteSheets, AreGroupedByNameWithoutAListOfTags) {
    EXPECT_THAT(outline({kDog}, {.splitTags = true, .listTags = false}),
                ElementsAre("dog #run: 0 1 2", "dog #bark: 3 4"));
    EXPECT_THAT(outline({kDog}, {.splitTags = true, .filenameFormat = "{frame}", .listTags = false}),
                ElementsAre("sheet: 0 1 2", "sheet_2: 3 4"));
    outline({kDog}, {.splitTags = true, .listTags = false, .listSlices = true});
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("slices may be on the wrong frames")));
}

TEST_F(AsepriteSheets, ARangeOfFramesIsPlacedByTagsInTheNamesOrElseWarnedOf) {
    EXPECT_THAT(outline({kDog}, {.range = {{2, 4}}, .filenameFormat = "{tag} {frame}"}),
                ElementsAre("run: 2", "bark: 3 4"));
    EXPECT_THAT(outline({kDog}, {.splitTags = true, .range = {{1, 3}}}), ElementsAre("run: 1 2", "bark: 3"));
    outline({kDog}, {.range = {{1, 4}}});
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("a range of frames")));
}

TEST_F(AsepriteSheets, OneTagWithoutItsNameIsToldByItsLength) {
    EXPECT_THAT(outline({kDog}, {.tag = "bark", .filenameFormat = "{frame}"}), ElementsAre("bark: 3 4"));
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("taken for an export of the tag")));
}

TEST_F(AsepriteSheets, AnEmptyFirstFrameThatWasLeftOutMovesNoTag) {
    AsepriteDrawing appearing = kDog;
    appearing.emptyFrame = 0;
    for (const bool split : {false, true}) {
        EXPECT_THAT(outline({appearing}, {.splitTags = split, .ignoreEmpty = true}),
                    ElementsAre("run: 1 2", "bark: 3 4"));
        EXPECT_THAT(warnings, ElementsAre(HasSubstr("Ignore Empty")));
    }
}

}  // namespace
}  // namespace flipsheet::test
