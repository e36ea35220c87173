#pragma once

#include <numeric>
#include <vector>

#include "core/slice/mask/pieces.hpp"

namespace flipsheet::slice {

// Union-find over pieces: a root holds the sum of its set.
class PieceSets {
public:
    explicit PieceSets(std::vector<Piece> pieces = {})
        : pieces_(std::move(pieces)), parents_(pieces_.size()) {
        std::iota(parents_.begin(), parents_.end(), 0);
    }

    int add(const Piece& piece) {
        pieces_.push_back(piece);
        return parents_.emplace_back(static_cast<int>(parents_.size()));
    }
    const Piece& operator[](int member) { return pieces_[root(member)]; }
    void grow(int member, const Piece& by) { pieces_[root(member)].absorb(by); }
    void join(int a, int b) {
        const int rootA = root(a), rootB = root(b);
        if (rootA == rootB) return;
        const int kept = std::min(rootA, rootB), lost = std::max(rootA, rootB);
        pieces_[kept].absorb(pieces_[lost]);
        parents_[lost] = kept;
    }
    std::vector<Piece> take() {
        std::size_t count = 0;
        for (std::size_t i = 0; i < pieces_.size(); ++i)
            if (parents_[i] == static_cast<int>(i)) pieces_[count++] = pieces_[i];
        pieces_.resize(count);
        return std::move(pieces_);
    }

private:
    int root(int member) {
        while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
        return member;
    }

    std::vector<Piece> pieces_;
    std::vector<int> parents_;
};

}  // namespace flipsheet::slice
