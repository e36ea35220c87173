#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "core/model/document.hpp"
#include "core/model/sheet_images.hpp"

namespace flipsheet::pack {

// A frame's visible pixels, read in place from its sheet.
struct Cutout {
    ImageRef source{};
    Rect area{};  // empty for a frame that shows nothing
    bool flipX = false;
    bool flipY = false;
};

// Writes one row as it is drawn. Transparent pixels lose their colour, so a key cannot bleed back in.
void readRow(const Cutout& cutout, int y, Rgba* out);

// The different pictures among a document's frames. A picture's area holds its art in every variant, and two
// are the same only if they are in every variant.
class Cutouts {
public:
    struct Found {
        int index = 0;
        Rect within{};  // from the corner of the frame's placement()
    };

    Cutouts(const Document& doc, const SheetImages& images, std::span<const SheetImages> otherVariants,
            bool shareIdentical);

    Result<Found> add(const Frame& frame);
    const Cutout& operator[](int index) const { return cutouts_[index].front(); }

private:
    using InVariants = std::vector<Cutout>;  // the exported one first

    Result<const std::vector<ImageRef>*> imagesOf(SheetId id);
    int indexFor(InVariants cutouts);

    const Document& doc_;
    const SheetImages& images_;
    std::span<const SheetImages> otherVariants_;
    bool shareIdentical_;
    std::map<SheetId, const Sheet*> sheets_;
    std::map<SheetId, std::vector<ImageRef>> loaded_;
    std::map<std::tuple<SpriteId, bool, bool>, Found> bySprite_;
    std::unordered_multimap<std::uint64_t, int> byHash_;
    std::vector<InVariants> cutouts_;
};

}  // namespace flipsheet::pack
