#include "app/kit/text/fonts.hpp"

#include <cmath>
#include <string_view>

#include "app/kit/compat.hpp"
#include "app/kit/embedded.hpp"
#include "app/kit/icons.hpp"
#include "app/kit/text/freetype.hpp"

namespace flipsheet::kit {
namespace {

constexpr std::array<double, static_cast<int>(Font::Count)> kLineHeights{16, 14, 16, 22, 18, 14, 40};
constexpr std::array kLargeIcons{char32_t(Icon::Folder), char32_t(Icon::File), char32_t(Icon::Drop)};

template <class Characters>
void appendRanges(std::vector<unsigned short>& ranges, const Characters& characters) {
    for (const char32_t character : characters)
        ranges.insert(ranges.end(), 2, static_cast<unsigned short>(character));
    ranges.push_back(0);
}

ImFont* addFont(std::string_view bytes, float size, const std::vector<unsigned short>& ranges) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.PixelSnapH = true;
    config.OversampleH = 1;
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(
        const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()), size, &config, ranges.data());
}

}  // namespace

Fonts::~Fonts() {
    if (atlas_ != 0) platform_.destroyTexture(atlas_);
}

float Fonts::size(Font font) const {
    return static_cast<float>(std::round(kLineHeights[static_cast<int>(font)] * scale_));
}

bool Fonts::takeIn(char32_t character) {
    if (character < 0x80 || characters_.contains(character)) return true;
    if (!regular_) regular_ = openFace(embedded::regularFont());
    // ImGui's characters have 16 bits.
    if (character > 0xffff || FT_Get_Char_Index(regular_.get(), character) == 0) return false;
    characters_.insert(character);
    stale_ = true;
    return true;
}

bool Fonts::prepare(double scale) {
    if (!stale_ && scale == scale_) return false;
    scale_ = scale;
    stale_ = false;
    build();
    return true;
}

void Fonts::build() {
    compat::clearFonts();
    textRanges_ = {' ', '~'};
    appendRanges(textRanges_, characters_);
    iconRanges_.clear();
    appendRanges(iconRanges_, kIconCodePoints);
    largeIconRanges_.clear();
    appendRanges(largeIconRanges_, kLargeIcons);
    for (const Font font : {Font::Body, Font::Small, Font::Strong, Font::Title})
        faces_[static_cast<int>(font)] = addFont(
            isStrong(font) ? embedded::strongFont() : embedded::regularFont(), size(font), textRanges_);
    for (const Font font : {Font::Icon, Font::SmallIcon})
        faces_[static_cast<int>(font)] = addFont(embedded::iconFont(), size(font), iconRanges_);
    faces_[static_cast<int>(Font::LargeIcon)] =
        addFont(embedded::iconFont(), size(Font::LargeIcon), largeIconRanges_);
    compat::buildFonts(platform_, atlas_);
}

}  // namespace flipsheet::kit
