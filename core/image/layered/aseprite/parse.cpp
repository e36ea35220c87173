#include <fmt/core.h>

#include <utility>

#include "core/base/byte_reader.hpp"
#include "core/base/limits.hpp"
#include "core/image/codecs/decoders.hpp"
#include "core/image/layered/aseprite/file.hpp"
#include "core/image/layered/layer_names.hpp"

namespace flipsheet::inline image::aseprite {
namespace {

constexpr std::size_t kHeaderBytes = 128;
constexpr std::uint16_t kFileMagic = 0xA5E0;
constexpr std::uint16_t kFrameMagic = 0xF1FA;

enum HeaderFlag : std::uint32_t { LayerOpacityCounts = 1, GroupsBlend = 2 };
enum LayerFlag { Visible = 1, Background = 8, Reference = 64 };
enum LayerKind { GroupLayer = 1, TilemapLayer = 2 };
enum CelKind { RawCel, LinkedCel, CompressedCel, TilemapCel };
enum SliceFlag : std::uint32_t { NinePatch = 1, HasPivot = 2 };
enum TilesetFlag : std::uint32_t { External = 1, Embedded = 2, ZeroIsEmpty = 4 };

enum ChunkType {
    OldPalette = 0x0004,
    OldSixBitPalette = 0x0011,
    LayerChunk = 0x2004,
    CelChunk = 0x2005,
    TagsChunk = 0x2018,
    PaletteChunk = 0x2019,
    UserDataChunk = 0x2020,
    SliceChunk = 0x2022,
    TilesetChunk = 0x2023,
};

std::string_view readText(ByteReader& in) {
    return in.take(in.u16());
}

int readCoordinate(ByteReader& in) {
    return std::clamp(in.i32(), -kMaxCoordinate, kMaxCoordinate);
}

class Parser {
public:
    Result<File> parse(std::string_view bytes) {
        const auto canvas = canvasSize(bytes);
        if (!canvas) return canvas.error();
        file_.canvas = *canvas;

        ByteReader in(bytes);
        ByteReader header(in.take(kHeaderBytes));
        header.skip(6);
        const int frames = header.u16();
        header.skip(4);
        const int bits = header.u16();
        flags_ = header.u32();
        fallbackMillis_ = header.u16();
        header.skip(8);
        file_.transparentIndex = header.u8();
        header.skip(5);
        const Size pixel{header.u8(), header.u8()};
        if (in.cutShort()) return cutShort(kTypeName);
        if (bits != 8 && bits != 16 && bits != 32) return damaged(kTypeName, "its colour depth is unknown");
        file_.pixelBytes = bits / 8;
        file_.blendsGroups = (flags_ & GroupsBlend) != 0;
        file_.squarePixels = pixel.empty() || pixel.w == pixel.h;
        file_.palettes.emplace_back();

        for (int frame = 1; frame <= frames; ++frame) {
            const std::string_view body = in.take(std::max(in.u32(), 4U) - 4);
            if (in.cutShort()) return cutShort(kTypeName);
            if (const Status read = readFrame(ByteReader(body)); !read)
                return read.error().within(fmt::format("frame {}", frame));
        }
        return std::move(file_);
    }

private:
    Status readFrame(ByteReader in) {
        if (in.u16() != kFrameMagic) return damaged(kTypeName, "the frame has no header");
        const std::uint32_t shortCount = in.u16();
        const int millis = in.u16();
        in.skip(2);
        const std::uint32_t longCount = in.u32();
        file_.frames.push_back(
            {std::chrono::milliseconds{millis != 0 ? millis : fallbackMillis_}, file_.palettes.size() - 1});

        for (std::uint32_t left = longCount != 0 ? longCount : shortCount; left > 0; --left) {
            ByteReader chunk(in.take(std::max(in.u32(), 4U) - 4));
            Status read = readChunk(chunk);
            if (chunk.cutShort()) return damaged(kTypeName, "a chunk is shorter than its contents");
            if (!read) return read;
        }
        return {};
    }

    Status readChunk(ByteReader& in) {
        const int type = in.u16();
        const bool afterSlice = std::exchange(lastChunk_, type) == SliceChunk;
        switch (type) {
            case LayerChunk: return readLayer(in);
            case CelChunk: return readCel(in);
            case TagsChunk: readTags(in); break;
            case PaletteChunk: readPalette(in); break;
            case OldPalette: readOldPalette(in, false); break;
            case OldSixBitPalette: readOldPalette(in, true); break;
            case SliceChunk: readSlice(in); break;
            case TilesetChunk: readTileset(in); break;
            case UserDataChunk:
                if (afterSlice && (in.u32() & 1) != 0) file_.slices.back().note = readText(in);
                break;
            default: break;
        }
        return {};
    }

    Status readLayer(ByteReader& in) {
        const int flags = in.u16();
        const int kind = in.u16();
        Layer layer;
        layer.depth = in.u16();
        in.skip(4);
        const Blend blend{static_cast<BlendMode>(in.u16()), in.u8()};
        in.skip(3);
        const std::string_view name = readText(in);
        if (kind == TilemapLayer) layer.tileset = in.u32();
        if (layer.depth > kMaxNesting)
            return Error{fmt::format("groups are nested past the limit of {} levels", kMaxNesting)};

        layer.parent = static_cast<int>(file_.layers.size()) - 1;
        while (layer.parent != kNoLayer && file_.layers[layer.parent].depth >= layer.depth)
            layer.parent = file_.layers[layer.parent].parent;
        layer.shown = (flags & (Visible | Reference)) == Visible &&
                      (layer.parent == kNoLayer || file_.layers[layer.parent].shown);
        layer.name = names_.next(layer.parent == kNoLayer ? "" : file_.layers[layer.parent].name, name);
        layer.place = static_cast<int>(file_.layers.size());
        layer.listed = kind != GroupLayer && (flags & Reference) == 0;
        layer.background = (flags & Background) != 0;
        if (!layer.background) layer.blend = blend;
        if ((flags_ & (kind == GroupLayer ? GroupsBlend : LayerOpacityCounts)) == 0)
            layer.blend.opacity = 255;
        file_.layers.push_back(layer);
        return {};
    }

    Status readCel(ByteReader& in) {
        const int layer = in.u16();
        Cel cel{.at = {in.i16(), in.i16()}, .opacity = in.u8()};
        const int kind = in.u16();
        cel.zIndex = in.i16();
        in.skip(5);
        if (layer >= std::ssize(file_.layers))
            return damaged(kTypeName, "a cel is on a layer that does not exist");
        if (kind > TilemapCel)
            return Error{"a cel is of a kind that is not read; the file may be from a newer Aseprite"};

        if (kind == LinkedCel) {
            const std::size_t frame = in.u16();
            if (frame >= file_.frames.size() || !file_.frames[frame].cels.contains(layer))
                return damaged(kTypeName, "a cel is linked to one that does not exist");
            cel.data = file_.frames[frame].cels[layer].data;
        } else {
            cel.data.size = {in.u16(), in.u16()};
            cel.data.compressed = kind != RawCel;
            if (kind == TilemapCel) {
                if (in.u16() != 32) return Error{"only tilemaps with 32 bits a tile are read"};
                cel.data.tiles = {in.u32(), in.u32(), in.u32(), in.u32()};
                in.skip(10);
            }
            cel.data.bytes = in.rest();
        }
        file_.frames.back().cels[layer] = cel;
        return {};
    }

    void readTags(ByteReader& in) {
        int left = in.u16();
        in.skip(8);
        for (; left > 0 && !in.cutShort(); --left) {
            AnimationTag tag{.name = {}, .from = in.u16(), .to = in.u16()};
            const int direction = in.u8();
            tag.reverse = direction == 1 || direction == 3;
            tag.pingPong = direction == 2 || direction == 3;
            tag.passes = in.u16();
            in.skip(10);
            tag.name = readText(in);
            file_.tags.push_back(std::move(tag));
        }
    }

    // A change lasts from its frame onward.
    Colors& paletteToChange() {
        const std::size_t frames = file_.frames.size();
        if (frames > 1 && file_.frames[frames - 2].palette == file_.frames.back().palette) {
            file_.palettes.push_back(file_.palettes.back());
            ++file_.frames.back().palette;
        }
        return file_.palettes.back();
    }

    void readPalette(ByteReader& in) {
        hasNewPalette_ = true;
        Colors& colors = paletteToChange();
        in.skip(4);
        const std::uint64_t first = in.u32();
        const std::uint64_t last = in.u32();
        in.skip(8);
        for (std::uint64_t index = first; index <= last && index < colors.size(); ++index) {
            const bool named = (in.u16() & 1) != 0;
            colors[index] = {in.u8(), in.u8(), in.u8(), in.u8()};
            if (named) readText(in);
        }
    }

    void readOldPalette(ByteReader& in, bool sixBits) {
        if (hasNewPalette_) return;
        Colors& colors = paletteToChange();
        const auto level = [&] {
            const int value = in.u8();
            return static_cast<std::uint8_t>(sixBits ? value << 2 | value >> 4 : value);
        };
        std::size_t first = 0;
        for (int packets = in.u16(); packets > 0 && !in.cutShort(); --packets) {
            first += in.u8();
            const std::size_t count = in.u8();
            for (std::size_t index = first; index < first + (count == 0 ? 256 : count); ++index) {
                const Rgba color{level(), level(), level(), 255};
                if (index < colors.size()) colors[index] = color;
            }
        }
    }

    void readSlice(ByteReader& in) {
        std::uint32_t left = in.u32();
        const std::uint32_t flags = in.u32();
        in.skip(4);
        AnimationSlice slice{.name = std::string(readText(in))};
        for (; left > 0 && !in.cutShort(); --left) {
            AnimationSlice::Key key{
                readCoordinate(in),
                {readCoordinate(in), readCoordinate(in), readCoordinate(in), readCoordinate(in)}};
            if ((flags & NinePatch) != 0) in.skip(16);
            if ((flags & HasPivot) != 0) key.pivot = Point{readCoordinate(in), readCoordinate(in)};
            slice.keys.push_back(key);
        }
        file_.slices.push_back(std::move(slice));
    }

    void readTileset(ByteReader& in) {
        Tileset& tileset = file_.tilesets[in.u32()];
        const std::uint32_t flags = in.u32();
        tileset.count = in.u32();
        tileset.tile = {in.u16(), in.u16()};
        tileset.zeroIsEmpty = (flags & ZeroIsEmpty) != 0;
        in.skip(16);
        readText(in);
        if ((flags & External) != 0) in.skip(8);
        if ((flags & Embedded) != 0) tileset.compressed = in.take(in.u32());
    }

    File file_;
    LayerNames names_;
    std::uint32_t flags_ = 0;
    int fallbackMillis_ = 0;
    int lastChunk_ = 0;
    bool hasNewPalette_ = false;
};

}  // namespace

bool isAseprite(std::string_view bytes) {
    ByteReader in(bytes);
    in.skip(4);
    const bool marked = in.u16() == kFileMagic;
    // Text in a legacy encoding can hold those two bytes, but not the zero that ends the depth.
    in.skip(7);
    return marked && in.u8() == 0;
}

Result<Size> canvasSize(std::string_view bytes) {
    ByteReader in(bytes);
    in.skip(8);
    const Size size{in.u16(), in.u16()};
    if (in.cutShort()) return cutShort(kTypeName);
    return allowedSize(size.w, size.h);
}

Result<File> parse(std::string_view bytes) {
    return Parser().parse(bytes);
}

}  // namespace flipsheet::inline image::aseprite
