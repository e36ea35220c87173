#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace flipsheet::inline model {

// Zero is "none". Sheets, sprites and clips are numbered within their project, frames within their clip.
// A new id is above all others of its kind, but there may be gaps.
enum class SheetId : std::int32_t {};
enum class SpriteId : std::int32_t {};
enum class ClipId : std::int32_t {};
enum class FrameId : std::int32_t {};

template <class Id>
constexpr Id following(Id id) {
    return static_cast<Id>(static_cast<std::int32_t>(id) + 1);
}

template <class Id>
class IdSet {
public:
    explicit IdSet(std::vector<Id> ids) : ids_(std::move(ids)) { std::sort(ids_.begin(), ids_.end()); }
    bool contains(Id id) const { return std::binary_search(ids_.begin(), ids_.end(), id); }

private:
    std::vector<Id> ids_;
};

// Where a document's new ids start. A project that was read from a file may be growing on another branch
// too, so its new ids leap ahead, by a distance that the other branch is unlikely to take.
struct NewIds {
    std::int32_t highestRead = 0;  // 0 if the document was not read from a project, and so counts from 1
    std::int32_t least = 0;        // 0 until the first leap

    bool operator==(const NewIds&) const = default;

    void leap(std::uint64_t seed);
    void leapOnce(std::uint64_t seed) {
        if (least == 0) leap(seed);
    }
    template <class Id>
    Id after(Id highest) const {
        return std::max(following(highest), static_cast<Id>(least));
    }
};

// The place in a list of Shared items of the one with that id, or else the list's size.
template <class Items, class Id>
std::size_t placeOfId(const Items& items, Id id) {
    // Ids mostly count up from 1, or at least rise, which spares the walk.
    if (const auto likely = static_cast<std::size_t>(id) - 1;
        likely < items.size() && items[likely]->id == id)
        return likely;
    std::size_t first = 0;
    for (std::size_t end = items.size(); first < end;) {
        const std::size_t middle = first + (end - first) / 2;
        if (items[middle]->id == id) return middle;
        if (items[middle]->id < id)
            first = middle + 1;
        else
            end = middle;
    }
    // In a list that was reordered, the window asks for the one on show many times a frame.
    thread_local std::size_t lastFound = 0;
    if (lastFound < items.size() && items[lastFound]->id == id) return lastFound;
    const std::size_t place =
        std::ranges::find(items, id, [](const auto& item) { return item->id; }) - items.begin();
    if (place < items.size()) lastFound = place;
    return place;
}

}  // namespace flipsheet::inline model
