#pragma once

#include "app/editor/state/host.hpp"

namespace flipsheet::platform {

// Without its sound. The page must have put what files/files.js gives into Module.files.
editor::Host hostOfThisPage(const Path& samplesFolder);

}  // namespace flipsheet::platform
