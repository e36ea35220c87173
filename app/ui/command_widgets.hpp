#pragma once

#include <initializer_list>

#include "app/ui/scene.hpp"

// Buttons and menus that take their title, icon, keys and state from the command table.
namespace flipsheet::ui {

inline constexpr double kToolSide = 28;

// Its first chord, for showing beside a title.
std::string keysOf(const Window& window, const editor::Command& command);

// A square with the command's icon, named by its title.
void commandIcon(const Window& window, std::string_view id, const Area& area, Icon icon = Icon::None,
                 bool takesFocus = false);
// From the left of the row.
void commandIcons(const Window& window, Area& row, std::initializer_list<std::string_view> ids);
void commandButton(const Window& window, std::string_view id, std::string_view title, const Area& area,
                   Look look = Look::Plain);

MenuItem menuItemOf(const Window& window, const editor::Command& command);
// "-" stands for a gap.
void openCommandMenu(const Window& window, std::initializer_list<std::string_view> ids);

// Paints a pane, marks it if it has the focus, and gives it the focus on a click.
// Takes the header off the area, and gives it.
Area beginPane(const Window& window, editor::Pane pane, Area& area, double headerHeight);
// The zoom that was asked for, if this pane is the one to answer.
Zoom zoomRequest(const Window& window, editor::Pane pane);
// The percentage and its buttons at a canvas's bottom right. Ask before the canvas and draw after it.
class ZoomControl {
public:
    ZoomControl(const Window& window, editor::Pane pane, const Area& canvas);
    Zoom request() const { return request_; }
    const Area& area() const { return area_; }
    void draw(const Camera& camera) const;

private:
    Ui& ui_;
    Area area_;
    Zoom request_;
    std::array<bool, 3> hovered_{};
};

Icon iconOf(Mode mode);

}  // namespace flipsheet::ui
