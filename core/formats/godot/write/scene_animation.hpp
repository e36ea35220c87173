#pragma once

#include <flipsheet/clip.hpp>

#include <map>
#include <string>
#include <string_view>

#include "core/formats/godot/write/resource_text.hpp"
#include "core/formats/godot/write/scene_nodes.hpp"

namespace flipsheet::formats {

// The properties of a clip's Animation: tracks for every node, and the metadata that the root's script plays
// by. `next` is the name of an animation, or empty.
std::string sceneAnimation(const pack::BakedClip& baked, const runtime::Clip& clip, const std::string& next,
                           const SceneNodes& nodes, AtlasTextures& textures);

// As Godot spells them.
// What makes a child of the marker stand as the preview shows an attachment.
std::map<std::string_view, std::string> holderProperties(const runtime::Point& point,
                                                         const runtime::Clip& clip);

std::string godotVector(double x, double y);
std::string centreOfBox(const runtime::Box& box);
std::string valuesOfBox(const runtime::Box& box);

}  // namespace flipsheet::formats
