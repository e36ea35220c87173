#include "core/formats/syntax/conflict_marks.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/formats/syntax/json_scan.hpp"

namespace flipsheet::formats {
namespace {

// Not the row of equals signs between the sides, which may also underline a title.
constexpr std::string_view kConflictMarks[] = {"<<<<<<<", "|||||||", ">>>>>>>"};

}  // namespace

bool startsWithConflictMark(std::string_view text) {
    return std::ranges::any_of(kConflictMarks, [&](std::string_view mark) {
        return text.starts_with(mark) && !text.substr(mark.size()).starts_with(mark.front());
    });
}

Error conflictAt(std::string_view mark) {
    return {fmt::format("a merge conflict {} here; keep one side of it, and remove its marks",
                        mark.starts_with('<') ? "starts" : "has left a mark")};
}

Status checkForConflict(std::string_view text) {
    std::size_t first = std::string_view::npos;
    for (const std::string_view mark : kConflictMarks)
        for (std::size_t at = text.find(mark); at < first; at = text.find(mark, at + mark.size()))
            if ((at == 0 || text[at - 1] == '\n') && startsWithConflictMark(text.substr(at))) first = at;
    if (first == std::string_view::npos) return {};
    return conflictAt(text.substr(first)).within(fmt::format("line {}", lineAtOffset(text, first)));
}

}  // namespace flipsheet::formats
