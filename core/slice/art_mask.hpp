#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <optional>
#include <vector>

#include "core/image/keying.hpp"
#include "core/image/prefetch.hpp"
#include "core/slice/mask/bit_plane.hpp"
#include "core/slice/mask/pieces.hpp"

namespace flipsheet::slice {

// Where a sheet has art, a bit a pixel. Made once for an image, it keeps cutting quick during a drag.
class ArtMask {
public:
    // The image's background must already be transparent.
    explicit ArtMask(const Image& keyed) : ArtMask(keyed, {}) {}
    // The same as masking removeBackground(source, keying), without that copy.
    ArtMask(const Image& source, const Keying& keying);

    Size size() const { return visible_.size(); }

    // Pixels that can be seen. They alone decide where to cut, since glows run into one another.
    const BitPlane& visible() const { return visible_; }
    // Every pixel that is not wholly transparent.
    const BitPlane& faint() const { return faint_; }
    // False only if the two are the same.
    bool mayGlow() const { return mayGlow_; }
    // The connected parts of visible().
    const std::vector<Piece>& pieces() const { return pieces_; }
    // Transparent where nothing is visible.
    Rgba colorAt(int x, int y) const {
        // No branch, since art and background alternate at random.
        const Rgba color = pixels_.get()[static_cast<std::ptrdiff_t>(y) * size().w + x];
        return std::bit_cast<Rgba>(std::bit_cast<std::uint32_t>(color) &
                                   (0U - (visible_.at(x, y) ? 1U : 0U)));
    }

    void prefetchRows(const Rect& box, int step) const {
        image::prefetchRows(pixels_.get(), size().w, box, step);
    }

    // A copy with nothing in these regions.
    ArtMask without(const std::vector<Rect>& regions) const;
    // A copy without the background that art encloses; nothing if the keying has removed that too.
    std::optional<ArtMask> withHolesOpen() const;

private:
    void readRow(const Image& image, int y, const Keying& keying);

    std::shared_ptr<const Rgba> pixels_;
    std::optional<Keying> keptInHoles_;
    BitPlane visible_;
    BitPlane faint_;
    bool mayGlow_ = false;
    std::vector<Piece> pieces_;
};

// The largest difference in red, green or blue, which is what a key's tolerance bounds.
inline int colorDistance(Rgba a, Rgba b) {
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)});
}

}  // namespace flipsheet::slice
