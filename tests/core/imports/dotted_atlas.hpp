#pragma once

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "core/image/codecs.hpp"
#include "tests/core/imports/opened_file.hpp"
#include "tests/support/places.hpp"

namespace flipsheet::test {

// Atlases whose frames are the pixels r, g, b, w and k of sheet.png, in turn.
class DottedAtlas : public testing::Test {
protected:
    DottedAtlas() { folder.write("sheet.png", encodePng(drawn({"rgbwk"}))); }

    // A libGDX name may have its index after a colon. `more` goes at the top of JSON.
    static std::string textOf(const std::string& format, const std::vector<std::string>& names,
                              const std::string& more = "") {
        std::string text;
        for (std::size_t index = 0; index < names.size(); ++index) {
            const std::string& name = names[index];
            const std::size_t x = index % 5;
            const std::size_t colon = name.find(':');
            if (format == "sparrow")
                text += fmt::format("<SubTexture name='{}' x='{}' y='0' width='1' height='1'/>\n", name, x);
            else if (format == "libgdx")
                text += fmt::format("{}\nbounds: {}, 0, 1, 1\nindex: {}\n", name.substr(0, colon), x,
                                    colon == std::string::npos ? "-1" : name.substr(colon + 1));
            else
                text += fmt::format(R"({}"{}": {{"frame": {{"x": {}, "y": 0, "w": 1, "h": 1}}{}}})",
                                    index > 0 ? ",\n" : "", name, x,
                                    format == "aseprite" ? R"(, "duration": 100)" : "");
        }
        if (format == "sparrow") return "<TextureAtlas imagePath='sheet.png'>\n" + text + "</TextureAtlas>\n";
        if (format == "libgdx") return "sheet.png\nsize: 5, 1\n" + text;
        return fmt::format("{{{}\"frames\": {{\n{}}},\n\"meta\": {{\"image\": \"sheet.png\"}}\n}}\n", more,
                           text);
    }

    Path atlas(const std::string& format, const std::vector<std::string>& names,
               const std::string& more = "") {
        return folder.write("hero.data", textOf(format, names, more));
    }

    TempFolder folder;
};

}  // namespace flipsheet::test
