#include "core/base/unicode.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <cstring>

namespace flipsheet::inline base {
namespace {

using namespace std::string_view_literals;

constexpr char32_t kReplacementLetter = 0xFFFD;

struct CodeUnits {
    std::size_t width = 1;
    bool bigEndian = false;
};

CodeUnits codeUnitsOf(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv)) return {4, false};
    if (bytes.starts_with("\0\0\xFE\xFF"sv)) return {4, true};
    if (bytes.starts_with("\xFF\xFE")) return {2, false};
    if (bytes.starts_with("\xFE\xFF")) return {2, true};
    // Without a mark, UTF-16 shows by the zero that goes with each digit and Latin letter.
    const std::size_t pairs = std::min<std::size_t>(bytes.size() / 2, 256);
    std::size_t little = 0;
    std::size_t big = 0;
    for (std::size_t pair = 0; pair < pairs; ++pair) {
        little += bytes[2 * pair] != 0 && bytes[2 * pair + 1] == 0 ? 1 : 0;
        big += bytes[2 * pair] == 0 && bytes[2 * pair + 1] != 0 ? 1 : 0;
    }
    return 2 * std::max(little, big) > pairs ? CodeUnits{2, big > little} : CodeUnits{};
}

char32_t unitAt(std::string_view bytes, std::size_t at, CodeUnits units) {
    char32_t unit = 0;
    for (std::size_t place = 0; place < units.width; ++place)
        unit = unit << 8 |
               static_cast<unsigned char>(bytes[at + (units.bigEndian ? place : units.width - 1 - place)]);
    return unit;
}

bool isSurrogate(char32_t unit) {
    return unit >= 0xD800 && unit < 0xE000;
}

void appendUtf8(std::string& out, char32_t letter) {
    if (letter < 0x80) return out.push_back(static_cast<char>(letter));
    if (letter > 0x10FFFF || isSurrogate(letter)) letter = kReplacementLetter;
    const int more = letter < 0x800 ? 1 : letter < 0x10000 ? 2 : 3;
    out += static_cast<char>(0xFF80U >> more | letter >> 6 * more);
    for (int shift = 6 * (more - 1); shift >= 0; shift -= 6)
        out += static_cast<char>(0x80 | (letter >> shift & 0x3F));
}

// Takes UTF-16 for as long as it is ASCII, as nearly all of a definition is. Gives the bytes taken.
std::size_t appendAsciiRun(std::string& text, std::string_view bytes, bool bigEndian) {
    const char* const low = bytes.data() + (bigEndian ? 1 : 0);
    const char* const high = bytes.data() + (bigEndian ? 0 : 1);
    std::size_t count = 0;
    while (count < bytes.size() / 2 && high[2 * count] == 0 && (low[2 * count] & 0x80) == 0) ++count;
    text.resize(text.size() + count);
    char* const out = text.data() + text.size() - count;
    for (std::size_t index = 0; index < count; ++index) out[index] = low[2 * index];
    return 2 * count;
}

std::string fromWideUnits(std::string_view bytes, CodeUnits units) {
    std::string text;
    text.reserve(bytes.size() / units.width);
    for (std::size_t at = 0; at + units.width <= bytes.size(); at += units.width) {
        if (units.width == 2) at += appendAsciiRun(text, bytes.substr(at), units.bigEndian);
        if (at + units.width > bytes.size()) break;
        char32_t letter = unitAt(bytes, at, units);
        if (units.width == 2 && letter >> 10 == 0x36 && at + 4 <= bytes.size()) {
            if (const char32_t low = unitAt(bytes, at + 2, units); low >> 10 == 0x37) {
                letter = 0x10000 + ((letter & 0x3FF) << 10 | (low & 0x3FF));
                at += 2;
            }
        }
        appendUtf8(text, letter);
    }
    return text;
}

struct Letter {
    char32_t code = 0;
    std::size_t length = 1;
    bool wasUtf8 = true;
};

Letter firstLetter(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80) return {lead};
    constexpr std::u16string_view kWindowsRow = u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ";
    const Letter windows{lead < 0xA0 ? kWindowsRow[lead - 0x80] : char32_t{lead}, 1, false};
    const std::size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    if (lead < 0xC2 || lead > 0xF4 || text.size() < length) return windows;
    char32_t code = lead & 0x7FU >> length;
    for (const char next : text.substr(1, length - 1)) {
        if ((next & 0xC0) != 0x80) return windows;
        code = code << 6 | static_cast<char32_t>(next & 0x3F);
    }
    const bool overlong = (length == 3 && code < 0x800) || (length == 4 && code < 0x10000);
    return overlong || code > 0x10FFFF || isSurrogate(code) ? windows : Letter{code, length};
}

void unifyLineEnds(std::string& text) {
    std::size_t kept = text.find('\r');
    if (kept == std::string::npos) return;
    char* const letters = text.data();
    for (std::size_t at = kept, size = text.size(); at < size; ++at) {
        if (letters[at] == '\r' && letters[at + 1] == '\n') continue;
        letters[kept++] = letters[at] == '\r' ? '\n' : letters[at];
    }
    text.resize(kept);
}

// A file pasted from a web page may keep its Markdown fence. The lines keep their numbers.
void blankCodeFence(std::string& text) {
    if (!text.starts_with("```")) return;
    text.erase(0, text.find('\n'));
    const std::size_t last = text.rfind("\n```");
    if (last != std::string::npos && text.find_first_not_of("` \n", last) == std::string::npos)
        text.resize(last);
}

char32_t foldedLetter(char32_t code) {
    constexpr std::u16string_view kPlainLatin =
        u"aaaaaaæceeeeiiiiðnooooo×øuuuuyþßaaaaaaæceeeeiiiiðnooooo÷øuuuuyþy"
        u"aaaaaaccccccccddđđeeeeeeeeeegggggggghhħħiiiiiiiiiiĳĳjjkkĸllllllŀŀłłnnnnnnŉŋŋooooooœœrrrrrrsssssssst"
        u"tttŧŧ"
        u"uuuuuuuuuuuuwwyyyzzzzzzs";
    static_assert(kPlainLatin.size() == 0x180 - 0xC0);
    if (code >= 0xC0 && code < 0x180) return kPlainLatin[code - 0xC0];
    const bool capital =
        (code >= 'A' && code <= 'Z') || (code >= U'Α' && code <= U'Ω') || (code >= U'А' && code <= U'Я');
    if (capital) return code + 0x20;
    return code >= U'Ѐ' && code <= U'Џ' ? code + 0x50 : code;
}

}  // namespace

bool looksLikeText(std::string_view bytes) {
    const CodeUnits units = codeUnitsOf(bytes);
    for (std::size_t at = 0; at + units.width <= std::min<std::size_t>(bytes.size(), 512);
         at += units.width) {
        const char32_t unit = unitAt(bytes, at, units);
        const bool dosEnd = unit == 0x1A && at + units.width == bytes.size();
        if (unit < ' ' && (unit < '\t' || unit > '\r') && !dosEnd) return false;
    }
    return true;
}

std::string decodeText(std::string bytes) {
    if (const CodeUnits units = codeUnitsOf(bytes); units.width > 1)
        bytes = fromWideUnits(bytes, units);
    else if (!isUtf8(bytes))
        bytes = repairedUtf8(bytes);
    std::size_t marks = 0;
    while (bytes.compare(marks, 3, "\xEF\xBB\xBF") == 0) marks += 3;
    bytes.erase(0, marks);
    if (bytes.ends_with('\x1A')) bytes.pop_back();  // how DOS programs end a file
    unifyLineEnds(bytes);
    blankCodeFence(bytes);
    return bytes;
}

bool isUtf8(std::string_view text) {
    while (!text.empty()) {
        if (std::uint64_t word = 0; text.size() >= sizeof word) {
            std::memcpy(&word, text.data(), sizeof word);
            if ((word & 0x8080808080808080) == 0) {
                text.remove_prefix(sizeof word);
                continue;
            }
        }
        const Letter letter = firstLetter(text);
        if (!letter.wasUtf8) return false;
        text.remove_prefix(letter.length);
    }
    return true;
}

std::string repairedUtf8(std::string_view text) {
    std::string repaired;
    repaired.reserve(text.size() + text.size() / 8);
    for (Letter letter; !text.empty(); text.remove_prefix(letter.length)) {
        letter = firstLetter(text);
        appendUtf8(repaired, letter.code);
    }
    return repaired;
}

std::string foldedName(std::string_view name) {
    std::string folded;
    for (Letter letter; !name.empty(); name.remove_prefix(letter.length)) {
        letter = firstLetter(name);
        const bool combiningAccent = letter.code >= 0x300 && letter.code < 0x370;
        if (!combiningAccent) appendUtf8(folded, foldedLetter(letter.code));
    }
    return folded;
}

void appendJsonQuoted(std::string& out, std::string_view text) {
    if (std::ranges::all_of(text, [](char c) { return c >= '#' && c <= '~' && c != '\\'; })) {
        ((out += '"') += text) += '"';
        return;
    }
    if (!isUtf8(text)) return appendJsonQuoted(out, repairedUtf8(text));
    out += '"';
    for (const char c : text) {
        if (c == '"' || c == '\\')
            (out += '\\') += c;
        else if (static_cast<unsigned char>(c) >= ' ')
            out += c;
        else if (c == '\n' || c == '\t')
            out += c == '\n' ? "\\n" : "\\t";
        else
            out += fmt::format("\\u{:04x}", static_cast<int>(c));
    }
    out += '"';
}

std::string jsonQuoted(std::string_view text) {
    std::string quoted;
    appendJsonQuoted(quoted, text);
    return quoted;
}

std::string quotedBriefly(std::string_view text) {
    std::size_t length = 0;
    for (int letters = 0; letters < 60 && length < text.size(); ++letters)
        length += firstLetter(text.substr(length)).length;
    return length == text.size() ? jsonQuoted(text) : jsonQuoted(std::string(text.substr(0, length)) + "…");
}

}  // namespace flipsheet::inline base
