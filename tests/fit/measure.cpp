// measure MANIFEST: prints the features of each sheet's candidates and frames, and which candidates are true.
#include <fmt/format.h>

#include <filesystem>
#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>
#include <set>

#include "core/image/codecs.hpp"
#include "core/io/files.hpp"
#include "core/slice/box_index.hpp"
#include "core/slice/clips/clip_network.hpp"
#include "core/slice/clips/measured_runs.hpp"
#include "core/slice/detect.hpp"
#include "core/slice/detect/measured_cuts.hpp"
#include "core/slice/fitted/clip_weights.hpp"
#include "core/slice/rows.hpp"

namespace flipsheet::slice {
namespace {

using nlohmann::json;
using Picture = std::array<int, 4>;

// What a game's own definitions say of a sheet.
struct Truth {
    BitPlane visible;
    std::vector<Rect> frames{};
    bool isGrid = false;
};

Picture pictureIn(const BitPlane& plane, const Rect& rect) {
    const Rect box = plane.bounds(rect);
    return box.empty() ? Picture{} : Picture{box.x, box.y, box.w, box.h};
}

Truth truthOf(const json& sheet, const Image& image) {
    constexpr int kVisibleAlpha = 16;
    const long key =
        sheet["key"].is_null() ? -1 : std::stol(sheet["key"].get<std::string>().substr(1), nullptr, 16);
    Truth truth{.visible = BitPlane(image.size()), .isGrid = !sheet["grid"].is_null()};
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (const Rgba c = image.at(x, y); c.a >= kVisibleAlpha && (c.r << 16 | c.g << 8 | c.b) != key)
                truth.visible.set(x, y);
    for (const json& frame : sheet["frames"])
        truth.frames.push_back({frame[0], frame[1], frame[2], frame[3]});
    return truth;
}

BitPlane artInFrames(const Truth& truth) {
    BitPlane art(truth.visible.size());
    for (const Rect& frame : truth.frames) {
        const Rect part = intersect(frame, rectOf(art.size()));
        for (int y = part.y; y < part.bottom(); ++y)
            for (int x = part.x; x < part.right(); ++x)
                if (truth.visible.at(x, y)) art.set(x, y);
    }
    return art;
}

// The same pictures as the truth and, of a grid, every origin at one place in its true cell.
bool isRight(const Truth& truth, const BitPlane& art, const std::vector<Slice>& slices) {
    std::multimap<Picture, Rect> cells;
    for (const Rect& frame : truth.frames)
        if (art.any(frame)) cells.emplace(pictureIn(art, frame), frame);
    std::set<std::pair<double, double>> origins;
    for (const Slice& slice : slices) {
        if (!truth.visible.any(slice.rect)) continue;
        const auto cell = cells.find(pictureIn(art, slice.rect));
        if (cell == cells.end()) return false;
        const Vec2 origin = slice.origin + toVec2(slice.rect.corner() - cell->second.corner());
        origins.emplace(origin.x, origin.y);
        cells.erase(cell);
    }
    return cells.empty() && (!truth.isGrid || origins.size() == 1);
}

// The share of pictures that are right or nearly, of the true ones or of those found, whichever are more.
double nearnessOf(const Truth& truth, const BitPlane& art, const std::vector<Slice>& slices) {
    std::vector<Rect> pictures;
    for (const Rect& frame : truth.frames)
        if (art.any(frame)) pictures.push_back(art.bounds(frame));
    const BoxIndex index(pictures);
    std::set<int> matched;
    for (const Slice& slice : slices) {
        const Rect found = art.bounds(slice.rect);
        index.forEachIn(found, [&](int i) {
            if (5 * intersect(found, index[i]).area() >= 4 * unite(found, index[i]).area()) matched.insert(i);
        });
    }
    return static_cast<double>(matched.size()) /
           static_cast<double>(std::max(pictures.size(), slices.size()));
}

void printCuts(int number, const Image& image, const Truth& truth) {
    const BitPlane art = artInFrames(truth);
    for (const MeasuredCut& cut : measureCuts(image))
        fmt::print("cut {} {:d} {} {} {}\n", number, isRight(truth, art, cut.slices),
                   std::lround(32 * nearnessOf(truth, art, cut.slices)), std::lround(32 * cut.hinted),
                   fmt::join(cut.inputs, " "));
}

// Holds and returns are timing, so each picture counts once.
std::vector<Picture> picturesOf(const BitPlane& visible, const std::vector<Rect>& rects,
                                const std::vector<int>& frames) {
    std::vector<Picture> pictures;
    for (const int frame : frames)
        if (const Picture picture = pictureIn(visible, rects.at(frame));
            picture != Picture{} && std::ranges::count(pictures, picture) == 0)
            pictures.push_back(picture);
    return pictures;
}

// A run is true (1), false (0), or of frames that the game does not use (2). Its sheet has `wanted` clips.
// Its line ends with the log-odds that today's weights give it.
void printRuns(int number, const json& sheet, const Image& image, const Truth& truth) {
    std::set<std::vector<Picture>> wanted;
    std::set<Picture> used;
    for (const json& clip : sheet.value("clips", json::array())) {
        std::vector<Picture> pictures = picturesOf(truth.visible, truth.frames, clip["frames"]);
        used.insert(pictures.begin(), pictures.end());
        if (pictures.size() > 1) wanted.insert(std::move(pictures));
    }
    const ArtMask art(image, detectBackground(image));
    std::vector<Rect> rects;
    for (const int i : readingOrder(truth.frames))
        if (const Rect rect = intersect(truth.frames[i], image.bounds()); truth.visible.any(rect))
            rects.push_back(rect);
    fmt::print("sheet {} {}\n", number, wanted.size());
    if (wanted.empty() || rects.size() < 2 || rects.size() > kMostFramesToCompare) return;
    Likeness likeness(art, rects);
    for (const MeasuredRuns& order : measureRuns(art, rects, likeness)) {
        for (const FrameInputs& inputs : order.frameInputs)
            fmt::print("frame {} {}\n", number, fmt::join(inputs, " "));
        const std::vector<double> odds = logOddsOfRuns(kClipWeights, order);
        for (std::size_t i = 0; i < order.runs.size(); ++i) {
            const Run& run = order.runs[i];
            const std::vector<Picture> pictures =
                picturesOf(truth.visible, rects, order.sequence.framesOf(run));
            const bool known =
                std::ranges::any_of(pictures, [&](const Picture& p) { return used.contains(p); });
            fmt::print("run {} {} 1 {} {} {} {}\n", number, known ? wanted.count(pictures) : 2, run.begin,
                       run.end, fmt::join(order.runInputs[i], " "), odds[i]);
        }
    }
}

int measure(const Path& manifest) {
    std::ifstream lines(manifest);
    int number = 0;
    for (std::string line; std::getline(lines, line); ++number) {
        const json sheet = json::parse(line);
        const Path path = manifest.parent_path() / sheet["file"].get<std::string>();
        const Result<std::string> bytes = io::readFile(path, std::size_t{1} << 30);
        const Result<Image> image = bytes ? decodeImage(*bytes) : bytes.error();
        if (!image) {
            fmt::print(stderr, "{}: {}\n", path.string(), image.error().message);
            return 1;
        }
        const Truth truth = truthOf(sheet, *image);
        printCuts(number, *image, truth);
        printRuns(number, sheet, *image, truth);
    }
    return number > 0 ? 0 : 1;
}

}  // namespace
}  // namespace flipsheet::slice

int main(int count, char** arguments) {
    try {
        return count == 2 ? flipsheet::slice::measure(arguments[1]) : 2;
    } catch (const std::exception& error) {
        std::cerr << "the manifest cannot be read: " << error.what() << '\n';
        return 1;
    }
}
