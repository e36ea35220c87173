#pragma once

#include <span>

#include "core/base/result.hpp"

namespace flipsheet::formats {

class JsonDocument;

// Rewrites a parsed project, through JsonDocument::edit(), as the next version would hold it. It reads values
// through JsonDocument::valueOf(), which notes a fault with its place. The key "version" is left as it is.
using Migration = void (*)(JsonDocument& project);

// The first takes version 1 to 2, the second 2 to 3, and so on up to the version that is written.
std::span<const Migration> projectMigrations();

// Runs the steps that the project's version needs, in order. Refuses a version past the last step's.
Status migrateProject(JsonDocument& project, std::span<const Migration> migrations);

}  // namespace flipsheet::formats
