#include "core/formats/common/model_json.hpp"

#include <fmt/core.h>

#include <charconv>
#include <span>

#include "core/base/durations.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"

namespace flipsheet::formats {
namespace {

constexpr std::string_view kModeWords[] = {modeName(Mode::Loop), modeName(Mode::Once),
                                           modeName(Mode::Oscillate)};
constexpr std::string_view kTurnWords[] = {"none", "clockwise", "counter_clockwise"};
constexpr std::string_view kMethodWords[] = {"grid", "loose", "given"};
constexpr std::string_view kGroupingWords[] = {"auto", "rows", "columns", "sheet"};
constexpr std::string_view kLayoutWords[] = {"atlas", "grid", "strip"};
constexpr std::string_view kShownWords[] = {"one", "together", "in_turn"};

std::string plainWord(const JsonValue& json) {
    return lowerCase(trimmed(json.text()));
}

template <class Choice>
void takeWord(const JsonValue& json, Choice& choice, std::span<const std::string_view> words) {
    if (const auto found = std::ranges::find(words, plainWord(json)); found != words.end()) {
        choice = static_cast<Choice>(found - words.begin());
        return;
    }
    std::string known;
    for (const std::string_view word : words) known += fmt::format("{}{}", known.empty() ? "" : ", ", word);
    json.fail(fmt::format("{} is not one of {}", quotedBriefly(json.spelling()), known));
}

JsonValue numbers(const JsonValue& json, std::size_t count) {
    if (json.list().size() != count) json.fail(fmt::format("should be a list of {} numbers", count));
    return json;
}

int coordinate(const JsonValue& json, int least = -kMaxCoordinate) {
    return json.integer(least, kMaxCoordinate);
}

template <class Whole>
bool parseHex(std::string_view digits, Whole& value) {
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value, 16);
    return error == std::errc{} && end == digits.data() + digits.size();
}

}  // namespace

void put(JsonWriter& json, const std::optional<int>& count) {
    json.value(count.value_or(0));
}

void put(JsonWriter& json, const std::optional<bool>& flag) {
    json.value(flag.value_or(false));
}

void put(JsonWriter& json, Point point) {
    json.list({point.x, point.y});
}

void take(const JsonValue& json, std::optional<int>& count) {
    count = json.integer(0, kMaxCoordinate);
}

void take(const JsonValue& json, std::optional<bool>& flag) {
    flag = json.flagOr(false);
}

void take(const JsonValue& json, Point& point) {
    point = {coordinate(numbers(json, 2).at(0)), coordinate(json.at(1))};
}

void put(JsonWriter& json, Vec2 point) {
    json.list(std::array{point.x, point.y});
}

void take(const JsonValue& json, Vec2& point) {
    point = {numbers(json, 2).at(0).number(-kMaxCoordinate, kMaxCoordinate),
             json.at(1).number(-kMaxCoordinate, kMaxCoordinate)};
}

void put(JsonWriter& json, Size size) {
    json.list({size.w, size.h});
}

void take(const JsonValue& json, Size& size) {
    size = {coordinate(numbers(json, 2).at(0), 0), coordinate(json.at(1), 0)};
}

void put(JsonWriter& json, const Rect& rect) {
    json.list({rect.x, rect.y, rect.w, rect.h});
}

void take(const JsonValue& json, Rect& rect) {
    rect = {coordinate(numbers(json, 4).at(0)), coordinate(json.at(1)), coordinate(json.at(2), 0),
            coordinate(json.at(3), 0)};
}

void put(JsonWriter& json, Rgba color) {
    json.value(color.a == 255 ? formatColor(color) : fmt::format("{}{:02x}", formatColor(color), color.a));
}

void take(const JsonValue& json, Rgba& color) {
    const std::string_view text = trimmed(json.text());
    const bool hasAlpha = text.size() == 9;
    std::optional<Rgba> parsed = parseColor(hasAlpha ? text.substr(0, 7) : text);
    if (parsed && (!hasAlpha || parseHex(text.substr(7), parsed->a)))
        color = *parsed;
    else
        json.fail(quotedBriefly(text) + " is not a colour such as \"#ff00ff\"");
}

void put(JsonWriter& json, Ticks time) {
    json.raw(exactMillis(time));
}

void take(const JsonValue& json, Ticks& time) {
    time = fromMillis(json.number(0, HUGE_VAL));
    if (time > kMaxDuration)
        json.fail(fmt::format("{} ms is past the limit of an hour", json.spelling().substr(0, 40)));
}

void put(JsonWriter& json, Mode mode) {
    json.value(modeName(mode));
}

void take(const JsonValue& json, Mode& mode) {
    takeWord(json, mode, kModeWords);
}

void put(JsonWriter& json, Facing facing) {
    json.value(facingName(facing));
}

void take(const JsonValue& json, Facing& facing) {
    if (const std::optional<Facing> parsed = parseFacing(plainWord(json)))
        facing = *parsed;
    else
        json.fail(quotedBriefly(json.spelling()) + " is not a facing such as left, up or down_right");
}

void put(JsonWriter& json, Turn turn) {
    json.value(kTurnWords[static_cast<int>(turn)]);
}

void take(const JsonValue& json, Turn& turn) {
    takeWord(json, turn, kTurnWords);
}

void put(JsonWriter& json, SliceMethod method) {
    json.value(kMethodWords[static_cast<int>(method)]);
}

void take(const JsonValue& json, SliceMethod& method) {
    takeWord(json, method, kMethodWords);
}

void put(JsonWriter& json, Grouping grouping) {
    json.value(kGroupingWords[static_cast<int>(grouping)]);
}

void take(const JsonValue& json, Grouping& grouping) {
    takeWord(json, grouping, kGroupingWords);
}

void put(JsonWriter& json, PackLayout layout) {
    json.value(kLayoutWords[static_cast<int>(layout)]);
}

void take(const JsonValue& json, PackLayout& layout) {
    takeWord(json, layout, kLayoutWords);
}

void put(JsonWriter& json, const std::optional<Rgba>& color) {
    put(json, color.value_or(Rgba{}));
}

void take(const JsonValue& json, std::optional<Rgba>& color) {
    take(json, color.emplace());
}

void put(JsonWriter& json, ClipsShown shown) {
    json.value(kShownWords[static_cast<int>(shown)]);
}

void take(const JsonValue& json, ClipsShown& shown) {
    takeWord(json, shown, kShownWords);
}

void put(JsonWriter& json, const BoxData& data) {
    json.beginObject(JsonLayout::Inline);
    for (const auto& [key, text] : data) json.field(key, text);
    json.end();
}

void take(const JsonValue& json, BoxData& data) {
    for (const JsonValue entry : json.object())
        data.emplace_back(entry.key(), entry.is(JsonKind::Text) ? std::string(entry.text()) : entry.dump());
}

void put(JsonWriter& json, std::uint64_t hash) {
    json.value(fmt::format("{:016x}", hash));
}

void take(const JsonValue& json, std::uint64_t& hash) {
    if (!parseHex(trimmed(json.text()), hash)) json.fail("should be 16 hexadecimal digits");
}

void put(JsonWriter& json, const Likeness& likeness) {
    constexpr std::string_view kDigits = "0123456789abcdef";
    std::string text;
    for (const std::uint8_t byte : likeness) (text += kDigits[byte >> 4]) += kDigits[byte & 15];
    json.value(text);
}

void take(const JsonValue& json, Likeness& likeness) {
    const std::string_view text = trimmed(json.text());
    bool sound = text.size() == 2 * likeness.size();
    for (std::size_t index = 0; sound && index < likeness.size(); ++index)
        sound = parseHex(text.substr(2 * index, 2), likeness[index]);
    if (!sound) json.fail(fmt::format("should be {} hexadecimal digits", 2 * likeness.size()));
}

Status checkHeading(const JsonValue& root, std::string_view format, int newest) {
    if (const std::string_view named = root.object()["format"].textOr(format); trimmed(named) != format)
        return Error{fmt::format("its format is {}, not \"{}\"", quotedBriefly(named), format)};
    const double version = root["version"].numberOr(1, 1, HUGE_VAL);
    if (version <= newest) return {};
    return Error{fmt::format("it is of version {}, from a newer Flipsheet; this one reads up to version {}",
                             formatNumber(version, 3), newest)};
}

}  // namespace flipsheet::formats
