#pragma once

#include "app/kit/ui.hpp"

namespace flipsheet::kit {

// A column that scrolls. Rows are taken from its top while it lives.
class Scroller {
public:
    // Rows first to one past the last.
    struct Visible {
        int first = 0, end = 0;
    };

    Scroller(Ui& ui, std::string_view name, const Area& area);
    ~Scroller();
    Scroller(const Scroller&) = delete;
    Scroller& operator=(const Scroller&) = delete;

    Area take(double height);
    // Of `count` equal rows that fill `rows`.
    Visible visibleAmong(const Area& rows, int count) const;
    void scrollToTop() { state_.offset = 0; }
    // While a drag is held near an end.
    void followPointer();
    double width() const { return area_.w; }

private:
    Area thumb() const;

    Ui& ui_;
    Area area_;
    ScrollState& state_;
    Painter::Clipping clipping_;
    Touch bar_;
    double top_ = 0;
    double taken_ = 0;
};

}  // namespace flipsheet::kit
