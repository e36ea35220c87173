#pragma once

#include "app/editor/state/editor.hpp"
#include "core/slice/align.hpp"

namespace flipsheet::editor {

// Aligns the selected clips or frames where that steadies them, and tells the jitter before and after.
void alignSelected(const Tools& tools, Jobs& jobs, const Tab& tab, slice::Alignment alignment);

}  // namespace flipsheet::editor
