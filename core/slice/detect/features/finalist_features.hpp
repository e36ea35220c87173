#pragma once

#include <vector>

#include "core/slice/detect/ranking/finalists.hpp"
#include "core/slice/network.hpp"

namespace flipsheet::slice {

// What the network is told of a finalist besides its Feature values. Counts and sizes are logarithms.
enum class FinalistFeature {
    // The sheet.
    SheetArea,
    SheetLength,  // its longer side against the other
    Density,
    Translucency,
    Bodies,  // pieces at least a quarter as heavy as the typical one
    Dust,    // all pieces against those
    // The other finalists.
    RoughScore,
    RoughGap,      // to the best
    SamePictures,  // how many have these very pictures
    BorneOut,      // the share of pictures that the best finalist of the other kind, loose or not, has too
    Support,       // the share that any other finalist has, weighted by rough score
    // The frames.
    FrameCount,
    FramesPerBody,
    FewFrames,  // two or three
    FrameSize,
    FrameLength,
    Upright,
    PowerOfTwo,
    RoundSize,  // sides that 16, 10, 8 or 4 divide
    FullGrid,   // cells that fill the image both ways
    Strip,
    LevelFeet,  // the share of all pictures that stand on one line with another
    // The art in them.
    MassSpread,
    Lightest,  // against the median
    Heaviest,
    Slivers,  // the share under a tenth of the median
    SizeSpread,
    Filled,       // the share of its frame that a picture's box takes up
    TouchAcross,  // the share of side edges that art touches
    TouchDown,
    CutPieces,  // the share of the art in pieces that lie in no one frame
    OffCentreAcross,
    OffCentreDown,
    WanderAcross,  // how much the pictures' places in their frames differ
    WanderDown,
    SameGround,  // the share that stand as high as the one before
    // Differences between neighbours.
    StepInPlace,
    StepMoved,
    LeastStepInPlace,
    GreatestStepMoved,
    Alternation,  // how much nearer the next but one is than the next
    HalvesAlike,  // how alike the two halves of a frame are, side by side
    HalvesAlikeDown,
    Symmetry,  // how alike a picture and its mirror image are
    End,
};

// For each finalist: its Feature values but for Hinted, and then these.
std::vector<NetworkInputs> measureFinalists(const ArtMask& art, const std::vector<Finalist>& finalists);

}  // namespace flipsheet::slice
