#pragma once

#include <vector>

#include "core/slice/box_index.hpp"
#include "core/slice/detection/axis_profile.hpp"
#include "core/slice/detection/terms.hpp"

namespace flipsheet::slice {

// Judges how much a list of frames looks like the pictures of an animation. A sample of a long list does.
class PictureJudge {
public:
    explicit PictureJudge(const Scene& scene);

    // The frames are in reading order, and each has art. `cells` says that the pictures keep their place
    // in their frames, and that cuts may run through art.
    Terms judge(const std::vector<Rect>& frames, bool cells);

private:
    struct Picture {
        Rect frame{}, box{};
        int mass = 0;
        Point centre{};  // of weight, from the box's corner
        std::array<float, 64> colors{};
        Terms terms{};
    };

    Picture look(const Rect& frame) const;
    const Rect& mostCrowded(const std::vector<Rect>& frames) const;
    Terms compare(const Picture& a, const Picture& b, bool cells) const;

    Scene scene_;
    BoxIndex pieces_;
};

}  // namespace flipsheet::slice
