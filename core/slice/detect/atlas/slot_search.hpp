#pragma once

#include <random>
#include <vector>

#include "core/slice/box_index.hpp"
#include "core/slice/detect/atlas/slots.hpp"

namespace flipsheet::slice {

// Simulated annealing over the ways to share pieces among slots. A spark's owner shows only in how all the
// slots around it then rest on one another, so no piece can be decided alone. Every system finds the same.
class SlotSearch {
public:
    // The pieces are padded and do not overlap. Each starts in a slot of its own.
    SlotSearch(const std::vector<Piece>& pieces, int slack);

    void anneal(int movesForEachPiece);

    int score() const;
    // The share of left and top sides that rest on something.
    double restingShare() const;
    bool joinsAny() const { return std::ssize(placed_) < boxes_.size(); }
    std::vector<Rect> boxes() const;

private:
    struct Placed {
        Slot slot{};
        SlotScore::Verdict verdict{};
    };

    int below(std::size_t limit) { return static_cast<int>(random_() % limit); }
    Slot pieceAt(int index) const { return {boxes_[index], masses_[index]}; }

    // Each fills `removed_` and `added_`, or finds no move.
    bool proposeSplit(int index);
    bool proposeGrowth(int index, bool takesWholeSlots);
    Slot takeFromSlots(const Rect& region, bool takesWholeSlots);
    void tryProposal(int greatestLoss);

    BoxIndex boxes_;
    std::vector<int> masses_;
    SlotScore scores_;
    std::vector<Placed> placed_;
    std::minstd_rand random_;  // NOLINT(cert-msc32-c,cert-msc51-cpp): the same sequence is wanted.

    std::vector<int> removed_;
    std::vector<Placed> added_;
    // Kept to spare each move their allocation.
    std::vector<int> found_;
    std::vector<Rect> around_;
};

}  // namespace flipsheet::slice
