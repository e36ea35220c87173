#pragma once

#include <optional>
#include <string>

#include "app/platform/text/font_file.hpp"

namespace flipsheet::test {

// Debian's files by name, so that no test depends on the machine's choice of fonts.
inline std::optional<platform::FontFile> findTestFont(char32_t character, platform::FontKind kind) {
    const auto file = [](const std::string& name) {
        return platform::FontFile{"/usr/share/fonts/truetype/" + name + ".ttf"};
    };
    if (kind == platform::FontKind::Emoji) return file("noto/NotoColorEmoji");
    if (character >= 0x590 && character < 0x600) return file("noto/NotoSansHebrew-Regular");
    if (character >= 0x900 && character < 0x980) return file("noto/NotoSansDevanagari-Regular");
    if (character >= 0xe00 && character < 0xe80) return file("noto/NotoSansThai-Regular");
    if (character >= 0x3000 && character < 0xa000) return file("droid/DroidSansFallbackFull");
    return file("noto/NotoSansArabic-Regular");
}

}  // namespace flipsheet::test
