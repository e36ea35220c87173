#pragma once

#include <vector>

#include "core/slice/box_index.hpp"
#include "core/slice/detect/features/features.hpp"
#include "core/slice/detect/sheet_view.hpp"

namespace flipsheet::slice {

// Measures how much a list of frames looks like the pictures of an animation. A sample of a long list does.
class PictureFeatures {
public:
    explicit PictureFeatures(const SheetView& view);

    // The frames are in reading order, and each has art. `cells` says that the pictures keep their place
    // in their frames, and that cuts may run through art.
    Features measure(const std::vector<Rect>& frames, bool cells);

private:
    struct Picture {
        Rect frame{}, box{};
        int mass = 0;
        Point centre{};  // of weight, from the box's corner
        std::array<float, 64> colors{};
        Features features{};
    };

    Picture measureOne(const Rect& frame) const;
    const Rect& mostCrowded(const std::vector<Rect>& frames) const;
    Features compare(const Picture& a, const Picture& b, bool cells) const;

    SheetView view_;
    BoxIndex pieces_;
};

}  // namespace flipsheet::slice
