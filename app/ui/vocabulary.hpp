#pragma once

#include "app/editor/state/editor.hpp"
#include "app/kit/area.hpp"

namespace flipsheet::ui {

// The names that stand on nearly every line of a pane.
using namespace kit;
using editor::Editor;
using editor::EditSession;
using editor::Tab;

}  // namespace flipsheet::ui
