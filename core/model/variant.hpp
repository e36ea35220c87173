#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/sheet.hpp"

namespace flipsheet::inline model {

// What a variant does with one layer.
struct LayerChoice {
    SheetId sheet{};
    std::string layer{};           // empty for the image of a sheet without layers
    Path path{};                   // another image of the same layout; empty for the layer's own
    std::optional<bool> hidden{};  // if it differs from the layer

    bool operator==(const LayerChoice&) const = default;
};

// Another look for the same frames, clips and timing.
struct Variant {
    std::string name{};  // unique in its project
    std::vector<LayerChoice> choices{};
    std::vector<ColorSwap> swaps{};
    std::string unknownKeys{};

    bool operator==(const Variant&) const = default;
};

// The sheet with that variant's images, layers and colours, for SheetImages to draw. It is never saved.
Sheet inVariant(Sheet sheet, const Variant& variant);

}  // namespace flipsheet::inline model
