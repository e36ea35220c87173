#pragma once

#include <cstdint>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.hpp"
#include "core/formats/syntax/json_scan.hpp"

namespace flipsheet::formats {

// A parsed number with a point or an exponent is a binary value that holds its spelling, so that 1.50 is
// saved again as 1.50. Read numbers through JsonValue, which also takes those in quotes.
using Json = nlohmann::ordered_json;

struct JsonSource;

enum class JsonKind : std::uint8_t { Missing, Null, Flag, Number, Text, List, Object };

// A light handle on a value of a JsonDocument, which must outlive it.
//
// Reading never stops at a fault. An accessor that finds the wrong thing notes an error such as
// `line 7: clips["run"].frames[2].w: ...` in the document and gives a value within its range, so a
// reader takes all that it wants and then asks JsonDocument::status(). The first error is kept.
class JsonValue {
public:
    class Iterator;

    JsonKind kind() const;
    bool is(JsonKind wanted) const { return kind() == wanted; }
    // Neither missing nor null.
    bool exists() const { return kind() > JsonKind::Null; }

    // The members of an object or the items of a list, in file order. Other values have none.
    Iterator begin() const;
    Iterator end() const;
    std::size_t size() const;
    // This value's name in its object.
    std::string_view key() const { return key_; }
    // Searches the object: walk a large one instead. Of a repeated key, the last.
    JsonValue operator[](std::string_view name) const;
    JsonValue at(std::size_t position) const;

    // Each gives this value, which must be of that kind. An optional one may also be absent.
    JsonValue list() const;
    JsonValue object() const;
    JsonValue optionalList() const { return exists() ? list() : *this; }
    JsonValue optionalObject() const { return exists() ? object() : *this; }

    // Numbers may be in quotes. The forms that end in Or give `absent` for a missing or null value.
    int integer(int least, int most) const;
    double number(double least, double most) const;
    std::string_view text() const;
    int integerOr(int absent, int least, int most) const { return exists() ? integer(least, most) : absent; }
    double numberOr(double absent, double least, double most) const {
        return exists() ? number(least, most) : absent;
    }
    std::string_view textOr(std::string_view absent) const { return exists() ? text() : absent; }
    bool flagOr(bool absent) const;

    // A text without its quotes, or a number, true, false or null as the file spells it.
    std::string_view spelling() const;
    // As JSON on one line.
    std::string dump() const;

    // Notes the reader's own error at this value.
    void fail(std::string_view cause) const;
    // Whether the document has any error yet.
    bool failed() const;

private:
    friend class JsonDocument;
    JsonValue(JsonSource* source, const Json* node, std::string_view key = {}, bool missing = false)
        : source_(source), node_(node), key_(key), missing_(missing) {}
    void failAsNot(std::string_view wanted) const;

    JsonSource* source_;
    const Json* node_;  // of a missing value, its nearest parent
    std::string_view key_;
    bool missing_;
};

class JsonValue::Iterator {
public:
    Iterator(const JsonValue& parent, std::size_t position) : parent_(parent), position_(position) {}
    JsonValue operator*() const { return parent_.at(position_); }
    void operator++() { ++position_; }
    bool operator==(const Iterator& other) const { return position_ == other.position_; }

private:
    JsonValue parent_;
    std::size_t position_;
};

class JsonDocument {
public:
    // Takes UTF-8, with comments and trailing commas, and a whole file that lacks only its last brace. Errors
    // name the line. Limits are checked before the tree is built.
    static Result<JsonDocument> parse(std::string_view text);

    JsonValue root() const;
    Status status() const;
    const std::vector<std::string>& warnings() const { return warnings_; }

    // The tree to change, with only the last of each repeated key. Earlier handles are void. From here on
    // an error names its line only if the file has that same value in that same place.
    Json& edit();
    JsonValue valueOf(const Json& node) const { return {source_.get(), &node}; }

private:
    std::shared_ptr<JsonSource> source_;
    std::vector<std::string> warnings_;
};

}  // namespace flipsheet::formats
