#pragma once

namespace flipsheet::compare {

enum class Side { Ours, Theirs };

constexpr Side otherThan(Side side) {
    return side == Side::Ours ? Side::Theirs : Side::Ours;
}

}  // namespace flipsheet::compare
