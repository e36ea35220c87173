#include "core/edit/mend_clips.hpp"

#include <deque>
#include <unordered_map>

#include "core/base/free_names.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/edit/clip_finder.hpp"
#include "core/edit/clips.hpp"
#include "core/edit/facings.hpp"
#include "core/edit/sliced_clips.hpp"
#include "core/model/new_ids.hpp"

namespace flipsheet::edit {
namespace {

using SharedFrames = std::vector<Shared<Frame>>;

// After hero_2 comes the first free one of hero_3, hero_4 and so on, not hero_2_2.
std::string nameAfter(const Document& doc, const std::string& name) {
    const std::size_t mark = name.rfind('_');
    const bool isNumbered = mark != std::string::npos && name.size() - mark <= 6 &&
                            parseInteger(name.substr(mark + 1)).value_or(0) > 0;
    int number = isNumbered ? parseInteger(name.substr(mark + 1)).value_or(1) : 1;
    std::unordered_set<std::string> taken;
    for (const Clip& clip : doc.clips) taken.insert(clip.name);
    return nextNumberedName(isNumbered ? name.substr(0, mark) : name, number,
                            [&](const std::string& other) { return !taken.contains(other); });
}

std::string firstNumberedName(const Document& doc, const std::string& stem, ClipId owner) {
    std::unordered_set<std::string> taken;
    for (const Clip& clip : doc.clips)
        if (clip.id != owner) taken.insert(clip.name);
    int number = 0;
    return nextNumberedName(stem, number, [&](const std::string& name) { return !taken.contains(name); });
}

Document withFramesByHand(Document doc, ClipId clip, const SharedFrames& frames) {
    return updateClips(std::move(doc), {clip}, [&](Clip& edited) {
        setFrames(edited, frames);
        edited.slicedFrom = {};
    });
}

// A clip that plays as `model` does, but is no state and follows no source.
Clip partOfClip(const Clip& model, std::string name, SharedFrames frames) {
    Clip part{
        .name = std::move(name), .frames = std::move(frames), .playback = model.playback, .next = model.next};
    part.playback.loopStart = 0;
    return part;
}

Document splitWithoutMirrors(Document doc, ClipId id, int index) {
    const Clip whole = *doc.clip(id);
    const auto middle = whole.frames.begin() + index;
    Clip rest = partOfClip(whole, nameAfter(doc, whole.name), {middle, whole.frames.end()});
    doc = addClip(std::move(doc), std::move(rest), id);
    doc = withFramesByHand(std::move(doc), id, {whole.frames.begin(), middle});
    // The loop began in the part that has gone.
    if (whole.playback.loopStart >= index && !whole.playback.reverse)
        doc = updateClips(std::move(doc), {id}, [](Clip& first) { first.playback.loopStart = 0; });
    return doc;
}

// Where a clip falls apart when those sprites leave it: at the first gap of several frames, or else 0.
int placeOfGap(const Clip& clip, const std::unordered_set<SpriteId>& leaving) {
    int kept = 0, gap = 0;
    for (const Frame& frame : clip.frames) {
        if (leaving.contains(frame.sprite)) {
            ++gap;
            continue;
        }
        if (gap > 1 && kept > 0) return kept;
        gap = 0;
        ++kept;
    }
    return 0;
}

}  // namespace

Document splitClip(Document doc, ClipId clip, int index) {
    if (doc.clip(clip) == nullptr) return doc;
    if (doc.clip(doc.clip(clip)->mirrorOf) != nullptr) clip = doc.clip(clip)->mirrorOf;
    if (index <= 0 || index >= std::ssize(doc.clip(clip)->frames)) return doc;
    const ClipId rest = unusedClipId(doc);
    doc = splitWithoutMirrors(std::move(doc), clip, index);
    for (const Clip& mirror : std::vector(doc.clips))
        if (mirror.mirrorOf == clip) {
            Clip other{.name = nameAfter(doc, mirror.name), .next = mirror.next, .mirrorOf = rest};
            doc = addClip(std::move(doc), std::move(other), mirror.id);
        }
    return refreshMirrors(std::move(doc));
}

Document joinClips(Document doc, const std::vector<ClipId>& clips) {
    const ClipFinder finder(doc);
    if (clips.size() < 2 || std::ranges::any_of(clips, [&](ClipId id) { return finder.find(id) == nullptr; }))
        return doc;
    const Clip first = *doc.clip(clips.front());
    const std::vector<ClipId> others(clips.begin() + 1, clips.end());
    std::deque<Shared<Frame>> frames(first.frames.begin(), first.frames.end());
    FrameId unused = unusedFrameId(doc, first);
    for (const ClipId id : others) {
        SharedFrames added = finder.find(id)->frames;
        if (finder.find(id)->playback.reverse != first.playback.reverse) std::ranges::reverse(added);
        for (Shared<Frame>& frame : added)
            frame.update([&](Frame& moved) { moved.id = std::exchange(unused, following(unused)); });
        frames.insert(first.playback.reverse ? frames.begin() : frames.end(), added.begin(), added.end());
    }
    const std::string next = doc.clip(clips.back())->next;
    doc = updateClips(std::move(doc), {first.id}, [&](Clip& joined) {
        joined.mirrorOf = {};
        if (!next.empty()) joined.next = next;
    });
    return refreshMirrors(
        removeClips(withFramesByHand(std::move(doc), first.id, {frames.begin(), frames.end()}), others));
}

Document carveClip(Document doc, SheetId sheet, const std::vector<SpriteId>& sprites) {
    if (doc.sheet(sheet) == nullptr || sprites.empty() ||
        std::ranges::any_of(sprites, [&](SpriteId id) { return doc.sprites.find(id) == nullptr; }))
        return doc;
    const std::unordered_set<SpriteId> leaving(sprites.begin(), sprites.end());
    const auto leaves = [&](const Frame& frame) { return leaving.contains(frame.sprite); };
    std::vector<Shared<Clip>> givers;
    std::unordered_map<SpriteId, Shared<Frame>> tuned;
    const std::vector<ClipId> listed = looseClipsOf(doc, sheet);
    const std::unordered_set<ClipId> loose(listed.begin(), listed.end());
    for (const Shared<Clip>& clip : doc.clips) {
        if (std::ranges::none_of(clip->frames, leaves) || !loose.contains(clip->id)) continue;
        if (spritesPlayedBy(clip) == sprites) return doc;
        givers.push_back(clip);
        for (const Shared<Frame>& frame : clip->frames) tuned.emplace(frame->sprite, frame);
    }

    SharedFrames frames;
    FrameId unused{1};
    for (const SpriteId sprite : sprites) {
        Frame frame = tuned.contains(sprite) ? *tuned.at(sprite) : Frame{.sprite = sprite};
        frame.id = std::exchange(unused, following(unused));
        frames.emplace_back(std::move(frame));
    }
    const ClipId carved = unusedClipId(doc);
    const bool leads = !givers.empty() && leaves(givers.front()->frames.front());
    const std::string stem = repairedUtf8(doc.sheet(sheet)->path.stem().string());
    Clip made{.name = firstNumberedName(doc, stem, carved), .frames = frames};
    doc = addClip(std::move(doc), std::move(made), givers.empty() ? ClipId{} : givers.front()->id);
    if (leads) {
        const auto place = std::ranges::find(doc.clips, carved, [](const Clip& clip) { return clip.id; });
        std::iter_swap(place, place - 1);
    }

    std::vector<ClipId> emptied;
    for (const Clip& giver : givers) {
        SharedFrames left = giver.frames;
        std::erase_if(left, leaves);
        if (left.empty()) emptied.push_back(giver.id);
        doc = withFramesByHand(std::move(doc), giver.id, left);
        const int gap = placeOfGap(giver, leaving);
        if (gap == 0) continue;
        const ClipId rest = unusedClipId(doc);
        doc = splitWithoutMirrors(std::move(doc), giver.id, gap);
        if (giver.id != givers.front()->id || leads) continue;
        const auto place = std::ranges::find(doc.clips, rest, [](const Clip& clip) { return clip.id; });
        std::iter_swap(place, place + 1);
    }
    doc = removeClips(std::move(doc), emptied);
    // A clip that it emptied may have left a lower number free.
    const std::string name = firstNumberedName(doc, stem, carved);
    return refreshMirrors(renameClip(std::move(doc), carved, name));
}

}  // namespace flipsheet::edit
