#include "core/follow/matching.hpp"

#include <numeric>
#include <queue>
#include <unordered_map>

#include "core/follow/fingerprint.hpp"
#include "core/slice/box_index.hpp"

namespace flipsheet::follow {
namespace {

// Beyond this, a picture elsewhere on the sheet is another picture.
constexpr double kMaxDissimilarity = 0.06;
constexpr double kCostOfChangingRows = 0.015;
constexpr std::ptrdiff_t kMostComparisons = 2'000'000;
constexpr std::ptrdiff_t kCandidatesKept = 4;

struct Pairing {
    double cost = 0;
    int before = 0, now = 0;

    auto operator<=>(const Pairing&) const = default;
};

// The picture one step along the same line, or -1.
int besideInLine(const PlacedPictures& pictures, int index, int step) {
    const int other = index + step;
    const bool inLine = other >= 0 && other < std::ssize(pictures) && pictures[index].line >= 0 &&
                        pictures[other].line == pictures[index].line;
    return inLine ? other : -1;
}

// For each old picture the new one that covers most of its place, or -1.
std::vector<int> onSameSpot(const PlacedPictures& before, const PlacedPictures& now) {
    std::vector<Rect> rects;
    rects.reserve(now.size());
    for (const PlacedPicture& picture : now) rects.push_back(picture.rect);
    const slice::BoxIndex index(std::move(rects));
    std::vector<int> spots(before.size(), -1);
    for (std::size_t i = 0; i < before.size(); ++i) {
        if (before[i].line < 0) continue;
        std::int64_t most = 0;
        index.forEachIn(before[i].rect, [&](int other) {
            const std::int64_t common = intersect(before[i].rect, index[other]).area();
            if (common <= most || 2 * common < std::min(before[i].rect.area(), index[other].area())) return;
            most = common;
            spots[i] = other;
        });
    }
    return spots;
}

// A held or repeated picture goes with the neighbours that it had.
void extendEqualRuns(const PlacedPictures& before, const PlacedPictures& now, Matching& matching) {
    const int count = static_cast<int>(before.size());
    for (const int step : {1, -1}) {
        for (int i = step > 0 ? 0 : count - 1; i >= 0 && i < count; i += step) {
            if (matching.newOf[i] < 0) continue;
            const int a = besideInLine(before, i, step), b = besideInLine(now, matching.newOf[i], step);
            if (a >= 0 && b >= 0 && matching.bothFree(a, b) && before[a].print.hash == now[b].print.hash)
                matching.pair(a, b);
        }
    }
}

// In a recoloured sheet every outline is where it was, and a colour that two frames have traded misleads.
bool isRecoloured(const PlacedPictures& before, const PlacedPictures& now, const std::vector<int>& spots,
                  const Matching& matching) {
    for (std::size_t i = 0; i < before.size(); ++i) {
        if (before[i].line < 0) continue;
        if (spots[i] < 0 || before[i].art() != now[spots[i]].art() ||
            !sameSilhouette(before[i].print, now[spots[i]].print))
            return false;
    }
    return 2 * std::ranges::count(matching.newOf, -1) > std::ssize(before);
}

}  // namespace

PlacedPictures samplesOf(const PlacedPictures& pictures) {
    PlacedPictures samples(std::min<std::size_t>(pictures.size(), 12));
    for (std::size_t i = 0; i < samples.size(); ++i)
        samples[i] = pictures[i * pictures.size() / samples.size()];
    return samples;
}

Matching matchEqualPictures(const PlacedPictures& before, const PlacedPictures& now) {
    const Matching none{std::vector(before.size(), -1), std::vector(now.size(), -1)};
    struct Copies {
        std::vector<int> before, now;
    };
    std::unordered_map<std::uint64_t, Copies> copiesOf;
    for (int i = 0; i < std::ssize(before); ++i) copiesOf[before[i].print.hash].before.push_back(i);
    for (int i = 0; i < std::ssize(now); ++i) copiesOf[now[i].print.hash].now.push_back(i);

    Matching matching = none;
    for (const auto& [hash, copies] : copiesOf)
        if (copies.before.size() == 1 && copies.now.size() == 1)
            matching.pair(copies.before[0], copies.now[0]);
    extendEqualRuns(before, now, matching);

    const std::vector<int> spots = onSameSpot(before, now);
    for (int i = 0; i < std::ssize(before); ++i)
        if (spots[i] >= 0 && matching.bothFree(i, spots[i]) &&
            before[i].print.hash == now[spots[i]].print.hash)
            matching.pair(i, spots[i]);
    for (auto& [hash, copies] : copiesOf) {
        std::erase_if(copies.before, [&](int i) { return matching.newOf[i] >= 0; });
        std::erase_if(copies.now, [&](int i) { return matching.oldOf[i] >= 0; });
        for (std::size_t i = 0; i < std::min(copies.before.size(), copies.now.size()); ++i)
            matching.pair(copies.before[i], copies.now[i]);
    }

    if (!isRecoloured(before, now, spots, matching)) return matching;
    matching = none;
    for (int i = 0; i < std::ssize(before); ++i)
        if (spots[i] >= 0 && matching.bothFree(i, spots[i])) matching.pair(i, spots[i]);
    return matching;
}

void matchAlikePictures(const PlacedPictures& before, const PlacedPictures& now, Matching& matching) {
    const std::ptrdiff_t unmatched = std::ranges::count(matching.newOf, -1);
    if (unmatched == 0) return;
    std::vector<std::pair<double, int>> byMass;
    for (int i = 0; i < std::ssize(now); ++i)
        if (matching.oldOf[i] < 0) byMass.emplace_back(massOf(now[i].print), i);
    std::ranges::sort(byMass);

    // Among very many pictures, each is compared only with those nearest to it in mass.
    const std::ptrdiff_t reach = std::max<std::ptrdiff_t>(kMostComparisons / unmatched, 32);
    const std::vector<int> spots = onSameSpot(before, now);
    std::unordered_map<int, int> lineBecame;
    for (std::size_t i = 0; i < before.size(); ++i)
        if (matching.newOf[i] >= 0) lineBecame[before[i].line] = now[matching.newOf[i]].line;
    std::vector<Pairing> pairings, candidates;
    for (int i = 0; i < std::ssize(before); ++i) {
        if (matching.newOf[i] >= 0) continue;
        const Fingerprint& print = before[i].print;
        const int line = lineBecame.try_emplace(before[i].line, before[i].line).first->second;
        const auto costOf = [&](int other) {
            return dissimilarity(print, now[other].print) +
                   (now[other].line == line ? 0 : kCostOfChangingRows);
        };
        candidates.clear();
        const auto middle = std::ranges::lower_bound(byMass, std::pair(massOf(print), 0)) - byMass.begin();
        for (auto k = std::max<std::ptrdiff_t>(middle - reach, 0);
             k < std::min(middle + reach, std::ssize(byMass)); ++k)
            if (const double cost = costOf(byMass[k].second); cost <= kMaxDissimilarity)
                candidates.push_back({cost, i, byMass[k].second});
        const auto kept = candidates.begin() + std::min(kCandidatesKept, std::ssize(candidates));
        std::partial_sort(candidates.begin(), kept, candidates.end());
        pairings.insert(pairings.end(), candidates.begin(), kept);
        // A picture leaves its place only for a clearly better likeness.
        if (spots[i] >= 0)
            if (const double cost = 0.6 * dissimilarity(print, now[spots[i]].print) - 1e-6;
                cost <= kMaxDissimilarity)
                pairings.push_back({cost, i, spots[i]});
    }
    std::ranges::sort(pairings);
    for (const Pairing& pairing : pairings)
        if (matching.bothFree(pairing.before, pairing.now)) matching.pair(pairing.before, pairing.now);
}

void matchPlaces(const PlacedPictures& before, const PlacedPictures& now, Matching& matching) {
    std::priority_queue<Pairing, std::vector<Pairing>, std::greater<>> queue;
    const auto offer = [&](int a, int b) {
        if (a >= 0 && b >= 0 && matching.bothFree(a, b))
            queue.push({dissimilarity(before[a].print, now[b].print), a, b});
    };
    const auto offerNeighbours = [&](int a, int b) {
        for (const int step : {1, -1}) offer(besideInLine(before, a, step), besideInLine(now, b, step));
    };
    const std::vector<int> spots = onSameSpot(before, now);
    for (int i = 0; i < std::ssize(before); ++i) {
        offer(i, spots[i]);
        if (matching.newOf[i] >= 0) offerNeighbours(i, matching.newOf[i]);
    }
    while (!queue.empty()) {
        const Pairing best = queue.top();
        queue.pop();
        if (!matching.bothFree(best.before, best.now)) continue;
        matching.pair(best.before, best.now);
        // Neighbours count only where the row has shifted; otherwise the spot says all.
        if (spots[best.before] != best.now) offerNeighbours(best.before, best.now);
    }
}

}  // namespace flipsheet::follow
