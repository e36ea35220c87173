#pragma once

#include <vector>

#include "core/slice/detect/candidates/candidates.hpp"

namespace flipsheet::slice {

struct Choice {
    std::vector<const Candidate*> candidates{};
    double confidence = 1;  // the chance that the first is right, if any candidate is
};

// The best candidates that differ from one another, with a grid and loose sprites among them if possible.
Choice chooseCandidates(const ArtMask& art, const std::vector<Candidate>& candidates);

// Whether the others come near the best, or the best is poor.
bool isUnsure(const Choice& choice);

}  // namespace flipsheet::slice
