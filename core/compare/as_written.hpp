#pragma once

#include "core/formats/files.hpp"

namespace flipsheet::compare {

// Leaves paths as the file spells them. Git's copies of a project lie anywhere, and no image is read.
const formats::PathNames& pathsAsWritten();

}  // namespace flipsheet::compare
