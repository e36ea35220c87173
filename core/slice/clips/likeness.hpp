#pragma once

#include <unordered_map>
#include <vector>

#include "core/slice/clips/miniatures.hpp"
#include "core/slice/clips/poses.hpp"
#include "core/slice/looks.hpp"

namespace flipsheet::slice {

// Compares a sheet's frames, each pair once. Differences come as logarithms, since it is their ratios that
// tell.
class Likeness {
public:
    Likeness(const ArtMask& art, const std::vector<Rect>& rects);

    int size() const { return static_cast<int>(looks_.size()); }
    const Look& operator[](int frame) const { return looks_[frame]; }
    const Difference& between(int a, int b);
    double mirrored(int a, int b);
    double turnBetween(int a, int b) { return std::abs(mirrored(a, a) - mirrored(b, b)); }
    const Pose& poseOf(int frame) const { return poses_[frame]; }

    // By their miniatures, which is known of all pairs. Two frames that differ by kCopies or less are one
    // picture.
    static constexpr double kCopies = -3.3;
    double exactly(int a, int b) const { return exact_[a * looks_.size() + b]; }
    double exactlyMirrored(int a, int b) const { return exactMirrored_[a * looks_.size() + b]; }
    double exactlyIn(Miniatures::Part part, int a, int b) const;
    // How many frames are more like `frame` than `other` is.
    int countNearer(int frame, int other) const;

private:
    int pairOf(int a, int b) const { return std::min(a, b) * size() + std::max(a, b); }

    const ArtMask& art_;
    std::vector<Look> looks_;
    std::vector<Pose> poses_;
    Miniatures miniatures_;
    std::vector<float> exact_, exactMirrored_;
    std::unordered_map<int, Difference> differences_;
    std::unordered_map<int, double> mirrored_;
};

}  // namespace flipsheet::slice
