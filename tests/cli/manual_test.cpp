#include "tests/cli/manual.hpp"

namespace flipsheet::test {
namespace {

namespace fs = std::filesystem;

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
};

TEST_F(Manual, CommandLineExamplesRunAsWritten) {
    expectCommandsPrintWhatIsShown("command-line.md");
}

TEST_F(Manual, PresetExamplesRunAsWritten) {
    expectCommandsPrintWhatIsShown("clips.md");
}

TEST_F(Manual, TheOrganizingExampleRunsAsWritten) {
    expectCommandsPrintWhatIsShown("organizing.md");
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

}  // namespace
}  // namespace flipsheet::test
