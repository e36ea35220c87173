#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <unordered_map>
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

    // The shares of 64 coarse colours, of which art has few.
    struct Colors {
        std::array<float, 64> shares{};
        std::uint64_t present = 0;
    };

private:
    // What the art's box alone decides. Most candidates find the same boxes, so each is measured once.
    struct Shape {
        int mass = 0;
        Point centre{};  // of weight, from the box's corner
        Colors colors{};
        double stacked = 0, bottleneck = 0, elongation = 0;
    };
    struct Picture {
        Rect frame{}, box{};
        const Shape* shape = nullptr;
        double sliced = 0, twoBodies = 0;
    };
    struct BoxHash {
        std::size_t operator()(const Rect& box) const;
    };

    const Shape& shapeIn(const Rect& box);
    double likenessOf(const Piece& first, const Piece& second);
    Picture measureOne(const Rect& frame);
    const Rect& mostCrowded(const std::vector<Rect>& frames) const;
    void addChanges(const Picture& a, const Picture& b, bool cells, Features& sums) const;
    static void addPicture(const Picture& picture, double share, bool cells, Features& sums);

    SheetView view_;
    BoxIndex pieces_;
    std::unordered_map<Rect, Shape, BoxHash> shapes_;
};

}  // namespace flipsheet::slice
