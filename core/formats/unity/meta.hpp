#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/formats/common/engine_export.hpp"
#include "core/formats/files.hpp"

namespace flipsheet::formats {

struct UnitySprite {
    std::string name{};
    pack::Picture picture{};
};

// A sprite's id within its texture. It depends on the name alone, so that scenes keep their sprites.
std::int64_t unitySpriteId(std::string_view name);

// The rest of the first line of the asset's .meta file that has `key`, or nothing.
std::string presentSetting(Files& files, const Path& asset, std::string_view key);

// Keeps the pixels per unit that the present .meta file has.
std::string textureMeta(Files& files, const Path& image, const std::string& guid, Size size,
                        const std::vector<UnitySprite>& sprites, bool isSmooth);
std::string animationMeta(Files& files, const Path& clip, const std::string& guid);

Path metaPathOf(Path asset);

}  // namespace flipsheet::formats
