#pragma once

#include <cstdint>
#include <string_view>

#include "core/image/color.hpp"

namespace flipsheet::kit {

constexpr Rgba rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
            static_cast<std::uint8_t>(hex), 255};
}

// Three greys and one accent.
struct Theme {
    Rgba window, panel, raised;
    Rgba well;  // behind canvases and fields
    Rgba line;
    Rgba text, dim, faint;
    Rgba accent, onAccent;
    Rgba danger, warning, success, info;
    Rgba checkerDark, checkerLight;
};

inline constexpr Theme kDarkTheme{.window = rgb(0x121419),
                                  .panel = rgb(0x1e2128),
                                  .raised = rgb(0x2d313b),
                                  .well = rgb(0x16181e),
                                  .line = rgb(0x3a3f4b),
                                  .text = rgb(0xeceef2),
                                  .dim = rgb(0x9ba2b0),
                                  .faint = rgb(0x69707f),
                                  .accent = rgb(0xffb347),
                                  .onAccent = rgb(0x261803),
                                  .danger = rgb(0xff6b6b),
                                  .warning = rgb(0xf5d061),
                                  .success = rgb(0x5fd39a),
                                  .info = rgb(0x6cb6ff),
                                  .checkerDark = rgb(0x353943),
                                  .checkerLight = rgb(0x3e434e)};

inline constexpr Theme kLightTheme{.window = rgb(0xd9dce2),
                                   .panel = rgb(0xf5f6f8),
                                   .raised = rgb(0xe1e4ea),
                                   .well = rgb(0xe9ebef),
                                   .line = rgb(0xc2c7d0),
                                   .text = rgb(0x1b1e25),
                                   .dim = rgb(0x565d6b),
                                   .faint = rgb(0x8b92a0),
                                   .accent = rgb(0xc45f00),
                                   .onAccent = rgb(0xffffff),
                                   .danger = rgb(0xcf2f35),
                                   .warning = rgb(0x94700a),
                                   .success = rgb(0x17864f),
                                   .info = rgb(0x1d6fce),
                                   .checkerDark = rgb(0xe6e8ec),
                                   .checkerLight = rgb(0xfdfdfe)};

inline constexpr Rgba kWhite = rgb(0xffffff);
inline constexpr Rgba kBlack = rgb(0x000000);

inline constexpr double kGap = 8;
inline constexpr double kRowHeight = 26;
inline constexpr double kHeaderHeight = 36;
inline constexpr double kRadius = 5;

Rgba faded(Rgba color, double opacity);
Rgba mixed(Rgba from, Rgba to, double share);

// Hit, hurt and solid have fixed colours; the user's own kinds get one by their name.
Rgba colorOfKind(std::string_view kind);

}  // namespace flipsheet::kit
