#include <cmath>

#include "core/base/byte_reader.hpp"
#include "core/base/yield.hpp"
#include "core/image/codecs/decoders.hpp"
#include "core/image/codecs/frame_grid.hpp"
#include "core/image/deflate.hpp"
#include "core/image/layered/xcf/file.hpp"

namespace flipsheet::inline image {
namespace xcf {
namespace {

// Each channel is coded by itself.
Status unpackRuns(ByteReader in, int pixelBytes, std::span<std::uint8_t> out) {
    for (int channel = 0; channel < pixelBytes; ++channel)
        for (std::size_t at = channel; at < out.size();) {
            const int code = in.u8();
            const bool repeats = code < 128;
            const int count = code == 127 || code == 128 ? in.u16BigEndian()
                              : repeats                  ? code + 1
                                                         : 256 - code;
            const std::string_view values = in.take(repeats ? 1 : count);
            if (in.cutShort()) return cutShort(kTypeName);
            if (count == 0 || at + static_cast<std::size_t>(count - 1) * pixelBytes >= out.size())
                return damaged(kTypeName, "a run does not fit its tile");
            for (int i = 0; i < count; ++i, at += pixelBytes) out[at] = bytesOf(values)[repeats ? 0 : i];
        }
    return {};
}

Status unpackTile(std::string_view stored, Compression compression, int pixelBytes,
                  std::span<std::uint8_t> out) {
    if (compression == Compression::Runs) return unpackRuns(ByteReader(stored), pixelBytes, out);
    if (compression == Compression::Zlib) {
        if (decompress(stored, out)) return {};
        return damaged(kTypeName, "a tile cannot be unpacked, or is cut short");
    }
    if (stored.size() < out.size()) return cutShort(kTypeName);
    std::copy_n(bytesOf(stored), out.size(), out.begin());
    return {};
}

Rgba colorAt(const std::uint8_t* in, const Layer& layer, const File& file) {
    Rgba color = layer.colors == ColorMode::Rgb    ? Rgba{in[0], in[1], in[2]}
                 : layer.colors == ColorMode::Grey ? Rgba{in[0], in[0], in[0]}
                                                   : file.palette[in[0]];
    color.a = layer.hasAlpha ? in[layer.pixelBytes() - 1] : 255;
    return color;
}

// Libraries differ in the last bit of a power, which rounding from a double hides.
float powerOf(float base, float exponent) {
    return static_cast<float>(std::pow(static_cast<double>(base), static_cast<double>(exponent)));
}

float toLinearLight(float level) {
    return level <= 0.04045F ? level / 12.92F : powerOf((level + 0.055F) / 1.055F, 2.4F);
}

float fromLinearLight(float light) {
    return light <= 0.0031308F ? light * 12.92F : 1.055F * powerOf(light, 1 / 2.4F) - 0.055F;
}

Rgba laidOver(Rgba below, Rgba above, const Layer& layer) {
    if (above.a == 0) return below;
    if (layer.opacity == 1 && (above.a == 255 || below.a == 0)) return above;
    const auto fraction = [](std::uint8_t level) { return static_cast<float>(level) / 255; };
    const auto level = [](float part) { return static_cast<std::uint8_t>(std::lround(part * 255)); };
    const float cover = fraction(above.a) * layer.opacity;
    const float alpha = cover + fraction(below.a) * (1 - cover);
    if (level(alpha) == 0) return below;
    const auto mixed = [&](std::uint8_t under, std::uint8_t over) {
        if (!layer.linearLight) return level(std::lerp(fraction(under), fraction(over), cover / alpha));
        return level(fromLinearLight(
            std::lerp(toLinearLight(fraction(under)), toLinearLight(fraction(over)), cover / alpha)));
    };
    return {mixed(below.r, above.r), mixed(below.g, above.g), mixed(below.b, above.b), level(alpha)};
}

Status drawLayer(Image& canvas, const Layer& layer, const File& file) {
    const int step = layer.pixelBytes();
    std::vector<std::uint8_t> pixels;
    auto stored = layer.tiles.begin();
    for (int top = layer.area.y; top < layer.area.bottom(); top += kTileSide)
        for (int left = layer.area.x; left < layer.area.right(); left += kTileSide, ++stored) {
            const Rect tile = intersect({left, top, kTileSide, kTileSide}, layer.area);
            pixels.resize(tile.size().area() * step);
            if (Status unpacked = unpackTile(*stored, file.compression, step, pixels); !unpacked)
                return unpacked;
            const Rect shown = intersect(tile, canvas.bounds());
            for (int y = shown.y; y < shown.bottom(); ++y, mayYield())
                for (int x = shown.x; x < shown.right(); ++x) {
                    const int at = ((y - top) * tile.w + x - left) * step;
                    canvas.at(x, y) = laidOver(canvas.at(x, y), colorAt(&pixels[at], layer, file), layer);
                }
        }
    return {};
}

Result<Image> drawLayers(const File& file, std::span<const std::size_t> shown) {
    for (const std::size_t index : shown)
        if (const Status& drawable = file.layers[index].drawable; !drawable) return drawable.error();
    Image canvas(file.canvas);
    for (const std::size_t index : shown)
        if (const Status drawn = drawLayer(canvas, file.layers[index], file); !drawn) return drawn.error();
    return canvas;
}

Result<Image> render(std::string_view bytes) {
    const auto file = parse(bytes);
    if (!file) return file.error();
    std::vector<std::size_t> shown;
    for (std::size_t index = 0; index < file->layers.size(); ++index)
        if (file->layers[index].shown) shown.push_back(index);
    return drawLayers(*file, shown);
}

Result<std::vector<FileLayer>> layersOf(std::string_view bytes) {
    const auto file = parse(bytes);
    if (!file) return file.error();
    std::vector<FileLayer> layers;
    for (const Layer& layer : file->layers) layers.push_back({layer.name, !layer.shown});
    return layers;
}

Result<Animation> renderLayers(std::string_view bytes, std::span<const std::size_t> shown) {
    const auto file = parse(bytes);
    if (!file) return file.error();
    return stillAnimation(drawLayers(*file, shown));
}

}  // namespace
}  // namespace xcf

Decoder xcfDecoder() {
    return {.recognises = xcf::isXcf,
            .size = xcf::canvasSize,
            .decode = xcf::render,
            .listLayers = xcf::layersOf,
            .decodeLayers = xcf::renderLayers};
}

}  // namespace flipsheet::inline image
