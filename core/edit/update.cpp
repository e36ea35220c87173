#include "core/edit/update.hpp"

#include <numeric>
#include <unordered_map>

#include "core/edit/within_limits.hpp"

namespace flipsheet::edit {
namespace {

// The frame at a place in the playing order.
FrameId playedAt(const std::vector<Shared<Frame>>& frames, bool reverse, int place) {
    return frames[reverse ? frames.size() - 1 - place : place]->id;
}

// The new place of the frame that the loop starts on or, if that has gone, of the next that has not.
int loopStartAmong(const Clip& clip, const std::vector<Shared<Frame>>& frames) {
    const bool reverse = clip.playback.reverse;
    std::unordered_map<FrameId, int> places;
    for (int place = 0; place < std::ssize(frames); ++place) places[playedAt(frames, reverse, place)] = place;
    for (int place = clip.playback.loopStart; place < std::ssize(clip.frames); ++place)
        if (const auto kept = places.find(playedAt(clip.frames, reverse, place)); kept != places.end())
            return kept->second;
    return std::max(0, std::min(clip.playback.loopStart, static_cast<int>(frames.size()) - 1));
}

}  // namespace

std::vector<int> selectedIndexes(const Clip& clip, const FrameSelection& selection) {
    std::vector<int> indexes(clip.frames.size());
    std::iota(indexes.begin(), indexes.end(), 0);
    if (selection.frames.empty()) return indexes;
    const IdSet wanted(selection.frames);
    std::erase_if(indexes, [&](int index) { return !wanted.contains(clip.frames[index]->id); });
    return indexes;
}

void forEachFrame(const Document& doc, const FrameSelection& selection,
                  const std::function<void(const Frame&)>& visit) {
    const IdSet wanted(selection.clips);
    const IdSet wantedFrames(selection.frames);
    for (const Clip& clip : doc.clips)
        if (wanted.contains(clip.id))
            for (const Frame& frame : clip.frames)
                if (selection.frames.empty() || wantedFrames.contains(frame.id)) visit(frame);
}

Document updateSheet(Document doc, SheetId sheet, const std::function<void(Sheet&)>& change) {
    for (Shared<Sheet>& candidate : doc.sheets)
        if (candidate->id == sheet) candidate.update(change);
    return doc;
}

Document updateClips(Document doc, const std::vector<ClipId>& clips,
                     const std::function<void(Clip&)>& change) {
    const IdSet wanted(clips);
    const auto limitedChange = [&](Clip& clip) {
        change(clip);
        keepWithinLimits(clip.playback);
    };
    for (Shared<Clip>& clip : doc.clips)
        if (wanted.contains(clip->id)) clip.update(limitedChange);
    return doc;
}

Document updateFrames(Document doc, const FrameSelection& selection,
                      const std::function<void(Frame&)>& change) {
    const auto limitedChange = [&](Frame& frame) {
        change(frame);
        keepWithinLimits(frame);
    };
    return updateClips(std::move(doc), selection.clips, [&](Clip& clip) {
        for (const int index : selectedIndexes(clip, selection)) clip.frames[index].update(limitedChange);
    });
}

Document updateStage(Document doc, const std::function<void(Stage&)>& change) {
    doc.stage.update(change);
    return doc;
}

void setFrames(Clip& clip, std::vector<Shared<Frame>> frames) {
    if (clip.playback.loopStart > 0) clip.playback.loopStart = loopStartAmong(clip, frames);
    clip.frames = std::move(frames);
}

}  // namespace flipsheet::edit
