#include "core/model/variant.hpp"

#include <algorithm>

namespace flipsheet::inline model {

Sheet inVariant(Sheet sheet, const Variant& variant) {
    for (const LayerChoice& choice : variant.choices) {
        if (choice.sheet != sheet.id) continue;
        if (sheet.layers.empty() && !choice.path.empty()) sheet.path = choice.path;
        const auto layer = std::ranges::find(sheet.layers, choice.layer, &Layer::name);
        if (layer == sheet.layers.end()) continue;
        if (!choice.path.empty()) layer->path = choice.path;
        layer->hidden = choice.hidden.value_or(layer->hidden);
    }
    sheet.swaps = variant.swaps;
    return sheet;
}

}  // namespace flipsheet::inline model
