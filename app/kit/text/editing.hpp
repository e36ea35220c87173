#pragma once

#include <cstddef>
#include <utility>

#include "app/kit/input.hpp"
#include "app/kit/platform.hpp"
#include "app/kit/text/line.hpp"
#include "app/kit/typing.hpp"

// What keys and clicks do in a field. `line` is its text as it stood before.
namespace flipsheet::kit {

// In bytes, the lower first.
std::pair<std::size_t, std::size_t> rangeOf(const TextSelection& selection);

TextSelection selectionOfAll(std::string_view text);

// The input is as asFieldInput() gives it.
void editByKeys(Typing& typing, const TextLine& line, const InputState& input, const Platform& platform);

// For a press, or a drag after it. `x` is along the line.
void selectByPointer(Typing& typing, const TextLine& line, const InputState& input, double x);

}  // namespace flipsheet::kit
