#pragma once

#include <cstdint>
#include <map>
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

// The different pictures among a document's frames.
class Cutouts {
public:
    struct Found {
        int index = 0;
        Rect within{};  // from the corner of the frame's placement()
    };

    Cutouts(const Document& doc, const SheetImages& images, bool shareIdentical);

    Result<Found> add(const Frame& frame);
    const Cutout& operator[](int index) const { return cutouts_[index]; }

private:
    Result<ImageRef> imageOf(SheetId id);
    int indexFor(Cutout cutout);

    const Document& doc_;
    const SheetImages& images_;
    bool shareIdentical_;
    std::map<SheetId, const Sheet*> sheets_;
    std::map<SheetId, ImageRef> loaded_;
    std::map<std::tuple<SpriteId, bool, bool>, Found> bySprite_;
    std::unordered_multimap<std::uint64_t, int> byHash_;
    std::vector<Cutout> cutouts_;
};

}  // namespace flipsheet::pack
