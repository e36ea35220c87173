#pragma once

#include <string>
#include <string_view>

#include "app/editor/state/dialog.hpp"
#include "app/editor/state/host.hpp"
#include "app/editor/state/tab.hpp"

// What the export dialog's choices do to its targets.
namespace flipsheet::editor {

// Where an export is going.
enum class Destination { Engine, Picture, Colleague };

Destination destinationOf(const ExportTarget& target);
// A plain sheet as strips, which the dialog offers as a format of its own.
bool isForGameMaker(const ExportTarget& target);
// Of its file; empty if its path names a folder.
std::string_view endingOf(const ExportTarget& target);

void addExportTarget(ExportDraft& draft, const Host& host, const Tab& tab);
// Of the target on show. One that has been set up or kept stays as it is, and another is shown.
void setDestination(ExportDraft& draft, const Host& host, const Tab& tab, Destination destination);
// Its file gets the format's ending, and a name that no other target uses. Settings that no longer apply go.
void setTargetFormat(ExportDraft& draft, const EditSession& session, int index, std::string_view format,
                     bool forGameMaker = false);

// Puts {variant} or {clip} into the file's name, or takes it out of the path.
void setMark(ExportTarget& target, const Document& doc, std::string_view mark, bool isWanted);

}  // namespace flipsheet::editor
