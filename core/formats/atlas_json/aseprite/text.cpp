#include "core/formats/atlas_json/aseprite/text.hpp"

#include <fmt/core.h>

namespace flipsheet::formats {
namespace {

// Takes a text that begins with its quote.
void takeQuoted(std::string_view& text, std::string& out) {
    std::size_t lineBreaks = 0;
    std::size_t at = 1;
    for (out += '"'; at < text.size() && text[at] != '"'; ++at) {
        if (text[at] == '\\') {
            out += text.substr(at++, 2);
        } else if (static_cast<unsigned char>(text[at]) < ' ') {
            out += fmt::format("\\u{:04x}", static_cast<int>(text[at]));
            lineBreaks += text[at] == '\n' ? 1 : 0;
        } else {
            out += text[at];
        }
    }
    if (at < text.size()) out.append(1, '"').append(lineBreaks, '\n');
    text = at < text.size() ? text.substr(at + 1) : "";
}

}  // namespace

std::string repairedAsepriteJson(std::string_view text) {
    std::string out;
    out.reserve(text.size());
    while (!text.empty()) {
        const std::size_t sign = text.starts_with('-') ? 1 : 0;
        if (text.front() == '"') {
            takeQuoted(text, out);
        } else if (text.substr(sign).starts_with("nan") || text.substr(sign).starts_with("inf")) {
            out += "null";
            text.remove_prefix(sign + 3);
        } else {
            out += text.front();
            text.remove_prefix(1);
        }
    }
    return out;
}

}  // namespace flipsheet::formats
