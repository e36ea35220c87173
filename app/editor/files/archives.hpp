#pragma once

#include "app/editor/state/editor.hpp"

// A zip's art lies in the editor's own folder, where crash recovery finds it, until the project is saved.
namespace flipsheet::editor {

bool hasArchive(const std::vector<Path>& paths);

// Goes on with each zip replaced by its unpacked folder. The work is a job.
void unpackThen(Editor& editor, const std::vector<Path>& paths, const FilesChosen& then);

// As addToProject(), but a zip that the project has art of brings it up to date instead.
void addWithArchives(Editor& editor, const Tab& tab, const std::vector<Path>& paths);

// Keeps a recovered document's art from being swept away.
void holdUnpackedArt(Editor& editor, const Document& doc);

// Removes the art that no running editor and no unsaved work needs.
void sweepUnpackedArt(const Path& stateFolder);

}  // namespace flipsheet::editor
