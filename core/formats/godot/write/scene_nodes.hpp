#pragma once

#include <flipsheet/animations.hpp>

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

namespace flipsheet::formats {

// A CollisionShape2D. Boxes of one name and kind on one frame each have their own, told apart by `twin`.
struct ShapeKey {
    std::string kind{};
    std::string box{};
    int twin = 0;

    bool operator<(const ShapeKey& other) const {
        return std::tie(kind, box, twin) < std::tie(other.kind, other.box, other.twin);
    }
};

// The names of the nodes that stand for a scene's boxes, points and sounds.
struct SceneNodes {
    std::map<std::string, std::string> areas{};    // by kind
    std::map<ShapeKey, std::string> shapes{};      // within their areas
    std::map<std::string, std::string> markers{};  // by point
    std::map<std::string, std::string> sounds{};   // by event
    std::set<std::string> holders{};               // the points whose markers also turn, mirror and go behind
    bool hasSpans = false;
    std::vector<std::string> changes{};  // `"a.b" became "a_b"`
};

SceneNodes nameSceneNodes(const runtime::Animations& animations, const std::vector<std::string>& heardEvents);

// Those that have an area.
std::map<ShapeKey, const runtime::Box*> shapesOf(const runtime::Frame& frame);

// Whether boxes of that kind are over when their clip has finished.
bool isAttackKind(std::string_view kind);

// Each replaces what Godot forbids in such a name with an underscore.
std::string godotNodeName(std::string_view name);
std::string godotAnimationName(std::string_view name);

}  // namespace flipsheet::formats
