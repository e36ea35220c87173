#include <algorithm>
#include <set>

#include "core/base/limits.hpp"
#include "core/image/inline_image.hpp"
#include "core/image/layered/zipped/container.hpp"
#include "core/image/layered/zipped/krita_tiles.hpp"

namespace flipsheet::inline image {
namespace krita {
namespace {

// In the order of BlendMode.
constexpr std::string_view kOperators[] = {
    "normal",     "multiply",       "screen", "overlay",   "darken", "lighten",    "dodge", "burn",
    "hard_light", "soft_light_svg", "diff",   "exclusion", "hue",    "saturation", "color", "luminize",
    "add",        "subtract",       "divide"};
constexpr std::pair<std::string_view, std::string_view> kUnreadKinds[] = {
    {"shapelayer", "vector art"},
    {"adjustmentlayer", "a filter"},
    {"generatorlayer", "a fill"},
    {"clonelayer", "a clone of another"},
    {"filelayer", "a link to a file"}};

// The tiles that a layer shows from some time on.
struct Drawing {
    std::string part;
    Point offset;
};

std::string_view textOf(pugi::xml_node element, const char* attribute) {
    return element.attribute(attribute).value();
}

bool isRgba(pugi::xml_node element) {
    return textOf(element, "colorspacename") == "RGBA";
}

class Reader {
public:
    explicit Reader(std::shared_ptr<zipped::Container> container) : container_(std::move(container)) {
        // It is named after the image, but not in every version with the same letters.
        constexpr std::string_view kLayers = "/layers/";
        for (const ZipEntry& entry : container_->entries())
            if (const std::size_t at = entry.name.rfind(kLayers); at != std::string::npos)
                folder_ = entry.name.substr(0, at + kLayers.size());
    }

    Result<stack::File> read(pugi::xml_node image) {
        const Result<Size> canvas =
            allowedSize(image.attribute("width").as_llong(), image.attribute("height").as_llong());
        if (!canvas) return canvas.error();
        canvas_ = *canvas;
        stack::File file{canvas_};
        zipped::takeFlattened(file, container_);
        if (!isRgba(image)) {
            if (file.flattened) return file;
            return notRead("Krita files in another colour space than 8-bit RGB, without a flattened picture");
        }
        const Result<std::string> background =
            fromBase64(textOf(image.child("ProjectionBackgroundColor"), "ColorData"));
        if (const Rgba color = background ? pixelOf(*background) : Rgba{}; color.a != 0)
            file.layers.push_back({.name = "Canvas colour", .pixels = [color, size = canvas_](std::size_t) {
                                       stack::Piece piece{Image(size)};
                                       piece.image.fill(rectOf(size), color);
                                       return piece;
                                   }});
        if (const Status read = readLayers(image, file.layers, 0); !read) return read.error();
        file.durations = timeFrames(image.child("animation"));
        return file;
    }

private:
    // A frame lasts until any layer's next drawing, or the end of the range that Krita plays.
    std::vector<Ticks> timeFrames(pugi::xml_node animation) {
        const int from = std::clamp(animation.child("range").attribute("from").as_int(), 0, kMaxCoordinate);
        const int to =
            std::clamp(animation.child("range").attribute("to").as_int(kMaxCoordinate), from, kMaxCoordinate);
        const int rate =
            std::clamp(animation.child("framerate").attribute("value").as_int(24), 1, kMaxGameRate);
        *starts_ = {from};
        starts_->insert(starts_->end(), keyTimes_.upper_bound(from), keyTimes_.upper_bound(to));
        std::vector<Ticks> durations;
        for (std::size_t frame = 0; starts_->size() > 1 && frame < starts_->size(); ++frame) {
            const int end = frame + 1 < starts_->size() ? (*starts_)[frame + 1] : to + 1;
            durations.push_back(
                std::min(Ticks{std::chrono::seconds{end - (*starts_)[frame]}} / rate, kMaxDuration));
        }
        return durations;
    }

    // Older versions write these two elements in capitals.
    static pugi::xml_node listIn(pugi::xml_node parent, const char* name, const char* oldName) {
        return parent.child(name).empty() ? parent.child(oldName) : parent.child(name);
    }

    Status readLayers(pugi::xml_node parent, std::vector<stack::Node>& nodes, int depth) {
        if (depth > kMaxNesting) return stack::nestedTooDeeply();
        for (pugi::xml_node element = listIn(parent, "layers", "LAYERS").last_child(); !element.empty();
             element = element.previous_sibling()) {
            const std::string_view kind = textOf(element, "nodetype");
            if (kind.empty() || kind == "referenceimages") continue;
            if (++count_ > stack::kMaxLayers) return stack::tooManyLayers();
            stack::Node& node = nodes.emplace_back(nodeOf(element));
            Status read = readMasks(element, node);
            if (read && kind == "grouplayer") {
                node.passesThrough = element.attribute("passthrough").as_bool();
                read = readLayers(element, node.members, depth + 1);
            } else if (read && kind == "paintlayer" && isRgba(element)) {
                read = readDrawings(element, node);
            } else {
                node.unread = "another colour space than 8-bit RGB";
                for (const auto& [known, feature] : kUnreadKinds)
                    if (kind == known) node.unread = feature;
            }
            if (!read) return read;
        }
        return {};
    }

    static stack::Node nodeOf(pugi::xml_node element) {
        stack::Node node{.name = std::string(textOf(element, "name")),
                         .visible = element.attribute("visible").as_bool(true),
                         .blend = {.opacity = std::clamp(element.attribute("opacity").as_int(255), 0, 255)}};
        if (const auto* known = std::ranges::find(
                kOperators, std::string_view(element.attribute("compositeop").as_string("normal")));
            known != std::end(kOperators))
            node.blend.mode = static_cast<BlendMode>(known - std::begin(kOperators));
        else
            node.unread = "a rare blend mode";
        const std::string_view channels = textOf(element, "channelflags");
        if (channels == "1110")
            node.clipping = stack::Clipping::ToBelow;
        else if (channels.find('0') != std::string_view::npos)
            node.unread = "channels that are turned off";
        if (!textOf(element, "layerstyle").empty()) node.unread = "a layer style";
        return node;
    }

    static Result<stack::Piece> tilesOf(zipped::Container& container, const Drawing& drawing, Size canvas) {
        const Result<std::string> stored = container.read(drawing.part);
        if (!stored) return stored.error();
        const Result<std::string> blank = container.read(drawing.part + ".defaultpixel");
        return readTiles(*stored, drawing.offset, canvas, blank ? pixelOf(*blank) : Rgba{});
    }

    Status readMasks(pugi::xml_node layer, stack::Node& node) {
        for (const pugi::xml_node mask : listIn(layer, "masks", "MASKS")) {
            const std::string_view kind = textOf(mask, "nodetype");
            if (kind == "selectionmask" || !mask.attribute("visible").as_bool()) continue;
            if (++count_ > stack::kMaxLayers) return stack::tooManyLayers();
            const Drawing drawing{folder_ + mask.attribute("filename").value() + ".pixelselection",
                                  zipped::offsetOf(mask)};
            if (kind != "transparencymask" || !textOf(mask, "keyframes").empty() ||
                !container_->holds(drawing.part)) {
                node.unread = "a mask that filters, transforms or moves";
                continue;
            }
            node.masks.emplace_back(
                [container = container_, drawing, canvas = canvas_]() -> Result<stack::Mask> {
                    Result<stack::Piece> piece = tilesOf(*container, drawing, canvas);
                    if (!piece) return piece.error();
                    return stack::Mask{*std::move(piece), 0};
                });
        }
        return {};
    }

    Status readDrawings(pugi::xml_node layer, stack::Node& node) {
        std::map<int, Drawing> drawings;
        pugi::xml_document keys;
        if (const std::string name(textOf(layer, "keyframes")); !name.empty())
            if (Status read = container_->readXml(folder_ + name, keys); !read) return read;
        for (const pugi::xml_node channel : keys.child("keyframes").children("channel"))
            for (const pugi::xml_node key : channel.children("keyframe")) {
                if (++keys_ > kMaxFrames) return tooMany("keyframes");
                if (textOf(channel, "name") != "content") {
                    node.unread = "animated opacity";
                    continue;
                }
                const int time = key.attribute("time").as_int();
                drawings[time] = {folder_ + key.attribute("frame").value(),
                                  zipped::offsetOf(key.child("offset"))};
                keyTimes_.insert(time);
            }
        if (drawings.empty())
            drawings[0] = {folder_ + layer.attribute("filename").value(), zipped::offsetOf(layer)};
        node.pixels = [container = container_, drawings, starts = starts_,
                       canvas = canvas_](std::size_t frame) -> Result<stack::Piece> {
            const auto next = drawings.upper_bound((*starts)[frame]);
            if (next == drawings.begin()) return stack::Piece{};
            return tilesOf(*container, std::prev(next)->second, canvas);
        };
        return {};
    }

    std::shared_ptr<zipped::Container> container_;
    std::string folder_;
    Size canvas_;
    std::size_t count_ = 0;
    int keys_ = 0;
    std::set<int> keyTimes_;
    // The time at which each frame starts, known once all layers are read.
    std::shared_ptr<std::vector<int>> starts_ = std::make_shared<std::vector<int>>();
};

Result<stack::File> parse(std::string_view bytes) {
    const auto container = zipped::Container::open(bytes, kTypeName);
    if (!container) return container.error();
    pugi::xml_document xml;
    if (const Status read = (*container)->readXml("maindoc.xml", xml); !read) return read.error();
    return Reader(*container).read(xml.child("DOC").child("IMAGE"));
}

}  // namespace
}  // namespace krita

Decoder kritaDecoder() {
    Decoder decoder = stack::decoderOf<krita::parse>([](std::string_view bytes) {
        return zipped::hasMimeType(bytes, "application/x-krita", "maindoc.xml");
    });
    decoder.isAnimated = [](std::string_view bytes) {
        const Result<stack::File> file = krita::parse(bytes);
        return file && !file->durations.empty();
    };
    return decoder;
}

}  // namespace flipsheet::inline image
