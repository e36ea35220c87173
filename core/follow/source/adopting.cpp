#include "core/follow/source/adopting.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>

#include "core/edit/facings.hpp"
#include "core/follow/source/canvas.hpp"
#include "core/slice/box_index.hpp"

namespace flipsheet::follow {
namespace {

class SourceAdopter {
public:
    SourceAdopter(Document doc, const Reading& now)
        : doc_(std::move(doc)), now_(now), said_(framesOf(now.source)) {
        for (int index = 0; index < std::ssize(said_); ++index) {
            showing_.emplace(now.sprites[index].fingerprint.hash, index);
            showing_.emplace(said_[index]->hash, index);
        }
    }

    std::optional<Document> adopt(const std::vector<Path>& members) && {
        findSheets(members);
        describeProject();
        if (places_.empty()) return {};
        pairing_ = pairSources(ours_, looks_, now_);
        indexOwnCuts();
        Source memory = now_.source;
        memory.digest = 0;
        memory.images = ours_.images;
        SourceKeys keys(doc_);
        keys.giveTo(memory);
        giveKeys(memory, keys);
        doc_.sources.emplace_back(std::move(memory));
        return edit::refreshMirrors(std::move(doc_));
    }

private:
    struct FramePlace {
        std::size_t clip = 0, frame = 0;
    };

    // Those that it names and, where it has other pages now, those whose pictures it has.
    void findSheets(const std::vector<Path>& members) {
        std::unordered_set<std::string> named, linked;
        std::set<Path> folders{now_.source.path.parent_path()};
        for (const Path& image : now_.source.images) {
            named.insert(image.string());
            folders.insert(image.parent_path());
        }
        for (const Path& image : members) named.insert(image.string());
        for (const Source& source : doc_.sources)
            for (const Path& image : source.images) linked.insert(image.string());
        std::unordered_map<SheetId, int> lead;
        for (const Sprite& sprite : doc_.sprites)
            lead[sprite.sheet] += showing_.contains(sprite.fingerprint.hash) ? 1 : -1;
        for (const Sheet& sheet : doc_.sheets) {
            const bool isBeside = folders.contains(sheet.path.parent_path());
            const bool isFormer = !now_.source.isSeries && !now_.source.isOwnSheet() &&
                                  !linked.contains(sheet.path.string()) && isBeside && lead[sheet.id] > 0;
            if (sheet.slicing.method != SliceMethod::Given ||
                !(named.contains(sheet.path.string()) || isFormer))
                continue;
            imageOf_[sheet.id] = static_cast<int>(ours_.images.size());
            ours_.images.push_back(sheet.path);
        }
    }

    // As if the project were the earlier version of the source.
    void describeProject() {
        std::unordered_set<std::uint64_t> taken;
        for (const Source& source : doc_.sources)
            for (const ListedFrame& frame : framesOf(source)) taken.insert(frame->key);
        for (const Sprite& sprite : doc_.sprites)
            if (imageOf_.contains(sprite.sheet) && !sprite.vanished) known_[uprightHashOf(sprite)] = &sprite;
        for (std::size_t place = 0; place < doc_.clips.size(); ++place) {
            const Clip& clip = doc_.clips[place];
            SourceClip told{.name = clip.name};
            for (std::size_t index = 0; index < clip.frames.size() && clip.mirrorOf == ClipId{}; ++index) {
                const Frame& frame = clip.frames[index];
                const Sprite& sprite = doc_.spriteOf(frame);
                if (!imageOf_.contains(sprite.sheet) || sprite.pinned || taken.contains(frame.sourceKey))
                    continue;
                SourceFrame& entry = told.frames.emplace_back(entryFor(frame, sprite));
                if (now_.source.isSeries) entry.name = ours_.images[entry.image].stem().string();
                looks_.push_back(sprite.turn == Turn::None ? sprite.fingerprint : Fingerprint{});
                places_.push_back({place, index});
            }
            if (told.frames.empty()) continue;
            ours_.clips.push_back(std::move(told));
            clipPlaces_.push_back(place);
        }
    }

    // A turned sprite's fingerprint is of the picture as it is stored.
    std::uint64_t uprightHashOf(const Sprite& sprite) const {
        const auto same = showing_.find(sprite.fingerprint.hash);
        return same == showing_.end() ? sprite.fingerprint.hash : said_[same->second]->hash;
    }

    SourceFrame entryFor(const Frame& frame, const Sprite& sprite) const {
        SourceFrame entry =
            sourceFrameOf(frame, sprite, sprite.turn == Turn::None ? sprite.fingerprint : Fingerprint{});
        entry.hash = uprightHashOf(sprite);
        entry.image = imageOf_.at(sprite.sheet);
        return entry;
    }

    // The source's values, on the picture as the project has it.
    void lieAs(SourceFrame& entry, const Sprite& sprite) const {
        const SourceFrame ours = entryFor({}, sprite);
        const bool isSameCanvas = canvasOf(ours).size() == canvasOf(entry).size();
        const Vec2 pivot = isSameCanvas ? pivotOf(entry) : bottomCentre(canvasOf(ours).size());
        entry.image = ours.image;
        entry.rect = ours.rect;
        entry.turn = ours.turn;
        entry.untrimmed = ours.untrimmed;
        entry.origin = pivot + toVec2(canvasOf(ours).corner());
        entry.art = ours.hash == entry.hash ? ours.art : Rect{};
        if (sprite.fileDuration != Ticks{0}) entry.duration = sprite.fileDuration;
    }

    // One picture in the place of another that the project has too is the user's doing, and no redrawing.
    int partnerOf(const SourceFrame& ours, int paired) const {
        if (paired >= 0 && said_[paired]->hash == ours.hash) return paired;
        if (const auto same = showing_.find(ours.hash); same != showing_.end()) return same->second;
        return paired >= 0 && known_.contains(said_[paired]->hash) ? -1 : paired;
    }

    void giveKeys(Source& memory, SourceKeys& keys) {
        std::vector<SourceFrame*> entries;
        for (SourceClip& clip : memory.clips)
            for (SourceFrame& frame : clip.frames) entries.push_back(&frame);
        const std::vector<ListedFrame> ours = framesOf(ours_);
        std::vector<const Sprite*> spriteOf(entries.size());
        std::map<std::size_t, std::map<std::size_t, std::pair<std::uint64_t, std::string>>> frameKeys;
        std::vector<SourceFrame> gone;
        std::unordered_map<SpriteId, std::uint64_t> keyOfSprite;
        for (const bool hasPartner : {true, false})
            for (std::size_t old = 0; old < ours.size(); ++old) {
                const int now = partnerOf(*ours[old].frame, pairing_.newOf[old]);
                if (hasPartner != (now >= 0)) continue;
                const Sprite& sprite =
                    doc_.spriteOf(doc_.clips[places_[old].clip]->frames[places_[old].frame]);
                std::uint64_t& key = keyOfSprite[sprite.id];
                if (hasPartner) {
                    key = entries[now]->key;
                    if (spriteOf[now] == nullptr) spriteOf[now] = &sprite;
                } else if (key == 0) {
                    key = gone.emplace_back(*ours[old].frame).key =
                        keys.next(ours_.clips[ours[old].clip], *ours[old].frame);
                }
                frameKeys[places_[old].clip][places_[old].frame] = {
                    key, hasPartner && !now_.source.isSeries ? entries[now]->name : ""};
            }
        // A picture that the project has, but not in this clip, was taken out by the user. Any other is new.
        for (std::size_t now = 0; now < entries.size(); ++now) {
            if (const auto had = known_.find(entries[now]->hash);
                spriteOf[now] == nullptr && had != known_.end())
                spriteOf[now] = had->second;
            if (spriteOf[now] != nullptr)
                lieAs(*entries[now], *spriteOf[now]);
            else if (!wasCutByUser(*entries[now]))
                entries[now]->key = 0;
        }
        for (const auto& [place, ofFrames] : frameKeys)
            doc_.clips[place].update([&, &wanted = ofFrames](Clip& clip) {
                for (const auto& [index, keyAndName] : wanted)
                    clip.frames[index].update([&, &given = keyAndName](Frame& frame) {
                        std::tie(frame.sourceKey, frame.importedName) = given;
                    });
            });
        for (std::size_t old = 0; old < clipPlaces_.size(); ++old)
            if (const int now = pairing_.newClipOf[old]; now >= 0)
                doc_.clips[clipPlaces_[old]].update(
                    [&](Clip& clip) { clip.sourceKey = memory.clips[now].key; });
        for (SourceClip& clip : memory.clips)
            std::erase_if(clip.frames, [](const SourceFrame& frame) { return frame.key == 0; });
        for (std::size_t now = 0; now < memory.clips.size(); ++now)
            if (pairing_.oldClipOf[now] < 0 && memory.clips[now].frames.empty()) memory.clips[now].key = 0;
        std::erase_if(memory.clips, [](const SourceClip& clip) { return clip.key == 0; });
        if (gone.empty()) return;
        if (now_.source.isOwnSheet())
            for (SourceFrame& frame : gone) frame.name.clear();  // a number, which another frame has now
        SourceClip rest{.frames = std::move(gone)};
        rest.key = keys.next(rest);
        memory.clips.push_back(std::move(rest));
    }

    // Where the user has removed frames or cut them anew, on the sheets that have not changed since.
    void indexOwnCuts() {
        std::unordered_map<SheetId, std::vector<Rect>> cuts;
        std::unordered_map<std::string, const Sheet*> sheets;
        for (const Sheet& sheet : doc_.sheets)
            if (imageOf_.contains(sheet.id))
                cuts[(sheets[sheet.path.string()] = &sheet)->id] = sheet.slicing.excluded;
        for (const Sprite& sprite : doc_.sprites)
            if (sprite.pinned) cuts[sprite.sheet].push_back(sprite.rect);
        for (int image = 0; image < std::ssize(now_.sheets); ++image)
            if (const Sheet* own = sheets[now_.sheets[image]->path.string()];
                own != nullptr && own->contentHash == now_.sheets[image]->contentHash &&
                !cuts[own->id].empty())
                ownCuts_.try_emplace(image, imageOf_[own->id], slice::BoxIndex(cuts[own->id]));
    }

    // If so, the frame is put on the project's image.
    bool wasCutByUser(SourceFrame& entry) const {
        const auto cuts = ownCuts_.find(entry.image);
        if (cuts == ownCuts_.end() || !cuts->second.second.anyIn(entry.rect)) return false;
        entry.image = cuts->second.first;
        return true;
    }

    Document doc_;
    const Reading& now_;
    const std::vector<ListedFrame> said_;
    std::unordered_map<std::uint64_t, int> showing_;
    std::unordered_map<SheetId, int> imageOf_;
    std::unordered_map<std::uint64_t, const Sprite*> known_;
    std::map<int, std::pair<int, slice::BoxIndex>> ownCuts_;  // by the source's image, with the project's
    Source ours_;
    std::vector<Fingerprint> looks_;
    std::vector<FramePlace> places_;
    std::vector<std::size_t> clipPlaces_;
    SourcePairing pairing_;
};

}  // namespace

std::optional<Document> adoptSource(Document doc, const Reading& now, const std::vector<Path>& members) {
    return SourceAdopter(std::move(doc), now).adopt(members);
}

}  // namespace flipsheet::follow
