#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/formats/engines/baking.hpp"

namespace flipsheet {

struct UnitySprite {
    std::string name{};
    Picture picture{};
};

// A sprite's id within its texture. It depends on the name alone, so that scenes keep their sprites.
std::int64_t unitySpriteId(std::string_view name);

// The GUID that the asset's .meta file has now, or else one made from its place under Assets.
std::string unityGuid(const Path& asset);

// Keeps the pixels per unit that the present .meta file has.
std::string textureMeta(const Path& image, Size size, const std::vector<UnitySprite>& sprites);
std::string animationMeta(const Path& animation);

Path metaPathOf(Path asset);

}  // namespace flipsheet
