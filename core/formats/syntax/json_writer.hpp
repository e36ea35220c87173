#pragma once

#include <concepts>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/unicode.hpp"

namespace flipsheet::formats {

enum class JsonLayout {
    Lines,   // an entry a line, indented
    Inline,  // on one line, with all that is inside it
};

// Writes JSON as it goes:
//     json.beginObject().field("name", name).key("size").list({w, h}).end();
class JsonWriter {
public:
    JsonWriter& beginObject(JsonLayout layout = JsonLayout::Lines) { return begin('{', '}', layout); }
    JsonWriter& beginList(JsonLayout layout = JsonLayout::Lines) { return begin('[', ']', layout); }
    // Closes the innermost object or list.
    JsonWriter& end();
    JsonWriter& key(std::string_view name);

    JsonWriter& value(std::string_view text);
    // The shortest form that reads back the same, in any locale.
    JsonWriter& value(double number);
    template <std::integral Whole>
    JsonWriter& value(Whole whole) {
        if constexpr (std::same_as<Whole, bool>)
            return raw(whole ? "true" : "false");
        else
            return raw(std::to_string(whole));
    }
    // A value that is JSON already, such as exactMillis() gives.
    JsonWriter& raw(std::string_view json);

    template <class Value>
    JsonWriter& field(std::string_view name, const Value& content) {
        return key(name).value(content);
    }

    // Numbers or texts on one line.
    template <class Values = std::initializer_list<int>>
    JsonWriter& list(const Values& values) {
        beginList(JsonLayout::Inline);
        for (const auto& each : values) value(each);
        return end();
    }

    // What was written: as a file, which ends with a line break, or without one.
    std::string finish() && { return std::move(text_ += '\n'); }
    std::string fragment() && { return std::move(text_); }

private:
    struct Level {
        char closer;
        JsonLayout layout;
        bool empty = true;
    };

    JsonWriter& begin(char opener, char closer, JsonLayout layout);
    void startEntry();
    void breakLine();

    std::string text_;
    std::vector<Level> levels_;
    bool afterKey_ = false;
};

}  // namespace flipsheet::formats
