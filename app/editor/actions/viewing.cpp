#include "app/editor/actions/viewing.hpp"

#include "app/editor/actions/selecting.hpp"

namespace flipsheet::editor {
namespace {

void focusCanvas(Workspace& workspace, Pane pane) {
    workspace.focus = pane;
    if (workspace.expanded != Pane::None) workspace.expanded = pane;
}

}  // namespace

void togglePlaying(Editor& /*editor*/, Project& project) {
    project.transport.playing() ? project.transport.pause() : project.transport.play();
    edit::Selection selection = project.selection();
    selection.marker = {};
    project.select(std::move(selection));
}

void goToEnd(Editor& editor, Project& project, bool last) {
    project.transport.pause();
    pickFrame(editor, project, last ? static_cast<int>(project.clip()->frames.size()) - 1 : 0);
}

void stepGameFrame(Editor& editor, Project& project, int by) {
    if (editor.workspace.showsStage && by > 0) project.stage.advance(gameFrames(by, project.doc().gameRate));
    project.transport.stepTime(gameFrames(by, project.doc().gameRate));
}

void stepPlayback(Editor& editor, Project& project, int by) {
    editor.workspace.showsStage ? stepGameFrame(editor, project, by) : stepFrames(editor, project, by);
}

void toggleLoopRange(Editor& /*editor*/, Project& project) {
    std::optional<Transport::Range> range;
    if (!project.selection().frames.empty()) {
        const std::vector<int> indexes =
            edit::selectedIndexes(*project.clip(), project.selection().framesOrClips());
        range = {indexes.front(), indexes.back()};
    }
    project.transport.loopRange(range == project.transport.range() ? std::nullopt : range);
    if (project.transport.range()) project.transport.play();
}

void cycleSlowMotion(Editor& /*editor*/, Project& project) {
    double& rate = project.transport.rate;
    rate = rate > 0.5 ? 0.5 : rate > 0.25 ? 0.25 : rate > 0.1 ? 0.1 : 1;
}

void useTool(Editor& editor, SheetTool tool) {
    showGallery(editor, false);
    editor.workspace.sheetTool = tool;
    editor.workspace.inspector = InspectorTab::Sheet;
}

void useTool(Editor& editor, PreviewTool tool) {
    showStage(editor, false);
    editor.workspace.previewTool = tool;
    if (tool != PreviewTool::Move) editor.workspace.showsMarkers = true;
}

void showGallery(Editor& editor, bool shown) {
    editor.workspace.showsGallery = shown;
    focusCanvas(editor.workspace, Pane::Sheet);
}

void showStage(Editor& editor, bool shown) {
    Workspace& workspace = editor.workspace;
    workspace.showsStage = shown;
    if (shown || workspace.inspector == InspectorTab::Stage)
        workspace.inspector = shown ? InspectorTab::Stage : InspectorTab::Clip;
    focusCanvas(workspace, Pane::Preview);
}

void toggleExpanded(Editor& editor, Pane pane) {
    Workspace& workspace = editor.workspace;
    if (pane != Pane::Sheet) pane = Pane::Preview;
    workspace.expanded = workspace.expanded == Pane::None ? pane : Pane::None;
}

void focusNextPane(Editor& editor) {
    Workspace& workspace = editor.workspace;
    const Pane next = workspace.focus == Pane::Timeline
                          ? Pane::Clips
                          : static_cast<Pane>(static_cast<int>(workspace.focus) + 1);
    workspace.focus = next;
    if (next == Pane::Sheet || next == Pane::Preview) focusCanvas(workspace, next);
    workspace.pictureSelected = next == Pane::Preview;
}

void typeInto(Editor& editor, InspectorTab tab, const std::string& field) {
    editor.workspace.inspector = tab;
    editor.workspace.fieldToFocus = "Inspector/" + field;
}

void showNextProject(Editor& editor, int by) {
    const auto& projects = editor.projects();
    const auto place = std::find_if(projects.begin(), projects.end(),
                                    [&](const auto& open) { return open.get() == editor.current(); });
    if (place != projects.end())
        editor.show(
            projects[(place - projects.begin() + std::ssize(projects) + by) % std::ssize(projects)]->id());
}

void toggleTimeUnit(Editor& editor) {
    TimeUnit& unit = editor.preferences.unit;
    unit = unit == TimeUnit::GameFrames ? TimeUnit::Milliseconds : TimeUnit::GameFrames;
}

void changeScale(Editor& editor, int steps) {
    double& scale = editor.preferences.scale;
    scale = std::clamp((scale > 0 ? scale : editor.workspace.displayScale) + 0.25 * steps, 0.75, 3.0);
}

void goToProblem(Editor& editor, Project& project, const Problem& problem) {
    editor.workspace.dialog = Dialog::None;
    if (project.doc().clip(problem.clip) == nullptr) return pickSheet(editor, project, problem.sheet);
    pickClip(editor, project, problem.clip);
    if (const int index = indexOf(*project.clip(), problem.frame); index >= 0) {
        project.transport.pause();
        pickFrame(editor, project, index);
    }
}

}  // namespace flipsheet::editor
