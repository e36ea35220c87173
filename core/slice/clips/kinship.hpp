#pragma once

#include <vector>

#include "core/slice/clips/sequence.hpp"
#include "core/slice/network.hpp"

namespace flipsheet::slice {

// How a frame stands among all the others. Differences are logarithms, against the usual step.
enum class FrameKin {
    RankNext1,  // how many frames are more like it than the one so many places on
    RankPrevious1,
    RankNext2,
    RankPrevious2,
    RankNext3,
    RankPrevious3,
    ExactNext,
    ExactPrevious,
    SameAsNext,
    SameAsPrevious,
    NearestEarlier,
    NearestLater,
    Repeats,
    IsRepeated,
    Copies,
    Unusual,      // its mean difference from all
    NearestAway,  // in places
    // The nearest but for its neighbours, and whether their own neighbours are alike too.
    TwinBefore,
    TwinAfter,
    TwinStartsLine,
    TwinEndsLine,
    // The same of the frame that is most like its mirror image.
    Reflection,
    ReflectionAway,
    ReflectionBefore,
    ReflectionAfter,
    ReflectionStartsLine,
    ReflectionEndsLine,
    BackwardsBefore,  // ... were they laid out in the other direction
    BackwardsAfter,
    End,
};

// The same of a run.
enum class RunKin {
    Within,  // the mean over all its pairs
    WithRunBefore,
    WithRunAfter,
    WithAllOthers,
    NearestWithin,  // the share of its frames whose nearest is one of its own
    RankLoop,
    RankLoopBack,
    ExactLoop,
    LoopPastFirst,
    End,
};

// Every frame of a sequence against every other.
class Kinship {
public:
    Kinship(const Sequence& sequence, const Likeness& likeness);

    // 0 where there is no such frame.
    double between(int a, int b) const { return has(a) && has(b) ? plain(a, b) - usual_ : 0; }
    FeatureValues<FrameKin> of(int place) const;
    FeatureValues<RunKin> of(const Run& run) const;

private:
    bool has(int place) const { return place >= 0 && place < sequence_.size(); }
    double plain(int a, int b) const { return likeness_.exactly(sequence_.frames[a], sequence_.frames[b]); }
    double mirrored(int a, int b) const;
    double rankOf(int place, int other) const;
    double sumOver(const Run& a, const Run& b) const;
    void noteTwins(int place, FeatureValues<FrameKin>& kin) const;

    const Sequence& sequence_;
    const Likeness& likeness_;
    double usual_ = 0;
    std::vector<int> nearest_;
    std::vector<double> sums_;  // a summed-area table
};

}  // namespace flipsheet::slice
