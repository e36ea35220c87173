#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace flipsheet::kit {

// What a reader takes for one character: a letter with its marks, a conjunct, a flag, a family of emoji.
struct Cluster {
    enum class Kind { Text, Emoji, Control };

    std::size_t from = 0, to = 0;  // in bytes
    char32_t base = 0;             // its first character
    char32_t composed = 0;         // one character that stands for all of it, if there is one
    Kind kind = Kind::Text;
};

std::vector<Cluster> clustersOf(std::string_view text);

// Whether the character is a cluster of text among any others of which that is true.
bool standsAlone(char32_t character);

}  // namespace flipsheet::kit
