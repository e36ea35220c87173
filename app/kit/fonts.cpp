#include "app/kit/fonts.hpp"

#include <imgui_internal.h>

#include <cmath>

#include "app/kit/compat.hpp"
#include "app/kit/embedded.hpp"
#include "app/kit/icons.hpp"
#include "core/io/files.hpp"

namespace flipsheet::kit {
namespace {

constexpr std::array<double, static_cast<int>(Font::Count)> kLineHeights{16, 14, 16, 22, 18, 14, 40};
constexpr std::array kLargeIcons{char32_t(Icon::Folder), char32_t(Icon::File), char32_t(Icon::Drop)};
constexpr std::size_t kLargestFontFile = std::size_t{64} << 20;

template <class Characters>
void appendRanges(std::vector<unsigned short>& ranges, const Characters& characters) {
    for (const char32_t character : characters)
        ranges.insert(ranges.end(), 2, static_cast<unsigned short>(character));
    ranges.push_back(0);
}

ImFont* addFont(std::string_view bytes, int face, float size, const unsigned short* ranges, bool merges) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.FontNo = static_cast<decltype(config.FontNo)>(face);
    config.MergeMode = merges;
    config.PixelSnapH = true;
    config.OversampleH = 1;
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()),
                                                      static_cast<int>(bytes.size()), size, &config, ranges);
}

}  // namespace

Fonts::~Fonts() {
    if (atlas_ != 0) platform_.destroyTexture(atlas_);
}

float Fonts::size(Font font) const {
    return static_cast<float>(std::round(kLineHeights[static_cast<int>(font)] * scale_));
}

void Fonts::need(std::string_view text) {
    const char* const end = text.data() + text.size();
    for (const char* at = text.data(); at < end;) {
        unsigned character = static_cast<unsigned char>(*at);
        at += character < 0x80 ? 1 : std::max(ImTextCharFromUtf8(&character, at, end), 1);
        if (character >= 0xa0 && character <= 0xffff && characters_.insert(character).second) stale_ = true;
    }
}

void Fonts::prepare(double scale) {
    if (!stale_ && scale == scale_) return;
    scale_ = scale;
    stale_ = false;
    build();
    if (findFallbacks()) build();
}

void Fonts::build() {
    compat::clearFonts();
    textRanges_ = {' ', '~'};
    appendRanges(textRanges_, characters_);
    iconRanges_.clear();
    appendRanges(iconRanges_, kIconCodePoints);
    largeIconRanges_.clear();
    appendRanges(largeIconRanges_, kLargeIcons);
    std::vector<compat::DrawnGlyph> drawn;
    for (const Font font : {Font::Body, Font::Small, Font::Strong, Font::Title}) {
        const bool strong = font == Font::Strong || font == Font::Title;
        faces_[static_cast<int>(font)] = addFont(strong ? embedded::strongFont() : embedded::regularFont(), 0,
                                                 size(font), textRanges_.data(), false);
        for (const Fallback& fallback : fallbacks_)
            addFont(fallback.bytes, fallback.file.face, size(font), textRanges_.data(), true);
        for (const char32_t character : drawnBySystem_)
            drawn.push_back({face(font), static_cast<ImWchar>(character),
                             platform_.drawGlyph(character, static_cast<int>(size(font)), strong)});
    }
    for (const Font font : {Font::Icon, Font::SmallIcon})
        faces_[static_cast<int>(font)] =
            addFont(embedded::iconFont(), 0, size(font), iconRanges_.data(), false);
    faces_[static_cast<int>(Font::LargeIcon)] =
        addFont(embedded::iconFont(), 0, size(Font::LargeIcon), largeIconRanges_.data(), false);
    compat::buildFonts(platform_, atlas_, drawn);
}

bool Fonts::findFallbacks() {
    const std::size_t before = fallbacks_.size() + drawnBySystem_.size();
    for (const char32_t character : characters_) {
        if (character == U'\ufffd' || !searched_.insert(character).second) continue;
        if (compat::hasGlyph(*face(Font::Body), static_cast<ImWchar>(character))) continue;
        if (platform_.drawGlyph) drawnBySystem_.insert(character);
        if (!platform_.findFont) continue;
        const std::optional<FontFile> file = platform_.findFont(character);
        const auto isSame = [&](const Fallback& known) { return known.file == file; };
        if (!file || std::any_of(fallbacks_.begin(), fallbacks_.end(), isSame)) continue;
        if (Result<std::string> bytes = io::readFile(file->path, kLargestFontFile))
            fallbacks_.push_back({*file, *std::move(bytes)});
    }
    return fallbacks_.size() + drawnBySystem_.size() > before;
}

}  // namespace flipsheet::kit
