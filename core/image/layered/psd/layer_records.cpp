#include "core/image/layered/psd/layer_records.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "core/base/limits.hpp"
#include "core/base/unicode.hpp"

namespace flipsheet::inline image::psd {
namespace {

using namespace std::string_view_literals;
using Blocks = std::map<std::string_view, std::string_view>;

// In the order of BlendMode.
constexpr std::string_view kModeKeys[] = {"norm", "mul ", "scrn", "over", "dark", "lite", "div ",
                                          "idiv", "hLit", "sLit", "diff", "smud", "hue ", "sat ",
                                          "colr", "lum ", "lddg", "fsub", "fdiv"};
constexpr std::string_view kWideKeys[] = {"LMsk", "Lr16", "Lr32", "Layr", "Mt16", "Mt32", "Mtrn",
                                          "Alph", "FMsk", "lnk2", "FEid", "FXid", "PxSD"};
constexpr std::string_view kAdjustmentKeys[] = {"brit", "levl", "curv", "expA", "vibA", "hue ",
                                                "hue2", "blnc", "blwh", "phfl", "mixr", "clrL",
                                                "nvrt", "post", "thrs", "grdm", "selc"};
constexpr std::pair<std::string_view, std::string_view> kUnreadKeys[] = {
    {"vmsk", "a vector shape"}, {"vsms", "a vector shape"}, {"SoCo", "a fill"},
    {"GdFl", "a fill"},         {"PtFl", "a fill"},         {"artb", "an artboard"}};

enum Divider : std::uint32_t { OpenGroup = 1, ClosedGroup = 2, GroupBottom = 3 };
enum LayerFlag { Hidden = 2 };
enum MaskFlag { MaskOff = 2, MaskSoftened = 16 };

struct Record {
    Rect area{};
    std::vector<std::pair<int, std::uint64_t>> channelLengths{};
    std::string_view mode{};
    int opacity = 255;
    bool isClipped = false;
    int flags = 0;
    std::string_view mask{}, blendRanges{}, name{};
    Blocks blocks{};

    std::string_view block(std::string_view key) const { return blocks.contains(key) ? blocks.at(key) : ""; }
};

std::uint64_t readLength(ByteReader& in, bool isWide) {
    const std::uint64_t first = in.u32BigEndian();
    return isWide ? first << 32 | in.u32BigEndian() : first;
}

Rect readArea(ByteReader& in) {
    const auto edge = [&] {
        return std::clamp(static_cast<std::int32_t>(in.u32BigEndian()), -kMaxCoordinate, kMaxCoordinate);
    };
    const int top = edge(), left = edge(), bottom = edge(), right = edge();
    return rectFromEdges(left, top, std::max(left, right), std::max(top, bottom));
}

Result<Record> readRecord(ByteReader& in, const Header& header) {
    Record record{readArea(in)};
    for (int left = in.u16BigEndian(); left > 0 && !in.cutShort(); --left) {
        const int channel = static_cast<std::int16_t>(in.u16BigEndian());
        record.channelLengths.emplace_back(channel, readLength(in, header.isLarge));
    }
    if (in.take(4) != "8BIM") return damaged(kTypeName, "a layer's description is not where it should be");
    record.mode = in.take(4);
    record.opacity = in.u8();
    record.isClipped = in.u8() != 0;
    record.flags = in.u8();
    in.skip(1);
    ByteReader extra(takeSection(in));
    record.mask = takeSection(extra);
    record.blendRanges = takeSection(extra);
    record.name = extra.take(extra.u8());
    extra.skip(3 - record.name.size() % 4);
    record.blocks = readBlocks(extra, header, 1);
    return record;
}

// Effects are a tree of keys and values, in which it is enough to find a switch that is on.
bool hasEffects(const Record& record) {
    return std::ranges::any_of(std::array{"lfx2"sv, "lmfx"sv, "lfxs"sv}, [&](std::string_view key) {
        const std::string_view effects = record.block(key);
        return effects.find("enabbool\1") != std::string_view::npos &&
               effects.find("masterFXSwitchbool\0"sv) == std::string_view::npos;
    });
}

bool hasBlendingOptions(const Record& record) {
    for (ByteReader ranges(record.blendRanges); ranges.rest().size() >= 4;)
        if (ranges.u32BigEndian() != 0xFFFF) return true;
    const bool clipsOneByOne = record.block("clbl").starts_with('\0');
    return clipsOneByOne || ByteReader(record.block("knko")).u8() != 0 || !record.block("brst").empty();
}

std::string_view unreadOf(const Record& record) {
    if (hasEffects(record)) return "layer effects";
    for (const auto& [key, feature] : kUnreadKeys)
        if (record.blocks.contains(key)) return feature;
    return hasBlendingOptions(record) ? "advanced blending options" : "";
}

void takeMask(stack::Node& node, const Record& record, const Channels& channels,
              const std::shared_ptr<const Header>& header) {
    ByteReader in(record.mask);
    const Rect area = readArea(in);
    const std::uint8_t outside = in.u8();
    const int flags = in.u8();
    if (in.cutShort() || (flags & MaskOff) != 0 || !channels.contains(kMaskChannel)) return;
    if ((flags & MaskSoftened) != 0) node.unread = "a mask with a feather or a density";
    node.masks.emplace_back([=, stored = channels.at(kMaskChannel)]() -> Result<stack::Mask> {
        Result<stack::Piece> piece = maskPixels(*header, area, stored);
        if (!piece) return piece.error();
        return stack::Mask{*std::move(piece), outside};
    });
}

stack::Node nodeOf(const Record& record, std::string_view mode) {
    stack::Node node{.name = std::string(record.name),
                     .visible = (record.flags & Hidden) == 0,
                     .blend = {.opacity = record.opacity},
                     .clipping = record.isClipped ? stack::Clipping::ToBase : stack::Clipping::None,
                     .unread = std::string(unreadOf(record)),
                     .passesThrough = mode == "pass"};
    if (ByteReader name(record.block("luni")); !name.rest().empty())
        node.name = toUtf8(name.take(std::uint64_t{2} * name.u32BigEndian()), "UTF-16BE");
    if (ByteReader fill(record.block("iOpa")); !fill.rest().empty())
        node.blend.opacity = multiply255(node.blend.opacity, fill.u8());
    if (const auto* known = std::ranges::find(kModeKeys, mode); known != std::end(kModeKeys))
        node.blend.mode = static_cast<BlendMode>(known - std::begin(kModeKeys));
    else if (!node.passesThrough)
        node.unread = "a rare blend mode";
    return node;
}

}  // namespace

std::string_view takeSection(ByteReader& in, bool isWide) {
    return in.take(readLength(in, isWide));
}

Blocks readBlocks(ByteReader in, const Header& header, int padding) {
    Blocks blocks;
    for (std::string_view mark = in.take(4); mark == "8BIM" || mark == "8B64"; mark = in.take(4)) {
        const std::string_view key = in.take(4);
        const std::string_view data =
            takeSection(in, header.isLarge && (mark == "8B64" || std::ranges::count(kWideKeys, key) > 0));
        blocks.emplace(key, data);
        in.skip((padding - data.size() % padding) % padding);
    }
    return blocks;
}

Result<std::vector<stack::Node>> readLayers(std::string_view section, const Header& header) {
    ByteReader in(section);
    const std::size_t count = std::abs(static_cast<std::int16_t>(in.u16BigEndian()));
    if (count > stack::kMaxLayers) return stack::tooManyLayers();
    std::vector<Record> records;
    while (records.size() < count) {
        Result<Record> record = readRecord(in, header);
        if (!record) return record.error();
        records.push_back(*std::move(record));
    }

    // A group is stored from the back: a divider, its members, and then its own record.
    const auto shared = std::make_shared<const Header>(header);
    std::vector<std::vector<stack::Node>> levels(1);
    for (const Record& record : records) {
        Channels channels;
        for (const auto& [channel, length] : record.channelLengths) channels[channel] = in.take(length);
        if (in.cutShort()) return damaged(kTypeName, "a layer has less data than it states");
        ByteReader divider(record.block(record.blocks.contains("lsdk") ? "lsdk" : "lsct"));
        const std::uint32_t kind = divider.u32BigEndian();
        if (kind == GroupBottom) {
            if (levels.size() > kMaxNesting) return stack::nestedTooDeeply();
            levels.emplace_back();
            continue;
        }
        const bool isGroup = kind == OpenGroup || kind == ClosedGroup;
        stack::Node node =
            nodeOf(record, isGroup && divider.take(4) == "8BIM" ? divider.take(4) : record.mode);
        takeMask(node, record, channels, shared);
        if (isGroup) {
            if (levels.size() == 1) return damaged(kTypeName, "a group has no beginning");
            node.members = std::move(levels.back());
            levels.pop_back();
        } else if (std::ranges::any_of(kAdjustmentKeys,
                                       [&](std::string_view key) { return record.blocks.contains(key); })) {
            node.unread = "an adjustment";
        } else {
            node.passesThrough = false;
            node.pixels = [shared, area = record.area, channels](std::size_t) {
                return layerPixels(*shared, area, channels);
            };
        }
        levels.back().push_back(std::move(node));
    }
    if (levels.size() > 1) return damaged(kTypeName, "a group has no end");
    return std::move(levels.front());
}

}  // namespace flipsheet::inline image::psd
