#include "core/edit/sliced_clips.hpp"

#include <map>
#include <unordered_map>

#include "core/base/free_names.hpp"
#include "core/base/strings.hpp"
#include "core/edit/aliases.hpp"
#include "core/edit/clip_finder.hpp"
#include "core/edit/clips.hpp"
#include "core/slice/rows.hpp"

namespace flipsheet::edit {
namespace {

struct EarlierFrame {
    ClipId clip;
    Shared<Frame> frame;
};

using EarlierFrames = std::unordered_map<SpriteId, EarlierFrame>;

ClipId mainPredecessor(const std::vector<SpriteId>& group, const EarlierFrames& earlier,
                       const std::unordered_set<ClipId>& unclaimed) {
    std::map<ClipId, int> votes;
    for (const SpriteId sprite : group)
        if (const auto found = earlier.find(sprite);
            found != earlier.end() && unclaimed.contains(found->second.clip))
            ++votes[found->second.clip];
    const auto most = std::max_element(votes.begin(), votes.end(),
                                       [](const auto& a, const auto& b) { return a.second < b.second; });
    return most == votes.end() ? ClipId{} : most->first;
}

void fillFromGroup(Clip& clip, const std::vector<SpriteId>& group, const EarlierFrames& earlier) {
    std::vector<Shared<Frame>> frames;
    FrameId unused = unusedFrameId(clip);
    Ticks duration = clip.frames.empty() ? kDefaultDuration : clip.frames.front()->duration;
    for (const SpriteId sprite : group) {
        const auto found = earlier.find(sprite);
        Shared<Frame> frame = found != earlier.end()
                                  ? found->second.frame
                                  : Shared(Frame{.id = unused, .sprite = sprite, .duration = duration});
        if (found == earlier.end() || found->second.clip != clip.id) {
            if (frame->id != unused) frame.update([&](Frame& moved) { moved.id = unused; });
            unused = following(unused);
        }
        duration = frame->duration;
        frames.push_back(std::move(frame));
    }
    setFrames(clip, std::move(frames));
}

// Numbers the clips that still have the names that slicing gave, unless something refers to those.
void numberClips(const Document& rest, std::vector<Clip>& clips, const std::string& stem) {
    std::unordered_set<std::string> referred{rest.stage->idle, rest.stage->walk};
    for (const KeyBinding& binding : rest.stage->bindings) {
        referred.insert(binding.action);
        referred.insert(binding.combo.begin(), binding.combo.end());
    }
    for (const ExportTarget& target : rest.targets) referred.insert(target.clip);
    for (const Attachment& attachment : rest.attachments)
        if (attachment.project.empty()) referred.insert(attachment.clip);
    std::unordered_set<std::string> taken;
    for (const Clip& clip : rest.clips) {
        referred.insert(clip.next);
        taken.insert(clip.name);
    }
    for (const Clip& clip : clips) referred.insert(clip.next);
    for (Clip& clip : clips) {
        if (isGivenName(clip.name, stem) && !referred.contains(clip.name)) clip.name.clear();
        taken.insert(clip.name);
    }
    const IsFree take = [&](const std::string& name) { return taken.insert(name).second; };
    int number = 0;
    for (Clip& clip : clips) {
        if (!clip.name.empty())
            ++number;
        else
            clip.name = clips.size() == 1 ? freeName(stem, take) : nextNumberedName(stem, number, take);
    }
}

}  // namespace

bool isGivenName(const std::string& name, const std::string& stem) {
    return name == stem || (name.starts_with(stem + "_") &&
                            name.find_first_not_of(kDigits, stem.size() + 1) == std::string::npos);
}

SpriteGroups asSpriteGroups(const slice::Groups& groups, const std::vector<SpriteId>& ids) {
    SpriteGroups result;
    for (const std::vector<int>& group : groups) {
        std::vector<SpriteId>& sprites = result.emplace_back();
        for (const int index : group) sprites.push_back(ids[index]);
    }
    return result;
}

std::vector<SpriteId> spritesPlayedBy(const Clip& clip) {
    std::vector<SpriteId> sprites;
    sprites.reserve(clip.frames.size());
    for (const Frame& frame : clip.frames) sprites.push_back(frame.sprite);
    return sprites;
}

std::vector<ClipId> looseClipsOf(const Document& doc, SheetId sheet) {
    if (doc.sheet(sheet) == nullptr) return {};
    const std::vector<Sprite> sprites = spritesOnSheet(doc, sheet).distinct;
    std::unordered_map<SpriteId, int> places;
    for (const int index : slice::readingOrder(slice::rectsOf(sprites)))
        places.emplace(sprites[index].id, static_cast<int>(places.size()));
    const auto isRun = [&](const Clip& clip) {
        bool across = true, down = true;
        for (std::size_t index = 0; index < clip.frames.size(); ++index) {
            const Frame& frame = clip.frames[index];
            if (!places.contains(frame.sprite)) return false;
            if (index == 0) continue;
            const Frame& before = clip.frames[index - 1];
            const Rect &upper = doc.spriteOf(before).rect, &lower = doc.spriteOf(frame).rect;
            across = across && places.at(frame.sprite) == places.at(before.sprite) + 1;
            down = down && upper.x == lower.x && upper.y < lower.y;
        }
        return !clip.frames.empty() && (across || down);
    };
    const std::string stem = doc.sheet(sheet)->path.stem().string();
    std::vector<ClipId> loose;
    for (const Clip& clip : doc.clips)
        if (clip.mirrorOf == ClipId{} &&
            (clip.slicedFrom == sheet ||
             (clip.sourceKey == 0 && isGivenName(clip.name, stem) && isRun(clip))))
            loose.push_back(clip.id);
    return loose;
}

Document formClips(Document doc, SheetId sheet, const SpriteGroups& groups,
                   const std::vector<ClipId>& replaced, const std::unordered_set<SpriteId>& arranged) {
    std::unordered_set<ClipId> unclaimed(replaced.begin(), replaced.end());
    EarlierFrames earlier;
    for (const Clip& clip : doc.clips)
        if (unclaimed.contains(clip.id))
            for (const Shared<Frame>& frame : clip.frames)
                earlier.emplace(frame->sprite, EarlierFrame{clip.id, frame});

    const ClipFinder before(doc);
    std::vector<Clip> formed;
    ClipId unused = unusedClipId(doc);
    for (const std::vector<SpriteId>& group : groups) {
        const ClipId predecessor = mainPredecessor(group, earlier, unclaimed);
        const auto taken =
            std::count_if(group.begin(), group.end(), [&](SpriteId id) { return arranged.contains(id); });
        if (unclaimed.erase(predecessor) == 0 && 2 * taken >= std::ssize(group)) continue;
        Clip clip = predecessor != ClipId{} ? *before.find(predecessor)
                                            : Clip{.id = std::exchange(unused, following(unused))};
        clip.slicedFrom = sheet;
        fillFromGroup(clip, group, earlier);
        formed.push_back(std::move(clip));
    }

    const std::unordered_set<ClipId> reformed(replaced.begin(), replaced.end());
    const auto isReformed = [&](const Clip& clip) { return reformed.contains(clip.id); };
    const auto firstPlace = std::ranges::find_if(doc.clips, isReformed) - doc.clips.begin();
    doc = removeClips(std::move(doc), {unclaimed.begin(), unclaimed.end()});
    const ClipFinder living(doc);
    // Games ask for clips by name, so while the clips stay, their names and places do.
    if (unclaimed.empty() && formed.size() == replaced.size()) {
        for (const Clip& clip : formed)
            doc.clips[living.placeOf(clip.id)].update([&](Clip& old) { old = clip; });
        return doc;
    }

    for (Clip& clip : formed)
        if (const Clip* old = living.find(clip.id)) clip.next = old->next;
    std::erase_if(doc.clips, isReformed);
    numberClips(doc, formed, doc.sheet(sheet)->path.stem().string());
    doc.clips.insert(doc.clips.begin() + firstPlace, formed.begin(), formed.end());
    return doc;
}

}  // namespace flipsheet::edit
