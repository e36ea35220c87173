#pragma once

#include <optional>
#include <string>
#include <vector>

#include <utility>
#include "core/image/animation.hpp"

// A model of Aseprite's sheet export, and drawings in which each picture tells what it is.
namespace flipsheet::test {

struct AsepriteDrawing {
    std::string title;
    int id = 0;
    int frames = 0;
    std::vector<AnimationTag> tags{};
    int emptyFrame = -1;
    int repeatedFrame = -1;  // looks like the one before it
};

inline constexpr Size kAsepriteCanvas{8, 4};
inline constexpr Size kAsepriteGrid{4, 4};
inline const std::vector<std::string> kAsepriteLayers{"shadow", "Layer 2"};

// One layer, or all for -1. Each has a dot in each cell of the grid.
Image asepritePicture(const AsepriteDrawing& drawing, int frame, int layer);
int asepriteMillis(int frame);
// The slice "hurt", which moves with every frame.
Rect asepriteSlice(const AsepriteDrawing& drawing, int frame);

enum class AsepriteTrim { None, Sprite, Cels, CelsByGrid };

struct AsepriteOptions {
    bool hash = false;
    bool splitTags = false, splitLayers = false, splitGrid = false;
    std::string tag{};
    std::optional<std::pair<int, int>> range{};
    bool ignoreEmpty = false, mergeDuplicates = false, extrude = false;
    AsepriteTrim trim = AsepriteTrim::None;
    int borderPadding = 0, shapePadding = 0, innerPadding = 0;
    std::string filenameFormat{};
    std::string tagnameFormat = "{tag}";
    bool listTags = true, listLayers = false, listSlices = false;
    std::string userData{};
};

struct AsepriteSheet {
    std::string json;  // names sheet.png
    Image image;
};

AsepriteSheet exportAsAseprite(const std::vector<AsepriteDrawing>& drawings, const AsepriteOptions& options);

}  // namespace flipsheet::test
