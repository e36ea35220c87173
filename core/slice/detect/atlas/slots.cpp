#include "core/slice/detect/atlas/slots.hpp"

#include <bit>
#include <cstdlib>

namespace flipsheet::slice {
namespace {

// In 64ths. They were searched for on real atlases, and on real frames packed anew.
constexpr int kSlot = -80;
constexpr int kRest = -32, kRestOnEdge = -21, kNoRest = -110, kPixelOff = -215;
constexpr int kWholeContact = 130, kSameLength = 46;
constexpr int kBody = 450, kTypicalArea = -56;

}  // namespace

int scaledLog(int value) {
    constexpr int kLogOfTwo = 44;
    const int octave = static_cast<int>(std::bit_width(static_cast<unsigned>(value))) - 1;
    return kLogOfTwo * (octave - 1) + (kLogOfTwo * value >> octave);
}

std::vector<Piece> padAndJoin(std::vector<Piece> pieces, int padding) {
    for (Piece& piece : pieces) {
        piece.box.w += padding;
        piece.box.h += padding;
    }
    return joinOverlapping(std::move(pieces), 0);
}

SlotScore::SlotScore(const std::vector<Piece>& pieces, int slack)
    : slack_(slack), typical_(typicalPiece(pieces)) {
    for (const Piece& piece : pieces) extent_ = unite(extent_, piece.box);
}

// Long sides seldom meet by chance.
int SlotScore::scoreOfRest(int length, int gap) const {
    return kRest + scaledLog(length) - scaledLog(slack_ + 1) + kPixelOff * std::max(gap - slack_, 0);
}

int SlotScore::scoreOfShape(const Slot& slot) const {
    const int across = scaledLog(slot.box.w), down = scaledLog(slot.box.h);
    const auto body = std::min<std::int64_t>(kBody, std::int64_t{kBody} * 6 * slot.body / 5 / typical_.mass);
    const auto waste =
        kTypicalArea * std::min(slot.box.area(), 1000 * typical_.box.area()) / typical_.box.area();
    return kSlot + static_cast<int>(body + waste) - std::abs(across - down) - (across + down) / 3;
}

SlotScore::Verdict SlotScore::of(const Slot& slot, const std::vector<Rect>& around) const {
    int score = scoreOfShape(slot), left = kNoRest, top = kNoRest;
    // For the top, all is transposed.
    const auto restOnEdge = [&](const Rect& box, int edge, int& side) {
        if (const int gap = box.x - edge; gap <= reach())
            side = std::max(side, kRestOnEdge + scoreOfRest(box.h, gap));
    };
    const auto restOn = [&](const Rect& box, const Rect& other, int& side, int& otherSide) {
        const int gap = box.x - other.right();
        if (gap < 0 || gap > reach()) return;
        const int contact = std::min(box.bottom(), other.bottom()) - std::max(box.y, other.y);
        if (contact <= 0) return;
        const int rest = scoreOfRest(std::min(box.h, other.h), gap);
        side = std::max(side, rest);
        if (gap > slack_) return;
        // On a shelf, a slot is level with the one before it, and may have nothing above.
        if (std::abs(box.y - other.y) <= slack_) otherSide = std::max(otherSide, rest);
        score += kWholeContact * contact / std::max(box.h, other.h) + (box.h == other.h ? kSameLength : 0) +
                 (box.w == other.w ? kSameLength : 0);
    };
    restOnEdge(slot.box, extent_.x, left);
    restOnEdge(transposed(slot.box), extent_.y, top);
    for (const Rect& other : around) {
        restOn(slot.box, other, left, top);
        restOn(transposed(slot.box), transposed(other), top, left);
    }
    return {score + left + top, (left > 0 ? 1 : 0) + (top > 0 ? 1 : 0)};
}

}  // namespace flipsheet::slice
