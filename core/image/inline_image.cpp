#include "core/image/inline_image.hpp"

#include <cstdint>
#include <optional>

namespace flipsheet::inline image {
namespace {

// Takes the text up to the end of the next data URI, and gives its Base64.
std::optional<std::string_view> takeBase64(std::string_view& text) {
    constexpr std::string_view kMark = ";base64,";
    constexpr std::size_t kLongestType = 64;
    for (std::size_t at = 0; (at = text.find("data:", at + 1)) != std::string_view::npos;) {
        const char quote = text[at - 1];
        const std::size_t mark = text.substr(at, kLongestType).find(kMark);
        if ((quote != '"' && quote != '\'') || mark == std::string_view::npos) continue;
        text.remove_prefix(at + mark + kMark.size());
        const std::string_view digits = text.substr(0, text.find(quote));
        text.remove_prefix(digits.size());
        return digits;
    }
    return {};
}

}  // namespace

// JSON may escape a slash, a plus sign or the line breaks.
Result<std::string> fromBase64(std::string_view text) {
    constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string bytes;
    std::uint32_t held = 0;
    for (int bits = 0; !text.empty();) {
        const bool plus = text.starts_with("\\u002B") || text.starts_with("\\u002b");
        const std::size_t length = plus ? 6 : text[0] == '\\' && text.size() > 1 ? 2 : 1;
        const char letter = plus ? '+' : text[length - 1];
        text.remove_prefix(length);
        if (letter == '=' || (length == 2 && letter == 'u')) break;
        if ((length == 2 && letter != '/') || letter == ' ' || letter == '\n' || letter == '\t') continue;
        const std::size_t digit = kDigits.find(letter);
        if (digit == std::string_view::npos) return Error{"its inline image is not valid Base64"};
        held = held << 6 | static_cast<std::uint32_t>(digit);
        bits += 6;
        if (bits < 8) continue;
        bits -= 8;
        bytes += static_cast<char>(held >> bits);
    }
    return bytes;
}

bool isInlineImage(std::string_view name) {
    return name.starts_with("data:") && name.find(";base64,") != std::string_view::npos;
}

bool holdsInlineImage(std::string_view text) {
    return takeBase64(text).has_value();
}

Result<std::string> inlineImageOf(std::string_view text) {
    const std::optional<std::string_view> first = takeBase64(text);
    if (!first) return Error{"it holds no inline image"};
    while (const std::optional<std::string_view> other = takeBase64(text))
        if (other != first)
            return Error{"it holds several inline images, and only one is read; export them as files"};
    return fromBase64(*first);
}

}  // namespace flipsheet::inline image
