#include "core/edit/clips.hpp"

#include <unordered_set>

namespace flipsheet {
namespace {

// Points references to one name at another, or with "" at nothing.
void redirect(Document& doc, const std::string& from, const std::string& to) {
    bool namesState = false;
    for (Shared<Clip>& clip : doc.clips) {
        if (clip->next == from) clip.update([&](Clip& leading) { leading.next = to; });
        namesState = namesState || clip->state == from;
    }
    if (namesState) return;
    doc.stage.update([&](Stage& stage) {
        for (std::string* name : {&stage.idle, &stage.walk})
            if (*name == from) *name = to;
        for (KeyBinding& binding : stage.bindings)
            if (binding.action == from) binding.action = to;
        std::erase_if(stage.bindings, [](const KeyBinding& binding) { return binding.action.empty(); });
    });
}

}  // namespace

Document addClip(Document doc, Clip clip, ClipId after) {
    clip.id = unusedClipId(doc);
    clip.name = uniqueClipName(doc, clip.name);
    const auto place = std::find_if(doc.clips.begin(), doc.clips.end(),
                                    [&](const Clip& other) { return other.id == after; });
    doc.clips.insert(place == doc.clips.end() ? place : place + 1, std::move(clip));
    return doc;
}

Document renameClip(Document doc, ClipId clip, const std::string& name) {
    if (doc.clip(clip) == nullptr || name.empty()) return doc;
    const std::string before = doc.clip(clip)->name;
    const std::string unique = uniqueClipName(doc, name, clip);
    doc = updateClips(std::move(doc), {clip}, [&](Clip& renamed) { renamed.name = unique; });
    if (!before.empty()) redirect(doc, before, unique);
    return doc;
}

Document duplicateClips(Document doc, const std::vector<ClipId>& clips) {
    for (const ClipId id : clips) {
        if (doc.clip(id) == nullptr) continue;
        Clip copy = *doc.clip(id);
        copy.state.clear();
        copy.facing = Facing::None;
        copy.mirrorOf = {};
        copy.slicedFrom = {};
        doc = addClip(std::move(doc), std::move(copy), id);
    }
    return doc;
}

Document removeClips(Document doc, const std::vector<ClipId>& clips) {
    const std::unordered_set<ClipId> doomed(clips.begin(), clips.end());
    std::vector<std::string> names;
    for (Shared<Clip>& clip : doc.clips) {
        if (doomed.contains(clip->id) && !clip->name.empty()) names.push_back(clip->name);
        if (doomed.contains(clip->mirrorOf)) clip.update([](Clip& mirror) { mirror.mirrorOf = {}; });
    }
    std::erase_if(doc.clips, [&](const Clip& clip) { return doomed.contains(clip.id); });
    for (const std::string& name : names) redirect(doc, name, "");
    return updateStage(std::move(doc), [&](Stage& stage) {
        std::erase_if(stage.instances,
                      [&](const StageInstance& placed) { return doomed.contains(placed.clip); });
        for (StageInstance& placed : stage.instances)
            if (doomed.contains(placed.onClick)) placed.onClick = {};
    });
}

Document moveClips(Document doc, const std::vector<ClipId>& clips, int index) {
    const std::unordered_set<ClipId> moving(clips.begin(), clips.end());
    const auto stays = [&](const Clip& clip) { return !moving.contains(clip.id); };
    const auto place = doc.clips.begin() + std::clamp(index, 0, static_cast<int>(doc.clips.size()));
    std::stable_partition(doc.clips.begin(), place, stays);
    std::stable_partition(place, doc.clips.end(), std::not_fn(stays));
    return doc;
}

std::vector<SpriteId> spritesOf(const Document& doc, const FrameSelection& selection) {
    std::vector<SpriteId> sprites;
    std::unordered_set<SpriteId> seen;
    forEachFrame(doc, selection, [&](const Frame& frame) {
        if (seen.insert(frame.sprite).second) sprites.push_back(frame.sprite);
    });
    return sprites;
}

}  // namespace flipsheet
