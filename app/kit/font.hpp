#pragma once

namespace flipsheet::kit {

enum class Font { Body, Small, Strong, Title, Icon, SmallIcon, LargeIcon, Count };

constexpr bool isStrong(Font font) {
    return font == Font::Strong || font == Font::Title;
}

}  // namespace flipsheet::kit
