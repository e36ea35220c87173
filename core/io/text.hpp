#pragma once

#include <string>
#include <string_view>

namespace flipsheet::io {

// Whether the bytes begin like text in any encoding that decodeText() takes.
bool looksLikeText(std::string_view bytes);

// A text file as UTF-8 with LF line ends and no byte-order mark. It may have been saved as UTF-8, UTF-16,
// UTF-32 or Windows-1252, with LF, CRLF or CR.
std::string decodeText(std::string_view bytes);

}  // namespace flipsheet::io
