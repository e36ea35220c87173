#pragma once

#include "app/kit/ui.hpp"

namespace flipsheet::kit {

// A few lines to paste elsewhere, with a button that copies them.
void codeBox(Ui& ui, std::string_view name, const Area& area, const std::string& code);
double codeBoxHeight(std::string_view code);

}  // namespace flipsheet::kit
