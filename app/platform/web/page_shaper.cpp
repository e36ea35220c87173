#include "app/platform/web/page_shaper.hpp"

#include <algorithm>
#include <string>

#include "app/platform/web/page_calls.hpp"

namespace flipsheet::platform {

// A canvas tells only the width of a whole text, so each start of the run is measured.
std::vector<double> PageShaper::measure(const kit::TextRun& run) {
    const auto widthOf = [&](const std::string& text) {
        return pageMeasureText(text.c_str(), run.isRightToLeft, run.em, run.isStrong);
    };
    const double whole = widthOf(run.text);
    std::vector<double> widths;
    double before = 0;
    for (const std::size_t end : run.clusterEnds) {
        // The joiner keeps the last letter in the form that it has within the word.
        const double reach = end == run.text.size()
                                 ? whole
                                 : std::clamp(widthOf(run.text.substr(0, end) + "\u200d"), before, whole);
        widths.push_back(reach - before);
        before = reach;
    }
    return widths;
}

void PageShaper::draw(const kit::TextRun& run, Point origin, Image& image) {
    pageDrawText(run.text.c_str(), run.isRightToLeft, run.em, run.isStrong, origin.x, origin.y, image.row(0),
                 image.width(), image.height());
}

}  // namespace flipsheet::platform
