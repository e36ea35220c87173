#include "core/image/keying.hpp"

#include <cstdint>
#include <cstdlib>

#include "core/base/yield.hpp"
#include "core/image/background_runs.hpp"
#include "core/image/palette.hpp"

namespace flipsheet::inline image {
namespace {

bool isBackground(Rgba pixel, const Keying& keying) {
    return pixel.a == 0 || std::ranges::any_of(keying.colors, [&](Rgba key) {
               return std::abs(pixel.r - key.r) <= keying.tolerance &&
                      std::abs(pixel.g - key.g) <= keying.tolerance &&
                      std::abs(pixel.b - key.b) <= keying.tolerance;
           });
}

// Calls visit(left, right) for each run of keyed or transparent pixels in the row.
template <class Visit>
void forEachBackgroundRun(const Rgba* row, int width, const Keying& keying, Visit visit) {
    mayYield();
    int start = -1;
    for (int x = 0; x < width;) {
        const Rgba pixel = row[x];
        if (isBackground(pixel, keying)) {
            if (start < 0) start = x;
        } else if (start >= 0) {
            visit(start, x);
            start = -1;
        }
        while (x < width && packed(row[x]) == packed(pixel)) ++x;
    }
    if (start >= 0) visit(start, width);
}

// Background runs, joined into regions where they share an edge. Run 0 stands for the outside.
class BackgroundRegions {
public:
    BackgroundRegions(const Image& image, const Keying& keying) : runs_(1), rowStarts_{1} {
        for (int y = 0; y < image.height(); ++y) {
            const bool borderRow = y == 0 || y == image.height() - 1;
            forEachBackgroundRun(image.row(y), image.width(), keying, [&](int left, int right) {
                const bool outside = borderRow || left == 0 || right == image.width();
                runs_.push_back({left, right, outside ? 0 : count()});
            });
            rowStarts_.push_back(count());
            if (y > 0) joinToRowAbove(y);
        }
    }

    void forEachOutside(const std::function<void(const Rect&)>& visit) {
        for (int y = 0; y + 1 < std::ssize(rowStarts_); ++y)
            for (int run = rowStarts_[y]; run < rowStarts_[y + 1]; ++run)
                if (rootOf(run) == 0) visit(rectFromEdges(runs_[run].left, y, runs_[run].right, y + 1));
    }

private:
    struct Run {
        int left = 0, right = 0, parent = 0;
    };

    int count() const { return static_cast<int>(runs_.size()); }

    int rootOf(int run) {
        while (runs_[run].parent != run) run = runs_[run].parent = runs_[runs_[run].parent].parent;
        return run;
    }

    void joinToRowAbove(int y) {
        int above = rowStarts_[y - 1];
        int below = rowStarts_[y];
        while (above < rowStarts_[y] && below < rowStarts_[y + 1]) {
            if (runs_[above].left < runs_[below].right && runs_[below].left < runs_[above].right) {
                const int a = rootOf(above);
                const int b = rootOf(below);
                runs_[std::max(a, b)].parent = std::min(a, b);
            }
            ++(runs_[above].right < runs_[below].right ? above : below);
        }
    }

    std::vector<Run> runs_;
    std::vector<int> rowStarts_;
};

}  // namespace

void forEachOutsideRun(const Image& image, const Keying& keying,
                       const std::function<void(const Rect&)>& visit) {
    BackgroundRegions(image, keying).forEachOutside(visit);
}

Image removeBackground(const Image& image, const Keying& keying) {
    Image result = image.clone();
    if (keying.colors.empty()) return result;
    if (keying.fromOutside) {
        forEachOutsideRun(image, keying, [&](const Rect& run) { result.fill(run, {}); });
        return result;
    }
    for (int y = 0; y < image.height(); ++y)
        forEachBackgroundRun(image.row(y), image.width(), keying, [&](int left, int right) {
            std::fill(result.row(y) + left, result.row(y) + right, Rgba{});
        });
    return result;
}

}  // namespace flipsheet::inline image
