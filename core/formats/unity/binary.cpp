#include "core/formats/unity/binary.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>

#include "core/base/byte_reader.hpp"
#include "core/base/limits.hpp"
#include "core/base/strings.hpp"
#include "core/formats/common/frame_names.hpp"

namespace flipsheet::formats::unity {
namespace {

// The layouts of Unity 3.5 to Unity 6.
constexpr std::uint32_t kFirstLayout = 9, kWideLayout = 22, kLastLayout = 22;
constexpr std::int32_t kClipClass = 74, kScriptClass = 114;
constexpr std::size_t kMostFields = 100'000, kLongestName = 255;

// A class's fields are listed depth first.
struct Field {
    int level = 0;
    std::string_view type{}, name{};
    std::int32_t bytes = 0;
    bool isArray = false;  // its fields are the count and one item
    bool isPadded = false;
    std::size_t next = 0;  // the place after its own fields
};

struct Contents {
    std::vector<Field> fields{};  // of AnimationClip
    std::string_view clip{};
    std::vector<std::string> guids{};
};

Error damagedAsset() {
    return {"this binary asset of Unity's is damaged or cut short"};
}

std::uint64_t takeWide(ByteReader& in) {
    const std::uint64_t low = in.u32();
    return low | std::uint64_t{in.u32()} << 32;
}

std::string_view takeName(ByteReader& in) {
    const std::string_view name = in.take(in.rest().find('\0'));
    in.skip(1);
    return name;
}

void skipPadding(ByteReader& in, std::string_view whole) {
    in.skip((4 - (whole.size() - in.rest().size()) % 4) % 4);
}

// With the top bit set, it is a place in a table that Unity keeps to itself. Only these of its names matter.
std::string_view nameAt(std::uint32_t offset, std::string_view names) {
    constexpr std::uint32_t kCommon = 0x8000'0000;
    switch (offset) {
        case kCommon + 81: return "char";
        case kCommon + 106: return "data";
        case kCommon + 161: return "float";
        default: break;
    }
    const std::string_view rest = offset < names.size() ? names.substr(offset, kLongestName) : "";
    return rest.substr(0, rest.find('\0'));
}

class ContentsReader {
public:
    explicit ContentsReader(std::string_view bytes) : bytes_(bytes), in_(bytes) {}

    Result<Contents> read() && {
        if (const Status header = readHeader(); !header) return header.error();
        for (std::uint32_t left = in_.u32(); left > 0 && !in_.cutShort(); --left) readClass();
        hasWideIds_ = layout_ >= 14 || in_.u32() != 0;
        for (std::uint32_t left = in_.u32(); left > 0 && !in_.cutShort(); --left) readObject();
        for (std::uint32_t left = layout_ >= 11 ? in_.u32() : 0; left > 0 && !in_.cutShort(); --left) {
            in_.skip(4);
            skipId();
        }
        for (std::uint32_t left = in_.u32(); left > 0 && !in_.cutShort(); --left) readGuid();
        if (in_.cutShort()) return damagedAsset();
        return std::move(contents_);
    }

private:
    static constexpr std::uint32_t kPaddedFlag = 0x4000;

    Status readHeader() {
        if (bytes_.size() > kMaxFileBytes) return tooLarge();
        in_.skip(8);
        layout_ = in_.u32BigEndian();
        dataStart_ = in_.u32BigEndian();
        const bool isBigEndian = (in_.u32() & 0xFF) != 0;
        if (layout_ >= kWideLayout) {
            in_.skip(16);
            dataStart_ = in_.u32BigEndian();
            in_.skip(8);
        }
        takeName(in_);
        in_.skip(4);
        if (layout_ > kLastLayout || isBigEndian || (layout_ >= 13 && in_.u8() == 0))
            return Error{
                fmt::format("this binary asset is from a built game or a newer Unity; {}", kForceText)};
        return {};
    }

    void readClass() {
        const std::int32_t id = in_.i32();
        in_.skip(layout_ >= 17 ? 3 : layout_ == 16 ? 1 : 0);
        if (layout_ >= 13) in_.skip((layout_ >= 16 ? id == kScriptClass : id < 0) ? 32 : 16);
        std::vector<Field> fields = layout_ >= 12 || layout_ == 10 ? fieldTable() : nestedFields();
        if (layout_ >= 21) in_.skip(std::uint64_t{4} * in_.u32());
        if (id == kClipClass) {
            contents_.fields = std::move(fields);
            clipType_ = layout_ >= 16 ? classCount_ : id;
        }
        ++classCount_;
    }

    std::vector<Field> fieldTable() {
        const std::uint32_t count = in_.u32(), namesLength = in_.u32();
        const std::uint64_t rowBytes = layout_ >= 19 ? 32 : 24;
        ByteReader rows(in_.take(count * rowBytes));
        const std::string_view names = in_.take(namesLength);
        std::vector<Field> fields;
        while (!rows.rest().empty() && fields.size() <= kMostFields) {
            ByteReader row(rows.take(rowBytes));
            Field& field = fields.emplace_back();
            row.skip(2);
            field.level = row.u8();
            field.isArray = (row.u8() & 1) != 0;
            field.type = nameAt(row.u32(), names);
            field.name = nameAt(row.u32(), names);
            field.bytes = row.i32();
            row.skip(4);
            field.isPadded = (row.u32() & kPaddedFlag) != 0;
        }
        return fields;
    }

    std::vector<Field> nestedFields() {
        std::vector<Field> fields;
        for (std::vector<std::uint32_t> left{1}; !left.empty() && !in_.cutShort();) {
            if (left.back()-- == 0) {
                left.pop_back();
                continue;
            }
            Field& field = fields.emplace_back(Field{.level = static_cast<int>(left.size()) - 1});
            field.type = takeName(in_);
            field.name = takeName(in_).substr(0, kLongestName);
            field.bytes = in_.i32();
            in_.skip(4);
            field.isArray = in_.u32() != 0;
            in_.skip(4);
            field.isPadded = (in_.u32() & kPaddedFlag) != 0;
            left.push_back(in_.u32());
        }
        return fields;
    }

    void skipId() {
        if (layout_ >= 14) skipPadding(in_, bytes_);
        in_.skip(hasWideIds_ ? 8 : 4);
    }

    void readObject() {
        skipId();
        const std::uint64_t start = layout_ >= kWideLayout ? takeWide(in_) : in_.u32();
        const std::uint32_t length = in_.u32();
        const std::int32_t type = in_.i32();
        in_.skip(layout_ >= 17 ? 0 : layout_ == 16 ? 3 : layout_ == 15 ? 5 : 4);
        if (type != clipType_ || !contents_.clip.empty()) return;
        ByteReader data(bytes_);
        data.skip(dataStart_);
        data.skip(start);
        contents_.clip = data.take(length);
    }

    // As text, each byte has its low digit first.
    void readGuid() {
        takeName(in_);
        std::string& guid = contents_.guids.emplace_back();
        for (const char byte : in_.take(16)) guid += fmt::format("{:x}{:x}", byte & 15, byte >> 4 & 15);
        in_.skip(4);
        takeName(in_);
    }

    std::string_view bytes_;
    ByteReader in_;
    std::uint32_t layout_ = 0, dataStart_ = 0;
    std::int32_t classCount_ = 0, clipType_ = -1;
    bool hasWideIds_ = false;
    Contents contents_;
};

// Gives whether they form one tree, within the limits.
bool linkFields(std::vector<Field>& fields) {
    if (fields.size() > kMostFields) return false;
    std::vector<Field*> open;
    for (std::size_t place = 0; place < fields.size(); ++place) {
        Field& field = fields[place];
        if (field.level > std::ssize(open) || field.level > kMaxNesting || (field.level == 0) != (place == 0))
            return false;
        for (; std::ssize(open) > field.level; open.pop_back()) open.back()->next = place;
        field.next = fields.size();
        open.push_back(&field);
    }
    return true;
}

class ValueReader {
public:
    explicit ValueReader(const Contents& contents) : contents_(contents), in_(contents.clip) {}

    Result<Node> value(std::size_t place) {
        if (++values_ > kMaxValues) return tooManyValues();
        const Field& field = contents_.fields[place];
        Result<Node> node = field.isArray            ? items(place)
                            : field.next > place + 1 ? members(place)
                                                     : Node{.text = number(field)};
        if (field.isPadded && !in_.rest().empty()) skipPadding(in_, contents_.clip);
        if (in_.cutShort()) return damagedAsset();
        if (!node) return node;
        node->key = field.name;
        node->line = kNoLine;
        return node;
    }

private:
    std::string number(const Field& field) {
        if (field.bytes == 8) return std::to_string(static_cast<std::int64_t>(takeWide(in_)));
        if (field.bytes == 4 && field.type == "float")
            return fmt::format("{}", std::bit_cast<float>(in_.u32()));
        if (field.bytes == 4) return std::to_string(in_.i32());
        if (field.bytes == 1) return std::to_string(in_.u8());
        in_.skip(static_cast<std::uint64_t>(std::max(field.bytes, 0)));
        return {};
    }

    Result<Node> items(std::size_t place) {
        const std::size_t item = place + 2;
        if (item >= contents_.fields[place].next) return damagedAsset();
        const std::uint32_t count = in_.u32();
        if (count > in_.rest().size()) return damagedAsset();
        if (contents_.fields[item].type == "char") return Node{.text = std::string(in_.take(count))};
        Node list;
        while (list.items.size() < count) {
            Result<Node> next = value(item);
            if (!next) return next;
            list.items.push_back(*std::move(next));
        }
        return list;
    }

    Result<Node> members(std::size_t place) {
        const std::vector<Field>& fields = contents_.fields;
        // A list or a string is a class around one array.
        if (fields[place + 1].isArray && fields[place + 1].next == fields[place].next)
            return value(place + 1);
        Node node;
        for (std::size_t member = place + 1; member < fields[place].next; member = fields[member].next) {
            Result<Node> next = value(member);
            if (!next) return next;
            node.items.push_back(*std::move(next));
        }
        if (node["m_PathID"].exists()) return asReference(node);
        return node;
    }

    // m_FileID counts the assets that the file refers to, from 1.
    Node asReference(const Node& pointer) const {
        const std::int64_t asset = pointer["m_FileID"].integer().value_or(0);
        const bool isListed = asset > 0 && asset <= std::ssize(contents_.guids);
        return {.items = {{.key = "fileID", .text = pointer["m_PathID"].text, .line = kNoLine},
                          {.key = "guid",
                           .text = isListed ? contents_.guids[static_cast<std::size_t>(asset - 1)] : "",
                           .line = kNoLine}}};
    }

    const Contents& contents_;
    ByteReader in_;
    std::size_t values_ = 0;
};

}  // namespace

// The header has the number of its layout, and later the editor's version, such as 5.6.0f3.
bool isBinaryAsset(std::string_view bytes) {
    if (bytes.size() < 64) return false;
    const std::uint32_t layout = ByteReader(bytes.substr(8)).u32BigEndian();
    if (layout < kFirstLayout || layout > 2 * kLastLayout) return false;
    const std::string_view version = bytes.substr(layout < kWideLayout ? 20 : 48, 6);
    return isAsciiDigit(version.front()) && version.find('.') != std::string::npos &&
           version.find('.') == version.find_first_not_of(kDigits);
}

std::vector<std::string> guidsInBinary(std::string_view bytes) {
    Result<Contents> contents = ContentsReader(bytes).read();
    return contents ? std::move(contents->guids) : std::vector<std::string>();
}

Result<Node> parseBinaryClip(std::string_view bytes) {
    Result<Contents> contents = ContentsReader(bytes).read();
    if (!contents) return contents.error();
    if (contents->fields.empty()) return Error{"this binary asset of Unity's holds no AnimationClip"};
    if (!linkFields(contents->fields)) return damagedAsset();
    return ValueReader(*contents).value(0);
}

}  // namespace flipsheet::formats::unity
