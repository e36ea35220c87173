#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/progress.hpp"
#include "core/slice/proposal.hpp"

namespace flipsheet::slice {

// What the caller knows beyond the pixels.
struct Hints {
    std::string fileName{};
    std::vector<Size> siblingCells{};    // cell sizes found in the images that came with this one
    std::vector<Slice> definedFrames{};  // from a definition beside the image
    std::optional<Keying> keying{};      // the user's choice, which is then not guessed
};

struct Detection {
    Keying keying{};
    std::vector<Proposal> proposals{};  // best first; none if the image is blank or the work was cancelled
    bool unsure = false;
    std::string message{};  // for the user, when there is something to say
};

Keying detectBackground(const Image& source);

Detection detect(const Image& source, const Hints& hints, Progress& progress);

}  // namespace flipsheet::slice
