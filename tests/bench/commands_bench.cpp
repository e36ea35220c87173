// Every command of the table, on a selection of 1,000 things and of 10,000.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <memory>

#include "app/editor/actions/selecting.hpp"
#include "app/editor/commands/commands.hpp"
#include "app/editor/files/opening.hpp"
#include "core/edit/facings.hpp"
#include "core/follow/follow_art.hpp"
#include "tests/bench/thread_time.hpp"
#include "tests/stories/sheets.hpp"

namespace flipsheet::test {
namespace {

constexpr int kFew = 1000, kMany = 10'000, kTries = 5;
constexpr double kMostGrowth = 12, kLongestHold = 50;
constexpr Size kCell{16, 8};

struct Scenario {
    const char* name;
    editor::Pane focus;  // Select All then takes clips, frames or sprites
    bool isOneClip = false;
    bool hasMirrors = false;
    bool hasASheetAClip = false;
};

constexpr Scenario kScenarios[] = {
    {.name = "clips", .focus = editor::Pane::Clips},
    {.name = "mirrors", .focus = editor::Pane::Clips, .hasMirrors = true},
    {.name = "sheets", .focus = editor::Pane::Clips, .hasASheetAClip = true},
    {.name = "frames", .focus = editor::Pane::Preview, .isOneClip = true},
    {.name = "sprites", .focus = editor::Pane::Sheet},
};

// Each cell has two shapes, so that it can be split.
Image cellsOf(int columns, int rows, int first) {
    Image image({columns * kCell.w, rows * kCell.h});
    for (int cell = 0; cell < columns * rows; ++cell) {
        const Point corner{cell % columns * kCell.w, cell / columns * kCell.h};
        const int number = first + cell;
        const Rgba color{static_cast<std::uint8_t>(number), static_cast<std::uint8_t>(number >> 8), 90, 255};
        image.fill(Rect{1, 1 + number % 2, 4, 5}.moved(corner), color);
        image.fill(Rect{10, 1, 4, 6}.moved(corner), color);
    }
    return image;
}

struct Millis {
    double inAll = 0;    // the command, the jobs that it starts and the next frame
    double drawing = 0;  // without the jobs
};

// A user's command finds the caches cold. Warm ones would hold the small project, but not the large one.
void emptyCaches() {
    static std::vector<char> other(std::size_t{64} << 20);
    for (std::size_t at = 0; at < other.size(); at += 64) benchmark::DoNotOptimize(++other[at]);
}

// A project, and a window to try commands on it.
class Trial {
public:
    Trial(const Scenario& scenario, int count) : scenario_(scenario) {
        const int cells = scenario.hasMirrors ? count / 2 : count;
        const int columns = scenario.hasASheetAClip ? 1 : 50;
        const int cellsASheet = scenario.hasASheetAClip ? 1 : cells;
        Clip clip;
        for (int cell = 0; cell < cells; ++cell) {
            const int place = cell % cellsASheet;
            if (place == 0) addSheet(cellsOf(columns, cellsASheet / columns, cell));
            const SheetId sheet = doc_.sheets.back()->id;
            const Rect rect{place % columns * kCell.w, place / columns * kCell.h, kCell.w, kCell.h};
            clip.frames.emplace_back(
                Frame{.id = FrameId{static_cast<int>(clip.frames.size()) + 1},
                      .sprite = doc_.sprites.add({.sheet = sheet, .rect = rect, .origin = {8, 8}}),
                      .offset = {cell % 7, 0},
                      .boxes = {{.name = "hit", .rect = {-4, -8, 8, 8}}},
                      .points = {{.name = "hand"}},
                      .motion = {1, 0}});
            if (scenario.isOneClip && cell + 1 < cells) continue;
            // Ids that do not rise, as after reordering, cannot be found by halving.
            clip.id = ClipId{cells - cell};
            clip.name = "move" + std::to_string(cell) + "_right";
            if (cell % 10 == 1) clip.next = doc_.clips.back()->name;
            clip.slicedFrom = sheet;
            doc_.clips.emplace_back(std::exchange(clip, {}));
        }
        if (scenario.hasMirrors) {
            std::vector<ClipId> all;
            all.reserve(doc_.clips.size());
            for (const Clip& each : doc_.clips) all.push_back(each.id);
            doc_ = edit::addMirrors(std::move(doc_), all);
        }
        Progress progress;
        editor::prepareAllArt(doc_, art_, progress);
        doc_ = follow::withFingerprints(std::move(doc_), art_.readyImages());
        artist_.ui().recordsWidgets = false;
    }

    // 0 if it is disabled.
    Millis millisOf(const editor::Command& command) {
        editor::Editor& editor = artist_.editor();
        if (!isFresh_) openAnew();
        if (command.id == "edit.paste") run("edit.copy");
        if (command.id == "edit.undo" || command.id == "edit.redo") run("frames.longer");
        if (command.id == "edit.redo") run("edit.undo");
        if (!editor::whyDisabled(editor, command).empty()) return {};
        isFresh_ = false;
        emptyCaches();
        const double start = threadMillis();
        editor::runCommand(editor, command);
        const double jobsStart = threadMillis();
        editor.jobs.wait();
        const double inJobs = threadMillis() - jobsStart;
        artist_.drawsAFrame();
        const double inAll = threadMillis() - start;
        return {inAll, inAll - inJobs};
    }

private:
    void addSheet(Image image) {
        const int number = static_cast<int>(doc_.sheets.size()) + 1;
        const Sheet sheet{.id = SheetId{number},
                          .path = artist_.home() / ("strip" + std::to_string(number) + "s.png"),
                          .size = image.size(),
                          .slicing = {.method = SliceMethod::Grid, .grid = {kCell}}};
        art_.cache()->put(sheet.path, {{share(std::move(image))}});
        doc_.sheets.emplace_back(sheet);
    }

    void run(std::string_view id) { editor::runCommand(artist_.editor(), editor::commandById(id)); }

    void openAnew() {
        editor::Editor& editor = artist_.editor();
        while (editor.tabs.current() != nullptr) editor.remove(editor.tabs.current()->id);
        editor.workspace = {.focus = {scenario_.focus, true}};
        editor.preferences = {};
        editor.messages = {};
        editor.quitting = editor::Quitting::No;
        editor::Tab& tab = editor.add(doc_, art_);
        tab.file.path = artist_.home() / "large.flipsheet";
        std::filesystem::remove(tab.file.path);
        tab.session.transport.pause();
        editor.workspace.focus.onPicture = true;
        editor::selectAll(editor.workspace, tab.session);
        artist_.drawsAFrame();
        // What looks the project over by itself is no part of any command.
        editor.jobs.cancelFor(tab.id);
        editor.jobs.wait();
        editor.jobs.finishDone(editor);
        isFresh_ = true;
    }

    Scenario scenario_;
    Artist artist_{kWindowSize, JobsRun::ByHand};
    Document doc_;
    editor::ProjectArt art_;
    bool isFresh_ = false;
};

void timeCommand(benchmark::State& state, const Scenario* scenario, const editor::Command* command) {
    static const Scenario* held = nullptr;
    static std::unique_ptr<Trial> few, many;
    if (std::exchange(held, scenario) != scenario) {
        few = std::make_unique<Trial>(*scenario, kFew);
        many = std::make_unique<Trial>(*scenario, kMany);
    }
    Millis ofFew, ofMany;
    const auto least = [](Millis a, Millis b) {
        return Millis{std::min(a.inAll, b.inAll), std::min(a.drawing, b.drawing)};
    };
    const auto misses = [&] {
        return ofMany.inAll > kMostGrowth * ofFew.inAll || ofMany.drawing > kLongestHold;
    };
    for ([[maybe_unused]] const auto turn : state) {
        ofFew = few->millisOf(*command);
        ofMany = many->millisOf(*command);
        // A busy machine only ever adds time.
        for (int tried = 1; tried < kTries && misses(); ++tried) {
            ofFew = least(ofFew, few->millisOf(*command));
            ofMany = least(ofMany, many->millisOf(*command));
        }
    }
    state.counters["few_ms"] = ofFew.inAll;
    state.counters["many_ms"] = ofMany.inAll;
    state.counters["drawing_ms"] = ofMany.drawing;
}

}  // namespace
}  // namespace flipsheet::test

int main(int argc, char** argv) {
    using namespace flipsheet;
    for (const test::Scenario& scenario : test::kScenarios)
        for (const editor::Command& command : editor::allCommands())
            benchmark::RegisterBenchmark((std::string(scenario.name) + "/" + std::string(command.id)).c_str(),
                                         test::timeCommand, &scenario, &command)
                ->Iterations(1);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
