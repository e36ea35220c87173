#include "core/io/text.hpp"

#include <unicode/ucsdet.h>

#include <cstdint>
#include <span>

#include "core/base/icu_status.hpp"
#include "core/base/unicode.hpp"

namespace flipsheet::io {
namespace {

// The detector takes 30 ms a megabyte, and the forms of Unicode differ from their first letters on.
constexpr std::size_t kDetectedBytes = 128;
// What it gives UTF-16 for any bytes at all.
constexpr std::int32_t kNoEvidence = 10;

// It may answer only with a form of Unicode. It tells code pages by their languages' words, of which a
// definition has too few, and would take UTF-8 with some English and one accent for Latin-1.
std::string encodingOf(std::string_view bytes) {
    const std::string_view head = bytes.substr(0, kDetectedBytes);
    if (head.empty()) return "UTF-8";
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), head.data(), static_cast<std::int32_t>(head.size()), &status);
    std::int32_t count = 0;
    const UCharsetMatch** const bestFirst = ucsdet_detectAll(detector.getAlias(), &count, &status);
    if (status != U_INVALID_CHAR_FOUND) requireSuccess(status);  // which means no match
    for (const UCharsetMatch* match : std::span(bestFirst, count)) {
        std::string name = ucsdet_getName(match, &status);
        if (name.starts_with("UTF-") && ucsdet_getConfidence(match, &status) > kNoEvidence) return name;
    }
    return "UTF-8";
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

}  // namespace

bool looksLikeText(std::string_view bytes) {
    return startsAsPlainText(decodeText(bytes.substr(0, 512)));
}

std::string decodeText(std::string_view bytes) {
    std::string text = toUtf8(bytes, encodingOf(bytes).c_str());
    std::size_t marks = 0;
    while (text.compare(marks, 3, "\xEF\xBB\xBF") == 0) marks += 3;
    text.erase(0, marks);
    if (text.ends_with('\x1A')) text.pop_back();  // how DOS programs end a file
    unifyLineEnds(text);
    blankCodeFence(text);
    return text;
}

}  // namespace flipsheet::io
