#include <gtest/gtest.h>

#include <random>

#include "core/base/durations.hpp"
#include "core/base/geometry.hpp"
#include "core/base/limits.hpp"
#include "core/base/shared.hpp"
#include "core/base/strings.hpp"
#include "core/io/data_folder.hpp"
#include "core/io/files.hpp"
#include "core/io/paths.hpp"
#include "tests/support/must.hpp"
#include "tests/support/places.hpp"

namespace flipsheet {
namespace {

using namespace std::chrono_literals;
using test::errorOf;
using test::must;

TEST(Durations, EverySpellingOfATenthOfASecond) {
    for (const char* text : {"100", "100ms", " 100 MS ", "+100", "1e2", "0.1s", "0,1s", ".1 s", "1/10",
                             "1 / 10 s", "6f", "6 F", "10fps", "200/2ms"})
        EXPECT_EQ(must(parseDuration(text, 60)), 100ms) << text;
}

TEST(Durations, GameFramesAreExact) {
    EXPECT_EQ(60 * must(parseDuration("1/60", 30)), 1s);
    EXPECT_EQ(must(parseDuration("6f", 30)), 200ms);
    EXPECT_EQ(must(parseDuration("6", 60, TimeUnit::GameFrames)), 100ms);
    EXPECT_EQ(must(parseDuration("6ms", 60, TimeUnit::GameFrames)), 6ms);
    for (const int rate : {12, 24, 25, 30, 50, 60, 120, 144})
        EXPECT_EQ(rate * gameFrames(1, rate), 1s) << rate;
}

TEST(Durations, RefusalsSayWhy) {
    for (const std::string text :
         {"", "ms", "fast", "1/0", "0fps", "1/2/3", "nan", "inf", "1.2.3", "10 20", "0x10"})
        EXPECT_EQ(errorOf(parseDuration(text, 60)),
                  "\"" + text + "\" is not a duration; try 100, 100ms, 0.1s, 1/60 or 6f");
    EXPECT_EQ(errorOf(parseDuration("-5", 60)), "the duration -5 is negative");
    EXPECT_EQ(errorOf(parseDuration("1e300", 60)), "the duration 1e300 is past the limit of an hour");
    EXPECT_FALSE(parseDuration("3600.001s", 60));
    EXPECT_EQ(must(parseDuration("3600s", 60)), kMaxDuration);
    EXPECT_EQ(must(parseDuration("0", 60)), 0s);
}

TEST(Durations, AreShownBriefly) {
    EXPECT_EQ(formatDuration(gameFrames(5, 60), TimeUnit::Milliseconds, 60), "83.33 ms");
    EXPECT_EQ(formatDuration(gameFrames(5, 60), TimeUnit::GameFrames, 60), "5 f");
    EXPECT_EQ(exactMillis(100ms), "100");
    EXPECT_EQ(exactSeconds(250ms), "0.25");
}

TEST(Durations, WrittenOnesReadBackToTheTick) {
    std::mt19937_64 dice(1);
    for (int round = 0; round < 5000; ++round) {
        const Ticks time = Ticks{static_cast<std::int64_t>(dice() >> (23 + round % 40))};
        ASSERT_EQ(must(parseDuration(exactMillis(time), 60)), time);
        ASSERT_EQ(must(parseDuration(exactSeconds(time) + "s", 60)), time);
    }
}

TEST(Strings, NaturalOrderIsStrictAndCountsNumbers) {
    const std::vector<std::string> order{"",
                                         "2",
                                         "10",
                                         "Run",
                                         "run",
                                         "run02",
                                         "run2",
                                         "RUN3",
                                         "run10",
                                         "run10a",
                                         "run99999999999999999999998",
                                         "run99999999999999999999999",
                                         "é"};
    for (std::size_t a = 0; a < order.size(); ++a)
        for (std::size_t b = 0; b < order.size(); ++b)
            EXPECT_EQ(naturalLess(order[a], order[b]), a < b) << order[a] << " and " << order[b];
}

TEST(Strings, Numbers) {
    EXPECT_EQ(parseNumber(" -1,5\r\n"), -1.5);
    EXPECT_EQ(parseNumber("+.25e1"), 2.5);
    for (const char* text : {"", ".", "+-1", "1e", "1e999", "1.2.3", "1-", "0x10", "inf", "nan", "1 2"})
        EXPECT_FALSE(parseNumber(text)) << text;
    EXPECT_EQ(parseInteger("+12"), 12);
    for (const char* text : {"", "+-1", "1.5", "12px", "2147483648"})
        EXPECT_FALSE(parseInteger(text)) << text;
    EXPECT_EQ(formatNumber(100, 2), "100");
    EXPECT_EQ(formatNumber(100, 0), "100");
    EXPECT_EQ(formatNumber(-0.001, 2), "0");
    EXPECT_EQ(counted(1, "box", "boxes") + ", " + counted(0, "box", "boxes") + ", " + counted(2, "clip"),
              "1 box, 0 boxes, 2 clips");
}

TEST(Geometry, EdgesTouchWithoutOverlapping) {
    EXPECT_FALSE(overlaps({0, 0, 4, 4}, {4, 0, 4, 4}));
    EXPECT_EQ(intersect({0, 0, 4, 4}, {3, -1, 4, 3}), (Rect{3, 0, 1, 2}));
    EXPECT_EQ(unite({9, 9, 0, 0}, {1, 1, 2, 2}), (Rect{1, 1, 2, 2}));
    EXPECT_FALSE((Rect{0, 0, 4, 4}.contains(Rect{2, 0, INT32_MAX, 1})));
}

TEST(Shared, OnlyARealChangeCopies) {
    const Shared<std::string> first(std::string("a"));
    Shared<std::string> second = first;
    second.update([](std::string& text) { text = std::string(1, 'a'); });
    EXPECT_TRUE(second.sharesWith(first));
    second.update([](std::string& text) { text += 'b'; });
    EXPECT_EQ(*first + " " + *second, "a ab");
}

TEST(Files, FailuresNameTheFileAndTheCause) {
    const test::TempFolder folder;
    const Path large = folder.write("large", std::string((1 << 20) + 1, 'x'));
    EXPECT_EQ(errorOf(io::readFile(folder / "none", 9)), io::displayPath(folder / "none") + ": no such file");
    EXPECT_TRUE(errorOf(io::readFile(folder.path(), 9)).ends_with(": this is a folder, not a file"));
    EXPECT_TRUE(
        errorOf(io::readFile(large, 1 << 20)).ends_with("large: the file is larger than the limit of 1 MB"));
    EXPECT_EQ(must(io::readFile(folder.write("bytes", std::string("a\0\r\n", 4)), 4)),
              std::string("a\0\r\n", 4));
}

TEST(Files, PathsAndStamps) {
    EXPECT_EQ(io::absolutePath("/game/./art/../maps/"), std::filesystem::absolute("/game/maps"));
    EXPECT_EQ(io::relativePath("/game/art/hero.png", "/game/maps"), "../art/hero.png");
    EXPECT_EQ(io::displayPath(io::absolutePath("art/hero.png")), "art/hero.png");
    const test::TempFolder folder;
    EXPECT_FALSE(io::stampOf(folder / "file").exists);
    const io::FileStamp first = io::stampOf(folder.write("file", "a"));
    EXPECT_EQ(first, io::stampOf(folder / "file"));
    EXPECT_NE(first, io::stampOf(folder.write("file", "ab")));
}

TEST(DataFolder, IsFoundFromTheProgram) {
    EXPECT_TRUE(std::filesystem::equivalent(io::findDataFolder(), test::sourceDir() / "assets"));
    const test::TempFolder folder;
    const Path program = folder.write("opt/bin/flipsheet", "");
    folder.write("opt/bin/assets/other.txt", "");
    EXPECT_EQ(io::dataFolderOf(program), "");
    folder.write("opt/share/flipsheet/samples/hero.png", "");
    EXPECT_EQ(io::dataFolderOf(program), std::filesystem::canonical(folder / "opt/share/flipsheet"));
}

}  // namespace
}  // namespace flipsheet
