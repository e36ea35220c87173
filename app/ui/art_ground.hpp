#pragma once

#include "app/editor/state/tab.hpp"
#include "app/kit/theme.hpp"

// Art that is nearly all dark gets a pale ground in the dark theme, and the other way round.
namespace flipsheet::ui {

class ArtGround {
public:
    // The theme, with a checker on which that project's art can be seen.
    kit::Theme suiting(const editor::Tab& tab, kit::Theme theme);

private:
    void measure(const editor::Tab& tab);

    editor::TabId tab_{};
    int revision_ = -1;  // of the art that was measured
    bool isDark_ = false, isPale_ = false;
};

// The colour behind a thumbnail: the usual one, unless the checker has had to change.
Rgba behindArt(const kit::Theme& theme, Rgba usual);

}  // namespace flipsheet::ui
