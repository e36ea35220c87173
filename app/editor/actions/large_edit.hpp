#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/editor/jobs/jobs.hpp"
#include "app/editor/state/messages.hpp"
#include "app/editor/state/tab.hpp"

namespace flipsheet::editor {

// From this many frames on, an edit of them all is long enough to be seen in what plays.
inline constexpr std::size_t kManyFrames = 4000;

struct UndoStep {
    std::string name{};
    Document doc{};
    std::optional<edit::Selection> selection{};
    std::function<void(Tab&)> then{};  // once it is committed
};

// It gets the committed document, and must touch nothing else that it has not copied. An error is a hint
// at why there is nothing to do.
using LargeEdit = std::function<Result<UndoStep>(const Document&, const edit::Selection&)>;

// For an edit that may remake every frame: at once, or in a job if there are many. Whatever comes next waits
// for that job, so edits keep their order. `furtherFrames` are those that it brings along.
void commitLarge(Messages& messages, Jobs& jobs, Tab& tab, LargeEdit edit, std::size_t furtherFrames = 0);

}  // namespace flipsheet::editor
