// Text that needs shaping or reordering, in the kit alone. Right-to-left names are put together from
// constants, so that an editor shows these lines in the order that they are read in.
#include <gmock/gmock.h>
#include <imgui.h>

#include <algorithm>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "app/kit/fields.hpp"
#include "app/kit/text/editing.hpp"
#include "app/kit/text/typesetter.hpp"
#include "app/platform/system.hpp"
#include "app/platform/text/font_shaper.hpp"
#include "core/base/unicode.hpp"
#include "tests/stories/driver/fonts.hpp"
#include "tests/support/places.hpp"

namespace flipsheet::test {
namespace {

using Pieces = std::vector<std::string>;
using ::testing::ElementsAre;

const std::string kSeen = "س", kLam = "ل", kMeem = "م", kAlef = "ا", kFatha = "\u064e";
const std::string kLadder = kSeen + kLam + kMeem;
const std::string kResh = "ר", kTsadi = "ץ";
const std::string kRuns = kResh + kTsadi;
const std::string kFamily = "👨\u200d👩\u200d👧", kJapan = "🇯🇵", kBrazil = "🇧🇷", kThumb = "👍🏽";
const std::string kKeycap = "1\ufe0f\u20e3", kHeart = "❤\ufe0f";

// A window with one field, and whatever a test draws.
class TypeCase {
public:
    explicit TypeCase(const platform::FindFont& findFont = findTestFont)
        : shaper(std::make_shared<platform::FontShaper>([this, findFont](char32_t letter, auto kind) {
              ++searches;
              return findFont(letter, kind);
          })) {
        platform_.shaper = shaper;
        window_.emplace(platform_);
        settle();
    }
    ~TypeCase() {
        window_.reset();
        ImGui::DestroyContext(context_);
    }

    kit::Ui& ui() { return *window_; }
    kit::Typesetter& type() { return window_->typesetter(); }

    void settle() {
        for (int quiet = 0; quiet < 2; quiet = ui().queue.isWaiting() || ui().lacksGlyphs() ? 0 : quiet + 1) {
            ui().beginFrame({800, 600}, scale, {});
            kit::liveField(ui(), "Field", {100, 100, 200, 24}, typed, "", kit::Icon::None,
                           std::exchange(startsTyping_, false));
            if (draws) draws();
            ui().endFrame();
        }
    }

    kit::TextLine& line(const std::string& text, kit::Font font = kit::Font::Body) {
        type().line(text, font);
        settle();
        return type().line(text, font);
    }

    // From left to right.
    Pieces shown(const std::string& text) {
        const kit::TextLine& laid = line(text);
        Pieces pieces;
        for (const int index : laid.visualOrder) {
            const kit::PlacedCluster& cluster = laid.clusters[index];
            pieces.push_back(cluster.letter != 0 ? utf8Of(cluster.letter)
                                                 : text.substr(cluster.from, cluster.to - cluster.from));
        }
        return pieces;
    }

    std::vector<unsigned> glyphs(const std::string& text) {
        std::vector<unsigned> ids;
        for (const kit::ShapedPiece& piece : line(text).shapedPieces)
            for (const platform::Glyph& glyph : shaper->shape(piece.run)) ids.push_back(glyph.id);
        return ids;
    }

    unsigned glyph(const std::string& text) {
        const std::vector<unsigned> ids = glyphs(text);
        EXPECT_THAT(ids, ElementsAre(::testing::Ne(0))) << text;
        return ids.at(0);
    }

    kit::ShapedPiece drawn(const std::string& text, kit::Font font = kit::Font::Body) {
        draws = [&] { ui().text({0, 0, 800, 20}, text, {kit::kWhite, font}); };
        const kit::ShapedPiece piece = line(text, font).shapedPieces.at(0);
        draws = nullptr;
        return piece;
    }

    // With the caret at its end.
    void edit(const std::string& text) {
        ui().finishTyping(false);
        typed = text;
        startsTyping_ = true;
        settle();
        press("End");
    }

    void send(const kit::InputEvent& event) {
        ui().queue.add(event);
        settle();
    }

    void press(std::string_view name) {
        const kit::Chord chord = kit::parseChord(name);
        send({.kind = kit::InputEvent::Kind::KeyDown, .text = chord.key, .modifiers = chord.modifiers});
        send({.kind = kit::InputEvent::Kind::KeyUp, .text = chord.key});
    }

    void write(const std::string& text) { send({.kind = kit::InputEvent::Kind::Text, .text = text}); }

    // These count from the left end of the field's text.
    void drag(double from, double to, int clicks = 1) {
        using Kind = kit::InputEvent::Kind;
        send({.kind = Kind::Press, .at = {kTextLeft + from, 110}, .clicks = clicks});
        send({.kind = Kind::Move, .at = {kTextLeft + to, 110}});
        send({.kind = Kind::Release, .at = {kTextLeft + to, 110}});
    }
    double caretX() { return ui().typing->caret.x - kTextLeft; }

    std::string selected() {
        const auto [from, to] = kit::rangeOf(ui().typing->selection);
        return typed.substr(from, to - from);
    }

    int searches = 0, textures = 0;
    double scale = 1;
    std::string typed, clipboard;
    std::function<void()> draws;
    std::shared_ptr<platform::FontShaper> shaper;

private:
    static constexpr double kTextLeft = 107;

    struct OpenUi : kit::Ui {
        using Painter::typesetter;
        using Ui::Ui;
    };

    ImGuiContext* context_ = ImGui::CreateContext();
    kit::Platform platform_{
        .createTexture = [this](const Image&) { return static_cast<kit::TextureId>(++textures); },
        .destroyTexture = [this](kit::TextureId) { --textures; },
        .readClipboard = [this] { return clipboard; },
        .writeClipboard = [this](const std::string& text) { clipboard = text; },
        .renders = false};
    std::optional<OpenUi> window_;
    bool startsTyping_ = false;
};

int inkOf(const Image& image) {
    int ink = 0;
    for (const Rgba pixel : image.pixels()) ink += pixel.a;
    return ink;
}

// The code points are those of the forms that Unicode keeps for older systems.
TEST(Shaping, ArabicLettersTakeTheFormsOfTheirPlaces) {
    TypeCase text;
    EXPECT_THAT(text.glyphs(kLadder),
                ElementsAre(text.glyph("\ufee2"), text.glyph("\ufee0"), text.glyph("\ufeb3")));
    EXPECT_EQ(text.glyph(kLam + kAlef), text.glyph("\ufefb"));
    EXPECT_THAT(text.glyphs(kSeen + "\u200c" + kMeem),
                ElementsAre(text.glyph(kMeem), ::testing::_, text.glyph(kSeen)));
    EXPECT_NEAR(text.ui().textWidth(kLadder),
                text.line("\ufee2").width + text.line("\ufee0").width + text.line("\ufeb3").width, 1.5);
    EXPECT_EQ(text.ui().textWidth(kSeen + kFatha + kLam + kMeem), text.ui().textWidth(kLadder));
}

TEST(Shaping, TheSystemsOwnFontsJoinThemToo) {
    TypeCase text(platform::findSystemFont);
    const std::vector<unsigned> joined = text.glyphs(kLadder);
    ASSERT_EQ(joined.size(), 3);
    EXPECT_THAT(joined, ::testing::Each(::testing::Not(
                            ::testing::AnyOf(0, text.glyph(kSeen), text.glyph(kLam), text.glyph(kMeem)))));
    EXPECT_GT(inkOf(*text.drawn(kLadder).picture), 0);
    EXPECT_NE(text.glyph("क्ष"), text.glyph("क"));
}

TEST(Shaping, VowelsAndConjunctsOfIndiaAndThailand) {
    TypeCase text;
    EXPECT_THAT(text.glyphs("कि"), ElementsAre(::testing::Ne(0), text.glyph("क"))) << "the vowel goes first";
    EXPECT_NE(text.glyph("क्ष"), text.glyph("क"));
    EXPECT_EQ(text.shown("क्षत्रिय"), (Pieces{"क्ष", "त्रि", "य"}));
    EXPECT_EQ(text.shown("น้ำวิ่ง"), (Pieces{"น้ำ", "วิ่", "ง"}));
    EXPECT_EQ(text.line("วิ่").width, text.line("ว").width);
    EXPECT_LT(text.drawn("วิ่").corner.y, text.drawn("วิ").corner.y) << "the tone stands on the vowel";
}

TEST(Shaping, AnEmojiSequenceIsOnePictureInColour) {
    TypeCase text;
    const Pieces all{kFamily, kJapan, kBrazil, kThumb, kKeycap, kHeart, "🔥"};
    std::string together;
    for (const std::string& emoji : all) {
        together += emoji;
        EXPECT_NE(text.glyph(emoji), 0);
        EXPECT_EQ(text.line(emoji).width, 16) << emoji;
        EXPECT_TRUE(text.drawn(emoji).hasColors) << emoji;
    }
    EXPECT_EQ(text.shown(together), all);
    EXPECT_NE(text.glyph(kThumb), text.glyph("👍"));
    const ImageRef flag = text.drawn(kJapan).picture;
    const Rgba sun = flag->at(flag->width() / 2, flag->height() / 2);
    EXPECT_GT(sun.r, sun.b + 100);
    EXPECT_FALSE(text.drawn(kLadder).hasColors);
}

TEST(Shaping, ItFollowsTheScaleAndTheWeight) {
    TypeCase text;
    const kit::ShapedPiece small = text.drawn(kLadder);
    EXPECT_GT(inkOf(*text.drawn(kLadder, kit::Font::Strong).picture), inkOf(*small.picture) * 1.05);
    text.scale = 2;
    EXPECT_NEAR(text.drawn(kLadder).picture->width(), 2 * small.picture->width(), 3);
    EXPECT_NEAR(text.ui().textWidth(kLadder), small.width, 1);
}

TEST(Shaping, LatinTextNeedsNoOtherFontAndNoPicture) {
    TypeCase text;
    const int textures = text.textures;
    text.draws = [&] { text.ui().text({0, 0, 800, 20}, "walk_2 · Größe © Ходьба → Ωμέγα", {}); };
    text.settle();
    EXPECT_EQ(text.shown("e\u0301t\u200be"), (Pieces{"é", "t", "\u200b", "e"}));
    EXPECT_EQ(text.ui().textWidth("e\u0301t\u200be"), text.ui().textWidth("éte"));
    EXPECT_EQ(text.searches, 0);
    EXPECT_EQ(text.textures, textures);
    EXPECT_EQ(text.ui().textWidth("walk " + kLadder),
              text.ui().textWidth("walk ") + text.line(kLadder).width);
}

TEST(Shaping, AFontIsLookedForOnceAScriptAndPicturesAreLetGo) {
    TypeCase text;
    text.line(kLadder + " " + kAlef + kMeem);
    EXPECT_EQ(text.searches, 1);
    int first = 0;
    text.draws = [&] {
        for (int row = 0; row < 100; ++row)
            text.ui().text({0, 0, 800, 20}, kAlef + std::to_string(first + row), {});
    };
    for (; first < 1500; first += 100) text.settle();
    EXPECT_LT(text.textures, 700);
}

TEST(Shaping, WhatNoFontHasStillShows) {
    const TempFolder folder;
    for (const Path& file : {folder / "missing.ttf", folder.write("broken.ttf", "no font")}) {
        TypeCase text([&](char32_t, auto) { return platform::FontFile{file}; });
        EXPECT_THAT(text.glyphs(kLadder), ElementsAre(0, 0, 0));
        EXPECT_GT(inkOf(*text.drawn(kLadder).picture), 0);
    }
    TypeCase text;
    EXPECT_THAT(text.glyphs(kLam + "\U0001d300" + kMeem),
                ElementsAre(text.glyph(kMeem), 0, text.glyph(kLam)));
    EXPECT_EQ(text.shown(kResh + "\xff\n" + kTsadi), (Pieces{kTsadi, " ", "\ufffd", kResh}));
}

TEST(Ordering, NumbersAndLatinKeepTheirWayInARightToLeftName) {
    TypeCase text;
    EXPECT_EQ(text.shown(kRuns + " 12"), (Pieces{"1", "2", " ", kTsadi, kResh}));
    EXPECT_EQ(text.shown(kRuns + "_up"), (Pieces{"u", "p", "_", kTsadi, kResh}));
    EXPECT_EQ(text.shown("a " + kRuns + " 12 b"), (Pieces{"a", " ", "1", "2", " ", kTsadi, kResh, " ", "b"}));
    EXPECT_EQ(text.shown(kResh + "(" + kTsadi + ")!"), (Pieces{"!", "(", kTsadi, ")", kResh}));
    EXPECT_EQ(text.shown(kMeem + " \u0661\u0662🔥"), (Pieces{"🔥", "\u0661", "\u0662", " ", kMeem}));
}

TEST(Ordering, ANameDoesNotTurnTheSentenceAroundIt) {
    TypeCase text;
    EXPECT_EQ(text.shown(kRuns + " a b."), (Pieces{kTsadi, kResh, " ", "a", " ", "b", "."}));
    EXPECT_EQ(text.shown(kRuns + " · 6 f"), (Pieces{kTsadi, kResh, " ", "·", " ", "6", " ", "f"}));
    EXPECT_EQ(text.shown(kRuns + ": 6 a b"), (Pieces{kTsadi, kResh, ":", " ", "6", " ", "a", " ", "b"}));
    EXPECT_EQ(text.shown("“" + kRuns + "!” 2"), (Pieces{"“", "!", kTsadi, kResh, "”", " ", "2"}));
}

TEST(Cutting, ALongNameLosesOnlyWholeClustersAndFits) {
    TypeCase text;
    for (const std::string& cluster :
         {kFamily, kJapan, std::string("त्रि"), std::string("น้ำ"), kMeem + kFatha}) {
        std::string name;
        for (int count = 0; count < 12; ++count) name += cluster;
        name += "2";
        const double whole = text.line(name).width;
        for (int width = 30; width < whole; width += 7) {
            const kit::TextLine& cut = text.type().shortened(text.line(name), width, 0.6);
            EXPECT_LE(cut.width, width);
            EXPECT_GT(cut.width, width - 2 * text.line(cluster).width);
            std::string rest = cut.text;
            for (std::size_t at = 0; (at = rest.find(cluster)) != std::string::npos;)
                rest.erase(at, cluster.size());
            EXPECT_EQ(rest, "…2") << cut.text;
        }
        bool fits = false, fitsLess = true;
        text.draws = [&] {
            fits = text.ui().text({0, 0, whole, 20}, name, {});
            fitsLess = text.ui().text({0, 0, whole - 1, 20}, name, {});
        };
        text.settle();
        text.draws = nullptr;
        EXPECT_TRUE(fits && !fitsLess);
    }
}

TEST(Cutting, ANoteWrapsAtSpacesOrElseBetweenClusters) {
    TypeCase text;
    const auto linesOf = [&](const std::string& note, double width) {
        return text.ui().paragraphHeight(width, note) / text.ui().paragraphHeight(100, "a");
    };
    const std::string two = kLadder + " " + kLadder, four = two + " " + two;
    EXPECT_EQ(linesOf(four, text.ui().textWidth(four)), 1);
    EXPECT_EQ(linesOf(four, text.ui().textWidth(two)), 2);
    EXPECT_EQ(linesOf(four, text.ui().textWidth(two) - 2), 4);
    EXPECT_EQ(linesOf(kFamily + kJapan + kThumb, 40), 2);
    EXPECT_EQ(linesOf(kFamily + kJapan + kThumb, 1), 3);
    EXPECT_EQ(linesOf(two + "\n\na", 500), 3);
    EXPECT_EQ(text.ui().textWidth("a\n" + two + "\n" + kLadder), text.ui().textWidth(two));
}

TEST(Fields, TheCaretOfARightToLeftWordGoesWhereTheArrowsPoint) {
    TypeCase text;
    text.edit(kLadder);
    const double meem = text.line("\ufee2").width, lam = text.line("\ufee0").width;
    EXPECT_EQ(text.caretX(), 0) << "its end is on the left";
    text.press("Left");
    EXPECT_EQ(text.caretX(), 0);
    text.press("Right");
    EXPECT_NEAR(text.caretX(), meem, 1);
    text.press("Shift+Right");
    EXPECT_NEAR(text.caretX(), meem + lam, 1);
    EXPECT_EQ(text.selected(), kLam);
    text.press("Left");
    EXPECT_NEAR(text.caretX(), meem, 1);
    text.write(kAlef);
    EXPECT_EQ(text.typed, kSeen + kLam + kAlef + kMeem);
    const double afterLigature = text.caretX();
    text.press("Right");
    EXPECT_NEAR(text.caretX() - afterLigature, text.line("\ufefc").width / 2, 1);
    text.press("Home");
    EXPECT_EQ(text.caretX(), text.ui().textWidth(text.typed));
}

TEST(Fields, ArrowsClicksAndSelectionsInTextThatRunsBothWays) {
    TypeCase text;
    const std::string name = "ab " + kRuns + " 12 " + kFamily + "c";
    text.edit(name);
    text.press("Home");
    const kit::TextLine line = text.line(name);
    for (const int index : line.visualOrder) {
        EXPECT_NEAR(text.caretX(), line.clusters[index].left, 0.5);
        text.press("Right");
    }
    EXPECT_EQ(text.caretX(), line.width);

    const kit::PlacedCluster resh = line.clusters[3], tsadi = line.clusters[4];
    text.drag(resh.left + resh.width - 1, tsadi.left + 1);
    EXPECT_EQ(text.selected(), kRuns);
    text.drag(line.clusters[1].left, resh.left + 1);
    EXPECT_EQ(text.selected(), "b " + kResh);
    const std::vector<kit::Stretch> stretches = line.stretchesOf(1, resh.to);
    ASSERT_EQ(stretches.size(), 2);
    EXPECT_EQ(stretches[1].left, resh.left);
    EXPECT_EQ(stretches[1].width, resh.width);
    text.drag(tsadi.left + 1, tsadi.left + 1, 2);
    EXPECT_EQ(text.selected(), kRuns);
    text.drag(tsadi.left + 1, tsadi.left + 1);
    text.write(kResh);
    EXPECT_EQ(text.typed, "ab " + kRuns + kResh + " 12 " + kFamily + "c");
}

TEST(Fields, BackspaceTakesAWholeEmojiButOneVowelSign) {
    TypeCase text;
    text.edit(kMeem + kFatha + "किe\u0301" + kJapan + kBrazil + kKeycap + kFamily);
    for (const std::string& gone :
         Pieces{kFamily, kKeycap, kBrazil, kJapan, "e\u0301", "ि", "क", kFatha, kMeem, ""}) {
        const std::string before = text.typed;
        text.press("Backspace");
        EXPECT_EQ(text.typed + gone, before);
    }
    text.edit("त्रि" + kThumb + "a");
    text.press("Home");
    text.press("Delete");
    text.press("Delete");
    EXPECT_EQ(text.typed, "a");
}

TEST(Fields, WordsTheClipboardAndUndo) {
    TypeCase text;
    text.edit("one two " + kThumb);
    text.press("Ctrl+Shift+Left");
    text.press("Ctrl+X");
    EXPECT_EQ(text.clipboard, kThumb);
    text.press("Ctrl+Backspace");
    EXPECT_EQ(text.typed, "one ");
    text.press("Home");
    text.clipboard += "\r\n\xe9";
    text.press("Ctrl+V");
    EXPECT_EQ(text.typed, kThumb + "éone ");
    for (int step = 0; step < 4; ++step) text.press("Ctrl+Z");
    EXPECT_EQ(text.typed, "one two " + kThumb);
    EXPECT_EQ(text.selected(), kThumb);
    text.press("Ctrl+Shift+Z");
    text.press("Home");
    text.press("Ctrl+Right");
    text.press("Ctrl+Delete");
    EXPECT_EQ(text.typed, "one ");
    text.press("Ctrl+A");
    text.write(kResh);
    EXPECT_EQ(text.typed, kResh);
}

TEST(Fields, ALongTextScrollsToItsCaret) {
    TypeCase text;
    std::string name;
    for (int count = 0; count < 30; ++count) name += kLadder + " ";
    text.edit(name);
    EXPECT_EQ(text.caretX(), 0);
    text.press("Home");
    EXPECT_NEAR(text.caretX(), 186, 1);
    text.drag(184, 184, 2);
    EXPECT_EQ(kit::rangeOf(text.ui().typing->selection), std::pair(std::size_t{0}, kLadder.size()));
}

}  // namespace
}  // namespace flipsheet::test
