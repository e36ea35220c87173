#pragma once

#include <string>

#include "app/editor/state/editor.hpp"

namespace flipsheet::editor {

// "hero.json and art/", or empty if the project is linked to nothing.
std::string describeSources(const Document& doc);

// Shows what the project is linked to, and offers to link it to a file or a folder, or to unlink it.
void askAboutSource(Messages& messages, const Tab& tab);

}  // namespace flipsheet::editor
