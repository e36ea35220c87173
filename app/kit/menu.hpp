#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/kit/area.hpp"
#include "app/kit/icons.hpp"

namespace flipsheet::kit {

class Ui;

struct MenuItem {
    std::string title{};
    std::function<void()> run{};
    Icon icon = Icon::None;
    bool checked = false;
    bool afterGap = false;
    std::string keys{};
    std::string whyDisabled{};
};

// A menu of the bar, a drop-down list or a context menu. One is open at a time.
struct PopupMenu {
    Area anchor{};  // it opens below this, or above if there is more room
    std::vector<MenuItem> items{};
    int barIndex = -1;
    int highlighted = -1;
    bool isNew = true;
};

void openContextMenu(Ui& ui, std::vector<MenuItem> items);

// On a layer of its own, if one is open.
void drawMenu(Ui& ui);

}  // namespace flipsheet::kit
