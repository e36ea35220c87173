#include <gtest/gtest.h>

#include <array>
#include <random>

#include "tests/fuzz/targets.hpp"

namespace flipsheet::test {
namespace {

constexpr int kMutationsPerParser = 1500;

std::string mutated(std::string bytes, std::mt19937& random) {
    static constexpr std::array kAwkward{"-1", "0", "2147483647", "1e308", "\xFF\xFF\xFF\x7F",
                                         "\"", "[", "\n",         "null"};
    for (auto changes = 1 + random() % 3; changes > 0 && !bytes.empty(); --changes) {
        const std::size_t at = random() % bytes.size();
        const std::size_t length = 1 + random() % 8;
        const std::string_view awkward = kAwkward[random() % kAwkward.size()];
        switch (random() % 8) {
            case 0: bytes.erase(at, length); break;
            case 1: bytes.insert(at, bytes.substr(random() % bytes.size(), 8 * length)); break;
            case 2: bytes.insert(at, awkward); break;
            case 3: bytes.replace(at, awkward.size(), awkward); break;
            case 4: bytes[at] = static_cast<char>(random()); break;
            default: bytes[at] = static_cast<char>(bytes[at] ^ (1 << random() % 4)); break;
        }
    }
    return bytes;
}

void mutateSeedsOf(const FuzzedParser& parser) {
    SCOPED_TRACE(parser.name);
    const std::vector<std::string> seeds = parser.seeds();
    for (const std::string& seed : seeds) EXPECT_TRUE(parser.run(seed)) << testing::PrintToString(seed);

    std::mt19937 random(1);
    int accepted = 0;
    for (int round = 0; round < kMutationsPerParser; ++round) {
        const std::string input = mutated(seeds[round % seeds.size()], random);
        ASSERT_NO_THROW(accepted += parser.run(input) ? 1 : 0) << testing::PrintToString(input);
    }
    // Otherwise the mutations are too wild or too mild to show anything.
    EXPECT_GT(accepted, 0);
    EXPECT_LT(accepted, kMutationsPerParser);
}

TEST(Parsers, AcceptTheirSeedsAndKeepTheirPromisesOnMutatedOnes) {
    for (const FuzzTarget& target : fuzzTargets())
        for (const FuzzedParser& parser : target.parsers) mutateSeedsOf(parser);
}

}  // namespace
}  // namespace flipsheet::test
