#include "core/formats/syntax/json_tidy.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/limits.hpp"
#include "core/formats/syntax/json_value.hpp"

namespace flipsheet::formats {
namespace {

// Room for a hundred values a frame, and for an embedded image.
constexpr std::size_t kMaxJsonValues = 10'000'000;
constexpr std::size_t kMaxJsonToken = std::size_t{16} << 20;

constexpr bool isJsonSpace(char c) {
    return c == ' ' || c == '\n' || c == '\r' || c == '\t';
}

// Gives the place of the next token, and counts the lines passed.
std::size_t skipBlanks(std::string_view text, std::size_t at, std::uint32_t& line) {
    while (at < text.size()) {
        if (isJsonSpace(text[at])) {
            line += text[at++] == '\n' ? 1 : 0;
            continue;
        }
        if (text[at] != '/') break;
        const bool block = text.substr(at, 2) == "/*";
        if (!block && text.substr(at, 2) != "//") break;
        const std::size_t close = block ? text.find("*/", at + 2) : text.find('\n', at);
        if (close == std::string_view::npos) return text.size();
        line += static_cast<std::uint32_t>(std::count(&text[at], &text[close], '\n'));
        at = block ? close + 2 : close;
    }
    return at;
}

std::size_t tokenLength(std::string_view rest) {
    rest = rest.substr(0, kMaxJsonToken + 1);
    const auto isMark = [](char c) {
        return c == ',' || c == ':' || c == '[' || c == ']' || c == '{' || c == '}';
    };
    if (isMark(rest.front())) return 1;
    std::size_t length = 1;
    if (rest.front() == '"') {
        while (length < rest.size() && rest[length] != '"' && rest[length] != '\n')
            length += rest[length] == '\\' ? 2 : 1;
        return std::min(length + 1, rest.size());
    }
    while (length < rest.size() && !isMark(rest[length]) && !isJsonSpace(rest[length]) && rest[length] != '/')
        ++length;
    return length;
}

std::string_view unquoted(std::string_view token) {
    return token.size() > 1 && token.front() == '"' ? token.substr(1, token.size() - 2) : token;
}

class Tidier {
public:
    Status take(std::string_view token, TidyJson& tidy) {
        if (token.size() > kMaxJsonToken) return Error{"a value is longer than the limit of 16 MB"};
        const char first = token.front();
        if (first == '<' && token.starts_with("<<<<<<<"))
            return Error{"a merge conflict starts here; keep one side of it, and remove its marks"};
        if (first == ']' || first == '}') {
            if (previous_ == ',' && !emptyEntry_) tidy.text.pop_back();
            if (!open_.empty()) open_.pop_back();
        } else if (first == ',' || first == ':') {
            emptyEntry_ = previous_ == '[' || previous_ == '{';
            // No JSON has a mark after a mark, so the parser will stop here.
            hopeless_ = previous_ == ',' || previous_ == ':';
        } else if (!open_.empty() && open_.back().isObject && previous_ != ':') {
            hopeless_ = previous_ != '{' && previous_ != ',';
            key_ = token;
        } else if (const Status counted = countValue(first, tidy); !counted) {
            return counted;
        }
        if (token.size() == 1)
            tidy.text += first;
        else
            tidy.text += token;
        hopeless_ = hopeless_ || (open_.empty() && previous_ != 0 && wasOutside_);
        wasOutside_ = open_.empty();
        previous_ = first;
        return {};
    }

    bool hopeless() const { return hopeless_; }

private:
    struct Open {
        bool isObject = false;
        bool holdsFrames = false;
        int entries = 0;
    };

    Status countValue(char first, TidyJson& tidy) {
        if (previous_ != ',' && previous_ != ':' && previous_ != '[') tidy.text += ' ';  // "1 2" is not 12
        if (!open_.empty()) {
            if (open_.back().holdsFrames && ++frames_ > kMaxFrames) return tooMany("frames");
            if (++open_.back().entries > kMaxFrames) return tooMany("entries in one list");
        }
        if (tidy.lines.size() == kMaxJsonValues)
            return Error{"past the limit of 10,000,000 values in a file"};
        tidy.lines.push_back(tidy.lastLine);
        if (first != '[' && first != '{') return {};
        if (std::ssize(open_) == kMaxNesting)
            return Error{fmt::format("nested deeper than the limit of {} levels", kMaxNesting)};
        open_.push_back({first == '{', previous_ == ':' && key_ == "\"frames\""});
        return {};
    }

    std::vector<Open> open_;
    std::string_view key_;
    int frames_ = 0;
    char previous_ = 0;  // the first letter of the last token
    bool emptyEntry_ = false;
    bool wasOutside_ = true;
    bool hopeless_ = false;
};

}  // namespace

Result<TidyJson> tidyJson(std::string_view text, std::size_t upTo) {
    TidyJson tidy;
    tidy.text.reserve(std::min(text.size(), kMaxJsonToken));
    Tidier tidier;
    std::size_t at = 0;
    while (tidy.text.size() < upTo && !tidier.hopeless()) {
        std::uint32_t line = tidy.lastLine;
        at = skipBlanks(text, at, line);
        if (at == text.size()) break;
        tidy.lastLine = line;
        const std::string_view token = text.substr(at, tokenLength(text.substr(at)));
        if (const Status taken = tidier.take(token, tidy); !taken)
            return taken.error().within(fmt::format("line {}", line));
        at += token.size();
    }
    return tidy;
}

JsonOutline outlineJson(std::string_view text) {
    constexpr int kMostTokens = 4'000'000;
    JsonOutline outline;
    if (!startsJsonObject(text)) return outline;
    std::uint32_t line = 0;
    std::size_t at = 0;
    std::string_view previous;
    for (int tokens = 0, depth = 0; tokens < kMostTokens && (at = skipBlanks(text, at, line)) < text.size();
         ++tokens) {
        const std::string_view token = text.substr(at, tokenLength(text.substr(at)));
        at += token.size();
        if (depth == 1 && token == ":") outline.keys.push_back(unquoted(previous));
        if (depth == 1 && previous == ":" && outline.keys.back() == "format") {
            outline.format = unquoted(token);
            break;
        }
        depth += token == "{" || token == "[" ? 1 : token == "}" || token == "]" ? -1 : 0;
        previous = token;
    }
    return outline;
}

bool JsonOutline::has(std::string_view key) const {
    return std::find(keys.begin(), keys.end(), key) != keys.end();
}

bool startsJsonObject(std::string_view text) {
    std::uint32_t line = 0;
    return text.substr(skipBlanks(text, 0, line)).starts_with('{');
}

}  // namespace flipsheet::formats
