#pragma once

#include <flipsheet/facing.hpp>

#include <map>
#include <string>
#include <vector>

#include "core/base/durations.hpp"
#include "core/base/geometry.hpp"
#include "core/base/path.hpp"

namespace flipsheet::editor {

enum class Backdrop { Checker, Dark, Light, Green, Magenta };

// What the editor remembers between runs. Lengths are in pixels at a scale of 1.
struct Preferences {
    bool lightTheme = false;
    double scale = 0;  // 0 follows the display
    TimeUnit unit = TimeUnit::Milliseconds;
    Backdrop backdrop = Backdrop::Checker;
    bool muted = false;
    Size window{1440, 860};
    bool maximised = false;
    double clipsWidth = 216;
    double inspectorWidth = 276;
    double timelineHeight = 196;
    double sheetShare = 0.54;  // of the room between clips and inspector
    std::vector<Path> recent{};
    std::map<std::string, std::string> bindings{};    // by command id, where they differ from the table
    std::vector<std::vector<Facing>> facingOrders{};  // the last one chosen for each number of clips

    bool operator==(const Preferences&) const = default;
};

void noteRecent(Preferences& preferences, const Path& path);
void noteFacingOrder(Preferences& preferences, const std::vector<Facing>& order);

// A missing or damaged file gives the defaults.
Preferences loadPreferences(const Path& folder);
Status savePreferences(const Preferences& preferences, const Path& folder);

}  // namespace flipsheet::editor
