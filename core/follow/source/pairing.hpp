#pragma once

#include <vector>

#include "core/follow/source/reading.hpp"

namespace flipsheet::follow {

// Which clips and frames of two versions of a source are the same ones. Frames count as in framesOf(), and
// -1 is none.
struct SourcePairing {
    std::vector<int> newClipOf{}, oldClipOf{};
    std::vector<int> newOf{}, oldOf{};
    std::vector<int> twinOf{};  // for an old frame without a partner, a new one with the same picture
};

// Pairs by equal pictures, then by names where those have not shifted, then by likeness and order.
// `oldLooks` has a hash of 0 where a picture's looks are not known.
SourcePairing pairSources(const Source& old, const std::vector<Fingerprint>& oldLooks, const Reading& now);

// Whether one could be a new version of the other.
bool seemAlike(const Fingerprint& a, const Fingerprint& b);

}  // namespace flipsheet::follow
