#include "app/editor/actions/span_editing.hpp"

#include "app/editor/actions/selecting.hpp"
#include "core/edit/frames.hpp"

namespace flipsheet::editor {
namespace {

edit::Selection selectingSpan(const EditSession& session, const Document& doc, const Span& authored) {
    const edit::Selection& selection = session.selection();
    return {.clip = selection.clip,
            .span = edit::refOf(spansOf(*doc.clip(selection.clip)), authored),
            .sheet = selection.sheet};
}

void commitNewSpan(EditSession& session, const std::string& step, const Span& span) {
    const edit::PlayedTime time = playedTimeOf(session);
    const Span authored = time.authored(time.fitted(span));
    const Document doc = edit::addSpan(session.committed(), session.selection().clip, authored);
    session.commit(step, doc, selectingSpan(session, doc, authored));
}

// Gives the document, and the span in authored time.
std::optional<std::pair<Document, Span>> withSpanChanged(const EditSession& session,
                                                         const edit::SpanRef& span,
                                                         const std::function<Span(Span)>& change) {
    const Clip* clip = session.committed().clip(session.selection().clip);
    const std::optional<Span> before = clip != nullptr ? edit::findSpan(spansOf(*clip), span) : std::nullopt;
    if (!before) return std::nullopt;
    const edit::PlayedTime time = playedTimeOf(session);
    const Span played = time.played(*before), changed = change(played);
    // The way to played time and back may round.
    const Span after = changed.from == played.from && changed.to == played.to
                           ? Span{changed.name, before->from, before->to}
                           : time.authored(changed);
    return std::pair(edit::replaceSpan(session.committed(), clip->id, *before, after), after);
}

void changeSpanRepeatably(EditSession& session, const std::string& step,
                          const std::function<Span(Span)>& change) {
    const auto changed = withSpanChanged(session, session.selection().span, change);
    if (!changed) return;
    session.commitRepeatable(step, changed->first);
    session.select(selectingSpan(session, changed->first, changed->second));
}

}  // namespace

edit::PlayedTime playedTimeOf(const EditSession& session) {
    return {session.clip()->playback, authoredLength(*session.clip()), session.doc().gameRate};
}

std::optional<Span> selectedSpan(const EditSession& session) {
    if (session.selection().span == edit::SpanRef{}) return std::nullopt;
    const std::optional<Span> span = edit::findSpan(spansOf(*session.clip()), session.selection().span);
    return span ? std::optional(playedTimeOf(session).played(*span)) : std::nullopt;
}

void addSpan(Workspace& workspace, EditSession& session, Span span, const std::string& step) {
    if (span.name.empty()) span.name = edit::unusedSpanName(spansOf(*session.clip()));
    commitNewSpan(session, step, span);
    pickSpan(workspace, session, session.selection().span);
}

void changeSpan(EditSession& session, const std::string& step, kit::Phase phase, const edit::SpanRef& span,
                const std::function<Span(Span)>& change) {
    const auto changed = withSpanChanged(session, span, change);
    if (!changed || phase == kit::Phase::Cancel) return session.cancelPreview();
    const auto& [doc, after] = *changed;
    if (phase == kit::Phase::Commit) return session.commit(step, doc, selectingSpan(session, doc, after));
    // While a field is dragged, its span must not vanish into another.
    if (edit::refOf(spansOf(*doc.clip(session.selection().clip)), after) == span) session.preview(doc);
}

void addSpanAtPlayhead(Workspace& workspace, EditSession& session) {
    const Clip& clip = *session.clip();
    const std::vector<int> indexes = session.selection().frames.empty()
                                         ? std::vector{session.transport.frameIndex()}
                                         : edit::selectedIndexes(clip, session.selection().framesOrClips());
    Span covered;
    for (int index = 0; index <= indexes.back(); ++index) {
        if (index == indexes.front()) covered.from = covered.to;
        covered.to += clip.frames[index]->duration;
    }
    const edit::PlayedTime time = playedTimeOf(session);
    Span span = time.played(covered);
    const Ticks now = time.played(session.transport.authoredTime());
    if (!session.transport.playing() && now > span.from && now < span.to) span.from = now;
    addSpan(workspace, session, span);
}

void pasteSpan(EditSession& session, const Span& span) {
    if (session.clip() == nullptr) return;
    const edit::PlayedTime time = playedTimeOf(session);
    const Ticks start =
        session.transport.playing() ? span.from : time.played(session.transport.authoredTime());
    commitNewSpan(session, "Paste Span", time.moved(span, start - span.from));
}

void deleteSpan(EditSession& session) {
    edit::Selection selection = session.selection();
    if (const auto span = edit::findSpan(spansOf(*session.clip()), std::exchange(selection.span, {})))
        session.commit("Delete Span", edit::removeSpan(session.committed(), selection.clip, *span),
                       selection);
}

void duplicateSpan(Workspace& workspace, EditSession& session) {
    // In a lane of its own, since in the same it would join the original.
    if (const std::optional<Span> span = selectedSpan(session))
        addSpan(workspace, session, {"", span->from, span->to}, "Duplicate Span");
}

void nudgeSpan(EditSession& session, int by) {
    const edit::PlayedTime time = playedTimeOf(session);
    const int later = session.clip()->playback.reverse ? -by : by;
    changeSpanRepeatably(session, "Move Span",
                         [&](const Span& span) { return time.moved(span, time.gameFrame() * later); });
}

void lengthenSpan(EditSession& session, int by) {
    const edit::PlayedTime time = playedTimeOf(session);
    changeSpanRepeatably(session, "Resize Span", [&](const Span& span) {
        return time.fitted({span.name, span.from, span.to + time.gameFrame() * by});
    });
}

std::optional<Ticks> splitTimeNear(const EditSession& session, Ticks time) {
    if (session.clip() == nullptr) return std::nullopt;
    const edit::PlayedTime played = playedTimeOf(session);
    const Ticks cut = played.authored(played.onGameFrame(played.played(time)));
    // A frame of 83.33 ms was meant as five game frames, and has no sliver to give.
    const Ticks margin =
        roundToTicks(static_cast<double>(played.gameFrame().count()) * session.clip()->playback.speed / 20);
    Ticks start{0};
    for (const Frame& frame : session.clip()->frames) {
        const Ticks end = start + frame.duration;
        if (time > start && time < end && cut > start + margin && cut < end - margin) return cut;
        start = end;
    }
    return std::nullopt;
}

void splitFrameNear(Panes& panes, Messages& messages, EditSession& session, Ticks time) {
    const std::optional<Ticks> cut = splitTimeNear(session, time);
    if (!cut) return;
    const Document& before = session.committed();
    const Document doc = edit::splitFrame(before, session.selection().clip, *cut);
    const edit::Selection selection = selectingNewFrames(before, doc, session.selection());
    session.transport.pause();
    session.commit("Split Frame", doc, selection);
    panes.inspector = InspectorTab::Frame;
    const Clip& clip = *session.clip();
    if (clip.playback.mode == Mode::Oscillate)
        messages.notify(Tone::Info,
                        "A ping-pong clip plays the halves the other way round on its way back, and where "
                        "it turns shows one of them twice.");
}

}  // namespace flipsheet::editor
