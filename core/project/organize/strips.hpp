#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/model/document.hpp"
#include "core/project/organize/words.hpp"

namespace flipsheet::project {

// Art that no other file describes: a sheet that was sliced, a numbered series or an animated file.
struct Strip {
    std::vector<Shared<Sheet>> sheets{};
    std::vector<Shared<Clip>> clips{};
    std::string stem{};            // what opening named its clips after
    std::vector<Words> folders{};  // those below the folder that holds all strips
    Words words{};                 // of the stem
    bool isNew = true;             // else it is only there to be compared with
    bool isAnimatedFile = false;
    std::map<ClipId, std::string> tags{};  // what an Aseprite file calls its clips

    const Path& file() const { return sheets.front()->path; }
    Words allWords() const;
    bool isEffect() const;  // by its name, or by a folder such as "Arrow"
    void dropWords(const WordSet& unwanted);
    // What follows the stem in a clip's name, as "" or "_2". None if the user has named the clip.
    std::optional<std::string> tailOf(const Clip& clip) const;
};

// Whether such a tail only counts the clips.
bool isNumberTail(const std::string& tail);

// Boxes, points, events or spans.
bool hasMarkers(const Frame& frame);

// Whether the user has given it anything that its twin does not have.
bool hasOwnWork(const Strip& strip, const Strip& twin);

// In the order of their clips. What a definition describes is no strip.
std::vector<Strip> stripsOf(const Document& doc, const std::set<SheetId>& newSheets);

// A new strip of one row, whose file names an action, is one clip even if slicing saw several in it.
Document withActionsWhole(Document doc, const std::vector<Strip>& strips);

// The deepest folder that holds both a folder and a file.
Path folderHolding(Path folder, const Path& file);

// With their frames, the sources that had no other images, and what variants chose for them.
Document withoutSheets(Document doc, const std::set<SheetId>& sheets);

}  // namespace flipsheet::project
