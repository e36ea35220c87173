#pragma once

#include <map>
#include <tuple>

#include "app/kit/platform.hpp"

namespace flipsheet::kit {

// Images reach the graphics card in tiles, as they are drawn, so that any size shows on any card.
class Textures {
public:
    static constexpr int kTileSide = 512;

    explicit Textures(const Platform& platform) : platform_(platform) {}
    ~Textures();
    Textures(const Textures&) = delete;
    Textures& operator=(const Textures&) = delete;

    // The part of the image under a tile. At each level a texel covers twice as many pixels across.
    static Rect coverage(const Image& image, int level, Point tile);
    // A smooth one reaches a texel into its neighbours, so that no seam shows.
    static Rect smoothCoverage(const Image& image, int level, Point tile);
    TextureId texture(const ImageRef& image, int level, Point tile, bool isSmooth = false);

    // Call between frames. Releases the tiles of images that are gone and, past a budget, unused ones.
    void collect();
    // A frame averages only so many texels. Further tiles show single samples until a later frame has time.
    bool hasRoughTiles() const { return hasRoughTiles_; }

private:
    struct Tile {
        std::weak_ptr<const Image> image;
        TextureId texture = 0;
        std::int64_t texels = 0;
        int lastUsed = 0;
        bool isRough = false;
    };

    const Platform& platform_;
    std::map<std::tuple<const Image*, int, int, int, bool>, Tile> tiles_;
    std::int64_t texels_ = 0;
    int frame_ = 0;
    std::int64_t averagedTexels_ = 0;  // in this frame
    bool hasRoughTiles_ = false;       // likewise
};

// A copy of a part with `1 << level` pixels across averaged into one.
Image reduced(const Image& image, const Rect& part, int level);

}  // namespace flipsheet::kit
