#include "core/project/outputs/variant_art.hpp"

#include <fmt/core.h>

#include <unordered_set>

#include "core/base/unicode.hpp"
#include "core/model/used_art.hpp"

namespace flipsheet::project {

const Variant* VariantArt::find(const std::string& variant) const {
    const Result<const Variant*> found = chooseVariant(doc_, variant);
    return found ? *found : nullptr;
}

Document VariantArt::documentOf(const std::string& variant) const {
    Document doc = doc_;
    doc.variants.clear();
    if (const Variant* chosen = find(variant))
        for (Shared<Sheet>& sheet : doc.sheets) sheet = inVariant(sheet, *chosen);
    return doc;
}

Result<ImageRef> VariantArt::pixels(const Variant* variant, SheetId id) {
    std::unique_lock lock(mutex_);
    Drawn& drawn = drawn_[{variant, id}];
    lock.unlock();
    const std::scoped_lock drawing(drawn.drawing);
    if (drawn.image) return drawn.image;
    Result<ImageRef> image = images_(inVariant(*doc_.sheet(id), *variant));
    if (!image) return image.error().within("variant " + quotedBriefly(variant->name));
    drawn.image = *image;
    return image;
}

SheetImages VariantArt::imagesOf(const std::string& variant) {
    const Variant* chosen = find(variant);
    if (chosen == nullptr) return images_;
    return [this, chosen](const Sheet& sheet) { return pixels(chosen, sheet.id); };
}

std::vector<SheetImages> VariantArt::imagesOfOthers(const std::string& variant) {
    const Variant* chosen = find(variant);
    std::vector<SheetImages> others;
    for (const Variant& other : doc_.variants)
        if (&other != chosen)
            others.emplace_back([this, &other](const Sheet& sheet) { return pixels(&other, sheet.id); });
    return others;
}

std::string reasonToDraw(const Document& doc, const Document& exported) {
    for (const Variant& variant : doc.variants)
        if (!variant.swaps.empty())
            return fmt::format("the variant {} swaps colours", quotedBriefly(variant.name));
    const std::unordered_set<SheetId> used = usedSheets(exported);
    for (const Sheet& sheet : doc.sheets)
        if (!sheet.layers.empty() && used.contains(sheet.id))
            return fmt::format("the sheet {} has layers", sheet.path.filename().string());
    return {};
}

}  // namespace flipsheet::project
