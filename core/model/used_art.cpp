#include "core/model/used_art.hpp"

#include <fmt/core.h>

#include "core/base/unicode.hpp"

namespace flipsheet::inline model {
namespace {

template <class Named>
Error noneNamed(std::string_view what, const std::string& name, const std::vector<Shared<Named>>& all) {
    constexpr std::size_t kMostListed = 12;
    std::string names = all.empty() ? "none" : "";
    for (std::size_t index = 0; index < std::min(all.size(), kMostListed); ++index)
        names += (index > 0 ? ", " : "") + quotedBriefly(all[index]->name);
    if (all.size() > kMostListed) names += fmt::format(" and {} more", all.size() - kMostListed);
    return {fmt::format("there is no {} {}; there {} {}", what, quotedBriefly(name),
                        all.size() == 1 ? "is only" : "are", names)};
}

}  // namespace

std::unordered_set<SheetId> usedSheets(const Document& doc) {
    std::unordered_set<SheetId> used;
    for (const Clip& clip : doc.clips)
        for (const Frame& frame : clip.frames)
            if (const Sprite* sprite = doc.sprites.find(frame.sprite)) used.insert(sprite->sheet);
    return used;
}

Result<const Clip*> chooseClip(const Document& doc, const std::string& name) {
    if (doc.clips.empty()) return Error{"there are no clips"};
    if (const Clip* clip = name.empty() ? &*doc.clips.front() : doc.clipNamed(name)) return clip;
    return noneNamed("clip", name, doc.clips);
}

Result<const Variant*> chooseVariant(const Document& doc, const std::string& name) {
    if (name.empty()) return doc.variants.empty() ? nullptr : &*doc.variants.front();
    if (const Variant* variant = doc.variantNamed(name)) return variant;
    return noneNamed("variant", name, doc.variants);
}

}  // namespace flipsheet::inline model
