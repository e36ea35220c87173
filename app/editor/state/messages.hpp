#pragma once

#include <flipsheet/time.hpp>

#include <functional>
#include <string>
#include <vector>

#include "app/editor/state/host.hpp"

namespace flipsheet::editor {

class Editor;

struct Choice {
    std::string label{};
    std::function<void(Editor&)> run{};
    bool destroys = false;
};

enum class Tone { Info, Success, Warning, Error };

// A message that does not interrupt. An error stays until it is dismissed.
struct Notice {
    Tone tone = Tone::Info;
    std::string text{};
    Choice action{};
    Ticks until{0};
    int id = 0;
};

// A question that must be answered. Enter takes the first choice, and Escape the last.
struct Prompt {
    std::string title{};
    std::string text{};
    std::vector<Choice> choices{};
};

using FilesChosen = std::function<void(Editor&, const std::vector<Path>&)>;

struct FileRequest {
    FileQuestion question{};
    FilesChosen chosen{};
    int id = 0;
};

}  // namespace flipsheet::editor
