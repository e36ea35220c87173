#pragma once

#include "app/kit/widgets.hpp"

namespace flipsheet::kit {

// A dialog on a layer of its own. Widgets in it are named "NAME/...".
class Modal {
public:
    struct Layout {
        double width = 420, height = 240;  // less in a small window
        bool hasFooter = true;
        bool dims = true;  // else the window stays in view, and the dialog sits at its top left
        bool closesOnClickOutside = false;
    };

    // Without a title it has no header either.
    Modal(Ui& ui, const char* name, std::string_view title, const Layout& layout);

    // From the right. Enter presses the primary one.
    bool action(std::string_view title, Look look = Look::Plain, std::string_view whyDisabled = {});
    // By Escape, the close button or a click outside. Ask after drawing the body, which may want the key.
    bool isDismissed();

    Area body;
    Area footer;

private:
    Ui& ui_;
    Ui::Scope scope_;
    bool isClosed_ = false;
};

}  // namespace flipsheet::kit
