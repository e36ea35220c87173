#include "core/edit/clips.hpp"

#include <unordered_set>

namespace flipsheet::edit {
namespace {

using Names = std::unordered_set<std::string>;

// A combo closes up over a lost move, even its first. Gives whether the key still has one.
bool redirect(KeyBinding& binding, const Names& from, const std::string& to) {
    const auto isMeant = [&](const std::string& name) { return from.contains(name); };
    if (to.empty())
        std::erase_if(binding.combo, isMeant);
    else
        std::ranges::replace_if(binding.combo, isMeant, to);
    if (!isMeant(binding.action)) return true;
    binding.action = to;
    if (to.empty() && !binding.combo.empty()) {
        binding.action = binding.combo.front();
        binding.combo.erase(binding.combo.begin());
    }
    return !binding.action.empty();
}

// Points references to any of some names at another, or with "" at nothing.
void redirect(Document& doc, Names from, const std::string& to) {
    from.erase("");
    if (from.empty()) return;
    for (Shared<Clip>& clip : doc.clips)
        if (from.contains(clip->next)) clip.update([&](Clip& leading) { leading.next = to; });
    // A target that lost its clip must say so, and not write other clips in its place.
    for (ExportTarget& target : doc.targets)
        if (!to.empty() && from.contains(target.clip)) target.clip = to;

    // To the stage, a name that is also a state means the state.
    for (const Clip& clip : doc.clips) from.erase(clip.state);
    for (Attachment& attachment : doc.attachments)
        if (!to.empty() && attachment.project.empty() && from.contains(attachment.clip)) attachment.clip = to;
    doc.stage.update([&](Stage& stage) {
        for (std::string* name : {&stage.idle, &stage.walk})
            if (from.contains(*name)) *name = to;
        for (KeyBinding& binding : std::exchange(stage.bindings, {}))
            if (redirect(binding, from, to)) stage.bindings.push_back(std::move(binding));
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
    redirect(doc, {before}, unique);
    return doc;
}

Document duplicateClips(Document doc, const std::vector<ClipId>& clips) {
    const IdSet wanted(clips);
    ClipId unused = unusedClipId(doc);
    for (const Shared<Clip>& clip : std::exchange(doc.clips, {})) {
        doc.clips.push_back(clip);
        if (!wanted.contains(clip->id)) continue;
        Clip copy = clip;
        copy.id = std::exchange(unused, following(unused));
        copy.state.clear();
        copy.facing = Facing::None;
        copy.mirrorOf = {};
        copy.slicedFrom = {};
        doc.clips.emplace_back(std::move(copy));
    }
    return withUniqueClipNames(std::move(doc));
}

Document removeClips(Document doc, const std::vector<ClipId>& clips) {
    const IdSet removed(clips);
    Names names;
    for (Shared<Clip>& clip : doc.clips) {
        if (removed.contains(clip->id)) names.insert(clip->name);
        if (removed.contains(clip->mirrorOf) && !removed.contains(clip->id))
            clip.update([](Clip& mirror) { mirror.mirrorOf = {}; });
    }
    std::erase_if(doc.clips, [&](const Clip& clip) { return removed.contains(clip.id); });
    redirect(doc, std::move(names), "");
    return updateStage(std::move(doc), [&](Stage& stage) {
        std::erase_if(stage.instances,
                      [&](const StageInstance& placed) { return removed.contains(placed.clip); });
        for (StageInstance& placed : stage.instances)
            for (ClipId* reaction : {&placed.onClick, &placed.onHit})
                if (removed.contains(*reaction)) *reaction = {};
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

}  // namespace flipsheet::edit
