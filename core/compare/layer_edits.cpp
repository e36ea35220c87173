#include "core/compare/layer_edits.hpp"

#include <algorithm>

#include "core/edit/art_edits.hpp"
#include "core/edit/update.hpp"
#include "core/model/all_art.hpp"

namespace flipsheet::compare {
namespace {

bool isOfPlainSheets(const Document& doc) {
    return doc.variants.empty() &&
           std::ranges::all_of(doc.sheets, [](const Sheet& sheet) { return sheet.layers.empty(); });
}

const Sheet* counterpartOf(const Sheet& sheet, const Document& doc) {
    if (const Sheet* same = doc.sheet(sheet.id); same != nullptr && same->path == sheet.path) return same;
    const auto found =
        std::ranges::find_if(doc.sheets, [&](const Sheet& other) { return other.path == sheet.path; });
    return found != doc.sheets.end() ? &**found : nullptr;
}

// What the layer that `side` calls so is called in the merged sheet.
std::optional<std::string> mergedLayerName(const Sheet& merged, const Document& side,
                                           const std::string& name) {
    const Sheet* own = counterpartOf(merged, side);
    if (own == nullptr) return std::nullopt;
    const auto was = std::ranges::find(own->layers, name, &Layer::name);
    if (was == own->layers.end() && !(own->layers.empty() && name.empty())) return std::nullopt;
    const Layer wanted = was != own->layers.end() ? *was : Layer{.path = own->path};
    if (merged.layers.empty() && wanted.path == merged.path) return "";
    for (const Layer& layer : merged.layers)
        if (layer.path == wanted.path && layer.part == wanted.part) return layer.name;
    return std::nullopt;
}

}  // namespace

Document withoutLayerHashes(const Document& base, Document side, const Document& other) {
    if (isOfPlainSheets(base) && isOfPlainSheets(side)) return side;
    for (const Sheet& was : base.sheets) {
        const Sheet *own = counterpartOf(was, side), *beside = counterpartOf(was, other);
        if (own == nullptr || beside == nullptr || beside->contentHash == was.contentHash ||
            own->size != was.size || fittedArtOf(base, was) == fittedArtOf(side, *own))
            continue;
        const SheetId id = own->id;
        for (const Sprite& before : base.sprites) {
            const Sprite* now = side.sprites.find(before.id);
            if (now == nullptr || now->sheet != id || now->rect != before.rect) continue;
            Sprite sprite = *now;
            sprite.fingerprint = before.fingerprint;
            side.sprites.put(std::move(sprite));
        }
        side = edit::updateSheet(std::move(side), id,
                                 [&](Sheet& sheet) { sheet.contentHash = was.contentHash; });
    }
    return side;
}

Document withLayersReconciled(Document merged, const Document& ours, const Document& theirs) {
    if (isOfPlainSheets(ours) && isOfPlainSheets(theirs)) return merged;
    const auto reconcile = [&](LayerChoice& choice) {
        const Sheet* sheet = merged.sheet(choice.sheet);
        if (sheet == nullptr || std::ranges::count(sheet->layers, choice.layer, &Layer::name) > 0) return;
        for (const Document* side : {&ours, &theirs})
            if (const auto name = mergedLayerName(*sheet, *side, choice.layer)) {
                choice.layer = *name;
                return;
            }
    };
    for (Shared<Variant>& variant : merged.variants)
        variant.update([&](Variant& edited) {
            std::ranges::for_each(edited.choices, reconcile);
            // A conflict is kept by its place among the choices.
            if (edited.unknownKeys.empty())
                std::erase_if(edited.choices, [&](const LayerChoice& choice) {
                    return merged.sheet(choice.sheet) == nullptr;
                });
        });
    for (const std::vector<Shared<Sheet>> sheets = merged.sheets; const Sheet& sheet : sheets) {
        const auto isOfThat = [&](const Document& side) {
            const Sheet* own = counterpartOf(sheet, side);
            return own != nullptr && own->contentHash == sheet.contentHash &&
                   fittedArtOf(side, *own) == fittedArtOf(merged, sheet);
        };
        if (!isOfThat(ours) && !isOfThat(theirs))
            merged = edit::withoutFingerprints(std::move(merged), sheet.id);
    }
    return merged;
}

}  // namespace flipsheet::compare
