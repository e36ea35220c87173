#pragma once

#include <vector>

#include "app/kit/text/shaper.hpp"

namespace flipsheet::platform {

// A page may not read the system's fonts, so the browser shapes and draws with them.
class PageShaper : public kit::Shaper {
public:
    std::vector<double> measure(const kit::TextRun& run) override;
    void draw(const kit::TextRun& run, Point origin, Image& image) override;
};

}  // namespace flipsheet::platform
