#pragma once

#include <map>
#include <vector>

#include "core/slice/clips/kinship.hpp"
#include "core/slice/clips/sequence.hpp"
#include "core/slice/network.hpp"

namespace flipsheet::slice {

// What can be said for or against a run of frames being a clip. Counts and differences are logarithms.
enum class RunFeature {
    // The sheet.
    ByColumns,
    Frames,
    Lines,
    OneLine,
    FourLines,
    EightLines,
    ShortLines,  // the share of those before the last that end short
    LastLineShort,
    UnequalFrames,
    FrameSide,
    Softness,
    UsualStep,  // of pixels, from a frame to the next
    UsualShapeStep,
    StepAcross,       // ... to the frame beside it in the next line, against the usual step
    ShapeStepAcross,  // the same, of outlines
    HeadStepAcross,   // ... and of heads
    TurnAcross,       // the change of symmetry there
    LineEndStep,      // ... from the end of a line to the start of the next
    LineRestart,      // ... from the start of a line to that of the next
    LineLoop,         // ... from the end of a line to its own start
    MirroredLines,    // the share of lines that mirror another
    // Where the run lies.
    Length,
    Two,
    Three,
    Four,
    SixOrEight,
    StartsLine,
    EndsLine,
    WholeLine,
    StartsSheet,
    EndsSheet,
    WholeSheet,
    LinesSpanned,
    ShareOfLine,
    TilesLine,   // runs of its length fill its line
    TilesSheet,  // ... or the whole sequence
    OneOfFour,   // ... four or eight times
    Continued,   // the rows' ends alone would make it a clip
    // Its seams: the one before, the one after, and the mean and the greatest of those within.
    StepBefore,
    StepAfter,
    MeanStep,
    GreatestStep,
    LeastStep,
    FirstStep,
    LastStep,
    ShapeBefore,
    ShapeAfter,
    MeanShape,
    GreatestShape,
    ColorsBefore,
    ColorsAfter,
    GreatestColors,
    HeadBefore,
    HeadAfter,
    MeanHead,
    GreatestHead,
    TurnBefore,
    TurnAfter,
    MeanTurn,
    GreatestTurn,
    WideBefore,
    WideAfter,
    MeanWide,
    GreatestWide,
    SpaceBefore,
    SpaceAfter,
    GreatestSpace,
    NewSizeBefore,
    NewSizeAfter,
    GreatestNewSize,
    MassBefore,
    MassAfter,
    GreatestMassChange,
    JumpBefore,  // how much better the pictures would match if moved
    JumpAfter,
    // The seams at the same places in all lines, against the usual step.
    ColumnBefore,
    ColumnAfter,
    GreatestColumn,
    Period,  // seams this far apart, against the others
    WidePeriod,
    WeakestPeriod,  // the least of those seams, against the usual step
    ShorterPeriod,  // the best period that divides this one
    // Its pictures.
    Loop,  // from the last to the first
    ShapeLoop,
    Spread,           // from the first to the middle one
    Restart,          // from the first to the nearest of those after the second
    NextStart,        // from the first to the frame after the run
    PreviousRun,      // frame by frame, from the run of the same length before it
    NextRun,          // ... and after it
    MirroredRun,      // ... and from the nearer of them, mirrored
    PairLoops,        // how much nearer each frame is to the next but one than to the next
    LikeOpening,      // from its first frame to the sheet's, against the same from its middle
    NextLikeOpening,  // ... and from the frame after it
    FirstMass,        // against the mean
    LastMass,
    End,
};

using RunFeatures = FeatureValues<RunFeature>;
using RunInputs = InputsFor<kCountOf<RunFeature> + kCountOf<RunKin>>;

class RunMeasurer {
public:
    RunMeasurer(const Sequence& sequence, Likeness& likeness);

    // All but Continued.
    RunFeatures measure(const Run& run);

private:
    struct Rhythm {
        double step = 0, wide = 0, weakest = 0;
    };

    const Difference& between(int a, int b) {
        return likeness_.between(sequence_.frames[a], sequence_.frames[b]);
    }
    void measureFrames();
    void measureLines();
    void measurePlace(const Run& run, RunFeatures& features) const;
    void measureSeams(const Run& run, RunFeatures& features) const;
    void measureRhythm(const Run& run, RunFeatures& features);
    void measurePictures(const Run& run, RunFeatures& features);
    Rhythm periodOf(int length, int phase, bool inLines);

    const Sequence& sequence_;
    Likeness& likeness_;
    RunFeatures sheet_;
    std::vector<double> columnSteps_;  // by place in a line
    std::map<std::tuple<int, int, bool>, Rhythm> periods_;
};

}  // namespace flipsheet::slice
