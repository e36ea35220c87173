#include <algorithm>
#include <utility>

#include "app/kit/ui.hpp"

namespace flipsheet::kit {

void Ui::focusPath(std::string path) {
    finishTyping(true);
    pathToFocus_ = std::move(path);
    framesToFindPath_ = 2;
    queue.holdForAFrame();
}

void Ui::followFocus(Touch& touch, std::string_view name, const Area& area) {
    tabOrder_.push_back(touch.id);
    touch.focusArrived =
        focusArriving_ == touch.id || (!pathToFocus_.empty() && pathToFocus_ == path_ + std::string(name));
    if (touch.focusArrived) {
        focused_ = touch.id;
        focusArriving_ = 0;
        pathToFocus_.clear();
        wantsInView = area;
    }
    touch.focused = focused_ == touch.id;
    touch.clicked = touch.focused && !typing && (takeKey("Enter") || takeKey("Space"));
}

void Ui::moveFocus() {
    const auto count = std::ssize(tabOrder_);
    const auto place = std::find(tabOrder_.begin(), tabOrder_.end(), focused_) - tabOrder_.begin();
    if (place == count && layer_ == 0) focused_ = 0;
    focusArriving_ = 0;
    if (count == 0) return;
    if (takeKey("Tab")) focusArriving_ = tabOrder_[place == count ? 0 : (place + 1) % count];
    if (takeKey("Shift+Tab")) focusArriving_ = tabOrder_[(place + count - 1) % count];
}

}  // namespace flipsheet::kit
