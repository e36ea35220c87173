#pragma once

#include <cstddef>

namespace flipsheet::inline image {

// For fresh memory that is about to be filled. Faulting a sheet in by small pages takes longer than inflating
// it, and only Linux can be asked for large ones.
#ifdef __linux__
void preferLargePages(void* memory, std::size_t bytes);
#else
inline void preferLargePages(void* /*memory*/, std::size_t /*bytes*/) {}
#endif

}  // namespace flipsheet::inline image
