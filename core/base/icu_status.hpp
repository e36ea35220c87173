#pragma once

#include <unicode/utypes.h>

#include <new>
#include <stdexcept>
#include <string>

namespace flipsheet::inline base {

// No input makes these calls fail: only a lack of memory does, or a build whose ICU lacks data.
inline void requireSuccess(UErrorCode status) {
    if (status == U_MEMORY_ALLOCATION_ERROR) throw std::bad_alloc();
    if (status > U_ZERO_ERROR) throw std::runtime_error(std::string("ICU: ") + u_errorName(status));
}

}  // namespace flipsheet::inline base
