#include "core/compare/conflicts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <unordered_set>

#include "core/base/unicode.hpp"
#include "core/compare/conflict_record.hpp"
#include "core/compare/frame_timing.hpp"
#include "core/compare/merge_spans.hpp"
#include "core/compare/references.hpp"
#include "core/compare/wording.hpp"
#include "core/edit/clips.hpp"
#include "core/edit/sprites.hpp"

namespace flipsheet::compare {
namespace {

constexpr std::string_view kConflictOpening = "merge conflict in ";
constexpr std::string_view kDoubtOpening = "merge doubt in ";

bool mayHoldConflicts(const Document& doc) {
    const auto holds = [](const auto& object) {
        return object.unknownKeys.find(kConflictKey) != std::string::npos;
    };
    const auto frameHolds = [&](const Frame& frame) {
        return holds(frame) || std::ranges::any_of(frame.boxes, holds) ||
               std::ranges::any_of(frame.points, holds);
    };
    for (const Sprite& sprite : doc.sprites)
        if (holds(sprite)) return true;
    for (const Sheet& sheet : doc.sheets)
        if (holds(sheet) || std::ranges::any_of(sheet.layers, holds)) return true;
    for (const Variant& variant : doc.variants)
        if (holds(variant)) return true;
    for (const Clip& clip : doc.clips)
        if (holds(clip) || std::ranges::any_of(clip.frames, frameHolds)) return true;
    return holds(doc) || holds(*doc.stage) || std::ranges::any_of(doc.targets, holds) ||
           std::ranges::any_of(doc.sounds, holds) || std::ranges::any_of(doc.attachments, holds);
}

bool holdsConflict(const Json& object) {
    const Json& conflict = member(object, kConflictKey);
    return std::ranges::any_of(
        std::array{nameOf(Side::Ours), nameOf(Side::Theirs), kTheirOrderKey, kTheirSpansKey, kNoteKey},
        [&](std::string_view key) { return find(conflict, key) != nullptr; });
}

// A step from the project towards an object within it.
struct Step {
    std::string_view key;
    Json* object;
    std::size_t place;
};
using Route = std::vector<Step>;

// Visits inner objects first, so that changing an object disturbs no route that is yet to be visited.
void forEachConflict(Route& route, const std::function<void(const Route&)>& visit) {
    Json& object = *route.back().object;
    for (auto& [key, value] : object.get_ref<Json::object_t&>()) {
        if (key == kConflictKey) continue;
        const std::span<Json> inner =
            value.is_array() ? std::span(value.get_ref<Json::array_t&>()) : std::span(&value, 1);
        for (std::size_t place = 0; place < inner.size(); ++place) {
            if (!inner[place].is_object()) continue;
            route.push_back({key, &inner[place], place});
            forEachConflict(route, visit);
            route.pop_back();
        }
    }
    if (holdsConflict(object)) visit(route);
}

void forEachConflict(Json& tree, const std::function<void(const Route&)>& visit) {
    Route route{{"", &tree, 0}};
    forEachConflict(route, visit);
}

class ConflictWording {
public:
    explicit ConflictWording(Json& tree) : words_(tree) {
        for (Json& clip : itemsOf(tree, "clips")) {
            const std::span<Json> frames = itemsOf(clip, "frames");
            for (std::size_t place = 0; place < frames.size(); ++place)
                firstUses_.try_emplace(idOf(frames[place], "sprite"), Step{"clips", &clip, 0},
                                       Step{"frames", &frames[place], place});
        }
    }

    Problem problemAt(Route route) const {
        const Json& object = *route.back().object;
        const Json& conflict = member(object, kConflictKey);
        std::vector<std::string> parts;
        for (const Side side : {Side::Ours, Side::Theirs}) {
            const Json& values = member(conflict, nameOf(side));
            if (values.is_object()) addValues(object, values, side, "", parts);
            if (values.is_string()) parts.push_back(deletionWords(object, side));
        }
        if (find(conflict, kTheirOrderKey) != nullptr) parts.push_back(orderWords(object));
        addSpans(object, conflict, parts);
        const std::string_view opening = parts.empty() ? kDoubtOpening : kConflictOpening;
        if (find(conflict, kNoteKey) != nullptr) parts.push_back(textOf(conflict, kNoteKey));

        // A sprite is known to a designer by a frame that shows it.
        if (route.size() > 1 && route[1].key == "sprites")
            if (const auto use = firstUses_.find(idOf(*route[1].object)); use != firstUses_.end()) {
                route[1] = use->second.second;
                route.insert(route.begin() + 1, use->second.first);
            }
        Problem problem{.severity = Severity::Warning};
        problem.message =
            fmt::format("{}{}: {}", opening, placeWords(route, problem), fmt::join(parts, "; "));
        return problem;
    }

private:
    void addValues(const Json& object, const Json& values, Side side, const std::string& prefix,
                   std::vector<std::string>& parts) const {
        for (const auto& [key, both] : keysOf({&values, &object})) {
            const Json* other = both[0];
            if (other == nullptr || (key == "frames" && other->is_null())) continue;
            if (key == "spans" && find(values, "duration_ms") != nullptr) continue;
            if (other->is_object() && both[1] != nullptr && both[1]->is_object()) {
                addValues(*both[1], *other, side, prefix + labelOf(key) + " ", parts);
                continue;
            }
            std::array<std::string, 2> shown{words_.value(key, both[1]), words_.value(key, other)};
            if (side == Side::Ours) std::swap(shown[0], shown[1]);
            parts.push_back(
                fmt::format("{}{} is {} in ours and {} in theirs", prefix, labelOf(key), shown[0], shown[1]));
        }
    }

    void addSpans(const Json& clip, const Json& conflict, std::vector<std::string>& parts) const {
        const edit::ContestedSpans contested = contestedSpansOf(clip, conflict, words_.gameRate());
        if (contested.names.empty()) return;
        const std::vector<Span> ours = spansOf(timingOf(itemsOf(clip, "frames")));
        for (const std::string& name : contested.names)
            parts.push_back(fmt::format("span {} is {} in ours and {} in theirs", quotedBriefly(name),
                                        words_.times(edit::spansNamed(ours, name)),
                                        words_.times(edit::spansNamed(contested.theirs, name))));
    }

    std::string deletionWords(const Json& kept, Side deleter) const {
        const Json* duration = find(kept, "duration_ms");
        return fmt::format(
            "deleted in {}, but changed or used in {}{}", nameOf(deleter), nameOf(otherThan(deleter)),
            duration != nullptr ? ", where it lasts " + words_.value("duration_ms", duration) : "");
    }

    static std::string orderWords(const Json& clip) {
        std::unordered_map<int, std::size_t> numbers;
        for (const Json& frame : itemsOf(clip, "frames")) numbers.emplace(idOf(frame), numbers.size() + 1);
        std::vector<std::size_t> order;
        for (const Json& id : itemsOf(member(clip, kConflictKey), kTheirOrderKey))
            if (id.is_number_integer() && numbers.contains(id.get<int>()))
                order.push_back(numbers[id.get<int>()]);
        return fmt::format("frames 1 to {} of ours play in theirs as {}", numbers.size(),
                           fmt::join(order, ", "));
    }

    // Also sets where the problem leads.
    std::string placeWords(const Route& route, Problem& problem) const {
        std::vector<std::string> places;
        for (std::size_t depth = 1; depth < route.size(); ++depth) {
            const auto& [key, object, place] = route[depth];
            if (depth == 1 && key == "clips") problem.clip = ClipId{idOf(*object)};
            if (depth == 1 && key == "sheets") problem.sheet = SheetId{idOf(*object)};
            if (depth == 2 && key == "frames") problem.frame = FrameId{idOf(*object)};
            places.push_back(key == "frames"    ? fmt::format("frame {}", place + 1)
                             : key == "sprites" ? words_.picture(idOf(*object))
                                                : titleOf(key, *object));
        }
        return places.empty() ? "the project" : fmt::format("{}", fmt::join(places, ", "));
    }

    Wording words_;
    std::unordered_map<int, std::pair<Step, Step>> firstUses_;
};

// Frames that the order does not know keep their places.
void reorderFrames(Json& clip, Items order) {
    const ById byId(clip, "frames");
    std::vector<Json> ordered;
    std::unordered_set<int> known;
    for (const Json& id : order)
        if (id.is_number_integer() && byId[id.get<int>()] != nullptr && known.insert(id.get<int>()).second)
            ordered.push_back(*byId[id.get<int>()]);
    auto next = ordered.begin();
    for (Json& frame : itemsOf(clip, "frames"))
        if (known.contains(idOf(frame))) frame = std::move(*next++);
}

// A deleted entry is left as a discarded value, so that the routes to its neighbours hold.
void eraseDiscarded(Json& node) {
    if (node.is_array())
        std::erase_if(node.get_ref<Json::array_t&>(), [](const Json& item) { return item.is_discarded(); });
    if (node.is_structured())
        for (Json& inner : node) eraseDiscarded(inner);
}

}  // namespace

std::vector<Problem> conflictsOf(const Document& doc) {
    if (!mayHoldConflicts(doc)) return {};
    const auto shortName = [](const Path& path) {
        return (path.is_absolute() ? path.filename() : path).string();
    };
    Result<Json> tree = treeOf(doc, {shortName, {}});
    if (!tree) return {};
    const ConflictWording wording(*tree);
    std::vector<Problem> problems;
    forEachConflict(*tree, [&](const Route& route) { problems.push_back(wording.problemAt(route)); });
    return problems;
}

bool isConflict(const Problem& problem) {
    return problem.message.starts_with(kConflictOpening);
}

bool isDoubt(const Problem& problem) {
    return problem.message.starts_with(kDoubtOpening);
}

Result<Document> settle(const Document& doc, Side side, const std::function<bool(const Problem&)>& isChosen,
                        const formats::PathNames& names) {
    const std::vector<Problem> problems = conflictsOf(doc);
    if (problems.empty()) return doc;
    Result<Json> tree = treeOf(doc, names);
    if (!tree) return tree.error();
    pinClipNames(*tree);
    pinLoopStarts(*tree);
    const Json before = *tree;

    std::vector<ClipId> deletedClips;
    std::vector<SheetId> deletedSheets;
    auto problem = problems.begin();
    forEachConflict(*tree, [&](const Route& route) {
        if (!isChosen(*problem++)) return;
        Json& object = *route.back().object;
        const Json conflict = member(object, kConflictKey);
        object.erase(std::string(kConflictKey));
        const Json& values = member(conflict, nameOf(side));
        if (side == Side::Theirs) {
            takeTheirSpans(object, conflict, doc.gameRate);
            reorderFrames(object, itemsOf(conflict, kTheirOrderKey));
        }
        if (route.back().key == "frames" && find(values, "duration_ms") != nullptr) {
            Frame timing = timingOf(object);
            retime(timing, timingOf(values).duration, doc.gameRate);
            putTiming(object, timing);
        }
        if (values.is_object()) object.merge_patch(values);
        if (!values.is_string()) return;
        // The edits know what else goes with a clip or a sheet.
        if (route.size() == 2 && route[1].key == "clips")
            deletedClips.push_back(ClipId{idOf(object)});
        else if (route.size() == 2 && route[1].key == "sheets")
            deletedSheets.push_back(SheetId{idOf(object)});
        else if (route.size() > 1 && member(*route[route.size() - 2].object, route.back().key).is_array())
            object = Json(Json::value_t::discarded);
    });
    eraseDiscarded(*tree);
    unpinClipNames(*tree, clipNamesOf(*tree));
    unpinLoopStarts(*tree, {&before});

    Result<Document> settled = documentOf(*tree, names);
    if (!settled) return settled.error().within(fmt::format("with {} it would not open", nameOf(side)));
    Document rest = edit::removeSheets(*std::move(settled), {deletedSheets.begin(), deletedSheets.end()});
    return edit::removeClips(std::move(rest), deletedClips);
}

}  // namespace flipsheet::compare
