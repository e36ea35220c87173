#pragma once

#include <SDL_image.h>

#include <string_view>

#include "core/base/result.hpp"
#include "core/image/image.hpp"

namespace flipsheet::inline image {

using SdlLoader = SDL_Surface* (*)(SDL_RWops*);

// `type` names the format in errors. SDL2_image checks no limit and pads some files that are cut short,
// so the caller rules out both first. Needs no SDL_Init, and runs on any thread.
Result<Image> decodeWithSdl(std::string_view bytes, std::string_view type, SdlLoader load);

}  // namespace flipsheet::inline image
