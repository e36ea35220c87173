#include <fmt/core.h>

#include "core/formats/table.hpp"
#include "core/project/archives/keeping.hpp"
#include "tests/cli/shell.hpp"
#include "tests/support/made_drawings.hpp"

namespace flipsheet::test {
namespace {

// Three figures, far enough apart to be cut.
Image zipStrip(Rgba color = {200, 40, 40, 255}) {
    Image strip({48, 16});
    for (int frame = 0; frame < 3; ++frame) strip.fill({16 * frame + 4, 3 + frame, 8, 13 - frame}, color);
    return strip;
}

class Zips : public Shell {
protected:
    void pack(std::vector<ZipMember> more = {}, const std::string& name = "pack.zip") const {
        more.push_back({"Pack/art/idle.png", strip, 8});
        more.push_back({"Pack/LICENSE.txt", "Free to use."});
        folder.write(name, zipFile(more));
    }

    Texts onDisk() const {
        Texts names;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder.path()))
            if (!entry.is_directory() || std::filesystem::is_empty(entry.path()))
                names.push_back(entry.path().lexically_relative(folder.path()).generic_string());
        std::ranges::sort(names);
        return names;
    }

    Texts clipsOf(const std::string& project) const {
        Texts names;
        const Document doc = opened(folder / project);
        for (const Clip& clip : doc.clips) names.push_back(clip.name);
        return names;
    }

    std::string refusal(const std::string& zip) const {
        folder.write("in/pack.zip", zip);
        const std::string said = fails(1, "slice in/pack.zip -o out/hero.flipsheet");
        EXPECT_EQ(onDisk(), Texts{"in/pack.zip"});
        return said;
    }

    const std::string strip = encodePng(zipStrip());
};

TEST_F(Zips, TheArtGoesBesideTheProjectAndOutlivesTheDownload) {
    const std::string cover = encodePng(gradient({315, 250}));
    pack({{"Pack/", ""},
          {"Pack\\art\\run.png", strip},
          {"Pack/cover.png", cover},
          {"Pack/Previews/all.png", strip},
          {"__MACOSX/Pack/art/._idle.png", "x"},
          {"Pack/art/._run.png", "x"},
          {"Pack/.DS_Store", "x"},
          {"Pack/Thumbs.db", "x"}});
    const Outcome outcome = run("slice pack.zip -o game/hero.flipsheet");
    EXPECT_HAS(outcome.out, "unpacked the art into game/Pack\n");
    EXPECT_HAS(outcome.err, "warning: Pack/cover.png was left out");
    std::filesystem::remove(folder / "pack.zip");
    EXPECT_EQ(onDisk(),
              (Texts{"game/Pack/LICENSE.txt", "game/Pack/Previews/all.png", "game/Pack/art/idle.png",
                     "game/Pack/art/run.png", "game/Pack/cover.png", "game/hero.flipsheet"}));
    EXPECT_EQ(clipsOf("game/hero.flipsheet"), (Texts{"idle", "run"}));
    EXPECT_EQ(succeeds("update game/hero.flipsheet"), "unchanged game/hero.flipsheet\n");
    succeeds("slice game/Pack -o game/again.flipsheet");
    EXPECT_EQ(contentsOf(folder / "game/again.flipsheet"), contentsOf(folder / "game/hero.flipsheet"));
}

TEST_F(Zips, TheSameOneSharesItsFolderAndAnotherNeverOverwrites) {
    pack();
    succeeds("slice pack.zip -o a.flipsheet");
    const Texts first = onDisk();
    succeeds("slice pack.zip -o a.flipsheet");
    EXPECT_EQ(onDisk(), first);
    folder.write("Pack/art/idle.png", "painted over");
    EXPECT_HAS(succeeds("slice pack.zip -o b.flipsheet"), "into Pack_2");
    EXPECT_EQ(contentsOf(folder / "Pack/art/idle.png"), "painted over");
    EXPECT_EQ(contentsOf(folder / "Pack_2/art/idle.png"), strip);
}

TEST_F(Zips, TwoPacksThatShareANameAndALicenceStayApart) {
    for (const std::string name : {"knight", "orc"})
        folder.write(
            name + "/assets.zip",
            zipFile({{"LICENSE.txt", "Free to use."}, {"shadow.png", strip}, {name + ".png", strip}}));
    succeeds("slice knight/assets.zip -o knight.flipsheet");
    EXPECT_HAS(succeeds("slice orc/assets.zip -o orc.flipsheet"), "into assets_2");
    EXPECT_EQ(succeeds("update knight.flipsheet"), "unchanged knight.flipsheet\n");
}

TEST_F(Zips, AProjectThatCannotBeWrittenLeavesNoArt) {
    pack();
    folder.write("hero.flipsheet/in the way", "");
    fails(1, "slice pack.zip -o hero.flipsheet");
    EXPECT_EQ(onDisk(), (Texts{"hero.flipsheet/in the way", "pack.zip"}));
}

TEST_F(Zips, AnExportKeepsTheArtOnlyIfItNamesIt) {
    pack();
    for (const formats::Format& format : formats::allFormats()) {
        if (format.write == nullptr || format.id == "template") continue;
        const std::string id(format.id);
        succeeds(fmt::format("export pack.zip -f {0} -o {0}/out{1}", id, format.extension));
        EXPECT_EQ(std::filesystem::exists(folder / id / "Pack"),
                  id == "project" || id == "json" || id == "text")
            << id;
        for (const Path& file : project::filesUnder(folder / id))
            EXPECT_EQ(contentsOf(folder / id / file).find("flipsheet-scratch"), std::string::npos) << id;
    }
    succeeds("check json/out.json");
    succeeds("export pack.zip -f json -o json/out.json --check");
    EXPECT_HAS(fails(1, "export pack.zip -f json -o new/out.json --check"), "not unpacked in new/Pack");
    EXPECT_FALSE(std::filesystem::exists(folder / "new"));
    succeeds("export pack.zip -f json --pack -o packed/out.json --depfile deps.d");
    EXPECT_FALSE(std::filesystem::exists(folder / "packed/Pack"));
    EXPECT_EQ(contentsOf(folder / "deps.d"), "packed/out.json: \\\n  pack.zip\n\npack.zip:\n");
}

TEST_F(Zips, LookingAtOneLeavesNothing) {
    pack();
    EXPECT_HAS(succeeds("check pack.zip"), "pack.zip: 1 clip, 3 frames");
    EXPECT_HAS(succeeds("slice pack.zip"), "Pack/art/idle.png: ");
    EXPECT_EQ(onDisk(), Texts{"pack.zip"});
    project::ImageCache images;
    Progress progress;
    const Path sheet = must(project::openInputs({folder / "pack.zip"}, images, progress)).doc.sheets[0]->path;
    EXPECT_FALSE(std::filesystem::exists(sheet.parent_path().parent_path().parent_path()));
}

TEST_F(Zips, WatchingExportsANewDownload) {
    pack();
    int polls = 0;
    const Outcome outcome = run("export pack.zip -f json --pack -o out.json --watch", [&] {
        if (++polls == 8) pack({{"Pack/art/run.png", strip}});
        return polls > 100 || contentsOf(folder / "out.json").find("run") != std::string::npos;
    });
    EXPECT_HAS(contentsOf(folder / "out.json"), "run");
    EXPECT_EQ(outcome.out.find("unchanged out.json"), std::string::npos);
}

TEST_F(Zips, NamesBecomeOnesThatEverySystemTakes) {
    const std::string unicodeField = "\1" + littleEndian(4, {checksum("_.png")}) + "走.png";
    folder.write("pack (1).zip",
                 zipFile({{"A/Run.png", strip},
                          {"a/run.png", strip},
                          {"con.png", strip},
                          {"what?/x.png", strip},
                          {"caf\x82.png", strip},
                          {"été.png", strip},
                          {.name = "_.png",
                           .bytes = strip,
                           .extra = littleEndian(2, {0x7075, std::ssize(unicodeField)}) + unicodeField}}));
    std::ostringstream out, err;
    ASSERT_EQ(cli::run({"slice", "pack (1).zip", "-o", "p.flipsheet"}, {out, err}, nullptr), 0) << err.str();
    EXPECT_EQ(onDisk(),
              (Texts{"p.flipsheet", "pack (1).zip", "pack/A/Run.png", "pack/A/run_2.png", "pack/café.png",
                     "pack/con_.png", "pack/what_/x.png", "pack/été.png", "pack/走.png"}));
    EXPECT_HAS(err.str(), "\"a/run.png\" was unpacked as \"A/run_2.png\"");
}

TEST_F(Zips, APathOutsideTheFolderIsRefused) {
    for (const char* name : {"../x.png", "a/../../x.png", "a\\..\\..\\x.png", "/x.png", "\\\\host\\x.png",
                             "C:\\x.png", "c:x.png", "__MACOSX/../../x"})
        EXPECT_HAS(refusal(zipFile({{"idle.png", strip}, {name, strip}})), "would lie outside its folder")
            << name;
    EXPECT_HAS(refusal(zipFile({{"idle.png", strip}, {.name = "up", .bytes = "..", .unixMode = 0120777}})),
               "symbolic link");
}

TEST_F(Zips, OnePastALimitIsRefusedWhateverItDeclares) {
    const ZipMember large{.name = "a.png", .bytes = strip, .method = 8, .statedSize = 600 << 20};
    EXPECT_HAS(refusal(zipFile({large, large})), "more than the limit of 1024 MB");
    EXPECT_HAS(refusal(zipFile({large})), "damaged");
    EXPECT_HAS(refusal(zipFile(
                   {{.name = "a.png", .bytes = std::string(1 << 20, 'x'), .method = 8, .statedSize = 100}})),
               "damaged");
    EXPECT_HAS(refusal(zipFile(std::vector<ZipMember>(50'001, {"a"}))), "limit of 50000 files");
}

TEST_F(Zips, OneThatCannotBeReadSaysWhy) {
    std::string zip = zipFile({{"idle.png", strip}});
    EXPECT_HAS(refusal(zip.substr(0, zip.size() / 2)), "in/pack.zip: the zip is cut short");
    zip[60] = static_cast<char>(zip[60] ^ 1);
    EXPECT_HAS(refusal(zip), "\"idle.png\" cannot be unpacked");
    EXPECT_HAS(refusal(zipFile({{.name = "idle.png", .bytes = strip, .flags = 1}})), "has a password");
    EXPECT_HAS(refusal(zipFile({{"idle.png", strip, 14}})), "compressed in a way");
    EXPECT_HAS(refusal("<html>Please log in</html>"), "not a zip");
    EXPECT_HAS(refusal("Rar!\x1A\x07 and more"), "only zips");
    EXPECT_HAS(refusal(zipFile({})), "holds no images");
    EXPECT_HAS(refusal(zipFile({{"preview.png", "x"}, {"art/idle.png", "x"}})),
               "none of the 2 files was opened");
    EXPECT_HAS(refusal(zipFile({{"knight.zip", zip}})), "only further archives, such as knight.zip");
}

TEST_F(Zips, AnUnreadablePictureIsOnlyAWarningAndDisplacesNoDrawing) {
    const std::string pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n";
    const std::string drawing = oraFile({48, 16}, R"(<layer src="a.png"/>)", {{"a.png", strip}});
    folder.write("pack.zip",
                 zipFile({{"banner.png", pointer}, {"preview.gif", pointer}, {"walk.ora", drawing}}));
    const Outcome outcome = run("slice pack.zip -o p.flipsheet");
    ASSERT_EQ(outcome.code, 0) << outcome.err;
    EXPECT_HAS(outcome.err, "warning: pack/banner.png: this is only Git LFS's pointer");
    EXPECT_EQ(clipsOf("p.flipsheet"), Texts{"walk"});
}

TEST_F(Zips, LayeredDrawingsOpenAsImagesAndGiveWayToTheirExports) {
    const auto glowing =
        psd::layer("Glow", drawn({"."})).with([](psd::Layer& layer) { layer.mode = "diss"; });
    std::string flattened(2, '\0');
    for (int channel = 0; channel < 3; ++channel) flattened += planeOf(zipStrip(), channel);
    folder.write("art/fade.psd", psd::file({{48, 16}, {glowing}, flattened}));
    folder.write("art/run.psd", psd::file({{48, 16}, {psd::layer("Body", zipStrip())}}));
    folder.write("art/spin.kra", animatedKraFile());
    folder.write("art/walk.ora", oraFile({48, 16}, R"(<layer src="a.png"/>)", {{"a.png", strip}}));
    EXPECT_HAS(run("slice art -o p.flipsheet").err, "art/fade.psd: the layer \"Glow\" has a rare blend mode");
    EXPECT_EQ(clipsOf("p.flipsheet"), (Texts{"fade", "run", "spin", "walk"}));
    // A game cannot load these, so it gets a PNG.
    for (const char* name : {"run.psd", "spin.kra", "walk.ora"}) {
        succeeds("export art/" + std::string(name) + " -f json -o game/out.json");
        EXPECT_EQ(contentsOf(folder / "game/out.json").find(name), std::string::npos) << name;
    }
    folder.write("art/png/idle.png", strip);
    EXPECT_HAS(run("slice art -o q.flipsheet").err, "art/run.psd was left out");
    EXPECT_EQ(clipsOf("q.flipsheet"), Texts{"idle"});
}

}  // namespace
}  // namespace flipsheet::test
