#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/editor/state/project_art.hpp"
#include "app/editor/state/sheet_layout.hpp"
#include "app/editor/state/transport.hpp"
#include "app/kit/phase.hpp"
#include "core/base/durations.hpp"
#include "core/edit/history.hpp"
#include "core/edit/moved_folder.hpp"

namespace flipsheet::editor {

// With what follows from any edit: its mirrors in step, and the fingerprints of new sprites.
Document completedEdit(const Document& before, Document after, const SheetImages& images);

// A document being edited: its history, what is selected in it, and the playhead.
class EditSession {
public:
    using OnRefusal = std::function<void(const Error&)>;

    // Commits take their fingerprints from `art`, which must outlive the session.
    EditSession(Document doc, const ProjectArt& art, OnRefusal onRefusal);

    void passTime(Ticks now, Ticks elapsed);

    // What is on screen, which during a drag is not yet in the history.
    const Document& doc() const { return preview_ ? *preview_ : history_.doc(); }
    const Document& committed() const { return history_.doc(); }
    const edit::History& history() const { return history_; }
    // Counts the changes to doc().
    int revision() const { return revision_; }

    void preview(Document doc);
    void cancelPreview();
    bool isPreviewing() const { return preview_.has_value(); }
    // One named undo step, unless nothing changed.
    void commit(const std::string& name, Document doc, std::optional<edit::Selection> selection = {});
    // The same for what completedEdit() gave.
    void commitCompleted(const std::string& name, Document doc, std::optional<edit::Selection> selection);
    // Quick repeats, such as nudges, become one step.
    void commitRepeatable(const std::string& name, Document doc);
    // For what follows from the step of that name. It joins that step, unless that is saved or left behind.
    void amend(const std::string& name, Document doc) { record(name, completed(std::move(doc)), {}, true); }
    void apply(const std::string& name, kit::Phase phase, Document doc);
    void undo();
    void redo();
    // Changes every step alike, so it cannot be undone.
    void rewriteHistory(const std::function<Document(Document)>& change);
    // For every step and the saved document alike, so it is no edit.
    void followFolder(edit::FolderMove move);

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

    // A version to watch beside the present one. It is no edit, and is not saved.
    struct Pin {
        Document doc{};
        std::string step{};  // of the history
    };
    const std::optional<Pin>& pin() const { return pin_; }
    // That step of the history.
    void pinStep(std::size_t position);
    void unpin() { pin_.reset(); }
    // The pinned version, or else the saved one.
    const Document& compared() const { return pin_ ? pin_->doc : saved_; }
    std::string_view comparedTitle() const { return pin_ ? "Pinned" : "Saved"; }

    Transport transport;
    std::string clipFilter;  // no clip that fails it can be selected by a click or a key
    int selectedInstance = -1;

private:
    Document completed(Document doc) const;
    void record(const std::string& name, Document doc, std::optional<edit::Selection> selection,
                bool joinsLast);
    void docChanged();
    // -1 if the playhead is on a selected frame, or none is selected.
    int selectedFrameToGoTo() const;
    void arriveAt(edit::Selection selection);

    const ProjectArt& art_;
    OnRefusal onRefusal_;
    edit::History history_;
    std::optional<Document> preview_;
    Document saved_;
    std::optional<Pin> pin_;
    bool unsaved_ = false;
    int revision_ = 0;
    edit::Selection selection_;
    SheetLayout layout_;
    Ticks now_{0};
    Ticks lastRepeatable_ = -kForever;
};

// The step to which durations snap in that unit.
Ticks timeSnap(TimeUnit unit, const Document& doc);

}  // namespace flipsheet::editor
