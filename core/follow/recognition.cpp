#include "core/follow/recognition.hpp"

#include <cmath>
#include <unordered_set>

#include <iterator>
#include <map>
#include "core/follow/find_transform.hpp"
#include "core/follow/fingerprint.hpp"
#include "core/model/placement.hpp"

namespace flipsheet::follow {
namespace {

// One side may have gained a hat or a sword.
bool liesWhereItDid(const Rect& was, const Rect& is) {
    std::array apart{std::abs(was.x - is.x), std::abs(was.y - is.y), std::abs(was.right() - is.right()),
                     std::abs(was.bottom() - is.bottom())};
    std::ranges::sort(apart);
    const int side = std::max(was.w, was.h);
    return apart[2] <= 1 + side / 12 && apart[3] <= 2 + side / 3;
}

// A retouch keeps the colours, a recolouring keeps the outline, and both together keep the place.
bool isVersionOf(const PlacedPicture& before, const PlacedPicture& now, bool onSameCanvas) {
    const Fingerprint &was = before.print, &is = now.print;
    if (is.art.empty()) return false;
    const double shape = shapeDifference(was, is), outline = shape + sizeDifference(was, is);
    const double color = colorDifference(was, is);
    // Anything reaches the edges of a cell that is cut out of the middle of it.
    const bool placeTells = is.art.size() != now.rect.size() || is.art.size() != was.art.size();
    if (onSameCanvas && liesWhereItDid(before.art(), now.art()) &&
        shape <= (placeTells && hasSilhouette(is) ? 0.45 : 0.2))
        return true;
    if (!hasSilhouette(was)) return outline <= 0.1 && color <= 0.04;
    return outline <= 0.025 || (outline <= (onSameCanvas ? 0.35 : 0.2) && color <= 0.07);
}

struct Flip {
    bool x = false, y = false;
};

std::uint64_t hashOf(const Image& keyed, const Rect& art, Flip flip) {
    return contentHashOf(framePicture(keyed, {.rect = art}, {.flipX = flip.x, .flipY = flip.y}));
}

bool isPlacedPicture(const PlacedPicture& picture) {
    return picture.line >= 0 && !picture.print.art.empty();
}

}  // namespace

bool isRecognised(const MatchedArt& art, bool ofVanished) {
    int all = 0, equal = 0, versions = 0;
    for (std::size_t i = 0; i < art.before.size(); ++i) {
        const PlacedPicture& picture = art.before[i];
        if ((picture.line < 0) != ofVanished || picture.print.art.empty()) continue;
        ++all;
        const int match = art.matching.newOf[i];
        if (match < 0) continue;
        if (art.now[match].print.hash == picture.print.hash)
            ++equal;
        else if (isVersionOf(picture, art.now[match], art.oldSize == art.keyed.size()))
            ++versions;
    }
    return all > 0 && (3 * equal >= all || 2 * (equal + versions) > all);
}

bool keepsRectangles(const PlacedPictures& before, const PlacedPictures& now) {
    std::map<std::pair<int, int>, const PlacedPicture*> byCorner;
    for (const PlacedPicture& picture : now) byCorner[{picture.rect.x, picture.rect.y}] = &picture;
    const auto kept = std::ranges::count_if(before, [&](const PlacedPicture& was) {
        const auto is = byCorner.find({was.rect.x, was.rect.y});
        return isPlacedPicture(was) && is != byCorner.end() && is->second->rect == was.rect &&
               liesWhereItDid(was.art(), is->second->art()) && isVersionOf(was, *is->second, true);
    });
    return 4 * kept > 3 * std::ranges::count_if(before, isPlacedPicture);
}

bool isFlipped(const MatchedArt& art) {
    PlacedPictures placed, drawn;
    std::ranges::copy_if(art.before, std::back_inserter(placed), isPlacedPicture);
    std::ranges::copy_if(art.now, std::back_inserter(drawn), isPlacedPicture);
    std::unordered_set<std::uint64_t> hashes;
    for (const PlacedPicture& picture : placed) hashes.insert(picture.print.hash);
    const PlacedPictures olds = samplesOf(placed), news = samplesOf(drawn);
    const Size size = art.keyed.size();
    for (const Flip flip : {Flip{true, false}, {false, true}, {true, true}}) {
        // A symmetrical picture, or one that is still in its place, says nothing.
        const auto withSheet = std::ranges::count_if(olds, [&](const PlacedPicture& picture) {
            Rect place = picture.art();
            if (flip.x) place.x = size.w - place.right();
            if (flip.y) place.y = size.h - place.bottom();
            return art.keyed.bounds().contains(place) &&
                   hashOf(art.keyed, place, flip) == picture.print.hash &&
                   hashOf(art.keyed, place, {}) != picture.print.hash &&
                   !holdsPicture(art.keyed, {}, picture);
        });
        const auto alone = std::ranges::count_if(news, [&](const PlacedPicture& picture) {
            return !hashes.contains(picture.print.hash) &&
                   hashes.contains(hashOf(art.keyed, picture.art(), flip));
        });
        if (2 * withSheet > std::ssize(olds) || 2 * alone > std::ssize(news)) return true;
    }
    return false;
}

std::optional<Transform> scalingBetween(const PlacedPictures& before, const PlacedPictures& now) {
    if (before.size() != now.size()) return std::nullopt;
    double was = 0, is = 0, error = 0, drawn = 0;
    for (std::size_t i = 0; i < before.size(); ++i) {
        const Fingerprint &a = before[i].print, &b = now[i].print;
        was += a.art.w + a.art.h;
        is += b.art.w + b.art.h;
        error += std::max(shapeDifference(a, b), colorDifference(a, b));
        drawn += a.art.empty() ? 0 : 1;
    }
    if (drawn == 0 || error > 0.07 * drawn) return std::nullopt;
    for (const Transform& scaling : kScalings)
        if (std::abs(was * scaling.scale() - is) <= 0.03 * is) return scaling;
    return std::nullopt;
}

}  // namespace flipsheet::follow
