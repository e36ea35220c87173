#pragma once

#include "core/base/path.hpp"

namespace flipsheet::platform {

struct FontFile {
    Path path{};
    int face = 0;

    bool operator==(const FontFile&) const = default;
};

enum class FontKind { Text, Emoji };

}  // namespace flipsheet::platform
