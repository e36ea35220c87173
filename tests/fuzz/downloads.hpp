#pragma once

#include <vector>

#include "tests/fuzz/targets.hpp"

namespace flipsheet::test {

std::vector<FuzzedParser> drawingParsers();
FuzzedParser zipParser();

}  // namespace flipsheet::test
