#pragma once

#include <vector>

#include "core/model/document.hpp"

namespace flipsheet::edit {

// Gives clips without a state the one that their name suggests: `walk_left`, `WalkNE`, `run-up`.
Document guessFacings(Document doc);

// Makes the clips one state, a facing each in that order, and names them `state_facing`.
Document setFacings(Document doc, const std::vector<ClipId>& clips, const std::string& state,
                    const std::vector<Facing>& facings);

// Makes the opposite facing a live mirror of the clip, adding it after the clip if there is none.
Document addMirror(Document doc, ClipId source);

// Makes each live mirror show its source as that is now.
Document refreshMirrors(Document doc);

// Brings each live mirror and its source into step after an edit. Either side may be the edited one.
Document syncMirrors(const Document& before, Document after);

}  // namespace flipsheet::edit
