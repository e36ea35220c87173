#pragma once

#include <nlohmann/json.hpp>

#include <string>

// Strict parsers for the syntax of two engines that cannot run here. Both throw at anything else.
namespace flipsheet::test {

// Godot's text resources, as a list of sections. Each has its "section" name, its attributes and its
// properties. `Rect2(1, 2)` becomes {"Rect2": [1, 2]}.
nlohmann::json parseGodotResource(const std::string& text);

// The part of YAML that Unity writes. Scalars stay text.
nlohmann::json parseUnityYaml(const std::string& text);

}  // namespace flipsheet::test
