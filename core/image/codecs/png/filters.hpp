#pragma once

#include <cstdint>
#include <span>

namespace flipsheet::inline image::png {

enum class Filter : std::uint8_t { None, Sub, Up, Average, Paeth };

// For a row of RGBA pixels.
void applyPaeth(std::span<const std::uint8_t> row, const std::uint8_t* above, std::uint8_t* out);

// Restores a row into `out`, which is the row itself or lies apart from it. `step` is the bytes in a pixel,
// 1, 3 or 4. Gives false for an unknown filter.
bool undoFilter(Filter filter, int step, std::span<const std::uint8_t> row, const std::uint8_t* above,
                std::uint8_t* out);

}  // namespace flipsheet::inline image::png
