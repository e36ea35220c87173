#pragma once

#include <algorithm>
#include <string_view>

#include "clip.hpp"

namespace flipsheet::runtime {

// Where a character stands in the game's world, in pixels.
struct Position {
    double x = 0, y = 0;
};

// Boxes that only touch do not overlap, and an empty box overlaps nothing.
inline bool overlaps(const Box& a, Position aAt, const Box& b, Position bAt) {
    const auto meet = [](double aStart, int aSize, double bStart, int bSize) {
        return std::max(aStart, bStart) < std::min(aStart + aSize, bStart + bSize);
    };
    return meet(aAt.x + a.x, a.w, bAt.x + b.x, b.w) && meet(aAt.y + a.y, a.h, bAt.y + b.y, b.h);
}

// The attacker's first hit box that meets one of the target's hurt boxes, or null. Either frame may
// be null, as Player::frame() can be.
inline const Box* findHit(const Frame* attacker, Position attackerAt, const Frame* target, Position targetAt,
                          std::string_view attackerKind = "hit", std::string_view targetKind = "hurt") {
    if (!attacker || !target) return nullptr;
    for (const Box& hit : attacker->boxes) {
        if (hit.kind != attackerKind) continue;
        for (const Box& hurt : target->boxes)
            if (hurt.kind == targetKind && overlaps(hit, attackerAt, hurt, targetAt)) return &hit;
    }
    return nullptr;
}

}  // namespace flipsheet::runtime
