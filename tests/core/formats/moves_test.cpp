#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/edit/facings.hpp"
#include "core/formats/moves/moves.hpp"
#include "core/io/text.hpp"
#include "core/project/moves/importing.hpp"
#include "tests/core/formats/helpers.hpp"
#include "tests/support/moves.hpp"
#include "tests/support/property.hpp"

namespace flipsheet::test {
namespace {

class MovesTable : public testing::Test {
protected:
    std::string written() const { return must(formats::writeMoves(doc)); }
    Result<project::ImportedMoves> read(const std::string& bytes) const {
        return project::applyMoves(doc, io::decodeText(bytes));
    }
    std::string changesBy(const std::string& bytes) const { return joined(must(read(bytes)).changes); }
    std::string warningsOf(const std::string& bytes) const { return joined(must(read(bytes)).warnings); }

    void giveJab(const std::string& name, const std::string& key, const std::string& value) {
        doc.clips[1].update([&](Clip& clip) {
            clip.name = name;
            for (const int place : {2, 3})
                clip.frames[place].update([&](Frame& frame) { frame.boxes[0].data = {{key, value}}; });
        });
    }

    Document doc = threeMoves();
};

TEST_F(MovesTable, HasARowAClip) {
    EXPECT_EQ(written(),
              "clip,startup,active,recovery,total,damage\n"
              "\"idle\",,,,12,\n"
              "\"jab\",5,3,10,18,10\n"
              "\"flurry\",4,3 (2) 5,6,20,10\n");
}

TEST_F(MovesTable, IsReadHoweverASpreadsheetSavedIt) {
    for (const std::string& bytes : Texts{
             "clip,startup,damage\njab,4,7.5\n",
             "\xEF\xBB\xBF\"clip\",\"startup\",\"damage\"\r\n\"jab\",\"4\",\"7,5\"",
             "sep=;\rClip;Start-up;DAMAGE\rJAB ;4,00;7,5\r",
             ("\"Clips, by\ntiming; v2\";;;;\n;;;;\n;damage;clip;Start up "
              "(frames);\n;;;;\n;7,5;jab;4;\n;;;;\n"),
             "Clip, timing\nclip\tstartup\ttotal\tdamage\t# note\njab\t4\t17\t7.5\t\"a \"\"good\"\"\none\"\n",
             ("clip, startup, damage\n# Ground, 9, 9\njab, 4, 7.5\nclip, startup, damage\nidle, 0, 0\njab, "
              "4, "
              "7.5\n")}) {
        EXPECT_EQ(changesBy(bytes), "jab: startup 5 → 4, total 18 → 17, damage 10 → 7.5\n") << bytes;
        EXPECT_EQ(warningsOf(bytes), "") << bytes;
    }
    giveJab("épée", "dégâts", "1");
    EXPECT_TRUE(written().starts_with("\xEF\xBB\xBF"));
    EXPECT_EQ(changesBy("clip;d\xE9g\xE2ts\r\n\xC9P\xC9\x45;2\r\n"), "épée: dégâts 1 → 2\n");
    std::string wide = "\xFF\xFE";
    for (const char letter : std::string("clip\ttotal\r\nidle\t6\r\n")) wide += {letter, '\0'};
    EXPECT_EQ(changesBy(wide), "idle: total 12 → 6\n");
}

TEST_F(MovesTable, TextStaysTextAndComesBackWithOrWithoutItsGuard) {
    for (const std::string& text :
         Texts{"=jab", "+1", "-x", "@a", "007", "1e3", "1-2", "1,5", "TRUE", "Dec1", "'x"}) {
        giveJab(text, text, text);
        const std::string guarded = fmt::format("\"'{}\"", text);
        EXPECT_HAS(written(), fmt::format("\n{0},5,3,10,18,,{0}\n", guarded));
        EXPECT_HAS(written().substr(0, written().find('\n')), guarded);
        EXPECT_EQ(must(read(written())).doc, doc) << text;
        EXPECT_EQ(must(read(replaced(written(), "\"'", "\""))).doc, doc) << text;
    }
    giveJab("jab", "knockback", "-3.5");
    EXPECT_HAS(written(), "18,,-3.5\n");
    EXPECT_HAS(errorOf(read("clip,knockback\njab,'=x")), "is not a number");
    giveJab("jab", "effect", "burn");
    EXPECT_EQ(changesBy("clip,effect\njab,'=x"), "jab: effect burn → =x\n");
}

TEST_F(MovesTable, AnUntouchedTableChangesNothing) {
    checkProperty([&] {
        const auto anyText = [] {
            std::string text;
            for (int left = anyBelow(4); left >= 0; --left)
                text += anyOf({"a", "total", "clip", " ", "\"", ",", ";", "\n", "|", " | ", "-", "'", "=",
                               "1", ".", "#", "é"});
            return text;
        };
        doc = threeMoves();
        makeMove(doc, 2, ".a.b.",
                 {anyBelow(50) / 7.0, 1 + anyBelow(50) / 7.0, 1 / 3.0, 2, anyBelow(50) / 9.0});
        giveJab(anyText().append("x"), anyText(), anyText());
        const project::ImportedMoves imported = must(read(written()));
        REQUIRE(imported.doc == doc && imported.changes.empty() && imported.warnings.empty());
    });
}

TEST_F(MovesTable, TitlesAndHeadingsMayBeAsPeopleTypeThem) {
    for (const char* bytes :
         {"The 6\" sword\nclip,damage\n\"jab\",7", "Clip,Fighter\nclip,damage\njab,7", "clip,Dmg\njab,7"})
        EXPECT_EQ(changesBy(bytes), "jab: damage 10 → 7\n") << bytes;
    EXPECT_EQ(changesBy("clip,Startup frames,Active (f),hitstop\njab,6,2,100ms"),
              "jab: startup 5 → 6, active 3 → 2, hitstop none → 6\n");
    EXPECT_HAS(warningsOf("clip,recovry\njab,4"), "\"recovry\" is neither a time nor a value");
}

TEST_F(MovesTable, EveryFaultyRowIsNamed) {
    const std::string faults = errorOf(read("clip,damage,stun\nflurry,'-3 | abc,\nkick,3,\njab,10,-5"));
    for (const char* fault : {"row 2, damage", "\nrow 3: there is no clip", "\nrow 4, stun"})
        EXPECT_HAS(faults, fault);
}

TEST_F(MovesTable, ATotalCountsOnlyInARowWithoutPhases) {
    EXPECT_EQ(changesBy("clip,startup,total\njab,,20"), "jab: recovery 10 → 12, total 18 → 20\n");
    EXPECT_EQ(changesBy("clip,startup,total\njab,5,20"), "");
    EXPECT_HAS(warningsOf("clip,startup,total\njab,5,20"), "row 2: the total is 18, not 20");
    EXPECT_HAS(errorOf(read("clip,startup,total\njab,5,long")), "row 2, total");
    EXPECT_EQ(changesBy("clip,startup,total\njab,4,18"), "jab: startup 5 → 4, total 18 → 17\n");
    EXPECT_HAS(warningsOf("clip,startup,total\njab,4,18"), "row 2: the total is 17, not 18");
    makeMove(doc, 1, ".a.", {1 / 3.0, 1 / 3.0, 1 / 3.0});
    EXPECT_EQ(changesBy("clip,startup,total\njab,0.33,0.99"), "");
}

TEST_F(MovesTable, AMirrorsOldRowNeverUndoesItsSource) {
    doc = edit::addMirrors(doc, {ClipId{2}});
    EXPECT_EQ(changesBy("clip,damage\njab_left,3"), "jab: damage 10 → 3\njab_left: damage 10 → 3\n");
    const std::string table = "clip,damage\njab,12\njab_left,10\n";
    EXPECT_EQ(warningsOf(table), "");
    doc = must(read(table)).doc;
    EXPECT_EQ(rowOfMove(doc, 2), "5,3,10,18,12");
    EXPECT_EQ(changesBy(table), "");
    EXPECT_EQ(warningsOf(table),
              "row 3 is left out: \"jab_left\" is a live mirror of \"jab\", and follows row 2\n");
}

TEST_F(MovesTable, ANewColumnOfNumbersIsAValueAndOneOfTextIsANote) {
    const std::string table = "clip,chip,Hit-Stop,notes,damage\njab,2.00,1.4E+01,too fast,\nflurry,1 | 2\n";
    EXPECT_EQ(changesBy(table),
              "jab: damage 10 → none, hitstop none → 14, chip none → 2\nflurry: chip none → 1 | 2\n");
    EXPECT_HAS(warningsOf(table), "column D is left out");
}

TEST_F(MovesTable, AFaultNamesItsRowAsTheSpreadsheetDoes) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"sep=,\n\"Two\nlines\"\n\nclip,startup\njab,4\nkick,3", "row 5: there is no clip \"kick\""},
        {"clip,startup\njab,four", R"(row 2, startup of "jab": "four" is not a number of game frames)"},
        {"clip;damage\njab;01. Mai", R"(row 2, damage of "jab": "01. Mai" is not a number)"},
        {"clip;damage\njab;1.200", "row 2, damage of \"jab\": 1.200 may have thousands or decimals"},
        {"clip,damage\njab,7,5", "row 2: it has 3 cells, and the header 2; a decimal comma needs quotes"},
        {"clip,damage\njab,7\nJab,8", "row 3: \"Jab\" has row 2 already"},
        {"clip,damage\n,7", "row 2: it names no clip"},
        {"clip,damage,Damage\njab,7,8", "row 1: columns B and C are both"},
        {"clip,damage\njab,\"7\nflurry,8", "row 2: a quote is opened and not closed"},
        {"clip,damage,#\njab,7,5\"\nflurry,8,6\"", "row 2: a quote is opened and not closed"},
        {"jab,5,3,10", "no row is a header"},
        {"clip,damage\n", "no row below the header"},
        {std::string("PK\3\4\0\0", 6), "save it as CSV"},
        {"clip,damage\njab" + repeated(",1", 1000), "row 2: past the limit of 1000 columns"},
        {"clip,damage\n" + repeated("a\n", 100'001), "past the limit of 100,000 rows"}};
    for (const auto& [table, message] : faults) EXPECT_HAS(errorOf(read(table)), message);
    giveJab("Idle", "damage", "1");
    EXPECT_HAS(errorOf(read("clip,total\nIDLE,9")), R"(could be the clip "idle" or "Idle")");
    EXPECT_EQ(changesBy("clip,total\nidle,9"), "idle: total 12 → 9\n");
}

}  // namespace
}  // namespace flipsheet::test
