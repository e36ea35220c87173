#pragma once

#include "core/slice/network.hpp"

namespace flipsheet::slice {

// What can be said for or against one explanation of a sheet. Its rough score is their weighted sum.
enum class Feature {
    // A grid's cuts, summed over both axes.
    CutCost,               // art that the cuts run through, against the art beside them
    BlindCuts,             // cuts through the thick of it, with no sign of a pitch
    Autocorrelation,       // detail that recurs one pitch on
    AutocorrelationPeak,   // ... and more than at the pitches beside it
    InnerAutocorrelation,  // detail that recurs within one cell
    InnerCuts,             // cells that could be cut cleanly again
    Drift,                 // art that creeps across its cells
    FreeDrift,             // ... although they were free to follow it
    Jitter,                // ... or moves about in them
    Aligned,               // ... or begins or ends where it does in the cells before
    Centred,               // as much room before the art as after it
    Tight,                 // ... or none at all
    Remainder,             // cells that do not fill the image
    FewCells,              // ... and are so few that some pitch was bound to suit them
    Padded,                // ... but for its padding to a power of two
    RoundedDown,           // ... or but for less than a pixel a cell
    Offset,                // cells that start away from the edge, and not by an even margin
    RoundPitch,            // a multiple of 8
    OffScale,              // cells that end within an enlarged pixel
    // A grid's cells.
    SameSpacing,   // one margin and one gap both ways
    EvenlySpaced,  // ... with which the cells fill the image
    Square,
    Holes,         // empty cells before full ones
    Misalignment,  // neighbours would cover one another better if moved
    EmptySpace,    // room around the art
    // The pictures, however they were cut.
    Bottleneck,       // a frame nearly falls into two halves
    WorstBottleneck,  // the same, of the worst frame
    Stacked,          // an empty line parts it into unlike halves, as it does a body and its shadow
    TwoBodies,        // frames hold two bodies of the same colours
    WorstTwoBodies,   // the same, of the worst frame
    Sliced,           // frames that hold only part of a piece which would fit in one
    Merged,           // a picture far larger than the others that nearly falls into two
    ShapeChange,      // neighbours differ in shape
    ColorChange,      // ... or in colour
    Elongation,       // pictures far from square
    Tiny,             // frames of a few pixels
    Count,
    // The kind of explanation.
    Single,
    Loose,
    Irregular,      // loose sprites that stand in rows, but at no pitch
    Overlapping,    // ... or whose boxes overlap
    Parted,         // ... or that were cut apart where they touch
    TightlyPacked,  // ... or lie as an atlas packer leaves them
    Unpacked,       // ... or were found by undoing a packer's work
    Extruded,       // ... and parted where it had repeated their edges
    Bands,          // bands of rows, cut apart
    SeveralGrids,   // ... with this many pitches
    Ragged,         // ... and every row its own height
    LeftOut,        // art in no frame
    Labels,         // something like lettering is left out
    Lettering,      // ... and it is of one ink
    Hinted,         // a name, a sibling or guide boxes speak for it
    End,
};

using Features = FeatureValues<Feature>;

}  // namespace flipsheet::slice
