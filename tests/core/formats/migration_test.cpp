#include <nlohmann/json.hpp>

#include "core/formats/project/project.hpp"
#include "core/formats/project/schema.hpp"
#include "core/project/disk_files.hpp"
#include "tests/core/formats/helpers.hpp"

namespace flipsheet::test {
namespace {

// An imagined history: version 1 had "tick_ms", version 2 "hertz", and version 3 has "game_rate".
void tickToHertz(formats::JsonDocument& project) {
    formats::Json& root = project.edit();
    const double tick = project.valueOf(root)["tick_ms"].number(1, 1000);
    root["hertz"] = 1000 / tick;
    root.erase("tick_ms");
}

void hertzToGameRate(formats::JsonDocument& project) {
    formats::Json& root = project.edit();
    const formats::Json hertz = root["hertz"];
    root["game_rate"] = hertz;
    root.erase("hertz");
}

Result<Document> readAsVersionThree(int version, const std::string& keys) {
    constexpr formats::Migration kSteps[] = {tickToHertz, hertzToGameRate};
    return formats::readProject(
        R"({"format": "flipsheet-project", "version": )" + std::to_string(version) + ",\n" + keys + "}",
        project::namesOnDisk("/p"), kSteps);
}

TEST(Migration, RunsTheStepsAfterTheFilesVersionInOrder) {
    EXPECT_EQ(must(readAsVersionThree(1, R"("tick_ms": 12.50)")).gameRate, 80);
    EXPECT_EQ(must(readAsVersionThree(2, R"("hertz": 30, "tick_ms": 12.5)")).gameRate, 30);
    EXPECT_EQ(must(readAsVersionThree(3, R"("game_rate": 24, "hertz": 30)")).gameRate, 24);
}

TEST(Migration, KeepsUnknownKeysAsTheyWereSpelt) {
    EXPECT_EQ(must(readAsVersionThree(1, R"("z": [1.50], "tick_ms": 20, "a": 1e3)")).unknownKeys,
              R"({"z": [1.50], "a": 1e3})");
}

TEST(Migration, SeesTheLastOfARepeatedKey) {
    const Document doc = must(readAsVersionThree(2, R"("hertz": 10, "hertz": 30)"));
    EXPECT_EQ(doc.gameRate, 30);
    EXPECT_EQ(doc.unknownKeys, "");
}

TEST(Migration, RefusesAVersionPastTheLastStep) {
    EXPECT_EQ(errorOf(readAsVersionThree(4, R"("clips": 7)")),
              "it is of version 4, from a newer Flipsheet; this one reads up to version 3");
    EXPECT_HAS(errorOf(readAsVersionThree(0, R"("clips": [])")), "line 1: version: 0 is outside the limits");
}

TEST(Migration, AFaultInAStepNamesItsPlace) {
    EXPECT_EQ(errorOf(readAsVersionThree(1, R"("tick_ms": "soon")")),
              R"(updating it from version 1: line 2: tick_ms: should be a number, not "soon")");
}

TEST(Migration, ALaterFaultNamesItsLineUnlessTheValueHasMoved) {
    EXPECT_EQ(
        errorOf(readAsVersionThree(1, "\"tick_ms\": 20,\n\"clips\": [{\"name\": \"run\",\n\"id\": -1}]")),
        R"(line 4: clips["run"].id: -1 is negative)");
    EXPECT_EQ(errorOf(readAsVersionThree(2, R"("game_rate": 60, "hertz": -5)")), "game_rate: -5 is negative");
}

struct WideObject {
    int value = 0;
};

void describe(auto& io, formats::Keys<WideObject>) {
    constexpr std::string_view kNames = "abcdefghijklmnopqrstuvwxy";
    for (std::size_t index = 0; index < kNames.size(); ++index)
        io.optional(kNames.substr(index, 1), &WideObject::value);
}

TEST(Schema, AnObjectMayHaveAnyNumberOfKeys) {
    EXPECT_TRUE(formats::isKeyOf<WideObject>("a"));
    EXPECT_TRUE(formats::isKeyOf<WideObject>("y"));
    EXPECT_FALSE(formats::isKeyOf<WideObject>("z"));
    EXPECT_TRUE(formats::isKeyOf<Clip>("loop_start"));
}

}  // namespace
}  // namespace flipsheet::test
