#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "core/image/image.hpp"

namespace flipsheet::kit {

using TextureId = std::uintptr_t;

class Shaper;

// What drawing needs of the machine. Tests give their own.
struct Platform {
    // Magnified, its pixels must stay sharp.
    std::function<TextureId(const Image&)> createTexture{};
    std::function<void(TextureId)> destroyTexture{};
    // From now on the texture is filtered when it is magnified, too.
    std::function<void(TextureId)> smoothTexture{};
    // For the text that the built-in type cannot show.
    std::shared_ptr<Shaper> shaper{};
    std::function<std::string()> readClipboard{};
    std::function<void(const std::string&)> writeClipboard{};
    bool renders = true;  // false if no ImGui back end takes the draw lists
};

}  // namespace flipsheet::kit
