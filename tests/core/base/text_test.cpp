#include "core/io/text.hpp"

#include <gtest/gtest.h>

#include "core/base/unicode.hpp"

namespace flipsheet::test {
namespace {

using namespace std::string_literals;

std::string littleEndianBytes(std::u16string_view text) {
    std::string bytes;
    for (const char16_t unit : text) bytes += {static_cast<char>(unit & 0xFF), static_cast<char>(unit >> 8)};
    return bytes;
}

TEST(Text, Utf8StaysSoAmongEnglishWords) {
    const std::string text = "# the running and the jumping of the hero in the café and the rest\n";
    EXPECT_EQ(io::decodeText(text), text);
    EXPECT_EQ(io::decodeText(""), "");
}

TEST(Text, Windows1252IsReadWhereverItStands) {
    EXPECT_EQ(io::decodeText("\xE9"), "é");
    EXPECT_EQ(io::decodeText("\x80\x81 \xE9\x92x \xF0\x9F"), "€\u0081 é’x ðŸ");
    // Around the size of the converter's buffers.
    for (const std::size_t edge : {1024U, 4096U})
        for (std::size_t length = edge - 6; length < edge + 3; ++length) {
            const std::string start(length, 'a');
            EXPECT_EQ(io::decodeText(start + "\xE9\x92走\xE9🔥\xE9"), start + "é’走é🔥é") << length;
        }
}

TEST(Text, Utf16IsReadWholeWithOrWithoutAMark) {
    std::u16string wide;
    std::string narrow;
    for (int line = 0; line < 2000; ++line) {
        wide += u"бег🔥.png\r\n";
        narrow += "бег🔥.png\n";
    }
    EXPECT_EQ(io::decodeText(littleEndianBytes(wide)), narrow);
    EXPECT_EQ(io::decodeText(littleEndianBytes(u"\uFEFF" + wide) + "\n"), narrow);
    EXPECT_EQ(io::decodeText("\xFF\xFE\x00\xD8x\0"s), "\uFFFDx");
}

TEST(Text, IsToldFromABinaryFile) {
    EXPECT_TRUE(io::looksLikeText("caf\xE9\t1\r\n\x1A"));
    EXPECT_TRUE(io::looksLikeText(littleEndianBytes(u"run.png")));
    EXPECT_FALSE(io::looksLikeText("\x89PNG\r\n\x1A\n\0\0\0\rIHDR"s));
    EXPECT_FALSE(io::looksLikeText(std::string(64, '\0')));
}

TEST(Unicode, NamesFoldByCaseAndLatinAccents) {
    EXPECT_EQ(foldedName("ÉPÉE"), "epee");
    EXPECT_EQ(foldedName("e\u0301p\xE9\x65"), "epee");
    EXPECT_EQ(foldedName("KIRMIZI"), foldedName("kırmızı"));
    EXPECT_EQ(foldedName("ΤΡΈΞΕ Ї Ș"), foldedName("τρέξε ї ș"));
    EXPECT_EQ(foldedName("が й"), foldedName("か\u3099 и\u0306"));
    EXPECT_NE(foldedName("мой"), foldedName("мои"));
    EXPECT_NE(foldedName("が"), foldedName("か"));
}

TEST(Unicode, OverlongFormsAndSurrogatesAreNotUtf8) {
    EXPECT_TRUE(isUtf8("a\0é走🔥"s));
    EXPECT_TRUE(isUtf8({}));
    for (const char* bytes : {"\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xE8\xB5"}) {
        EXPECT_FALSE(isUtf8(bytes));
        EXPECT_TRUE(isUtf8(repairedUtf8(bytes)));
    }
}

TEST(Unicode, TextIsCutBetweenLetters) {
    EXPECT_EQ(truncatedUtf8("a走る", 6), "a走");
    EXPECT_EQ(truncatedUtf8("a走る", 7), "a走る");
    const std::string start(59, 'a');
    EXPECT_EQ(quotedBriefly(start + "🔥"), '"' + start + "🔥\"");
    EXPECT_EQ(quotedBriefly(start + "🔥b"), '"' + start + "🔥…\"");
    EXPECT_EQ(jsonQuoted("\"\\\n\x01\xE9"), R"("\"\\\n\u0001é")");
}

}  // namespace
}  // namespace flipsheet::test
