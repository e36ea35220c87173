#include "core/slice/detect/features/picture_features.hpp"

#include <bit>
#include <cmath>
#include <numeric>

#include "core/slice/cut/inks.hpp"

namespace flipsheet::slice {
namespace {

constexpr int kMostPictures = 96;
constexpr int kMostSearched = 8192;
constexpr std::int64_t kMostPixels = 1 << 19;

struct Halves {
    double apart = 0;       // 1 if an empty line parts the art into equal halves
    double bottleneck = 0;  // the same for a line that is only thin
    int gutter = 0;         // where that empty line is
    int centre = 0;
};

Halves halvesOf(const std::vector<int>& counts, int mass) {
    Halves halves;
    const int length = static_cast<int>(counts.size());
    std::vector<int> after(counts);
    for (int i = length - 2; i >= 0; --i) after[i] = std::max(after[i], after[i + 1]);
    std::int64_t before = 0, moment = 0;
    for (int i = 0, thickest = 1; i < length; ++i) {
        thickest = std::max(thickest, counts[i]);
        const int beside = std::min(thickest, after[i]);
        const auto lesser = static_cast<double>(2 * std::min(before, mass - before));
        // Few lines come near the thinnest so far, and the others are spared the divisions.
        const double room = beside - counts[i];
        if (counts[i] < beside &&
            (counts[i] == 0 || lesser * room * room > 0.99 * halves.bottleneck * mass * beside * beside)) {
            const double balance = lesser / mass;
            const double thinness = 1 - 1.0 * counts[i] / beside;
            if (counts[i] == 0 && balance > halves.apart) {
                halves.apart = balance;
                halves.gutter = i;
            }
            halves.bottleneck = std::max(halves.bottleneck, balance * thinness * thinness);
        }
        before += counts[i];
        moment += std::int64_t{counts[i]} * i;
    }
    halves.centre = static_cast<int>(std::lround(static_cast<double>(moment) / mass));
    return halves;
}

PictureFeatures::Colors colorsIn(const SheetView& view, const Rect& box) {
    std::array<int, 64> counts{};
    PictureFeatures::Colors colors;
    int total = 0;
    const Size step{box.w / 14 + 1, box.h / 14 + 1};
    view.art.prefetchRows(box, step.h);
    for (int y = box.y; y < box.bottom(); y += step.h) {
        for (int x = box.x; x < box.right(); x += step.w) {
            // No branch, since art and background alternate at random.
            const int isArt = view.art.visible().at(x, y) ? 1 : 0;
            const int color = coarseColor(view.source.at(x, y));
            counts[color] += isArt;
            colors.present |= static_cast<std::uint64_t>(isArt) << color;
            total += isArt;
        }
    }
    for (std::uint64_t rest = colors.present; rest != 0; rest &= rest - 1) {
        const int color = std::countr_zero(rest);
        colors.shares[color] = static_cast<float>(counts[color]) / static_cast<float>(total);
    }
    return colors;
}

double colorChange(const PictureFeatures::Colors& a, const PictureFeatures::Colors& b) {
    double change = 0;
    for (std::uint64_t rest = a.present | b.present; rest != 0; rest &= rest - 1) {
        const int color = std::countr_zero(rest);
        change += std::abs(a.shares[color] - b.shares[color]) / 2;
    }
    return std::min(change, 1.0);
}

double colorChangeAtRow(const SheetView& view, const Rect& box, int row) {
    const BitPlane& plane = view.art.visible();
    const Rect above{box.x, box.y, box.w, row}, below{box.x, box.y + row, box.w, box.h - row};
    return colorChange(colorsIn(view, plane.bounds(above)), colorsIn(view, plane.bounds(below)));
}

// A corner of a huge frame says as much as the whole.
Rect seenPartOf(const Rect& frame) {
    return {frame.x, frame.y, std::min(frame.w, 1024), std::min(frame.h, 1024)};
}

}  // namespace

PictureFeatures::PictureFeatures(const SheetView& view) : view_(view), pieces_(boxesOf(view.art.pieces())) {}

std::size_t PictureFeatures::BoxHash::operator()(const Rect& box) const {
    std::size_t hash = 0;
    for (const int part : {box.x, box.y, box.w, box.h}) hash = hash * 40'503 + static_cast<std::size_t>(part);
    return hash;
}

const PictureFeatures::Shape& PictureFeatures::shapeIn(const Rect& box) {
    const auto [known, isNew] = shapes_.try_emplace(box);
    Shape& shape = known->second;
    if (!isNew) return shape;
    const BitPlane& plane = view_.art.visible();
    const std::vector<int> rowCounts = plane.rowCounts(box);
    shape.mass = std::reduce(rowCounts.begin(), rowCounts.end());
    const Halves columns = halvesOf(plane.columnCounts(box), shape.mass);
    const Halves rows = halvesOf(rowCounts, shape.mass);
    shape.centre = {columns.centre, rows.centre};
    shape.colors = colorsIn(view_, box);
    if (rows.apart > 0) shape.stacked = rows.apart * colorChangeAtRow(view_, box, rows.gutter);
    shape.bottleneck = std::max(columns.bottleneck, rows.bottleneck);
    shape.elongation = std::log1p(std::abs(std::log((box.w + 2.0) / (box.h + 2.0))));
    return shape;
}

// Whether the second piece is another pose of the first, rather than its shadow, its weapon or a spark.
double PictureFeatures::likenessOf(const Piece& first, const Piece& second) {
    if (second.mass < 24 || second.strokeWidth() < 2.5) return 0;
    const Colors& colors = shapeIn(second.box).colors;
    const double variety = std::min(3.0 * (1 - std::ranges::max(colors.shares)), 1.0);
    return std::min(2.0 * second.mass / first.mass, 1.0) * variety *
           (1 - colorChange(shapeIn(first.box).colors, colors));
}

PictureFeatures::Picture PictureFeatures::measureOne(const Rect& frame) {
    const BitPlane& plane = view_.art.visible();
    Picture picture{.frame = frame, .box = plane.bounds(seenPartOf(frame))};
    if (picture.box.empty()) picture.box = plane.bounds(frame);
    const Rect& box = picture.box;
    picture.shape = &shapeIn(box);

    std::array<Piece, 2> largest{};
    pieces_.forEachIn(box, [&](int i) {
        const Piece& piece = view_.art.pieces()[i];
        if (!frame.contains(piece.box)) {
            // A larger piece may be several frames that touch.
            if (piece.box.w <= frame.w && piece.box.h <= frame.h) picture.sliced = 1;
            if (2 * intersect(piece.box, frame).area() < std::min(piece.box.area(), frame.area())) return;
        }
        if (piece.mass > largest[1].mass) largest[1] = piece;
        if (largest[1].mass > largest[0].mass) std::swap(largest[0], largest[1]);
    });
    picture.twoBodies = likenessOf(largest[0], largest[1]);
    return picture;
}

void PictureFeatures::addPicture(const Picture& picture, double share, bool cells, Features& sums) {
    sums[Feature::TwoBodies] += share * picture.twoBodies;
    sums[Feature::Stacked] += share * picture.shape->stacked;
    sums[Feature::Bottleneck] += share * picture.shape->bottleneck;
    sums[Feature::Elongation] += share * picture.shape->elongation;
    if (const int side = std::min(picture.frame.w, picture.frame.h); side < 12)
        sums[Feature::Tiny] += share * std::log(12.0 / side);
    if (!cells) return;
    sums[Feature::Sliced] += share * picture.sliced;
    sums[Feature::EmptySpace] += share * std::log(static_cast<double>(seenPartOf(picture.frame).area()) /
                                                  static_cast<double>(picture.box.area()));
}

void PictureFeatures::addChanges(const Picture& a, const Picture& b, bool cells, Features& sums) const {
    const BitPlane& plane = view_.art.visible();
    const auto cover = [&](Point shift) {
        return 2.0 * commonPixels(plane, a.box, plane, b.box, shift) / (a.shape->mass + b.shape->mass);
    };
    const Point byCentres = a.shape->centre - b.shape->centre;
    const Point byFrames = b.box.corner() - b.frame.corner() - (a.box.corner() - a.frame.corner());
    const double moved = cover(byCentres);
    const double inPlace = cells && byFrames != byCentres ? cover(byFrames) : moved;
    sums[Feature::ShapeChange] += 1 - std::max(moved, inPlace);
    sums[Feature::Misalignment] += std::max(moved - inPlace, 0.0);
    sums[Feature::ColorChange] += colorChange(a.shape->colors, b.shape->colors);
}

// The frame whose second-heaviest piece weighs most, which is the likeliest to hold two sprites.
const Rect& PictureFeatures::mostCrowded(const std::vector<Rect>& frames) const {
    const Rect* crowded = frames.data();
    int most = 0;
    for (const Rect& frame : frames) {
        if (frame.area() <= 2 * std::int64_t{most}) continue;
        int first = 0, second = 0;
        pieces_.forEachIn(frame, [&](int i) {
            if (frame.contains(pieces_[i])) second = std::max(second, view_.art.pieces()[i].mass);
            if (second > first) std::swap(first, second);
        });
        if (second > most) crowded = &frame;
        most = std::max(most, second);
    }
    return *crowded;
}

Features PictureFeatures::measure(const std::vector<Rect>& frames, bool cells) {
    const int count = static_cast<int>(frames.size());
    const int affordable =
        static_cast<int>(std::clamp<std::int64_t>(kMostPixels / frames[count / 2].area(), 2, kMostPictures));
    // Pairs of neighbours, spread evenly.
    std::vector<int> sample(std::min(count, affordable));
    for (int i = 0; i < std::ssize(sample); ++i)
        sample[i] = count <= affordable ? i : i / 2 * (count - 1) / ((affordable + 1) / 2) + i % 2;

    std::vector<Picture> pictures;
    pictures.reserve(sample.size());
    double total = 0;
    for (const int i : sample) total += pictures.emplace_back(measureOne(frames[i])).shape->mass;
    std::vector<double> areas;
    areas.reserve(pictures.size());
    for (const Picture& picture : pictures) areas.push_back(static_cast<double>(picture.box.area()));
    std::ranges::nth_element(areas, areas.begin() + std::ssize(areas) / 2);
    const double median = areas[areas.size() / 2];
    Features features, pairs;
    int pairCount = 0;
    const double each = 1.0 / static_cast<double>(pictures.size());
    const auto noteWorst = [&](const Picture& picture) {
        features[Feature::WorstTwoBodies] = std::max(features[Feature::WorstTwoBodies], picture.twoBodies);
        features[Feature::WorstBottleneck] =
            std::max(features[Feature::WorstBottleneck], picture.shape->bottleneck);
    };
    for (std::size_t i = 0; i < pictures.size(); ++i) {
        const Picture& picture = pictures[i];
        addPicture(picture, (each + picture.shape->mass / total) / 2, cells, features);
        noteWorst(picture);
        if (const auto area = static_cast<double>(picture.box.area()); area > median)
            features[Feature::Merged] =
                std::max(features[Feature::Merged],
                         std::min(std::log(area / median), 2.0) * picture.shape->bottleneck);
        if (i == 0 || sample[i] != sample[i - 1] + 1) continue;
        addChanges(pictures[i - 1], picture, cells, pairs);
        ++pairCount;
    }
    // A sample would miss the few faults that tell two long lists apart, unless it is full of them.
    if (count > affordable && count <= kMostSearched && features[Feature::Sliced] < 0.25)
        noteWorst(measureOne(mostCrowded(frames)));
    if (pairCount > 0) features.add(pairs, 1.0 / pairCount);
    features[Feature::TwoBodies] = std::sqrt(features[Feature::TwoBodies]);
    features[Feature::Count] = std::log(std::min(count, 32));
    features[Feature::Single] = count == 1 ? 1 : 0;
    return features;
}

}  // namespace flipsheet::slice
