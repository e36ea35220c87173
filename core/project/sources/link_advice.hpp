#pragma once

#include "core/project/following.hpp"

namespace flipsheet::project {

// Notes the definitions that lie beside changed images of a project that is not linked to them. Where one has
// the pictures elsewhere than their pixels suggested, the image counts as unrecognised.
void adviseLinking(const Document& before, FollowedArt& followed);

}  // namespace flipsheet::project
