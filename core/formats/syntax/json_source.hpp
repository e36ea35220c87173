#pragma once

#include <forward_list>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "core/formats/syntax/json_value.hpp"

namespace flipsheet::formats {

// What the handles of one document share. Only this folder includes it, as the library is slow to compile.
struct JsonSource {
    std::string text{};
    Json root{};
    bool edited = false;
    std::forward_list<std::string> spellings{};  // of numbers that were asked for as text
    std::optional<Error> error{};
};

// Such as `line 7: clips["run"].frames[2].w: `. Slow, and so only for an error.
std::string placeOf(const JsonSource& source, const Json& node, std::string_view missingKey);

// An object's members as the list that they are, where the library would search by key.
inline const Json::object_t::Container& membersOf(const Json& object) {
    return *object.get_ptr<const Json::object_t*>();
}

}  // namespace flipsheet::formats
