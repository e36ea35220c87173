#include "core/follow/unmatched.hpp"

#include <optional>

#include "core/follow/fingerprint.hpp"
#include "core/slice/box_index.hpp"

namespace flipsheet::follow {
namespace {

class UnmatchedSearch {
public:
    UnmatchedSearch(const Image& keyed, const NewCut& cut)
        : keyed_(keyed), cut_(cut), arts_(artsOf(cut)), budget_(4 * keyed.size().area() + 20'000'000) {
        for (int i = 0; i < arts_.size(); ++i)
            if (cut.matching.oldOf[i] < 0 && !arts_[i].empty()) unclaimed_.push_back(arts_[i]);
    }

    bool holdsEqual(const PlacedPicture& picture, const Rect& rect) {
        budget_ -= rect.area();
        if (!keyed_.bounds().contains(rect)) return false;
        return artBounds(keyed_, rect) == picture.print.art.moved(rect.corner()) &&
               fingerprintOf(keyed_, rect).hash == picture.print.hash;
    }

    // A merged or split picture shares a side and its top or bottom with art that nobody has claimed.
    std::optional<Rect> findAmongUnclaimed(const PlacedPicture& picture) {
        const Rect& art = picture.print.art;
        for (const Rect& piece : unclaimed_) {
            if (budget_ < 0) break;
            for (const int x : {piece.x, piece.right() - art.w}) {
                std::vector<int> tops;
                arts_.forEachIn({x, piece.y - art.h, art.w, piece.h + 2 * art.h}, [&](int other) {
                    if (cut_.matching.oldOf[other] < 0)
                        tops.insert(tops.end(), {arts_[other].y, arts_[other].bottom() - art.h});
                });
                for (const int y : tops)
                    if (const Rect rect{x - art.x, y - art.y, picture.rect.w, picture.rect.h};
                        holdsEqual(picture, rect))
                        return rect;
            }
        }
        return std::nullopt;
    }

    // The cut's pictures that have most of their art in the rectangle, or most of the rectangle in them.
    std::vector<int> picturesUnder(const Rect& rect) const {
        std::vector<int> under;
        arts_.forEachIn(rect, [&](int i) {
            if (2 * intersect(rect, arts_[i]).area() >= std::min(rect.area(), arts_[i].area()))
                under.push_back(i);
        });
        return under;
    }

private:
    static std::vector<Rect> artsOf(const NewCut& cut) {
        std::vector<Rect> arts;
        arts.reserve(cut.pictures.size());
        for (const PlacedPicture& picture : cut.pictures) arts.push_back(picture.art());
        return arts;
    }

    const Image& keyed_;
    const NewCut& cut_;
    slice::BoxIndex arts_;
    std::vector<Rect> unclaimed_;
    std::int64_t budget_;  // pixels that may still be read, which keeps the search linear
};

}  // namespace

void findUnmatched(const PlacedPictures& before, const std::vector<bool>& byHand, const Image& keyed,
                   NewCut& cut) {
    Matching& matching = cut.matching;
    UnmatchedSearch search(keyed, cut);
    const auto isUnclaimed = [&](const Rect& rect) {
        return std::ranges::all_of(search.picturesUnder(rect), [&](int i) { return matching.oldOf[i] < 0; });
    };
    std::vector<std::pair<int, Rect>> found;
    Point shift;  // of the last picture that was matched
    for (int i = 0; i < std::ssize(before); ++i) {
        const PlacedPicture& picture = before[i];
        if (const int now = matching.newOf[i]; now >= 0) {
            if (cut.pictures[now].print.hash == picture.print.hash)
                shift = cut.pictures[now].art().corner() - picture.art().corner();
            continue;
        }
        if (picture.line < 0) continue;
        const bool mayShare = byHand[i] || picture.print.art.empty();
        std::optional<Rect> place;
        for (const Rect& rect : {picture.rect.moved(shift), picture.rect})
            if (!place && (mayShare || isUnclaimed(rect)) && search.holdsEqual(picture, rect)) place = rect;
        if (!place && !picture.print.art.empty()) place = search.findAmongUnclaimed(picture);
        for (const Rect& rect : {picture.rect.moved(shift), picture.rect})
            if (!place && byHand[i] && keyed.bounds().contains(rect) && isUnclaimed(rect) &&
                !artBounds(keyed, rect).empty())
                place = rect;
        if (place) found.emplace_back(i, *place);
    }
    for (const auto& [old, rect] : found) {
        for (const int i : search.picturesUnder(rect))
            if (matching.oldOf[i] < 0) matching.oldOf[i] = kCoveredPicture;
        matching.newOf[old] = static_cast<int>(cut.pictures.size());
        matching.oldOf.push_back(old);
        cut.pictures.push_back({rect, fingerprintOf(keyed, rect), -1});
        cut.origins.push_back(bottomCentre(rect.size()));
    }
}

}  // namespace flipsheet::follow
