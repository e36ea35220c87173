#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "core/image/blend.hpp"
#include "core/image/codecs/decoders.hpp"
#include "core/image/codecs/frame_grid.hpp"

// What Photoshop, Krita and OpenRaster files have in common. Pixels stay packed until they are drawn.
namespace flipsheet::inline image::stack {

inline constexpr std::size_t kMaxLayers = 10'000;  // with the groups

// Pixels somewhere on the canvas.
struct Piece {
    Image image{};
    Point at{};

    Rect area() const { return image.bounds().moved(at); }
};

// Only the alpha of its pixels counts.
struct Mask {
    Piece piece{};
    std::uint8_t outside = 255;
};

enum class Clipping {
    None,
    ToBase,   // to the nearest unclipped layer below, and hidden with it
    ToBelow,  // to all that its group has drawn so far
};

// A layer, or a group of them.
struct Node {
    std::string name{};
    bool visible = true;
    Blend blend{};
    Clipping clipping = Clipping::None;
    std::string unread{};  // what it uses that is not drawn here, such as "layer effects"
    std::function<Result<Piece>(std::size_t frame)> pixels{};  // null for a group or an adjustment
    std::vector<std::function<Result<Mask>()>> masks{};
    bool passesThrough = false;   // its members blend with what lies below the group
    std::vector<Node> members{};  // back to front
};

struct File {
    Size canvas{};
    std::vector<Node> layers{};                  // back to front; none if the flattened picture is all
    std::function<Result<Image>()> flattened{};  // null if the file has none
    std::vector<Ticks> durations{};              // of each frame; none for a still
};

using Parser = Result<File> (*)(std::string_view bytes);

Error tooManyLayers();
Error nestedTooDeeply();

std::vector<FileLayer> layersOf(const File& file);
std::vector<std::string> warningsOf(const File& file);
// As the file shows it.
Result<Animation> render(const File& file, std::size_t mostFrames = SIZE_MAX);
// `shown` counts in layersOf().
Result<Animation> renderLayers(const File& file, std::span<const std::size_t> shown);
// Only of what is lost: the flattened picture lacks nothing.
std::vector<std::string> warningsOfLayers(const File& file, std::span<const std::size_t> shown);

template <Parser parse>
Decoder decoderOf(bool (*recognises)(std::string_view)) {
    return {
        .recognises = recognises,
        .size = [](std::string_view bytes) -> Result<Size> {
            const Result<File> file = parse(bytes);
            if (!file) return file.error();
            return file->canvas;
        },
        .decode = [](std::string_view bytes) -> Result<Image> {
            const Result<File> file = parse(bytes);
            return file ? onlyFrame(render(*file, 1)) : file.error();
        },
        .decodeFrames = [](std::string_view bytes) -> Result<Animation> {
            const Result<File> file = parse(bytes);
            return file ? render(*file) : file.error();
        },
        .listLayers = [](std::string_view bytes) -> Result<std::vector<FileLayer>> {
            const Result<File> file = parse(bytes);
            if (!file) return file.error();
            return layersOf(*file);
        },
        .decodeLayers = [](std::string_view bytes, std::span<const std::size_t> shown) -> Result<Animation> {
            const Result<File> file = parse(bytes);
            return file ? renderLayers(*file, shown) : file.error();
        },
        .warnings =
            [](std::string_view bytes) {
                const Result<File> file = parse(bytes);
                return file ? warningsOf(*file) : std::vector<std::string>();
            },
        .layerWarnings =
            [](std::string_view bytes, std::span<const std::size_t> shown) {
                const Result<File> file = parse(bytes);
                return file ? warningsOfLayers(*file, shown) : std::vector<std::string>();
            }};
}

}  // namespace flipsheet::inline image::stack
