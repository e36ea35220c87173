#pragma once

#include <vector>

#include "core/slice/clips/sequence.hpp"
#include "core/slice/network.hpp"

namespace flipsheet::slice {

// The network is told these of a frame, and then each Aspect of its difference from each Other.
enum class FrameFeature {
    ByColumns,
    StartsSheet,
    EndsSheet,
    StartsLine,
    EndsLine,
    HasAbove,
    SpaceBefore,
    SpaceAfter,
    Asymmetry,
    Next5,  // of pixels alone, from the frame so many places on
    Previous5,
    Next6,
    Previous6,
    Next7,
    Previous7,
    Next8,
    Previous8,
    End,
};

// Differences are told against the usual one, and are 0 where there is no such frame.
enum class Other {
    Usual,  // the median of all steps from a frame to the next
    Opening,
    Above,  // at its place in the line before
    Next1,
    Previous1,
    Next2,
    Previous2,
    Next3,
    Previous3,
    Next4,
    Previous4,
    End,
};

enum class Aspect {
    InPlace,
    Pixels,
    Shape,
    Colors,
    Heads,
    Mirrored,
    End,
};

// For each frame of the sequence.
std::vector<NetworkInputs> measureFrames(const Sequence& sequence, Likeness& likeness);

}  // namespace flipsheet::slice
