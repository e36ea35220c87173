#pragma once

#include <string>

#include "core/base/path.hpp"

namespace flipsheet::inline model {

// One picture of a sheet's stack: an image, or one layer of a layered file.
struct Layer {
    std::string name{};  // unique in its sheet
    Path path{};
    std::string part{};  // which of that file's layers; empty for the whole picture
    bool hidden = false;
    std::string unknownKeys{};

    bool operator==(const Layer&) const = default;
};

}  // namespace flipsheet::inline model
