#include <benchmark/benchmark.h>
#include <malloc.h>

#include "core/edit/clips.hpp"
#include "core/edit/facings.hpp"
#include "core/edit/frames.hpp"
#include "core/edit/history.hpp"
#include "core/edit/placing.hpp"
#include "core/edit/sprites.hpp"
#include "core/edit/timing.hpp"
#include "tests/support/documents.hpp"

namespace flipsheet {
namespace {

constexpr int kClips = 500, kFramesPerClip = 20;

// 10,000 frames in 500 clips, of which 100 are live mirrors. A marked frame has a box and a point.
Document largeProject(bool marked) {
    Document doc = withUniqueClipNames(
        test::rowsOfClips(std::vector<std::string>(kClips * 4 / 5, "move"), kFramesPerClip));
    for (int clip = 1; clip <= kClips * 4 / 5; ++clip) {
        doc = edit::updateFrames(std::move(doc), {{ClipId{clip}}}, [&](Frame& frame) {
            if (!marked) return;
            edit::addBox(frame, "hurt", {-6, -16, 12, 16});
            edit::addPoint(frame, {4, -8});
        });
        if (clip % 4 == 0) doc = edit::addMirrors(std::move(doc), {ClipId{clip}});
    }
    return doc;
}

// What the editor does for one command.
struct Session {
    Document saved = largeProject(true);
    edit::History history{saved};
    edit::Selection selection{};

    void commit(Document doc) {
        doc = edit::syncMirrors(history.doc(), std::move(doc));
        const edit::Selection after = edit::fittedTo(doc, selection);
        history.record("Edit", std::move(doc), selection, after);
        settle();
    }
    void settle() {
        selection = edit::fittedTo(history.doc(), selection);
        benchmark::DoNotOptimize(history.doc() == saved);
    }
};

using Edit = Document (*)(const Document&, int);

ClipId clipAt(const Document& doc, int step) {
    return doc.clips[static_cast<std::size_t>(step) * 7 % doc.clips.size()]->id;
}

std::vector<ClipId> allClips(const Document& doc) {
    std::vector<ClipId> ids;
    ids.reserve(doc.clips.size());
    for (const Clip& clip : doc.clips) ids.push_back(clip.id);
    return ids;
}

Document retimeFrame(const Document& doc, int step) {
    return edit::setDuration(doc, {{clipAt(doc, step)}, {FrameId{3}}}, Ticks{step + 1});
}
Document fitClip(const Document& doc, int step) {
    return edit::fitToLength(doc, {{clipAt(doc, step)}}, std::chrono::milliseconds{2001 + step}, Ticks{1});
}
Document reverseClip(const Document& doc, int step) {
    return edit::reverseFrames(doc, {{clipAt(doc, step)}});
}
Document renameOne(const Document& doc, int step) {
    return edit::renameClip(doc, clipAt(doc, step), std::to_string(step));
}
Document duplicateOne(const Document& doc, int step) {
    return edit::duplicateClips(doc, {clipAt(doc, step)});
}
Document moveClipOrigins(const Document& doc, int step) {
    return edit::moveOrigins(doc, {{clipAt(doc, step)}}, {1, 0});
}
Document deleteSprite(const Document& doc, int step) {
    return edit::removeSprites(doc, {doc.clip(clipAt(doc, step))->frames.front()->sprite});
}
Document deleteAllClips(const Document& doc, int /*step*/) {
    return edit::removeClips(doc, allClips(doc));
}
Document retimeAllFrames(const Document& doc, int step) {
    return edit::setDuration(doc, {allClips(doc)}, Ticks{step + 1});
}
Document anyLocalEdit(const Document& doc, int step) {
    constexpr std::array<Edit, 6> kEdits{retimeFrame, fitClip,         reverseClip,
                                         renameOne,   moveClipOrigins, deleteSprite};
    return kEdits[step % kEdits.size()](doc, step);
}

// Each edit is undone, so that the project stays its size; the next one then frees that step.
void editAndUndo(benchmark::State& state, Edit edit, bool marked = true) {
    Session session{largeProject(marked)};
    int step = 0;
    for ([[maybe_unused]] auto iteration : state) {
        session.commit(edit(session.history.doc(), step++));
        if (session.history.undoable() == nullptr) return state.SkipWithError("the edit changed nothing");
        session.history.undo();
        session.settle();
    }
}

void undoAndRedo(benchmark::State& state) {
    Session session;
    session.commit(retimeAllFrames(session.history.doc(), 0));
    for ([[maybe_unused]] auto iteration : state) {
        session.history.undoable() != nullptr ? session.history.undo() : session.history.redo();
        session.settle();
    }
}

// The heap is asked, so that History's own count is checked too.
void thousandSteps(benchmark::State& state, Edit edit) {
    const auto heapBytes = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
    for ([[maybe_unused]] auto iteration : state) {
        Session session;
        const double before = heapBytes();
        for (int step = 0; step < 1000; ++step) session.commit(edit(session.history.doc(), step));
        state.counters["heap_MB"] = (heapBytes() - before) / 1e6;
        state.counters["counted_MB"] = static_cast<double>(session.history.bytes()) / 1e6;
        state.counters["steps_kept"] = static_cast<double>(session.history.position());
    }
}

BENCHMARK_CAPTURE(editAndUndo, RetimeFrame, retimeFrame)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(editAndUndo, FitClip, fitClip)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(editAndUndo, ReverseClip, reverseClip)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(editAndUndo, RenameClip, renameOne)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(editAndUndo, DuplicateClip, duplicateOne)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(editAndUndo, MoveOrigins, moveClipOrigins)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(editAndUndo, DeleteSprite, deleteSprite)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(editAndUndo, DeleteAllClips, deleteAllClips)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(editAndUndo, RetimeAllFrames, retimeAllFrames)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(editAndUndo, RetimeAllUnmarkedFrames, retimeAllFrames, false)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(undoAndRedo)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(thousandSteps, Mixed, anyLocalEdit)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(thousandSteps, RetimeAllFrames, retimeAllFrames)
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace flipsheet
