#pragma once

#include <optional>

#include "core/follow/matching.hpp"
#include "core/follow/transform.hpp"

// Whether new art is a version of the old at all. Matching alone pairs anything that lies in the same place.
namespace flipsheet::follow {

struct MatchedArt {
    const PlacedPictures& before;
    const PlacedPictures& now;
    const Matching& matching;
    Size oldSize;
    const Image& keyed;
};

// Whether the pairs show most of the old pictures retouched or recoloured, or a good part of them unchanged.
// It is asked of those that have vanished, or of the others.
bool isRecognised(const MatchedArt& art, bool ofVanished);

// Whether nearly all old pictures have a new version in their very rectangle.
bool keepsRectangles(const PlacedPictures& before, const PlacedPictures& now);

// Whether the new art is the old turned over, as a whole or picture by picture.
bool isFlipped(const MatchedArt& art);

// The scale at which the new pictures are the old ones in the same order, wherever they lie.
std::optional<Transform> scalingBetween(const PlacedPictures& before, const PlacedPictures& now);

}  // namespace flipsheet::follow
