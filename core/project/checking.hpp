#pragma once

#include <vector>

#include "core/model/validation.hpp"
#include "core/project/attached_files.hpp"
#include "core/project/open.hpp"
#include "core/project/sound_files.hpp"

namespace flipsheet::project {

// The one list of problems is these, in this order.

// What is wrong with the files that were opened, where those are not a project: what could not be read, what
// was guessed, and what the runtime would refuse. It holds until the document is saved as a project.
std::vector<Problem> problemsOfOpening(const Opened& opened);

// For a project that is checked without having been followed: brings in what its sources say now, as an
// export would, and warns of each that has changed or cannot be read.
std::vector<Problem> followSourcesToCheck(Opened& opened, ImageCache& images, Progress& progress);

// What is wrong with the document, its images, its targets, its backdrop, its sounds and its attachments.
// Quick once the cache has the images, and the last two have the rest.
std::vector<Problem> problemsOf(Document doc, ImageCache& images, Progress& progress,
                                const SoundFiles& sounds = {}, const AttachedFiles& attached = {});

}  // namespace flipsheet::project
