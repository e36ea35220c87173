#pragma once

#include <flipsheet/facing.hpp>

#include "core/project/organize/characters.hpp"

namespace flipsheet::project {

struct ShortName {
    std::string owner{};   // its character, where there are several
    std::string action{};  // "attack1"; never empty
    Facing facing = Facing::None;
    bool playsOnce = false;

    std::string owned() const;  // "knight_attack1"
};

// One for each strip: what its path says beyond the words that its character's strips share.
std::vector<ShortName> shortNamesOf(const std::vector<Strip>& strips, const std::vector<StripGroup>& groups);

// Names the new strips' clips, but for those that the user has named, and sets their facings and modes.
Document withShortNames(Document doc, const std::vector<Strip>& strips, const std::vector<ShortName>& names);

// Whether most of the old strips have been given these names in place of their files'.
bool hasShortNames(const std::vector<Strip>& strips, const std::vector<ShortName>& names);

}  // namespace flipsheet::project
