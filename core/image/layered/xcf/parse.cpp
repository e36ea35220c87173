#include <fmt/core.h>

#include <bit>
#include <charconv>
#include <deque>
#include <map>
#include <ranges>

#include "core/base/byte_reader.hpp"
#include "core/base/limits.hpp"
#include "core/image/codecs/decoders.hpp"
#include "core/image/layered/layer_names.hpp"
#include "core/image/layered/xcf/file.hpp"

namespace flipsheet::inline image::xcf {
namespace {

constexpr std::size_t kSignatureLength = 14;
constexpr int kWidePointersSince = 11, kFiltersSince = 20, kNewestVersion = 23;
constexpr std::uint32_t kLegacyNormalMode = 0, kNormalMode = 28, kPassThroughMode = 61;

enum class Property : std::uint32_t {
    End = 0,
    Palette = 1,
    FloatingSelection = 5,
    Opacity = 6,
    Mode = 7,
    Visible = 8,
    ApplyMask = 11,
    Offsets = 15,
    Compression = 17,
    Group = 29,
    Path = 30,
    FloatOpacity = 33,
    CompositeMode = 35,
    CompositeSpace = 36,
};

struct Properties {
    std::map<Property, std::string_view> values;

    bool has(Property id) const { return values.contains(id); }
    ByteReader of(Property id) const { return ByteReader(has(id) ? values.at(id) : std::string_view{}); }
    std::uint32_t number(Property id, std::uint32_t absent) const {
        return has(id) ? of(id).u32BigEndian() : absent;
    }
    // A choice that GIMP made by itself is stored negated.
    std::int64_t choice(Property id) const {
        return std::abs(std::int64_t{static_cast<std::int32_t>(number(id, 0))});
    }
};

Properties readProperties(ByteReader& in) {
    Properties properties;
    while (true) {
        const auto id = static_cast<Property>(in.u32BigEndian());
        std::uint64_t length = in.u32BigEndian();
        if (id == Property::End) return properties;
        // Old versions state this one's length wrongly.
        if (id == Property::Palette) length = 4 + std::uint64_t{3} * ByteReader(in.rest()).u32BigEndian();
        properties.values[id] = in.take(length);
    }
}

// What a layer uses that is not drawn here, if anything.
std::string_view unreadFeature(const Properties& properties, bool masked, bool filtered, float opacity) {
    const bool group = properties.has(Property::Group);
    const std::uint32_t mode = properties.number(Property::Mode, kLegacyNormalMode);
    if (properties.has(Property::FloatingSelection)) return "a floating selection";
    if (masked && properties.number(Property::ApplyMask, 1) != 0) return "a layer mask";
    if (filtered) return "a layer filter";
    if (group && opacity < 1) return "a translucent layer group";
    if (mode == kLegacyNormalMode || (group && mode == kPassThroughMode)) return {};
    if (mode != kNormalMode || properties.choice(Property::CompositeMode) > 1 ||
        properties.choice(Property::CompositeSpace) > 3)
        return "a layer mode other than Normal";
    return {};
}

class Parser {
public:
    explicit Parser(std::string_view bytes) : bytes_(bytes), pointersLeft_(bytes.size() / 4) {
        std::from_chars(bytes.data() + 10, bytes.data() + 13, version_);
    }

    Result<File> parse() {
        const auto canvas = canvasSize(bytes_);
        if (!canvas) return canvas.error();
        file_.canvas = *canvas;
        if (version_ > kNewestVersion) return notRead("files of so new a GIMP");
        ByteReader in = at(kSignatureLength + 12);
        const std::uint32_t eightBits = version_ == 4 ? 0 : 150;
        const std::uint32_t precision = version_ >= 4 ? in.u32BigEndian() : eightBits;
        const Properties properties = readProperties(in);
        const std::vector<std::string_view> layers = pointers(in);
        pointers(in);  // to channels, which are no part of the picture
        if (in.cutShort() || broken_) return cutShort(kTypeName);
        if (precision != eightBits) return notRead("GIMP files of more than 8 bits or in linear light");

        file_.compression = static_cast<Compression>(properties.of(Property::Compression).u8());
        if (file_.compression > Compression::Zlib) return notRead("GIMP files with this compression");
        ByteReader colors = properties.of(Property::Palette);
        colors.skip(4);
        for (Rgba& color : file_.palette) color = {colors.u8(), colors.u8(), colors.u8(), 255};
        for (const std::string_view layer : layers)
            if (const Status read = readLayer(ByteReader(layer)); !read) return read.error();
        for (Stored& stored : std::views::reverse(stored_)) {
            if (stored.isGroup) continue;
            nameOf(stored);
            file_.layers.push_back(std::move(stored.layer));
        }
        return std::move(file_);
    }

private:
    struct Stored {
        Layer layer;
        std::string_view name;
        Stored* group = nullptr;
        bool isGroup = false;
    };

    ByteReader at(std::uint64_t offset) const {
        ByteReader in(bytes_);
        in.skip(offset);
        return in;
    }

    // The file from there on; empty for a null pointer.
    std::string_view pointer(ByteReader& in) {
        std::uint64_t offset = in.u32BigEndian();
        if (version_ >= kWidePointersSince) offset = offset << 32 | in.u32BigEndian();
        // Reading more pointers than the file has room for means that lists are shared, without end.
        if (in.cutShort() || offset >= bytes_.size() || pointersLeft_ == 0) broken_ = true;
        if (broken_ || offset == 0) return {};
        --pointersLeft_;
        return bytes_.substr(offset);
    }

    std::vector<std::string_view> pointers(ByteReader& in) {
        std::vector<std::string_view> list;
        for (std::string_view next = pointer(in); !next.empty(); next = pointer(in)) list.push_back(next);
        return list;
    }

    // Only the first level holds pixels, but the others end the layer, and so tell if it is whole.
    std::vector<std::string_view> tilesOf(std::string_view hierarchy) {
        ByteReader in(hierarchy);
        in.skip(12);
        std::vector<std::string_view> tiles;
        for (const std::string_view stored : pointers(in)) {
            ByteReader level(stored);
            level.skip(8);
            // In the later levels, the closing null is four bytes wide in every version.
            if (tiles.empty())
                tiles = pointers(level);
            else if (level.u32(); level.cutShort())
                broken_ = true;
        }
        return tiles;
    }

    // A group is stored before its members, each with the path of indices that leads to it.
    Stored* groupOf(const Properties& properties) {
        const std::size_t depth =
            std::max<std::size_t>(properties.of(Property::Path).rest().size() / 4, 1) - 1;
        groups_.resize(std::min(depth, groups_.size()));
        return groups_.empty() ? nullptr : groups_.back();
    }

    std::string nameOf(Stored& stored) {
        if (stored.layer.name.empty())
            stored.layer.name =
                names_.next(stored.group != nullptr ? nameOf(*stored.group) : "", stored.name);
        return stored.layer.name;
    }

    Status readLayer(ByteReader in) {
        const std::uint32_t width = in.u32BigEndian();
        const std::uint32_t height = in.u32BigEndian();
        const std::uint32_t type = in.u32BigEndian();
        const std::string_view name = in.take(in.u32BigEndian());
        const Properties properties = readProperties(in);
        Stored* group = groupOf(properties);
        Layer& layer = stored_.emplace_back(Stored{{}, name, group, properties.has(Property::Group)}).layer;
        layer.tiles = tilesOf(pointer(in));
        const bool masked = !pointer(in).empty();
        const bool filtered = version_ >= kFiltersSince && !pointers(in).empty();
        if (in.cutShort() || broken_) return cutShort(kTypeName);

        layer.opacity = properties.has(Property::FloatOpacity)
                            ? std::bit_cast<float>(properties.number(Property::FloatOpacity, 0))
                            : static_cast<float>(properties.number(Property::Opacity, 255)) / 255;
        layer.opacity = std::min(layer.opacity, 1.0F);
        layer.shown = properties.number(Property::Visible, 1) != 0 && layer.opacity > 0 &&
                      (group == nullptr || group->layer.shown);
        if (!(layer.opacity > 0)) layer.opacity = 0;
        if (group != nullptr) layer.drawable = group->layer.drawable;
        if (const auto feature = unreadFeature(properties, masked, filtered, layer.opacity); !feature.empty())
            layer.drawable = notRead(fmt::format("GIMP files with {}", feature));
        if (properties.has(Property::Group))
            groups_.push_back(&stored_.back());
        else if (layer.drawable)
            layer.drawable = describePixels(layer, width, height, type, properties);
        if (groups_.size() > kMaxNesting)
            return Error{fmt::format("groups are nested past the limit of {} levels", kMaxNesting)};
        return {};
    }

    static Status describePixels(Layer& layer, std::uint32_t width, std::uint32_t height, std::uint32_t type,
                                 const Properties& properties) {
        const auto size = allowedSize(width, height);
        if (!size) return size.error().within("a layer");
        ByteReader offsets = properties.of(Property::Offsets);
        const auto offset = [&] {
            constexpr int kFarOutside = 1 << 20;
            return std::clamp(static_cast<std::int32_t>(offsets.u32BigEndian()), -kFarOutside, kFarOutside);
        };
        layer.area = {offset(), offset(), size->w, size->h};
        const auto tilesAlong = [](int side) { return (side + kTileSide - 1) / kTileSide; };
        if (type > 5 || std::ssize(layer.tiles) != std::int64_t{tilesAlong(size->w)} * tilesAlong(size->h))
            return damaged(kTypeName, "a layer's pixels do not fit its description");
        layer.colors = static_cast<ColorMode>(type / 2);
        layer.hasAlpha = type % 2 == 1;
        layer.linearLight = properties.number(Property::Mode, kLegacyNormalMode) == kNormalMode &&
                            properties.choice(Property::CompositeSpace) <= 1;
        return {};
    }

    std::string_view bytes_;
    std::size_t pointersLeft_;
    int version_ = 0;
    bool broken_ = false;
    std::deque<Stored> stored_;  // from the front
    std::vector<Stored*> groups_;
    LayerNames names_;
    File file_;
};

}  // namespace

bool isXcf(std::string_view bytes) {
    return bytes.size() >= kSignatureLength && bytes.starts_with("gimp xcf ") && bytes[13] == '\0';
}

Result<Size> canvasSize(std::string_view bytes) {
    ByteReader in(bytes.substr(kSignatureLength));
    const std::uint32_t width = in.u32BigEndian();
    const std::uint32_t height = in.u32BigEndian();
    if (in.cutShort()) return cutShort(kTypeName);
    return allowedSize(width, height);
}

Result<File> parse(std::string_view bytes) {
    return Parser(bytes).parse();
}

}  // namespace flipsheet::inline image::xcf
