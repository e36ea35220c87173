#pragma once

#include <string>
#include <unordered_set>

#include "core/model/document.hpp"

namespace flipsheet::inline model {

// The sheets that some frame draws on.
std::unordered_set<SheetId> usedSheets(const Document& doc);

// The clip of that name, or the first if the name is empty. An error lists the names that there are.
Result<const Clip*> chooseClip(const Document& doc, const std::string& name);

// The same for variants. With none, an empty name gives null.
Result<const Variant*> chooseVariant(const Document& doc, const std::string& name);

}  // namespace flipsheet::inline model
