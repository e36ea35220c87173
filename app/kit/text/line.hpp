#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "app/kit/font.hpp"
#include "app/kit/text/bidi.hpp"
#include "app/kit/text/caret.hpp"
#include "app/kit/text/shaper.hpp"

// A line of text as it is shown. Lengths are in the screen's own pixels, from its left end.
namespace flipsheet::kit {

struct PlacedCluster : Cluster {
    char32_t letter = 0;  // of the built-in type; 0 if the cluster is shaped or does not show
    bool isRightToLeft = false;
    std::size_t place = 0;  // counted from the left
    double left = 0, width = 0;
};

// Letters of the built-in type that stand side by side, from left to right.
struct PlainPiece {
    std::string letters{};
    double left = 0;
};

struct ShapedPiece {
    TextRun run{};
    std::size_t firstCluster = 0;
    double left = 0, width = 0;
    // These are made when it is first drawn.
    ImageRef picture{};
    Point corner{};  // from the piece's left and the line's top
    bool hasColors = false;
};

struct Stretch {
    double left = 0, width = 0;
};

struct TextLine {
    std::string text{};
    Font font = Font::Body;
    Direction direction = Direction::LeftToRight;
    std::vector<PlacedCluster> clusters{};  // in reading order
    std::vector<std::int32_t> visualOrder{};
    std::vector<PlainPiece> plainPieces{};
    std::vector<ShapedPiece> shapedPieces{};
    double width = 0;

    // The index of the cluster that holds that byte, or their count at the end.
    std::size_t clusterAt(std::size_t offset) const;
    // The end of as many whole clusters from `from` on as fit.
    std::size_t endThatFits(std::size_t from, double room) const;
    // The start of as many of the last clusters as fit.
    std::size_t startThatFits(double room) const;

    double xOf(Caret caret) const;
    Caret caretNear(double x) const;
    // One cluster to the left or to the right, as it is seen. At the line's end it stays.
    Caret stepped(Caret caret, bool toRight) const;
    // Where those bytes show: in several places, if they run both ways.
    std::vector<Stretch> stretchesOf(std::size_t from, std::size_t to) const;
};

}  // namespace flipsheet::kit
