#include "core/edit/variants.hpp"

#include <algorithm>
#include <functional>

#include "core/base/free_names.hpp"
#include "core/base/strings.hpp"
#include "core/edit/art_edits.hpp"
#include "core/image/recoloring.hpp"
#include "core/model/layer_limits.hpp"

namespace flipsheet::edit {
namespace {

Document updateVariant(Document doc, const std::string& name, const std::function<void(Variant&)>& change) {
    for (Shared<Variant>& variant : doc.variants)
        if (variant->name == name) variant.update(change);
    return doc;
}

Document updateChoice(const Document& doc, const std::string& name, SheetId sheet, const std::string& layer,
                      const std::function<void(LayerChoice&)>& change) {
    const auto changeChoice = [&](Variant& variant) {
        auto choice = std::ranges::find_if(variant.choices, [&](const LayerChoice& each) {
            return each.sheet == sheet && each.layer == layer;
        });
        if (choice == variant.choices.end()) choice = variant.choices.insert(choice, {sheet, layer});
        change(*choice);
    };
    return afterArtEdit(doc, updateVariant(doc, name, changeChoice));
}

// Names become file names, which some systems tell apart by no letter case.
bool isFreeVariantName(const Document& doc, const std::string& name, const std::string& except = {}) {
    return std::ranges::none_of(doc.variants, [&](const Variant& variant) {
        return variant.name != except && lowerCase(variant.name) == lowerCase(name);
    });
}

}  // namespace

Document addVariant(Document doc, Variant variant) {
    if (doc.variants.size() >= kMaxVariants) return doc;
    const Document before = doc;
    if (doc.variants.empty()) doc.variants.emplace_back(Variant{"default"});
    variant.name = freeName(variant.name.empty() ? "variant" : variant.name,
                            [&](const std::string& name) { return isFreeVariantName(doc, name); });
    doc.variants.emplace_back(std::move(variant));
    return afterArtEdit(before, std::move(doc));
}

Result<Document> renameVariant(Document doc, const std::string& variant, const std::string& name) {
    const std::string wanted(trimmed(name));
    if (doc.variantNamed(variant) == nullptr) return doc;
    if (wanted.empty()) return Error{"A variant needs a name."};
    if (!isFreeVariantName(doc, wanted, variant)) return Error{"Another variant is called " + wanted + "."};
    for (ExportTarget& target : doc.targets)
        if (target.variant == variant) target.variant = wanted;
    return updateVariant(std::move(doc), variant, [&](Variant& renamed) { renamed.name = wanted; });
}

Document removeVariant(Document doc, const std::string& variant) {
    const Document before = doc;
    if (std::erase_if(doc.variants, [&](const Variant& each) { return each.name == variant; }) == 0)
        return doc;
    if (doc.variants.size() == 1 && *doc.variants[0] == Variant{doc.variants[0]->name}) {
        for (ExportTarget& target : doc.targets)
            if (target.variant == doc.variants[0]->name) target.variant.clear();
        doc.variants.clear();
    }
    return afterArtEdit(before, std::move(doc));
}

Document moveVariant(Document doc, const std::string& variant, std::size_t place) {
    const auto found =
        std::ranges::find(doc.variants, variant, [](const Variant& each) { return each.name; });
    if (found != doc.variants.end()) moveItem(doc.variants, found, place);
    return doc;
}

Document chooseImage(const Document& doc, const std::string& variant, SheetId sheet, const std::string& layer,
                     const Path& image) {
    return updateChoice(doc, variant, sheet, layer, [&](LayerChoice& choice) { choice.path = image; });
}

Document hideInVariant(const Document& doc, const std::string& variant, SheetId sheet,
                       const std::string& layer, bool hidden) {
    return updateChoice(doc, variant, sheet, layer, [&](LayerChoice& choice) { choice.hidden = hidden; });
}

Document swapColors(Document doc, const std::string& variant, const std::vector<ColorSwap>& swaps) {
    return updateVariant(std::move(doc), variant, [&](Variant& edited) {
        for (const ColorSwap& swap : swaps) {
            const auto same = std::ranges::find(edited.swaps, rgbOf(swap.from),
                                                [](const ColorSwap& each) { return rgbOf(each.from); });
            if (same != edited.swaps.end())
                same->to = swap.to;
            else if (edited.swaps.size() < kMaxSwaps)
                edited.swaps.push_back(swap);
        }
        std::erase_if(edited.swaps, [](const ColorSwap& swap) { return rgbOf(swap.from) == rgbOf(swap.to); });
    });
}

}  // namespace flipsheet::edit
