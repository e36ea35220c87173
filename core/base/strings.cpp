#include "core/base/strings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <locale>
#include <sstream>

namespace flipsheet::inline base {
namespace {

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

char lowerLetter(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

// Takes the leading digits off `text`, and gives them without leading zeros.
std::string_view takeDigits(std::string_view& text) {
    const auto length = std::find_if_not(text.begin(), text.end(), isDigit) - text.begin();
    std::string_view digits = text.substr(0, length);
    text.remove_prefix(length);
    digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size()));
    return digits;
}

}  // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view kSpace = " \t\r\n\v\f";
    const std::size_t first = text.find_first_not_of(kSpace);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(kSpace) - first + 1);
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    std::transform(lower.begin(), lower.end(), lower.begin(), lowerLetter);
    return lower;
}

bool naturalLess(std::string_view a, std::string_view b) {
    const bool lessAsTyped = a < b;
    while (!a.empty() && !b.empty()) {
        if (isDigit(a.front()) && isDigit(b.front())) {
            const std::string_view left = takeDigits(a);
            const std::string_view right = takeDigits(b);
            if (left != right) return left.size() != right.size() ? left.size() < right.size() : left < right;
            continue;
        }
        const auto left = static_cast<unsigned char>(lowerLetter(a.front()));
        const auto right = static_cast<unsigned char>(lowerLetter(b.front()));
        if (left != right) return left < right;
        a.remove_prefix(1);
        b.remove_prefix(1);
    }
    return a.empty() && b.empty() ? lessAsTyped : a.empty();
}

// By a stream, as the browser's C++ library has no from_chars for it.
std::optional<double> parseNumber(std::string_view text) {
    std::string pointed(trimmed(text));
    std::replace(pointed.begin(), pointed.end(), ',', '.');
    if (pointed.find_first_not_of("0123456789.eE+-") != std::string::npos) return std::nullopt;
    std::istringstream stream(pointed);
    stream.imbue(std::locale::classic());
    double value = 0;
    if (stream >> value && stream.eof()) return value;
    return std::nullopt;
}

std::optional<int> parseInteger(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    int value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return value;
}

std::string formatNumber(double value, int decimals) {
    std::string text = fmt::format("{:.{}f}", value, decimals);
    if (text.find('.') != std::string::npos) {
        text.erase(text.find_last_not_of('0') + 1);
        if (text.back() == '.') text.pop_back();
    }
    return text == "-0" ? "0" : text;
}

std::string counted(std::int64_t count, std::string_view one, std::string_view many) {
    if (count == 1) return fmt::format("1 {}", one);
    return many.empty() ? fmt::format("{} {}s", count, one) : fmt::format("{} {}", count, many);
}

}  // namespace flipsheet::inline base
