#include "app/editor/actions/selecting.hpp"

#include "app/editor/actions/staging.hpp"
#include "core/base/strings.hpp"

namespace flipsheet::editor {
namespace {

template <class Item>
auto idsOf(const std::vector<Shared<Item>>& items) {
    std::vector<decltype(Item::id)> ids;
    ids.reserve(items.size());
    for (const Item& item : items) ids.push_back(item.id);
    return ids;
}

// The selection after a click. Its first entry is the anchor from which Shift extends.
template <class Id>
std::vector<Id> afterClick(std::vector<Id> selected, const std::vector<Id>& all, Id clicked,
                           kit::Modifiers modifiers) {
    const auto to = std::find(all.begin(), all.end(), clicked);
    const auto from = selected.empty() ? all.end() : std::find(all.begin(), all.end(), selected.front());
    if (modifiers.shift && from != all.end() && to != all.end()) {
        selected.assign(std::min(from, to), std::max(from, to) + 1);
        if (to < from) std::reverse(selected.begin(), selected.end());
        return selected;
    }
    if (!modifiers.ctrl) return {clicked};
    if (std::erase(selected, clicked) == 0) selected.push_back(clicked);
    return selected;
}

std::vector<ClipId> listedIds(const EditSession& session) {
    const std::vector<const Clip*> clips = listedClips(session);
    std::vector<ClipId> ids(clips.size());
    std::ranges::transform(clips, ids.begin(), &Clip::id);
    return ids;
}

int wrapped(int index, std::size_t count) {
    const int size = static_cast<int>(count);
    return (index % size + size) % size;
}

bool shows(const Clip& clip, SpriteId sprite) {
    return std::any_of(clip.frames.begin(), clip.frames.end(),
                       [&](const Frame& frame) { return frame.sprite == sprite; });
}

}  // namespace

std::vector<const Clip*> listedClips(const EditSession& session) {
    const std::string wanted = lowerCase(trimmed(session.clipFilter));
    std::vector<const Clip*> clips;
    for (const Clip& clip : session.doc().clips)
        if (wanted.empty() || lowerCase(clip.name).find(wanted) != std::string::npos) clips.push_back(&clip);
    return clips;
}

void pickClip(Panes& panes, EditSession& session, ClipId clip, kit::Modifiers modifiers) {
    const Document& doc = session.doc();
    edit::Selection selection{
        .clips = afterClick(session.selection().clips, listedIds(session), clip, modifiers),
        .sheet = session.selection().sheet};
    if (selection.clips.empty() || doc.clip(clip) == nullptr) return;
    selection.clip =
        std::count(selection.clips.begin(), selection.clips.end(), clip) > 0 ? clip : selection.clips.back();
    if (const Clip& shown = *doc.clip(selection.clip); !shown.frames.empty())
        selection.sheet = doc.spriteOf(shown.frames.front()).sheet;
    session.select(std::move(selection));
    if (panes.inspector != InspectorTab::Stage && panes.inspector != InspectorTab::Look)
        panes.inspector = InspectorTab::Clip;
}

void pickFrame(Panes& panes, EditSession& session, int index, kit::Modifiers modifiers) {
    const Clip* clip = session.clip();
    if (clip == nullptr || index < 0 || index >= std::ssize(clip->frames)) return;
    const Frame& frame = clip->frames[index];
    if (!session.transport.playing()) session.transport.goTo(index);
    session.select(
        {.clip = clip->id,
         .frames = afterClick(session.selection().frames, idsOf(clip->frames), frame.id, modifiers),
         .sheet = session.doc().spriteOf(frame).sheet});
    panes.inspector = InspectorTab::Frame;
}

void pickSprite(Panes& panes, EditSession& session, SpriteId sprite, kit::Modifiers modifiers) {
    pickSprites(panes, session,
                afterClick(session.selection().sprites, session.layout().ids(), sprite, modifiers));
    if (modifiers != kit::Modifiers{} || (session.clip() != nullptr && shows(*session.clip(), sprite)))
        return;
    // A plain click also brings up the picture's clip, unless the one on show is waiting for frames.
    if (session.clip() != nullptr && session.clip()->slicedFrom == SheetId{}) return;
    for (const Clip& clip : session.doc().clips) {
        if (clip.mirrorOf != ClipId{} || !shows(clip, sprite)) continue;
        return session.select({.clip = clip.id, .sheet = session.selection().sheet, .sprites = {sprite}});
    }
}

void pickSprites(Panes& panes, EditSession& session, const std::vector<SpriteId>& sprites) {
    edit::Selection selection = session.selection();
    selection.sprites = sprites;
    session.select(std::move(selection));
    panes.inspector = InspectorTab::Sheet;
}

void pickSheet(Panes& panes, EditSession& session, SheetId sheet) {
    edit::Selection selection = session.selection();
    selection.sheet = sheet;
    session.select(std::move(selection));
    panes.inspector = InspectorTab::Sheet;
    panes.showsGallery = panes.showsMoves = false;
}

void pickMarker(Workspace& workspace, EditSession& session, edit::Marker marker) {
    session.transport.pause();
    pickFrame(workspace.panes, session, session.transport.frameIndex());
    edit::Selection selection = session.selection();
    selection.marker = marker;
    session.select(std::move(selection));
    workspace.focus.onPicture = false;
}

void pickSpan(Workspace& workspace, EditSession& session, const edit::SpanRef& span) {
    session.select({.clip = session.selection().clip, .span = span, .sheet = session.selection().sheet});
    workspace.panes.inspector = InspectorTab::Frame;
    workspace.focus.pane = Pane::Timeline;
}

void stepFrames(Panes& panes, EditSession& session, int by) {
    if (session.clip() == nullptr || session.clip()->frames.empty()) return;
    session.transport.pause();
    pickFrame(panes, session, wrapped(session.transport.frameIndex() + by, session.clip()->frames.size()));
}

void pauseOnMarkedFrame(Panes& panes, EditSession& session) {
    if (session.selection().frames.empty()) return stepFrames(panes, session, 0);
    if (!session.transport.playing()) return;
    session.transport.pause();
    session.goToSelectedFrames();
}

void extendFrames(Panes& panes, EditSession& session, int by) {
    if (session.selection().frames.empty()) stepFrames(panes, session, 0);
    pickFrame(panes, session, indexOf(*session.clip(), session.selection().frames.back()) + by,
              {.shift = true});
}

void stepClips(Panes& panes, EditSession& session, int by) {
    const std::vector<ClipId> all = listedIds(session);
    if (all.empty()) return;
    const auto place =
        static_cast<int>(std::find(all.begin(), all.end(), session.selection().clip) - all.begin());
    pickClip(panes, session, all[wrapped(place + by, all.size())]);
}

void selectAll(Workspace& workspace, EditSession& session) {
    if (workspace.focus.pane == Pane::Sheet && !workspace.panes.showsGallery && !workspace.panes.showsMoves)
        return pickSprites(workspace.panes, session, session.layout().ids());
    if (session.clip() == nullptr) return;
    edit::Selection selection{.clip = session.selection().clip, .sheet = session.selection().sheet};
    const bool takesClips = workspace.focus.pane == Pane::Clips || workspace.focus.pane == Pane::Sheet;
    if (takesClips) {
        selection.clips = listedIds(session);
        if (selection.clips.empty()) return;
        if (std::ranges::count(selection.clips, selection.clip) == 0)
            selection.clip = selection.clips.front();
    } else {
        selection.frames = idsOf(session.clip()->frames);
    }
    workspace.panes.inspector = takesClips ? InspectorTab::Clip : InspectorTab::Frame;
    session.select(std::move(selection));
}

void deselect(Workspace& workspace, EditSession& session) {
    edit::Selection selection = session.selection();
    if (workspace.tools.sheet != SheetTool::Select || workspace.tools.preview != PreviewTool::Move ||
        workspace.tools.picksColor) {
        workspace.tools.putDown();
    } else if (selection.marker != edit::Marker{}) {
        selection.marker = {};
    } else {
        selection = {.clip = selection.clip, .sheet = selection.sheet};
        workspace.focus.onPicture = false;
        if (workspace.panes.inspector == InspectorTab::Frame) workspace.panes.inspector = InspectorTab::Clip;
    }
    session.select(std::move(selection));
}

Subject subjectOf(const Workspace& workspace, const EditSession& session) {
    const edit::Selection& selection = session.selection();
    const Pane focus = workspace.focus.pane;
    if (focus == Pane::Sheet && !workspace.panes.showsGallery && !workspace.panes.showsMoves)
        return selection.sprites.empty() ? Subject::Nothing : Subject::Sprites;
    if (focus == Pane::Preview && workspace.panes.showsStage)
        return withItsBoard(session.doc().stage, session.selectedInstance).empty() ? Subject::Nothing
                                                                                   : Subject::Instance;
    if (session.markedFrame() != nullptr && edit::exists(*session.markedFrame(), selection.marker))
        return Subject::Marker;
    if (selection.span != edit::SpanRef{}) return Subject::Span;
    if (!selection.frames.empty()) return Subject::Frames;
    return session.clip() != nullptr && (focus == Pane::Clips || focus == Pane::Sheet) ? Subject::Clips
                                                                                       : Subject::Nothing;
}

std::optional<edit::FrameSelection> markedFrames(const EditSession& session) {
    const edit::Selection& selection = session.selection();
    if (!selection.frames.empty()) return selection.framesOrClips();
    if (const Frame* frame = session.markedFrame())
        return edit::FrameSelection{{selection.clip}, {frame->id}};
    return std::nullopt;
}

int placeAfterSelection(const Document& doc, const edit::Selection& selection) {
    const std::vector<int> indexes =
        edit::selectedIndexes(*doc.clip(selection.clip), selection.framesOrClips());
    return indexes.empty() ? 0 : indexes.back() + 1;
}

std::vector<ClipId> inListOrder(const Document& doc, const std::vector<ClipId>& clips) {
    const IdSet wanted(clips);
    std::vector<ClipId> ordered = idsOf(doc.clips);
    std::erase_if(ordered, [&](ClipId id) { return !wanted.contains(id); });
    return ordered;
}

edit::Selection selectingNewClips(const Document& before, const Document& after,
                                  const edit::Selection& selection) {
    std::vector<ClipId> added = idsOf(after.clips);
    std::erase_if(added, [first = unusedClipId(before)](ClipId id) { return id < first; });
    return added.empty() ? selection
                         : edit::Selection{.clip = added.front(), .clips = added, .sheet = selection.sheet};
}

edit::Selection selectingNewFrames(const Document& before, const Document& after, edit::Selection selection) {
    selection.frames = idsOf(after.clip(selection.clip)->frames);
    std::erase_if(selection.frames,
                  [first = unusedFrameId(*before.clip(selection.clip))](FrameId id) { return id < first; });
    selection.clips = {selection.clip};
    selection.marker = {};
    return selection;
}

}  // namespace flipsheet::editor
