#include "core/edit/merge.hpp"

#include <map>
#include <ranges>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "core/base/free_names.hpp"
#include "core/base/scratch_tables.hpp"
#include "core/edit/added_variants.hpp"
#include "core/model/held_clips.hpp"
#include "core/model/new_ids.hpp"

namespace flipsheet::edit {
namespace {

auto pictureKey(const Sprite& sprite) {
    const Rect& r = sprite.rect;
    return std::tuple(sprite.sheet, r.x, r.y, r.w, r.h, sprite.origin.x, sprite.origin.y, sprite.turn);
}

// Adds the sources that `doc` does not follow yet. Gives what to add to the other's keys so that none
// clashes, as they would for a copy of a file.
std::uint64_t addSources(Document& doc, const Document& other) {
    if (other.sources.empty()) return 0;
    std::unordered_set<std::uint64_t> keys;
    std::unordered_set<Path::string_type> images, followed;
    for (const Sheet& sheet : doc.sheets) images.insert(sheet.path.native());
    std::erase_if(doc.sources, [&](const Source& source) {
        return !source.isFolder && std::ranges::none_of(source.images, [&](const Path& image) {
            return images.contains(image.native());
        });
    });
    for (const Source& source : doc.sources) {
        followed.insert(source.path.native());
        for (const SourceClip& clip : source.clips) keys.insert(clip.key);
    }
    const auto isNew = [&](const Source& source) { return !followed.contains(source.path.native()); };
    std::uint64_t shift = 0;
    const auto clashes = [&](const Source& source) {
        return isNew(source) && std::ranges::any_of(source.clips, [&](const SourceClip& clip) {
                   return keys.contains(clip.key + shift);
               });
    };
    while (std::ranges::any_of(other.sources, clashes)) ++shift;
    for (Source source : other.sources) {
        for (SourceClip& clip : source.clips) {
            clip.key += shift;
            for (SourceFrame& frame : clip.frames) frame.key += shift;
        }
        if (isNew(source)) doc.sources.emplace_back(std::move(source));
    }
    return shift;
}

using EventNames = std::unordered_map<std::string, std::string>;

// An event that has another sound here gets a free name, so that every clip is heard as it was.
EventNames addSounds(Document& doc, const Document& other) {
    if (other.sounds.empty()) return {};
    std::unordered_map<std::string, Path> files;
    for (const Sound& sound : doc.sounds) files.emplace(sound.event, sound.path);
    std::unordered_set<std::string> taken;
    for (const Sound& sound : other.sounds) taken.insert(sound.event);
    for (const Document* either : {&std::as_const(doc), &other})
        for (const Clip& clip : either->clips)
            for (const Frame& frame : clip.frames) taken.insert(frame.events.begin(), frame.events.end());
    EventNames names;
    for (Sound sound : other.sounds) {
        if (names.contains(sound.event)) continue;
        const std::string name = freeName(sound.event, [&](const std::string& tried) {
            const auto own = files.find(tried);
            return own != files.end() ? own->second == sound.path
                                      : tried == sound.event || !taken.contains(tried);
        });
        names.emplace(std::exchange(sound.event, name), name);
        if (files.emplace(name, sound.path).second) doc.sounds.push_back(std::move(sound));
    }
    return names;
}

}  // namespace

Document merge(Document doc, const Document& other) {
    if (doc.clips.empty() && doc.gameRate == Document().gameRate) doc.gameRate = other.gameRate;
    const auto renameEvents = [names = addSounds(doc, other)](Frame& frame) {
        for (std::string& event : frame.events)
            if (const auto name = names.find(event); name != names.end()) event = name->second;
    };
    const auto rekey = [shift = addSources(doc, other)](std::uint64_t& key) { key += key != 0 ? shift : 0; };
    doc.sprites.newIds.leapOnce(idSeedOf(other));
    ScratchMap<SheetId, SheetId> sheetIds(other.sheets.size());
    ScratchSet<SheetId> common(other.sheets.size());
    std::unordered_map<SheetId, SheetId> added;
    // From the back, so that each image's first sheet is the last of its list.
    ScratchMap<PathView, std::pmr::vector<SheetId>> unpaired(doc.sheets.size());
    for (const Sheet& own : std::views::reverse(doc.sheets)) unpaired[own.path.native()].push_back(own.id);
    SheetId unusedSheet = unusedSheetId(doc);
    for (const Sheet& sheet : other.sheets) {
        // One image may be two sheets, with different backgrounds, and they stay two.
        if (const auto same = unpaired.find(sheet.path.native());
            same != unpaired.end() && !same->second.empty()) {
            common.insert(sheetIds[sheet.id] = same->second.back());
            same->second.pop_back();
            continue;
        }
        Sheet copy = sheet;
        copy.id = added[sheet.id] = sheetIds[sheet.id] = std::exchange(unusedSheet, following(unusedSheet));
        doc.sheets.emplace_back(std::move(copy));
    }

    std::pmr::monotonic_buffer_resource memory;
    std::pmr::map<decltype(pictureKey({})), SpriteId> present(&memory);
    if (!common.empty())
        for (const Sprite& sprite : doc.sprites)
            if (common.contains(sprite.sheet))
                present.emplace_hint(present.end(), pictureKey(sprite), sprite.id);
    ScratchMap<SpriteId, SpriteId> spriteIds(other.sprites.size());
    for (Sprite sprite : other.sprites) {
        sprite.sheet = sheetIds[sprite.sheet];
        const auto same = present.find(pictureKey(sprite));
        spriteIds[sprite.id] = same != present.end() ? same->second : doc.sprites.add(sprite);
    }

    const std::size_t firstAdded = doc.clips.size();
    ScratchMap<ClipId, ClipId> clipIds(other.clips.size());
    ClipId unused = unusedClipId(doc);
    for (const Clip& clip : other.clips) clipIds[clip.id] = std::exchange(unused, following(unused));
    for (Clip clip : other.clips) {
        clip.id = clipIds[clip.id];
        clip.mirrorOf = clipIds[clip.mirrorOf];
        clip.slicedFrom = common.contains(sheetIds[clip.slicedFrom]) ? SheetId{} : sheetIds[clip.slicedFrom];
        for (Shared<Frame>& frame : clip.frames) {
            const SpriteId sprite = spriteIds[frame->sprite];
            if (sprite == frame->sprite && frame->sourceKey == 0 && frame->events.empty()) continue;
            frame.update([&](Frame& copy) {
                copy.sprite = sprite;
                rekey(copy.sourceKey);
                renameEvents(copy);
            });
        }
        rekey(clip.sourceKey);
        for (DroppedFrame& dropped : clip.dropped) {
            rekey(dropped.frame.sourceKey);
            renameEvents(dropped.frame);
        }
        doc.clips.emplace_back(std::move(clip));
    }

    doc = withUniqueClipNames(withVariantsOf(std::move(doc), other, added));
    ScratchMap<std::string_view, std::size_t> places(other.clips.size());
    for (std::size_t i = 0; i < other.clips.size(); ++i) places.emplace(other.clips[i]->name, firstAdded + i);
    for (std::size_t i = firstAdded; i < doc.clips.size(); ++i)
        if (const auto next = places.find(doc.clips[i]->next); next != places.end())
            doc.clips[i].update([&](Clip& clip) { clip.next = doc.clips[next->second]->name; });
    for (Attachment attachment : other.attachments) {
        if (attachmentOn(doc, attachment.point) != nullptr) continue;
        if (attachment.project.empty() && places.contains(attachment.clip))
            attachment.clip = doc.clips[places.at(attachment.clip)]->name;
        doc.attachments.push_back(std::move(attachment));
    }
    return doc;
}

}  // namespace flipsheet::edit
