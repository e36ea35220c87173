#include "core/formats/syntax/json_value.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/formats/syntax/json_tree.hpp"
#include "core/formats/syntax/json_writer.hpp"

namespace flipsheet::formats {
namespace {

void dumpInto(JsonWriter& json, const JsonValue& value) {
    if (value.is(JsonKind::Text)) {
        json.value(value.spelling());
    } else if (value.is(JsonKind::List)) {
        json.beginList(JsonLayout::Inline);
        for (const JsonValue item : value) dumpInto(json, item);
        json.end();
    } else if (value.is(JsonKind::Object)) {
        json.beginObject(JsonLayout::Inline);
        for (const JsonValue member : value) dumpInto(json.key(member.key()), member);
        json.end();
    } else {
        json.raw(value.exists() ? value.spelling() : "null");
    }
}

std::string shownValue(const JsonValue& value) {
    if (value.is(JsonKind::List)) return "a list";
    if (value.is(JsonKind::Object)) return "an object";
    return value.is(JsonKind::Text) ? quotedBriefly(value.spelling())
                                    : std::string(value.spelling().substr(0, 40));
}

// What a child adds to its parent's place: `.w`, `[2]`, or `["run"]` for an item with a name.
std::string placeStep(const JsonValue& parent, const JsonValue& child, int position) {
    if (parent.is(JsonKind::Object)) return "." + std::string(child.key().substr(0, 60));
    const JsonValue name = child["name"];
    return fmt::format("[{}]",
                       name.is(JsonKind::Text) ? quotedBriefly(name.spelling()) : std::to_string(position));
}

}  // namespace

JsonValue::Iterator& JsonValue::Iterator::operator++() {
    index_ = tree_->nodes[index_].after;
    return *this;
}

JsonKind JsonValue::kind() const {
    return missing_ ? JsonKind::Missing : tree_->nodes[index_].kind;
}

JsonValue::Iterator JsonValue::begin() const {
    return missing_ ? end() : Iterator(tree_, index_ + 1);
}

JsonValue::Iterator JsonValue::end() const {
    return {tree_, tree_->nodes[index_].after};
}

std::size_t JsonValue::size() const {
    return kind() >= JsonKind::List ? tree_->nodes[index_].length : 0;
}

std::string_view JsonValue::key() const {
    if (missing_) return missingKey_;
    const JsonTree::Node& node = tree_->nodes[index_];
    return {tree_->letters.data() + node.start, node.keyLength};
}

std::string_view JsonValue::spelling() const {
    if (missing_ || kind() >= JsonKind::List) return {};
    const JsonTree::Node& node = tree_->nodes[index_];
    return {tree_->letters.data() + node.start + node.keyLength, node.length};
}

JsonValue JsonValue::operator[](std::string_view name) const {
    if (missing_) return *this;
    JsonValue found = *this;
    found.missing_ = true;
    found.missingKey_ = name;
    if (is(JsonKind::Object))
        for (const JsonValue member : *this)
            if (member.key() == name) found = member;
    return found;
}

JsonValue JsonValue::at(std::size_t position) const {
    if (missing_) return *this;
    for (const JsonValue item : *this)
        if (position-- == 0) return item;
    JsonValue none = *this;
    none.missing_ = true;
    return none;
}

JsonValue JsonValue::list() const {
    if (!is(JsonKind::List)) failAsNot("a list in [ ]");
    return *this;
}

JsonValue JsonValue::object() const {
    if (!is(JsonKind::Object)) failAsNot("an object in { }");
    return *this;
}

double JsonValue::number(double least, double most) const {
    const std::optional<double> value = parseNumber(spelling());
    if (!value)
        failAsNot("a number");
    else if (*value < 0 && least >= 0)
        fail(shownValue(*this) + " is negative");
    else if (*value < least || *value > most)
        fail(fmt::format("{} is outside the limits of {} to {}", shownValue(*this), formatNumber(least, 6),
                         formatNumber(most, 6)));
    return std::clamp(value.value_or(0), least, most);
}

int JsonValue::integer(int least, int most) const {
    if (const std::optional<int> whole = parseInteger(spelling()); whole && *whole >= least && *whole <= most)
        return *whole;
    const double value = number(least, most);
    if (value != std::floor(value)) failAsNot("a whole number");
    return static_cast<int>(value);
}

std::string_view JsonValue::text() const {
    if (!is(JsonKind::Text) && !is(JsonKind::Number)) failAsNot("a text in quotes");
    return spelling();
}

bool JsonValue::flagOr(bool absent) const {
    if (!exists()) return absent;
    const std::string word = lowerCase(spelling().substr(0, 6));
    if (word == "true" || word == "1") return true;
    if (word != "false" && word != "0") failAsNot("true or false");
    return false;
}

std::string JsonValue::dump() const {
    JsonWriter json;
    dumpInto(json, *this);
    return std::move(json).fragment();
}

void JsonValue::failAsNot(std::string_view wanted) const {
    if (failed()) return;
    if (!missing_) return fail(fmt::format("should be {}, not {}", wanted, shownValue(*this)));
    const JsonValue parent(tree_, index_);
    if (missingKey_.empty())
        return parent.fail(parent.is(JsonKind::List) ? "the list is too short" : "should be a list in [ ]");
    if (!parent.is(JsonKind::Object)) return parent.failAsNot("an object in { }");
    parent.fail(fmt::format("\"{}\" is missing", missingKey_));
}

void JsonValue::fail(std::string_view cause) const {
    if (failed()) return;
    std::string place;
    for (JsonValue parent(tree_, 0); parent.index_ != index_;) {
        int position = 0;
        Iterator child = parent.begin();
        for (; tree_->nodes[(*child).index_].after <= index_; ++child) ++position;
        place += placeStep(parent, *child, position);
        parent = *child;
    }
    if (!missingKey_.empty()) place += "." + std::string(missingKey_);
    if (place.starts_with('.')) place.erase(0, 1);
    tree_->error = Error{
        fmt::format("line {}: {}{}{}", tree_->nodes[index_].line, place, place.empty() ? "" : ": ", cause)};
}

bool JsonValue::failed() const {
    return tree_->error.has_value();
}

}  // namespace flipsheet::formats
