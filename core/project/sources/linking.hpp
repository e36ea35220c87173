#pragma once

#include "core/project/open.hpp"

namespace flipsheet::project {

// The opened document with a memory of its definitions, series and folders, for one that will be saved.
Document linkedToSources(const Opened& opened, ImageCache& images);

// Links a project to the definition, folder or numbered image that it came from, or to where that has moved.
// Following then brings in what has changed.
Result<Document> linkSource(Document doc, const Path& path, Progress& progress);

// An animated or .aseprite sheet is its own source. Links those among `sheets` that are not linked yet.
Document withOwnSheetsLinked(Document doc, const std::vector<Shared<Sheet>>& sheets, ImageCache& images);

// The sources that the user can see and unlink: not a sheet that is its own, nor what lies in a linked
// folder.
std::vector<const Source*> linkedSources(const Document& doc);
Document unlinked(Document doc);

// A warning for each definition or folder that the project follows and that is not there.
std::vector<std::string> warningsOfMissingSources(const Document& doc);

// "hero.json", "art/" or "run_1.png and its series".
std::string nameOfSource(const Source& source);

}  // namespace flipsheet::project
