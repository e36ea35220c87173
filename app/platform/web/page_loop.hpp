#pragma once

#include <optional>
#include <string>

#include "app/editor/jobs/sliced_executor.hpp"
#include "app/platform/frames.hpp"
#include "app/platform/web/page_input.hpp"

namespace flipsheet::platform {

// The editor's life in a page, a turn at a time. loop.js decides when.
class PageLoop {
public:
    // What the next turns are wanted for, as bits. With neither, one is due after DiskWatch::kInterval.
    enum Wants { kFrame = 1, kWork = 2 };

    PageLoop();

    // Takes one of events.d.ts, as JSON. Gives false for a key that is left to the browser.
    bool answer(std::string_view event);
    // These two may suspend, and so run only in a call that loop.js awaits.
    int draw(Size pixels, double density);
    int work();

    // As Frames::widgetMap(). It lists widgets from the frame after the first call.
    std::string widgetMap();

private:
    void showOnNewCanvas();
    bool takes(const kit::InputEvent& key);
    int wants();

    editor::SlicedExecutor executor_;
    editor::Editor editor_;
    std::optional<Frames> frames_;
    PageInput input_;
    std::string clipboard_;  // as of the last paste: a page may not read it unasked
    bool hasShownJobs_ = false;
};

}  // namespace flipsheet::platform
