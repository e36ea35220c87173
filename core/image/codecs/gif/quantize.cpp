#include "core/image/codecs/gif/quantize.hpp"

#include <array>
#include <cmath>
#include <limits>
#include <unordered_map>
#include <vector>

#include "core/image/palette.hpp"

namespace flipsheet::inline image {
namespace {

using Channels = std::array<double, 3>;

// Some pixels, as much of them as is needed for their mean and their spread.
struct Cluster {
    double weight = 0;
    Channels sum{};
    Channels squares{};

    void add(const Cluster& other) {
        weight += other.weight;
        for (int c = 0; c < 3; ++c) {
            sum[c] += other.sum[c];
            squares[c] += other.squares[c];
        }
    }
    Channels mean() const { return {sum[0] / weight, sum[1] / weight, sum[2] / weight}; }
    // The squared error of showing the mean instead.
    double spread(int c) const { return squares[c] - sum[c] * sum[c] / weight; }
    double spread() const { return spread(0) + spread(1) + spread(2); }
};

// Colours that differ only in the bits that `mask` drops are one bin.
struct Histogram {
    std::uint32_t mask = 0;
    std::unordered_map<std::uint32_t, int> binOf{};
    std::vector<Cluster> bins{};
};

// As fine as it can be with a number of bins that keeps the search short.
Histogram histogramOf(const Image& picture) {
    constexpr std::size_t kMostBins = 1 << 15;  // which five bits a channel cannot exceed
    for (std::uint8_t keep = 0xFF;; keep = static_cast<std::uint8_t>(keep << 1)) {
        Histogram histogram{.mask = packed({keep, keep, keep, 0})};
        for (const Rgba pixel : picture.pixels()) {
            if (pixel.a == 0) continue;
            const auto [entry, isNew] =
                histogram.binOf.try_emplace(packed(pixel) & histogram.mask, histogram.bins.size());
            if (isNew) histogram.bins.emplace_back();
            if (histogram.bins.size() > kMostBins) break;
            const double r = pixel.r, g = pixel.g, b = pixel.b;
            histogram.bins[entry->second].add({1, {r, g, b}, {r * r, g * g, b * b}});
        }
        if (histogram.bins.size() <= kMostBins) return histogram;
    }
}

// Splits the group with the largest error at the mean of its widest channel, until there are enough.
std::vector<Channels> firstCentres(std::vector<Cluster> bins, std::size_t count) {
    struct Group {
        std::span<Cluster> bins;
        Cluster total{};
        double error = 0;
    };
    const auto groupOf = [](std::span<Cluster> members) {
        Group group{members};
        for (const Cluster& bin : members) group.total.add(bin);
        group.error = members.size() > 1 ? group.total.spread() : 0;
        return group;
    };
    std::vector<Group> groups{groupOf(bins)};
    while (groups.size() < count) {
        Group& worst = *std::ranges::max_element(groups, {}, &Group::error);
        if (worst.error <= 0) break;
        const int widest = std::ranges::max({0, 1, 2}, {}, [&](int c) { return worst.total.spread(c); });
        const double middle = worst.total.mean()[widest];
        const auto upper = std::ranges::stable_partition(
            worst.bins, [&](const Cluster& bin) { return bin.mean()[widest] < middle; });
        if (upper.empty() || upper.size() == worst.bins.size()) {
            worst.error = 0;
            continue;
        }
        worst = groupOf(worst.bins.first(worst.bins.size() - upper.size()));
        groups.push_back(groupOf(upper));
    }
    std::vector<Channels> centres(groups.size());
    std::ranges::transform(groups, centres.begin(), [](const Group& group) { return group.total.mean(); });
    return centres;
}

// The centres are in order of red, so the search can stop once red alone is too far off.
std::size_t nearestCentre(const std::vector<Channels>& centres, const Channels& color) {
    const std::size_t start = std::ranges::lower_bound(centres, color) - centres.begin();
    std::size_t best = 0;
    double least = std::numeric_limits<double>::max();
    const auto tryCentre = [&](std::size_t index) {
        const double r = centres[index][0] - color[0], g = centres[index][1] - color[1],
                     b = centres[index][2] - color[2];
        if (const double distance = r * r + g * g + b * b; distance < least) {
            least = distance;
            best = index;
        }
        return r * r <= least;
    };
    for (std::size_t up = start; up < centres.size() && tryCentre(up);) ++up;
    for (std::size_t down = start; down > 0 && tryCentre(down - 1);) --down;
    return best;
}

// Gives each bin the mean of the pixels that share its nearest centre, after a few rounds of k-means.
std::vector<Rgba> settledColors(const std::vector<Cluster>& bins, std::vector<Channels> centres) {
    constexpr int kRounds = 3;
    std::vector<std::size_t> owners(bins.size());
    for (int round = 0; round < kRounds; ++round) {
        std::ranges::sort(centres);
        std::vector<Cluster> members(centres.size());
        for (std::size_t bin = 0; bin < bins.size(); ++bin) {
            owners[bin] = nearestCentre(centres, bins[bin].mean());
            members[owners[bin]].add(bins[bin]);
        }
        for (std::size_t index = 0; index < centres.size(); ++index)
            if (members[index].weight > 0) centres[index] = members[index].mean();
    }
    std::vector<Rgba> colors(bins.size());
    std::ranges::transform(owners, colors.begin(), [&](std::size_t owner) {
        const auto level = [&](int c) { return static_cast<std::uint8_t>(std::lround(centres[owner][c])); };
        return Rgba{level(0), level(1), level(2), 255};
    });
    return colors;
}

}  // namespace

bool reduceColors(Image& picture, int most) {
    const bool hasClear = std::ranges::any_of(picture.pixels(), [](Rgba pixel) { return pixel.a == 0; });
    const Histogram histogram = histogramOf(picture);
    const bool exact = histogram.mask == packed({255, 255, 255, 0});
    if (exact && std::ssize(histogram.bins) + (hasClear ? 1 : 0) <= most) return false;

    // Room is always left for the transparent colour, which a GIF frame should declare.
    const std::vector<Rgba> colors = settledColors(histogram.bins, firstCentres(histogram.bins, most - 1));
    for (Rgba& pixel : picture.pixels())
        if (pixel.a != 0) pixel = colors[histogram.binOf.at(packed(pixel) & histogram.mask)];
    return true;
}

}  // namespace flipsheet::inline image
