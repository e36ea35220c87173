#include "core/edit/clip_index.hpp"

#include <algorithm>

#include "core/edit/facings.hpp"

namespace flipsheet::edit {
namespace {

std::size_t hashOf(const std::string& name, Facing facing = Facing::None) {
    return std::hash<std::string>()(name) + static_cast<std::size_t>(facing);
}

std::size_t hashOf(ClipId id) {
    return static_cast<std::size_t>(id);
}

}  // namespace

ClipIndex::ClipIndex(const Document& doc) : slots_(2 * doc.clips.size(), vacant_) {
    for (int place = 0; place < std::ssize(doc.clips); ++place) put(2 * place, doc.clips[place]);
}

void ClipIndex::put(int slot, Shared<Clip> changed) {
    const Shared<Clip> old = std::exchange(slots_[slot], std::move(changed));
    const Clip& clip = slots_[slot];
    const bool isNew = old.sharesWith(vacant_), isRenamed = isNew || old->name != clip.name;
    if (isNew) byId_.add(slot, hashOf(clip.id));
    if (isRenamed) {
        byName_.remove(slot);
        byName_.add(slot, hashOf(clip.name));
    }
    if (isRenamed || old->state != clip.state || old->facing != clip.facing) {
        byState_.remove(slot);
        byGuess_.remove(slot);
        if (!clip.state.empty())
            byState_.add(slot, hashOf(clip.state, clip.facing));
        else if (const FacingGuess guess = guessFromName(clip.name);
                 guess.facing != Facing::None && clip.name.starts_with(guess.state))
            byGuess_.add(slot, hashOf(guess.state, guess.facing));
    }
    if (old->mirrorOf == clip.mirrorOf && old->next == clip.next) return;
    bySource_.remove(slot);
    mirrorsByNext_.remove(slot);
    if (clip.mirrorOf == ClipId{}) return;
    bySource_.add(slot, hashOf(clip.mirrorOf));
    if (!clip.next.empty()) mirrorsByNext_.add(slot, hashOf(clip.next));
}

template <class Matches>
const Clip* ClipIndex::firstIn(const SlotChains& chains, std::size_t hash, const Matches& matches) const {
    const int found = chains.find(hash, [&](int slot) { return matches(*slots_[slot]); });
    return found < 0 ? nullptr : &*slots_[found];
}

template <class Key>
std::vector<ClipId> ClipIndex::idsIn(const SlotChains& chains, Key Clip::* member, const Key& key) const {
    std::vector<ClipId> ids;
    firstIn(chains, hashOf(key), [&](const Clip& clip) {
        if (clip.*member == key) ids.push_back(clip.id);
        return false;
    });
    return ids;
}

int ClipIndex::slotOf(ClipId id) const {
    // An id is its own hash.
    return byId_.find(hashOf(id), [](int) { return true; });
}

const Clip* ClipIndex::find(ClipId id) const {
    const int slot = slotOf(id);
    return slot < 0 ? nullptr : &*slots_[slot];
}

const Clip* ClipIndex::named(const std::string& name) const {
    return firstIn(byName_, hashOf(name), [&](const Clip& clip) { return clip.name == name; });
}

const Clip* ClipIndex::withFacing(const std::string& state, Facing facing) const {
    const std::size_t hash = hashOf(state, facing);
    const auto isMeant = [&](const auto& own) { return own.state == state && own.facing == facing; };
    if (const Clip* stated = firstIn(byState_, hash, isMeant)) return stated;
    return firstIn(byGuess_, hash, [&](const Clip& clip) { return isMeant(guessFromName(clip.name)); });
}

std::vector<ClipId> ClipIndex::mirrorsOf(ClipId source) const {
    return idsIn(bySource_, &Clip::mirrorOf, source);
}

std::vector<ClipId> ClipIndex::mirrorsFollowedBy(const std::string& next) const {
    return idsIn(mirrorsByNext_, &Clip::next, next);
}

void ClipIndex::update(ClipId id, const std::function<void(Clip&)>& change) {
    const int slot = slotOf(id);
    Shared<Clip> changed = slots_[slot];
    changed.update(change);
    put(slot, std::move(changed));
}

void ClipIndex::addAfter(ClipId own, Clip clip) {
    put(slotOf(own) + 1, std::move(clip));
}

std::vector<Shared<Clip>> ClipIndex::clips() && {
    std::erase_if(slots_, [&](const Shared<Clip>& clip) { return clip.sharesWith(vacant_); });
    return std::move(slots_);
}

}  // namespace flipsheet::edit
