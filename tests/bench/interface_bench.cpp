#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <functional>
#include <thread>

#include "app/editor/actions/slicing.hpp"
#include "app/editor/files/saving.hpp"
#include "core/edit/timing.hpp"
#include "core/follow/follow_art.hpp"
#include "core/image/codecs.hpp"
#include "core/project/saving.hpp"
#include "tests/bench/thread_time.hpp"
#include "tests/stories/driver/artist.hpp"
#include "tests/support/figures.hpp"
#include "tests/support/must.hpp"

namespace flipsheet::test {
namespace {

constexpr int kClips = 500, kFramesPerClip = 20, kCell = 80, kColumns = 100, kSide = 8192;
constexpr Size kWindow{1920, 1080};
constexpr Ticks kScreenFrame{kTicksPerSecond / 60};

// An 8192² sheet with 10,000 frames in 500 clips, each frame with a box.
Path writeLargeProject(const TempFolder& folder) {
    Image sheet({kSide, kSide});
    Document doc{.sheets = {Sheet{.id = SheetId{1}, .path = folder / "sheet.png", .size = sheet.size()}}};
    for (int number = 0; number < kClips; ++number) {
        Clip clip{.id = ClipId{number + 1}, .name = "clip" + std::to_string(number)};
        for (int index = 0; index < kFramesPerClip; ++index) {
            const int cell = kFramesPerClip * number + index;
            const Rect rect{cell % kColumns * kCell, cell / kColumns * kCell, kCell, kCell};
            stamp(sheet, figure({56, 70}, cell), rect.corner() + Point{12, 8});
            clip.frames.emplace_back(
                Frame{.id = FrameId{index + 1},
                      .sprite = doc.sprites.add({.sheet = SheetId{1}, .rect = rect, .origin = {40, 80}}),
                      .duration = Ticks{1s} / 12,
                      .boxes = {{.name = "body", .rect = {-20, -70, 40, 70}}}});
        }
        doc.clips.emplace_back(std::move(clip));
    }
    folder.write("sheet.png", encodePng(sheet));
    project::ImageCache images;

    doc = follow::withFingerprints(std::move(doc), images.sheetImages());
    must(project::saveProject(doc, folder / "large.flipsheet"));
    return folder / "large.flipsheet";
}

const Path& largeProject() {
    static const TempFolder kFolder;
    static const Path kProject = writeLargeProject(kFolder);
    return kProject;
}

void timeSteps(benchmark::State& state, int count, const std::function<void(int)>& step) {
    std::vector<double> times;
    for ([[maybe_unused]] const auto turn : state) {
        for (int number = 0; number < count; ++number) {
            const double start = threadMillis();
            step(number);
            times.push_back(threadMillis() - start);
        }
    }
    std::ranges::sort(times);
    state.counters["median_ms"] = times[times.size() / 2];
    state.counters["p99_ms"] = times[times.size() * 99 / 100];
}

using Input = std::function<kit::InputEvent(int)>;
using Scenario = Input (*)(Artist&);
using Kind = kit::InputEvent::Kind;

// To and fro within 100 px of a point.
Input sweepAround(Vec2 centre) {
    return [centre](int step) {
        return kit::InputEvent{.kind = Kind::Move, .at = centre + Vec2{std::abs(step % 200 - 100.0), 0}};
    };
}

// A notch down, or later up, in every fourth frame.
Input scrollOver(Artist& artist, const std::string& path) {
    artist.pointsAt(path);
    return [](int step) {
        return kit::InputEvent{.kind = Kind::Wheel,
                               .at = {0, step % 4 != 0      ? 0.0
                                         : step % 800 < 400 ? -1
                                                            : 1}};
    };
}

Input pointAtWholeSheet(Artist& artist) {
    return sweepAround(artist.areaOf("Sheet/Image").centre());
}

Input pointAtZoomedSheet(Artist& artist) {
    const Vec2 centre = artist.areaOf("Sheet/Image").centre();
    while (artist.areaOf("Sheet/Image").w < kSide / 4.0) artist.scrolls(centre, 1);
    return sweepAround(centre);
}

Input scrollClips(Artist& artist) {
    return scrollOver(artist, "Clips/clip3");
}

Input scrollGallery(Artist& artist) {
    artist.presses("F9");
    return scrollOver(artist, "Gallery/clip0");
}

Input selectAllClips(Artist& artist) {
    artist.clicks("Clips/clip0");
    artist.presses("Ctrl+A");
    return pointAtWholeSheet(artist);
}

Input pickAllFrames(Artist& artist) {
    artist.clicks(artist.onSheet({40, 40}));
    artist.presses("Ctrl+A");
    return pointAtWholeSheet(artist);
}

Input dragAnEdge(Artist& artist) {
    const Vec2 edge = artist.areaOf("Timeline/Frame 3/End").centre();
    artist.startsDragging(edge, edge + Vec2{20, 0});
    return sweepAround(edge);
}

Input walkOnStage(Artist& artist) {
    artist.presses("F5");
    artist.holds("Right");
    return pointAtWholeSheet(artist);
}

void buildFrame(benchmark::State& state, Scenario scenario) {
    Artist artist(kWindow, JobsRun::OnThreads);
    artist.drops(largeProject());
    const Input input = scenario(artist);
    artist.ui().recordsWidgets = false;
    timeSteps(state, 2000, [&](int step) {
        artist.sends(input(step));
        artist.drawsAFrame(kScreenFrame);
    });
}

void editOrUndo(benchmark::State& state) {
    Artist artist(kWindow, JobsRun::OnThreads);
    artist.drops(largeProject());
    editor::Tab& tab = *artist.editor().tabs.current();
    timeSteps(state, 2000, [&](int step) {
        if (step % 4 == 3) return tab.session.undo();
        const edit::FrameSelection frame{{ClipId{step * 7 % kClips + 1}}, {FrameId{3}}};
        tab.session.commit("Set Duration",
                           edit::setDuration(tab.session.committed(), frame, Ticks{step + 1}));
    });
}

using Errand = void (*)(editor::Editor&, editor::Tab&, int turn);

void saveAnEdit(editor::Editor& editor, editor::Tab& tab, int turn) {
    tab.session.commit("Set Duration",
                       edit::setDuration(tab.session.committed(), {{ClipId{1}}}, Ticks{turn + 1}));
    editor::save(editor, tab);
}

void changeBackground(editor::Editor& /*editor*/, editor::Tab& tab, int turn) {
    editor::setKeying(tab, SheetId{1}, kit::Phase::Commit,
                      [turn](Keying& keying) { keying = {{kOutline}, turn, turn % 2 == 1}; });
}

// The longest frame, from the one that starts the errand until its jobs have ended and the window is at rest.
void holdUp(benchmark::State& state, Errand errand) {
    Artist artist(kWindow, JobsRun::OnThreads);
    artist.drops(largeProject());
    artist.ui().recordsWidgets = false;
    editor::Editor& editor = artist.editor();
    double longest = 0;
    for (int turn = 0; [[maybe_unused]] const auto iteration : state) {
        double start = threadMillis();
        errand(editor, *editor.tabs.current(), turn++);
        for (int quiet = 0; quiet < 60; quiet = editor.jobs.count() > 0 ? 0 : quiet + 1) {
            artist.drawsAFrame(kScreenFrame);
            longest = std::max(longest, threadMillis() - start);
            std::this_thread::sleep_for(std::chrono::milliseconds{10});
            start = threadMillis();
        }
    }
    state.counters["longest_ms"] = longest;
}

BENCHMARK_CAPTURE(buildFrame, WholeSheet, pointAtWholeSheet)->Iterations(1);
BENCHMARK_CAPTURE(buildFrame, ZoomedSheet, pointAtZoomedSheet)->Iterations(1);
BENCHMARK_CAPTURE(buildFrame, ScrollingClips, scrollClips)->Iterations(1);
BENCHMARK_CAPTURE(buildFrame, ScrollingGallery, scrollGallery)->Iterations(1);
BENCHMARK_CAPTURE(buildFrame, AllClipsSelected, selectAllClips)->Iterations(1);
BENCHMARK_CAPTURE(buildFrame, AllFramesPicked, pickAllFrames)->Iterations(1);
BENCHMARK_CAPTURE(buildFrame, DraggingAnEdge, dragAnEdge)->Iterations(1);
BENCHMARK_CAPTURE(buildFrame, Stage, walkOnStage)->Iterations(1);
BENCHMARK(editOrUndo)->Iterations(1);
BENCHMARK_CAPTURE(holdUp, Saving, saveAnEdit)->Iterations(3);
BENCHMARK_CAPTURE(holdUp, NewBackground, changeBackground)->Iterations(3);

}  // namespace
}  // namespace flipsheet::test
