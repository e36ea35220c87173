#include "core/compare/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/compare/frame_timing.hpp"

namespace flipsheet::compare {
namespace {

struct KeyWords {
    std::string_view key;
    std::string_view label{};
    std::string_view absent{};  // where that is not "none"
};

constexpr KeyWords kKeyWords[] = {
    {"angle", "", "0"},
    {"at", "position"},
    {"behind", "", "off"},
    {"dummy", "", "off"},
    {"duration_ms", "duration"},
    {"export_on_save", "", "off"},
    {"file_duration_ms", "duration in its file"},
    {"flip_x", "horizontal flip", "off"},
    {"flip_y", "vertical flip", "off"},
    {"game_rate", "", "60"},
    {"hash", "image"},
    {"hidden", "", "off"},
    {"input_buffer", "", "6 f"},
    {"keying", "background"},
    {"kind", "", "hit"},
    {"loop_start", "", "frame 1"},
    {"mode", "", "loop"},
    {"motion", "", "0, 0"},
    {"next", "next clip"},
    {"offset", "", "0, 0"},
    {"on_hit", "clip when hit"},
    {"origin", "", "0, 0"},
    {"path", "file"},
    {"phase_ms", "phase", "0 ms"},
    {"pinned", "", "off"},
    {"rect", "rectangle"},
    {"reverse", "", "off"},
    {"speed", "", "normal"},
    {"sprite", "picture"},
    {"to", "new colour"},
    {"vanished", "", "off"},
};

KeyWords wordsOfKey(std::string_view key) {
    const auto* found = std::ranges::find(kKeyWords, key, &KeyWords::key);
    return found != std::end(kKeyWords) ? *found : KeyWords{key};
}

std::string briefly(const Json& value) {
    constexpr std::size_t kMostBytes = 120;
    const std::string text = spelled(value);
    return text.size() > kMostBytes ? std::string(truncatedUtf8(text, kMostBytes)) + "…" : text;
}

std::string numberWords(std::string_view key, const Json& list) {
    const auto at = [&](std::size_t place) { return spelled(list[place]); };
    if (list.size() == 4 && (key == "rect" || key == "untrimmed" || key == "excluded"))
        return fmt::format("{} × {} at {}, {}", at(2), at(3), at(0), at(1));
    if (list.size() == 2 && (key == "size" || key == "cell")) return fmt::format("{} × {}", at(0), at(1));
    return list.size() == 2 ? fmt::format("{}, {}", at(0), at(1)) : briefly(list);
}

}  // namespace

std::string labelOf(std::string_view key) {
    if (const KeyWords words = wordsOfKey(key); !words.label.empty()) return std::string(words.label);
    std::string label(key);
    std::ranges::replace(label, '_', ' ');
    return label;
}

std::string titleOf(std::string_view list, const Json& entry) {
    if (list == "swaps") return "swap of " + textOf(entry, "from");
    if (list == "choices" && find(entry, "layer") != nullptr)
        return "choice for " + quotedBriefly(textOf(entry, "layer"));
    std::string title = labelOf(list);
    if (list == "boxes")
        title = (find(entry, "kind") != nullptr ? textOf(entry, "kind") : "hit") + " box";
    else if (list == "instances" && member(entry, "dummy") == true)
        title = "dummy";
    else if (title.ends_with('s'))
        title.pop_back();
    if (isNumberList(entry)) return title + " " + numberWords(list, entry);
    if (!entry.is_object()) return title + " " + briefly(entry);
    for (const std::string_view key : {"name", "called", "event", "point", "path", "key"})
        if (const std::string name = textOf(entry, key); !name.empty())
            return title + " " + quotedBriefly(name);
    return title;
}

Wording::Wording(const Json& tree)
    : sheets_(tree, "sheets"),
      sprites_(tree, "sprites"),
      clips_(tree, "clips"),
      gameRate_(gameRateOf(tree)),
      hasOwnRate_(find(tree, "game_rate") != nullptr) {}

std::string Wording::value(std::string_view key, const Json* value) const {
    if (value == nullptr || value->is_null()) {
        const std::string_view absent = wordsOfKey(key).absent;
        return std::string(absent.empty() ? "none" : absent);
    }
    if (value->is_boolean()) return value->get<bool>() ? "on" : "off";
    if (value->is_string()) return value->get<std::string>();
    if (isNumberList(*value)) return numberWords(key, *value);
    if (key == "combo" && value->is_array()) {
        std::vector<std::string> moves;
        for (const Json& move : itemsOf(value)) moves.push_back(this->value({}, &move));
        return fmt::format("{}", fmt::join(moves, ", "));
    }
    if (value->is_structured()) return briefly(*value);
    if (key.ends_with("_ms")) return formatNumber(numberOf(*value), 2) + " ms";
    const int number = value->is_number_integer() ? value->get<int>() : 0;
    if (key == "loop_start") return fmt::format("frame {}", std::int64_t{number} + 1);
    if (key == "input_buffer") return fmt::format("{} f", number);
    if (key == "sprite") return picture(number);
    if (key == "sheet" || key == "sliced_from") return sheet(number);
    if ((key == "mirror_of" || key == "clip" || key == "on_click" || key == "on_hit") &&
        clips_[number] != nullptr)
        return textOf(*clips_[number], "name");
    return briefly(*value);
}

bool Wording::countsGameFrames(const Json& millis) const {
    const double time = numberOf(millis), frames = time * gameRate_ / 1000;
    return hasOwnRate_ || (time != std::round(time) && std::abs(frames - std::round(frames)) < 0.001);
}

std::string Wording::gameFrames(const Json& millis) const {
    return formatNumber(numberOf(millis) * gameRate_ / 1000, 2) + " f";
}

std::string Wording::times(const std::vector<Span>& spans, std::string_view between) const {
    std::vector<std::string> millis, frames;
    bool countsFrames = false;
    for (const Span& span : spans) {
        const double from = toMillis(span.from), to = toMillis(span.to);
        millis.push_back(fmt::format("{}–{} ms", formatNumber(from, 2), formatNumber(to, 2)));
        frames.push_back(
            fmt::format("{}–{}", formatNumber(from * gameRate_ / 1000, 2), gameFrames(jsonOf(to))));
        countsFrames = countsFrames || countsGameFrames(jsonOf(from)) || countsGameFrames(jsonOf(to));
    }
    if (countsFrames) return fmt::format("{} ({})", fmt::join(millis, between), fmt::join(frames, between));
    return spans.empty() ? "none" : fmt::format("{}", fmt::join(millis, between));
}

std::string Wording::picture(int sprite) const {
    const Json* found = sprites_[sprite];
    if (found == nullptr) return "a picture that is gone";
    const Json& rect = member(*found, "rect");
    return fmt::format("the picture at {}, {} of {}", spelled(rect[0]), spelled(rect[1]),
                       sheet(idOf(*found, "sheet")));
}

std::string Wording::sheet(int id) const {
    return sheets_[id] != nullptr ? textOf(*sheets_[id], "path") : "a sheet that is gone";
}

}  // namespace flipsheet::compare
