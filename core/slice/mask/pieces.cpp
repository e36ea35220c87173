#include "core/slice/mask/pieces.hpp"

#include <bit>

#include "core/base/yield.hpp"
#include "core/slice/box_index.hpp"
#include "core/slice/mask/piece_sets.hpp"
#include "core/slice/radix_sort.hpp"

namespace flipsheet::slice {
namespace {

struct PixelRun {
    int begin = 0, end = 0, piece = -1;
};

void readRuns(const BitPlane& plane, const Rect& area, int y, std::vector<PixelRun>& runs) {
    runs.clear();
    std::uint64_t carry = 0;
    for (int x = area.x; x < area.right(); x += 64) {
        const std::uint64_t bits = plane.span(x, area.right(), y);
        for (std::uint64_t ends = bits ^ (bits << 1 | carry); ends != 0; ends &= ends - 1) {
            const int bit = std::countr_zero(ends);
            if ((bits >> bit & 1) != 0)
                runs.push_back({x + bit, area.right()});
            else
                runs.back().end = x + bit;
        }
        carry = bits >> 63;
    }
}

std::vector<Piece> mergeOnce(std::vector<Piece> pieces, int distance) {
    const BoxIndex index(boxesOf(pieces));
    PieceSets sets(std::move(pieces));
    for (int i = 0; i < index.size(); ++i) {
        const Rect& box = index[i];
        index.forEachIn(box.grown(distance > 0 ? distance + 1 : 0), [&](int other) {
            if (other <= i) return;
            const auto smaller = std::min(box.area(), index[other].area());
            if (distance > 0 || 2 * intersect(box, index[other]).area() >= smaller) sets.join(i, other);
        });
    }
    return sets.take();
}

}  // namespace

std::vector<Piece> findPieces(const BitPlane& plane, const Rect& part) {
    const Rect area = intersect(part, rectOf(plane.size()));
    PieceSets sets;
    std::vector<PixelRun> above, runs;
    for (int y = area.y; y < area.bottom(); ++y) {
        mayYield();
        readRuns(plane, area, y, runs);
        std::size_t first = 0;
        for (PixelRun& run : runs) {
            while (first < above.size() && above[first].end < run.begin) ++first;
            for (std::size_t i = first; i < above.size() && above[i].begin <= run.end; ++i) {
                if (run.piece < 0) run.piece = above[i].piece;
                sets.join(run.piece, above[i].piece);
            }
            const Piece piece{rectFromEdges(run.begin, y, run.end, y + 1), run.end - run.begin, 1};
            if (run.piece < 0)
                run.piece = sets.add(piece);
            else
                sets.grow(run.piece, piece);
        }
        std::swap(above, runs);
    }
    return sets.take();
}

std::vector<Piece> mergeNearby(std::vector<Piece> pieces, int distance) {
    // Long reaches go in two steps, so that dust is gathered before each speck meets a thousand others.
    constexpr int kShortReach = 8;
    if (distance > kShortReach) pieces = mergeOnce(std::move(pieces), kShortReach);
    const std::size_t before = pieces.size();
    pieces = mergeOnce(std::move(pieces), distance);
    // Grown boxes may have come to hold further pieces.
    return pieces.size() == before ? pieces : mergeOnce(std::move(pieces), 0);
}

std::vector<Piece> joinOverlapping(std::vector<Piece> pieces, int margin) {
    for (std::size_t before = 0; before != pieces.size();) {
        before = pieces.size();
        const BoxIndex index(boxesOf(pieces));
        PieceSets sets(std::move(pieces));
        for (int i = 0; i < index.size(); ++i)
            index.forEachIn(index[i].grown(margin), [&](int other) { sets.join(i, other); });
        pieces = sets.take();
    }
    return pieces;
}

Piece typicalPiece(std::vector<Piece> pieces) {
    radixSort(pieces, [](const Piece& piece) { return sortKeyOf(piece.mass); });
    std::int64_t rest = 0;
    for (const Piece& piece : pieces) rest += piece.mass;
    for (const Piece& piece : pieces) {
        rest -= 2 * std::int64_t{piece.mass};
        if (rest <= 0) return piece;
    }
    return {};
}

int countBodies(const std::vector<Piece>& pieces) {
    const int least = typicalPiece(pieces).mass / 4;
    return static_cast<int>(
        std::ranges::count_if(pieces, [&](const Piece& piece) { return piece.mass >= least; }));
}

std::vector<Rect> boxesOf(const std::vector<Piece>& pieces) {
    std::vector<Rect> boxes;
    boxes.reserve(pieces.size());
    for (const Piece& piece : pieces) boxes.push_back(piece.box);
    return boxes;
}

}  // namespace flipsheet::slice
