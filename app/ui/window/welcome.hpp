#pragma once

#include <memory>

#include "app/ui/scene.hpp"

namespace flipsheet::ui {

// What shows while no project is open: open, recent files and samples.
class Welcome {
public:
    void draw(const Window& window, const Area& area, const ImageRef& logo);

private:
    struct Sample {
        Document doc{};
        editor::ProjectArt art{};
        ClipLook look{};
        int clip = 0;
    };

    void loadSamples(const Window& window);
    void drawSample(const Window& window, int index, Area card) const;

    std::shared_ptr<std::map<int, Sample>> samples_;
};

}  // namespace flipsheet::ui
