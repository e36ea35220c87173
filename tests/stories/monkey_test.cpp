#include <gtest/gtest.h>

#include <cstdlib>
#include <iostream>
#include <map>
#include <random>

#include "app/editor/commands/commands.hpp"
#include "core/base/strings.hpp"
#include "core/project/saving.hpp"
#include "tests/stories/sheets.hpp"
#include "tests/support/must.hpp"

namespace flipsheet::test {
namespace {

// Clicks, drags, types and presses at random. It cancels file dialogs, so it stays in its own folder.
class Monkey {
public:
    Monkey(Artist& artist, unsigned seed, std::map<std::string, int>& touched)
        : artist_(artist), random_(seed), touched_(touched) {}

    void act() {
        if (artist_.sees("Files") || artist_.sees("Prompt")) return artist_.presses("Escape");
        const bool isInDialog = editor::isOpen(artist_.editor().workspace.dialog);
        const int roll = below(100);
        if (roll < 4 || (isInDialog && roll < 18)) return artist_.presses("Escape");
        if (roll < 42) return artist_.clicks(somewhere(), someModifiers());
        if (roll < 46) return artist_.doubleClicks(somewhere());
        if (roll < 49) return artist_.rightClicks(somewhere());
        if (roll < 64) return drag();
        if (roll < 68) return artist_.scrolls(somewhere(), below(7) - 3, someModifiers());
        if (roll < 76) return type();
        if (roll < 80) return artist_.waits(std::chrono::milliseconds{below(200)});
        if (roll < 81) return artist_.resizesTo({800 + below(1200), 500 + below(700)});
        pressAShortcut();
    }

private:
    int below(std::size_t count) { return static_cast<int>(random_() % count); }

    kit::Modifiers someModifiers() { return {below(8) == 0, below(8) == 0, below(16) == 0}; }

    Vec2 somewhere() {
        std::vector<const kit::Widget*> widgets;
        for (const kit::Widget& widget : artist_.ui().widgets)
            if (widget.isOnTop && !widget.path.starts_with("Sheet/Frame ") &&
                overlaps(widget.area, widget.visible))
                widgets.push_back(&widget);
        const kit::Widget& chosen = *widgets[below(widgets.size())];
        ++touched_[chosen.path.substr(0, chosen.path.find('/'))];
        const kit::Area area = intersect(chosen.area, chosen.visible);
        return {area.x + area.w * below(100) / 100, area.y + area.h * below(100) / 100};
    }

    void drag() {
        const Vec2 from = somewhere();
        const Vec2 to = below(4) == 0 ? somewhere() : from + toVec2({below(120) - 60, below(120) - 60});
        artist_.startsDragging(from, to, someModifiers(),
                               below(12) == 0 ? kit::Button::Middle : kit::Button::Left);
        if (below(8) == 0) artist_.presses("Escape");
        if (below(8) == 0) pressAShortcut();
        if (below(8) == 0) artist_.waits(150ms);
        artist_.letsGo();
    }

    void type() {
        constexpr std::array kTexts{"0",    "1",       "2",   "7",     "16",  "48",         "250",   "-3",
                                    "1/60", "6f",      "0,5", "3600s", "1e9", "walk",       "hit",   "%s##%n",
                                    "歩く", "#ff00ff", " ",   "مشي",   "क्षि", "👩\u200d🚀", "\u0301"};
        if (!artist_.ui().typing) artist_.presses("Tab");
        artist_.types(kTexts[below(kTexts.size())]);
        if (below(4) != 0) artist_.presses("Enter");
    }

    void pressAShortcut() {
        const editor::Command& command = editor::allCommands()[below(editor::allCommands().size())];
        const std::vector<std::string> chords = kit::chordNames(command.keys);
        if (command.menu == editor::Menu::File && command.id != "file.export") return;
        if (!chords.empty()) return artist_.presses(chords.front());
        if (artist_.ui().isDragging() || artist_.ui().typing ||
            editor::isOpen(artist_.editor().workspace.dialog))
            return;
        for (const char* key : {"Escape", "Ctrl+P"}) artist_.presses(key);
        artist_.types(command.title);
        artist_.presses("Enter");
    }

    Artist& artist_;
    std::mt19937 random_;
    std::map<std::string, int>& touched_;  // by pane or dialog
};

int fromEnvironment(const char* name, int otherwise) {
    const char* text = std::getenv(name);
    return parseInteger(text != nullptr ? text : "").value_or(otherwise);
}

// Organizing a drop is a step of its own, which undo takes back too.
std::string textBeforeAnyStep(Artist& artist) {
    editor::EditSession& session = artist.editor().tabs.current()->session;
    const auto steps = session.history().position();
    while (session.history().undoable() != nullptr) session.undo();
    std::string text = project::writeProjectText(session.committed(), artist.home());
    while (session.history().position() < steps) session.redo();
    artist.settles();
    return text;
}

// ./dev monkey runs far more, under the sanitizers.
TEST(Monkey, RandomActionsBreakNothingAndUndoLeadsBackToTheStart) {
    constexpr int kActionsInARound = 250;
    // A sample, and the command that shows its own pane.
    constexpr std::array<std::pair<const char*, const char*>, 7> kStarts{
        {{"hero/hero.flipsheet", "Stage"},
         {"orb/orb.png", ""},
         {"fighter/fighter.flipsheet", "Table of Moves"},
         {"skeleton/", "Inspect Layers and Variants"},
         {"villager/", ""},
         {"gems/gems.flipsheet", ""},
         {"guard/guard.txt", ""}}};
    const int wanted = fromEnvironment("FLIPSHEET_MONKEY_ACTIONS", kActionsInARound * std::ssize(kStarts));
    int actions = 0;
    std::size_t edits = 0;
    std::map<std::string, int> touched;
    for (int round = 0; actions < wanted; ++round) {
        const int seed = fromEnvironment("FLIPSHEET_MONKEY_SEED", 1) + round;
        SCOPED_TRACE("seed " + std::to_string(seed));
        Artist artist;
        const auto& [sample, command] = kStarts[seed % kStarts.size()];
        const Path input = sample, folder = artist.gets(input.parent_path().string());
        artist.drops(input.has_filename() ? folder / input.filename() : folder);
        if (*command != '\0') artist.runs(command);
        const editor::TabId id = artist.tab().id;
        const std::string start = textBeforeAnyStep(artist);
        Monkey monkey(artist, seed, touched);
        for (int action = 0; action < kActionsInARound && artist.editor().tabs.find(id) != nullptr;
             ++action, ++actions)
            monkey.act();
        editor::Tab* tab = artist.editor().tabs.find(id);
        if (tab == nullptr) continue;

        const std::string text = project::writeProjectText(tab->session.committed(), artist.home());
        EXPECT_EQ(
            project::writeProjectText(must(project::readProjectText(text, artist.home())), artist.home()),
            text);
        edits += tab->session.history().position();
        while (tab->session.history().undoable() != nullptr) tab->session.undo();
        EXPECT_EQ(project::writeProjectText(tab->session.committed(), artist.home()), start);
    }
    EXPECT_GT(edits, actions / 50);
    for (const char* pane :
         {"Clips", "Sheet", "Gallery", "Moves", "Preview", "Stage", "Timeline", "Inspector"})
        EXPECT_TRUE(touched.contains(pane)) << pane;
    std::cout << actions << " actions made " << edits << " edits, in";
    for (const auto& [pane, count] : touched) std::cout << ' ' << pane << ' ' << count << ';';
    std::cout << '\n';
}

}  // namespace
}  // namespace flipsheet::test
