#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/editor/state/editor.hpp"

namespace flipsheet::editor {

// It may be called again, if the project is edited while it works.
using ArtEdit = std::function<Result<Document>(const Document&, project::ImageCache&, Progress&)>;

// One undo step that needs pixels, made in a job. `files` are those that it brings into the project.
void editArtInJob(Jobs& jobs, const Tab& tab, const std::string& name, const std::vector<Path>& files,
                  const ArtEdit& edit, const std::function<void(Editor&, Tab&)>& then = {});

// One undo step: at once, unless it changes what art a sheet has.
void editArt(Editor& editor, Tab& tab, const std::string& name,
             const std::function<Result<Document>(const Document&)>& edit);

// `chosen` gets absolute paths.
void askForImages(Editor& editor, const Tab& tab, FileQuestion::Kind kind, const std::string& title,
                  const std::function<void(Editor&, Tab&, const std::vector<Path>&)>& chosen);

}  // namespace flipsheet::editor
