#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.hpp"

namespace flipsheet::formats {

struct JsonTree;

enum class JsonKind : std::uint8_t { Missing, Null, Flag, Number, Text, List, Object };

// A light handle on a value of a JsonDocument, which must outlive it.
//
// Reading never stops at a fault. An accessor that finds the wrong thing notes an error such as
// `line 7: clips["run"].frames[2].w: ...` in the document and gives a value within its range, so a
// reader takes all that it wants and then asks JsonDocument::status(). The first error is kept.
class JsonValue {
public:
    class Iterator {
    public:
        Iterator(JsonTree* tree, std::uint32_t index) : tree_(tree), index_(index) {}
        JsonValue operator*() const { return {tree_, index_}; }
        Iterator& operator++();
        bool operator==(const Iterator&) const = default;

    private:
        JsonTree* tree_;
        std::uint32_t index_;
    };

    JsonKind kind() const;
    bool is(JsonKind wanted) const { return kind() == wanted; }
    // Neither missing nor null.
    bool exists() const { return kind() > JsonKind::Null; }

    // The members of an object or the items of a list, in file order. Other values have none.
    Iterator begin() const;
    Iterator end() const;
    std::size_t size() const;
    // This value's name in its object.
    std::string_view key() const;
    // Both search from the start: walk a large object or list instead. Of a repeated key, the last.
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
    JsonValue(JsonTree* tree, std::uint32_t index) : tree_(tree), index_(index) {}
    void failAsNot(std::string_view wanted) const;

    JsonTree* tree_;
    std::uint32_t index_;  // of a missing value, its nearest parent's
    bool missing_ = false;
    std::string_view missingKey_{};
};

class JsonDocument {
public:
    // Takes UTF-8, with comments and trailing commas. Errors name the line. The limits on nesting and on
    // frames (the entries of all values named "frames") are checked before the tree is built.
    static Result<JsonDocument> parse(std::string_view text);

    JsonValue root() const { return {tree_.get(), 0}; }
    Status status() const;

private:
    std::shared_ptr<JsonTree> tree_;
};

// The top of a JSON object, found without parsing it, so that even a damaged file can be told by it.
struct JsonOutline {
    std::string_view format{};             // the value of "format"
    std::vector<std::string_view> keys{};  // up to that one

    bool has(std::string_view key) const;
};

JsonOutline outlineJson(std::string_view text);

// Whether the text, after any comments, begins a JSON object. Cheap, for telling formats apart.
bool startsJsonObject(std::string_view text);

}  // namespace flipsheet::formats
