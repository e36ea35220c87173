#include "core/image/layered/aseprite/cels.hpp"

#include <fmt/core.h>

#include "core/base/byte_reader.hpp"
#include "core/base/limits.hpp"
#include "core/base/yield.hpp"
#include "core/image/codecs/decoders.hpp"
#include "core/image/deflate.hpp"

namespace flipsheet::inline image::aseprite {
namespace {

constexpr int kTileBytes = 4;

Result<std::vector<std::uint8_t>> unpack(std::string_view bytes, bool compressed, std::uint64_t items,
                                         int itemBytes) {
    if (items > std::uint64_t{kMaxImageSide} * kMaxImageSide)
        return Error{fmt::format("a cel or a tileset is past the limit of {0}x{0} px", kMaxImageSide)};
    const std::uint64_t length = items * itemBytes;
    if (length > bytes.size() * (compressed ? kMaxDeflateRatio : 1))
        return damaged(kTypeName, "a cel or a tileset has too little data for its size");
    if (!compressed) return std::vector(bytesOf(bytes), bytesOf(bytes) + length);
    std::vector<std::uint8_t> unpacked(length);
    if (length > 0 && !decompress(bytes, unpacked))
        return damaged(kTypeName, "a cel or a tileset cannot be unpacked");
    return unpacked;
}

}  // namespace

struct CelPainter::Brush {
    Image& canvas;
    const File& file;
    const Colors& palette;
    Blend blend;

    // Paints `area` with the stored pixels, where place(x, y) gives the number of the one to use.
    template <class Place>
    void paint(const Rect& area, const std::uint8_t* pixels, Place place) const {
        const Rect seen = intersect(area, canvas.bounds());
        for (int y = seen.y; y < seen.bottom(); ++y, mayYield())
            for (int x = seen.x; x < seen.right(); ++x) {
                const Rgba color = colorAt(pixels + place(x - area.x, y - area.y) * file.pixelBytes);
                if (color.a != 0) canvas.at(x, y) = blendPixel(canvas.at(x, y), color, blend);
            }
    }

    Rgba colorAt(const std::uint8_t* in) const {
        if (file.pixelBytes == 4) return {in[0], in[1], in[2], in[3]};
        if (file.pixelBytes == 2) return {in[0], in[0], in[0], in[1]};
        return *in == file.transparentIndex ? Rgba{} : palette[*in];
    }
};

Status CelPainter::draw(Image& canvas, const Cel& cel, const Layer& layer, const Colors& palette) {
    const CelData& data = cel.data;
    const auto stored =
        unpack(data.bytes, data.compressed, data.size.area(), data.tiles ? kTileBytes : file_.pixelBytes);
    if (!stored) return stored.error();
    const Brush brush{
        canvas, file_, palette, {layer.blend.mode, multiply255(cel.opacity, layer.blend.opacity)}};
    if (data.tiles) return drawTiles(brush, cel, *stored, layer.tileset);
    brush.paint(rectOf(data.size).moved(cel.at), stored->data(),
                [&](std::size_t x, std::size_t y) { return y * data.size.w + x; });
    return {};
}

Status CelPainter::drawTiles(const Brush& brush, const Cel& cel, const Bytes& map, std::uint32_t tilesetId) {
    const auto found = file_.tilesets.find(tilesetId);
    if (found == file_.tilesets.end() || found->second.tile.empty())
        return damaged(kTypeName, "a tilemap has no tileset");
    const Tileset& tileset = found->second;
    if (tileset.compressed.empty()) return Error{"a tileset lies in another file; embed it in Aseprite"};
    const Size tile = tileset.tile;
    if (!tiles_.contains(tilesetId)) {
        auto pixels =
            unpack(tileset.compressed, true, std::uint64_t{tileset.count} * tile.area(), file_.pixelBytes);
        if (!pixels) return pixels.error();
        tiles_[tilesetId] = *std::move(pixels);
    }

    const Bytes& pixels = tiles_[tilesetId];
    const TileMasks& masks = *cel.data.tiles;
    const Size count = cel.data.size;
    for (int row = 0; row < count.h && cel.at.y + row * tile.h < file_.canvas.h; ++row)
        for (int column = 0; column < count.w && cel.at.x + column * tile.w < file_.canvas.w; ++column) {
            const auto* entry = reinterpret_cast<const char*>(
                &map[(static_cast<std::size_t>(row) * count.w + column) * kTileBytes]);
            const std::uint32_t value = ByteReader({entry, kTileBytes}).u32();
            const std::uint32_t id = value & masks.id;
            if (id >= tileset.count || (id == 0 && tileset.zeroIsEmpty)) continue;
            // Only a square tile can be turned over its diagonal.
            const bool diagonal = (value & masks.diagonal) != 0 && tile.w == tile.h;
            const Rect area = rectOf(tile).moved(cel.at + Point{column * tile.w, row * tile.h});
            brush.paint(area, pixels.data(), [&](int x, int y) {
                if ((value & masks.flipX) != 0) x = tile.w - 1 - x;
                if ((value & masks.flipY) != 0) y = tile.h - 1 - y;
                if (diagonal) std::swap(x, y);
                return (std::size_t{id} * tile.h + y) * tile.w + x;
            });
        }
    return {};
}

}  // namespace flipsheet::inline image::aseprite
