#include <fmt/core.h>

#include "core/base/limits.hpp"
#include "core/image/codecs/decoders.hpp"
#include "core/image/codecs/frame_grid.hpp"
#include "core/image/layered/aseprite/cels.hpp"

namespace flipsheet::inline image {
namespace aseprite {
namespace {

// Linked cels cost a file a few bytes each, so its length says nothing about the work to be done.
constexpr std::int64_t kMostSheetsDrawn = 16;

// A cel, or with none a group that is drawn on a canvas of its own.
struct Item {
    int layer = 0;
    int zIndex = 0;
    const Cel* cel = nullptr;
};

// What each such group holds, bottom first. The sprite itself is under kNoLayer.
using Plan = std::map<int, std::vector<Item>>;

Plan planOf(const File& file, const Frame& frame) {
    Plan plan{{kNoLayer, {}}};
    for (const auto& [layer, cel] : frame.cels) {
        if (!file.layers[layer].shown) continue;
        for (Item item{layer, cel.zIndex, &cel};;) {
            const int group = file.blendsGroups ? file.layers[item.layer].parent : kNoLayer;
            const bool known = plan.contains(group);
            plan[group].push_back(item);
            if (known) break;
            item = {.layer = group};
        }
    }
    for (auto& [group, items] : plan)
        std::ranges::stable_sort(items, {}, [&](const Item& item) {
            return std::pair(file.layers[item.layer].place + item.zIndex, item.zIndex);
        });
    return plan;
}

Status checkWork(const File& file) {
    std::int64_t pixels = 0;
    for (const Frame& frame : file.frames)
        for (const auto& [group, items] : planOf(file, frame))
            for (const Item& item : items) {
                if (item.cel != nullptr) pixels += item.cel->data.size.area();
                if (item.cel == nullptr || item.cel->data.tiles) pixels += file.canvas.area();
            }
    if (pixels <= kMostSheetsDrawn * kMaxImageSide * kMaxImageSide) return {};
    return Error{
        fmt::format("the layers of all frames hold {} pixels, past the limit of {} sheets of {} px a side",
                    pixels, kMostSheetsDrawn, kMaxImageSide)};
}

Status drawGroup(Image& canvas, int group, const Plan& plan, const File& file, const Colors& palette,
                 CelPainter& painter) {
    for (const Item& item : plan.at(group)) {
        const Layer& layer = file.layers[item.layer];
        Image own(item.cel != nullptr ? Size{} : file.canvas);
        Status drawn = item.cel != nullptr ? painter.draw(canvas, *item.cel, layer, palette)
                                           : drawGroup(own, item.layer, plan, file, palette, painter);
        if (!drawn) return drawn;
        blendImage(canvas, own, {}, layer.blend);
    }
    return {};
}

Result<Animation> render(Result<File> file, std::size_t mostFrames) {
    if (!file) return file.error();
    if (file->frames.size() > mostFrames) file->frames.resize(mostFrames);
    if (const Status allowed = checkWork(*file); !allowed) return allowed.error();
    auto animation = blankAnimation(file->canvas, file->frames.size());
    if (!animation) return animation;

    // On a background layer the transparent index is a colour like any other.
    const bool backed = file->pixelBytes == 1 && std::ranges::any_of(file->layers, [](const Layer& layer) {
                            return layer.background && layer.shown;
                        });
    CelPainter painter(*file);
    const bool alone = file->frames.size() == 1;
    Image scratch(alone ? Size{} : file->canvas);
    Image& canvas = alone ? animation->grid : scratch;
    for (std::size_t index = 0; index < file->frames.size(); ++index) {
        const Frame& frame = file->frames[index];
        const Colors& palette = file->palettes[frame.palette];
        canvas.fill(canvas.bounds(), backed ? palette[file->transparentIndex] : Rgba{});
        if (const Status drawn = drawGroup(canvas, kNoLayer, planOf(*file, frame), *file, palette, painter);
            !drawn)
            return drawn.error().within(fmt::format("frame {}", index + 1));
        animation->grid.paste(scratch, scratch.bounds(), animation->cells[index].rect.corner());
        animation->cells[index].duration = frame.duration;
    }
    animation->tags = std::move(file->tags);
    animation->slices = std::move(file->slices);
    if (!file->squarePixels)
        animation->warnings.emplace_back("the file's pixels are not square; they are shown square");
    return animation;
}

Result<std::vector<FileLayer>> layersOf(std::string_view bytes) {
    const auto file = parse(bytes);
    if (!file) return file.error();
    std::vector<FileLayer> layers;
    for (const Layer& layer : file->layers)
        if (layer.listed) layers.push_back({layer.name, !layer.shown});
    return layers;
}

Result<Animation> renderLayers(std::string_view bytes, std::span<const std::size_t> shown) {
    auto file = parse(bytes);
    if (!file) return file.error();
    std::vector<Layer*> listed;
    for (Layer& layer : file->layers) {
        layer.shown = false;
        if (layer.listed) listed.push_back(&layer);
    }
    // The layers trade places among themselves, since a cel's z-index counts the hidden ones too.
    std::vector<int> places;
    for (const std::size_t index : shown) places.push_back(listed[index]->place);
    // A new order may part a group's members, so each then takes its groups' opacity along.
    const bool ungroups = file->blendsGroups && !std::ranges::is_sorted(places);
    if (ungroups) file->blendsGroups = false;
    std::ranges::sort(places);
    for (std::size_t i = 0; i < shown.size(); ++i) {
        Layer& layer = *listed[shown[i]];
        layer.shown = true;
        layer.place = places[i];
        for (int group = layer.parent; ungroups && group != kNoLayer; group = file->layers[group].parent)
            layer.blend.opacity = multiply255(layer.blend.opacity, file->layers[group].blend.opacity);
    }
    return render(std::move(file), SIZE_MAX);
}

}  // namespace
}  // namespace aseprite

Decoder asepriteDecoder() {
    return {.recognises = aseprite::isAseprite,
            .size = aseprite::canvasSize,
            .decode =
                [](std::string_view bytes) { return onlyFrame(aseprite::render(aseprite::parse(bytes), 1)); },
            .isAnimated = aseprite::isAseprite,
            .decodeFrames =
                [](std::string_view bytes) { return aseprite::render(aseprite::parse(bytes), SIZE_MAX); },
            .listLayers = aseprite::layersOf,
            .decodeLayers = aseprite::renderLayers};
}

}  // namespace flipsheet::inline image
