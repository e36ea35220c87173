#pragma once

#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "core/model/document.hpp"

// What a source does to the list of clips, for any number of them at once.
namespace flipsheet::follow {

// Those that another clip, the stage or a target refers to.
std::unordered_set<ClipId> clipsReferredTo(const Document& doc);

// A name that is taken gets a number. Whatever refers to a clip follows it.
void renameClips(Document& doc, const std::unordered_map<ClipId, std::string>& names);

struct ArrivingClip {
    Clip clip{};
    ClipId after{};
};

// Those that come after no clip go in front of `first`, or else to the end. A name that is taken gets a
// number.
void insertClips(Document& doc, std::vector<ArrivingClip> arrivals, ClipId first);

}  // namespace flipsheet::follow
