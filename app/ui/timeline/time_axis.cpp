#include "app/ui/timeline/time_axis.hpp"

namespace flipsheet::ui {

double TimeAxis::edge(int index) const {
    const auto unshownBefore =
        std::lower_bound(look_.unshown.begin(), look_.unshown.end(), index) - look_.unshown.begin();
    return left_ + toSeconds(look_.starts[index]) * scale_ +
           static_cast<double>(unshownBefore) * kUnshownWidth;
}

double TimeAxis::xOf(Ticks time) const {
    const auto after = std::upper_bound(look_.starts.begin() + 1, look_.starts.end(), time);
    const int index = static_cast<int>(after - look_.starts.begin()) - 1;
    return edge(index) + toSeconds(time - look_.starts[index]) * scale_;
}

int TimeAxis::frameAt(double x) const {
    int first = 0;
    for (int last = frameCount() - 1; first < last;) {
        const int middle = (first + last + 1) / 2;
        if (edge(middle) <= x)
            first = middle;
        else
            last = middle - 1;
    }
    return first;
}

Ticks TimeAxis::timeAt(double x) const {
    const int index = x >= edge(frameCount()) ? frameCount() : frameAt(x);
    const Ticks time = look_.starts[index] + lasting(std::max(x - edge(index), 0.0));
    return index < frameCount() ? std::min(time, look_.starts[index + 1]) : time;
}

int TimeAxis::nearestEdge(double x) const {
    const int index = frameAt(x);
    return x > (edge(index) + edge(index + 1)) / 2 ? index + 1 : index;
}

}  // namespace flipsheet::ui
