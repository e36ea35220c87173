#include "core/project/input_bytes.hpp"
#include "core/project/saving.hpp"
#include "tests/core/formats/helpers.hpp"
#include "tests/support/made_files.hpp"

namespace flipsheet::test {
namespace {

namespace fs = std::filesystem;

class Opening : public testing::Test {
protected:
    void addPictures(const Texts& names) const {
        int figure = 0;
        for (const std::string& name : names) folder.write(name, encodePng(stripOf({figure++})));
    }

    std::string refusalOf(const std::string& name, const std::string& bytes) const {
        return errorOf(tryOpening({folder.write(name, bytes)}));
    }

    const TempFolder folder;
};

Size firstCell(const Document& doc, const std::string& clip) {
    return doc.spriteOf(doc.clipNamed(clip)->frames.at(0)).rect.size();
}

TEST_F(Opening, APackGivesAClipForEachStripAndTheWideOneKeepsItsCell) {
    folder.write("idle.png", stripPng(4));
    folder.write("run.png", stripPng(6));
    folder.write("attack.png", stripPng(5, {56, 32}));
    folder.write("licence.txt", "Free to use.\n");
    folder.write("._run.png", "a Mac's notes");
    const project::Opened pack = must(tryOpening({folder.path()}));
    ASSERT_EQ(outlineOf(pack.doc), (Texts{"attack:5", "idle:4", "run:6"}));
    EXPECT_EQ(firstCell(pack.doc, "idle"), (Size{32, 32}));
    EXPECT_EQ(firstCell(pack.doc, "run"), (Size{32, 32}));
    EXPECT_EQ(firstCell(pack.doc, "attack"), (Size{56, 32}));
    EXPECT_EQ(pack.warnings, Texts{});
    EXPECT_EQ(pack.detections.size(), 3U);
}

TEST_F(Opening, NumberedFilesFormOneClipWithTwoBeforeTen) {
    addPictures({"walk_10.png", "walk_2.png", "walk_1.png", "Jump (1).png", "Jump (2).png"});
    const Document doc = opened(folder.path());
    ASSERT_EQ(outlineOf(doc), (Texts{"Jump:2", "walk:3"}));
    Texts order;
    for (const Frame& frame : doc.clips[1]->frames)
        order.push_back(doc.sheet(doc.spriteOf(frame).sheet)->path.stem().string());
    EXPECT_EQ(order, (Texts{"walk_1", "walk_2", "walk_10"}));
}

TEST_F(Opening, BareNumbersTakeTheirFoldersName) {
    addPictures({"die/0.png", "die/1.png", "fly/frame01.png", "fly/frame02.png", "fly/frame03.png"});
    EXPECT_EQ(outlineOf(opened(folder.path())), (Texts{"die:2", "fly:3"}));
}

TEST_F(Opening, AFolderGivesItsGimpTiffAndQoiFilesUnlessTheirExportsAreBesideThem) {
    const Image strip = must(decodeImage(stripPng(4)));
    folder.write("idle.xcf", xcfFile({strip.size(), {xcfLayer(strip)}}));
    folder.write("jump.TIF", tiffFile({strip.size(), rgbaBytes(strip)}));
    folder.write("roll.qoi", qoiFile(strip));
    folder.write("run.png", stripPng(6));
    folder.write("Run.xcf", xcfFile({.canvas = {1, 1}, .precision = 250}));
    folder.write("run.qoi", qoiFile(strip));
    const project::Opened pack = must(tryOpening({folder.path()}));
    EXPECT_EQ(outlineOf(pack.doc), (Texts{"idle:4", "jump:4", "roll:4", "run:6"}));
    EXPECT_EQ(pack.warnings.size(), 2U);
}

TEST_F(Opening, NumberedStripsStayApart) {
    folder.write("attack1.png", stripPng(4));
    folder.write("attack2.png", stripPng(5));
    EXPECT_EQ(outlineOf(opened(folder.path())), (Texts{"attack1:4", "attack2:5"}));
}

TEST_F(Opening, TheSameNameInTwoFoldersGetsTheFoldersNames) {
    folder.write("knight/idle.png", stripPng(4));
    folder.write("orc/idle.png", stripPng(5));
    EXPECT_EQ(outlineOf(opened(folder.path())), (Texts{"knight_idle:4", "orc_idle:5"}));
}

TEST_F(Opening, AnImageThatADefinitionCoversIsNotSlicedAgain) {
    folder.write("run.png", stripPng(4));
    folder.write("run.txt", "run.png\n0.1 0 0 64 32\n0.1 64 0 64 32\n");
    folder.write("idle.png", stripPng(5));
    EXPECT_EQ(outlineOf(opened(folder.path())), (Texts{"idle:5", "run:2"}));
    project::ImageCache images;
    EXPECT_EQ(project::hintsFor(folder / "run.png", images).definedFrames.size(), 2U);
}

TEST_F(Opening, AFolderWithItsProjectAndExportIsThatProject) {
    Document doc = opened(folder.write("run.png", stripPng(4)));
    doc.targets = {{"json", folder / "out/game.json"}};
    folder.write("out/game.png", stripPng(3));
    must(project::saveProject(doc, folder / "p.flipsheet"));
    const project::Opened project = must(tryOpening({folder.path()}));
    EXPECT_EQ(project.projectFile, folder / "p.flipsheet");
    EXPECT_TRUE(project.doc == doc);
}

TEST_F(Opening, APreviewAndADamagedFileAreLeftOutWithAWord) {
    folder.write("run.png", stripPng(4));
    folder.write("preview.png", stripPng(9));
    folder.write("broken.png", stripPng(4).substr(0, 90));
    const project::Opened pack = must(tryOpening({folder.path()}));
    EXPECT_EQ(outlineOf(pack.doc), Texts{"run:4"});
    EXPECT_HAS(joined(pack.warnings), "preview.png was left out");
    EXPECT_HAS(joined(pack.unreadable), "broken.png");
}

TEST_F(Opening, ContentCountsAndNotTheEnding) {
    EXPECT_EQ(outlineOf(opened(folder.write("run.jpg", stripPng(4)))), Texts{"run:4"});
    EXPECT_EQ(outlineOf(opened(folder.write("anims.dat", "run.jpg\n1 0 0 8 8"))), Texts{"run:1"});
}

TEST_F(Opening, BadFilesAreNamedWithTheCause) {
    EXPECT_HAS(errorOf(tryOpening({folder.path()})), "the folder holds no images");
    EXPECT_HAS(errorOf(tryOpening({folder / "gone.png"})), "gone.png: no such file");
    EXPECT_HAS(refusalOf("empty.png", ""), "empty.png: the file is empty");
    EXPECT_HAS(refusalOf("cut.png", stripPng(4).substr(0, 90)), "cut short");
    EXPECT_HAS(refusalOf("page.png", "<html>404</html>"), "page.png: this is not an image");
    EXPECT_HAS(refusalOf("package.json", R"({"name": "x"})"), "package.json: this JSON is not a project");
    EXPECT_HAS(refusalOf("lfs.png", "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n"),
               "git lfs pull");
    EXPECT_HAS(refusalOf("pack.zip", "PK\3\4rest"), "pack.zip: the zip is cut short");
    EXPECT_HAS(refusalOf("art.psd", std::string("8BPS\0\1", 6)), "the Photoshop file is cut short");
}

TEST_F(Opening, InputPastALimitIsRefusedByThatLimit) {
    folder.write("a.png", stripPng(1));
    EXPECT_HAS(refusalOf("wide.png", encodePng(Image({16'385, 1}))), "past the limit of 16");
    EXPECT_HAS(refusalOf("many.txt", "a.png\n" + repeated("1 0 0 1 1\n", 100'001)),
               "limit of 100,000 frames");
    EXPECT_HAS(
        refusalOf("many.json", R"({"images": ["a.png"], "clips": [{"frames": [)" + repeated("{},", 100'001)),
        "limit of 100,000 frames");
    EXPECT_HAS(refusalOf("deep.json", R"({"clips": )" + repeated("[", 64)), "limit of 64 levels");
    fs::resize_file(folder.write("large.json", "{"), (256 << 20) + 1);
    EXPECT_HAS(errorOf(tryOpening({folder / "large.json"})), "limit of 256 MB");
}

TEST_F(Opening, InputAtTheLimitsOpens) {
    folder.write("a.png", stripPng(1));
    const Document doc = opened(folder.write("most.txt", "a.png\n" + repeated("3600 0 0 1 1\n", 100'000)));
    must(project::saveProject(doc, folder / "most.flipsheet"));
    EXPECT_EQ(outlineOf(opened(folder / "most.flipsheet")), Texts{"a:100000"});
}

TEST(ImageCache, DecodesOnceAndReleasesWhatIsNoLongerUsed) {
    const TempFolder folder;
    const Path path = folder.write("a.png", stripPng(1));
    project::ImageCache images;
    const std::weak_ptr<const Image> first = must(images.source(path)).image;
    EXPECT_EQ(must(images.keyed({.path = path})), first.lock());
    images.keepOnly({folder / "other.png"});
    EXPECT_TRUE(first.expired());
}

TEST(InputBytes, AnImageIsNotTakenForUtf16NorUtf16ForAnImage) {
    using namespace std::string_literals;
    const TempFolder folder;
    const std::string gif = "GIF89a \0 \0"s + std::string(800, '\x80');
    EXPECT_EQ(must(project::readInput(folder.write("grey.gif", gif))), gif);

    const std::string json = "{\n        \"clips\": []}";
    std::string wide;
    for (const char c : json) wide += {c, '\0'};
    ASSERT_TRUE(looksLikeImage(wide));
    EXPECT_EQ(must(project::readInput(folder.write("wide.json", wide))), json);
}

}  // namespace
}  // namespace flipsheet::test
