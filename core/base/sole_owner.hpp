#pragma once

#include <memory>

namespace flipsheet::inline base {

// Whether the value may be changed in place, for copy-on-write.
template <class T>
bool isSoleOwner(const std::shared_ptr<T>& pointer) {
    if (pointer.use_count() > 1) return false;
    // Another thread may only just have let go. Dropping a reference waits for its reads; counting does not.
    std::shared_ptr<T>(pointer).reset();
    return true;
}

}  // namespace flipsheet::inline base
