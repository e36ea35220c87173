#pragma once

#include <functional>
#include <memory_resource>
#include <string>
#include <unordered_map>
#include <vector>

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

    std::vector<Shared<Clip>> clips() const;

private:
    // Each list is in order, and nearly all have one slot.
    template <class Key>
    using Slots = std::pmr::unordered_map<Key, std::pmr::vector<std::size_t>>;

    // With `other`, only where that is listed otherwise.
    void list(std::size_t slot, const Clip& clip, bool isListed, const Clip* other = nullptr);
    const Clip* firstIn(const Slots<std::string>& slots, const std::string& key) const;
    template <class Key>
    std::vector<ClipId> idsIn(const Slots<Key>& slots, const Key& key) const;

    Shared<Clip> vacant_;
    std::vector<Shared<Clip>> slots_;             // every second one is vacant until a clip is added there
    std::pmr::monotonic_buffer_resource memory_;  // allocating each entry would take longer than the edit
    std::pmr::unordered_map<ClipId, std::size_t> byId_{&memory_};
    Slots<std::string> byName_{&memory_}, mirrorsByNext_{&memory_}, byState_{&memory_}, byGuess_{&memory_};
    Slots<ClipId> bySource_{&memory_};
};

}  // namespace flipsheet::edit
