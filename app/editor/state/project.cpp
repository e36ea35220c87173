#include "app/editor/state/project.hpp"

#include <fmt/core.h>

#include "core/base/limits.hpp"
#include "core/edit/facings.hpp"

namespace flipsheet::editor {

Project::Project(ProjectId id, Document doc, ProjectArt prepared)
    : art(std::move(prepared)), id_(id), history_(doc), saved_(std::move(doc)) {
    docChanged();
}

void Project::docChanged() {
    ++revision_;
    unsaved_ = committed() != saved_;
    select(selection_);
}

void Project::arriveAt(edit::Selection selection) {
    const bool isOtherFrames = selection.frames != selection_.frames || selection.clip != selection_.clip;
    selection_ = selection;
    docChanged();
    if (!isOtherFrames || transport.playing()) return;
    goToSelectedFrames();
    // Its box or point was let go of while the playhead stood on another frame.
    select(std::move(selection));
}

void Project::goToSelectedFrames() {
    const int shown = transport.frameIndex();
    if (selection_.frames.empty() || shown < 0 ||
        std::ranges::count(selection_.frames, clip()->frames[shown]->id) > 0)
        return;
    transport.goTo(indexOf(*clip(), selection_.frames.front()));
}

void Project::preview(Document doc) {
    doc = edit::syncMirrors(committed(), std::move(doc));
    if (doc == this->doc()) return;
    preview_ = std::move(doc);
    docChanged();
}

void Project::cancelPreview() {
    if (!preview_) return;
    preview_.reset();
    docChanged();
}

Status Project::commit(const std::string& name, Document doc, std::optional<edit::Selection> selection,
                       bool joinsLast) {
    doc = edit::syncMirrors(committed(), std::move(doc));
    if (std::max({frameCount(doc), doc.sprites.size(), doc.clips.size()}) > kMaxFrames) {
        cancelPreview();
        return Error{fmt::format("{} would pass the limit of {} frames in a project.", name, kMaxFrames)};
    }
    const edit::Selection after = edit::fittedTo(doc, selection ? *std::move(selection) : selection_);
    if (doc != committed()) {
        doc = follow::withFingerprints(std::move(doc), art.readyImages());
        const edit::History::Entry* last = history_.undoable();
        if (joinsLast && unsaved_ && last != nullptr && last->name == name && last->after == selection_)
            history_.amend(std::move(doc), after);
        else
            history_.record(name, std::move(doc), selection_, after);
    }
    preview_.reset();
    arriveAt(after);
    return {};
}

void Project::undo() {
    if (history_.undoable() == nullptr) return;
    preview_.reset();
    edit::Selection earlier = history_.undoable()->before;
    history_.undo();
    arriveAt(std::move(earlier));
}

void Project::redo() {
    if (history_.redoable() == nullptr) return;
    preview_.reset();
    edit::Selection later = history_.redoable()->after;
    history_.redo();
    arriveAt(std::move(later));
}

void Project::select(edit::Selection selection) {
    selection_ = edit::fittedTo(doc(), std::move(selection));
    transport.follow(doc(), selection_.clip);
    layout_.follow(doc(), selection_.sheet);
    const Frame* marked = markedFrame();
    if (marked == nullptr || !edit::exists(*marked, selection_.marker)) selection_.marker = {};
}

const Frame* Project::markedFrame() const {
    const Clip* shown = clip();
    if (shown == nullptr) return nullptr;
    int index = transport.frameIndex();
    if (transport.playing())
        index = selection_.frames.empty() ? -1 : indexOf(*shown, selection_.frames.front());
    return index >= 0 ? &*shown->frames[index] : nullptr;
}

void Project::markSaved(Document doc) {
    saved_ = std::move(doc);
    unsaved_ = committed() != saved_;
}

}  // namespace flipsheet::editor
