#pragma once

#include "core/model/document.hpp"

namespace flipsheet::edit {

// Adds another document's sheets, sprites and clips under new ids, and its sources. An image that both use
// stays one sheet, and a repeated clip name gets a number. Settings, stage and targets remain those of `doc`.
Document merge(Document doc, const Document& other);

}  // namespace flipsheet::edit
