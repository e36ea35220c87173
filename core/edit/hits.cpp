#include "core/edit/hits.hpp"

#include <unordered_set>

#include "core/base/free_names.hpp"
#include "core/base/strings.hpp"
#include "core/edit/markers.hpp"
#include "core/edit/within_limits.hpp"

namespace flipsheet::edit {
namespace {

int placeOfBox(const Clip& clip, const BoxRef& ref) {
    const int place = indexOf(clip, ref.frame);
    return place >= 0 && edit::exists(clip.frames[place], {Marker::Type::Box, ref.index}) ? place : -1;
}

Document withBox(Document doc, const BoxRef& ref, const std::function<void(Clip&, int, const Box&)>& change) {
    return updateClips(std::move(doc), {ref.clip}, [&](Clip& clip) {
        const int place = placeOfBox(clip, ref);
        if (place < 0) return;
        const Box box = clip.frames[place]->boxes[ref.index];
        change(clip, place, box);
    });
}

// Imported boxes can share a name: the second of a name then goes with the second on other frames.
int rankAmongSame(const Frame& frame, int index, const BoxRun& run) {
    return static_cast<int>(std::count_if(frame.boxes.begin(), frame.boxes.begin() + index,
                                          [&](const Box& box) { return run.has(box); }));
}

int indexOfSame(const Frame& frame, const BoxRun& run, int rank) {
    for (int index = 0; index < std::ssize(frame.boxes); ++index)
        if (run.has(frame.boxes[index]) && std::exchange(rank, rank - 1) == 0) return index;
    return -1;
}

using BoxNames = std::unordered_set<std::string>;

void addBoxNames(BoxNames& names, const Frame& frame) {
    for (const Box& box : frame.boxes) names.insert(box.name);
}

// Of several, the one that the new box covers most.
const Box* boxToContinue(const Clip& clip, int place, int way, const Box& drawn, const BoxNames& taken) {
    for (place += way; place >= 0 && place < std::ssize(clip.frames); place += way) {
        const Box* best = nullptr;
        const auto covered = [&](const Box& box) { return intersect(box.rect, drawn.rect).area(); };
        for (const Box& box : clip.frames[place]->boxes)
            if (box.kind == drawn.kind && !taken.contains(box.name) &&
                (best == nullptr || covered(box) > covered(*best)))
                best = &box;
        if (best != nullptr || clip.frames[place]->duration > Ticks{0}) return best;
    }
    return nullptr;
}

}  // namespace

bool isHit(const Box& box) {
    return box.kind != kHurtKind && box.kind != "solid";
}

BoxRun extentOf(const Clip& clip, int place, const Box& box) {
    return isHit(box) ? runOf(clip, place, box) : BoxRun{box.name, box.kind, place, place};
}

Document updateHit(Document doc, const BoxRef& box, const std::function<void(Box&)>& change) {
    return withBox(std::move(doc), box, [&](Clip& clip, int place, const Box& own) {
        const BoxRun run = extentOf(clip, place, own);
        const int rank = rankAmongSame(clip.frames[place], box.index, run);
        for (int other = run.first; other <= run.last; ++other)
            if (const int index = indexOfSame(clip.frames[other], run, rank); index >= 0)
                clip.frames[other].update([&](Frame& frame) { change(frame.boxes[index]); });
    });
}

void setKind(Box& box, const std::string& kind) {
    if (box.name == box.kind) box.name = kind;
    box.kind = kind;
}

void setValue(Box& box, std::string_view key, const std::string& value) {
    const auto found = std::ranges::find_if(box.data, [&](const auto& entry) { return entry.first == key; });
    if (found != box.data.end())
        found->second = value;
    else
        box.data.emplace_back(key, value);
}

void removeValue(Box& box, std::string_view key) {
    std::erase_if(box.data, [&](const auto& entry) { return entry.first == key; });
}

std::vector<HitValue> valuesOf(const Document& doc, const BoxRef& box) {
    const Clip* clip = doc.clip(box.clip);
    const int place = clip != nullptr ? placeOfBox(*clip, box) : -1;
    if (place < 0) return {};
    const BoxRun run = extentOf(*clip, place, clip->frames[place]->boxes[box.index]);
    const int rank = rankAmongSame(clip->frames[place], box.index, run);
    std::vector<HitValue> values;
    std::vector<int> counts;
    int boxCount = 0;
    for (int other = run.first; other <= run.last; ++other) {
        const int same = indexOfSame(clip->frames[other], run, rank);
        if (same < 0) continue;
        ++boxCount;
        for (const auto& [key, text] : clip->frames[other]->boxes[same].data) {
            const auto at = std::ranges::find(values, key, &HitValue::key) - values.begin();
            if (at == std::ssize(values)) {
                values.push_back({key, text});
                counts.push_back(0);
            }
            if (values[at].text != text) values[at].text.reset();
            ++counts[at];
        }
    }
    for (std::size_t at = 0; at < values.size(); ++at)
        if (counts[at] < boxCount) values[at].text.reset();
    return values;
}

Document drawBox(Document doc, const FrameSelection& selection, const std::string& kind,
                 const std::function<Rect(const Frame&)>& rectOf) {
    return updateClips(std::move(doc), selection.clips, [&](Clip& clip) {
        const std::vector<int> indexes = selectedIndexes(clip, selection);
        if (indexes.empty()) return;
        BoxNames taken;
        for (const int index : indexes) addBoxNames(taken, clip.frames[index]);
        Box box{.name = freeName(kind, [&](const std::string& name) { return !taken.contains(name); }),
                .kind = kind,
                .rect = rectOf(clip.frames[indexes.front()])};
        const Box* continued = boxToContinue(clip, indexes.front(), -1, box, taken);
        if (continued == nullptr) continued = boxToContinue(clip, indexes.back(), 1, box, taken);
        if (continued != nullptr) box = *continued;
        for (const int index : indexes)
            clip.frames[index].update([&](Frame& frame) {
                box.rect = rectOf(frame);
                frame.boxes.push_back(box);
                keepWithinLimits(frame);
            });
    });
}

Document resizeHit(Document doc, const BoxRef& box, int first, int last) {
    return withBox(std::move(doc), box, [&](Clip& clip, int place, const Box& own) {
        if (first < 0 || first > last || last >= std::ssize(clip.frames)) return;
        const BoxRun run = runOf(clip, place, own);
        const std::vector<Shared<Frame>> before = clip.frames;
        const int movedBy = last - first == run.last - run.first ? first - run.first : 0;
        for (int other = std::min(first, run.first); other <= std::max(last, run.last); ++other) {
            const bool had = other >= run.first && other <= run.last;
            const bool gets = other >= first && other <= last;
            const bool isOtherHit = !had && indexOfSame(before[other], run, 0) >= 0;
            if (isOtherHit || (had == gets && (!had || movedBy == 0))) continue;
            clip.frames[other].update([&](Frame& frame) {
                std::erase_if(frame.boxes.ownItems(),
                              [&](const Box& candidate) { return run.has(candidate); });
                if (!gets) return;
                int source = std::clamp(other - movedBy, run.first, run.last);
                while (indexOfSame(before[source], run, 0) < 0) --source;
                const Frame placed = placedLike(before[source], frame);
                for (const Box& candidate : placed.boxes)
                    if (run.has(candidate)) frame.boxes.push_back(candidate);
                keepWithinLimits(frame);
            });
        }
    });
}

Document separateHit(Document doc, const BoxRef& box) {
    return withBox(std::move(doc), box, [](Clip& clip, int place, const Box& own) {
        const BoxRun run = runOf(clip, place, own);
        if (place == run.first) return;
        BoxNames taken;
        for (const Frame& frame : clip.frames) addBoxNames(taken, frame);
        // The third of a series is `hit_3`, not `hit_2_2`.
        const std::size_t end = own.name.find_last_not_of(kDigits);
        const bool isNumbered = end != std::string::npos && own.name[end] == '_' &&
                                end + 1 < own.name.size() && taken.contains(own.name.substr(0, end));
        const std::string name = freeName(isNumbered ? own.name.substr(0, end) : own.name,
                                          [&](const std::string& free) { return !taken.contains(free); });
        for (int other = place; other <= run.last; ++other)
            clip.frames[other].update([&](Frame& frame) {
                for (Box& candidate : frame.boxes)
                    if (run.has(candidate)) candidate.name = name;
            });
    });
}

}  // namespace flipsheet::edit
