#include "core/edit/clip_index.hpp"

#include <algorithm>

#include "core/edit/facings.hpp"

namespace flipsheet::edit {
namespace {

std::string keyOfFacing(const std::string& state, Facing facing) {
    return static_cast<char>(facing) + state;
}

}  // namespace

ClipIndex::ClipIndex(const Document& doc) : slots_(2 * doc.clips.size(), vacant_) {
    byId_.reserve(slots_.size());
    byName_.reserve(slots_.size());
    byState_.reserve(slots_.size());
    for (std::size_t place = 0; place < doc.clips.size(); ++place) {
        slots_[2 * place] = doc.clips[place];
        list(2 * place, doc.clips[place], true);
    }
}

void ClipIndex::list(std::size_t slot, const Clip& clip, bool isListed, const Clip* other) {
    const auto mark = [&](std::pmr::vector<std::size_t>& slots) {
        const auto place = std::ranges::lower_bound(slots, slot);
        isListed ? slots.insert(place, slot) : slots.erase(place);
    };
    if (other == nullptr) byId_.emplace(clip.id, slot);
    const bool hasOwnName = other == nullptr || other->name != clip.name;
    if (hasOwnName) mark(byName_[clip.name]);
    if (hasOwnName || other->state != clip.state || other->facing != clip.facing) {
        if (!clip.state.empty())
            mark(byState_[keyOfFacing(clip.state, clip.facing)]);
        else if (const FacingGuess guess = guessFromName(clip.name);
                 guess.facing != Facing::None && clip.name.starts_with(guess.state))
            mark(byGuess_[keyOfFacing(guess.state, guess.facing)]);
    }
    if (clip.mirrorOf == ClipId{}) return;
    mark(bySource_[clip.mirrorOf]);
    if (!clip.next.empty()) mark(mirrorsByNext_[clip.next]);
}

const Clip* ClipIndex::firstIn(const Slots<std::string>& slots, const std::string& key) const {
    const auto found = slots.find(key);
    return found == slots.end() || found->second.empty() ? nullptr : &*slots_[found->second.front()];
}

template <class Key>
std::vector<ClipId> ClipIndex::idsIn(const Slots<Key>& slots, const Key& key) const {
    std::vector<ClipId> ids;
    if (const auto found = slots.find(key); found != slots.end())
        for (const std::size_t slot : found->second) ids.push_back(slots_[slot]->id);
    return ids;
}

const Clip* ClipIndex::find(ClipId id) const {
    const auto found = byId_.find(id);
    return found != byId_.end() ? &*slots_[found->second] : nullptr;
}

const Clip* ClipIndex::named(const std::string& name) const {
    return firstIn(byName_, name);
}

const Clip* ClipIndex::withFacing(const std::string& state, Facing facing) const {
    const std::string key = keyOfFacing(state, facing);
    const Clip* stated = firstIn(byState_, key);
    return stated != nullptr ? stated : firstIn(byGuess_, key);
}

std::vector<ClipId> ClipIndex::mirrorsOf(ClipId source) const {
    return idsIn(bySource_, source);
}

std::vector<ClipId> ClipIndex::mirrorsFollowedBy(const std::string& next) const {
    return idsIn(mirrorsByNext_, next);
}

void ClipIndex::update(ClipId id, const std::function<void(Clip&)>& change) {
    const std::size_t slot = byId_.at(id);
    Shared<Clip> changed = slots_[slot];
    changed.update(change);
    if (changed.sharesWith(slots_[slot])) return;
    list(slot, slots_[slot], false, &*changed);
    list(slot, changed, true, &*slots_[slot]);
    slots_[slot] = std::move(changed);
}

void ClipIndex::addAfter(ClipId own, Clip clip) {
    const std::size_t slot = byId_.at(own) + 1;
    slots_[slot] = std::move(clip);
    list(slot, slots_[slot], true);
}

std::vector<Shared<Clip>> ClipIndex::clips() const {
    std::vector<Shared<Clip>> clips = slots_;
    std::erase_if(clips, [&](const Shared<Clip>& clip) { return clip.sharesWith(vacant_); });
    return clips;
}

}  // namespace flipsheet::edit
