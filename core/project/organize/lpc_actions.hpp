#pragma once

#include "core/project/organize/short_names.hpp"

namespace flipsheet::project {

// LPC art also comes as a sheet an action. Where two of a character's sheets have the names and the lengths
// of LPC's actions, their rows get its facings, and the walk's first frame is the stand.
Document withLpcFacings(Document doc, const std::vector<Strip>& strips, const std::vector<ShortName>& names);

}  // namespace flipsheet::project
