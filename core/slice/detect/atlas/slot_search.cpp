#include "core/slice/detect/atlas/slot_search.hpp"

#include <algorithm>
#include <ranges>

#include "core/base/yield.hpp"

namespace flipsheet::slice {
namespace {

// Quicker than overlaps(), for boxes that are never empty.
constexpr bool meet(const Rect& a, const Rect& b) {
    return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

}  // namespace

SlotSearch::SlotSearch(const std::vector<Piece>& pieces, int slack)
    : boxes_(boxesOf(pieces)), scores_(pieces, slack) {
    for (const Piece& piece : pieces) {
        const Slot slot{piece.box, piece.mass};
        around_.clear();
        boxes_.forEachIn(slot.box.grown(scores_.reach() + 1), [&](int i) { around_.push_back(boxes_[i]); });
        masses_.push_back(piece.mass);
        placed_.push_back({slot, scores_.of(slot, around_)});
    }
}

void SlotSearch::anneal(int movesForEachPiece) {
    constexpr int kFirstTemperature = 110, kDraws = 1024;
    // A move looks at every slot, so a crowded sheet gets fewer.
    constexpr int kMostLooks = 33'000;
    const int moves = movesForEachPiece * std::min(boxes_.size(), kMostLooks / boxes_.size());
    const int warmMoves = moves * 7 / 8;
    for (int move = 0; move < moves; ++move) {
        if (move % 1024 == 0) mayYield();
        const int index = below(placed_.size());
        // A slot that rests on both sides is seldom wrong.
        if (placed_[index].verdict.restingSides == 2 && below(3) > 0) continue;
        const int kind = below(3);
        if (!(kind == 0 ? proposeSplit(index) : proposeGrowth(index, kind == 1))) continue;
        const int temperature = kFirstTemperature * std::max(warmMoves - move, 0) / warmMoves;
        tryProposal(temperature * (scaledLog(kDraws) - scaledLog(1 + below(kDraws))) / SlotScore::kOne);
    }
}

int SlotSearch::score() const {
    int sum = 0;
    for (const Placed& placed : placed_) sum += placed.verdict.score;
    return sum;
}

double SlotSearch::restingShare() const {
    int sides = 0;
    for (const Placed& placed : placed_) sides += placed.verdict.restingSides;
    // A few sides prove little.
    return sides / (2.0 * static_cast<double>(placed_.size()) + 2);
}

std::vector<Rect> SlotSearch::boxes() const {
    std::vector<Rect> boxes(placed_.size());
    std::ranges::transform(placed_, boxes.begin(), [](const Placed& placed) { return placed.slot.box; });
    return boxes;
}

// At one of its gutters, most likely one that is just a padding wide.
bool SlotSearch::proposeSplit(int index) {
    found_.clear();
    boxes_.forEachIn(placed_[index].slot.box, [&](int i) { found_.push_back(i); });
    const bool across = below(2) == 0;
    const auto start = [&](int i) { return across ? boxes_[i].x : boxes_[i].y; };
    const auto end = [&](int i) { return across ? boxes_[i].right() : boxes_[i].bottom(); };
    std::ranges::sort(found_, {}, start);
    int cut = 0, weights = 0, reached = end(found_.front());
    for (const int i : found_) {
        if (const int gap = start(i) - reached; gap >= 0) {
            const int weight = gap <= scores_.slack() ? 4 : 1;
            weights += weight;
            if (below(weights) < weight) cut = start(i);
        }
        reached = std::max(reached, end(i));
    }
    if (weights == 0) return false;
    removed_ = {index};
    added_.assign(2, {});
    for (const int i : found_) added_[start(i) < cut ? 0 : 1].slot.absorb(pieceAt(i));
    return true;
}

// To take in a piece nearby, and whatever else the larger box then meets.
bool SlotSearch::proposeGrowth(int index, bool takesWholeSlots) {
    const Rect box = placed_[index].slot.box;
    const int side = std::max({scores_.typicalSide(), box.w, box.h}), farthest = side >> below(3);
    found_.clear();
    boxes_.forEachIn(box.grown(1 + scores_.slack() + below(1 + farthest)), [&](int i) {
        if (!meet(boxes_[i], box)) found_.push_back(i);
    });
    if (found_.empty()) return false;
    Slot grown{unite(box, boxes_[found_[below(found_.size())]])};
    for (Rect before; before != grown.box;) {
        before = grown.box;
        grown = takeFromSlots(before, takesWholeSlots);
        if (std::max(grown.box.w, grown.box.h) > 4 * side) return false;
    }
    added_.push_back({grown});
    return true;
}

// A slot that the region cuts into keeps its other pieces, if their box is clear of it.
Slot SlotSearch::takeFromSlots(const Rect& region, bool takesWholeSlots) {
    removed_.clear();
    added_.clear();
    Slot taken;
    for (int index = 0; index < std::ssize(placed_); ++index) {
        const Slot& slot = placed_[index].slot;
        if (!meet(slot.box, region)) continue;
        removed_.push_back(index);
        if (takesWholeSlots || region.contains(slot.box)) {
            taken.absorb(slot);
            continue;
        }
        Slot kept;
        boxes_.forEachIn(slot.box,
                         [&](int i) { (meet(boxes_[i], region) ? taken : kept).absorb(pieceAt(i)); });
        if (overlaps(kept.box, region))
            taken.absorb(kept);
        else if (!kept.box.empty())
            added_.push_back({kept});
    }
    return taken;
}

void SlotSearch::tryProposal(int greatestLoss) {
    const int reach = scores_.reach() + 1;
    const auto stays = [&](int index) { return !std::ranges::binary_search(removed_, index); };
    Rect changed;
    for (const int index : removed_) changed = unite(changed, placed_[index].slot.box);
    // What lies to the right or below may have rested on the change, and is scored anew.
    const Rect leaning{changed.x, changed.y, changed.w + reach, changed.h + reach};
    found_ = removed_;
    for (int index = 0; index < std::ssize(placed_); ++index) {
        if (!meet(placed_[index].slot.box, leaning) || !stays(index)) continue;
        found_.push_back(index);
        added_.push_back(placed_[index]);
        changed = unite(changed, placed_[index].slot.box);
    }
    std::ranges::sort(found_);
    removed_ = found_;

    around_.clear();
    for (int index = 0; index < std::ssize(placed_); ++index)
        if (meet(placed_[index].slot.box, changed.grown(reach)) && stays(index))
            around_.push_back(placed_[index].slot.box);
    for (const Placed& placed : added_) around_.push_back(placed.slot.box);
    int loss = 0;
    for (const int index : removed_) loss += placed_[index].verdict.score;
    for (Placed& placed : added_) {
        placed.verdict = scores_.of(placed.slot, around_);
        loss -= placed.verdict.score;
    }
    if (loss > greatestLoss) return;
    for (const int index : std::views::reverse(removed_)) {
        placed_[index] = placed_.back();
        placed_.pop_back();
    }
    placed_.insert(placed_.end(), added_.begin(), added_.end());
}

}  // namespace flipsheet::slice
