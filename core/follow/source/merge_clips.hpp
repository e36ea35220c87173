#pragma once

#include "core/follow/source/followers.hpp"

namespace flipsheet::follow {

// Puts the followers, whose frames have their sprites by now, into the document, with the source's names and
// ways of playing. A clip that the source has dropped goes, unless the user has made something of it.
void mergeClips(Document& doc, std::vector<Follower>& followers, SourceVersions& versions);

}  // namespace flipsheet::follow
