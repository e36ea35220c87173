#include "core/image/color.hpp"

#include <fmt/core.h>

#include <charconv>

#include "core/base/strings.hpp"

namespace flipsheet::inline image {

std::optional<Rgba> parseColor(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('#')) text.remove_prefix(1);
    if (text.size() != 6) return std::nullopt;
    unsigned value = 0;
    const char* const end = text.data() + text.size();
    if (std::from_chars(&text.front(), end, value, 16).ptr != end) return std::nullopt;
    return Rgba{static_cast<std::uint8_t>(value >> 16), static_cast<std::uint8_t>(value >> 8),
                static_cast<std::uint8_t>(value), 255};
}

std::string formatColor(Rgba color) {
    return fmt::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b);
}

}  // namespace flipsheet::inline image
