#pragma once

#include <array>
#include <cstddef>

namespace flipsheet::slice {

// What can be said for or against one explanation of a sheet. Its score is their weighted sum.
enum class Term {
    // A grid's cuts, summed over both axes.
    Severing,    // art that the cuts run through, against the art beside them
    Blind,       // cuts through the thick of it, with no sign of a pitch
    Echo,        // detail that recurs one pitch on
    EchoPeak,    // ... and more than at the pitches beside it
    InnerEcho,   // detail that recurs within one cell
    InnerCuts,   // cells that could be cut cleanly again
    Drift,       // art that creeps across its cells
    FreeDrift,   // ... although they were free to follow it
    Wander,      // ... or moves about in them
    Aligned,     // ... or begins or ends where it does in the cells before
    Centred,     // as much room before the art as after it
    Tight,       // ... or none at all
    Untidy,      // cells that do not fill the image
    Unproven,    // ... and are so few that some pitch was bound to suit them
    Padded,      // ... but for its padding to a power of two
    Offset,      // cells that start away from the edge, and not by an even margin
    RoundPitch,  // a multiple of 8
    OffScale,    // cells that end within an enlarged pixel
    // A grid's cells.
    SameSpacing,  // one margin and one gap both ways
    Square,
    Holes,    // empty cells before full ones
    Misfit,   // neighbours would cover one another better if moved
    Vacancy,  // room around the art
    // The pictures, however they were cut.
    Waist,       // a frame nearly falls into two halves
    WorstWaist,  // the same, of the worst frame
    Stacked,     // an empty line parts it into unlike halves, as it does a body and its shadow
    Twins,       // frames hold two bodies of the same colours
    WorstTwins,  // the same, of the worst frame
    Sliced,      // frames that hold only part of a piece which would fit in one
    Merged,      // a picture far larger than the others that nearly falls into two
    Unlike,      // neighbours differ in shape
    OddColors,   // ... or in colour
    Slender,     // pictures far from square
    Tiny,        // frames of a few pixels
    Count,
    // The kind of explanation.
    Single,
    Loose,
    Irregular,     // loose sprites that stand in rows, but at no pitch
    Interlocked,   // ... or whose boxes overlap
    Parted,        // ... or that were cut apart where they touch
    Snug,          // ... or lie as an atlas packer leaves them
    Stacks,        // bands of rows, cut apart
    SeveralGrids,  // ... with this many pitches
    Ragged,        // ... and every row its own height
    LeftOut,       // art in no frame
    Labels,        // something like lettering is left out
    Lettering,     // ... and it is of one ink
    Hinted,        // a name, a sibling or guide boxes speak for it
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

}  // namespace flipsheet::slice
