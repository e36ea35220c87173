#include "app/editor/state/edit_session.hpp"

#include <fmt/core.h>

#include <random>

#include "core/base/limits.hpp"
#include "core/edit/facings.hpp"
#include "core/follow/follow_art.hpp"

namespace flipsheet::editor {
namespace {

// Two people who each press New Clip have added the same thing so far, so only chance can part their ids.
Document withOwnIds(Document doc) {
    doc.sprites.newIds.leap(std::random_device()());
    return doc;
}

}  // namespace

Document completedEdit(const Document& before, Document after, const SheetImages& images) {
    after = edit::syncMirrors(before, std::move(after));
    if (after == before) return after;
    return follow::withFingerprints(std::move(after), images);
}

EditSession::EditSession(Document doc, const ProjectArt& art, OnRefusal onRefusal)
    : art_(art), onRefusal_(std::move(onRefusal)), history_(withOwnIds(doc)), saved_(std::move(doc)) {
    docChanged();
}

void EditSession::passTime(Ticks now, Ticks elapsed) {
    now_ = now;
    transport.advance(elapsed);
}

void EditSession::docChanged() {
    ++revision_;
    unsaved_ = committed() != saved_;
    select(selection_);
}

void EditSession::arriveAt(edit::Selection selection) {
    const bool isOtherFrames = selection.frames != selection_.frames || selection.clip != selection_.clip;
    selection_ = selection;
    docChanged();
    if (!isOtherFrames || transport.playing()) return;
    transport.moveTo(selectedFrameToGoTo());
    // Its box or point was let go of while the playhead stood on another frame.
    select(std::move(selection));
}

int EditSession::selectedFrameToGoTo() const {
    const int shown = transport.frameIndex();
    if (selection_.frames.empty() || shown < 0 ||
        std::ranges::count(selection_.frames, clip()->frames[shown]->id) > 0)
        return -1;
    return indexOf(*clip(), selection_.frames.front());
}

void EditSession::goToSelectedFrames() {
    transport.goTo(selectedFrameToGoTo());
}

void EditSession::preview(Document doc) {
    doc = edit::syncMirrors(committed(), std::move(doc));
    if (doc == this->doc()) return;
    preview_ = std::move(doc);
    docChanged();
}

void EditSession::cancelPreview() {
    if (!preview_) return;
    preview_.reset();
    docChanged();
}

void EditSession::commit(const std::string& name, Document doc, std::optional<edit::Selection> selection) {
    commitCompleted(name, completed(std::move(doc)), std::move(selection));
}

void EditSession::commitCompleted(const std::string& name, Document doc,
                                  std::optional<edit::Selection> selection) {
    record(name, std::move(doc), std::move(selection), false);
}

Document EditSession::completed(Document doc) const {
    return completedEdit(committed(), std::move(doc), art_.readyImages());
}

void EditSession::commitRepeatable(const std::string& name, Document doc) {
    record(name, completed(std::move(doc)), {},
           now_ - std::exchange(lastRepeatable_, now_) < std::chrono::seconds{1});
}

void EditSession::apply(const std::string& name, kit::Phase phase, Document doc) {
    switch (phase) {
        case kit::Phase::Preview: return preview(std::move(doc));
        case kit::Phase::Commit: return commit(name, std::move(doc));
        case kit::Phase::Cancel: return cancelPreview();
    }
}

void EditSession::record(const std::string& name, Document doc, std::optional<edit::Selection> selection,
                         bool joinsLast) {
    if (std::max({frameCount(doc), doc.sprites.size(), doc.clips.size()}) > kMaxFrames) {
        cancelPreview();
        return onRefusal_(
            {fmt::format("{} would pass the limit of {} frames in a project.", name, kMaxFrames)});
    }
    const edit::Selection after = edit::fittedTo(doc, selection ? *std::move(selection) : selection_);
    if (doc != committed()) {
        // A project that was read again may be another branch.
        if (doc.sprites.newIds != committed().sprites.newIds) doc = withOwnIds(std::move(doc));
        const edit::History::Entry* last = history_.undoable();
        if (joinsLast && unsaved_ && last != nullptr && last->name == name && last->after == selection_)
            history_.amend(std::move(doc), after);
        else
            history_.record(name, std::move(doc), selection_, after);
    }
    preview_.reset();
    arriveAt(after);
}

void EditSession::undo() {
    if (history_.undoable() == nullptr) return;
    preview_.reset();
    edit::Selection earlier = history_.undoable()->before;
    history_.undo();
    arriveAt(std::move(earlier));
}

void EditSession::redo() {
    if (history_.redoable() == nullptr) return;
    preview_.reset();
    edit::Selection later = history_.redoable()->after;
    history_.redo();
    arriveAt(std::move(later));
}

void EditSession::rewriteHistory(const std::function<Document(Document)>& change) {
    history_.rewrite(change);
    if (preview_) preview_ = change(*preview_);
    docChanged();
}

void EditSession::followFolder(edit::FolderMove move) {
    saved_ = move(saved_);
    if (pin_) pin_->doc = move(pin_->doc);
    rewriteHistory(std::ref(move));
}

void EditSession::select(edit::Selection selection) {
    selection_ = edit::fittedTo(doc(), std::move(selection));
    transport.follow(doc(), selection_.clip);
    layout_.follow(doc(), selection_.sheet);
    const Frame* marked = markedFrame();
    if (marked == nullptr || !edit::exists(*marked, selection_.marker)) selection_.marker = {};
}

const Frame* EditSession::markedFrame() const {
    const Clip* shown = clip();
    if (shown == nullptr) return nullptr;
    int index = transport.frameIndex();
    if (transport.playing())
        index = selection_.frames.empty() ? -1 : indexOf(*shown, selection_.frames.front());
    return index >= 0 ? &*shown->frames[index] : nullptr;
}

void EditSession::pinStep(std::size_t position) {
    if (position >= history_.entries().size()) return;
    const edit::History::Entry& entry = history_.entries()[position];
    pin_ = Pin{entry.doc, entry.name};
}

void EditSession::markSaved(Document doc) {
    saved_ = std::move(doc);
    unsaved_ = committed() != saved_;
}

Ticks timeSnap(TimeUnit unit, const Document& doc) {
    return unit == TimeUnit::GameFrames ? gameFrames(1, doc.gameRate) : Ticks{std::chrono::milliseconds{1}};
}

}  // namespace flipsheet::editor
