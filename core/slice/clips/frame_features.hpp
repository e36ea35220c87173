#pragma once

#include <vector>

#include "core/slice/clips/kinship.hpp"
#include "core/slice/clips/sequence.hpp"
#include "core/slice/network.hpp"

namespace flipsheet::slice {

// The network is told these of a frame, its FrameKin, each Aspect of its difference from each Other, its
// Pose, and how far that has changed since the frame before.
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
    Next3,  // exact differences from the frame so many places on
    Previous3,
    Next4,
    Previous4,
    Next5,
    Previous5,
    Next6,
    Previous6,
    Next7,
    Previous7,
    Next8,
    Previous8,
    HeadNext1,  // ... and those of a third of the figure
    HeadPrevious1,
    HeadNext2,
    HeadPrevious2,
    TrunkNext1,
    TrunkPrevious1,
    TrunkNext2,
    TrunkPrevious2,
    LegsNext1,
    LegsPrevious1,
    LegsNext2,
    LegsPrevious2,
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

using FrameInputs = InputsFor<kCountOf<FrameFeature> + kCountOf<FrameKin> +
                              kCountOf<Other> * kCountOf<Aspect> + 2 * kCountOf<Trait>>;

// For each frame of the sequence.
std::vector<FrameInputs> measureFrames(const Sequence& sequence, Likeness& likeness, const Kinship& kinship);

}  // namespace flipsheet::slice
