// Library calls that go over a whole sheet in one loop. The linker sends them here, to be done in pieces.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <cstring>

#include "core/base/yield.hpp"

namespace flipsheet::platform {
namespace {

constexpr std::size_t kPieceBytes = std::size_t{128} << 10;
constexpr std::size_t kLongBytes = 64 * kPieceBytes;

void inPieces(std::size_t size, const auto& work) {
    for (std::size_t done = 0; done < size; done += kPieceBytes) {
        work(done, std::min(kPieceBytes, size - done));
        if (size >= kLongBytes) mayYield();
    }
}

std::uint32_t sumInPieces(const auto& add, std::uint32_t sum, const std::byte* bytes, std::size_t size) {
    if (size < kLongBytes) return add(sum, bytes, size);
    inPieces(size, [&](std::size_t start, std::size_t length) { sum = add(sum, bytes + start, length); });
    return sum;
}

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" {

std::uint32_t __real_libdeflate_adler32(std::uint32_t sum, const std::byte* bytes, std::size_t size);
std::uint32_t __real_libdeflate_crc32(std::uint32_t sum, const std::byte* bytes, std::size_t size);

std::uint32_t __wrap_libdeflate_adler32(std::uint32_t sum, const std::byte* bytes, std::size_t size) {
    return sumInPieces(__real_libdeflate_adler32, sum, bytes, size);
}

std::uint32_t __wrap_libdeflate_crc32(std::uint32_t sum, const std::byte* bytes, std::size_t size) {
    return sumInPieces(__real_libdeflate_crc32, sum, bytes, size);
}

void* __wrap_calloc(std::size_t count, std::size_t each) {
    std::size_t size = 0;
    if (__builtin_mul_overflow(count, each, &size)) return nullptr;
    auto* const memory = static_cast<std::byte*>(std::malloc(size));
    if (memory != nullptr)
        inPieces(size,
                 [&](std::size_t start, std::size_t length) { std::memset(memory + start, 0, length); });
    return memory;
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

}  // namespace flipsheet::platform
