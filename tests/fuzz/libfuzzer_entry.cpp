// What libFuzzer calls. FUZZ_TARGET names the target and FUZZ_CORPUS the folder that gets its seeds;
// without them the program lists the names.
#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <iostream>

#include "tests/fuzz/targets.hpp"

namespace {

const flipsheet::test::FuzzTarget& chosenTarget() {
    static const auto targets = flipsheet::test::fuzzTargets();
    static const char* const wanted = std::getenv("FUZZ_TARGET");
    for (const auto& target : targets)
        if (wanted != nullptr && target.name == wanted) return target;
    for (const auto& target : targets) std::cout << target.name << '\n';
    std::exit(wanted == nullptr ? 0 : 2);
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int*, char***) {
    const auto& target = chosenTarget();
    if (const char* corpus = std::getenv("FUZZ_CORPUS")) {
        int number = 0;
        for (const auto& parser : target.parsers)
            for (const std::string& seed : parser.seeds())
                std::ofstream(std::string(corpus) + "/seed-" + std::to_string(++number), std::ios::binary)
                    << seed;
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    for (const auto& parser : chosenTarget().parsers) parser.run({reinterpret_cast<const char*>(data), size});
    return 0;
}
