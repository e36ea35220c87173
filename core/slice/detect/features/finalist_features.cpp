#include "core/slice/detect/features/finalist_features.hpp"

#include <bit>
#include <cmath>

#include "core/slice/detect/ranking/score.hpp"
#include "core/slice/looks.hpp"
#include "core/slice/radix_sort.hpp"

namespace flipsheet::slice {
namespace {

using FinalistFeatures = FeatureValues<FinalistFeature>;
using Closer = FinalistFeature;

double logOfRatio(double a, double b) {
    return std::log(a / b);
}

double deviationOf(const std::vector<double>& values) {
    double sum = 0, squares = 0;
    for (const double value : values) {
        sum += value;
        squares += value * value;
    }
    const auto count = static_cast<double>(values.size());
    return std::sqrt(std::max(squares / count - sum * sum / count / count, 0.0));
}

FinalistFeatures measureSheet(const ArtMask& art) {
    const Size size = art.size();
    const auto area = static_cast<double>(size.area());
    const double bodies = countBodies(art.pieces());
    double mass = 0;
    for (const Piece& piece : art.pieces()) mass += piece.mass;
    FinalistFeatures features;
    features[Closer::SheetArea] = logOfRatio(area, 256 * 256) / 2;
    features[Closer::SheetLength] = std::abs(logOfRatio(size.w, size.h));
    features[Closer::Density] = 2 * mass / area;
    features[Closer::Translucency] = lookOf(art, rectOf(size)).softness;
    features[Closer::Bodies] = logOfRatio(bodies, 16);
    features[Closer::Dust] = logOfRatio(static_cast<double>(art.pieces().size()), bodies);
    return features;
}

double sharedPictures(const Finalist& a, const Finalist& b) {
    std::vector<Rect> common;
    std::ranges::set_intersection(a.pictures, b.pictures, std::back_inserter(common), cornerFirst);
    return static_cast<double>(common.size()) / static_cast<double>(a.pictures.size());
}

void measureAgreement(const Finalist& finalist, const std::vector<Finalist>& all,
                      FinalistFeatures& features) {
    const auto unhinted = [](const Finalist& any) { return unhintedScoreOf(any.candidate->features); };
    const double best = unhinted(*std::ranges::max_element(all, {}, unhinted));
    features[Closer::RoughScore] = unhinted(finalist) / 8;
    features[Closer::RoughGap] = std::log1p(best - unhinted(finalist));
    double weights = 1e-6;
    bool metOtherKind = false;
    for (const Finalist& other : all) {
        if (&other == &finalist) continue;
        const double shared = sharedPictures(finalist, other), weight = 1 / (2 + best - unhinted(other));
        features[Closer::SamePictures] += oneIf(other.pictures == finalist.pictures) / 2;
        features[Closer::Support] += weight * shared;
        weights += weight;
        if (other.candidate->loose() != finalist.candidate->loose() && !std::exchange(metOtherKind, true))
            features[Closer::BorneOut] = shared;
    }
    features[Closer::Support] /= weights;
}

double roundnessOf(int side) {
    return side % 16 == 0                    ? 1
           : side % 8 == 0 || side % 50 == 0 ? 0.75
           : side % 10 == 0                  ? 0.5
           : side % 4 == 0                   ? 0.25
                                             : 0;
}

void measureLayout(const ArtMask& art, const Candidate& candidate, FinalistFeatures& features) {
    const auto count = static_cast<double>(candidate.frames.size());
    features[Closer::FrameCount] = logOfRatio(count, 16);
    features[Closer::FramesPerBody] = features[Closer::FrameCount] - features[Closer::Bodies];
    features[Closer::FewFrames] = oneIf(count == 2 || count == 3);
    for (const Rect& frame : candidate.frames) {
        features[Closer::FrameSize] += logOfRatio(static_cast<double>(frame.area()), 48 * 48) / 2 / count;
        features[Closer::FrameLength] += std::abs(logOfRatio(frame.h, frame.w)) / count;
        features[Closer::Upright] += logOfRatio(frame.h, frame.w) / count;
        for (const int side : {frame.w, frame.h}) {
            features[Closer::PowerOfTwo] +=
                oneIf(std::has_single_bit(static_cast<unsigned>(side))) / 2 / count;
            features[Closer::RoundSize] += roundnessOf(side) / 2 / count;
        }
    }
    if (candidate.slicing.method != SliceMethod::Grid) return;
    const Grid& grid = candidate.slicing.grid;
    features[Closer::FullGrid] = oneIf(candidate.features[Feature::Remainder] == 0);
    features[Closer::Strip] = oneIf(grid.cell.w == art.size().w || grid.cell.h == art.size().h);
}

void measureMasses(const ArtMask& art, const Finalist& finalist, FinalistFeatures& features) {
    std::vector<int> counts;
    std::vector<double> masses, sizes;
    for (const Rect& box : finalist.pictures) {
        counts.push_back(art.visible().count(box));
        sizes.push_back(std::log(box.w + box.h + 1.0));
    }
    radixSort(counts, sortKeyOf);
    masses.reserve(counts.size());
    for (const int count : counts) masses.push_back(std::log(count + 1.0));
    std::vector<bool> isGround(art.size().h + 1);
    for (const Rect& box : finalist.pictures) isGround[box.bottom()] = true;
    features[Closer::LevelFeet] =
        2 - 2.0 * static_cast<double>(std::count(isGround.begin(), isGround.end(), true)) /
                static_cast<double>(masses.size());
    const double median = masses[masses.size() / 2];
    const auto slivers = std::ranges::lower_bound(masses, median - std::log(10)) - masses.begin();
    features[Closer::MassSpread] = std::sqrt(deviationOf(masses));
    features[Closer::Lightest] = std::sqrt(median - masses.front());
    features[Closer::Heaviest] = std::sqrt(masses.back() - median);
    features[Closer::Slivers] = std::sqrt(static_cast<double>(slivers) / static_cast<double>(masses.size()));
    features[Closer::SizeSpread] = std::sqrt(deviationOf(sizes));

    const BoxIndex frames(finalist.candidate->frames);
    double cut = 0, all = 0;
    for (const Piece& piece : art.pieces()) {
        bool whole = false;
        frames.forEachIn({piece.box.x, piece.box.y, 1, 1},
                         [&](int i) { whole = whole || frames[i].contains(piece.box); });
        cut += whole ? 0 : piece.mass;
        all += piece.mass;
    }
    features[Closer::CutPieces] = std::sqrt(cut / all);
}

void measurePlaces(const std::vector<Look>& looks, FinalistFeatures& features) {
    const double each = 1.0 / static_cast<double>(looks.size());
    std::vector<double> across, down;
    int ground = -1;
    for (const Look& look : looks) {
        const Rect &frame = look.frame, &box = look.box;
        across.push_back((look.centre.x + 0.5 - frame.x) / frame.w - 0.5);
        down.push_back((look.centre.y + 0.5 - frame.y) / frame.h - 0.5);
        features[Closer::OffCentreAcross] += each * 8 * std::abs(across.back());
        features[Closer::OffCentreDown] += each * 8 * down.back();
        features[Closer::Filled] +=
            each * static_cast<double>(box.area()) / static_cast<double>(frame.area());
        features[Closer::TouchAcross] +=
            each * (oneIf(box.x == frame.x) + oneIf(box.right() == frame.right())) / 2;
        features[Closer::TouchDown] +=
            each * (oneIf(box.y == frame.y) + oneIf(box.bottom() == frame.bottom())) / 2;
        const int below = frame.bottom() - box.bottom();
        features[Closer::SameGround] += each * oneIf(std::exchange(ground, below) == below);
    }
    features[Closer::WanderAcross] = 3 * std::sqrt(deviationOf(across));
    features[Closer::WanderDown] = 3 * std::sqrt(deviationOf(down));
}

// The looks come in threes that follow one another.
void measureSteps(const ArtMask& art, const std::vector<Look>& looks, FinalistFeatures& features) {
    const double each = 3.0 / static_cast<double>(looks.size());
    features[Closer::LeastStepInPlace] = 2;
    for (std::size_t i = 0; i < looks.size(); i += 3) {
        const Difference step = differenceOf(art, looks[i], looks[i + 1]);
        features[Closer::StepInPlace] += each * 2 * step.inPlace;
        features[Closer::StepMoved] += each * 2 * step.pixels;
        features[Closer::LeastStepInPlace] = std::min(features[Closer::LeastStepInPlace], 2 * step.inPlace);
        features[Closer::GreatestStepMoved] = std::max(features[Closer::GreatestStepMoved], 2 * step.pixels);
        features[Closer::Alternation] +=
            each * 4 * (step.pixels - differenceOf(art, looks[i], looks[i + 2]).pixels);
    }
}

void measureHalves(const ArtMask& art, const Look& look, double share, FinalistFeatures& features) {
    const auto likeness = [&](const Rect& first, Point shift) {
        if (first.empty()) return 0.0;
        const Look a = lookOf(art, first), b = lookOf(art, first.moved(shift));
        return a.samples.count == 0 || b.samples.count == 0 ? 0 : 2 - 2 * differenceOf(art, a, b).pixels;
    };
    const Rect& f = look.frame;
    features[Closer::HalvesAlike] += share * likeness({f.x, f.y, f.w / 2, f.h}, {f.w / 2, 0});
    features[Closer::HalvesAlikeDown] += share * likeness({f.x, f.y, f.w, f.h / 2}, {0, f.h / 2});
    features[Closer::Symmetry] += share * (2 - 2 * mirroredDifferenceOf(art, look, look));
}

void measureLooks(const ArtMask& art, const std::vector<Rect>& frames, FinalistFeatures& features) {
    constexpr std::size_t kMostSteps = 5;
    const std::size_t count = frames.size(), steps = std::clamp<std::size_t>(count - 1, 1, kMostSteps);
    std::vector<Look> looks;
    looks.reserve(3 * steps);
    for (std::size_t step = 0; step < steps; ++step) {
        for (std::size_t next = 0; next < 3; ++next) {
            const Rect& frame = frames[(step * (count - 1) / steps + next) % count];
            const auto known = std::ranges::find(looks, frame, &Look::frame);
            looks.push_back(known != looks.end() ? *known : lookOf(art, frame));
        }
    }
    measurePlaces(looks, features);
    if (count > 1) measureSteps(art, looks, features);
    for (const std::size_t i : {std::size_t{0}, looks.size() / 2})
        measureHalves(art, looks[i], 0.5, features);
}

}  // namespace

std::vector<NetworkInputs> measureFinalists(const ArtMask& art, const std::vector<Finalist>& finalists) {
    static_assert(Features::kCount + FinalistFeatures::kCount <= kNetworkInputs);
    const FinalistFeatures sheet = measureSheet(art);
    std::vector<NetworkInputs> all;
    for (const Finalist& finalist : finalists) {
        const Candidate& candidate = *finalist.candidate;
        FinalistFeatures features = sheet;
        measureAgreement(finalist, finalists, features);
        measureLayout(art, candidate, features);
        measureMasses(art, finalist, features);
        measureLooks(art, candidate.frames, features);
        Features rough = candidate.features;
        rough[Feature::Hinted] = 0;
        NetworkInputs& inputs = all.emplace_back(quantized(rough));
        std::copy_n(quantized(features).begin(), FinalistFeatures::kCount, inputs.begin() + Features::kCount);
    }
    return all;
}

}  // namespace flipsheet::slice
