#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace flipsheet::inline base {

inline constexpr std::string_view kDigits = "0123456789";

std::string_view trimmed(std::string_view text);

// ASCII letters only.
std::string lowerCase(std::string_view text);

// Orders "run2" before "run10", and ignores letter case.
bool naturalLess(std::string_view a, std::string_view b);

// A finite number with a decimal point or comma, whatever the locale. Nothing may follow it.
std::optional<double> parseNumber(std::string_view text);
std::optional<int> parseInteger(std::string_view text);

// At most that many decimals, without trailing zeros or an exponent.
std::string formatNumber(double value, int decimals);

// "1 frame", "2 frames".
std::string counted(std::int64_t count, std::string_view one, std::string_view many = {});

}  // namespace flipsheet::inline base
