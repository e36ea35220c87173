#include "core/slice/detect/candidates/gutters.hpp"

#include <algorithm>
#include <limits>
#include <span>

namespace flipsheet::slice {
namespace {

struct Cluster {
    Piece whole{};
    int heaviest = 0;  // the mass of one of its pieces

    void absorb(const Cluster& other) {
        whole.absorb(other.whole);
        heaviest = std::max(heaviest, other.heaviest);
    }
    bool hasBody() const { return heaviest > whole.mass / 2; }
};

// What lies between one gutter and the next, from left to right.
std::vector<Cluster> columnsOfRow(std::span<Piece> row) {
    std::ranges::stable_sort(row, {}, [](const Piece& piece) { return piece.box.x; });
    std::vector<Cluster> columns;
    for (const Piece& piece : row) {
        if (columns.empty() || piece.box.x > columns.back().whole.box.right()) columns.emplace_back();
        columns.back().absorb({piece, piece.mass});
    }
    return columns;
}

// A lone puff has good proportions too, so each frame has a price.
double costOfFrame(const Rect& frame, const Rect& body) {
    constexpr double kPrice = 0.02;
    const double stretch = 1.0 * frame.w * body.h / frame.h / body.w;
    return kPrice + stretch + 1 / stretch - 2;
}

void addFramesOfRow(const std::vector<Cluster>& columns, const Rect& body, std::vector<Cluster>& frames) {
    constexpr std::size_t kMostColumnsInFrame = 24;
    // The cheapest way to part the row from each column on.
    struct Parting {
        double cost = std::numeric_limits<double>::max();
        Cluster first{};
        std::size_t next = 0;
    };
    std::vector<Parting> best(columns.size() + 1);
    best.back().cost = 0;
    for (std::size_t begin = columns.size(); begin-- > 0;) {
        Cluster frame;
        for (std::size_t last = begin; last < std::min(begin + kMostColumnsInFrame, columns.size()); ++last) {
            frame.absorb(columns[last]);
            if (const double cost = costOfFrame(frame.whole.box, body) + best[last + 1].cost;
                cost < best[begin].cost)
                best[begin] = {cost, frame, last + 1};
        }
    }
    for (std::size_t at = 0; at < columns.size(); at = best[at].next) frames.push_back(best[at].first);
}

}  // namespace

std::vector<Piece> joinBetweenGutters(std::vector<Piece> pieces) {
    const Rect body = typicalPiece(pieces).box;
    std::ranges::stable_sort(pieces, {}, [](const Piece& piece) { return piece.box.y; });
    std::vector<Cluster> frames;
    for (auto first = pieces.begin(), last = first; first != pieces.end(); first = last) {
        for (int bottom = first->box.y; last != pieces.end() && last->box.y <= bottom; ++last)
            bottom = std::max(bottom, last->box.bottom());
        addFramesOfRow(columnsOfRow({first, last}), body, frames);
    }
    // A spark beside a body is better given to the nearest one.
    if (std::ranges::all_of(frames, &Cluster::hasBody)) return pieces;
    std::vector<Piece> joined(frames.size());
    std::ranges::transform(frames, joined.begin(), &Cluster::whole);
    return joined;
}

}  // namespace flipsheet::slice
