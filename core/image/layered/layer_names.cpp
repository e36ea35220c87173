#include "core/image/layered/layer_names.hpp"

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"

namespace flipsheet::inline image {

std::string LayerNames::next(std::string_view group, std::string_view name) {
    // A group's name is repeated for each member, so it must be short.
    constexpr std::size_t kMostGroupBytes = 768, kMostNameBytes = 255;
    std::string own(truncatedUtf8(trimmed(repairedUtf8(name.substr(0, name.find('\0')))), kMostNameBytes));
    if (own.empty()) own = "Layer";
    if (!group.empty()) own = std::string(truncatedUtf8(group, kMostGroupBytes)) + "/" + own;
    return free_.next(own, own, [&](const std::string& wanted) { return taken_.insert(wanted).second; });
}

}  // namespace flipsheet::inline image
