#include "core/formats/syntax/json_writer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/unicode.hpp"

namespace flipsheet::formats {

JsonWriter& JsonWriter::begin(char opener, char closer, JsonLayout layout) {
    startEntry();
    text_ += opener;
    const bool withinLine = !levels_.empty() && levels_.back().layout == JsonLayout::Inline;
    levels_.push_back({closer, withinLine ? JsonLayout::Inline : layout});
    return *this;
}

JsonWriter& JsonWriter::end() {
    const Level level = levels_.back();
    levels_.pop_back();
    if (level.layout == JsonLayout::Lines && !level.empty) breakLine();
    text_ += level.closer;
    return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
    value(name);
    text_ += ": ";
    afterKey_ = true;
    return *this;
}

JsonWriter& JsonWriter::value(std::string_view text) {
    startEntry();
    appendJsonQuoted(text_, text);
    return *this;
}

JsonWriter& JsonWriter::value(double number) {
    if (!std::isfinite(number)) return raw("null");
    return number == 0 ? raw("0") : raw(fmt::format("{}", number));
}

JsonWriter& JsonWriter::raw(std::string_view json) {
    startEntry();
    text_ += json;
    return *this;
}

void JsonWriter::startEntry() {
    if (std::exchange(afterKey_, false) || levels_.empty()) return;
    Level& level = levels_.back();
    if (!level.empty) text_ += level.layout == JsonLayout::Inline ? ", " : ",";
    level.empty = false;
    if (level.layout == JsonLayout::Lines) breakLine();
}

void JsonWriter::breakLine() {
    text_ += '\n';
    text_.append(2 * levels_.size(), ' ');
}

}  // namespace flipsheet::formats
