#pragma once

#include <string>
#include <vector>

#include "core/base/result.hpp"
#include "core/model/clip.hpp"

namespace flipsheet::formats {

// Several clips as one animation, which loops endlessly.
struct Montage {
    struct Shown {
        int clip = 0;
        int frame = 0;
    };

    std::vector<Step> steps{};                   // whose `frame` is an index of `pictures`
    std::vector<std::vector<Shown>> pictures{};  // what each cell shows
};

// Every clip must have frames.

// One cell, where each clip plays to its end, or once round if it has none.
Result<Montage> montageInTurn(const std::vector<const Clip*>& clips);

// A cell for each clip, at its own pace, until all loops end together; a warning names those that do not.
// Changes come at multiples of `unit`.
Result<Montage> montageTogether(const std::vector<const Clip*>& clips, Ticks unit,
                                std::vector<std::string>& warnings);

}  // namespace flipsheet::formats
