#pragma once

#include "core/project/organize/strips.hpp"

namespace flipsheet::project {

struct StripGroup {
    std::string name{};  // of a character among several; empty for a lone one, and for what belongs to none
    std::vector<std::size_t> strips{};
};

// By folder, or by what names begin with. It takes two actions, or a sheet with facings, to be a character.
// Each strip is in one group.
std::vector<StripGroup> groupByCharacter(std::vector<Strip> strips, const WordSet& lookWords);

}  // namespace flipsheet::project
