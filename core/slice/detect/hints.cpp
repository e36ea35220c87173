#include "core/slice/detect/hints.hpp"

#include <cctype>

#include "core/base/strings.hpp"

namespace flipsheet::slice {
namespace {

constexpr double kSiblingStrength = 0.3;

struct NumberInName {
    int value = 0;
    std::string_view before{}, after{};
};

std::vector<NumberInName> numbersIn(std::string_view name) {
    std::vector<NumberInName> numbers;
    for (std::size_t at = 0; (at = name.find_first_of(kDigits, at)) != std::string_view::npos;) {
        const std::size_t end = std::min(name.find_first_not_of(kDigits, at), name.size());
        if (const auto value = parseInteger(name.substr(at, end - at)); value && *value > 0)
            numbers.push_back({*value, name.substr(0, at), name.substr(end)});
        at = end;
    }
    return numbers;
}

bool countsFrames(NumberInName number) {
    constexpr std::string_view kSeparators = "_- ";
    if (!number.before.empty() && kSeparators.find(number.before.back()) != std::string_view::npos)
        number.before.remove_suffix(1);
    if (!number.after.empty() && kSeparators.find(number.after.front()) != std::string_view::npos)
        number.after.remove_prefix(1);
    return number.before.ends_with("strip") || number.after.starts_with("frames") || number.after == "f" ||
           number.after.starts_with("f.");
}

}  // namespace

std::vector<CellHint> cellHints(const Hints& hints, Size image) {
    std::vector<CellHint> cells;
    const auto addCounts = [&](int columns, int rows, double strength) {
        if (image.w % columns == 0 && image.h % rows == 0)
            cells.push_back({{image.w / columns, image.h / rows}, strength});
    };
    const std::string name = lowerCase(hints.fileName.substr(hints.fileName.find_last_of("/\\") + 1));
    const std::vector<NumberInName> numbers = numbersIn(name);
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const NumberInName& number = numbers[i];
        if (countsFrames(number))
            addCounts(image.w >= image.h ? number.value : 1, image.w >= image.h ? 1 : number.value, 1);
        if (number.after.starts_with("px")) cells.push_back({{number.value, number.value}, kSiblingStrength});
        if (i + 1 == numbers.size()) break;
        const std::string_view between =
            trimmed(numbers[i + 1].before.substr(name.size() - number.after.size()));
        if (between != "x" && between != "×") continue;
        // "32x32" is most likely a size and "8x4" a count; the pixels decide the rest.
        const Size pair{number.value, numbers[i + 1].value};
        const bool small = std::min(pair.w, pair.h) < 8;
        cells.push_back({pair, pair == image ? kSiblingStrength : small ? 0.8 : 1});
        addCounts(pair.w, pair.h, small ? 1 : kSiblingStrength);
    }
    for (const Size cell : hints.siblingCells)
        if (std::ranges::count(cells, cell, &CellHint::cell) == 0) cells.push_back({cell, kSiblingStrength});
    return cells;
}

}  // namespace flipsheet::slice
