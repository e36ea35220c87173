#include "core/edit/sliced_clips.hpp"

#include <map>
#include <unordered_map>

#include "core/edit/clips.hpp"

namespace flipsheet {
namespace {

struct EarlierFrame {
    ClipId clip;
    Shared<Frame> frame;
};

using EarlierFrames = std::unordered_map<SpriteId, EarlierFrame>;

ClipId mainHeir(const std::vector<SpriteId>& group, const EarlierFrames& earlier,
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

bool isGivenName(const std::string& name, const std::string& stem) {
    return name == stem || (name.starts_with(stem + "_") &&
                            name.find_first_not_of("0123456789", stem.size() + 1) == std::string::npos);
}

// Numbers the clips that still have the names that slicing gave, unless something refers to those.
void numberClips(const Document& rest, std::vector<Clip>& clips, const std::string& stem) {
    std::unordered_set<std::string> referred{rest.stage->idle, rest.stage->walk};
    for (const KeyBinding& binding : rest.stage->bindings) referred.insert(binding.action);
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
    int number = 0;
    for (Clip& clip : clips) {
        ++number;
        if (!clip.name.empty()) continue;
        clip.name = clips.size() == 1 ? stem : stem + "_" + std::to_string(number);
        while (!taken.insert(clip.name).second) clip.name = stem + "_" + std::to_string(++number);
    }
}

}  // namespace

Document formClips(Document doc, SheetId sheet, const SpriteGroups& groups,
                   const std::vector<ClipId>& replaced, const std::unordered_set<SpriteId>& spokenFor) {
    std::unordered_set<ClipId> unclaimed(replaced.begin(), replaced.end());
    EarlierFrames earlier;
    for (const Clip& clip : doc.clips)
        if (unclaimed.contains(clip.id))
            for (const Shared<Frame>& frame : clip.frames)
                earlier.emplace(frame->sprite, EarlierFrame{clip.id, frame});

    std::vector<Clip> formed;
    ClipId unused = unusedClipId(doc);
    for (const std::vector<SpriteId>& group : groups) {
        const ClipId heir = mainHeir(group, earlier, unclaimed);
        const auto taken =
            std::count_if(group.begin(), group.end(), [&](SpriteId id) { return spokenFor.contains(id); });
        if (unclaimed.erase(heir) == 0 && 2 * taken >= std::ssize(group)) continue;
        Clip clip = heir != ClipId{} ? *doc.clip(heir) : Clip{.id = std::exchange(unused, following(unused))};
        clip.slicedFrom = sheet;
        fillFromGroup(clip, group, earlier);
        formed.push_back(std::move(clip));
    }

    // Clips that live on keep their places in the list; new ones follow the group before them.
    const auto firstReplaced = std::find_if(doc.clips.begin(), doc.clips.end(), [&](const Clip& clip) {
        return !replaced.empty() && clip.id == replaced.front();
    });
    const auto firstPlace = firstReplaced - doc.clips.begin();
    doc = removeClips(std::move(doc), {unclaimed.begin(), unclaimed.end()});
    std::unordered_map<ClipId, std::size_t> places;
    for (std::size_t place = 0; place < doc.clips.size(); ++place) places[doc.clips[place]->id] = place;

    Document rest = doc;
    const std::unordered_set<ClipId> reformed(replaced.begin(), replaced.end());
    std::erase_if(rest.clips, [&](const Clip& clip) { return reformed.contains(clip.id); });
    numberClips(rest, formed, doc.sheet(sheet)->path.stem().string());

    std::vector<std::vector<Shared<Clip>>> newBefore(doc.clips.size() + 1);
    std::size_t place = std::min<std::size_t>(firstPlace, doc.clips.size());
    for (Clip& clip : formed) {
        if (const auto kept = places.find(clip.id); kept != places.end()) {
            clip.next = doc.clips[kept->second]->next;
            doc.clips[kept->second].update([&](Clip& old) { old = clip; });
            place = kept->second + 1;
        } else {
            newBefore[place].emplace_back(std::move(clip));
        }
    }
    const std::vector<Shared<Clip>> kept = std::exchange(doc.clips, {});
    for (place = 0; place <= kept.size(); ++place) {
        doc.clips.insert(doc.clips.end(), newBefore[place].begin(), newBefore[place].end());
        if (place < kept.size()) doc.clips.push_back(kept[place]);
    }
    return doc;
}

}  // namespace flipsheet
