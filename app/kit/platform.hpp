#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "core/base/path.hpp"
#include "core/image/image.hpp"

namespace flipsheet::kit {

using TextureId = std::uintptr_t;

struct FontFile {
    Path path{};
    int face = 0;

    bool operator==(const FontFile&) const = default;
};

// What drawing needs of the machine. Tests give their own.
struct Platform {
    // Magnified, its pixels must stay sharp.
    std::function<TextureId(const Image&)> createTexture{};
    std::function<void(TextureId)> destroyTexture{};
    // From now on the texture is filtered when it is magnified, too.
    std::function<void(TextureId)> smoothTexture{};
    // A system font with a character that the built-in one lacks.
    std::function<std::optional<FontFile>(char32_t)> findFont{};
    // Where fonts cannot be read, the system draws such a character: as high as the line, as wide as its
    // advance.
    std::function<Image(char32_t, int height, bool isStrong)> drawGlyph{};
    std::function<std::string()> readClipboard{};
    std::function<void(const std::string&)> writeClipboard{};
    bool renders = true;  // false if no ImGui back end takes the draw lists
};

}  // namespace flipsheet::kit
