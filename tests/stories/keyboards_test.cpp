#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <set>
#include <tuple>

#include "app/editor/commands/bindings.hpp"
#include "app/kit/key_events.hpp"
#include "tests/stories/sheets.hpp"

namespace flipsheet::test {
namespace {

// What the keys of kit::kPlaces type by themselves, row by row. A space is a dead key.
struct NamedLayout {
    const char* name;
    std::array<std::u32string_view, 4> rows;
};

constexpr NamedLayout kUs{"us", {U"`1234567890-=", U"qwertyuiop[]", U"asdfghjkl;'\\", U"<zxcvbnm,./"}};
constexpr NamedLayout kGerman{"de", {U" 1234567890ß ", U"qwertzuiopü+", U"asdfghjklöä#", U"<yxcvbnm,.-"}};
constexpr NamedLayout kFrench{"fr", {U"²&é\"'(-è_çà)=", U"azertyuiop $", U"qsdfghjklmù*", U"<wxcvbn,;:!"}};
constexpr NamedLayout kRussian{"ru", {U"ё1234567890-=", U"йцукенгшщзхъ", U"фывапролджэ\\", U"/ячсмитьбю."}};
constexpr NamedLayout kRussianOnWindows{
    "ru, Windows", {U"Ё1234567890-=", U"qwertyuiopХЪ", U"asdfghjklжэ\\", U"\\zxcvbnmбю."}};
constexpr std::array<NamedLayout, 12> kLayouts{
    {kUs,
     kGerman,
     kFrench,
     kRussian,
     kRussianOnWindows,
     {"fr, dead keys named", {U"²&é\"'(-è_çà)=", U"azertyuiop^$", U"qsdfghjklmù*", U"<wxcvbn,;:!"}},
     {"ch", {U"§1234567890' ", U"qwertzuiopü ", U"asdfghjklöä$", U"<yxcvbnm,.-"}},
     {"es", {U"º1234567890'¡", U"qwertyuiop +", U"asdfghjklñ ç", U"<zxcvbnm,.-"}},
     {"tr", {U"\"1234567890*-", U"qwertyuıopğü", U"asdfghjklşi,", U"<zxcvbnmöç."}},
     {"az", {U"`1234567890-=", U"qüertyuiopöğ", U"asdfghjklıə\\", U"<zxcvbnmçş."}},
     {"dvorak", {U"`1234567890[]", U"',.pyfgcrl/=", U"aoeuidhtns-\\", U"<;qjkxbmwvz"}},
     {"gr", {U"`1234567890-=", U";ςερτυθιοπ[]", U"ασδφγηξκλ '\\", U"«ζχψωβνμ,./"}}}};

kit::Keyboard keyboardOf(const NamedLayout& named, bool isMac = false) {
    kit::KeyLayout layout;
    for (std::size_t row = 0; row < kit::kPlaces.size(); ++row)
        for (std::size_t column = 0; column < kit::kPlaces[row].size(); ++column)
            if (const char32_t typed = named.rows[row].at(column); typed != U' ')
                layout[kit::kPlaces[row][column]] = typed;
    return kit::Keyboard(layout, isMac);
}

constexpr kit::HeldKeys kWithCtrl{.leftCtrl = true};
constexpr kit::HeldKeys kWithCmd{.command = true};

// A key of one character is a place.
void hit(Artist& artist, const std::string& key, kit::HeldKeys held = {}, const std::string& typed = {}) {
    using Kind = kit::InputEvent::Kind;
    const kit::Keyboard& keyboard = artist.ui().keyboard;
    const auto down = kit::keyDownEvent(keyboard, key.size() == 1 ? keyboard.keyAt(key[0]) : key, held);
    if (down) artist.sends(*down);
    if (!typed.empty()) artist.sends({.kind = Kind::Text, .text = typed});
    if (down) artist.sends({.kind = Kind::KeyUp, .text = down->text, .alias = down->alias});
    artist.settles();
}

void startOn(Artist& artist, const NamedLayout& layout, bool isMac = false) {
    artist.ui().keyboard = keyboardOf(layout, isMac);
    dropKnight(artist);
    artist.presses("Home");
}

Texts keysInTheSheet(Artist& artist, const Texts& titles) {
    artist.presses("F1");
    Texts keys;
    for (const std::string& title : titles) keys.push_back(artist.reads("Shortcuts/" + title));
    artist.clicks("Shortcuts/Done");
    return keys;
}

void compose(Artist& artist, kit::Composition composition) {
    artist.sends({.kind = kit::InputEvent::Kind::Compose, .composition = std::move(composition)});
    artist.settles();
}

// As a user presses it.
const editor::Command* commandRunBy(const kit::Keyboard& keyboard, const kit::Chord& chord) {
    const auto [ctrl, shift, alt] = chord.modifiers;
    const bool withCmd = ctrl && keyboard.isMac() && chord.key != "Tab";
    const auto down =
        kit::keyDownEvent(keyboard, chord.key,
                          {.leftCtrl = ctrl && !withCmd, .shift = shift, .leftAlt = alt, .command = withCmd});
    return down ? editor::commandForKey({}, keyboard, {{down->text, down->modifiers}, down->alias}) : nullptr;
}

void expectAKeyForEveryShortcut(const kit::Keyboard& keyboard) {
    std::set<std::string> keys{"Space"};
    for (const std::string_view row : kit::kPlaces)
        for (const char place : row) keys.insert(keyboard.keyAt(place));
    std::set<std::string> labels;
    for (const editor::Command& command : editor::allCommands()) {
        SCOPED_TRACE(command.id);
        const Texts shown = editor::keyLabelsOf({}, keyboard, command);
        EXPECT_EQ(shown.size(), kit::chordNames(command.keys).size());
        for (const std::string& label : shown) EXPECT_TRUE(labels.insert(label).second) << label;
        for (const std::string& name : kit::chordNames(command.keys)) {
            kit::Chord chord = keyboard.asPressed(kit::parseChord(name));
            if (keyboard.isMac() && (name == "Ctrl+H" || name == "Ctrl+M")) chord.modifiers.shift = true;
            EXPECT_TRUE(!kit::isCharacterKey(chord.key) || keys.contains(chord.key));
            EXPECT_EQ(commandRunBy(keyboard, chord), &command);
        }
    }
}

TEST(Keyboards, EveryDefaultShortcutHasAKeyOfItsOwnOnEveryLayout) {
    for (const NamedLayout& layout : kLayouts) {
        SCOPED_TRACE(layout.name);
        for (const bool isMac : {false, true}) expectAKeyForEveryShortcut(keyboardOf(layout, isMac));
    }
}

TEST(Keyboards, InABrowserNoDefaultIsOneThatItKeeps) {
    const kit::Keyboard keyboard({{'N', 'n'}, {'Q', 'q'}, {'T', 't'}, {'W', 'w'}, {'P', 'p'}}, false, true);
    for (const char* kept :
         {"Ctrl+N", "Ctrl+Shift+N", "Ctrl+T", "Ctrl+Shift+T", "Ctrl+W", "Ctrl+Shift+W", "Ctrl+Q",
          "Ctrl+Shift+P", "Ctrl+Tab", "Ctrl+Shift+Tab", "Ctrl+PageUp", "Ctrl+PageDown"})
        EXPECT_EQ(editor::commandForKey({}, keyboard, {kit::parseChord(kept)}), nullptr) << kept;
    std::set<std::string> labels;
    for (const editor::Command& command : editor::allCommands()) {
        const Texts shown = editor::keyLabelsOf({}, keyboard, command);
        EXPECT_EQ(shown.empty(), command.keys.empty() || command.id == "file.quit") << command.id;
        for (const std::string& label : shown) EXPECT_TRUE(labels.insert(label).second) << label;
    }
}

TEST(Keyboards, TheShortcutSheetFollowsTheLayout) {
    Artist artist;
    const auto keysOn = [&](const NamedLayout& layout) {
        artist.ui().keyboard = keyboardOf(layout);
        return keysInTheSheet(artist,
                              {"Undo", "Shorten", "Lengthen", "Next Frame", "Zoom In", "Zoom Out", "Loop"});
    };
    EXPECT_EQ(keysOn(kGerman), (Texts{"Ctrl+Z", "Ö", "Ä", ".", "Ctrl++", "Ctrl+-", "1"}));
    EXPECT_EQ(keysOn(kFrench), (Texts{"Ctrl+Z", "Ù", "*", ";", "Ctrl+=", "Ctrl+)", "1"}));
    EXPECT_EQ(keysOn(kRussian), (Texts{"Ctrl+Z", "[ (Х)", "] (Ъ)", ". (Ю)", "Ctrl+=", "Ctrl+-", "1"}));
    EXPECT_EQ(keysOn(kRussianOnWindows), keysOn(kRussian));
    EXPECT_EQ(keysOn(kUs), (Texts{"Ctrl+Z", "[", "]", ".", "Ctrl+=", "Ctrl+-", "1"}));
}

TEST(Keyboards, LengtheningAndUndoAreWhereTheKeysSay) {
    for (const auto& [layout, lengthen, z] :
         {std::tuple{kGerman, "'", "Y"}, std::tuple{kFrench, "\\", "W"}, std::tuple{kRussian, "]", "Z"}}) {
        SCOPED_TRACE(layout.name);
        Artist artist;
        startOn(artist, layout);
        hit(artist, lengthen);
        EXPECT_NE(artist.durations().front(), "100 ms");
        hit(artist, z, kWithCtrl);
        EXPECT_EQ(artist.durations().front(), "100 ms");

        artist.presses("F2");
        hit(artist, "C", kWithCtrl);
        artist.presses("End");
        for (int pasted = 0; pasted < 2; ++pasted) hit(artist, "V", kWithCtrl);
        hit(artist, z, kWithCtrl);
        artist.presses("Enter");
        EXPECT_EQ(clipNamesOf(artist), Texts{"knightknight"});
    }
}

TEST(Keyboards, DigitsWorkWithShiftInFrenchAndOnTheKeypad) {
    Artist artist;
    startOn(artist, kFrench);
    const auto mode = [&] { return artist.clip("knight").playback.mode; };
    hit(artist, "2", {}, "é");
    EXPECT_EQ(mode(), Mode::Once);
    hit(artist, "3", {.shift = true}, "3");
    EXPECT_EQ(mode(), Mode::Oscillate);
    hit(artist, "Keypad1", {.numLock = true}, "1");
    EXPECT_EQ(mode(), Mode::Loop);
    hit(artist, "Keypad1");
    EXPECT_EQ(artist.tab().session.transport.shownFrame(), 3) << "without NumLock it is End";

    artist.ui().keyboard = {};
    hit(artist, "2", {.shift = true}, "@");
    EXPECT_EQ(mode(), Mode::Loop);
}

TEST(Keyboards, AltGrTypesAndIsNoShortcut) {
    Artist artist;
    startOn(artist, kGerman);
    const kit::HeldKeys onX11{.rightAlt = true};
    const kit::HeldKeys onWindows{.leftCtrl = true, .rightAlt = true};
    for (const kit::HeldKeys& altGr : {onX11, onWindows}) {
        hit(artist, "Q", altGr, "@");
        hit(artist, "E", altGr, "€");
        hit(artist, "2", altGr, "²");
    }
    EXPECT_FALSE(artist.hasQuit() || artist.sees("Export") || artist.tab().session.hasUnsavedWork());

    artist.presses("F2");
    hit(artist, "Q", onX11, "@");
    artist.sends(kit::keyDownEvent(artist.ui().keyboard, "Alt", onWindows).value_or(kit::InputEvent{}));
    hit(artist, "E", onWindows, "€");
    hit(artist, "2", {.leftCtrl = true, .leftAlt = true}, "²");
    hit(artist, "=");
    hit(artist, "E", {}, "é");
    artist.presses("Enter");
    EXPECT_EQ(clipNamesOf(artist), Texts{"@€²é"});
}

TEST(Keyboards, TheStageIsSteeredByPlace) {
    Artist artist;
    artist.ui().keyboard = keyboardOf(kFrench);
    artist.drops(artist.gets("hero") / "hero.flipsheet");
    artist.presses("F5");
    EXPECT_TRUE(contains(artist.reads("Stage/Keys"), "ZQSD"));
    hit(artist, "A", {}, "q");
    EXPECT_EQ(artist.reads("Stage/Character"), "idle_left");
    hit(artist, "Keypad8");
    EXPECT_EQ(artist.reads("Stage/Character"), "idle_up");
}

TEST(Keyboards, SavedBindingsComeBeforeTheKeysThatStandIn) {
    for (const auto& [layout, saved, place] : {std::tuple{kGerman, "ö", ";"}, std::tuple{kRussian, "х", "["},
                                               std::tuple{kRussianOnWindows, "х", "["}}) {
        Artist artist;
        artist.editor().preferences.bindings = {{"clip.once", saved}};
        startOn(artist, layout);
        hit(artist, place);
        EXPECT_EQ(artist.clip("knight").playback.mode, Mode::Once);
        EXPECT_EQ(artist.durations().front(), "100 ms");
        EXPECT_EQ(keysInTheSheet(artist, {"Shorten"}), Texts{""});
    }
}

TEST(Keyboards, RebindingTakesAKeyThatStoodIn) {
    Artist artist;
    startOn(artist, kGerman);
    const auto bind = [&](const std::string& title, const std::string& key) {
        artist.presses("F1");
        artist.types(title);
        artist.clicks("Shortcuts/" + title);
        hit(artist, key, {.numLock = true});
        artist.clicks("Shortcuts/Done");
    };
    bind("Ping-pong", ";");
    EXPECT_EQ(artist.reads("Notice"), "Ö was the key of Shorten, which has lost it.");
    bind("Play Once", "Keypad1");
    EXPECT_EQ(keysInTheSheet(artist, {"Ping-pong", "Shorten", "Play Once", "Loop"}),
              (Texts{"Ö", "", "Keypad1", "1"}));
    hit(artist, ";");
    EXPECT_EQ(artist.clip("knight").playback.mode, Mode::Oscillate);
    bind("Shorten", ";");
    EXPECT_FALSE(artist.editor().preferences.bindings.contains("frames.shorter"))
        << "it is the default again";
}

TEST(Keyboards, OnAMacCmdTakesThePlaceOfCtrl) {
    Artist artist;
    startOn(artist, kUs, true);
    EXPECT_EQ(keysInTheSheet(artist, {"Save As…", "History…", "Move Up", "Delete", "Next Project"}),
              (Texts{"Cmd+Shift+S", "Cmd+Shift+H", "Option+Up", "Delete Forward Delete",
                     "Control+Tab Cmd+PageDown"}));
    artist.pointsAt("Timeline/Frame 2");
    EXPECT_TRUE(contains(artist.reads("Status/Hint"), "with Cmd or Shift"));
    artist.clicks("Timeline/Frame 1");
    artist.clicks("Timeline/Frame 3", kit::modifiersOf(artist.ui().keyboard, kWithCmd));
    hit(artist, "Backspace");
    hit(artist, "Z", kWithCtrl);
    EXPECT_EQ(artist.durations().size(), 2);
    hit(artist, "Z", kWithCmd);
    EXPECT_EQ(artist.durations().size(), 4);

    artist.presses("F2");
    artist.types("one two");
    hit(artist, "Backspace", {.leftAlt = true});
    hit(artist, "2", {.rightAlt = true}, "™");
    hit(artist, "Left", kWithCmd);
    artist.types("a");
    hit(artist, "Z", kWithCmd);
    hit(artist, "Z", {.shift = true, .command = true});
    artist.presses("Enter");
    EXPECT_EQ(clipNamesOf(artist), Texts{"aone ™"});
}

TEST(Keyboards, ANameIsTypedInArabicWithAnEmojiAndCorrectedByPointer) {
    Artist artist;
    dropKnight(artist);
    const std::string walk = "مشي", astronaut = "👩\u200d🚀";
    artist.presses("F2");
    artist.types(walk + astronaut + astronaut);
    artist.presses("Backspace");
    const kit::Area field = artist.ui().typing.value_or(kit::Typing{}).area;
    // The name starts on the right.
    artist.clicks(Vec2{field.right() - 4, field.centre().y});
    artist.types("و");
    artist.presses("Enter");
    EXPECT_EQ(clipNamesOf(artist), Texts{"و" + walk + astronaut});
}

TEST(InputMethods, ACompositionShowsAtTheCaretAndHasTheKeys) {
    Artist artist;
    dropKnight(artist);
    artist.presses("F2");
    artist.presses("Home");
    const kit::Area start = artist.ui().typing.value_or(kit::Typing{}).caret;
    for (int letter = 0; letter < 2; ++letter) artist.presses("Right");
    compose(artist, {"あるく"});
    const kit::Typing typing = artist.ui().typing.value_or(kit::Typing{});
    EXPECT_NEAR(typing.caret.x, start.x + artist.ui().textWidth("kn"), 2);
    const auto& widgets = artist.ui().widgets;
    const auto shown = std::find_if(widgets.begin(), widgets.end(), [](const kit::Widget& each) {
        return each.path.ends_with("Composition");
    });
    ASSERT_NE(shown, widgets.end());
    EXPECT_EQ(shown->text, "あるく");
    EXPECT_EQ(shown->area.x, typing.caret.x);

    for (const char* chord : {"Enter", "Escape", "Tab", "Backspace", "Ctrl+S"}) artist.presses(chord);
    EXPECT_EQ(artist.ui().typing.value_or(kit::Typing{}).serial, typing.serial);
    artist.types("歩く");
    artist.presses("Enter");
    EXPECT_EQ(clipNamesOf(artist), Texts{"kn歩くight"});
}

TEST(InputMethods, ALongCompositionStaysInViewAndAClickElsewhereKeepsIt) {
    Artist artist;
    dropKnight(artist);
    artist.presses("F2");
    compose(artist, {"あ"});
    compose(artist, {});
    EXPECT_EQ(artist.ui().typing.value_or(kit::Typing{}).text, "knight") << "giving up replaces nothing";
    std::string text;
    for (int letter = 0; letter < 40; ++letter) text += "あ";
    compose(artist, {text, 36, 9});
    const kit::Typing typing = artist.ui().typing.value_or(kit::Typing{});
    EXPECT_TRUE(typing.area.contains(typing.caret.centre()));
    artist.clicks("Timeline/Frame 2");
    EXPECT_EQ(clipNamesOf(artist), Texts{text});
    artist.presses("2");
    EXPECT_EQ(artist.clip(text).playback.mode, Mode::Once);
}

}  // namespace
}  // namespace flipsheet::test
