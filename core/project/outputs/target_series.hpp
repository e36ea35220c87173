#pragma once

#include <string_view>
#include <vector>

#include "core/base/result.hpp"
#include "core/model/document.hpp"

namespace flipsheet::project {

// In a target's path, each stands for every name in turn, or for the one that the target gives.
inline constexpr std::string_view kVariantMark = "{variant}";
inline constexpr std::string_view kClipMark = "{clip}";

// A mark may be typed in any letter case.
std::string withMarkFilled(std::string text, std::string_view mark, std::string_view filling);

// A mark counts unless it is in the name of a folder that holds the project's art.
bool hasMark(const Document& doc, const Path& path, std::string_view mark);

// One of the exports that a target stands for.
struct SingleExport {
    ExportTarget target{};                 // with no mark in its path
    bool sharesFolder = false;             // with the same export of other variants
    const ExportTarget* series = nullptr;  // the target that it came from, if that has a mark
};

// Variant by variant, then clip by clip. An unknown name's error lists those that there are.
Result<std::vector<SingleExport>> singleExportsOf(const Document& doc, const ExportTarget& target);

// Where those are written; the target's own path if it has an error.
std::vector<Path> pathsOf(const Document& doc, const ExportTarget& target);

}  // namespace flipsheet::project
