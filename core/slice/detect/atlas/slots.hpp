#pragma once

#include <vector>

#include "core/slice/mask/pieces.hpp"

namespace flipsheet::slice {

// The room that an atlas packer gives a sprite: its box, with the padding to its right and below it.
// Slots never overlap, and each rests against one on its left and one above it.
struct Slot {
    Rect box{};
    int body = 0;  // the mass of its heaviest part

    void absorb(const Slot& other) {
        box = unite(box, other.box);
        body = std::max(body, other.body);
    }
};

// Adds `padding` to each piece's box, and joins those that then overlap, since they share a slot.
std::vector<Piece> padAndJoin(std::vector<Piece> pieces, int padding);

// The evidence that a packer put a slot where it is, as a logarithm in whole numbers.
class SlotScore {
public:
    static constexpr int kOne = 64;

    struct Verdict {
        int score = 0;
        int restingSides = 0;  // of the left and the top
    };

    // `slack` is how far a sprite may fall short of its slot, as where a packer rounds sizes up.
    SlotScore(const std::vector<Piece>& pieces, int slack);

    int slack() const { return slack_; }
    // No slot farther away bears on another.
    int reach() const { return slack_ + 2; }
    int typicalSide() const { return typical_.longerSide(); }

    Verdict of(const Slot& slot, const std::vector<Rect>& around) const;

private:
    int scoreOfRest(int length, int gap) const;
    int scoreOfShape(const Slot& slot) const;

    int slack_;
    Rect extent_;
    Piece typical_;
};

// Nearly the natural logarithm of a positive number, times SlotScore::kOne.
int scaledLog(int value);

}  // namespace flipsheet::slice
