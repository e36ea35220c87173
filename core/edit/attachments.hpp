#pragma once

#include <string>
#include <vector>

#include "core/edit/selection.hpp"

namespace flipsheet::edit {

// Has every point of that name show a clip or state, of that file if there is one. An empty `clip` detaches
// it.
Document attach(Document doc, const std::string& point, const std::string& clip, const Path& project = {});

// After a rename: the new name takes the old one's attachment unless it has its own, and the old name gives
// it up once no point has that.
Document passAttachmentOn(Document doc, const std::string& from, const std::string& to);

// One point, whose attachment goes along. An empty name changes nothing.
Document renamePoint(const Document& doc, ClipId clip, FrameId frame, int index, const std::string& name);

// An attachment of a state that the edit has left without clips follows the first of them.
Document keepAttachedStates(const Document& before, Document after);

// The selected frames if that one is among them, or else it alone.
FrameSelection framesAlongWith(const Selection& selection, FrameId frame);

// Every point of that name in those frames.
Document updatePoints(Document doc, const FrameSelection& frames, const std::string& name,
                      const std::function<void(NamedPoint&)>& change);
void forEachPoint(const Document& doc, const FrameSelection& frames, const std::string& name,
                  const std::function<void(const NamedPoint&)>& visit);

}  // namespace flipsheet::edit
