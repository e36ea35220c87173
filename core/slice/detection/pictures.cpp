#include "core/slice/detection/pictures.hpp"

#include <cmath>

namespace flipsheet {
namespace {

constexpr int kMostPictures = 96;
constexpr std::int64_t kMostPixels = 1 << 19;

struct Halves {
    double apart = 0;  // 1 if an empty line parts the art into equal halves
    double waist = 0;  // the same for a line that is only thin
    int centre = 0;
};

Halves halvesOf(const std::vector<int>& counts, int mass) {
    Halves halves;
    const int length = static_cast<int>(counts.size());
    std::vector<int> after(counts);
    for (int i = length - 2; i >= 0; --i) after[i] = std::max(after[i], after[i + 1]);
    double before = 0, moment = 0;
    for (int i = 0, thickest = 1; i < length; ++i) {
        thickest = std::max(thickest, counts[i]);
        const double balance = 2 * std::min(before, mass - before) / mass;
        const double thinness = 1 - 1.0 * counts[i] / std::min(thickest, after[i]);
        if (counts[i] == 0) halves.apart = std::max(halves.apart, balance);
        halves.waist = std::max(halves.waist, balance * thinness * thinness);
        before += counts[i];
        moment += 1.0 * counts[i] * i;
    }
    halves.centre = static_cast<int>(std::lround(moment / mass));
    return halves;
}

std::array<float, 64> colorsIn(const Scene& scene, const Rect& box) {
    std::array<float, 64> colors{};
    float total = 0;
    for (int y = box.y; y < box.bottom(); y += box.h / 14 + 1) {
        for (int x = box.x; x < box.right(); x += box.w / 14 + 1) {
            const Rgba color = scene.colorAt(x, y);
            if (color.a == 0) continue;
            ++colors[color.r >> 6 << 4 | color.g >> 6 << 2 | color.b >> 6];
            ++total;
        }
    }
    for (float& share : colors) share /= std::max(total, 1.0F);
    return colors;
}

// The share of a picture's breadth that goes on beyond its frame, on the worst side.
double severedShare(const BitPlane& plane, const Rect& frame, const Rect& box) {
    const auto across = [&](const Rect& inner, Point out) {
        const Rect outer = inner.moved(out);
        if (!rectOf(plane.size()).contains(outer)) return 0.0;
        return 1.0 * commonPixels(plane, inner, plane, outer, {}) / std::max(inner.w, inner.h);
    };
    double worst = 0;
    if (box.x == frame.x) worst = across({box.x, box.y, 1, box.h}, {-1, 0});
    if (box.y == frame.y) worst = std::max(worst, across({box.x, box.y, box.w, 1}, {0, -1}));
    if (box.right() == frame.right())
        worst = std::max(worst, across({box.right() - 1, box.y, 1, box.h}, {1, 0}));
    if (box.bottom() == frame.bottom())
        worst = std::max(worst, across({box.x, box.bottom() - 1, box.w, 1}, {0, 1}));
    return worst;
}

}  // namespace

PictureJudge::PictureJudge(const Scene& scene) : scene_(scene), pieces_(boxesOf(scene.art.pieces())) {}

PictureJudge::Picture PictureJudge::look(const Rect& frame) const {
    const BitPlane& plane = scene_.art.visible();
    // A corner of a huge frame says as much as the whole.
    const Rect seen = intersect(frame, {frame.x, frame.y, 1024, 1024});
    Picture picture{.frame = frame, .box = plane.bounds(seen)};
    if (picture.box.empty()) picture.box = plane.bounds(frame);
    const Rect& box = picture.box;
    picture.mass = plane.count(box);
    const Halves columns = halvesOf(plane.columnCounts(box), picture.mass);
    const Halves rows = halvesOf(plane.rowCounts(box), picture.mass);
    picture.centre = {columns.centre, rows.centre};
    picture.colors = colorsIn(scene_, box);

    double heaviest = 1, all = 0;
    int solid = 0;
    pieces_.forEachIn(box, [&](int i) {
        const Piece& piece = scene_.art.pieces()[i];
        if (!frame.contains(piece.box) &&
            2 * intersect(piece.box, frame).area() < std::min(piece.box.area(), frame.area()))
            return;
        heaviest = std::max<double>(heaviest, piece.mass);
        all += 1.0 * piece.mass * piece.mass;
        solid += piece.mass >= 40 && piece.strokeWidth() >= 3 && 2 * piece.box.h >= std::max(piece.box.w, 12)
                     ? 1
                     : 0;
    });
    Terms& terms = picture.terms;
    terms[Term::SideBySide] = columns.apart;
    picture.solids = solid;
    terms[Term::Stacked] = rows.apart;
    terms[Term::Waist] = std::max(columns.waist, rows.waist);
    // Sparks, being small, hardly count as bodies.
    terms[Term::Bodies] =
        std::log(std::max(all / heaviest / heaviest, 1.0)) * std::min(std::sqrt(heaviest) / 16, 1.0);
    terms[Term::Slender] = std::log1p(std::abs(std::log((box.w + 2.0) / (box.h + 2.0))));
    terms[Term::Tiny] = std::max(std::log(12.0 / std::min(frame.w, frame.h)), 0.0);
    terms[Term::Severed] = std::sqrt(severedShare(plane, frame, box));
    terms[Term::Vacancy] = std::log(1.0 * static_cast<double>(seen.area()) / static_cast<double>(box.area()));
    return picture;
}

Terms PictureJudge::compare(const Picture& a, const Picture& b, bool cells) const {
    const BitPlane& plane = scene_.art.visible();
    const auto cover = [&](Point shift) {
        return 2.0 * commonPixels(plane, a.box, plane, b.box, shift) / (a.mass + b.mass);
    };
    Terms terms;
    const double moved = cover(a.centre - b.centre);
    const double inPlace =
        cells ? cover(b.box.corner() - b.frame.corner() - (a.box.corner() - a.frame.corner())) : moved;
    terms[Term::Unlike] = 1 - std::max(moved, inPlace);
    terms[Term::Misfit] = std::max(moved - inPlace, 0.0);
    for (std::size_t i = 0; i < a.colors.size(); ++i)
        terms[Term::OddColors] += std::abs(a.colors[i] - b.colors[i]) / 2;
    return terms;
}

Terms PictureJudge::judge(const std::vector<Rect>& frames, bool cells) {
    const int count = static_cast<int>(frames.size());
    const int affordable =
        static_cast<int>(std::clamp<std::int64_t>(kMostPixels / frames[count / 2].area(), 2, kMostPictures));
    // Pairs of neighbours, spread evenly.
    std::vector<int> sample;
    for (int i = 0; i < std::min(count, affordable); ++i)
        sample.push_back(count <= affordable ? i : i / 2 * (count - 1) / ((affordable + 1) / 2) + i % 2);

    std::vector<Picture> pictures;
    pictures.reserve(sample.size());
    double total = 0, squares = 0;
    for (const int i : sample) {
        const double mass = pictures.emplace_back(look(frames[i])).mass;
        total += mass;
        squares += mass * mass;
    }
    std::vector<double> areas;
    areas.reserve(pictures.size());
    for (const Picture& picture : pictures) areas.push_back(static_cast<double>(picture.box.area()));
    std::ranges::sort(areas);
    const double median = areas[areas.size() / 2];
    Terms terms, pairs;
    int pairCount = 0;
    const double each = 1.0 / static_cast<double>(pictures.size());
    for (std::size_t i = 0; i < pictures.size(); ++i) {
        terms.add(pictures[i].terms, (each + pictures[i].mass / total) / 2);
        terms[Term::MostCrowded] =
            std::max(terms[Term::MostCrowded], std::log(std::clamp(pictures[i].solids, 1, 8)));
        terms[Term::WorstWaist] = std::max(terms[Term::WorstWaist], pictures[i].terms[Term::Waist]);
        terms[Term::Giants] =
            std::max(terms[Term::Giants],
                     std::min(std::log(static_cast<double>(pictures[i].box.area()) / median), 2.0));
        if (pictures[i].mass < 0.1 * squares / total) terms[Term::Crumbs] += each;
        if (i == 0 || sample[i] != sample[i - 1] + 1) continue;
        pairs.add(compare(pictures[i - 1], pictures[i], cells));
        ++pairCount;
    }
    if (pairCount > 0) terms.add(pairs, 1.0 / pairCount);
    if (!cells) terms[Term::Severed] = terms[Term::Vacancy] = 0;
    terms[Term::Crumbs] = std::sqrt(terms[Term::Crumbs]);
    terms[Term::Count] = std::log(std::min(count, 32));
    terms[Term::Single] = count == 1 ? 1 : 0;
    return terms;
}

}  // namespace flipsheet
