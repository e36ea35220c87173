#include "core/edit/added_variants.hpp"

#include <algorithm>

#include "core/base/free_names.hpp"
#include "core/edit/art_edits.hpp"
#include "core/model/all_art.hpp"
#include "core/model/layer_limits.hpp"

namespace flipsheet::edit {

Document withVariantsOf(Document doc, const Document& other,
                        const std::unordered_map<SheetId, SheetId>& added) {
    if (added.empty()) return doc;
    const bool hadSheets = doc.sheets.size() > added.size();
    for (Variant variant : other.variants) {
        std::erase_if(variant.choices,
                      [&](const LayerChoice& choice) { return !added.contains(choice.sheet); });
        for (LayerChoice& choice : variant.choices) choice.sheet = added.at(choice.sheet);
        // The first variant is the usual look, which must not recolour what was here.
        if (doc.variants.empty() && hadSheets && !variant.swaps.empty())
            doc.variants.emplace_back(Variant{"default"});
        // Swaps hold in every sheet, so a namesake with other swaps cannot stand for it.
        variant.name = freeName(variant.name, [&](const std::string& name) {
            const Variant* own = doc.variantNamed(name);
            return own == nullptr || variant.swaps.empty() || own->swaps == variant.swaps;
        });
        const auto same =
            std::ranges::find(doc.variants, variant.name, [](const Variant& own) { return own.name; });
        if (same != doc.variants.end())
            same->update([&](Variant& own) {
                own.choices.insert(own.choices.end(), variant.choices.begin(), variant.choices.end());
            });
        else if (doc.variants.size() < kMaxVariants)
            doc.variants.emplace_back(std::move(variant));
    }
    // A sheet may have come without its source.
    for (const Sheet& sheet : other.sheets) {
        if (!added.contains(sheet.id) || (sheet.layers.empty() && other.variants.empty())) continue;
        const SheetId own = added.at(sheet.id);
        if (fittedArtOf(other, sheet) != fittedArtOf(doc, *doc.sheet(own)))
            doc = withoutFingerprints(std::move(doc), own);
    }
    return doc;
}

}  // namespace flipsheet::edit
