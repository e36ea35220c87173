#include "core/compare/references.hpp"

#include <algorithm>
#include <optional>
#include <unordered_set>

#include "core/formats/project/merge_notes.hpp"
#include "core/formats/project/schema.hpp"

namespace flipsheet::compare {
namespace {

// Where the ids lie within a value. A list has the places of its entries.
struct IdPlaces {
    std::string_view key{};
    IdKind kind = IdKind::None;
    std::vector<IdPlaces> members{};
};

template <class T>
IdPlaces idPlacesOf();

struct IdPlaceFinder {
    std::vector<IdPlaces> members{};

    template <class T, class Value>
    void optional(std::string_view key, Value T::* /*member*/, auto&&... /*range*/) {
        IdPlaces places = idPlacesOf<Value>();
        places.key = key;
        if (places.kind != IdKind::None || !places.members.empty()) members.push_back(std::move(places));
    }
    void required(std::string_view key, auto member, auto&&... /*range*/) { optional(key, member); }
    template <class T, class Part>
    void within(Part T::* /*member*/) {
        formats::describe(*this, formats::Keys<Part>{});
    }
};

template <class T>
IdPlaces idPlacesOf() {
    if constexpr (formats::Id<T>) {
        return {.kind = std::same_as<T, SheetId>    ? IdKind::Sheet
                        : std::same_as<T, SpriteId> ? IdKind::Sprite
                        : std::same_as<T, ClipId>   ? IdKind::Clip
                        : std::same_as<T, FrameId>  ? IdKind::Frame
                                                    : IdKind::None};
    } else if constexpr (formats::Described<T>) {
        IdPlaceFinder finder;
        formats::describe(finder, formats::Keys<T>{});
        return {.members = std::move(finder.members)};
    } else if constexpr (requires { typename T::value_type; }) {
        return idPlacesOf<typename T::value_type>();
    } else if constexpr (requires(T shared) { shared.sharesWith(shared); }) {
        return idPlacesOf<std::remove_cvref_t<decltype(*std::declval<T>())>>();
    } else {
        return {};
    }
}

// The object, and the other values that an unsettled conflict keeps for it.
void forEachVersion(Json& object, const std::function<void(Json&)>& visit) {
    visit(object);
    if (Json* conflict = find(object, formats::kConflictKey))
        for (const std::string_view side : {"ours", "theirs"})
            if (Json* values = find(*conflict, side); values != nullptr && values->is_object())
                visit(*values);
}

void visitIds(Json& node, const IdPlaces& places, IdKind kind, int clip,
              const std::function<void(Json&, int)>& visit) {
    if (node.is_array()) {
        for (Json& item : node) visitIds(item, places, kind, clip, visit);
        return;
    }
    if (places.kind == kind && node.is_number_integer()) visit(node, clip);
    if (!node.is_object()) return;
    // An object's frames are those of the first clip that it names.
    if (const auto named = std::ranges::find(places.members, IdKind::Clip, &IdPlaces::kind);
        named != places.members.end())
        clip = idOf(node, named->key);
    forEachVersion(node, [&](Json& version) {
        for (const IdPlaces& inner : places.members)
            if (Json* value = find(version, inner.key)) visitIds(*value, inner, kind, clip, visit);
    });
}

void visitClipNames(Json& tree, const std::function<void(Json& name, bool onStage)>& visit) {
    const auto visitKey = [&](Json& object, std::string_view key, bool onStage) {
        forEachVersion(object, [&](Json& version) {
            if (Json* name = find(version, key)) visit(*name, onStage);
        });
    };
    for (Json& clip : itemsOf(tree, "clips")) visitKey(clip, "next", false);
    for (Json& target : itemsOf(tree, "targets")) visitKey(target, "clip", false);
    // Another project's clip is not ours to follow, but a side's pinned name may be merged with its path.
    for (Json& attachment : itemsOf(tree, "attachments"))
        forEachVersion(attachment, [&](Json& version) {
            Json* name = find(version, "clip");
            if (name != nullptr && (find(attachment, "project") == nullptr || pinnedId(*name) != 0))
                visit(*name, true);
        });
    Json* stage = find(tree, "stage");
    if (stage == nullptr) return;
    visitKey(*stage, "idle", true);
    visitKey(*stage, "walk", true);
    for (Json& binding : itemsOf(*stage, "bindings")) {
        visitKey(binding, "action", true);
        forEachVersion(binding, [&](Json& version) {
            for (Json& move : itemsOf(version, "combo")) visit(move, true);
        });
    }
}

std::vector<int> idsInPlayingOrder(const Json& clip) {
    std::vector<int> ids;
    for (const Json& frame : itemsOf(clip, "frames")) ids.push_back(idOf(frame));
    if (member(clip, "reverse") == true) std::ranges::reverse(ids);
    return ids;
}

void forEachLoopStart(Json& tree, const std::function<void(const Json& clip, Json& start)>& visit) {
    for (Json& clip : itemsOf(tree, "clips"))
        forEachVersion(clip, [&](Json& version) {
            if (Json* start = find(version, "loop_start")) visit(clip, *start);
        });
}

// The place in `played` of the frame, or else of the first that followed it in `earlier`.
std::optional<std::size_t> placeOfLoop(int frame, const std::vector<int>& played,
                                       const std::vector<int>& earlier) {
    std::unordered_map<int, std::size_t> places;
    for (const int id : played) places.emplace(id, places.size());
    for (auto id = std::ranges::find(earlier, frame); id != earlier.end(); ++id)
        if (const auto found = places.find(*id); found != places.end()) return found->second;
    return std::nullopt;
}

}  // namespace

void forEachId(Json& tree, IdKind kind, const std::function<void(Json& id, int clip)>& visit) {
    static const IdPlaces kPlaces = idPlacesOf<formats::StoredProject>();
    visitIds(tree, kPlaces, kind, 0, visit);
}

void forEachClipName(Json& tree, const std::function<void(Json& name)>& visit) {
    visitClipNames(tree, [&](Json& name, bool /*onStage*/) { visit(name); });
}

int pinnedId(const Json& value) {
    return value.is_array() && value.size() == 1 && value.front().is_number_integer()
               ? value.front().get<int>()
               : 0;
}

ClipNames clipNamesOf(const Json& tree) {
    ClipNames names;
    for (const Json& clip : itemsOf(tree, "clips")) names.emplace(idOf(clip), textOf(clip, "name"));
    return names;
}

void pinClipNames(Json& tree) {
    std::unordered_map<std::string, int> ids;
    std::unordered_set<std::string> states;
    for (const Json& clip : itemsOf(tree, "clips")) {
        ids.emplace(textOf(clip, "name"), idOf(clip));
        states.insert(textOf(clip, "state"));
    }
    visitClipNames(tree, [&](Json& name, bool onStage) {
        const auto found = name.is_string() ? ids.find(name.get<std::string>()) : ids.end();
        // To the stage, a name that is also a state means the state.
        if (found != ids.end() && !(onStage && states.contains(found->first)))
            name = Json::array({found->second});
    });
}

void unpinClipNames(Json& tree, const ClipNames& names) {
    forEachClipName(tree, [&](Json& name) {
        if (const auto found = names.find(pinnedId(name)); found != names.end()) name = found->second;
    });
}

void pinLoopStarts(Json& tree) {
    forEachLoopStart(tree, [](const Json& clip, Json& start) {
        const std::vector<int> played = idsInPlayingOrder(clip);
        if (start.is_number_unsigned() && start.get<std::size_t>() < played.size())
            start = Json::array({played[start.get<std::size_t>()]});
    });
}

void unpinLoopStarts(Json& tree, std::initializer_list<const Json*> earlier) {
    std::vector<ById<const Json>> earlierClips;
    for (const Json* other : earlier) earlierClips.emplace_back(*other, "clips");
    forEachLoopStart(tree, [&](const Json& clip, Json& start) {
        if (pinnedId(start) == 0) return;
        const std::vector<int> played = idsInPlayingOrder(clip);
        std::optional<std::size_t> place = placeOfLoop(pinnedId(start), played, played);
        for (const ById<const Json>& clips : earlierClips)
            if (const Json* other = clips[idOf(clip)]; !place && other != nullptr)
                place = placeOfLoop(pinnedId(start), played, idsInPlayingOrder(*other));
        start = place.value_or(std::max<std::size_t>(played.size(), 1) - 1);
    });
}

}  // namespace flipsheet::compare
