#pragma once

#include "app/ui/scene.hpp"

namespace flipsheet::ui {

// Notices cover nothing. They stand in the status bar; errors, and what does not fit there, in a strip of
// their own.
class Notices {
public:
    // Takes that strip off the bottom of `area`.
    void takeDock(const Window& window, Area& area);
    void draw(const Window& window, Area bar) const;

private:
    Area dock_;
};

}  // namespace flipsheet::ui
