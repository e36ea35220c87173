#pragma once

#include <map>

#include "core/project/organize/likeness.hpp"

namespace flipsheet::project {

// Packs hold one drawing in several forms: strips, numbered frames, the Aseprite file, GIFs and a whole
// sheet.
struct Repeats {
    std::set<SheetId> sheets{};
    int count = 0;                                   // of files, where a series is one
    std::map<ClipId, std::vector<Ticks>> timings{};  // what the repeats knew of the clips that stay
};

// New strips that show nothing but what an earlier form of that list shows, or that only advertise the pack.
Repeats findRepeats(const Document& doc, const std::vector<Strip>& strips, const StripPixels& pixels);

// Clips that were timed already stay as they are.
Document withTimingsOf(const Repeats& repeats, Document doc);

}  // namespace flipsheet::project
