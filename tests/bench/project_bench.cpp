#include <benchmark/benchmark.h>

#include "core/project/open.hpp"
#include "core/project/saving.hpp"
#include "tests/support/must.hpp"
#include "tests/support/places.hpp"

namespace flipsheet::test {
namespace {

// 500 clips of 20 frames, each frame with its own fingerprinted sprite and a box.
Document largeProject(const TempFolder& folder) {
    Document doc{.sheets = {Sheet{.id = SheetId{1}, .path = folder / "sheet.png", .size = {8192, 8192}}}};
    for (int number = 0; number < 500; ++number) {
        Clip clip{.id = ClipId{number + 1}, .name = "clip" + std::to_string(number)};
        for (int index = 0; index < 20; ++index) {
            const int cell = 20 * number + index;
            const Fingerprint print{.hash = ~std::uint64_t{0} - cell, .likeness = {1}, .art = {4, 4, 70, 70}};
            const SpriteId sprite = doc.sprites.add({.sheet = SheetId{1},
                                                     .rect = {cell % 100 * 80, cell / 100 * 80, 80, 80},
                                                     .origin = {40, 80},
                                                     .fingerprint = print});
            clip.frames.emplace_back(Frame{.id = FrameId{index + 1},
                                           .sprite = sprite,
                                           .duration = Ticks{std::chrono::seconds{1}} / 12,
                                           .boxes = {{.name = "body", .rect = {-20, -70, 40, 70}}}});
        }
        doc.clips.emplace_back(std::move(clip));
    }
    return doc;
}

void saveLargeProject(benchmark::State& state) {
    const TempFolder folder;
    Document doc = largeProject(folder);
    for ([[maybe_unused]] const auto turn : state) {
        doc.exportOnSave = !doc.exportOnSave;  // an unchanged file would not be written
        must(project::saveProject(doc, folder / "large.flipsheet"));
    }
}
BENCHMARK(saveLargeProject)->Unit(benchmark::kMillisecond);

void openLargeProject(benchmark::State& state) {
    const TempFolder folder;
    must(project::saveProject(largeProject(folder), folder / "large.flipsheet"));
    project::ImageCache images;
    Progress progress;
    for ([[maybe_unused]] const auto turn : state)
        benchmark::DoNotOptimize(must(project::openInputs({folder / "large.flipsheet"}, images, progress)));
}
BENCHMARK(openLargeProject)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace flipsheet::test
