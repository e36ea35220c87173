#pragma once

#include <string>
#include <string_view>

#include "app/cli/calls.hpp"

// Each reads an option's value, or says what it should be.
namespace flipsheet::cli {

Result<int> wholeValue(std::string_view text, int least, int most);
Result<Size> sizeValue(std::string_view text);
// One number serves for both.
Result<Point> pointValue(std::string_view text);
Result<Keying> keyValue(std::string_view text);
Result<Rgba> colorValue(std::string_view text);
Result<double> scaleValue(std::string_view text);
Result<Grouping> groupingValue(std::string_view text);
Result<Mode> modeValue(std::string_view text);
Result<PackLayout> layoutValue(std::string_view text);
std::string playerNames();
Result<std::string> playerValue(std::string_view text);
Result<double> speedValue(std::string_view text);
// Both give a text for parseDuration().
Result<std::string> durationValue(std::string_view text);
Result<std::string> rateValue(std::string_view text);

// Settles the format from -f, --template or the output's ending, and refuses flags that do not go together.
Status completeExports(std::vector<ExportCall>& calls);

}  // namespace flipsheet::cli
