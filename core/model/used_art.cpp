#include "core/model/used_art.hpp"

#include <fmt/core.h>

#include "core/base/unicode.hpp"

namespace flipsheet::inline model {

std::unordered_set<SheetId> usedSheets(const Document& doc) {
    std::unordered_set<SheetId> used;
    for (const Clip& clip : doc.clips)
        for (const Frame& frame : clip.frames)
            if (const Sprite* sprite = doc.sprites.find(frame.sprite)) used.insert(sprite->sheet);
    return used;
}

Result<const Clip*> chooseClip(const Document& doc, const std::string& name) {
    constexpr std::size_t kMostListed = 12;
    if (doc.clips.empty()) return Error{"there are no clips"};
    if (const Clip* clip = name.empty() ? &*doc.clips.front() : doc.clipNamed(name)) return clip;
    std::string names;
    for (std::size_t index = 0; index < std::min(doc.clips.size(), kMostListed); ++index)
        names += (index > 0 ? ", " : "") + quotedBriefly(doc.clips[index]->name);
    if (doc.clips.size() > kMostListed) names += fmt::format(" and {} more", doc.clips.size() - kMostListed);
    return Error{fmt::format("there is no clip {}; there {} {}", quotedBriefly(name),
                             doc.clips.size() > 1 ? "are" : "is only", names)};
}

}  // namespace flipsheet::inline model
