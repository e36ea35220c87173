#pragma once

#include <string>
#include <vector>

#include "core/compare/wording.hpp"

namespace flipsheet::compare {

using Lines = std::vector<std::string>;

// Tells how the members of an object have changed, whatever their keys.
struct ValueChanges {
    const Wording& before;
    const Wording& after;

    // A phrase a change, such as "mode loop → once". The `told` keys are the caller's to tell.
    Lines of(const Json& old, const Json& now, std::initializer_list<std::string_view> told = {}) const;
};

}  // namespace flipsheet::compare
