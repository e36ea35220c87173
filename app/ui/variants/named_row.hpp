#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/ui/scene.hpp"

namespace flipsheet::ui {

inline constexpr double kNamedRowHeight = 26;

// A row of the list of variants or of layers. It is renamed by a double click, moved by a drag, and has a
// menu.
struct NamedRow {
    std::string_view list{};  // which is also the scope that it is drawn in
    std::string name{};
    int index = 0;  // from the top
    int count = 0;
    bool isLit = false;
    bool isDim = false;
    std::string aside{};
    Rgba asideColor{};
    std::string tooltip{};
    std::function<void(const Area&)> drawMark{};  // at its left
    // Without these it can be neither renamed nor moved.
    Change<std::string> rename{};
    std::function<void(int index)> move{};
    std::function<std::vector<MenuItem>()> moreItems{};
};

// `rows` is the room of the whole list.
Touch drawNamedRow(const Scene& scene, const Area& rows, const NamedRow& row);

}  // namespace flipsheet::ui
