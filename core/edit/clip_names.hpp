#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/model/document.hpp"

namespace flipsheet::edit {

using ClipNames = std::map<ClipId, std::string>;

// All at once, so clips may swap names. A name that is taken gets a number, and an empty one is passed over.
// A live mirror that was named after its source follows it, as does a state that all its clips were named
// after. Next clips, the stage, export targets and attachments follow too.
Document renameClips(Document doc, ClipNames names);

struct NameRule {
    std::string find{};  // in any letter case; * stands for any text
    std::string replacement{};
    // Then the result is {name} in this, beside {state}, {facing}, {file} and {n}. Empty for the name alone.
    std::string pattern{};

    bool operator==(const NameRule&) const = default;
};

// For the clips that the rule changes. {n} counts through `clips` from 1.
ClipNames namesByRule(const Document& doc, const std::vector<ClipId>& clips, const NameRule& rule);

}  // namespace flipsheet::edit
