#include "app/editor/actions/grouping.hpp"

#include "app/editor/actions/large_edit.hpp"
#include "app/editor/actions/selecting.hpp"
#include "core/edit/mend_clips.hpp"
#include "core/edit/regroup.hpp"
#include "core/edit/sliced_clips.hpp"

namespace flipsheet::editor {
namespace {

void commitShowing(EditSession& session, const std::string& name, Document doc, ClipId clip) {
    session.commit(name, std::move(doc), edit::Selection{.clip = clip, .sheet = session.selection().sheet});
}

// What a grouping made should be seen to play, so a still or a clip that has gone gives way.
UndoStep groupingStep(std::string name, Document doc, edit::Selection selection) {
    if (const Clip* shown = doc.clip(selection.clip); shown == nullptr || shown->frames.size() < 2) {
        const auto moving = std::ranges::find_if(doc.clips, [&](const Clip& clip) {
            return clip.slicedFrom == selection.sheet && clip.frames.size() > 1;
        });
        selection = {.clip = moving != doc.clips.end() ? (*moving)->id : selection.clip,
                     .sheet = selection.sheet};
    }
    return {std::move(name), std::move(doc), std::move(selection)};
}

PlaceInClip placeOfSprite(const Clip& clip, SpriteId sprite) {
    const auto found =
        std::ranges::find(clip.frames, sprite, [](const Frame& frame) { return frame.sprite; });
    return {clip.id, found == clip.frames.end() ? -1 : static_cast<int>(found - clip.frames.begin())};
}

}  // namespace

void regroupSheet(Messages& messages, Jobs& jobs, Tab& tab, Grouping grouping) {
    const Sheet* sheet = tab.session.committed().sheet(tab.session.selection().sheet);
    const SheetArt* ready = sheet != nullptr ? tab.art.ready(*sheet) : nullptr;
    if (ready == nullptr) return;
    commitLarge(messages, jobs, tab,
                [grouping, mask = ready->mask](const Document& doc, const edit::Selection& selection) {
                    return groupingStep("Regroup Clips", edit::regroup(doc, selection.sheet, grouping, *mask),
                                        selection);
                });
}

void useGrouping(Messages& messages, Jobs& jobs, Tab& tab, int index) {
    const GroupingOffers& offers = tab.findings.groupings;
    if (index >= std::ssize(offers.layouts) || offers.sprites != tab.session.layout().ids()) return;
    const Sheet* sheet = tab.session.committed().sheet(offers.sheet);
    const SheetArt* ready = sheet != nullptr ? tab.art.ready(*sheet) : nullptr;
    if (ready == nullptr) return;
    commitLarge(messages, jobs, tab,
                [offers, index, mask = ready->mask](const Document& doc, const edit::Selection& selection) {
                    return groupingStep(
                        "Use Grouping",
                        edit::regroupAs(doc, offers.sheet, offers.layouts[index], offers.sprites, *mask),
                        selection);
                });
}

void cutRowsEvery(EditSession& session, int length, kit::Phase phase) {
    if (length < 1 || phase == kit::Phase::Cancel) return session.cancelPreview();
    Document doc = edit::regroupEvery(session.committed(), session.selection().sheet, length);
    if (phase == kit::Phase::Preview) return session.preview(std::move(doc));
    UndoStep step = groupingStep("Cut Rows into Clips", std::move(doc), session.selection());
    session.commit(step.name, std::move(step.doc), std::move(step.selection));
}

PlaceInClip placeToSplit(const Workspace& workspace, const EditSession& session) {
    const Clip* shown = session.clip();
    if (shown == nullptr) return {};
    const edit::Selection& selection = session.selection();
    if (workspace.focus.pane == Pane::Sheet && !selection.sprites.empty()) {
        PlaceInClip place = placeOfSprite(*shown, selection.sprites.front());
        for (const Clip& clip : session.doc().clips)
            if (place.index < 0) place = placeOfSprite(clip, selection.sprites.front());
        return place;
    }
    const std::optional<edit::FrameSelection> marked = markedFrames(session);
    const std::vector<int> places = marked ? edit::selectedIndexes(*shown, *marked) : std::vector<int>{};
    return {shown->id, places.empty() ? -1 : places.front()};
}

void splitClipAt(EditSession& session, PlaceInClip place) {
    const Document& before = session.committed();
    Document doc = edit::splitClip(before, place.clip, place.index);
    if (doc != before) commitShowing(session, "Split Clip", std::move(doc), unusedClipId(before));
}

void joinSelectedClips(Messages& messages, Jobs& jobs, Tab& tab) {
    commitLarge(messages, jobs, tab, [](const Document& doc, const edit::Selection& selection) {
        const std::vector<ClipId> clips = inListOrder(doc, selection.clips);
        return UndoStep{"Join Clips", edit::joinClips(doc, clips),
                        edit::Selection{.clip = clips.front(), .sheet = selection.sheet}};
    });
}

void makeClipOfRun(Messages& messages, EditSession& session, const std::vector<SpriteId>& sprites) {
    const Document& before = session.committed();
    Document doc = edit::carveClip(before, session.selection().sheet, sprites);
    if (doc != before) return commitShowing(session, "Make Clip", std::move(doc), unusedClipId(before));
    const auto same = std::ranges::find(before.clips, sprites,
                                        [](const Clip& clip) { return edit::spritesPlayedBy(clip); });
    if (same == before.clips.end()) return;
    messages.notify(Tone::Info, "Those frames are the clip " + (*same)->name + " already.");
    session.select({.clip = (*same)->id, .sheet = session.selection().sheet});
}

}  // namespace flipsheet::editor
