#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/edit/slot_chains.hpp"
#include "core/model/document.hpp"

namespace flipsheet::edit {

// A document's clips, found by id, name, facing or link without a walk, through changes and additions.
// Pointers last until that clip is changed.
class ClipIndex {
public:
    explicit ClipIndex(const Document& doc);

    // Each gives null if there is none, and of several the first.
    const Clip* find(ClipId id) const;
    const Clip* named(const std::string& name) const;
    // One that has that state and facing, or else one without a state whose name says them.
    const Clip* withFacing(const std::string& state, Facing facing) const;

    std::vector<ClipId> mirrorsOf(ClipId source) const;
    std::vector<ClipId> mirrorsFollowedBy(const std::string& next) const;

    void update(ClipId id, const std::function<void(Clip&)>& change);
    // Each of the document's own clips can have one added after it.
    void addAfter(ClipId own, Clip clip);

    std::vector<Shared<Clip>> clips() &&;

private:
    void put(int slot, Shared<Clip> changed);
    int slotOf(ClipId id) const;
    template <class Matches>
    const Clip* firstIn(const SlotChains& chains, std::size_t hash, const Matches& matches) const;
    template <class Key>
    std::vector<ClipId> idsIn(const SlotChains& chains, Key Clip::* member, const Key& key) const;

    Shared<Clip> vacant_;
    std::vector<Shared<Clip>> slots_;  // every second one is vacant until a clip is added there
    SlotChains byId_{slots_.size()}, byName_{slots_.size()}, byState_{slots_.size()}, byGuess_{slots_.size()};
    SlotChains bySource_{slots_.size()}, mirrorsByNext_{slots_.size()};
};

}  // namespace flipsheet::edit
