#include <fmt/core.h>

#include <pugixml.hpp>

#include "core/base/limits.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/formats/common/atlas.hpp"
#include "core/formats/sparrow/sparrow.hpp"

namespace flipsheet::formats {
namespace {

// Adobe Animate appends this many to a symbol's name, which may itself end in a digit.
constexpr std::size_t kSparrowDigits = 4;

// Gives the lines of offsets that come in rising order.
class LineCounter {
public:
    explicit LineCounter(std::string_view text) : text_(text) {}

    int lineAt(std::ptrdiff_t offset) {
        const std::ptrdiff_t end = std::clamp(offset, at_, std::ssize(text_));
        line_ += static_cast<int>(std::count(text_.begin() + at_, text_.begin() + end, '\n'));
        at_ = end;
        return line_;
    }

private:
    std::string_view text_;
    std::ptrdiff_t at_ = 0;
    int line_ = 1;
};

// From the text, before a tree is built of it.
Status checkElementCount(std::string_view text) {
    int frames = 0;
    int elements = 0;
    for (std::size_t at = text.find('<'); at != std::string_view::npos; at = text.find('<', at + 1)) {
        if (text.substr(at).starts_with("<SubTexture") && ++frames > kMaxFrames) return tooMany("frames");
        if (++elements > 10 * kMaxFrames)
            return Error{fmt::format("past the limit of {} XML tags", 10 * kMaxFrames)};
    }
    return {};
}

struct DepthCheck : pugi::xml_tree_walker {
    bool for_each(pugi::xml_node&) override { return depth() < kMaxNesting; }
};

Result<Region> sparrowRegion(pugi::xml_node node) {
    std::optional<Error> fault;
    const auto number = [&](const char* key, std::optional<double> absent, int least = -kMaxCoordinate) {
        const pugi::xml_attribute attribute = node.attribute(key);
        const std::optional<double> value =
            attribute.empty() ? absent : parseNumber(trimmed(attribute.value()));
        if (value && *value >= least && *value <= kMaxCoordinate) return *value;
        if (!fault)
            fault = Error{attribute.empty()
                              ? fmt::format("{} is missing", key)
                              : fmt::format("{} is {}, not a number from {} to {}", key,
                                            quotedBriefly(attribute.value()), least, kMaxCoordinate)};
        return 0.0;
    };
    const auto whole = [&](const char* key, std::optional<double> absent, int least = -kMaxCoordinate) {
        return static_cast<int>(std::lround(number(key, absent, least)));
    };

    Region region{.name = node.attribute("name").value(),
                  .rect = {whole("x", {}), whole("y", {}), whole("width", {}, 0), whole("height", {}, 0)},
                  .turn = node.attribute("rotated").as_bool() ? Turn::Clockwise : Turn::None,
                  .untrimmed = {whole("frameX", 0), whole("frameY", 0), whole("frameWidth", 0, 0),
                                whole("frameHeight", 0, 0)},
                  .flipX = node.attribute("flipX").as_bool(),
                  .flipY = node.attribute("flipY").as_bool()};
    if (!node.attribute("pivotX").empty() || !node.attribute("pivotY").empty())
        region.pivot = {number("pivotX", 0), number("pivotY", 0)};
    if (fault) return *fault;
    return region;
}

// A pivot is often written only on an animation's first frame, or where it changes.
void carryPivots(Atlas& atlas) {
    for (const Sequence& sequence : atlas.sequences) {
        const auto first = std::ranges::find_if(
            sequence.regions, [&](int region) { return atlas.regions[region].pivot.has_value(); });
        if (first == sequence.regions.end()) continue;
        std::optional<Vec2> carried = atlas.regions[*first].pivot;
        for (const int index : sequence.regions) {
            std::optional<Vec2>& pivot = atlas.regions[index].pivot;
            if (!pivot) pivot = carried;
            carried = pivot;
        }
    }
}

}  // namespace

bool isSparrowXml(std::string_view text) {
    return trimmed(text).starts_with('<') && text.find("<TextureAtlas") != std::string_view::npos;
}

Result<Import> importSparrow(const ImportRequest& request) {
    const std::string_view text = request.bytes;
    if (const Status few = checkElementCount(text); !few) return few.error();
    LineCounter lines(text);
    pugi::xml_document xml;
    if (const auto parsed =
            xml.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
        !parsed)
        return Error{fmt::format("line {}: the XML is broken: {}", lines.lineAt(parsed.offset),
                                 lowerCase(parsed.description()))};
    if (DepthCheck check; !xml.traverse(check))
        return Error{fmt::format("past the limit of {} levels of nesting", kMaxNesting)};

    const pugi::xml_node root = xml.child("TextureAtlas");
    Atlas atlas{.pages = {{root.attribute("imagePath").value(), request.path}}};
    for (const pugi::xml_node node : root.children("SubTexture")) {
        const int line = lines.lineAt(node.offset_debug());
        auto region = sparrowRegion(node);
        if (!region) return region.error().within(fmt::format("line {}", line));
        region->line = line;
        atlas.regions.push_back(*std::move(region));
    }
    if (atlas.regions.empty())
        return Error{
            "it has no SubTexture elements in a TextureAtlas; only Sparrow and Starling XML is read"};
    addNamedSequences(atlas, kSparrowDigits);
    carryPivots(atlas);
    return buildImport(std::move(atlas), request);
}

}  // namespace flipsheet::formats
