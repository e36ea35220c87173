#include "app/editor/actions/large_edit.hpp"

#include "app/editor/jobs/upkeep.hpp"

namespace flipsheet::editor {
namespace {

Result<UndoStep> completed(Result<UndoStep> step, const Document& start, const SheetImages& images) {
    if (step) step->doc = completedEdit(start, std::move(step->doc), images);
    return step;
}

void commitStep(Messages& messages, Tab& tab, Result<UndoStep> step) {
    if (!step) return messages.notify(Tone::Info, step.error().message);
    tab.session.commitCompleted(step->name, std::move(step->doc), std::move(step->selection));
    if (step->then) step->then(tab);
}

}  // namespace

void commitLarge(Messages& messages, Jobs& jobs, Tab& tab, LargeEdit edit, std::size_t furtherFrames) {
    const Document& start = tab.session.committed();
    const edit::Selection& selection = tab.session.selection();
    if (std::max(frameCount(start), start.sprites.size()) + furtherFrames < kManyFrames)
        return commitStep(messages, tab, completed(edit(start, selection), start, tab.art.readyImages()));
    jobs.startQuietly({JobKind::Edit, tab.id}, [edit = std::move(edit), start, selection,
                                                images = tab.art.readyImages(), id = tab.id](Progress&) {
        return finishIn(id, [start, step = completed(edit(start, selection), start, images)](
                                Editor& editor, Tab& owner) mutable {
            if (owner.session.committed() == start)
                return commitStep(editor.messages, owner, std::move(step));
            editor.messages.notify(Tone::Warning, "The project changed during that edit. Try it again.");
        });
    });
}

}  // namespace flipsheet::editor
