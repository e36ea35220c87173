#include "app/kit/theme.hpp"

#include <algorithm>
#include <array>

namespace flipsheet::kit {

Rgba faded(Rgba color, double opacity) {
    color.a = static_cast<std::uint8_t>(color.a * std::clamp(opacity, 0.0, 1.0));
    return color;
}

Rgba mixed(Rgba from, Rgba to, double share) {
    const auto between = [share](int a, int b) { return static_cast<std::uint8_t>(a + (b - a) * share); };
    return {between(from.r, to.r), between(from.g, to.g), between(from.b, to.b), between(from.a, to.a)};
}

Rgba colorOfKind(std::string_view kind) {
    if (kind == "hit") return rgb(0xff5468);
    if (kind == "hurt") return rgb(0x3fb8ff);
    if (kind == "solid") return rgb(0x4fd37f);
    constexpr std::array kOthers{rgb(0xc792ff), rgb(0xf0d048), rgb(0x3fd9c8), rgb(0xff8fd0), rgb(0xb4d94a)};
    std::size_t sum = 0;
    for (const char letter : kind) sum += static_cast<unsigned char>(letter);
    return kOthers[sum % kOthers.size()];
}

}  // namespace flipsheet::kit
