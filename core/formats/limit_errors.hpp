#pragma once

#include <string>

#include "core/base/limits.hpp"
#include "core/base/result.hpp"

namespace flipsheet {

// tooMany("frames"), for whatever kMaxFrames bounds.
inline Error tooMany(const std::string& things) {
    static_assert(kMaxFrames == 100'000);
    return {"past the limit of 100,000 " + things};
}

}  // namespace flipsheet
