#pragma once

#include <functional>

#include "core/base/result.hpp"
#include "core/model/sheet.hpp"

namespace flipsheet::inline model {

// Gives a sheet's pixels with its background removed. Pixels stay outside the document.
using SheetImages = std::function<Result<ImageRef>(const Sheet&)>;

}  // namespace flipsheet::inline model
