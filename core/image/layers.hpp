#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/image/animation.hpp"

namespace flipsheet::inline image {

struct FileLayer {
    std::string name{};   // with its groups, as "Body/Arm"; unique in the file
    bool hidden = false;  // itself, or by one of its groups

    bool operator==(const FileLayer&) const = default;
};

// The layers that hold pixels, back to front; none for a flat picture. Decodes no pixels.
Result<std::vector<FileLayer>> listLayers(std::string_view bytes);

// What a still picture has that is not drawn, such as layer effects. Decodes no pixels.
std::vector<std::string> imageWarnings(std::string_view bytes);

// As decodeAnimation(), but of only these layers, back to front, whether or not the file hides them. Each
// keeps its opacity, mask and blend mode, so layers that belong together must be asked for together.
Result<Animation> decodeLayers(std::string_view bytes, std::span<const std::string> shown);

}  // namespace flipsheet::inline image
