#pragma once

#include "core/image/layered/aseprite/file.hpp"

namespace flipsheet::inline image::aseprite {

// Unpacks cels and draws them. It keeps each tileset once that has been unpacked.
class CelPainter {
public:
    explicit CelPainter(const File& file) : file_(file) {}

    // `canvas` is as large as the file's; what overhangs it is left out.
    Status draw(Image& canvas, const Cel& cel, const Layer& layer, const Colors& palette);

private:
    using Bytes = std::vector<std::uint8_t>;
    struct Brush;

    Status drawTiles(const Brush& brush, const Cel& cel, const Bytes& map, std::uint32_t tilesetId);

    const File& file_;
    std::map<std::uint32_t, Bytes> tiles_;
};

}  // namespace flipsheet::inline image::aseprite
