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

// The GUID that the asset's .meta file has now, or else one made from its place under Assets.
std::string unityGuid(Files& files, const Path& asset);

// Keeps the pixels per unit that the present .meta file has.
std::string textureMeta(Files& files, const Path& image, Size size, const std::vector<UnitySprite>& sprites);
std::string animationMeta(Files& files, const Path& animation);

Path metaPathOf(Path asset);

}  // namespace flipsheet::formats
