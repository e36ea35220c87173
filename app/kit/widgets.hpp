#pragma once

#include <span>

#include "app/kit/ui.hpp"

namespace flipsheet::kit {

template <class Value>
using Change = std::function<void(Value, Phase)>;

// Text that tests can read, with the whole of it in a tooltip if it is cut short.
void label(Ui& ui, std::string_view name, const Area& area, std::string_view text, const TextStyle& style);
// In the middle of an empty pane: what to do next.
void emptyHint(Ui& ui, const Area& area, Icon icon, std::string_view text);
// A small label on a tinted ground, for use over pictures. Gives its area.
Area badge(Ui& ui, Vec2 corner, std::string_view text, Rgba ground, Rgba ink);
void keyCap(Ui& ui, Area& row, std::string_view chord);
void focusRing(Ui& ui, const Touch& touch, const Area& area);

enum class Look { Plain, Primary, Danger, Quiet };

struct ButtonStyle {
    Icon icon = Icon::None;
    bool showsTitle = true;
    Look look = Look::Plain;
    bool isOn = false;
    std::string_view tooltip{};
    std::string_view keys{};
    std::string_view whyDisabled{};
    bool takesFocus = true;
};

bool button(Ui& ui, std::string_view title, const Area& area, const ButtonStyle& style = {});
double buttonWidth(const Ui& ui, std::string_view title, Icon icon = Icon::None);
// Quiet and square, with its title as the tooltip.
bool iconButton(Ui& ui, std::string_view title, const Area& area, Icon icon, bool takesFocus = false);

// An empty state is mixed. Gives the new one.
std::optional<bool> checkbox(Ui& ui, std::string_view title, const Area& area, std::optional<bool> state);

struct Option {
    std::string_view title{};
    Icon icon = Icon::None;  // shown in place of the title
    std::string tooltip{};
};

// `chosen` may be -1. Both give the index of a newly chosen one.
std::optional<int> segments(Ui& ui, std::string_view name, const Area& area, std::span<const Option> options,
                            int chosen, bool takesFocus = true);
std::optional<int> tabs(Ui& ui, Area& row, std::span<const std::string_view> titles, int chosen);

// The items are made only when it opens.
void dropdown(Ui& ui, std::string_view name, const Area& area, std::string_view shown,
              const std::function<std::vector<MenuItem>()>& items);

// Gives the new length while it is dragged. `sign` is 1 if dragging right or down makes that longer.
std::optional<double> splitter(Ui& ui, std::string_view name, const Area& gap, double length, int sign);

}  // namespace flipsheet::kit
