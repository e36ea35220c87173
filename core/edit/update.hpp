#pragma once

#include <functional>
#include <vector>

#include "core/model/document.hpp"

namespace flipsheet::edit {

// Some frames of one clip or, with `frames` empty, every frame of each clip.
struct FrameSelection {
    std::vector<ClipId> clips{};
    std::vector<FrameId> frames{};
};

// The places in the clip of the selected frames, in order.
std::vector<int> selectedIndexes(const Clip& clip, const FrameSelection& selection);
void forEachFrame(const Document& doc, const FrameSelection& selection,
                  const std::function<void(const Frame&)>& visit);

// Each of these copies only what really changes, so an edit that changes nothing leaves no undo step.
Document updateSheet(Document doc, SheetId sheet, const std::function<void(Sheet&)>& change);
Document updateClips(Document doc, const std::vector<ClipId>& clips,
                     const std::function<void(Clip&)>& change);
Document updateFrames(Document doc, const FrameSelection& selection,
                      const std::function<void(Frame&)>& change);
Document updateStage(Document doc, const std::function<void(Stage&)>& change);

// Gives the clip other frames. Its loop start stays with its frame.
void setFrames(Clip& clip, std::vector<Shared<Frame>> frames);

}  // namespace flipsheet::edit
