#include <gtest/gtest.h>

#include <sstream>

#include "app/cli/cli.hpp"
#include "tests/stories/sheets.hpp"

// The editor and the command line judge and protect files alike.
namespace flipsheet::test {
namespace {

Texts problemsByCheck(const Path& input) {
    std::stringstream out, err;
    cli::run({"check", input.string()}, {out, err}, {});
    Texts problems;
    for (std::string line; std::getline(out, line);)
        if (line.starts_with("error: ") || line.starts_with("warning: ")) problems.push_back(line);
    return problems;
}

Texts problemsInWindow(Artist& artist) {
    Texts problems;
    artist.runs("Problems…");
    for (const Problem& problem : artist.tab().findings.problems)
        problems.push_back((problem.severity == Severity::Error ? "error: " : "warning: ") +
                           artist.reads("Problems/Problem " + std::to_string(problems.size() + 1)));
    artist.presses("Escape");
    return problems;
}

constexpr const char* kKnightJson = R"({"images": [{"path": "knight.png"}], "clips": [
    {"name": "idle", "frames": [{"x": 0, "y": 0, "w": 32, "h": 32, "duration_ms": 100},]}]})";

TEST(Problems, AreThoseOfCheckAsFilesComeAndGo) {
    Artist artist;
    const Path& home = artist.home();
    const Path project =
        writeBytes(home / "knight.flipsheet", R"({"format": "flipsheet-project", "version": 1,
        "targets": [{"format": "template", "path": "out.txt", "template": "mine.mustache"},
                    {"format": "hologram", "path": "out.holo"}],
        "sheets": [{"id": 1, "path": "used.png", "size": [32, 32]}, {"id": 2, "path": "unused.png", "size": [32, 32]}],
        "sprites": [{"id": 1, "sheet": 1, "rect": [0, 0, 32, 32]}],
        "clips": [{"id": 1, "name": "hit", "mode": "once", "next": "gone",
                   "frames": [{"id": 1, "sprite": 1, "duration_ms": 100}]}],
        "stage": {"backdrop": "meadow.png"}})");
    artist.drops(project);
    const auto expectTheSame = [&](std::size_t count) {
        artist.waits(900ms);
        EXPECT_EQ(problemsInWindow(artist), problemsByCheck(project));
        EXPECT_EQ(problemsInWindow(artist).size(), count);
    };
    std::size_t count = 6;
    expectTheSame(count);

    constexpr std::array kFiles{"mine.mustache", "meadow.png", "unused.png", "used.png"};
    for (const char* name : kFiles) {
        SCOPED_TRACE(std::string(name) + " has come");
        writeSheet(home / name, sheetOf({poses(1)}));
        expectTheSame(--count);
    }
    writeBytes(home / "used.png", "half a picture");
    expectTheSame(count + 1);
    writeSheet(home / "used.png", sheetOf({poses(1)}));
    expectTheSame(count);
    for (const char* name : kFiles) {
        SCOPED_TRACE(std::string(name) + " has gone");
        std::filesystem::remove(home / name);
        expectTheSame(++count);
    }
}

TEST(Problems, OfADefinitionLastUntilItIsSavedAsAProject) {
    Artist artist;
    writeSheet(artist.home() / "knight.png", sheetOf({poses(2)}));
    const Path definition = writeBytes(artist.home() / "knight.json", kKnightJson);
    artist.drops(definition);
    EXPECT_EQ(problemsInWindow(artist), problemsByCheck(definition));
    EXPECT_EQ(artist.reads("Status/Problems"), "1 problem");
    artist.savesAs(artist.home() / "knight.flipsheet");
    EXPECT_FALSE(artist.sees("Status/Problems"));
}

TEST(Protection, AnExportNeverReplacesTheDefinitionThatWasOpened) {
    Artist artist;
    writeSheet(artist.home() / "knight.png", sheetOf({poses(2)}));
    const Path definition = writeBytes(artist.home() / "knight.json", kKnightJson);
    artist.drops(definition);
    artist.presses("Ctrl+E");
    artist.enters("Export/File", "knight.json");
    EXPECT_TRUE(contains(artist.reads("Export/Error"), "knight.json"));
    artist.clicks("Export/Export");
    EXPECT_TRUE(contains(artist.readsAll("Notice").at(0), "Nothing was exported"));
    EXPECT_EQ(contentsOf(definition), kKnightJson);
}

}  // namespace
}  // namespace flipsheet::test
