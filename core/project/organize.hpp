#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/base/progress.hpp"
#include "core/model/document.hpp"
#include "core/model/sheet_images.hpp"
#include "core/project/layers/found_stacks.hpp"
#include "core/slice/detect.hpp"

namespace flipsheet::project {

// Gives the clips of each sheet that was just sliced the names, facings and modes of its known layout.
Document withLayoutNames(Document doc, const std::map<SheetId, slice::Detection>& detections);

struct Character {
    std::string name{};
    std::vector<SheetId> sheets{};

    std::string title() const { return name.empty() ? "other" : name; }
};

struct Organized {
    Document doc{};
    std::string summary{};  // "4 variants, 6 short names, …"; empty if nothing was done
    std::vector<std::string> warnings{};
    std::vector<Character> characters{};  // as charactersOf() gives them
    std::vector<Stack> stacks{};          // sheets that may be layers, and were left apart
};

// Makes a cast of sheets that have only their files' names to go by: variants of those that differ in colour,
// short names, facings, modes and one origin. What a definition or the user has said stays, as does a lone
// sheet.
Organized organize(const Document& doc, const SheetImages& images, Progress& progress);

// The same for sheets that have joined a project. Unless it `insists`, only if that was organized itself.
Organized organizeAdded(const Document& doc, const std::set<SheetId>& added, const SheetImages& images,
                        Progress& progress, bool insists);

// The project with only one of its characters, organized by itself.
Organized projectOfCharacter(const Document& doc, const Character& character, const SheetImages& images,
                             Progress& progress);

// Its characters if it has several, and last, without a name, any sheets that belong to none.
std::vector<Character> charactersOf(const Document& doc, const SheetImages& images, Progress& progress);

}  // namespace flipsheet::project
