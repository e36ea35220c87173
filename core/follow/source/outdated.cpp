#include "core/follow/source/outdated.hpp"

#include <array>
#include <map>
#include <unordered_map>

#include "core/follow/source/pairing.hpp"

namespace flipsheet::follow {
namespace {

using AreaKey = std::array<int, 4>;

AreaKey areaKeyOf(const Rect& rect) {
    return {rect.x, rect.y, rect.w, rect.h};
}

struct ImageEvidence {
    const Sheet* sheet = nullptr;
    std::set<AreaKey> oldAreas{}, newAreas{};
    std::unordered_map<std::uint64_t, Rect> oldArt{};
    std::set<std::pair<std::string_view, std::uint64_t>> oldPictures{};  // with their clips' names
    std::map<AreaKey, Fingerprint> looks{};
    bool hasLeftDefinition = false;  // its pixels were followed before
    int frames = 0, alike = 0, unmoved = 0, awaited = 0;

    void note(std::string_view clip, const SourceFrame& frame, const Fingerprint& stored) {
        newAreas.insert(areaKeyOf(frame.rect));
        const auto art = oldArt.find(frame.hash);
        const auto look = looks.find(areaKeyOf(frame.rect));
        const bool isKnown = art != oldArt.end();
        ++frames;
        // An artist reorders a clip's frames. Those of other clips come there by repacking.
        alike += oldPictures.contains({clip, frame.hash}) ||
                         (look != looks.end() && seemAlike(look->second, stored))
                     ? 1
                     : 0;
        unmoved += isKnown && art->second == frame.art ? 1 : 0;
        awaited += isKnown && art->second.empty() && !frame.art.empty() ? 1 : 0;
    }

    bool isAhead(const Sheet& now, bool isTyped) const {
        if (sheet == nullptr || oldAreas != newAreas) return false;
        if (hasLeftDefinition) return true;
        if (sheet->contentHash == now.contentHash || 2 * awaited > frames) return false;
        return sheet->size == now.size ? 2 * alike <= frames : isTyped || unmoved < frames;
    }
};

}  // namespace

std::set<Path> imagesAheadOfDefinition(const Document& doc, const Source& old, const Reading& now,
                                       bool isTyped) {
    std::unordered_map<std::string, ImageEvidence> images;
    std::unordered_map<std::uint64_t, Rect> areaWithKey;
    for (const ListedFrame& frame : framesOf(old)) {
        if (frame->dropped || frame->image >= std::ssize(old.images)) continue;
        ImageEvidence& image = images[old.images[frame->image].string()];
        image.oldAreas.insert(areaKeyOf(frame->rect));
        image.oldArt.emplace(frame->hash, frame->art);
        image.oldPictures.emplace(old.clips[frame.clip].name, frame->hash);
        areaWithKey[frame->key] = frame->rect;
    }
    std::unordered_map<SheetId, ImageEvidence*> ofSheet;
    for (const Sheet& sheet : doc.sheets)
        if (const auto image = images.find(sheet.path.string()); image != images.end())
            (ofSheet[sheet.id] = &image->second)->sheet = &sheet;
    for (const Sprite& sprite : doc.sprites)
        if (const auto image = ofSheet.find(sprite.sheet); image != ofSheet.end())
            image->second->looks[areaKeyOf(sprite.rect)] = sprite.fingerprint;
    for (const Clip& clip : doc.clips)
        for (const Frame& frame : clip.frames) {
            const Sprite& sprite = doc.spriteOf(frame);
            const auto area = areaWithKey.find(frame.sourceKey);
            if (area != areaWithKey.end() && ofSheet.contains(sprite.sheet) && !sprite.pinned &&
                (sprite.vanished || sprite.rect != area->second))
                ofSheet[sprite.sheet]->hasLeftDefinition = true;
        }
    for (std::size_t index = 0; const ListedFrame& frame : framesOf(now.source))
        images[now.source.images[frame->image].string()].note(now.source.clips[frame.clip].name, *frame.frame,
                                                              now.sprites[index++].fingerprint);

    std::set<Path> ahead;
    for (const Sheet& sheet : now.sheets)
        if (images[sheet.path.string()].isAhead(sheet, isTyped)) ahead.insert(sheet.path);
    return ahead;
}

}  // namespace flipsheet::follow
