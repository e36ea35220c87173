#include "core/edit/markers.hpp"

#include <unordered_set>

#include "core/base/free_names.hpp"
#include "core/edit/placing.hpp"

namespace flipsheet::edit {
namespace {

template <class Item>
int addNamed(std::vector<Item>& items, Item item) {
    std::unordered_set<std::string_view> taken;
    for (const Item& other : items) taken.insert(other.name);
    item.name = freeName(item.name, [&](const std::string& name) { return !taken.contains(name); });
    items.push_back(std::move(item));
    return static_cast<int>(items.size()) - 1;
}

template <class Item>
void eraseAt(std::vector<Item>& items, int index) {
    items.erase(items.begin() + index);
}

// Imported markers can share a name: the second of a name then replaces the second.
template <class Item>
void putNamed(SharedList<Item>& items, const SharedList<Item>& source, int index) {
    const auto sameName = [&](const Item& item) { return item.name == source[index].name; };
    auto earlier = std::count_if(source.begin(), source.begin() + index, sameName);
    const auto same = std::find_if(items.begin(), items.end(),
                                   [&](const Item& item) { return sameName(item) && earlier-- == 0; });
    if (same != items.end())
        *same = source[index];
    else
        items.push_back(source[index]);
}

}  // namespace

bool exists(const Frame& frame, Marker marker) {
    const auto count = marker.type == Marker::Type::Box ? std::ssize(frame.boxes) : std::ssize(frame.points);
    return marker.type != Marker::Type::None && marker.index >= 0 && marker.index < count;
}

Marker addBox(Frame& frame, const std::string& kind, const Rect& rect) {
    return {Marker::Type::Box,
            addNamed(frame.boxes.ownItems(), Box{.name = kind, .kind = kind, .rect = rect})};
}

Marker addPoint(Frame& frame, Point at) {
    return {Marker::Type::Point, addNamed(frame.points.ownItems(), NamedPoint{.name = "point", .at = at})};
}

void moveMarker(Frame& frame, Marker marker, Point by) {
    if (!exists(frame, marker)) return;
    if (marker.type == Marker::Type::Box)
        frame.boxes[marker.index].rect = frame.boxes[marker.index].rect.moved(by);
    else
        frame.points[marker.index].at = frame.points[marker.index].at + by;
}

void removeMarker(Frame& frame, Marker marker) {
    if (!exists(frame, marker)) return;
    if (marker.type == Marker::Type::Box)
        eraseAt(frame.boxes.ownItems(), marker.index);
    else
        eraseAt(frame.points.ownItems(), marker.index);
}

Frame placedLike(Frame source, const Frame& target) {
    setFlipX(source, target.flipX);
    setFlipY(source, target.flipY);
    moveFrame(source, target.offset - source.offset);
    return source;
}

Document copyMarkers(Document doc, const Frame& source, Marker marker, const FrameSelection& targets) {
    const auto wanted = [&](Marker candidate) {
        return marker.type == Marker::Type::None || marker == candidate;
    };
    // The source may be among the targets, so it is copied.
    return updateFrames(std::move(doc), targets, [&, source](Frame& frame) {
        const Frame moved = placedLike(source, frame);
        for (int index = 0; index < std::ssize(moved.boxes); ++index)
            if (wanted({Marker::Type::Box, index})) putNamed(frame.boxes, moved.boxes, index);
        for (int index = 0; index < std::ssize(moved.points); ++index)
            if (wanted({Marker::Type::Point, index})) putNamed(frame.points, moved.points, index);
    });
}

Document moveEvent(Document doc, ClipId clip, FrameId from, int event, FrameId to) {
    return updateClips(std::move(doc), {clip}, [&](Clip& edited) {
        const int source = indexOf(edited, from);
        const int target = indexOf(edited, to);
        if (source < 0 || target < 0 || source == target || event < 0 ||
            event >= std::ssize(edited.frames[source]->events))
            return;
        edited.frames[target].update(
            [&](Frame& frame) { frame.events.push_back(edited.frames[source]->events[event]); });
        edited.frames[source].update([&](Frame& frame) { frame.events.erase(frame.events.begin() + event); });
    });
}

}  // namespace flipsheet::edit
