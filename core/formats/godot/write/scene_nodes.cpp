#include "core/formats/godot/write/scene_nodes.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/base/free_names.hpp"
#include "core/base/unicode.hpp"
#include "core/formats/godot/write/resource_text.hpp"
#include "core/formats/syntax/escaping.hpp"
#include "core/model/hits.hpp"

namespace flipsheet::formats {
namespace {

std::string withoutMarks(std::string name, std::string_view marks) {
    std::ranges::replace_if(name, [&](char c) { return marks.find(c) != std::string_view::npos; }, '_');
    return name;
}

// Names the children of one node.
class Siblings {
public:
    Siblings(std::vector<std::string>& changes, std::set<std::string> taken = {})
        : changes_(changes), taken_(std::move(taken)) {}

    // `name` is filled in by settle().
    void add(const std::string& given, std::string_view ifEmpty, std::string& name) {
        name = given.empty() ? std::string(ifEmpty) : godotNodeName(given);
        if (name != given || !taken_.insert(name).second) waiting_.emplace_back(given, &name);
    }

    // Only now, so that a name which needs no change keeps it.
    void settle() {
        FreeNames freeNames;
        const IsFree take = [&](const std::string& name) { return taken_.insert(name).second; };
        for (const auto& [given, name] : waiting_) {
            *name = freeNames.next(*name, *name, take);
            if (!given.empty()) changes_.push_back(quotedBriefly(given) + " became " + quotedBriefly(*name));
        }
    }

private:
    std::vector<std::string>& changes_;
    std::set<std::string> taken_;
    std::vector<std::pair<std::string, std::string*>> waiting_;
};

void collectNodes(const runtime::Frame& frame, SceneNodes& nodes) {
    for (const auto& shape : shapesOf(frame)) {
        nodes.areas.try_emplace(shape.first.kind);
        nodes.shapes.try_emplace(shape.first);
    }
    for (const runtime::Point& point : frame.points) {
        nodes.markers.try_emplace(point.name);
        if (point.angle != 0 || point.behind) nodes.holders.insert(point.name);
    }
    nodes.hasSpans = nodes.hasSpans || !frame.spans.empty();
}

}  // namespace

SceneNodes nameSceneNodes(const runtime::Animations& animations,
                          const std::vector<std::string>& heardEvents) {
    SceneNodes nodes;
    for (const runtime::Clip& clip : animations.clips())
        for (const runtime::Frame& frame : clip.frames) collectNodes(frame, nodes);

    Siblings belowRoot(nodes.changes, {"Sprite2D", "AnimationPlayer", "Sounds"});
    for (auto& [kind, name] : nodes.areas) belowRoot.add(kind, "boxes", name);
    for (auto& [point, name] : nodes.markers) belowRoot.add(point, "point", name);
    belowRoot.settle();

    std::map<std::string, Siblings> belowAreas;
    for (auto& [key, name] : nodes.shapes)
        belowAreas.try_emplace(key.kind, nodes.changes).first->second.add(key.box, "box", name);
    for (auto& area : belowAreas) area.second.settle();

    Siblings belowSounds(nodes.changes);
    for (const std::string& event : heardEvents) belowSounds.add(event, "sound", nodes.sounds[event]);
    belowSounds.settle();
    return nodes;
}

std::map<ShapeKey, const runtime::Box*> shapesOf(const runtime::Frame& frame) {
    std::map<ShapeKey, const runtime::Box*> shapes;
    std::map<ShapeKey, int> twins;
    for (const runtime::Box& box : frame.boxes)
        if (box.w > 0 && box.h > 0) shapes[{box.kind, box.name, twins[{box.kind, box.name}]++}] = &box;
    return shapes;
}

bool isAttackKind(std::string_view kind) {
    return kind != kHurtKind && kind != "solid";
}

std::string godotNodeName(std::string_view name) {
    return withoutMarks(oneLine(godotName(name)), ".:@/\"%");
}

std::string godotAnimationName(std::string_view name) {
    // Godot's editor takes an animation of that name for the pose to save a scene in.
    return name == "RESET" ? "RESET_" : withoutMarks(godotName(name), "/:,[");
}

}  // namespace flipsheet::formats
