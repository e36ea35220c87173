#include "core/base/free_names.hpp"

#include <gtest/gtest.h>

#include <set>

namespace flipsheet {
namespace {

IsFree takingFrom(std::set<std::string>& taken) {
    return [&taken](const std::string& name) { return taken.insert(name).second; };
}

TEST(FreeNames, ATakenNameGetsTheFirstFreeNumberFromTwo) {
    std::set<std::string> taken{"run_3"};
    for (const char* expected : {"run", "run_2", "run_4"})
        EXPECT_EQ(freeName("run", takingFrom(taken)), expected);
    EXPECT_EQ(freeName("run_2", takingFrom(taken)), "run_2_2");
}

TEST(FreeNames, NumberingGoesOnFromWhereItIs) {
    std::set<std::string> taken{"hero_2"};
    int number = 0;
    EXPECT_EQ(nextNumberedName("hero", number, takingFrom(taken)), "hero_1");
    EXPECT_EQ(nextNumberedName("hero", number, takingFrom(taken)), "hero_3");
    EXPECT_EQ(number, 3);
}

TEST(FreeNames, NamesOfOneKeyShareTheirNumbersAndKeepTheirSpelling) {
    std::set<std::string> taken{"idle"};
    FreeNames names;
    EXPECT_EQ(names.next("Run", "run", takingFrom(taken)), "Run");
    EXPECT_EQ(names.next("idle", "idle", takingFrom(taken)), "idle_2");
    EXPECT_EQ(names.next("RUN", "run", takingFrom(taken)), "RUN_2");
    EXPECT_EQ(names.next("run", "run", takingFrom(taken)), "run_3");
}

TEST(FreeNames, ManyEqualNamesAreTriedOnceEach) {
    std::set<std::string> taken{"a_7"};
    int tries = 0;
    const IsFree counting = [&](const std::string& name) {
        ++tries;
        return taken.insert(name).second;
    };
    FreeNames names;
    for (int i = 1; i < 1000; ++i) names.next("a", "a", counting);
    EXPECT_EQ(names.next("a", "a", counting), "a_1001");
    EXPECT_EQ(tries, 1001);
}

}  // namespace
}  // namespace flipsheet
