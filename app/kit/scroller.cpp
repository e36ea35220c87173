#include "app/kit/scroller.hpp"

#include <cmath>
#include <utility>

namespace flipsheet::kit {

Scroller::Scroller(Ui& ui, std::string_view name, const Area& area)
    : ui_(ui), area_(area), state_(ui.scrolls[ui.idOf(name)]), clipping_(ui, area) {
    const double spare = std::max(state_.length - area.h, 0.0);
    if (spare > 0) {
        bar_ = ui.touch("Scroll bar", Area(area).takeRight(9));
        if (bar_.pressed && !thumb().inset(-4, 0).contains(ui.pointer()))
            state_.offset = (ui.pointer().y - area.y) / area.h * state_.length - area.h / 2;
        if (bar_.pressed) ui.valueAtPress = state_.offset;
        if (bar_.dragging)
            state_.offset = ui.valueAtPress + bar_.delta.y * spare / std::max(area.h - thumb().h, 1.0);
        if (ui.isPointerIn(area) && ui.input.wheelSource != WheelSource::Pinch)
            state_.offset -= std::exchange(ui.input.wheel.y, 0) * kWheelNotch;
    }
    state_.offset = std::round(std::clamp(state_.offset, 0.0, spare));
    top_ = area.y - state_.offset;
}

Scroller::~Scroller() {
    const double before = state_.offset;
    if (const auto wanted = std::exchange(ui_.wantsInView, std::nullopt)) {
        const double from = wanted->y - top_;
        state_.offset = std::min(std::max(state_.offset, from + wanted->h + 4 - area_.h), from - 4);
    }
    state_.length = taken_;
    state_.offset = std::round(std::clamp(state_.offset, 0.0, std::max(taken_ - area_.h, 0.0)));
    if (state_.offset != before) ui_.queue.holdForAFrame();
    if (taken_ > area_.h) ui_.fill(thumb(), faded(ui_.theme.dim, bar_.hovered || bar_.held ? 0.7 : 0.3), 2);
}

Area Scroller::thumb() const {
    const double height = std::min(std::max(area_.h * area_.h / state_.length, 24.0), area_.h);
    return {area_.right() - 6, area_.y + (area_.h - height) * state_.offset / (state_.length - area_.h), 4,
            height};
}

Area Scroller::take(double height) {
    const Area row{area_.x, top_ + taken_, area_.w, height};
    taken_ += height;
    return row;
}

Scroller::Visible Scroller::visibleAmong(const Area& rows, int count) const {
    if (count == 0) return {};
    const auto rowAt = [&](double y) {
        return static_cast<int>(std::clamp((y - rows.y) / rows.h * count, 0.0, static_cast<double>(count)));
    };
    return {rowAt(area_.y), std::min(rowAt(area_.bottom()) + 1, count)};
}

void Scroller::followPointer() {
    const double y = ui_.pointer().y;
    if (y < area_.y || y > area_.bottom())
        ui_.wantsInView = {0, y < area_.y ? area_.y - 4 : area_.bottom() + 4, 0, 0};
}

}  // namespace flipsheet::kit
