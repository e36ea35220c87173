#include "core/slice/detect/opaque_cells.hpp"

#include <numeric>
#include <vector>

#include "core/base/yield.hpp"
#include "core/slice/art_mask.hpp"

namespace flipsheet::slice {
namespace {

constexpr int kLeastOpaqueCell = 12;

// The columns at which a row turns opaque or clear, unless it has a pixel that is neither.
bool readTurns(const Image& image, int y, std::vector<int>& turns) {
    turns.clear();
    const Rgba* row = image.row(y);
    std::uint8_t alpha = 0;
    for (int x = 0; x < image.width(); ++x) {
        if (row[x].a == alpha) continue;
        alpha = row[x].a;
        if ((alpha != 0 && alpha != 255) || (!turns.empty() && x - turns.back() < kLeastOpaqueCell))
            return false;
        turns.push_back(x);
    }
    if (alpha != 0) turns.push_back(image.width());
    return true;
}

// The mean difference between opaque pixels that lie `shift` apart.
double changeAt(const Image& image, const Rect& extent, Point shift) {
    const int stepX = extent.w / 256 * 2 + 1, stepY = extent.h / 256 * 2 + 1;
    double change = 0, pairs = 0;
    for (int y = extent.y; y + shift.y < extent.bottom(); y += stepY) {
        for (int x = extent.x + y % stepX; x + shift.x < extent.right(); x += stepX) {
            const Rgba a = image.at(x, y), b = image.at(x + shift.x, y + shift.y);
            if (a.a == 0 || b.a == 0) continue;
            change += colorDistance(a, b);
            ++pairs;
        }
    }
    return pairs > 0 ? change / pairs : 255;
}

// The shortest part of the step at which the pictures recur, as they do not a little before or after it.
int pitchWithin(const Image& image, const Rect& extent, int step, Point along) {
    const auto change = [&](int by) { return changeAt(image, extent, {along.x * by, along.y * by}); };
    for (int parts = std::min(step / kLeastOpaqueCell, 32); parts > 1; --parts) {
        const int pitch = step / parts;
        if (step % parts == 0 &&
            change(pitch) < 0.75 * std::min(change(pitch * 3 / 4), change(pitch * 5 / 4)))
            return pitch;
    }
    return step;
}

}  // namespace

std::optional<OpaqueCells> findOpaqueCells(const Image& image) {
    if (image.size().empty()) return std::nullopt;
    OpaqueCells cells;
    std::vector<int> above, turns;
    std::int64_t opaque = 0;
    for (int y = 0; y <= image.height(); ++y) {
        mayYield();
        turns.clear();
        if (y < image.height() && !readTurns(image, y, turns)) return std::nullopt;
        if (y == 0 && turns.empty()) return std::nullopt;
        if (turns != above) cells.step.h = std::gcd(cells.step.h, y);
        for (const int x : turns) cells.step.w = std::gcd(cells.step.w, x);
        if (cells.step.w < kLeastOpaqueCell || (cells.step.h > 0 && cells.step.h < kLeastOpaqueCell))
            return std::nullopt;
        for (std::size_t i = 0; i < turns.size(); i += 2) opaque += turns[i + 1] - turns[i];
        if (!turns.empty()) cells.extent = unite(cells.extent, {0, 0, turns.back(), y + 1});
        std::swap(above, turns);
    }
    if (opaque == image.size().area() || 2 * opaque <= cells.extent.area()) return std::nullopt;
    return cells;
}

std::optional<Size> opaqueCellSize(const Image& image) {
    const std::optional<OpaqueCells> cells = findOpaqueCells(image);
    if (!cells) return std::nullopt;
    const Size cell{pitchWithin(image, cells->extent, cells->step.w, {1, 0}),
                    pitchWithin(image, cells->extent, cells->step.h, {0, 1})};
    return cell == cells->extent.size() ? std::nullopt : std::optional(cell);
}

}  // namespace flipsheet::slice
