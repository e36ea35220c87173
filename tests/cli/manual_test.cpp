#include "tests/cli/shell.hpp"

namespace flipsheet::test {
namespace {

namespace fs = std::filesystem;

std::string pageOf(const std::string& name) {
    return contentsOf(sourceDir() / "docs" / name);
}

Texts blocksOf(const std::string& page, const std::string& language) {
    Texts blocks;
    const std::string fence = "```" + language + "\n";
    for (std::size_t at = 0; (at = page.find(fence, at)) != std::string::npos;) {
        at += fence.size();
        blocks.push_back(page.substr(at, page.find("```", at) - at));
    }
    return blocks;
}

class Manual : public Shell {
protected:
    Manual() { fs::copy(sample(""), folder.path(), fs::copy_options::recursive); }

    static void expectCommandsPrintWhatIsShown(const std::string& page) {
        const std::string prompt = "$ flipsheet ";
        const Texts blocks = blocksOf(pageOf(page), "console");
        ASSERT_FALSE(blocks.empty());
        for (const std::string& block : blocks) {
            std::string replayed;
            for (const std::string& line : splitAt('\n', block))
                if (line.starts_with(prompt)) replayed += line + "\n" + succeeds(line.substr(prompt.size()));
            EXPECT_EQ(replayed, block);
        }
    }

    void expectRebuildsOnlyAfterNewArt(const std::string& tool, const std::string& file) {
        folder.write(file, blocksOf(pageOf("command-line.md"), tool).at(0));
        setenv("FLIPSHEET_FOLDER", program().parent_path().c_str(), 1);
        const auto build = [&] {
            EXPECT_EQ(std::system(("PATH=\"$FLIPSHEET_FOLDER:$PATH\" " + tool + " >log 2>&1").c_str()), 0);
            return contentsOf(folder / "log");
        };
        const auto now = fs::file_time_type::clock::now();
        for (const std::string& name : filesIn(folder / "guard"))
            fs::last_write_time(folder / "guard" / name, now - std::chrono::hours(1));
        EXPECT_HAS(build(), "wrote game/guard.json");
        EXPECT_EQ(build().find("flipsheet export"), std::string::npos);
        fs::last_write_time(folder.write("guard/GuardRun.png", stripPng(8, {96, 96})),
                            now + std::chrono::hours(1));
        EXPECT_HAS(build(), "wrote game/guard.png");
    }
};

TEST_F(Manual, CommandLineExamplesRunAsWritten) {
    expectCommandsPrintWhatIsShown("command-line.md");
}

TEST_F(Manual, FormatExamplesRunAndOpenAsWritten) {
    expectCommandsPrintWhatIsShown("formats.md");
    Texts files = blocksOf(pageOf("formats.md"), "json");
    files.push_back(blocksOf(pageOf("formats.md"), "text").at(0));
    ASSERT_EQ(files.size(), 3U);
    for (const std::string& file : files) {
        folder.write("guard/example", file);
        EXPECT_HAS(succeeds("check guard/example"), "no problems");
    }
}

TEST_F(Manual, NamesEveryOption) {
    const std::string page = pageOf("command-line.md");
    const std::string help = succeeds("slice --help") + succeeds("export --help") + succeeds("trace --help");
    for (const std::string& word : splitAt(' ', help))
        if (word.starts_with("--")) {
            EXPECT_HAS(page, "`" + word.substr(0, word.find_first_not_of("-abcdefghijklmnopqrstuvwxyz")));
        }
}

TEST_F(Manual, TheMakefileWorks) {
    expectRebuildsOnlyAfterNewArt("make", "Makefile");
}

TEST_F(Manual, TheNinjaFileWorks) {
    expectRebuildsOnlyAfterNewArt("ninja", "build.ninja");
}

}  // namespace
}  // namespace flipsheet::test
