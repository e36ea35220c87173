#include "core/formats/project/migration.hpp"

#include <fmt/core.h>

#include <array>

#include "core/formats/project/schema.hpp"

namespace flipsheet::formats {
namespace {

// Version 2 only adds keys.
constexpr std::array<Migration, 1> kMigrations{[](JsonDocument& /*project*/) {}};
static_assert(kMigrations.size() + 1 == kProjectVersion, "each new version needs its step");

}  // namespace

std::span<const Migration> projectMigrations() {
    return kMigrations;
}

Status migrateProject(JsonDocument& project, std::span<const Migration> migrations) {
    const int newest = static_cast<int>(migrations.size()) + 1;
    if (const Status known = checkHeading(project.root(), kProjectFormat, newest); !known) return known;
    int version = project.root()["version"].integer(1, newest);
    if (!project.status()) return project.status();
    for (; version < newest; ++version) {
        migrations[version - 1](project);
        if (const Status status = project.status(); !status)
            return status.error().within(fmt::format("updating it from version {}", version));
    }
    return {};
}

}  // namespace flipsheet::formats
