#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "app/kit/text/clusters.hpp"

// The order of text that runs both ways, by Unicode's bidirectional algorithm.
namespace flipsheet::kit {

enum class Direction { LeftToRight, RightToLeft };

// Whether the character may bring any reordering about.
bool runsRightToLeft(char32_t character);

// That of the first letter, unless this is one of the interface's sentences, which only starts with a name.
Direction directionOf(std::span<const Cluster> clusters);

// A cluster of an odd level runs from right to left.
std::vector<std::uint8_t> levelsOf(std::span<const Cluster> clusters, Direction direction);

// The indices of the clusters from left to right.
std::vector<std::int32_t> visualOrderOf(std::span<const std::uint8_t> levels);

}  // namespace flipsheet::kit
