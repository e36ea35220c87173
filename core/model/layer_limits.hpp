#pragma once

#include <cstddef>

namespace flipsheet::inline model {

inline constexpr std::size_t kMaxLayers = 1000;  // of a sheet
inline constexpr std::size_t kMaxVariants = 1000;

}  // namespace flipsheet::inline model
