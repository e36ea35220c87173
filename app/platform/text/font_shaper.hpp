#pragma once

#include <functional>
#include <list>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "app/kit/text/shaper.hpp"
#include "app/platform/text/font_file.hpp"
#include "app/platform/text/typeface.hpp"

namespace flipsheet::platform {

using FindFont = std::function<std::optional<FontFile>(char32_t, FontKind)>;

// Shapes with font files, each of which is looked for and read when a text first needs it.
class FontShaper : public kit::Shaper {
public:
    explicit FontShaper(FindFont findFont) : findFont_(std::move(findFont)) {}

    std::vector<double> measure(const kit::TextRun& run) override;
    void draw(const kit::TextRun& run, Point origin, Image& image) override;

    // From left to right. A character that no font has gives the built-in type's glyph 0.
    std::vector<Glyph> shape(const kit::TextRun& run);

private:
    struct LoadedFont {
        FontFile file;
        std::string bytes;
        std::optional<Typeface> typeface{};
    };
    // Its letters keep to the fonts that it has used before, so that they match.
    struct Script {
        std::vector<const Typeface*> typefaces;
        std::set<char32_t> searched;
    };

    const Typeface& builtIn(bool isStrong);
    const Typeface& load(const FontFile& file);
    void search(Script& script, char32_t character, bool isEmoji);
    const Typeface* typefaceFor(const kit::TextRun& run, std::size_t from, std::size_t to);

    FindFont findFont_;
    std::optional<Typeface> regular_, strong_;
    std::list<LoadedFont> loaded_;
    std::map<int, Script> scripts_;
    Script emoji_;
};

}  // namespace flipsheet::platform
