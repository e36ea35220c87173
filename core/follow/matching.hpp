#pragma once

#include <vector>

#include "core/model/sprite.hpp"

namespace flipsheet::follow {

// A frame's picture in the old art or the new.
struct PlacedPicture {
    Rect rect{};
    Fingerprint print{};
    int line = 0;  // its row; -1 for a picture that no longer has a place

    Rect art() const { return print.art.moved(rect.corner()); }
};

using PlacedPictures = std::vector<PlacedPicture>;

// A dozen at most, evenly spread.
PlacedPictures samplesOf(const PlacedPictures& pictures);

struct Matching {
    std::vector<int> newOf{};  // for each old picture the new one that continues it, or -1
    std::vector<int> oldOf{};  // and the reverse

    void pair(int before, int now) {
        newOf[before] = now;
        oldOf[now] = before;
    }
    bool bothFree(int before, int now) const { return newOf[before] < 0 && oldOf[now] < 0; }
};

// All three take their pictures line by line, and only add to the pairs that there are.
Matching matchEqualPictures(const PlacedPictures& before, const PlacedPictures& now);
void matchAlikePictures(const PlacedPictures& before, const PlacedPictures& now, Matching& matching);
// By standing beside a picture that is matched, or on the same spot.
void matchPlaces(const PlacedPictures& before, const PlacedPictures& now, Matching& matching);

}  // namespace flipsheet::follow
