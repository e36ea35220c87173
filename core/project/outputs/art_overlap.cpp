#include "core/project/outputs/art_overlap.hpp"

#include <algorithm>
#include <bit>

#include "core/base/yield.hpp"

namespace flipsheet::project {

void ArtRuns::add(const Image& image) {
    constexpr std::uint64_t kMixer = 0x9E3779B97F4A7C15;
    for (int y = 0; y < image.height(); ++y, mayYield()) {
        const Rgba* row = image.row(y);
        for (int x = 0; x < image.width(); ++x) {
            if (row[x].a == 0) continue;
            std::uint64_t run = 0;
            for (const int start = x; x < image.width() && row[x].a != 0; ++x)
                if (x == start || row[x] != row[x - 1])
                    run = (run + std::bit_cast<std::uint32_t>(row[x])) * kMixer;
            runs_.insert(run);
        }
    }
}

double ArtRuns::shareFoundIn(const ArtRuns& other) const {
    if (runs_.empty()) return 1;
    const auto found =
        std::ranges::count_if(runs_, [&](std::uint64_t run) { return other.runs_.contains(run); });
    return static_cast<double>(found) / static_cast<double>(runs_.size());
}

}  // namespace flipsheet::project
