#pragma once

#include <string>

#include "core/base/path.hpp"

namespace flipsheet::inline model {

// A clip that the editor shows on every point of one name, as a torch in a hand.
struct Attachment {
    std::string point{};
    std::string clip{};  // a clip's name, or a state that turns with the facing
    Path project{};      // empty if the clip is this project's
    std::string unknownKeys{};

    bool operator==(const Attachment&) const = default;
};

}  // namespace flipsheet::inline model
