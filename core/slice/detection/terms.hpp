#pragma once

#include <array>
#include <cstddef>

namespace flipsheet {

// What can be said for or against one explanation of a sheet. Its score is their weighted sum.
enum class Term {
    // A grid's cuts, summed over both axes.
    CleanCuts,   // how unlikely cuts this clean are by chance
    Severing,    // art that the cuts run through, against the art beside them
    Echo,        // detail that recurs one pitch on
    EchoPeak,    // ... and more than at the pitches beside it
    InnerEcho,   // detail that recurs within one cell
    Drift,       // art that creeps across its cells
    OffCentre,   // art that keeps to one side of them
    Untidy,      // cells that do not fill the image
    Spaced,      // ... but would with a small gap or margin
    Padded,      // ... or do fill it up to a power of two
    Offset,      // cells that start away from the edge
    RoundPitch,  // a multiple of 8
    Seams,
    InnerCuts,
    Cut,
    Slack,
    Unclean,
    Wander,
    Aligned,
    Centred,
    Tight,
    SameSpacing,
    // A grid's cells.
    Square,
    Oblong,
    Holes,    // empty cells before full ones
    Misfit,   // neighbours would cover one another better if moved
    Severed,  // frames that a cut runs through
    Vacancy,
    // The pictures, however they were cut.
    SideBySide,  // a frame falls into two halves, left and right
    Stacked,     // ... or above and below
    Waist,       // ... or nearly does
    WorstHalves,
    WorstWaist,
    Giants,
    Crowded,
    MostCrowded,
    Bodies,     // a frame holds several large pieces
    SizeJumps,  // neighbours differ in weight
    Crumbs,     // frames with next to nothing in them
    Unlike,     // neighbours differ in shape
    OddColors,  // ... or in colour
    Slender,    // pictures far from square
    Tiny,       // frames of a few pixels
    Count,
    // The kind of explanation.
    Single,
    Loose,
    LooseCount,
    Merging,
    Interlocked,  // loose sprites whose boxes overlap
    Parted,       // ... or that were cut apart where they touch
    Snug,
    Repacked,
    Shadows,
    Stacks,
    Ragged,
    Lettering,
    SeveralGrids,
    LeftOut,  // art in no frame
    Labels,   // lettering left out
    Hinted,
    End,
};

struct Terms {
    std::array<double, static_cast<std::size_t>(Term::End)> values{};

    double& operator[](Term term) { return values[static_cast<std::size_t>(term)]; }
    double operator[](Term term) const { return values[static_cast<std::size_t>(term)]; }
    void add(const Terms& other, double share = 1) {
        for (std::size_t i = 0; i < values.size(); ++i) values[i] += share * other.values[i];
    }
};

// In log odds: an explanation that scores 1 more is e times as likely.
double scoreOf(const Terms& terms);

}  // namespace flipsheet
