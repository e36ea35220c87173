#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace flipsheet::test {

struct FuzzedParser {
    std::string name;
    // Gives whether the input was accepted. Throws if the parser broke a promise.
    std::function<bool(std::string_view)> run;
    std::function<std::vector<std::string>()> seeds;
};

// Related parsers. libFuzzer offers each input to them all, so a finding is a file that can be opened.
struct FuzzTarget {
    std::string name;
    std::vector<FuzzedParser> parsers;
};

std::vector<FuzzTarget> fuzzTargets();

}  // namespace flipsheet::test
