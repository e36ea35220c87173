#pragma once

#include "core/edit/markers.hpp"

namespace flipsheet::editor {

class Editor;
class Project;

// A small document of its own, so that it can be pasted into any tab.
struct Clipboard {
    enum class Holds { Nothing, Marker, Frames, Clips };

    Holds holds = Holds::Nothing;
    Document fragment{};
    edit::Marker marker{};  // of the fragment's only frame
};

// Copies what is selected in the focused pane.
void copySelection(Editor& editor, Project& project);
void paste(Editor& editor, Project& project);

}  // namespace flipsheet::editor
