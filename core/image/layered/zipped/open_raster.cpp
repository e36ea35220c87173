#include <algorithm>
#include <cmath>

#include "core/base/limits.hpp"
#include "core/base/strings.hpp"
#include "core/image/layered/zipped/container.hpp"

namespace flipsheet::inline image {
namespace open_raster {
namespace {

constexpr std::string_view kTypeName = "OpenRaster";
// In the order of BlendMode.
constexpr std::string_view kOperators[] = {
    "svg:src-over",   "svg:multiply",    "svg:screen",     "svg:overlay",    "svg:darken",
    "svg:lighten",    "svg:color-dodge", "svg:color-burn", "svg:hard-light", "svg:soft-light",
    "svg:difference", "svg:exclusion",   "svg:hue",        "svg:saturation", "svg:color",
    "svg:luminosity", "svg:plus",        "krita:subtract", "krita:divide"};

stack::Node nodeOf(pugi::xml_node element) {
    const double opacity = parseNumber(element.attribute("opacity").value()).value_or(1);
    stack::Node node{
        .name = element.attribute("name").value(),
        .visible = std::string_view(element.attribute("visibility").value()) != "hidden",
        .blend = {.opacity = static_cast<int>(std::lround(255 * std::clamp(opacity, 0.0, 1.0)))}};
    const std::string_view name = element.attribute("composite-op").as_string("svg:src-over");
    if (name == "svg:src-atop" || element.attribute("alpha-preserve").as_bool())
        node.clipping = stack::Clipping::ToBelow;
    if (const auto* known = std::ranges::find(kOperators, name); known != std::end(kOperators))
        node.blend.mode = static_cast<BlendMode>(known - std::begin(kOperators));
    else if (name != "svg:src-atop")
        node.unread = "a rare blend mode";
    return node;
}

struct StackReader {
    std::shared_ptr<zipped::Container> container;
    std::size_t count = 0;

    Status read(pugi::xml_node group, std::vector<stack::Node>& nodes, int depth) {
        if (depth > kMaxNesting) return stack::nestedTooDeeply();
        for (pugi::xml_node element = group.last_child(); !element.empty();
             element = element.previous_sibling()) {
            if (element.type() != pugi::node_element) continue;
            if (++count > stack::kMaxLayers) return stack::tooManyLayers();
            stack::Node& node = nodes.emplace_back(nodeOf(element));
            const std::string_view kind = element.name();
            const std::string source = element.attribute("src").value();
            if (kind == "stack") {
                node.passesThrough = std::string_view(element.attribute("isolation").value()) == "auto" &&
                                     node.blend.mode == BlendMode::Normal && node.blend.opacity == 255;
                if (Status members = read(element, node.members, depth + 1); !members) return members;
            } else if (kind == "layer" && lowerCase(source).ends_with(".png")) {
                node.pixels = [container = container, source,
                               at = zipped::offsetOf(element)](std::size_t) -> Result<stack::Piece> {
                    Result<Image> image = container->readPng(source);
                    if (!image) return image.error();
                    return stack::Piece{*std::move(image), at};
                };
            } else {
                node.unread = "a filter, text or vector art";
            }
        }
        return {};
    }
};

Result<stack::File> parse(std::string_view bytes) {
    const auto container = zipped::Container::open(bytes, kTypeName);
    if (!container) return container.error();
    pugi::xml_document xml;
    if (const Status read = (*container)->readXml("stack.xml", xml); !read) return read.error();
    const pugi::xml_node image = xml.child("image");
    const Result<Size> canvas = allowedSize(image.attribute("w").as_llong(), image.attribute("h").as_llong());
    if (!canvas) return canvas.error();
    stack::File file{*canvas};
    if (const Status read = StackReader{*container}.read(image.child("stack"), file.layers, 0); !read)
        return read.error();
    zipped::takeFlattened(file, *container);
    return file;
}

}  // namespace
}  // namespace open_raster

Decoder openRasterDecoder() {
    return stack::decoderOf<open_raster::parse>(
        [](std::string_view bytes) { return zipped::hasMimeType(bytes, "image/openraster", "stack.xml"); });
}

}  // namespace flipsheet::inline image
