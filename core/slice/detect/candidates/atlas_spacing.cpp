#include "core/slice/detect/candidates/atlas_spacing.hpp"

#include <map>

#include "core/slice/box_index.hpp"
#include "core/slice/mask/piece_sets.hpp"

namespace flipsheet::slice {
namespace {

constexpr int kMostPadding = 5;

// Which sides of a box rest against other boxes, or against the edge of the art.
class Supports {
public:
    Supports(BoxIndex boxes, const ArtMask& art)
        : index_(art.mayGlow() ? withGlow(boxes, art) : std::move(boxes)) {
        for (int i = 0; i < index_.size(); ++i) extent_ = unite(extent_, index_[i]);
    }

    const BoxIndex& boxes() const { return index_; }

    int of(const Rect& box, int padding) const {
        bool left = box.x == extent_.x, top = box.y == extent_.y;
        index_.forEachIn(box.grown(padding + 1), [&](int i) {
            const Rect& other = index_[i];
            left = left || (other.right() + padding == box.x && other.y < box.bottom() + padding &&
                            other.bottom() + padding > box.y);
            top = top || (other.bottom() + padding == box.y && other.x < box.right() + padding &&
                          other.right() + padding > box.x);
        });
        return (left ? 1 : 0) + (top ? 1 : 0);
    }

private:
    // A packer counts the faintest pixels too.
    static BoxIndex withGlow(const BoxIndex& index, const ArtMask& art) {
        std::vector<Rect> boxes = index.boxes();
        for (Rect& box : boxes)
            if (const Rect wider = art.faint().bounds(box.grown(1));
                wider != box && art.visible().bounds(wider) == box)
                box = wider;
        return BoxIndex(std::move(boxes));
    }

    BoxIndex index_;
    Rect extent_;
};

// The boxes that a rectangle around two of them must take in; none if two of those are whole sprites.
std::vector<int> drawnTogether(const BoxIndex& boxes, const std::vector<bool>& whole, int padding,
                               Rect& around) {
    std::vector<int> members;
    for (Rect before; before != around;) {
        before = around;
        members.clear();
        boxes.forEachIn(before.grown(padding), [&](int i) { members.push_back(i); });
        if (std::ranges::count_if(members, [&](int i) { return whole[i]; }) > 1) return {};
        for (const int i : members) around = unite(around, boxes[i]);
    }
    return members;
}

std::vector<int> nearestTo(const BoxIndex& boxes, int from, int reach) {
    constexpr std::size_t kMostNeighbours = 16;
    std::vector<int> near;
    boxes.forEachIn(boxes[from].grown(reach), [&](int other) {
        if (other != from) near.push_back(other);
    });
    std::ranges::stable_sort(near, {}, [&](int other) { return gapBetween(boxes[from], boxes[other]); });
    near.resize(std::min(near.size(), kMostNeighbours));
    return near;
}

std::vector<Piece> joinUnsupported(std::vector<Piece> pieces, const ArtMask& art, int padding) {
    const Supports supports(BoxIndex(boxesOf(pieces)), art);
    const BoxIndex& boxes = supports.boxes();
    const Piece body = typicalPiece(pieces);
    std::vector<bool> whole(pieces.size()), taken(pieces.size());
    for (int i = 0; i < boxes.size(); ++i) {
        const int sides = supports.of(boxes[i], padding);
        whole[i] = sides == 2 || (sides == 1 && 3 * pieces[i].mass > body.mass);
    }
    struct Join {
        std::int64_t waste = 0;
        std::vector<int> members{};
    };
    std::vector<Join> joins;
    for (int i = 0; i < boxes.size(); ++i) {
        if (whole[i]) continue;
        for (const int other : nearestTo(boxes, i, body.longerSide())) {
            Rect around = unite(boxes[i], boxes[other]);
            Join join{around.area() - boxes[other].area(), drawnTogether(boxes, whole, padding, around)};
            if (!join.members.empty() && supports.of(around, padding) == 2) joins.push_back(std::move(join));
        }
    }
    std::ranges::stable_sort(joins, {}, &Join::waste);
    PieceSets sets(std::move(pieces));
    for (const Join& join : joins) {
        if (std::ranges::any_of(join.members, [&](int i) { return taken[i]; })) continue;
        for (const int i : join.members) {
            taken[i] = true;
            sets.join(join.members[0], i);
        }
    }
    return sets.take();
}

}  // namespace

AtlasSpacing atlasSpacingOf(const BoxIndex& boxes, const ArtMask& art) {
    const Supports supports(boxes, art);
    const int step = supports.boxes().size() / 200 + 1;
    AtlasSpacing best;
    for (int padding = 0; padding <= kMostPadding; ++padding) {
        double sides = 0, all = 4;  // a few sides prove little
        for (int i = 0; i < supports.boxes().size(); i += step, all += 2)
            sides += supports.of(supports.boxes()[i], padding);
        if (sides / all > best.tightness) best = {padding, sides / all};
    }
    return best;
}

double varietyOf(const std::vector<Rect>& boxes) {
    std::map<std::pair<int, int>, int> counts;
    int most = 0;
    for (const Rect& box : boxes) most = std::max(most, ++counts[{box.w, box.h}]);
    return std::min(2 - 2 * most / static_cast<double>(boxes.size()), 1.0);
}

std::vector<Piece> joinAsPacked(std::vector<Piece> pieces, const ArtMask& art, int padding) {
    if (padding > 0) pieces = joinOverlapping(std::move(pieces), padding);
    for (std::size_t before = 0, rounds = 0; before != pieces.size() && rounds < 8; ++rounds) {
        before = pieces.size();
        pieces = joinUnsupported(std::move(pieces), art, padding);
    }
    return pieces;
}

}  // namespace flipsheet::slice
