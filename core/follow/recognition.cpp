#include "core/follow/recognition.hpp"

#include <cmath>
#include <unordered_set>

#include "core/follow/fingerprint.hpp"
#include "core/model/placement.hpp"

namespace flipsheet::follow {
namespace {

bool liesWhereItDid(const Rect& was, const Rect& is) {
    const int slack = 2 + std::max(was.w, was.h) / 10;
    return std::max({std::abs(was.x - is.x), std::abs(was.y - is.y), std::abs(was.right() - is.right()),
                     std::abs(was.bottom() - is.bottom())}) <= slack;
}

// A retouch keeps the colours, a recolouring keeps the outline, and both together keep the place.
bool isVersionOf(const PlacedPicture& before, const PlacedPicture& now, bool onSameCanvas) {
    const Fingerprint &was = before.print, &is = now.print;
    if (is.art.empty()) return false;
    const double outline = shapeDifference(was, is) + sizeDifference(was, is), color = colorDifference(was, is);
    if (onSameCanvas && liesWhereItDid(before.art(), now.art()) && shapeDifference(was, is) <= 0.2) return true;
    const bool hasOutline = massOf(was) < 0.98 * static_cast<double>(was.art.area());
    if (!hasOutline) return outline <= 0.1 && color <= 0.04;
    return outline <= 0.025 || (outline <= (onSameCanvas ? 0.35 : 0.2) && color <= 0.07);
}

std::uint64_t flippedHash(const Image& keyed, const Rect& art, bool flipX, bool flipY) {
    return contentHashOf(framePicture(keyed, {.rect = art}, {.flipX = flipX, .flipY = flipY}));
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

bool isFlipped(const MatchedArt& art) {
    PlacedPictures changed;
    std::unordered_set<std::uint64_t> hashes;
    for (std::size_t i = 0; i < art.before.size(); ++i) {
        const int match = art.matching.newOf[i];
        if (!isPlacedPicture(art.before[i]) || (match >= 0 && art.now[match].print.hash == art.before[i].print.hash))
            continue;
        changed.push_back(art.before[i]);
        hashes.insert(art.before[i].print.hash);
    }
    // An artist may well turn a few frames round.
    if (2 * std::ssize(changed) <= std::ranges::count_if(art.before, isPlacedPicture)) return false;
    PlacedPictures drawn = art.now;
    std::erase_if(drawn, [](const PlacedPicture& picture) { return picture.print.art.empty(); });
    const PlacedPictures olds = samplesOf(changed), news = samplesOf(drawn);
    const Size size = art.keyed.size();
    for (const auto& flip : {std::pair(true, false), {false, true}, {true, true}}) {
        const auto withSheet = std::ranges::count_if(olds, [&](const PlacedPicture& picture) {
            Rect place = picture.art();
            if (flip.first) place.x = size.w - place.right();
            if (flip.second) place.y = size.h - place.bottom();
            return art.keyed.bounds().contains(place) &&
                   flippedHash(art.keyed, place, flip.first, flip.second) == picture.print.hash;
        });
        const auto alone = std::ranges::count_if(news, [&](const PlacedPicture& picture) {
            return hashes.contains(flippedHash(art.keyed, picture.art(), flip.first, flip.second));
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
