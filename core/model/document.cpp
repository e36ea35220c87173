#include "core/model/document.hpp"

#include "core/base/free_names.hpp"
#include "core/base/scratch_tables.hpp"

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
    ScratchSet<std::string_view> taken(doc.clips.size());
    for (const Clip& clip : doc.clips)
        if (clip.id != except) taken.insert(clip.name);
    return freeName(name, [&](const std::string& other) { return !taken.contains(other); });
}

Document withUniqueClipNames(Document doc) {
    // The first clip of each name stays as it is, and so keeps that key alive.
    ScratchMap<std::string_view, int> lastNumbers(doc.clips.size());
    std::vector<std::pair<Shared<Clip>*, int*>> repeats;
    for (Shared<Clip>& clip : doc.clips)
        if (const auto [entry, isFirst] = lastNumbers.try_emplace(clip->name, 1); !isFirst)
            repeats.emplace_back(&clip, &entry->second);
    const IsFree isFree = [&](const std::string& name) { return !lastNumbers.contains(name); };
    for (const auto& [clip, lastNumber] : repeats) {
        // Names of other stems or numbers differ, so the new one need not be listed.
        std::string name = nextNumberedName((*clip)->name, *lastNumber, isFree);
        clip->update([&](Clip& renamed) { renamed.name = std::move(name); });
    }
    return doc;
}

}  // namespace flipsheet::inline model
