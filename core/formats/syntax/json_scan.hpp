#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.hpp"

// What is learnt from JSON text in one quick pass, without a tree.
namespace flipsheet::formats {

// Refuses what is past a limit; the entries of all values named "frames" count as frames. Otherwise gives
// the text for the parser, with each trailing comma blanked and every line in its place.
Result<std::string> screenJson(std::string_view text);

int lineAtOffset(std::string_view text, std::size_t offset);
// Where a value starts, if that many others start before it.
int lineOfValue(std::string_view text, std::size_t valuesBefore);

// The top of a JSON object, so that even a damaged file can be told by it.
struct JsonOutline {
    std::string_view format{};             // the value of "format"
    std::vector<std::string_view> keys{};  // up to that one

    bool has(std::string_view key) const;
};

JsonOutline outlineJson(std::string_view text);

// Whether the text, after any comments or a conflict's first mark, begins a JSON object.
bool startsJsonObject(std::string_view text);

// Whether it is a project, game JSON or an atlas that has all its parts, and stops before its last brace.
bool lacksOnlyClosingBrace(std::string_view text);

}  // namespace flipsheet::formats
