#pragma once

#include "app/editor/state/editor.hpp"
#include "core/project/organize.hpp"

namespace flipsheet::editor {

inline constexpr const char* kOrganizeStep = "Organize";

// As one undo step, with a notice that offers the characters if there are several.
void takeOrganized(Messages& messages, Tab& tab, const project::Organized& organized);

// These are jobs.
void organizeProject(Jobs& jobs, const Tab& tab);
// One sheet is organized only in a project that has been.
void organizeAddedSheets(Jobs& jobs, const Tab& tab, const std::set<SheetId>& added);
void askForCharacters(Jobs& jobs, const Tab& tab);
// Each gets a tab. The pack's own is closed if it has never been edited or saved.
void openCharacters(Jobs& jobs, const Tab& tab, const std::vector<project::Character>& characters);

}  // namespace flipsheet::editor
