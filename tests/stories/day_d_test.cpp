#include <fmt/core.h>
#include <gmock/gmock.h>
#include <flipsheet/json.hpp>

#include "core/image/compositing.hpp"
#include "core/project/archives/keeping.hpp"
#include "tests/stories/sheets.hpp"
#include "tests/support/made_zips.hpp"
#include "tests/support/must.hpp"

// A download becomes a cast.
namespace flipsheet::test {
namespace {

class DayD : public testing::Test {
protected:
    // The sample pack as a shop would send it.
    Path download() const {
        const Path pack = sample("skeleton");
        std::vector<ZipMember> members{{"Skeletons/License.txt", "Use it as you like."},
                                       {"Skeletons/Preview.png", contentsOf(sample("hero/meadow.png"))},
                                       {"__MACOSX/Skeletons/._Preview.png", "Mac OS X"}};
        for (const Path& file : project::filesUnder(pack))
            members.push_back({"Skeletons/Sprites/" + file.generic_string(), contentsOf(pack / file), 8});
        return writeBytes(home / "Downloads/Skeletons.zip", zipFile(members));
    }

    static Image pictureIn(const Path& file) { return must(decodeImage(contentsOf(file))); }
    const Image& onShow() { return *artist.tab().art.find(*artist.tab().session.sheet())->keyed; }

    static Image villagerOf(const Texts& parts, const std::vector<ColorSwap>& swaps = {}) {
        std::vector<ImageRef> layers;
        for (const std::string& part : parts)
            layers.push_back(share(pictureIn(sample("villager/" + part + ".png"))));
        return composite(layers.front()->size(), layers, swaps);
    }

    void makesVariant(const std::string& name) {
        artist.runs("New Variant");
        artist.types(name);
        artist.presses("Enter");
    }

    // By the swatches, the first three colours of the trousers and the hair.
    std::vector<ColorSwap> swapsThreeColors() {
        std::vector<ColorSwap> swaps;
        const Image clothes = villagerOf({"trousers", "hair"});
        for (const Rgba color : clothes.pixels()) {
            if (color.a != 255 || swaps.size() == 3 || std::ranges::count(swaps, color, &ColorSwap::from) > 0)
                continue;
            swaps.push_back({color, {10, static_cast<std::uint8_t>(120 + 40 * swaps.size()), 60, 255}});
            artist.clicks("Inspector/Palette/" + formatColor(color));
            artist.enters("Inspector/Becomes", formatColor(swaps.back().to));
        }
        return swaps;
    }

    void putsTheHandIn(const std::string& clip) {
        artist.clicks("Clips/" + clip);
        artist.clicks("Timeline/Frame 1");
        artist.presses("P");
        artist.clicks(artist.onPreview({7, -14}));
        artist.enters("Inspector/Name", "hand");
        artist.clicks("Inspector/To all");
    }

    Artist artist;
    const Path home = artist.home();
    const Texts clips{"attack1", "attack2", "die", "hurt", "idle", "walk"},
        colors{"white", "gold", "green", "red"};
};

TEST_F(DayD, FromTheZipToEveryVariantInTheEngine) {
    // Six actions: the drop, Ctrl+A, a click, the typing, Ctrl+E and a click.
    artist.drops(download());
    EXPECT_TRUE(artist.tab().session.transport.playing());
    artist.presses("Ctrl+A");
    artist.enters("Inspector/Frame rate", "12");
    artist.presses("Ctrl+E");
    artist.clicks("Export/Export");

    ASSERT_EQ(clipNamesOf(artist), clips);
    for (const Clip& clip : artist.doc().clips) {
        EXPECT_EQ(clip.playback.mode, clip.name == "idle" || clip.name == "walk" ? Mode::Loop : Mode::Once)
            << clip.name;
        EXPECT_NEAR(toSeconds(clip.frames.back()->duration), 1.0 / 12, 1e-6) << clip.name;
        // Each starts standing, in cells of two sizes.
        const Sprite& first = artist.doc().spriteOf(clip.frames.front());
        const Rect art = artBounds(pictureIn(artist.doc().sheet(first.sheet)->path), first.rect);
        EXPECT_EQ(first.origin, (Vec2{24, static_cast<double>(art.bottom() - first.rect.y)})) << clip.name;
    }
    const Path out = home / "Downloads/export";
    std::set<std::string> atlases;
    for (const std::string& color : colors) {
        atlases.insert(contentsOf(out / ("Skeletons_" + color + ".png")));
        std::string text = contentsOf(out / ("Skeletons_" + color + ".json"));
        text.replace(text.find(color + ".png"), color.size(), "white");
        EXPECT_EQ(text, contentsOf(out / "Skeletons_white.json")) << color;
    }
    EXPECT_EQ(atlases.size(), colors.size());
}

TEST_F(DayD, AColleagueAndTheStorePageGetTheirPicturesAndTheProjectOutlivesTheZip) {
    artist.drops(download());
    artist.savesAs(home / "game/skeleton.flipsheet");
    std::filesystem::remove_all(home / "Downloads");
    artist.presses("Ctrl+W");
    artist.drops(home / "game/skeleton.flipsheet");
    EXPECT_EQ(contentsOf(home / "game/Skeletons/License.txt"), "Use it as you like.");
    const Path out = home / "game/export";

    artist.presses("Ctrl+Shift+E");
    artist.clicks("Export/Destination/A colleague");
    artist.clicks("Export/Export");
    for (const std::string& color : colors)
        EXPECT_EQ(pictureIn(out / ("skeleton_" + color + ".png")).height() % std::ssize(clips), 0) << color;

    artist.presses("Ctrl+Shift+E");
    artist.clicks("Export/Destination/A picture");
    artist.clicks("Export/Background/Solid");
    artist.enters("Export/Colour", "#20283c");
    artist.clicks("Export/Export");
    for (const std::string& color : colors)
        for (const std::string& clip : clips) {
            const Path gif = out / fmt::format("skeleton_{}_{}.gif", color, clip);
            EXPECT_EQ(pictureIn(gif).at(0, 0), (Rgba{0x20, 0x28, 0x3c, 255})) << gif;
        }
}

TEST_F(DayD, AVillagerIsStackedDressedAndGivenATorch) {
    const Path art = artist.gets("villager");
    const Texts parts{"body", "trousers", "hair", "dagger"};
    artist.drops({art / "body.png", art / "trousers.png", art / "hair.png", art / "dagger.png"});
    EXPECT_EQ(onShow(), villagerOf(parts));
    const Sprite& first = artist.doc().spriteOf(artist.doc().clips.front()->frames.front());
    EXPECT_EQ(first.origin.y, artBounds(onShow(), first.rect).bottom() - first.rect.y);
    makesVariant("green");
    const std::vector<ColorSwap> swaps = swapsThreeColors();
    ASSERT_EQ(swaps.size(), 3U);
    EXPECT_EQ(onShow(), villagerOf(parts, swaps));
    artist.presses("Shift+Y");
    makesVariant("bald");
    artist.clicks("Inspector/Layers/hair/Eye");
    EXPECT_EQ(onShow(), villagerOf({"body", "trousers", "dagger"}));

    artist.presses("Space");
    putsTheHandIn("body_down");
    artist.chooses("Inspector/Holds", "From Another Project or Image…");
    artist.namesFile(artist.gets("torch/torch.png"));
    EXPECT_EQ(artist.reads("Preview/Held by hand"), "torch 1");
    putsTheHandIn("body_up");
    artist.clicks("Inspector/Behind/Clip");
    EXPECT_EQ(artist.reads("Preview/Held by hand"), "torch 1, behind");

    artist.savesAs(home / "villager.flipsheet");
    artist.presses("Ctrl+E");
    artist.clicks("Export/Export");
    for (const std::string variant : {"default", "green", "bald"}) {
        const auto game =
            nlohmann::json::parse(contentsOf(home / "export" / ("villager_" + variant + ".json")));
        int behind = 0;
        for (const auto& clip : game.at("clips"))
            for (const auto& frame : clip.at("frames"))
                if (frame.contains("points") && frame.at("points").at(0).value("behind", false)) {
                    EXPECT_EQ(clip.at("name"), "body_up");
                    ++behind;
                }
        EXPECT_EQ(behind, 6) << variant;
    }
}

}  // namespace
}  // namespace flipsheet::test
