#include "app/editor/actions/clipboard.hpp"

#include "app/editor/actions/large_edit.hpp"
#include "app/editor/actions/selecting.hpp"
#include "app/editor/actions/span_editing.hpp"
#include "core/base/scratch_tables.hpp"
#include "core/edit/clips.hpp"
#include "core/edit/frames.hpp"
#include "core/edit/merge.hpp"
#include "core/edit/sounds.hpp"

namespace flipsheet::editor {
namespace {

Document fragmentOf(const Document& doc, std::vector<Shared<Clip>> clips) {
    Document fragment{.clips = std::move(clips), .sounds = doc.sounds, .variants = doc.variants};
    ScratchSet<ClipId> copied(fragment.clips.size());
    for (const Clip& clip : fragment.clips) copied.insert(clip.id);
    ScratchSet<SheetId> sheets(doc.sheets.size());
    for (Shared<Clip>& clip : fragment.clips) {
        clip.update([&](Clip& copy) {
            copy.slicedFrom = {};
            if (!copied.contains(copy.mirrorOf)) copy.mirrorOf = {};
        });
        for (const Frame& frame : clip->frames) {
            const Sprite& sprite = doc.spriteOf(frame);
            fragment.sprites.put(sprite);
            if (sheets.insert(sprite.sheet).second) fragment.sheets.emplace_back(*doc.sheet(sprite.sheet));
        }
    }
    return edit::removeUnusedSounds(std::move(fragment));
}

Document fragmentOfFrames(const Document& doc, const std::vector<Frame>& frames) {
    return fragmentOf(doc,
                      {Clip{.id = ClipId{1}, .name = "pasted", .frames = {frames.begin(), frames.end()}}});
}

// A sprite that the document still has is pasted as it is now, and not as a second sprite.
Document refreshed(Document fragment, const Document& doc) {
    // The project's own sound wins.
    std::erase_if(fragment.sounds, [&](const Sound& sound) { return doc.soundOf(sound.event) != nullptr; });
    ScratchSet<SheetId> sameSheets(fragment.sheets.size());
    for (const Sheet& sheet : fragment.sheets)
        if (const Sheet* own = doc.sheet(sheet.id);
            own != nullptr && own->path.native() == sheet.path.native())
            sameSheets.insert(sheet.id);
    const SpriteTable copied = fragment.sprites;
    for (const Sprite& sprite : copied) {
        const Sprite* now = doc.sprites.find(sprite.id);
        if (now == nullptr || now->sheet != sprite.sheet || !sameSheets.contains(sprite.sheet)) continue;
        if (overlaps(now->rect, sprite.rect) ||
            (sprite.fingerprint.hash != 0 && now->fingerprint.hash == sprite.fingerprint.hash))
            fragment.sprites.put(*now);
    }
    return fragment;
}

UndoStep pastingOf(const Clipboard& clipboard, const Document& doc, const edit::Selection& selection) {
    Document merged = edit::merge(doc, refreshed(clipboard.fragment, doc));
    if (clipboard.holds == Clipboard::Holds::Clips || doc.clip(selection.clip) == nullptr)
        return {"Paste Clips", merged, selectingNewClips(doc, merged, selection)};
    const std::vector<Frame> frames = edit::copyFrames(merged, {{merged.clips.back()->id}});
    merged.clips.pop_back();
    merged =
        edit::insertFrames(std::move(merged), selection.clip, placeAfterSelection(doc, selection), frames);
    return {"Paste Frames", merged, selectingNewFrames(doc, merged, selection)};
}

}  // namespace

void copySelection(const Workspace& workspace, Clipboard& clipboard, const EditSession& session) {
    const Document& doc = session.committed();
    const edit::Selection& selection = session.selection();
    switch (subjectOf(workspace, session)) {
        case Subject::Marker:
            clipboard = {Clipboard::Holds::Marker, fragmentOfFrames(doc, {*session.markedFrame()}),
                         selection.marker};
            break;
        case Subject::Span:
            clipboard = {.holds = Clipboard::Holds::Span, .span = selectedSpan(session).value_or(Span{})};
            break;
        case Subject::Frames:
            clipboard = {Clipboard::Holds::Frames,
                         fragmentOfFrames(doc, edit::copyFrames(doc, selection.framesOrClips()))};
            break;
        case Subject::Sprites: {
            std::vector<Frame> frames(selection.sprites.size());
            for (std::size_t i = 0; i < frames.size(); ++i) frames[i].sprite = selection.sprites[i];
            clipboard = {Clipboard::Holds::Frames, fragmentOfFrames(doc, frames)};
            break;
        }
        case Subject::Clips: {
            const IdSet selected(selection.clips);
            std::vector<Shared<Clip>> clips = doc.clips;
            std::erase_if(clips, [&](const Clip& clip) { return !selected.contains(clip.id); });
            clipboard = {Clipboard::Holds::Clips, fragmentOf(doc, std::move(clips))};
            break;
        }
        case Subject::Instance:
        case Subject::Nothing: break;
    }
}

void paste(const Clipboard& clipboard, Messages& messages, Jobs& jobs, Tab& tab) {
    EditSession& session = tab.session;
    if (clipboard.holds == Clipboard::Holds::Span) return pasteSpan(session, clipboard.span);
    if (clipboard.holds == Clipboard::Holds::Marker) {
        const Frame& source = clipboard.fragment.clips.front()->frames.front();
        if (const auto targets = markedFrames(session))
            session.commit("Paste Box or Point",
                           edit::copyMarkers(session.committed(), source, clipboard.marker, *targets));
        return;
    }
    commitLarge(messages, jobs, tab, std::bind_front(pastingOf, clipboard), frameCount(clipboard.fragment));
}

}  // namespace flipsheet::editor
