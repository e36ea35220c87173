#include "core/follow/find_transform.hpp"

#include <cmath>

#include "core/base/limits.hpp"
#include "core/follow/fingerprint.hpp"

namespace flipsheet::follow {
namespace {

// Above this, a picture at another scale is another picture.
constexpr double kMaxResamplingError = 0.07;

// Pixels that a search may read, which keeps it linear.
std::int64_t searchBudget(const Image& keyed) {
    return 4 * keyed.size().area() + 60'000'000;
}

bool scalesCanvas(const Transform& scaling, Size before, Size now) {
    return std::abs(before.w * scaling.scale() - now.w) < 1 &&
           std::abs(before.h * scaling.scale() - now.h) < 1;
}

// The scaling, shifted so that `from` comes to lie at `to`.
Transform carrying(Transform scaling, Point from, Point to) {
    scaling.shift = {to.x * scaling.over - from.x * scaling.times,
                     to.y * scaling.over - from.y * scaling.times};
    return scaling;
}

// The corners that something of this size can have within the room.
Rect placesWithin(const Rect& room, Size size) {
    return {room.x, room.y, room.w - size.w + 1, room.h - size.h + 1};
}

class TransformSearch {
public:
    TransformSearch(const KnownImage& known, const Image& keyed)
        : known_(known),
          keyed_(keyed),
          art_(artBounds(keyed, keyed.bounds())),
          budget_(searchBudget(keyed)) {}

    std::optional<FoundTransform> run() && {
        if (known_.samples.empty()) return blankTransform();
        if (art_.empty() || search({}) || known_.size == keyed_.size()) return best_;
        for (const Transform& scaling : kScalings)
            if (search(scaling)) break;
        return best_;
    }

private:
    // All that an empty image can tell is its size.
    std::optional<FoundTransform> blankTransform() const {
        if (!art_.empty() || contentHashOf(Image(known_.size)) != known_.contentHash) return std::nullopt;
        for (const Transform& scaling : kScalings)
            if (scaling.of(rectOf(known_.size)) == keyed_.bounds()) return FoundTransform{scaling, true};
        return FoundTransform{{}, true};
    }

    // Tries places for the old art, the likeliest first, until one explains the whole image.
    bool search(const Transform& scaling) {
        const Rect old = scaling.of(known_.art), canvas = scaling.of(rectOf(known_.size));
        const auto isAt = [&](Point to) { return consider(carrying(scaling, known_.art.corner(), to)); };
        if (consider(scaling)) return true;
        for (const int y : {art_.y, art_.bottom() - old.h})
            for (const int x : {art_.x, art_.right() - old.w})
                if (isAt({x, y})) return true;

        // Art that no sprite shows leaves a choice: the sprites lie within the art, and that within the
        // canvas.
        const Rect aroundArt{art_.right() - canvas.w, art_.bottom() - canvas.h, canvas.w - art_.w + 1,
                             canvas.h - art_.h + 1};
        const Rect possible =
            intersect(placesWithin(art_, old.size()), aroundArt.moved(old.corner()).grown(1));
        const Rect bordered = placesWithin(keyed_.bounds(), canvas.size()).moved(old.corner());
        for (const Rect& places : {intersect(possible, bordered), possible})
            for (int y = places.y; y < places.bottom() && budget_ > 0; ++y)
                for (int x = places.x; x < places.right(); ++x)
                    if (isAt({x, y})) return true;
        return false;
    }

    // Far quicker than a hash: the art begins where it should.
    bool hasEdgesOf(const PlacedPicture& picture, const Transform& transform) {
        const Rect art = transform.of(picture.art()), rect = transform.of(picture.rect);
        budget_ -= 16 + art.w;
        const auto hasArt = [&](const Rect& line) { return !artBounds(keyed_, line).empty(); };
        return keyed_.bounds().contains(art) && hasArt({art.x, art.y, art.w, 1}) &&
               (art.y == rect.y || !hasArt({art.x, art.y - 1, art.w, 1})) &&
               hasArt({art.x, art.y, 1, art.h}) && (art.x == rect.x || !hasArt({art.x - 1, art.y, 1, art.h}));
    }

    bool holdsRecoloured(const PlacedPicture& picture, const Transform& transform) const {
        return transform.scale() == 1 && hasSilhouette(picture.print) &&
               sameSilhouette(picture.print, fingerprintOf(keyed_, transform.of(picture.art())));
    }

    bool explainsAll(const Transform& transform) {
        if (transform == Transform{} && known_.size == keyed_.size()) return false;
        if (!transform.of(rectOf(known_.size)).contains(art_)) return false;
        budget_ -= known_.size.area();
        return contentHashOf(sampledBack(keyed_, transform, rectOf(known_.size))) == known_.contentHash;
    }

    bool consider(const Transform& transform) {
        if (budget_ < 0 || transform == last_) return false;
        last_ = transform;
        const auto count = std::ssize(known_.samples);
        std::ptrdiff_t missing = 0;
        for (const PlacedPicture& picture : known_.samples) {
            if (hasEdgesOf(picture, transform)) {
                budget_ -= picture.print.art.area();
                if (holdsPicture(keyed_, transform, picture) || holdsRecoloured(picture, transform)) continue;
            }
            if (3 * ++missing > count) return false;
        }
        const bool isWhole = missing == 0 && explainsAll(transform);
        if (isWhole || !best_ || missing < leastMissing_) {
            best_ = {transform, isWhole};
            leastMissing_ = missing;
        }
        return isWhole;
    }

    const KnownImage& known_;
    const Image& keyed_;
    Rect art_;
    std::int64_t budget_;
    std::optional<Transform> last_;
    std::optional<FoundTransform> best_;
    std::ptrdiff_t leastMissing_ = 0;
};

struct Resampling {
    Transform transform{};
    double error = 1;
};

Resampling measured(const KnownImage& known, const Image& keyed, const Transform& transform) {
    double sum = 0;
    for (const PlacedPicture& picture : known.samples) {
        const Image sampled = sampledBack(keyed, transform, picture.art());
        const Fingerprint print{.likeness = likenessOf(sampled, sampled.bounds()), .art = picture.print.art};
        sum += std::max(shapeDifference(picture.print, print), colorDifference(picture.print, print));
    }
    return {transform, sum / static_cast<double>(known.samples.size())};
}

// Blur spreads evenly, so the middle of the art is nearly right. From there it goes downhill.
Resampling centredOn(const Rect& art, const KnownImage& known, const Image& keyed, const Transform& scaling) {
    const Rect old = scaling.of(known.art);
    const auto shifted = [&](Point by) { return measured(known, keyed, carrying(scaling, {}, by)); };
    std::int64_t area = 0;
    for (const PlacedPicture& picture : known.samples)
        area += std::max(picture.print.art.area(), scaling.of(picture.art()).area());
    Point shift = art.corner() + Point{(art.w - old.w) / 2, (art.h - old.h) / 2} - old.corner();
    Resampling best = shifted(shift);
    for (auto steps = std::min<std::int64_t>(searchBudget(keyed) / (4 * area), 24); steps > 0; --steps) {
        const Point start = shift;
        for (const Point step : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            const Resampling next = shifted(start + step);
            if (next.error >= best.error) continue;
            best = next;
            shift = start + step;
        }
        if (shift == start) break;
    }
    return best;
}

}  // namespace

KnownImage knownImageOf(const Document& doc, const Sheet& sheet) {
    KnownImage known{sheet.size, sheet.contentHash};
    PlacedPictures pictures;
    for (const Sprite& sprite : doc.sprites) {
        const PlacedPicture picture{sprite.rect, sprite.fingerprint};
        if (sprite.sheet != sheet.id || sprite.vanished || picture.art().empty() ||
            !rectOf(sheet.size).contains(picture.art()))
            continue;
        known.art = unite(known.art, picture.art());
        pictures.push_back(picture);
    }
    known.samples = samplesOf(pictures);
    return known;
}

bool holdsPicture(const Image& keyed, const Transform& transform, const PlacedPicture& picture) {
    return keyed.bounds().contains(transform.of(picture.art())) &&
           contentHashOf(sampledBack(keyed, transform, picture.art())) == picture.print.hash;
}

std::optional<FoundTransform> findTransform(const KnownImage& known, const Image& keyed) {
    if (known.size.empty() || std::max(known.size.w, known.size.h) > kMaxImageSide) return std::nullopt;
    return TransformSearch(known, keyed).run();
}

std::optional<Transform> findResampling(const KnownImage& known, const Image& keyed) {
    if (known.samples.empty() || known.size == keyed.size() ||
        std::max(known.size.w, known.size.h) > kMaxImageSide)
        return std::nullopt;
    const Rect art = artBounds(keyed, keyed.bounds());
    if (art.empty()) return std::nullopt;
    Resampling best;
    for (const Transform& scaling : kScalings) {
        if (!scalesCanvas(scaling, known.size, keyed.size())) continue;
        if (const Resampling found = measured(known, keyed, scaling); found.error < best.error) best = found;
    }
    // The canvas bears that out, so small pictures may lose more. Solid ones have only their colours to go
    // by.
    const bool haveShapes = std::ranges::any_of(known.samples, hasSilhouette, &PlacedPicture::print);
    if (best.error <= kMaxResamplingError * (haveShapes ? 2 : 1)) return best.transform;

    for (const Transform& scaling : kScalings) {
        // The widest filters in use reach three pixels to either side.
        const double blur = 6 * std::max(scaling.scale(), 1.0) + 2;
        const Rect old = scaling.of(known.art);
        if (std::abs(art.w - old.w) > blur || std::abs(art.h - old.h) > blur) continue;
        if (const Resampling found = centredOn(art, known, keyed, scaling); found.error < best.error)
            best = found;
    }
    if (best.error > kMaxResamplingError || centredOn(art, known, keyed, {}).error <= best.error)
        return std::nullopt;
    return best.transform;
}

}  // namespace flipsheet::follow
