#pragma once

#include "core/edit/markers.hpp"
#include "core/model/spans.hpp"

namespace flipsheet::editor {

class EditSession;
class Jobs;
class Messages;
struct Tab;
struct Workspace;

// A small document of its own, so that it can be pasted into any tab.
struct Clipboard {
    enum class Holds { Nothing, Marker, Span, Frames, Clips };

    Holds holds = Holds::Nothing;
    Document fragment{};
    edit::Marker marker{};  // of the fragment's only frame
    Span span{};            // in played time
};

// Copies what is selected in the focused pane.
void copySelection(const Workspace& workspace, Clipboard& clipboard, const EditSession& session);
void paste(const Clipboard& clipboard, Messages& messages, Jobs& jobs, Tab& tab);

}  // namespace flipsheet::editor
