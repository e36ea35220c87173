#include "core/follow/source/merge_clips.hpp"

#include <map>
#include <tuple>
#include <utility>

#include "core/base/strings.hpp"
#include "core/follow/source/clip_list.hpp"

namespace flipsheet::follow {
namespace {

// Joining files gives a repeated name a number, which is not the user's choice.
bool isNamedAsSaid(std::string_view name, const std::string& said) {
    return name == said ||
           (name.starts_with(said + "_") && parseInteger(name.substr(said.size() + 1)).value_or(0) > 1);
}

bool isGoneWithoutATrace(const Follower& follower, const std::unordered_set<ClipId>& referredTo,
                         const SourceVersions& versions) {
    if (follower.oldClip < 0 || follower.newClip >= 0 || !follower.frames.empty()) return false;
    const Clip& clip = follower.clip;
    const SourceClip& said = versions.old.clips[follower.oldClip];
    return isNamedAsSaid(clip.name, said.name) && clip.unknownKeys.empty() && !referredTo.contains(clip.id) &&
           std::tie(clip.playback, clip.next, clip.state, clip.facing) ==
               std::tie(said.playback, said.next, said.state, said.facing);
}

void insertNewClips(Document& doc, const std::map<int, const Follower*>& ofNewClip) {
    std::vector<ArrivingClip> arrivals;
    ClipId first{}, latest{};
    for (const auto& [place, follower] : ofNewClip) {
        if (follower->isNew) {
            arrivals.push_back({follower->clip, latest});
            continue;
        }
        latest = follower->clip.id;
        if (first == ClipId{}) first = latest;
    }
    insertClips(doc, std::move(arrivals), first);
}

// The source's name for a next clip may not be the project's.
void mergeNextClips(Document& doc, const SourceVersions& versions,
                    const std::map<int, const Follower*>& ofNewClip) {
    std::unordered_map<ClipId, Shared<Clip>*> withId;
    for (Shared<Clip>& clip : doc.clips) withId[clip->id] = &clip;
    std::unordered_map<std::string, std::string> ourNames;
    for (const auto& [place, follower] : ofNewClip)
        ourNames[versions.nextClips[place].name] = (*withId[follower->clip.id])->name;
    for (const auto& [place, follower] : ofNewClip) {
        const std::string was = follower->isNew ? "" : versions.old.clips[follower->oldClip].next;
        const std::string& is = versions.nextClips[place].next;
        if (was != is && follower->clip.next == was)
            withId[follower->clip.id]->update(
                [&](Clip& clip) { clip.next = is.empty() ? is : ourNames[is]; });
    }
}

}  // namespace

void mergeClips(Document& doc, std::vector<Follower>& followers, SourceVersions& versions) {
    const std::unordered_set<ClipId> referredTo = clipsReferredTo(doc);
    std::unordered_map<ClipId, const Follower*> staying;
    std::unordered_set<ClipId> gone;
    std::unordered_map<ClipId, std::string> names;
    std::map<int, const Follower*> ofNewClip;
    ClipId unused = unusedClipId(doc);
    for (Follower& follower : followers) {
        Clip& clip = follower.clip;
        if (isGoneWithoutATrace(follower, referredTo, versions)) {
            gone.insert(clip.id);
            continue;
        }
        if (follower.isNew) clip.id = std::exchange(unused, following(unused));
        const int loopStart = clip.playback.loopStart;
        giveFrames(doc, clip, std::move(follower.frames));
        staying[clip.id] = &follower;
        if (follower.oldClip >= 0) versions.keepsClip[follower.oldClip] = true;
        if (follower.newClip < 0) continue;
        ofNewClip[follower.newClip] = &follower;
        const SourceClip& is = versions.now.source.clips[follower.newClip];
        if (follower.isNew) {
            clip.playback = is.playback;
            continue;
        }
        const SourceClip& was = versions.old.clips[follower.oldClip];
        mergeClipValues(clip, was, is, versions.nextClips[follower.newClip]);
        if (loopStart == was.playback.loopStart && loopStart != is.playback.loopStart)
            clip.playback.loopStart = is.playback.loopStart;
        if (was.name != is.name && isNamedAsSaid(clip.name, was.name)) names[clip.id] = is.name;
    }

    std::erase_if(doc.clips, [&](const Clip& clip) { return gone.contains(clip.id); });
    for (Shared<Clip>& clip : doc.clips)
        if (const auto found = staying.find(clip->id); found != staying.end())
            clip.update([&](Clip& merged) { merged = found->second->clip; });
    renameClips(doc, names);
    insertNewClips(doc, ofNewClip);
    mergeNextClips(doc, versions, ofNewClip);
}

}  // namespace flipsheet::follow
