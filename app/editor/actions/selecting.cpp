#include "app/editor/actions/selecting.hpp"

#include <unordered_set>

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

std::vector<ClipId> listedIds(const Project& project) {
    const std::vector<const Clip*> clips = listedClips(project);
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

std::vector<const Clip*> listedClips(const Project& project) {
    const std::string wanted = lowerCase(trimmed(project.clipFilter));
    std::vector<const Clip*> clips;
    for (const Clip& clip : project.doc().clips)
        if (wanted.empty() || lowerCase(clip.name).find(wanted) != std::string::npos) clips.push_back(&clip);
    return clips;
}

void pickClip(Editor& editor, Project& project, ClipId clip, kit::Modifiers modifiers) {
    const Document& doc = project.doc();
    edit::Selection selection{
        .clips = afterClick(project.selection().clips, listedIds(project), clip, modifiers),
        .sheet = project.selection().sheet};
    if (selection.clips.empty() || doc.clip(clip) == nullptr) return;
    selection.clip =
        std::count(selection.clips.begin(), selection.clips.end(), clip) > 0 ? clip : selection.clips.back();
    if (const Clip& shown = *doc.clip(selection.clip); !shown.frames.empty())
        selection.sheet = doc.spriteOf(shown.frames.front()).sheet;
    project.select(std::move(selection));
    if (editor.workspace.inspector != InspectorTab::Stage) editor.workspace.inspector = InspectorTab::Clip;
}

void pickFrame(Editor& editor, Project& project, int index, kit::Modifiers modifiers) {
    const Clip* clip = project.clip();
    if (clip == nullptr || index < 0 || index >= std::ssize(clip->frames)) return;
    const Frame& frame = clip->frames[index];
    if (!project.transport.playing()) project.transport.goTo(index);
    project.select(
        {.clip = clip->id,
         .frames = afterClick(project.selection().frames, idsOf(clip->frames), frame.id, modifiers),
         .sheet = project.doc().spriteOf(frame).sheet});
    editor.workspace.inspector = InspectorTab::Frame;
}

void pickSprite(Editor& editor, Project& project, SpriteId sprite, kit::Modifiers modifiers) {
    pickSprites(editor, project,
                afterClick(project.selection().sprites, project.layout().ids(), sprite, modifiers));
    if (modifiers != kit::Modifiers{} || (project.clip() != nullptr && shows(*project.clip(), sprite)))
        return;
    // A plain click also brings up the picture's clip, unless the one on show is waiting for frames.
    if (project.clip() != nullptr && project.clip()->slicedFrom == SheetId{}) return;
    for (const Clip& clip : project.doc().clips) {
        if (clip.mirrorOf != ClipId{} || !shows(clip, sprite)) continue;
        return project.select({.clip = clip.id, .sheet = project.selection().sheet, .sprites = {sprite}});
    }
}

void pickSprites(Editor& editor, Project& project, const std::vector<SpriteId>& sprites) {
    edit::Selection selection = project.selection();
    selection.sprites = sprites;
    project.select(std::move(selection));
    editor.workspace.inspector = InspectorTab::Sheet;
}

void pickSheet(Editor& editor, Project& project, SheetId sheet) {
    edit::Selection selection = project.selection();
    selection.sheet = sheet;
    project.select(std::move(selection));
    editor.workspace.inspector = InspectorTab::Sheet;
    editor.workspace.showsGallery = false;
}

void pickMarker(Editor& editor, Project& project, edit::Marker marker) {
    project.transport.pause();
    pickFrame(editor, project, project.transport.frameIndex());
    edit::Selection selection = project.selection();
    selection.marker = marker;
    project.select(std::move(selection));
    editor.workspace.pictureSelected = false;
}

void stepFrames(Editor& editor, Project& project, int by) {
    if (project.clip() == nullptr || project.clip()->frames.empty()) return;
    project.transport.pause();
    pickFrame(editor, project, wrapped(project.transport.frameIndex() + by, project.clip()->frames.size()));
}

void pauseOnMarkedFrame(Editor& editor, Project& project) {
    if (project.selection().frames.empty()) return stepFrames(editor, project, 0);
    if (!project.transport.playing()) return;
    project.transport.pause();
    project.goToSelectedFrames();
}

void extendFrames(Editor& editor, Project& project, int by) {
    if (project.selection().frames.empty()) stepFrames(editor, project, 0);
    pickFrame(editor, project, indexOf(*project.clip(), project.selection().frames.back()) + by,
              {.shift = true});
}

void stepClips(Editor& editor, Project& project, int by) {
    const std::vector<ClipId> all = listedIds(project);
    if (all.empty()) return;
    const auto place =
        static_cast<int>(std::find(all.begin(), all.end(), project.selection().clip) - all.begin());
    pickClip(editor, project, all[wrapped(place + by, all.size())]);
}

void selectAll(Editor& editor, Project& project) {
    Workspace& workspace = editor.workspace;
    if (workspace.focus == Pane::Sheet && !workspace.showsGallery)
        return pickSprites(editor, project, project.layout().ids());
    if (project.clip() == nullptr) return;
    edit::Selection selection{.clip = project.selection().clip, .sheet = project.selection().sheet};
    const bool takesClips = workspace.focus == Pane::Clips || workspace.focus == Pane::Sheet;
    if (takesClips) {
        selection.clips = listedIds(project);
        if (selection.clips.empty()) return;
        if (std::ranges::count(selection.clips, selection.clip) == 0)
            selection.clip = selection.clips.front();
    } else {
        selection.frames = idsOf(project.clip()->frames);
    }
    workspace.inspector = takesClips ? InspectorTab::Clip : InspectorTab::Frame;
    project.select(std::move(selection));
}

void deselect(Editor& editor, Project& project) {
    Workspace& workspace = editor.workspace;
    edit::Selection selection = project.selection();
    if (workspace.sheetTool != SheetTool::Select || workspace.previewTool != PreviewTool::Move) {
        workspace.sheetTool = SheetTool::Select;
        workspace.previewTool = PreviewTool::Move;
    } else if (selection.marker != edit::Marker{}) {
        selection.marker = {};
    } else {
        selection = {.clip = selection.clip, .sheet = selection.sheet};
        workspace.pictureSelected = false;
        if (workspace.inspector == InspectorTab::Frame) workspace.inspector = InspectorTab::Clip;
    }
    project.select(std::move(selection));
}

Subject subjectOf(const Editor& editor, const Project& project) {
    const edit::Selection& selection = project.selection();
    const Pane focus = editor.workspace.focus;
    if (focus == Pane::Sheet && !editor.workspace.showsGallery)
        return selection.sprites.empty() ? Subject::Nothing : Subject::Sprites;
    if (focus == Pane::Preview && editor.workspace.showsStage)
        return withItsBoard(project.doc().stage, project.selectedInstance).empty() ? Subject::Nothing
                                                                                   : Subject::Instance;
    if (project.markedFrame() != nullptr && edit::exists(*project.markedFrame(), selection.marker))
        return Subject::Marker;
    if (!selection.frames.empty()) return Subject::Frames;
    return project.clip() != nullptr && (focus == Pane::Clips || focus == Pane::Sheet) ? Subject::Clips
                                                                                       : Subject::Nothing;
}

std::optional<edit::FrameSelection> markedFrames(const Project& project) {
    const edit::Selection& selection = project.selection();
    if (!selection.frames.empty()) return selection.framesOrClips();
    if (const Frame* frame = project.markedFrame())
        return edit::FrameSelection{{selection.clip}, {frame->id}};
    return std::nullopt;
}

int placeAfterSelection(const Project& project) {
    const std::vector<int> indexes =
        edit::selectedIndexes(*project.clip(), project.selection().framesOrClips());
    return indexes.empty() ? 0 : indexes.back() + 1;
}

std::vector<ClipId> inListOrder(const Document& doc, const std::vector<ClipId>& clips) {
    const std::unordered_set<ClipId> wanted(clips.begin(), clips.end());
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
