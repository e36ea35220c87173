#include <benchmark/benchmark.h>
#include <malloc.h>

#include <algorithm>
#include <chrono>

#include "core/follow/follow_art.hpp"
#include "core/image/codecs.hpp"
#include "core/image/recoloring.hpp"
#include "core/project/saving.hpp"
#include "tests/stories/driver/artist.hpp"
#include "tests/support/figures.hpp"
#include "tests/support/must.hpp"

namespace flipsheet::test {
namespace {

constexpr int kLayers = 6, kLayerCell = 64, kLayerColumns = 13, kRows = 21;
constexpr int kImages = 2 * kLayers;  // each layer has another for variants to choose
constexpr Size kSheetSize{kLayerColumns * kLayerCell, kRows* kLayerCell};

Path writeLayer(const TempFolder& folder, int number) {
    Image image(kSheetSize);
    for (int cell = 0; cell < kLayerColumns * kRows; ++cell)
        stamp(image, figure({32, 48}, cell + number),
              {cell % kLayerColumns * kLayerCell + 10 + number,
               cell / kLayerColumns * kLayerCell + 4 + number});
    return folder.write("layer" + std::to_string(number) + ".png", encodePng(image));
}

// Each variant chooses other images by the bits of its number, and swaps 16 colours that the art has.
Path writeCast(const TempFolder& folder, int variants) {
    std::vector<Path> images(kImages);
    for (int number = 0; number < kImages; ++number) images[number] = writeLayer(folder, number);
    Sheet sheet{.id = SheetId{1}, .path = images[0], .size = kSheetSize};
    for (int layer = 0; layer < kLayers; ++layer)
        sheet.layers.push_back({std::to_string(layer), images[layer]});
    Document doc{.sheets = {sheet}};
    for (int row = 0; row < kRows; ++row) {
        Clip clip{.id = ClipId{row + 1}, .name = "clip" + std::to_string(row)};
        for (int column = 0; column < kLayerColumns; ++column) {
            const Rect cell{column * kLayerCell, row * kLayerCell, kLayerCell, kLayerCell};
            clip.frames.emplace_back(Frame{
                FrameId{column + 1}, doc.sprites.add({.sheet = sheet.id, .rect = cell, .origin = {32, 60}})});
        }
        doc.clips.emplace_back(std::move(clip));
    }
    project::ImageCache cache;
    const std::vector<Rgba> colors = paletteOf(std::vector{must(cache.keyed(sheet))}, 16);
    for (int number = 0; number < variants; ++number) {
        Variant variant{"look" + std::to_string(number)};
        for (int layer = 0; layer < kLayers; ++layer)
            if ((number >> layer % 3 & 1) != 0)
                variant.choices.push_back({sheet.id, std::to_string(layer), images[kLayers + layer]});
        for (const Rgba color : colors)
            variant.swaps.push_back({color, {color.g, color.r, static_cast<std::uint8_t>(number), 255}});
        doc.variants.emplace_back(std::move(variant));
    }
    must(project::saveProject(follow::withFingerprints(doc, cache.sheetImages()), folder / "cast.flipsheet"));
    return folder / "cast.flipsheet";
}

double heapMegabytes() {
    return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / 1e6;
}

// From the key until the window has drawn the new pixels and every job is done, in wall time.
void switchVariants(benchmark::State& state) {
    const int count = static_cast<int>(state.range(0));
    const TempFolder folder;
    const Path project = writeCast(folder, count);
    for ([[maybe_unused]] const auto turn : state) {
        Artist artist({1920, 1080});
        const double before = heapMegabytes();
        artist.drops(project);
        std::vector<double> times;
        for (int step = 0; step < 3 * count; ++step) {
            const ImageRef shown = artist.tab().art.find(artist.doc().sheets[0])->keyed;
            const auto start = std::chrono::steady_clock::now();
            artist.presses("Y");
            times.push_back(
                std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
            if (*artist.tab().art.find(artist.doc().sheets[0])->keyed == *shown)
                state.SkipWithError("the pixels did not change");
        }
        artist.runs("Play All Variants");
        artist.waits(2s);
        std::ranges::sort(times);
        state.counters["median_ms"] = times[times.size() / 2];
        state.counters["slowest_ms"] = times.back();
        state.counters["heap_MB"] = heapMegabytes() - before;
        state.counters["images_MB"] = static_cast<double>(kSheetSize.area()) * kImages * sizeof(Rgba) / 1e6;
    }
}
BENCHMARK(switchVariants)->Arg(8)->Arg(32)->Iterations(1);

}  // namespace
}  // namespace flipsheet::test
