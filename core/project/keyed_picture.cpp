#include "core/project/keyed_picture.hpp"

#include <algorithm>
#include <span>

#include "core/base/yield.hpp"
#include "core/image/palette.hpp"

namespace flipsheet::project {

std::shared_ptr<const KeyedPicture> KeyedPicture::of(const Image& original, ImageRef keyed, Keying keying) {
    const std::span<const Rgba> before = original.pixels(), after = keyed->pixels();
    const std::size_t mostRuns = before.size_bytes() / 4 / sizeof(Run);
    KeyedPicture picture;
    for (std::size_t at = 0, nextRow = 0; at < before.size();) {
        if (at >= nextRow) {
            mayYield();
            nextRow = at + original.width();
        }
        const std::size_t start = at++;
        const std::uint32_t color = packed(before[start]);
        if (color == packed(after[start])) continue;
        while (at < before.size() && packed(before[at]) == color) ++at;
        if (picture.removed_.size() == mostRuns) return nullptr;
        picture.removed_.push_back(
            {static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(at - start), before[start]});
    }
    picture.keyed_ = std::move(keyed);
    picture.keying_ = std::move(keying);
    return std::make_shared<const KeyedPicture>(std::move(picture));
}

Image KeyedPicture::original() const {
    Image image = keyed_->clone();
    for (const Run& run : removed_) {
        mayYield();
        std::ranges::fill(image.pixels().subspan(run.start, run.length), run.color);
    }
    return image;
}

}  // namespace flipsheet::project
