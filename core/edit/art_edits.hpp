#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "core/model/document.hpp"

// What the edits of layers and of variants have in common.
namespace flipsheet::edit {

// withFingerprints() takes them anew, from the pixels as they are then.
Document withoutFingerprints(Document doc, SheetId sheet);

// Drops the choices that name no layer, or that say what the layer says itself.
Document withoutIdleChoices(Document doc);

// The last step of an edit of layers or variants. It drops idle choices, and the fingerprints of the sheets
// whose art has gained or lost an image, lest the edit later be taken for new art.
Document afterArtEdit(const Document& before, Document after);

// To that place, or the last.
template <class Item>
void moveItem(std::vector<Item>& items, typename std::vector<Item>::iterator item, std::size_t place) {
    const auto to = items.begin() + static_cast<std::ptrdiff_t>(std::min(place, items.size() - 1));
    if (to < item)
        std::rotate(to, item, item + 1);
    else
        std::rotate(item, item + 1, to + 1);
}

}  // namespace flipsheet::edit
