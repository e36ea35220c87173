#pragma once

#include <map>
#include <optional>
#include <string>

#include "app/editor/jobs/job_key.hpp"
#include "app/editor/state/export_draft.hpp"
#include "app/editor/state/project_art.hpp"
#include "app/editor/state/sheet_layout.hpp"
#include "app/editor/state/stage_play.hpp"
#include "app/editor/state/transport.hpp"
#include "core/edit/history.hpp"
#include "core/follow/follow_art.hpp"
#include "core/io/files.hpp"
#include "core/model/validation.hpp"
#include "core/slice/detect.hpp"
#include "core/slice/repair.hpp"

namespace flipsheet::editor {

// What background jobs have found out about a project. Each part may be a moment out of date.
struct Findings {
    std::vector<Problem> problems{};
    int problemsRevision = -1;
    slice::Flaws flaws{};  // of the sheet on show
    SheetId flawsSheet{};
    std::pair<int, int> flawsRevision{-1, -1};
    std::map<SheetId, slice::Detection> detections{};  // until the user puts the proposals away
    follow::ArtChanges artChanges{};                   // from the latest reload, likewise
    Path backdropPath{};
    ImageRef backdrop{};
};

// A run of cuts of one sheet. Each starts from before the first, so that a wrong one leaves nothing behind.
struct CutTrial {
    SheetId sheet{};
    Document before{};
    Document latest{};
};

// One open tab: a document with its history, selection, pixels and playhead.
class Project {
public:
    Project(ProjectId id, Document doc, ProjectArt prepared);

    ProjectId id() const { return id_; }
    // What is on screen, which during a drag is not yet in the history.
    const Document& doc() const { return preview_ ? *preview_ : history_.doc(); }
    const Document& committed() const { return history_.doc(); }
    const edit::History& history() const { return history_; }
    // Counts the changes to doc().
    int revision() const { return revision_; }

    void preview(Document doc);
    void cancelPreview();
    bool isPreviewing() const { return preview_.has_value(); }
    // One named undo step, unless nothing changed. With `joinsLast` it extends a last step of that name.
    Status commit(const std::string& name, Document doc, std::optional<edit::Selection> selection = {},
                  bool joinsLast = false);
    void undo();
    void redo();

    const edit::Selection& selection() const { return selection_; }
    void select(edit::Selection selection);
    const Clip* clip() const { return doc().clip(selection_.clip); }
    const Sheet* sheet() const { return doc().sheet(selection_.sheet); }
    // The frame whose boxes, points and events are being edited: the one under the playhead or,
    // while that is moving, the first one selected.
    const Frame* markedFrame() const;
    // Unless the playhead is on one of them.
    void goToSelectedFrames();
    const SheetLayout& layout() const { return layout_; }

    // The document as the file has it, or as it was opened.
    const Document& saved() const { return saved_; }
    bool hasUnsavedWork() const { return unsaved_; }
    void markSaved(Document doc);

    std::string title;
    Path file;  // empty until it has been saved
    io::FileStamp fileStamp;
    bool fileIsUnread = false;  // it has changed since, and could not be read or is being read
    Path source;                // what was opened, if not a project
    bool isSample = false;
    ProjectArt art;
    Transport transport;
    StagePlay stage;
    int selectedInstance = -1;
    Findings findings;
    CutTrial cutTrial;
    ExportDraft exportDraft;

    std::string clipFilter;
    ClipId ghost{};  // drawn faintly under the preview

private:
    void docChanged();
    void arriveAt(edit::Selection selection);

    ProjectId id_;
    edit::History history_;
    std::optional<Document> preview_;
    Document saved_;
    bool unsaved_ = false;
    int revision_ = 0;
    edit::Selection selection_;
    SheetLayout layout_;
};

}  // namespace flipsheet::editor
