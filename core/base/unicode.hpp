#pragma once

#include <string>
#include <string_view>

namespace flipsheet::inline base {

// Whether the bytes begin like text in any encoding that decodeText() takes.
bool looksLikeText(std::string_view bytes);

// A text file as UTF-8 with LF line ends and no byte-order mark. It may have been saved as UTF-8, UTF-16,
// UTF-32 or Windows-1252, with LF, CRLF or CR.
std::string decodeText(std::string bytes);

bool isUtf8(std::string_view text);

// Bytes that are not UTF-8 are read as Windows-1252.
std::string repairedUtf8(std::string_view text);

// The same for names that differ only in letter case or accents, however those are encoded.
std::string foldedName(std::string_view name);

// The text in quotes, as valid UTF-8. It is also a JavaScript string.
std::string jsonQuoted(std::string_view text);
void appendJsonQuoted(std::string& out, std::string_view text);

// A user's text as a message should show it: in quotes, on one line, and cut short if it is long.
std::string quotedBriefly(std::string_view text);

}  // namespace flipsheet::inline base
