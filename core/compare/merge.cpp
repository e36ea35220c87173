#include "core/compare/merge.hpp"

#include <algorithm>
#include <array>
#include <unordered_set>

#include "core/base/free_names.hpp"
#include "core/compare/align.hpp"
#include "core/compare/as_written.hpp"
#include "core/compare/extended_hits.hpp"
#include "core/compare/followed_art.hpp"
#include "core/compare/followed_sources.hpp"
#include "core/compare/layer_edits.hpp"
#include "core/compare/merge_spans.hpp"
#include "core/compare/merge_values.hpp"
#include "core/compare/references.hpp"
#include "core/compare/splits.hpp"
#include "core/edit/renaming.hpp"
#include "core/model/held_clips.hpp"

namespace flipsheet::compare {
namespace {

constexpr std::array kMirroredKeys{"frames", "mode", "reverse", "passes", "loop_start", "speed"};

bool isLiveMirror(const Json& clip) {
    return idOf(clip, "mirror_of") != 0 && itemsOf(clip, "frames").empty();
}

// A clip that becomes a live mirror gives up its frames. That conflicts with the other side's changing them,
// or mirroring them in turn, so the clip stays as it was until that is settled.
void holdBackMirrors(const Json& base, Json& own, const Json& other, Side side, ConflictRecorder& conflicts) {
    const ById baseClips(base, "clips"), otherClips(other, "clips");
    std::unordered_set<int> newlyMirrored;
    for (const Json& clip : itemsOf(other, "clips"))
        if (const Json* before = baseClips[idOf(clip)];
            before == nullptr || idOf(*before, "mirror_of") != idOf(clip, "mirror_of"))
            newlyMirrored.insert(idOf(clip, "mirror_of"));
    for (Json& clip : itemsOf(own, "clips")) {
        const Json* before = baseClips[idOf(clip)];
        const Json* beside = otherClips[idOf(clip)];
        if (before == nullptr || beside == nullptr || !isLiveMirror(clip) || isLiveMirror(*before) ||
            isLiveMirror(*beside))
            continue;
        const auto isUnchanged = [&](const char* key) {
            return same(find(*before, key), find(*beside, key));
        };
        if (std::ranges::all_of(kMirroredKeys, isUnchanged) && !newlyMirrored.contains(idOf(clip))) continue;
        Json asMirror = Json::object({{"mirror_of", idOf(clip, "mirror_of")}, {"frames", nullptr}});
        for (const char* key : kMirroredKeys) assign(clip, key, find(*before, key));
        assign(clip, "mirror_of", find(*before, "mirror_of"));
        conflicts.add(clip, nameOf(side), std::move(asMirror));
    }
}

// Brings back what one side deleted and the other has found a new use for. Gives whether there was any.
bool restore(Json& merged, const Trees& trees, const std::string& list, const std::vector<int>& used,
             const std::function<void(Json& entry, Side deleter)>& onRestoring = {}) {
    std::unordered_set<int> present;
    for (const Json& entry : itemsOf(merged, list)) present.insert(idOf(entry));
    std::vector<int> lacking;
    for (const int id : used)
        if (id != 0 && present.insert(id).second) lacking.push_back(id);
    if (lacking.empty()) return false;
    const ById ours(trees.ours, list), theirs(trees.theirs, list);
    std::erase_if(lacking, [&](int id) { return ours[id] == nullptr && theirs[id] == nullptr; });
    for (const int id : lacking) {
        Json entry = ours[id] != nullptr ? *ours[id] : *theirs[id];
        if (onRestoring) onRestoring(entry, ours[id] != nullptr ? Side::Theirs : Side::Ours);
        merged[list].push_back(std::move(entry));
    }
    return !lacking.empty();
}

std::vector<int> usedClips(Json& tree) {
    std::vector<int> used;
    forEachClipName(tree, [&](const Json& name) { used.push_back(pinnedId(name)); });
    for (const Json& clip : itemsOf(tree, "clips")) used.push_back(idOf(clip, "mirror_of"));
    for (const Json& instance : itemsOf(member(tree, "stage"), "instances"))
        used.insert(used.end(),
                    {idOf(instance, "clip"), idOf(instance, "on_click"), idOf(instance, "on_hit")});
    return used;
}

void restoreWhatIsUsed(Json& merged, const Trees& trees, ConflictRecorder& conflicts) {
    const auto noteDeletion = [&](Json& clip, Side deleter) {
        conflicts.add(clip, nameOf(deleter), kDeleted);
    };
    // Once more for what those refer to. A longer chain of next clips ends in a name that `check` reports.
    constexpr int kMostRounds = 8;
    for (int round = 0; round < kMostRounds; ++round)
        if (!restore(merged, trees, "clips", usedClips(merged), noteDeletion)) break;

    std::vector<int> used;
    for (const Json& clip : itemsOf(merged, "clips"))
        for (const Json& frame : itemsOf(clip, "frames"))
            used.insert(used.end(), {idOf(frame, "sprite"),
                                     idOf(member(member(frame, kConflictKey), "theirs"), "sprite")});
    restore(merged, trees, "sprites", used);
    used.clear();
    for (const Json& sprite : itemsOf(merged, "sprites")) used.push_back(idOf(sprite, "sheet"));
    restore(merged, trees, "sheets", used);

    const ById sheets(merged, "sheets");
    for (Json& clip : itemsOf(merged, "clips"))
        if (sheets[idOf(clip, "sliced_from")] == nullptr) clip.erase("sliced_from");
}

// Our clip keeps a name that both sides have given.
void partEqualNames(Json& merged, const Json& ours, ConflictRecorder& conflicts) {
    ClipNames ourNames = clipNamesOf(ours);
    std::unordered_map<std::string, int> owners;
    for (const Json& clip : itemsOf(merged, "clips")) {
        const std::string name = textOf(clip, "name");
        if (!owners.contains(name) || ourNames[idOf(clip)] == name) owners[name] = idOf(clip);
    }
    for (Json& clip : itemsOf(merged, "clips")) {
        const std::string name = textOf(clip, "name");
        if (owners[name] == idOf(clip)) continue;
        clip["name"] =
            freeName(name, [&](const std::string& other) { return owners.emplace(other, 0).second; });
        conflicts.add(clip, kNoteKey, formats::sameNameNote(name));
    }
}

std::unordered_set<std::string_view> firedEvents(const Document& doc) {
    std::unordered_set<std::string_view> events;
    for (const Clip& clip : doc.clips)
        for (const Frame& frame : clip.frames) events.insert(frame.events.begin(), frame.events.end());
    return events;
}

// A side that has renamed an event, or given it up, took its sound away from the other side's new uses too.
void restoreUsedSounds(Document& merged, const Document& keeping, const Document& other) {
    const auto isThere = [&](const Sound& sound) { return merged.soundOf(sound.event) != nullptr; };
    if (std::ranges::all_of(keeping.sounds, isThere)) return;
    const auto fired = firedEvents(merged), firedByOther = firedEvents(other);
    for (const Sound& sound : keeping.sounds)
        if (fired.contains(sound.event) && !firedByOther.contains(sound.event) && !isThere(sound))
            merged.sounds.push_back(sound);
}

// Likewise for a point's attachment.
void restoreUsedAttachments(Document& merged, const Document& keeping, const Document& other) {
    const auto has = [](const Document& doc, const std::string& point) {
        return edit::usesOf(doc, edit::Named::Point, point).frames > 0;
    };
    for (const Attachment& attachment : keeping.attachments)
        if (attachmentOn(merged, attachment.point) == nullptr && has(merged, attachment.point) &&
            !has(other, attachment.point))
            merged.attachments.push_back(attachment);
}

}  // namespace

Result<Merged> merge(const Document& base, const Document& ours, const Document& theirs) {
    const Document ourSide = withoutLayerHashes(base, ours, theirs);
    const Document theirSide = withoutLayerHashes(base, theirs, ours);
    Trees trees;
    for (const auto& [doc, tree] :
         {std::pair(&base, &trees.base), {&ourSide, &trees.ours}, {&theirSide, &trees.theirs}}) {
        Result<Json> made = treeOf(*doc, pathsAsWritten());
        if (!made) return made.error();
        *tree = *std::move(made);
    }
    alignIds(trees.base, trees.ours);
    alignIds(trees.theirs, trees.base, trees.ours);
    ConflictRecorder conflicts;
    shareFollowedArt(trees, conflicts);
    shareSplits(trees, conflicts);
    shareHitEdits(trees);
    yieldToTuning(trees.base, trees.ours, trees.theirs);
    yieldToTuning(trees.base, trees.theirs, trees.ours);
    for (Json* tree : {&trees.base, &trees.ours, &trees.theirs}) {
        pinClipNames(*tree);
        pinLoopStarts(*tree);
    }
    holdBackMirrors(trees.base, trees.theirs, trees.ours, Side::Theirs, conflicts);
    holdBackMirrors(trees.base, trees.ours, trees.theirs, Side::Ours, conflicts);

    Json merged = mergeValues(trees, conflicts);
    mergeSpans(merged, trees, conflicts);
    restoreWhatIsUsed(merged, trees, conflicts);
    partEqualNames(merged, trees.ours, conflicts);
    ClipNames names = clipNamesOf(merged);
    names.merge(clipNamesOf(trees.ours));
    names.merge(clipNamesOf(trees.theirs));
    unpinClipNames(merged, names);
    unpinLoopStarts(merged, {&trees.ours, &trees.theirs});

    Result<Document> doc = documentOf(merged, pathsAsWritten());
    if (!doc) return doc.error().within("the two sides together would not open");
    restoreUsedSounds(*doc, ours, theirs);
    restoreUsedSounds(*doc, theirs, ours);
    restoreUsedAttachments(*doc, ours, theirs);
    restoreUsedAttachments(*doc, theirs, ours);
    return Merged{withLayersReconciled(*std::move(doc), ours, theirs), conflicts.count() > 0};
}

}  // namespace flipsheet::compare
