#pragma once

#include <algorithm>
#include <array>
#include <locale>
#include <map>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "loading.hpp"

namespace flipsheet::runtime {
namespace detail {

inline constexpr std::string_view kBlanks = " \t\r";

inline std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
    return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

inline std::size_t commentStart(std::string_view line) {
    return std::min(line.find('#'), line.find("//"));
}

// A name may hold a # or start with a digit, so it is known by its extension.
inline bool endsInExtension(std::string_view text) {
    constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const std::size_t dot = text.find_last_not_of(kLetters);
    return dot != std::string_view::npos && dot + 1 < text.size() && text[dot] == '.';
}

class TextReader {
public:
    TextReader() { numbers_.imbue(std::locale::classic()); }

    // Gives what is wrong with the line, or nothing.
    std::string read(std::string_view line) {
        const std::string_view bare = trimmed(line.substr(0, commentStart(line)));
        if (bare.empty()) return {};
        if (endsInExtension(bare)) return startClip(bare);
        const std::vector<std::string_view> fields = split(bare);
        if (fields.size() != 5 && endsInExtension(line)) return startClip(line);
        if (fields.size() == 5 || bare.find_first_of("0123456789+-.") == 0) return addFrame(fields);
        return startClip(bare);
    }

    Loaded finish() {
        if (clips_.empty()) return failure("it names no image");
        return {std::make_unique<const Animations>(std::move(images_), std::move(clips_))};
    }

private:
    static std::vector<std::string_view> split(std::string_view line) {
        std::vector<std::string_view> fields;
        for (; !line.empty(); line = trimmed(line.substr(fields.back().size())))
            fields.push_back(line.substr(0, line.find_first_of(kBlanks)));
        return fields;
    }

    std::optional<double> number(std::string_view field) {
        numbers_.clear();
        numbers_.str(std::string(field));
        double value = 0;
        if (numbers_ >> value && numbers_.eof()) return value;
        return std::nullopt;
    }

    std::string startClip(std::string_view name) {
        std::string path(name);
        std::replace(path.begin(), path.end(), '\\', '/');
        const auto [entry, isNew] = imageByPath_.emplace(path, static_cast<int>(images_.size()));
        if (isNew) images_.push_back({path});
        image_ = entry->second;
        const std::string file = path.substr(path.rfind('/') + 1);
        clips_.push_back({file.substr(0, file.rfind('.'))});
        return {};
    }

    std::string addFrame(const std::vector<std::string_view>& fields) {
        constexpr std::array<const char*, 5> kNames{"the duration", "x", "y", "the width", "the height"};
        if (fields.size() != kNames.size())
            return "a frame is \"seconds x y width height\", but this has " + std::to_string(fields.size()) +
                   (fields.size() == 1 ? " field" : " fields");
        if (clips_.empty()) return "a frame comes before any image's name";

        std::array<double, 5> values{};
        for (std::size_t index = 0; index < values.size(); ++index) {
            const auto wrong = [&](const char* cause) {
                return std::string(kNames[index]) + " \"" + std::string(fields[index]) + "\" " + cause;
            };
            const std::optional<double> value = number(fields[index]);
            if (!value) return wrong("is not a number");
            if (*value < 0) return wrong("is negative");
            if (index == 0 && *value > kMaxSeconds) return wrong("is over the limit of an hour");
            if (*value > kMaxPixels) return wrong("is over the limit of 1000000 pixels");
            if (index > 0 && *value != std::floor(*value)) return wrong("is not a whole number");
            if (index > 2 && *value == 0) return wrong("leaves the frame empty");
            values[index] = *value;
        }
        const auto [seconds, x, y, w, h] = values;
        clips_.back().frames.push_back({image_, static_cast<int>(x), static_cast<int>(y), static_cast<int>(w),
                                        static_cast<int>(h), static_cast<float>(w / 2),
                                        static_cast<float>(h)});
        clips_.back().frames.back().duration = fromSeconds(seconds);
        return {};
    }

    std::istringstream numbers_;
    std::vector<Image> images_;
    std::vector<Clip> clips_;
    std::map<std::string, int> imageByPath_;
    int image_ = 0;
};

}  // namespace detail

// Game text: an image's name on a line, then "seconds x y width height" for each frame. Each clip
// loops, is named after its image's stem, and has its origin at the bottom centre.
inline Loaded parseText(std::string_view text) {
    if (text.find('\0') != std::string_view::npos) return detail::failure("it is not UTF-8 text");
    if (text.substr(0, 3) == "\xEF\xBB\xBF") text.remove_prefix(3);
    const char lineEnd = text.find('\n') == std::string_view::npos ? '\r' : '\n';
    detail::TextReader reader;
    for (std::size_t line = 1; !text.empty(); ++line) {
        const std::size_t length = std::min(text.find(lineEnd), text.size());
        const std::string error = reader.read(detail::trimmed(text.substr(0, length)));
        if (!error.empty()) return detail::failure("line " + std::to_string(line) + ": " + error);
        text.remove_prefix(std::min(length + 1, text.size()));
    }
    return reader.finish();
}

inline Loaded loadText(const std::filesystem::path& file) {
    return detail::load(file, parseText);
}

}  // namespace flipsheet::runtime
