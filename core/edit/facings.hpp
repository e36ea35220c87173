#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/model/document.hpp"

namespace flipsheet::edit {

struct FacingWord {
    std::string_view word;
    Facing facing;
    bool plain;  // says "facing" even when no other clip of the state does
};

// Of "left", "NE" or "south-west". Null if it spells none.
const FacingWord* facingSpelled(std::string_view spelling);

struct FacingGuess {
    std::string state;
    Facing facing = Facing::None;
    bool plain = false;
};

// Without a facing if the name says none.
FacingGuess guessFromName(const std::string& name);

// `walk_left`, or without a facing the state alone.
std::string facingClipName(const std::string& state, Facing facing);

// `walk` of `walk_left` or `left-walk`. A name that does not say that facing stays whole.
std::string withoutFacing(const std::string& name, Facing facing);

// Gives clips without a state the one that their name suggests: `walk_left`, `WalkNE`, `run-up`.
Document guessFacings(Document doc);

// Makes the clips one state, a facing each in that order, and names them `state_facing`.
Document setFacings(Document doc, const std::vector<ClipId>& clips, const std::string& state,
                    const std::vector<Facing>& facings);

// For each clip in turn, makes the opposite facing its live mirror, adding that after it if there is none.
Document addMirrors(Document doc, const std::vector<ClipId>& sources);

// Makes each live mirror show its source as that is now.
Document refreshMirrors(Document doc);

// Brings each live mirror and its source into step after an edit. Either side may be the edited one.
Document syncMirrors(const Document& before, Document after);

}  // namespace flipsheet::edit
