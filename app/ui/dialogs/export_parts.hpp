#pragma once

#include <functional>
#include <string>

#include "app/ui/scene.hpp"

// The parts of the export dialog.
namespace flipsheet::ui {

// Unless the dialog has closed by then.
void editDraft(const Intents& act, std::function<void(editor::ExportDraft&, const Tab&)> change);
std::string formatTitle(const ExportTarget& target);

// Of the target on show.
void drawExportSettings(const Scene& scene, const editor::ExportDraft& draft, const Area& area);
void drawExportPreview(const Scene& scene, const editor::ExportDraft& draft, editor::ExportView& state,
                       Area area);
void drawExportPicture(const Scene& scene, const editor::ExportPreview& preview, editor::ExportView& state,
                       Area area);

// What to do with the files. Either part may be empty.
struct ExportAdvice {
    std::string text{};
    std::string code{};
};
ExportAdvice exportAdvice(const editor::ExportPreview& preview, const Document& doc);
// The manual's page on it.
std::string_view manualPageOf(const ExportTarget& target);

// Whether its file shows a single clip.
bool showsOneClip(const ExportTarget& target, const Document& doc);

}  // namespace flipsheet::ui
