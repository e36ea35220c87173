#include "core/edit/update.hpp"

#include <numeric>

namespace flipsheet {
namespace {

template <class Id>
class IdSet {
public:
    explicit IdSet(std::vector<Id> ids) : ids_(std::move(ids)) { std::sort(ids_.begin(), ids_.end()); }
    bool contains(Id id) const { return std::binary_search(ids_.begin(), ids_.end(), id); }

private:
    std::vector<Id> ids_;
};

// Turns a place in the playing order into one in the authored order, or back.
int otherOrder(const Clip& clip, int place) {
    return clip.playback.reverse ? static_cast<int>(clip.frames.size()) - 1 - place : place;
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
    for (const Clip& clip : doc.clips)
        if (wanted.contains(clip.id))
            for (const int index : selectedIndexes(clip, selection)) visit(clip.frames[index]);
}

Document updateSheet(Document doc, SheetId sheet, const std::function<void(Sheet&)>& change) {
    for (Shared<Sheet>& candidate : doc.sheets)
        if (candidate->id == sheet) candidate.update(change);
    return doc;
}

Document updateClips(Document doc, const std::vector<ClipId>& clips,
                     const std::function<void(Clip&)>& change) {
    const IdSet wanted(clips);
    for (Shared<Clip>& clip : doc.clips)
        if (wanted.contains(clip->id)) clip.update(change);
    return doc;
}

Document updateFrames(Document doc, const FrameSelection& selection,
                      const std::function<void(Frame&)>& change) {
    return updateClips(std::move(doc), selection.clips, [&](Clip& clip) {
        for (const int index : selectedIndexes(clip, selection)) clip.frames[index].update(change);
    });
}

Document updateStage(Document doc, const std::function<void(Stage&)>& change) {
    doc.stage.update(change);
    return doc;
}

void setFrames(Clip& clip, std::vector<Shared<Frame>> frames) {
    int& loopStart = clip.playback.loopStart;
    const bool hasLeadIn = loopStart > 0 && loopStart < std::ssize(clip.frames);
    const FrameId loopsFrom = hasLeadIn ? clip.frames[otherOrder(clip, loopStart)]->id : FrameId{};
    clip.frames = std::move(frames);
    if (const int index = indexOf(clip, loopsFrom); hasLeadIn && index >= 0)
        loopStart = otherOrder(clip, index);
    loopStart = std::max(0, std::min(loopStart, static_cast<int>(clip.frames.size()) - 1));
}

}  // namespace flipsheet
