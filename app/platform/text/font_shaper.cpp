#include "app/platform/text/font_shaper.hpp"

#include <algorithm>
#include <string_view>

#include "app/kit/embedded.hpp"
#include "core/base/unicode.hpp"
#include "core/io/files.hpp"

namespace flipsheet::platform {
namespace {

constexpr std::size_t kLargestFontFile = std::size_t{64} << 20;

bool covers(const Typeface& typeface, const kit::TextRun& run, std::size_t from, std::size_t to) {
    return std::ranges::all_of(typeface.shape(run, from, to),
                               [&](const Glyph& glyph) { return typeface.canDraw(glyph); });
}

const Typeface* firstThatCovers(const std::vector<const Typeface*>& typefaces, const kit::TextRun& run,
                                std::size_t from, std::size_t to) {
    for (const Typeface* typeface : typefaces)
        if (covers(*typeface, run, from, to)) return typeface;
    return nullptr;
}

}  // namespace

const Typeface& FontShaper::builtIn(bool isStrong) {
    std::optional<Typeface>& typeface = isStrong ? strong_ : regular_;
    if (!typeface)
        typeface.emplace(isStrong ? kit::embedded::strongFont() : kit::embedded::regularFont(), 0, isStrong);
    return *typeface;
}

const Typeface& FontShaper::load(const FontFile& file) {
    const auto known = std::ranges::find(loaded_, file, &LoadedFont::file);
    if (known != loaded_.end()) return *known->typeface;
    Result<std::string> bytes = io::readFile(file.path, kLargestFontFile);
    LoadedFont& font = loaded_.emplace_back(LoadedFont{file, bytes ? *std::move(bytes) : std::string()});
    return font.typeface.emplace(font.bytes, file.face);
}

// An emoji without colours is better than none, and so is a sign with them.
void FontShaper::search(Script& script, char32_t character, bool isEmoji) {
    if (!script.searched.insert(character).second) return;
    const kit::TextRun alone{utf8Of(character)};
    for (const bool inColor : {isEmoji, !isEmoji}) {
        if (firstThatCovers(script.typefaces, alone, 0, alone.text.size()) != nullptr) return;
        const std::optional<FontFile> file = findFont_(character, inColor ? FontKind::Emoji : FontKind::Text);
        if (file && covers(load(*file), alone, 0, alone.text.size()))
            script.typefaces.push_back(&load(*file));
    }
}

const Typeface* FontShaper::typefaceFor(const kit::TextRun& run, std::size_t from, std::size_t to) {
    if (!run.isEmoji && covers(builtIn(run.isStrong), run, from, to)) return &builtIn(run.isStrong);
    Script& script = run.isEmoji ? emoji_ : scripts_[run.script];
    for (std::string_view rest = std::string_view(run.text).substr(from, to - from); !rest.empty();)
        search(script, takeCodePoint(rest), run.isEmoji);
    return firstThatCovers(script.typefaces, run, from, to);
}

std::vector<Glyph> FontShaper::shape(const kit::TextRun& run) {
    if (const Typeface* typeface = typefaceFor(run, 0, run.text.size()))
        return typeface->shape(run, 0, run.text.size());
    std::vector<Glyph> glyphs;
    std::size_t from = 0;
    for (const std::size_t to : run.clusterEnds) {
        const Typeface* typeface = typefaceFor(run, from, to);
        // A letter is still worth showing if its font lacks a mark.
        std::string_view marks = std::string_view(run.text).substr(from, to - from);
        takeCodePoint(marks);
        if (typeface == nullptr) typeface = typefaceFor(run, from, to - marks.size());
        const std::vector<Glyph> own =
            (typeface != nullptr ? *typeface : builtIn(run.isStrong)).shape(run, from, to);
        glyphs.insert(run.isRightToLeft ? glyphs.begin() : glyphs.end(), own.begin(), own.end());
        from = to;
    }
    return glyphs;
}

std::vector<double> FontShaper::measure(const kit::TextRun& run) {
    const std::vector<Glyph> glyphs = shape(run);
    if (glyphs.empty()) return {};
    std::map<std::size_t, double> advances;  // by the first cluster that they stand for
    for (const Glyph& glyph : glyphs)
        advances[static_cast<std::size_t>(std::ranges::upper_bound(run.clusterEnds, glyph.offset) -
                                          run.clusterEnds.begin())] += glyph.advance;
    // The letters of a ligature share its width, so that the caret can stand between them.
    std::vector<double> widths(run.clusterEnds.size());
    std::size_t end = widths.size();
    for (auto each = advances.rbegin(); each != advances.rend(); end = (each++)->first)
        for (std::size_t index = each->first; index < end; ++index)
            widths[index] = each->second / static_cast<double>(end - each->first);
    return widths;
}

void FontShaper::draw(const kit::TextRun& run, Point origin, Image& image) {
    Vec2 pen = toVec2(origin);
    for (const Glyph& glyph : shape(run)) {
        glyph.typeface->draw(glyph, run, pen, image);
        pen.x += glyph.advance;
    }
}

}  // namespace flipsheet::platform
