#include <fmt/core.h>
#include <gmock/gmock.h>

#include <map>
#include <set>
#include <sstream>

#include "core/image/animation.hpp"
#include "core/image/codecs.hpp"
#include "tests/core/imports/opened_file.hpp"
#include "tests/support/places.hpp"

namespace flipsheet::test {
namespace {

class PublicFiles : public testing::Test {
protected:
    void SetUp() override {
        if (!exists(root)) GTEST_SKIP() << root << " is absent";
    }

    std::set<Path> filesEndingIn(const std::set<Path>& endings, const std::string& folder = "") const {
        std::set<Path> files;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(root / folder))
            if (endings.contains(entry.path().extension())) files.insert(entry.path());
        return files;
    }

    const Path root = publicFile("formats/files");
};

// The colour of a clear pixel does not count.
int differingPixels(const Image& a, const Image& b) {
    if (a.size() != b.size()) return -1;
    int count = 0;
    for (std::size_t i = 0; i < a.pixels().size(); ++i)
        if (a.pixels()[i] != b.pixels()[i] && a.pixels()[i].a + b.pixels()[i].a > 0) ++count;
    return count;
}

TEST_F(PublicFiles, AllOpenButTheOneWithoutAnImage) {
    const std::set<Path> files = filesEndingIn({".aseprite", ".json", ".xml", ".atlas", ".gif"});
    EXPECT_GT(files.size(), 85U);
    for (const Path& file : files)
        EXPECT_THAT(refusalOf(file), testing::HasSubstr(file == root / "starling/demo/atlas.xml"
                                                            ? "\"atlas.png\" was not found"
                                                            : "(no error)"));
}

TEST_F(PublicFiles, AsepriteFramesEqualTheirRenders) {
    int compared = 0;
    for (const Path& file : filesEndingIn({".aseprite"}, "asefile")) {
        const std::string stem = file.stem().string();
        if (stem == "tileset") continue;  // its picture is of the tiles
        // These renders are older than Aseprite's present rule for those two modes.
        const bool older = stem.starts_with("blend_saturation") || stem == "blend_hue";
        const Animation animation = must(decodeAnimation(contentsOf(file)));
        for (std::size_t frame = 0; frame < animation.cells.size(); ++frame)
            for (const std::string& name :
                 {fmt::format("{}_{:02}.png", stem, frame + 1), frame == 0 ? stem + ".png" : "none"}) {
                if (!exists(file.parent_path() / name)) continue;
                const int differing =
                    differingPixels(animation.grid.crop(animation.cells[frame].rect),
                                    must(decodeImage(contentsOf(file.parent_path() / name))));
                EXPECT_TRUE(differing >= 0 && differing <= (older ? 36 : 0))
                    << name << " differs in " << differing;
                ++compared;
            }
    }
    EXPECT_EQ(compared, 43);
}

TEST_F(PublicFiles, GifFramesEqualTheirReferences) {
    int compared = 0;
    for (const Path& file : filesEndingIn({".gif"}, "pygif")) {
        SCOPED_TRACE(file);
        const Animation animation = must(decodeAnimation(contentsOf(file)));
        std::istringstream conf(contentsOf(Path(file).replace_extension(".conf")));
        std::size_t frames = 0;
        for (std::string line; std::getline(conf, line);) {
            const std::string value = line.substr(line.rfind(' ') + 1);
            if (line.starts_with("pixels")) {
                const Image expected = animation.grid.crop(animation.cells.at(frames++).rect);
                Image reference(expected.size());
                const std::string bytes = contentsOf(file.parent_path() / value);
                ASSERT_EQ(bytes.size(), reference.pixels().size_bytes());
                std::ranges::copy(bytes, reinterpret_cast<char*>(reference.row(0)));
                EXPECT_EQ(differingPixels(expected, reference), 0);
                ++compared;
            } else if (line.starts_with("delay")) {
                EXPECT_EQ(toMillis(animation.cells.at(frames - 1).duration), 10 * std::stoi(value));
            } else if (line.starts_with("loop-count") && animation.cells.size() > 1) {
                EXPECT_EQ(animation.plays, value == "infinite" ? 0 : std::stoi(value) + 1);
            }
        }
        EXPECT_EQ(frames, animation.cells.size());
    }
    EXPECT_EQ(compared, 34);
}

TEST_F(PublicFiles, AnAsepriteFileEqualsItsOwnJsonExport) {
    OpenedFile binary(root / "excalibur-aseprite/beetle.aseprite");
    OpenedFile json(root / "excalibur-aseprite/beetle.json");
    ASSERT_EQ(json.doc().clips.size(), 2U);
    for (const Clip& clip : json.doc().clips) {
        const Clip* other = binary.doc().clipNamed(clip.name);
        ASSERT_NE(other, nullptr) << clip.name;
        EXPECT_EQ(other->playback, clip.playback);
        EXPECT_EQ(millisOf(*other), millisOf(clip));
        for (std::size_t frame = 0; frame < clip.frames.size(); ++frame)
            EXPECT_EQ(differingPixels(binary.picture(*other, frame), json.picture(clip, frame)), 0);
    }
}

// The three hold the same art, turned and trimmed differently.
TEST_F(PublicFiles, LibgdxAtlasesAgreeWithEachOther) {
    OpenedFile paged(root / "flame-texturepacker/new/MultiplePageAtlasMap.atlas");
    EXPECT_EQ(paged.doc().sheets.size(), 3U);
    for (const char* syntax : {"legacy", "new"}) {
        OpenedFile trimmed(root / "flame-texturepacker" / syntax / "SingleTrimmedPageAtlasMap.atlas");
        EXPECT_EQ(frameCount(trimmed.doc()), 12U);
        for (const Clip& clip : trimmed.doc().clips)
            for (std::size_t frame = 0; frame < clip.frames.size(); ++frame)
                EXPECT_EQ(differingPixels(trimmed.picture(clip, frame),
                                          paged.picture(*paged.doc().clipNamed(clip.name), frame)),
                          0)
                    << clip.name << frame;
    }
}

TEST_F(PublicFiles, TagsWithRepeatsPlayAsInAseprite) {
    OpenedFile opened(root / "aseprite/tags3x123reps.aseprite");
    std::string played;
    int first = 0;
    for (const Clip& clip : opened.doc().clips) {
        const Schedule schedule = scheduleOf(clip);
        ASSERT_TRUE(schedule.ends());
        for (int step = 0; step < schedule.stepCount(); ++step)
            played += std::to_string(first + schedule.step(step).frame);
        first += static_cast<int>(clip.frames.size());
    }
    EXPECT_EQ(played, "01254367876");
}

}  // namespace
}  // namespace flipsheet::test
