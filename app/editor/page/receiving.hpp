#pragma once

#include "app/editor/state/editor.hpp"

// A page gets copies of what is dropped on it, and nothing that lay beside them.
namespace flipsheet::editor {

// Goes on with each zip replaced by a mount of its files, or by the project in it. The work is a job.
void mountArchivesThen(Editor& editor, const std::vector<Path>& paths, const FilesChosen& then);

// To bring a project's art, a user has to choose it along with the project. It is not to be opened twice.
std::vector<Path> withoutArtOfProjects(std::vector<Path> paths);

// As dropPaths(), but a project opens by itself, even from a zip or a folder.
void dropOnPage(Editor& editor, const std::vector<Path>& paths);

// A picture from the clipboard is on no disk, so a project that is made of it begins as unsaved work.
void pasteOnPage(Editor& editor, const std::vector<Path>& paths);

// Tells how to bring the art, if the project came without it.
void tellOfArtLeftBehind(Messages& messages, const Tab& tab);

}  // namespace flipsheet::editor
