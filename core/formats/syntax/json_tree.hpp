#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/formats/syntax/json_value.hpp"

namespace flipsheet::formats {

// What lies behind JsonValue: every value in file order, each followed by its children.
struct JsonTree {
    struct Node {
        std::uint32_t start = 0;  // in `letters`: the key, then the spelling
        std::uint32_t keyLength = 0;
        std::uint32_t length = 0;  // of the spelling, or the number of children
        std::uint32_t after = 0;   // the index that follows the last child
        std::uint32_t line = 0;
        JsonKind kind = JsonKind::Null;
    };

    std::vector<Node> nodes{};
    std::string letters{};
    std::optional<Error> error{};
};

}  // namespace flipsheet::formats
