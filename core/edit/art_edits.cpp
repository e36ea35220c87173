#include "core/edit/art_edits.hpp"

#include <unordered_set>
#include <utility>

#include "core/edit/update.hpp"
#include "core/model/all_art.hpp"

namespace flipsheet::edit {
namespace {

// Gives whether anything is left of it.
bool pareChoice(const Document& doc, LayerChoice& choice) {
    const Sheet* sheet = doc.sheet(choice.sheet);
    if (sheet == nullptr) return false;
    if (sheet->layers.empty()) {
        choice.hidden.reset();
        return choice.layer.empty() && !choice.path.empty() && choice.path != sheet->path;
    }
    const auto layer = std::ranges::find(sheet->layers, choice.layer, &Layer::name);
    if (layer == sheet->layers.end()) return false;
    if (choice.path == layer->path) choice.path.clear();
    if (choice.hidden == layer->hidden) choice.hidden.reset();
    return !choice.path.empty() || choice.hidden.has_value();
}

}  // namespace

Document withoutFingerprints(Document doc, SheetId sheet) {
    const SpriteTable before = doc.sprites;
    for (const Sprite& was : before) {
        if (was.sheet != sheet || was.vanished) continue;
        Sprite sprite = was;
        sprite.fingerprint = {};
        doc.sprites.put(std::move(sprite));
    }
    return updateSheet(std::move(doc), sheet, [&](Sheet& edited) { edited.contentHash = 0; });
}

Document withoutIdleChoices(Document doc) {
    for (Shared<Variant>& variant : doc.variants)
        variant.update([&](Variant& edited) {
            std::vector<LayerChoice> kept;
            for (LayerChoice& choice : edited.choices)
                if (pareChoice(doc, choice)) kept.push_back(std::move(choice));
            edited.choices = std::move(kept);
        });
    return doc;
}

Document afterArtEdit(const Document& before, Document after) {
    after = withoutIdleChoices(std::move(after));
    std::unordered_set<SheetId> varied;
    for (const Document* doc : {&before, &std::as_const(after)})
        for (const Variant& variant : doc->variants)
            for (const LayerChoice& choice : variant.choices) varied.insert(choice.sheet);
    for (const Sheet& was : before.sheets) {
        const Sheet* now = after.sheet(was.id);
        if (now == nullptr || (now == &was && was.layers.empty() && !varied.contains(was.id))) continue;
        if (fittedArtOf(before, was) != fittedArtOf(after, *now))
            after = withoutFingerprints(std::move(after), was.id);
    }
    return after;
}

}  // namespace flipsheet::edit
