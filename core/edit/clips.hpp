#pragma once

#include <string>

#include "core/edit/update.hpp"

namespace flipsheet::edit {

// Adds a clip under unusedClipId(), after `after` or at the end. A name that is taken gets a number.
Document addClip(Document doc, Clip clip, ClipId after = {});

// Next clips and the stage follow the new name.
Document renameClip(Document doc, ClipId clip, const std::string& name);

// The copies get ids that count up from unusedClipId().
Document duplicateClips(Document doc, const std::vector<ClipId>& clips);

// Whatever referred to them lets go: a live mirror becomes a clip of its own.
Document removeClips(Document doc, const std::vector<ClipId>& clips);

// Gathers the clips before the one that is now at `index`.
Document moveClips(Document doc, const std::vector<ClipId>& clips, int index);

// The sprites that the frames show, each once, in order of first use.
std::vector<SpriteId> spritesOf(const Document& doc, const FrameSelection& selection);

}  // namespace flipsheet::edit
