#include "core/slice/clips/likeness.hpp"

#include <cmath>

namespace flipsheet::slice {
namespace {

// 0 at a difference of about a third.
double onLogScale(double difference) {
    return std::log(3 * difference + 0.06);
}

float onExactScale(double difference) {
    return std::log(static_cast<float>(difference + 0.03));
}

std::vector<Look> looksOf(const ArtMask& art, const std::vector<Rect>& rects) {
    // The more frames, the fewer samples of each, so that the work hardly grows.
    const int samples = std::clamp(6144 / static_cast<int>(rects.size()), 32, 192);
    std::vector<Look> looks;
    looks.reserve(rects.size());
    for (const Rect& rect : rects) looks.push_back(lookOf(art, rect, samples));
    return looks;
}

}  // namespace

Likeness::Likeness(const ArtMask& art, const std::vector<Rect>& rects)
    : art_(art),
      looks_(looksOf(art, rects)),
      poses_(posesOf(art, looks_)),
      miniatures_(art, looks_),
      exact_(rects.size() * rects.size(), 1),  // so that no frame is its own nearest
      exactMirrored_(exact_.size()) {
    const int count = static_cast<int>(rects.size());
    for (int a = 0; a < count; ++a) {
        for (int b = 0; b < a; ++b) {
            exact_[a * count + b] = exact_[b * count + a] =
                onExactScale(std::min(miniatures_.inPlace(a, b), miniatures_.byHeads(a, b)));
            exactMirrored_[a * count + b] = exactMirrored_[b * count + a] =
                onExactScale(miniatures_.mirrored(a, b));
        }
    }
}

double Likeness::exactlyIn(Miniatures::Part part, int a, int b) const {
    return onExactScale(miniatures_.inPlace(a, b, part));
}

int Likeness::countNearer(int frame, int other) const {
    const auto row = std::span(exact_).subspan(frame * looks_.size(), looks_.size());
    int count = 0;
    for (const float difference : row) count += difference < row[other] ? 1 : 0;
    return count;
}

const Difference& Likeness::between(int a, int b) {
    const auto [known, isNew] = differences_.try_emplace(pairOf(a, b));
    if (isNew) {
        const Difference plain = differenceOf(art_, looks_[a], looks_[b]);
        known->second = {onLogScale(plain.inPlace), onLogScale(plain.pixels), onLogScale(plain.shape),
                         onLogScale(plain.colors), onLogScale(plain.heads)};
    }
    return known->second;
}

double Likeness::mirrored(int a, int b) {
    const auto [known, isNew] = mirrored_.try_emplace(pairOf(a, b));
    if (isNew) known->second = onLogScale(mirroredDifferenceOf(art_, looks_[a], looks_[b]));
    return known->second;
}

}  // namespace flipsheet::slice
