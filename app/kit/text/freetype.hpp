#pragma once

#include <freetype/freetype.h>

#include <memory>
#include <string_view>

namespace flipsheet::kit {

// Null if the bytes are no font. They must outlive it.
std::shared_ptr<FT_FaceRec> openFace(std::string_view bytes, int index = 0);

}  // namespace flipsheet::kit
