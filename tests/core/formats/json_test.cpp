#include "core/formats/syntax/json_value.hpp"
#include "tests/core/formats/helpers.hpp"

namespace flipsheet::test {
namespace {

using formats::JsonDocument;

std::string reread(const std::string& text) {
    return must(JsonDocument::parse(text)).root().dump();
}

TEST(Json, KeepsOrderRepeatedKeysAndTheSpellingOfNumbers) {
    const std::string text =
        R"({"z": 1.50, "a": [1E+2, -7, 18446744073709551615, 123456789012345678901234567890], "z": true})";
    EXPECT_EQ(reread(text), text);
    const JsonDocument json = must(JsonDocument::parse(text));
    EXPECT_TRUE(json.root()["z"].flagOr(false));
    EXPECT_EQ(json.root().at(0).text(), "1.50");
    EXPECT_EQ(json.root()["a"].at(0).integer(0, 100), 100);
    EXPECT_EQ(json.root()["a"].at(1).text(), "-7");
    EXPECT_TRUE(json.status());
}

TEST(Json, TakesATrailingCommaOnlyAfterAnEntry) {
    EXPECT_EQ(reread("{\"a\": [1, /* ] */ ], \"b\": \",]\", // }\n} /* open"), R"({"a": [1], "b": ",]"})");
    for (const char* text : {"[,]", "{,}", "[1,,]", "[1 2]", "{\"a\":,}", "[1],", "{} {}", ""})
        EXPECT_HAS(errorOf(JsonDocument::parse(text)), "line 1: ") << text;
}

TEST(Json, ASyntaxErrorNamesItsLine) {
    EXPECT_HAS(errorOf(JsonDocument::parse("/* a\nb */ [1,],\n\n")), "line 2: ");
    EXPECT_HAS(errorOf(JsonDocument::parse("[\n\"open\n]")), "line 2: a text lacks its closing quote");
    EXPECT_HAS(errorOf(JsonDocument::parse("[\n1\n2\n]")), "line 3: ");
    EXPECT_HAS(errorOf(JsonDocument::parse("[\n1,\n\n")), "line 2: the file ends too early");
}

TEST(Json, AFaultNamesTheLineOfItsOwnValue) {
    const JsonDocument json = must(JsonDocument::parse(
        "{\"a\": [{}, [[]],], // \"b\": 1\n\"b\": {\"c\": 1},\n\"b\": {\"c\":\n[0,\n\"x\"]}}"));
    json.root()["b"]["c"].at(1).integer(0, 9);
    EXPECT_EQ(errorOf(json.status()), R"(line 5: b.c[1]: should be a number, not "x")");
}

TEST(Json, AnObjectHoldsAsManyFramesAsTheLimit) {
    std::string text = R"({"frames": {)";
    for (int frame = 0; frame < 100'000; ++frame) text += '"' + std::to_string(frame) + "\": 0,";
    EXPECT_EQ(must(JsonDocument::parse(text + "}}")).root()["frames"].at(99'999).key(), "99999");
    EXPECT_HAS(errorOf(JsonDocument::parse(text + "\n\"more\": 0}}")),
               "line 2: past the limit of 100,000 frames");
}

}  // namespace
}  // namespace flipsheet::test
