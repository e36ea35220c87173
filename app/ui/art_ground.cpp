#include "app/ui/art_ground.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace flipsheet::ui {
namespace {

int lumaOf(Rgba color) {
    return (color.r * 77 + color.g * 150 + color.b * 29) >> 8;
}

bool isPaleColor(Rgba color) {
    return lumaOf(color) >= 128;
}

}  // namespace

kit::Theme ArtGround::suiting(const editor::Tab& tab, kit::Theme theme) {
    if (tab_ != tab.id || revision_ != tab.art.revision()) measure(tab);
    const bool isLightTheme = isPaleColor(theme.well);
    if (!(isLightTheme ? isPale_ : isDark_)) return theme;
    theme.checkerDark = kit::rgb(isLightTheme ? 0x5a606c : 0x989eaa);
    theme.checkerLight = kit::rgb(isLightTheme ? 0x646a77 : 0xa4aab6);
    return theme;
}

// A sample of the first sheets stands for all, so that the ground stays the same from sheet to sheet.
void ArtGround::measure(const editor::Tab& tab) {
    constexpr std::size_t kSheets = 6;
    constexpr std::int64_t kSamples = 12'000;  // of each
    constexpr int kDark = 80, kPale = 216;     // within reach of the two checkers
    constexpr double kMost = 0.7;
    tab_ = tab.id;
    revision_ = tab.art.revision();
    int seen = 0, dark = 0, pale = 0;
    const auto& sheets = tab.session.doc().sheets;
    for (std::size_t index = 0; index < std::min(sheets.size(), kSheets); ++index) {
        const editor::SheetArt* art = tab.art.find(sheets[index]);
        if (art == nullptr || !art->keyed) continue;
        const Image& image = *art->keyed;
        const std::int64_t pixels = image.size().area();
        for (std::int64_t sample = 0; sample < std::min(pixels, kSamples); ++sample) {
            // Steps of the golden ratio spread evenly, and keep time with no grid.
            const double along = std::fmod(static_cast<double>(sample) * std::numbers::phi, 1.0);
            const auto at = static_cast<std::int64_t>(along * static_cast<double>(pixels));
            const Rgba color =
                image.at(static_cast<int>(at % image.width()), static_cast<int>(at / image.width()));
            if (color.a < 128) continue;
            ++seen;
            dark += lumaOf(color) < kDark ? 1 : 0;
            pale += lumaOf(color) > kPale ? 1 : 0;
        }
    }
    isDark_ = dark > seen * kMost;
    isPale_ = pale > seen * kMost;
}

Rgba behindArt(const kit::Theme& theme, Rgba usual) {
    return isPaleColor(theme.checkerDark) == isPaleColor(theme.well) ? usual : theme.checkerDark;
}

}  // namespace flipsheet::ui
