#pragma once

#include <array>
#include <vector>

#include "core/slice/art_mask.hpp"

namespace flipsheet::slice {

// A frame's art, from some pixels spread evenly over it. Places are on the sheet.
struct Look {
    // Clear ones follow those that count, so that they can be taken four at a time.
    struct Samples {
        int count = 0;
        std::vector<int> xs{}, ys{};
        std::vector<Rgba> colors{};
    };

    Rect frame{};
    Rect box{};  // around the art; the frame itself if it has none
    double mass = 1;
    Point centre{};       // of weight
    Rect head{};          // around its top quarter
    double softness = 0;  // the share that is translucent
    std::array<float, 64> colors{};
    Samples samples{};
};

Look lookOf(const ArtMask& art, const Rect& frame, int mostSamples = 128);

inline Point footOfFrame(const Look& look) {
    return {look.frame.x + look.frame.w / 2, look.frame.bottom()};
}

inline Point topOfHead(const Look& look) {
    return {look.head.x + look.head.w / 2, look.head.y};
}

// Each is 0 for two copies of a picture, and 1 for pictures with nothing in common.
struct Difference {
    double inPlace = 0;  // of the pixels, each picture staying where it is in its frame
    double pixels = 0;   // the same, where they cover one another best
    double shape = 0;    // of the outlines there
    double colors = 0;   // of the palettes
    double heads = 0;    // of the pixels of the upper halves, which change little until a figure turns
};

Difference differenceOf(const ArtMask& art, const Look& a, const Look& b);

// Of the pixels, with one picture turned to face the other way.
double mirroredDifferenceOf(const ArtMask& art, const Look& a, const Look& b);

}  // namespace flipsheet::slice
