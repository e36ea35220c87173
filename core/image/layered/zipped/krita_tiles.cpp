#include "core/image/layered/zipped/krita_tiles.hpp"

#include <algorithm>

#include "core/base/byte_reader.hpp"
#include "core/base/limits.hpp"
#include "core/base/strings.hpp"

namespace flipsheet::inline image::krita {
namespace {

constexpr int kTileSide = 64;
constexpr std::size_t kTilePixels = std::size_t{kTileSide} * kTileSide;

struct Tile {
    Rect area;
    std::string_view stored;
};

std::string_view takeUntil(ByteReader& in, char end) {
    const std::string_view text = in.take(in.rest().find(end));
    in.skip(1);
    return text;
}

// Of a line such as "PIXELSIZE 4"; -1 if it is another.
int headerValue(ByteReader& in, std::string_view key) {
    return takeUntil(in, ' ') == key ? parseInteger(takeUntil(in, '\n')).value_or(-1) : -1;
}

// LZF. Gives false unless it fills `out` exactly.
bool unpackLzf(ByteReader in, std::string& out) {
    std::size_t at = 0;
    while (!in.rest().empty()) {
        const std::size_t code = in.u8();
        if (code < 32) {
            if (code + 1 > out.size() - at) return false;
            at += in.take(code + 1).copy(out.data() + at, code + 1);
            continue;
        }
        const std::size_t length = 2 + (code >> 5) + (code >> 5 == 7 ? in.u8() : 0);
        const std::size_t distance = ((code & 31) << 8) + in.u8() + 1;
        if (distance > at || length > out.size() - at) return false;
        for (const std::size_t end = at + length; at < end; ++at) out[at] = out[at - distance];
    }
    return at == out.size() && !in.cutShort();
}

// A compressed tile holds one channel after the other.
Status drawTile(stack::Piece& piece, const Tile& tile, std::size_t pixelBytes) {
    ByteReader in(tile.stored);
    const bool isCompressed = in.u8() != 0;
    std::string bytes(kTilePixels * pixelBytes, '\0');
    if (isCompressed ? !unpackLzf(in, bytes) : in.rest().copy(bytes.data(), bytes.size()) != bytes.size())
        return damaged(kTypeName, "a tile cannot be unpacked");
    const Rect seen = intersect(tile.area, piece.area());
    const std::size_t step = isCompressed ? kTilePixels : 1;
    for (int y = seen.y; y < seen.bottom(); ++y)
        for (int x = seen.x; x < seen.right(); ++x) {
            const std::size_t index = (y - tile.area.y) * kTileSide + x - tile.area.x;
            const std::uint8_t* first = bytesOf(bytes) + index * (isCompressed ? 1 : pixelBytes);
            piece.image.at(x - piece.at.x, y - piece.at.y) =
                pixelBytes == 1 ? Rgba{.a = *first}
                                : Rgba{first[2 * step], first[step], *first, first[3 * step]};
        }
    return {};
}

}  // namespace

Rgba pixelOf(std::string_view stored) {
    const std::uint8_t* levels = bytesOf(stored);
    if (stored.size() == 1) return {.a = levels[0]};
    return stored.size() == 4 ? Rgba{levels[2], levels[1], levels[0], levels[3]} : Rgba{};
}

Result<stack::Piece> readTiles(std::string_view stored, Point offset, Size canvas, Rgba blank) {
    ByteReader in(stored);
    if (headerValue(in, "VERSION") != 2 || headerValue(in, "TILEWIDTH") != kTileSide ||
        headerValue(in, "TILEHEIGHT") != kTileSide)
        return notRead("Krita files with this kind of tile");
    const int pixelBytes = headerValue(in, "PIXELSIZE");
    if (pixelBytes != 1 && pixelBytes != 4)
        return damaged(kTypeName, "a layer's pixels do not fit its description");

    std::vector<Tile> tiles;
    Rect used = blank.a != 0 ? rectOf(canvas) : Rect{};
    for (int left = headerValue(in, "DATA"); left > 0; --left) {
        const std::optional<int> x = parseInteger(takeUntil(in, ','));
        const std::optional<int> y = parseInteger(takeUntil(in, ','));
        takeUntil(in, ',');  // the compression's name
        const std::optional<int> length = parseInteger(takeUntil(in, '\n'));
        const std::string_view bytes = in.take(length.value_or(-1));
        if (!x || !y || in.cutShort()) return damaged(kTypeName, "a layer has fewer tiles than it states");
        const auto inReach = [](int at) { return std::clamp(at, -4 * kMaxCoordinate, 4 * kMaxCoordinate); };
        const Rect area = Rect{inReach(*x), inReach(*y), kTileSide, kTileSide}.moved(offset);
        if (!overlaps(area, rectOf(canvas))) continue;
        tiles.push_back({area, bytes});
        used = unite(used, intersect(area, rectOf(canvas)));
    }
    stack::Piece piece{Image(used.size()), used.corner()};
    if (blank.a != 0) piece.image.fill(piece.image.bounds(), blank);
    for (const Tile& tile : tiles)
        if (const Status drawn = drawTile(piece, tile, pixelBytes); !drawn) return drawn.error();
    return piece;
}

}  // namespace flipsheet::inline image::krita
