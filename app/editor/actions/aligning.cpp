#include "app/editor/actions/aligning.hpp"

#include <fmt/core.h>

#include "app/editor/jobs/upkeep.hpp"
#include "core/base/strings.hpp"
#include "core/edit/aligning.hpp"

namespace flipsheet::editor {
namespace {

constexpr const char* kAlignAnyway = "Align Anyway";

// "2.4 → 0.3 px"
std::string describeJitter(const std::vector<edit::AlignedClip>& clips) {
    slice::Jitter mean;
    for (const edit::AlignedClip& clip : clips) {
        mean.before += clip.jitter.before / static_cast<double>(clips.size());
        mean.after += clip.jitter.after / static_cast<double>(clips.size());
    }
    return fmt::format("{:.1f} → {:.1f} px", mean.before, mean.after);
}

std::string describeAligning(const Document& doc, const std::vector<edit::AlignedClip>& clips,
                             bool steadier) {
    const std::string which =
        clips.size() == 1 ? doc.clip(clips.front().clip)->name : counted(std::ssize(clips), "clip");
    if (steadier) return fmt::format("Aligned {}: jitter {}.", which, describeJitter(clips));
    const bool harms = std::ranges::any_of(
        clips, [](const edit::AlignedClip& clip) { return clip.jitter.after > clip.jitter.before; });
    return fmt::format("Left {} alone: {} ({}).", which,
                       harms ? "aligning would add jitter" : "the movement seems to be the artist's own",
                       describeJitter(clips));
}

struct Aligning {
    edit::FrameSelection frames{};
    slice::Alignment alignment{};
    bool keepsHeight = false;
    bool isForced = false;  // also where it does not steady the frames
};

void startAligning(Jobs& jobs, const Tab& tab, const Aligning& aligning);

void tellOfAligning(Messages& messages, const Tab& tab, Aligning aligning, const edit::Aligned& aligned) {
    std::vector<edit::AlignedClip> moved, kept;
    for (const edit::AlignedClip& clip : aligned.clips) (clip.steadier ? moved : kept).push_back(clip);
    // An offer from an earlier try would undo this one.
    std::erase_if(messages.notices, [](const Notice& notice) { return notice.action.label == kAlignAnyway; });
    std::string text = moved.empty() ? "" : describeAligning(aligned.doc, moved, true);
    Choice anyway;
    if (!kept.empty()) {
        text += (text.empty() ? "" : "\n") + describeAligning(aligned.doc, kept, false);
        aligning.isForced = true;
        anyway = {kAlignAnyway, finishIn(tab.id, [aligning](Editor& editor, Tab& owner) {
                      startAligning(editor.jobs, owner, aligning);
                  })};
    }
    if (!text.empty()) messages.notify(kept.empty() ? Tone::Success : Tone::Info, text, anyway);
}

void startAligning(Jobs& jobs, const Tab& tab, const Aligning& aligning) {
    jobs.cancel({JobKind::Align, tab.id});
    jobs.start(
        {JobKind::Align, tab.id}, "Aligning",
        [aligning, start = tab.session.committed(), images = tab.art.readyImages(), id = tab.id](Progress&) {
            const Result<edit::Aligned> aligned =
                edit::alignFrames(start, aligning.frames, images, aligning.alignment, aligning.keepsHeight);
            return finishIn(id, [=](Editor& editor, Tab& owner) {
                if (!aligned) return editor.messages.report(aligned.error());
                // Neither edits made meanwhile nor steps that were undone must be lost.
                if (owner.session.committed() != start)
                    return owner.session.history().redoable() != nullptr
                               ? editor.messages.notify(Tone::Info,
                                                        "Not aligned, as a step was undone meanwhile.")
                               : startAligning(editor.jobs, owner, aligning);
                owner.session.commit("Align Frames", aligning.isForced ? aligned->forced : aligned->doc);
                if (!aligning.isForced) tellOfAligning(editor.messages, owner, aligning, *aligned);
            });
        });
}

}  // namespace

void alignSelected(const Tools& tools, Jobs& jobs, const Tab& tab, slice::Alignment alignment) {
    // One frame has nothing to be aligned with, so it stands for its clip.
    edit::FrameSelection frames = tab.session.selection().framesOrClips();
    if (frames.frames.size() == 1) frames.frames.clear();
    startAligning(jobs, tab, {frames, alignment, tools.keepsHeight});
}

}  // namespace flipsheet::editor
