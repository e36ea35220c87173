#include "core/formats/syntax/json_value.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/formats/syntax/json_source.hpp"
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

}  // namespace

JsonKind JsonValue::kind() const {
    if (missing_) return JsonKind::Missing;
    switch (node_->type()) {
        case Json::value_t::null: return JsonKind::Null;
        case Json::value_t::boolean: return JsonKind::Flag;
        case Json::value_t::string: return JsonKind::Text;
        case Json::value_t::array: return JsonKind::List;
        case Json::value_t::object: return JsonKind::Object;
        default: return JsonKind::Number;
    }
}

JsonValue::Iterator JsonValue::begin() const {
    return {*this, 0};
}

JsonValue::Iterator JsonValue::end() const {
    return {*this, size()};
}

std::size_t JsonValue::size() const {
    if (missing_) return 0;
    if (const auto* items = node_->get_ptr<const Json::array_t*>()) return items->size();
    return node_->is_object() ? membersOf(*node_).size() : 0;
}

std::string_view JsonValue::spelling() const {
    if (missing_ || node_->is_structured()) return {};
    if (const auto* text = node_->get_ptr<const std::string*>()) return *text;
    if (const auto* digits = node_->get_ptr<const Json::binary_t*>())
        return {reinterpret_cast<const char*>(digits->data()), digits->size()};
    return source_->spellings.emplace_front(node_->dump());
}

JsonValue JsonValue::operator[](std::string_view name) const {
    if (missing_) return *this;
    if (node_->is_object()) {
        const auto& members = membersOf(*node_);
        const auto last = std::find_if(members.rbegin(), members.rend(),
                                       [&](const auto& member) { return member.first == name; });
        if (last != members.rend()) return {source_, &last->second, last->first};
    }
    return {source_, node_, name, true};
}

JsonValue JsonValue::at(std::size_t position) const {
    if (missing_) return *this;
    if (position >= size()) return {source_, node_, {}, true};
    if (const auto* items = node_->get_ptr<const Json::array_t*>()) return {source_, &(*items)[position]};
    const auto& [name, member] = membersOf(*node_)[position];
    return {source_, &member, name};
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
    const std::optional<double> value =
        is(JsonKind::Number) && node_->is_number() ? node_->get<double>() : parseNumber(spelling());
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
    if (const auto* whole = missing_ ? nullptr : node_->get_ptr<const std::uint64_t*>();
        whole != nullptr && std::cmp_greater_equal(*whole, least) && std::cmp_less_equal(*whole, most))
        return static_cast<int>(*whole);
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
    if (node_->is_boolean()) return node_->get<bool>();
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
    const JsonValue parent(source_, node_);
    if (key_.empty())
        return parent.fail(parent.is(JsonKind::List) ? "the list is too short" : "should be a list in [ ]");
    if (!parent.is(JsonKind::Object)) return parent.failAsNot("an object in { }");
    parent.fail(fmt::format("\"{}\" is missing", key_));
}

void JsonValue::fail(std::string_view cause) const {
    if (failed()) return;
    source_->error = Error{placeOf(*source_, *node_, missing_ ? key_ : "") + std::string(cause)};
}

bool JsonValue::failed() const {
    return source_->error.has_value();
}

}  // namespace flipsheet::formats
