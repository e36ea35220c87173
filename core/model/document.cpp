#include "core/model/document.hpp"

#include <unordered_map>
#include <unordered_set>

#include "core/base/free_names.hpp"

namespace flipsheet::inline model {
namespace {

template <class Item, class Id>
const Item* findById(const std::vector<Shared<Item>>& items, Id id) {
    const std::size_t place = placeOfId(items, id);
    return place < items.size() ? &*items[place] : nullptr;
}

template <class Item>
auto highestId(const std::vector<Shared<Item>>& items) {
    decltype(Item::id) highest{};
    for (const Item& item : items) highest = std::max(highest, item.id);
    return highest;
}

}  // namespace

const Sheet* Document::sheet(SheetId id) const {
    return findById(sheets, id);
}

const Clip* Document::clip(ClipId id) const {
    return findById(clips, id);
}

const Clip* Document::clipNamed(std::string_view name) const {
    for (const Clip& candidate : clips)
        if (candidate.name == name) return &candidate;
    return nullptr;
}

const Sound* Document::soundOf(std::string_view event) const {
    const auto found = std::ranges::find(sounds, event, &Sound::event);
    return found != sounds.end() ? &*found : nullptr;
}

const Variant* Document::variantNamed(std::string_view name) const {
    for (const Variant& variant : variants)
        if (variant.name == name) return &variant;
    return nullptr;
}

SheetId unusedSheetId(const Document& doc) {
    return doc.sprites.newIds.after(highestId(doc.sheets));
}

ClipId unusedClipId(const Document& doc) {
    return doc.sprites.newIds.after(highestId(doc.clips));
}

std::size_t frameCount(const Document& doc) {
    std::size_t count = 0;
    for (const Clip& clip : doc.clips) count += clip.frames.size();
    return count;
}

std::string uniqueClipName(const Document& doc, const std::string& name, ClipId except) {
    std::unordered_set<std::string> taken;
    for (const Clip& clip : doc.clips)
        if (clip.id != except) taken.insert(clip.name);
    return freeName(name, [&](const std::string& other) { return !taken.contains(other); });
}

Document withUniqueClipNames(Document doc) {
    std::unordered_set<std::string> taken;
    for (const Clip& clip : doc.clips) taken.insert(clip.name);
    if (taken.size() == doc.clips.size()) return doc;
    const IsFree take = [&](const std::string& name) { return taken.insert(name).second; };
    std::unordered_map<std::string, int> lastNumber;
    for (Shared<Clip>& clip : doc.clips) {
        const auto [entry, isFirst] = lastNumber.emplace(clip->name, 1);
        if (isFirst) continue;
        const std::string name = nextNumberedName(clip->name, entry->second, take);
        clip.update([&](Clip& renamed) { renamed.name = name; });
    }
    return doc;
}

}  // namespace flipsheet::inline model
