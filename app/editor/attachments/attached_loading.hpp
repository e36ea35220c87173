#pragma once

#include <vector>

#include "app/editor/jobs/jobs.hpp"
#include "app/editor/state/tab.hpp"
#include "core/project/attached_files.hpp"

namespace flipsheet::editor {

struct AttachedProject {
    project::AttachedFile file{};
    ProjectArt art{};
};

// Slow.
std::shared_ptr<const AttachedProject> loadAttachedProject(const Path& path, Progress& progress);

// Starts a job for the attachments' files that are new or have changed, and lets go of the unused.
void loadAttachments(Jobs& jobs, Tab& tab);

// Null until that file has been tried.
const AttachedProject* attachedProject(const Tab& tab, const Path& path);

project::AttachedFiles attachedFilesOf(const Tab& tab);

// Adds the files that those were made from, such as their images.
std::vector<project::UsedFile> withAttachedFiles(std::vector<project::UsedFile> files, const Tab& tab);

}  // namespace flipsheet::editor
