#pragma once

#include <string>
#include <string_view>

// What a merge leaves unsettled is kept in the object that it concerns, as an unknown key. So it moves and
// goes with that object, and every version of Flipsheet saves it again. core/compare reads it.
namespace flipsheet::formats {

inline constexpr std::string_view kConflictKey = "conflict";
inline constexpr std::string_view kNoteKey = "note";

// Adds a doubt, in words, to an object's unknown keys.
void addMergeNote(std::string& unknownKeys, std::string note);

// The note for a clip that had to give up its name.
std::string sameNameNote(std::string_view name);

}  // namespace flipsheet::formats
