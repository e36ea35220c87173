#include <gmock/gmock.h>

#include "core/project/checking.hpp"
#include "core/project/watching.hpp"
#include "tests/core/imports/dotted_atlas.hpp"

namespace flipsheet::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

class ImperfectFiles : public DottedAtlas {
protected:
    // A JSON atlas of that page, with the frames a0, a1 and so on.
    Path sheet(const std::string& meta, const std::vector<Rect>& rects, const std::string& more = "") {
        std::string frames;
        for (const Rect& rect : rects)
            frames += fmt::format(R"("a{}": {{"frame": {{"x": {}, "y": {}, "w": {}, "h": {}}}{}}},)",
                                  &rect - rects.data(), rect.x, rect.y, rect.w, rect.h, more);
        return folder.write("hero.json",
                            fmt::format(R"({{"frames": {{{}}}, "meta": {{{}}}}})", frames, meta));
    }

    std::string exportedAs(const std::string& format) {
        return must(OpenedFile(atlas("json", kRun)).exported({.format = format, .path = folder / "it"}))
            .files.back()
            .bytes;
    }

    const std::vector<std::string> kRun{"run0", "run1", "run2", "run3", "run4"};
};

TEST_F(ImperfectFiles, ATextCutAnywhereIsWholeOrRefused) {
    for (const std::string& text :
         {textOf("json", kRun), textOf("sparrow", kRun), exportedAs("json"), exportedAs("project")}) {
        const std::size_t mark = text.rfind(text[0] == '<' ? '<' : '}');
        for (std::size_t length = 1; length < text.size() - 1; ++length) {
            const Path file = folder.write("cut.data", text.substr(0, length));
            if (length < mark && refusalOf(file) != "(no error)") continue;
            OpenedFile opened(file);
            ASSERT_THAT(opened.clips(), ElementsAre("run: r g b w k")) << text.substr(0, length);
            if (text.find("flipsheet-project") == std::string::npos) {
                ASSERT_THAT(opened.warnings(), ElementsAre(HasSubstr("lacks its closing")));
            }
        }
    }
}

TEST_F(ImperfectFiles, CheckTellsThatTheRuntimeWouldRefuseUnclosedGameJson) {
    const std::string text = exportedAs("json");
    project::ImageCache images;
    Progress progress;
    const auto opened =
        project::openInputs({folder.write("cut.json", text.substr(0, text.rfind('}')))}, images, progress);
    EXPECT_THAT(project::problemsOfOpening(must(opened)).back().message,
                HasSubstr("the runtime would not load it"));
}

TEST_F(ImperfectFiles, AnAnimationWithoutItsClosingMarkOpensWithAWarning) {
    for (const auto& [format, mark] : {std::pair("gif", 1U), {"apng", 12U}}) {
        const std::string file = exportedAs(format);
        OpenedFile opened(folder.write("run.data", file.substr(0, file.size() - mark)));
        EXPECT_THAT(opened.clips(), ElementsAre("run: r g b w k"));
        EXPECT_THAT(opened.warnings(), ElementsAre(HasSubstr("lacks its closing mark")));
    }
}

TEST_F(ImperfectFiles, AConflictMarkIsCalledOneInEveryText) {
    for (const std::string& text :
         {textOf("json", kRun), textOf("sparrow", kRun), textOf("libgdx", kRun), exportedAs("json"),
          exportedAs("project"), std::string("sheet.png\n0.1 0 0 1 1\n0.1 1 0 1 1\n")})
        for (std::size_t at = 0, line = 1; at < text.size(); at = text.find('\n', at) + 1, ++line) {
            const std::string ours = text.substr(at, text.find('\n', at) + 1 - at);
            const std::string conflicted =
                fmt::format("{}<<<<<<< HEAD\n{}=======\n{}>>>>>>> art\n{}", text.substr(0, at), ours, ours,
                            text.substr(at + ours.size()));
            ASSERT_THAT(refusalOf(folder.write("hero.txt", conflicted)),
                        HasSubstr(fmt::format("line {}: a merge conflict", line)))
                << conflicted;
        }
    const Path conflicted = folder.write("it.mustache", "<<<<<<< HEAD\na\n=======\nb\n>>>>>>> art\n");
    EXPECT_THAT(
        errorOf(OpenedFile(atlas("json", kRun))
                    .exported({.format = "template", .path = folder / "it", .templateFile = conflicted})),
        HasSubstr("line 1: a merge conflict"));
}

TEST_F(ImperfectFiles, FramesFollowAResizedImageButNotAPaddedOne) {
    const std::string stated = R"("image": "it.png", "size": {"w": 4, "h": 2})";
    const std::vector<std::pair<Image (*)(), std::string>> cases{
        {[] { return drawn({"rrrrgggg", "rrrrgggg", "bbbbwwww", "bbbbwwww"}); },
         "a: rrrr/rrrr/bbbb/bbbb gggg/gggg/wwww/wwww"},
        {[] { return drawn({"rg"}); }, "a: r g"},
        {[] { return drawn({"rrgg....", "bbww....", "........", "........"}); }, "a: rr/bb gg/ww"},
        {[] { return drawn({"rrggk", "bbwwk"}); }, "a: rr/bb gg/ww"}};
    for (const auto& [image, clip] : cases) {
        folder.write("it.png", encodePng(image()));
        OpenedFile opened(sheet(stated, {{0, 0, 2, 2}, {2, 0, 2, 2}}));
        EXPECT_THAT(opened.clips(), ElementsAre(clip));
        EXPECT_THAT(opened.warnings(), ElementsAre(HasSubstr("its stated size is 4x2")));
    }
    folder.write("it.png", encodePng(gradient({32, 16})));
    EXPECT_THAT(OpenedFile(sheet(R"("image": "it.png")", {{0, 0, 8, 8}, {8, 0, 8, 8}})).warnings(),
                ElementsAre(HasSubstr("2 times the size")));
}

TEST_F(ImperfectFiles, ARectangleOverTheEdgeIsClippedInPlace) {
    const std::string meta = R"("image": "sheet.png")";
    OpenedFile opened(sheet(meta, {{3, 0, 3, 1}, {-1, 0, 3, 1}}));
    EXPECT_THAT(opened.clips(), ElementsAre("a: wk. .rg"));
    EXPECT_THAT(opened.warnings(), ElementsAre(AllOf(HasSubstr("Clipped"), HasSubstr(R"("a0" and "a1")"))));
    EXPECT_THAT(OpenedFile(sheet(meta, {{3, 0, 1, 3}}, R"(, "rotated": true)")).clips(),
                ElementsAre("a: ./k/w"));
    EXPECT_THAT(refusalOf(sheet(meta, {{3, 0, 30, 1}})), HasSubstr("lies outside the image"));
}

TEST_F(ImperfectFiles, AnImageOfAnotherNameIsTakenIfItAloneSuits) {
    EXPECT_THAT(OpenedFile(sheet("", {{4, 0, 1, 1}})).warnings(),
                ElementsAre(HasSubstr("No image is named; sheet.png")));
    EXPECT_THAT(refusalOf(sheet(R"("image": "x.png", "size": {"w": 2, "h": 1})", {{0, 0, 1, 1}})),
                HasSubstr("not found"));
    const std::string renamed = R"("image": "x.png", "size": {"w": 5, "h": 1})";
    EXPECT_THAT(OpenedFile(sheet(renamed, {{0, 0, 1, 1}})).warnings(),
                ElementsAre(HasSubstr("sheet.png is used instead")));
    folder.write("other.png", encodePng(drawn({"gg"})));
    EXPECT_THAT(refusalOf(sheet(renamed, {{0, 0, 1, 1}})), HasSubstr("not found"));
    EXPECT_THAT(refusalOf(sheet("", {{0, 0, 1, 1}})), HasSubstr("names no image"));
    folder.write("her.png", encodePng(drawn({"b"})));
    EXPECT_THAT(OpenedFile(sheet("", {{0, 0, 1, 1}})).clips(), ElementsAre("a: b"));
}

TEST_F(ImperfectFiles, AnInlineImageSurvivesSavingAndExporting) {
    // A TGA file of a red and a green pixel, with its slashes escaped as some writers of JSON do.
    OpenedFile opened(sheet(R"("image": "data:image\/x-tga;base64,AAACAAAAAAAAAAAAAgABABggAAD\/AP8A")",
                            {{0, 0, 1, 1}, {1, 0, 1, 1}}));
    opened.write({.format = "project", .path = folder / "hero.flipsheet"});
    OpenedFile saved(folder / "hero.flipsheet");
    EXPECT_THAT(saved.clips(), ElementsAre("a: r g"));
    for (const char* format : {"json", "text", "pixi"}) {
        saved.write({.format = format, .path = folder / format / "a.data"});
        OpenedFile back(folder / format / "a.data");
        EXPECT_THAT(back.clips(), ElementsAre("a: r g")) << format;
        EXPECT_EQ(back.doc().sheets[0]->path.extension(), ".png");
    }
    EXPECT_THAT(refusalOf(sheet(R"("image": "data:image/png;base64,A*AA")", {{0, 0, 1, 1}})),
                HasSubstr("Base64"));
}

TEST_F(ImperfectFiles, ATimingFileInAFolderIsNotTakenForDamagedGameJson) {
    OpenedFile(atlas("json", kRun)).write({.format = "sparrow", .path = folder / "game/run.xml"});
    EXPECT_THAT(OpenedFile(folder / "game").warnings(), ElementsAre());
}

TEST_F(ImperfectFiles, PolygonsAreWarnedOfUnlessTheyAreRectangles) {
    const auto warningsWith = [&](const std::string& vertices) {
        return OpenedFile(sheet(R"("image": "sheet.png")", {{0, 0, 2, 1}}, R"(, "vertices": )" + vertices))
            .warnings();
    };
    EXPECT_THAT(warningsWith("[[0, 0], [2, 0], [0, 1]]"), ElementsAre(HasSubstr("polygons")));
    EXPECT_THAT(warningsWith("[[0, 0], [2, 0], [2, 1], [0, 1]]"), ElementsAre());
}

TEST_F(ImperfectFiles, AFolderNamesTheArtThatItPassesOver) {
    for (const char* name : {"boss.PSD", "notes.md", "sheet.xcf", "theme.ogg", "readme.txt"})
        folder.write(name, "x");
    folder.write("cut.json", R"({"frames": {"run 0": {"fra)");
    folder.write("package.json", R"({"name": "game"})");
    EXPECT_THAT(OpenedFile(folder.path()).warnings(),
                testing::IsSupersetOf({HasSubstr("boss.PSD was left out, as the folder has other images"),
                                       HasSubstr("sheet.xcf was left out, as sheet.png"),
                                       HasSubstr("cut.json: line 1")}));
    EXPECT_EQ(OpenedFile(folder.path()).warnings().size(), 3U);
}

TEST_F(ImperfectFiles, ImagesThatNameTheirDelaysAreOneSeries) {
    folder.write("cat/frame_0_delay-0.1s.png", encodePng(drawn({"r."})));
    folder.write("cat/frame_1_delay-0.25s.png", encodePng(drawn({"g."})));
    EXPECT_THAT(OpenedFile(folder / "cat").clips(), ElementsAre("cat: r. g."));
}

TEST_F(ImperfectFiles, WatchingWaitsForTheEndOfAGif) {
    const std::string whole = exportedAs("gif");
    project::Watch watch({folder.write("run.gif", "")});
    folder.write("run.gif", whole.substr(0, whole.size() - 1));
    for (int poll = 0; poll < 3; ++poll) EXPECT_TRUE(watch.poll().empty());
    folder.write("run.gif", whole);
    watch.poll();
    EXPECT_EQ(watch.poll().size(), 1U);
}

}  // namespace
}  // namespace flipsheet::test
