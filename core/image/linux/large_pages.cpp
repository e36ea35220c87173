#include "core/image/large_pages.hpp"

#include <sys/mman.h>

#include <memory>

namespace flipsheet::inline image {

void preferLargePages(void* memory, std::size_t bytes) {
    constexpr std::size_t kLargePage = std::size_t{2} << 20;
    if (std::align(kLargePage, kLargePage, memory, bytes) != nullptr)
        ::madvise(memory, bytes - bytes % kLargePage, MADV_HUGEPAGE);
}

}  // namespace flipsheet::inline image
