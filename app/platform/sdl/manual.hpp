#pragma once

#include <string>

#include "core/base/result.hpp"

namespace flipsheet::platform {

// As Host::showManual.
Status showManualInBrowser(const std::string& page);

}  // namespace flipsheet::platform
