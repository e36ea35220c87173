#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/base/geometry.hpp"
#include "core/base/limits.hpp"
#include "core/base/path.hpp"
#include "core/image/color.hpp"

namespace flipsheet::inline model {

enum class PackLayout { Atlas, Grid, Strip };

struct PackSettings {
    PackLayout layout = PackLayout::Atlas;
    bool trim = true;
    bool shareIdentical = true;
    std::optional<int> padding{};  // between pictures; see paddingOf()
    int extrude = 0;
    bool powerOfTwo = false;
    int maxSize = 8192;  // of a page's side
    double scale = 1;    // whole, unless smooth
    bool indexed = false;
    bool smooth = false;  // resample, as painted art wants

    bool operator==(const PackSettings&) const = default;
};

// A whole-number setting and its limits, for the dialog, the flags and the packer alike.
struct PackLimit {
    std::string_view name{};
    int least = 0, most = 0;
};

inline constexpr PackLimit kPaddingLimit{"padding", 0, 256};
inline constexpr PackLimit kExtrudeLimit{"extrusion", 0, 256};
inline constexpr PackLimit kPageSizeLimit{"largest page size", 1, kMaxImageSide};
inline constexpr PackLimit kScaleLimit{"scale", 1, 64};

// Which clips an animated picture shows.
enum class ClipsShown { One, Together, InTurn };

// For what people look at: plain sheets, frames and animated pictures.
struct PictureSettings {
    Size cell{};      // empty to fit the frames
    int columns = 0;  // 0 to fit the clips
    std::optional<Rgba> background{};
    int margin = 0;
    ClipsShown clips = ClipsShown::One;

    bool operator==(const PictureSettings&) const = default;
};

struct ExportTarget {
    std::string format = "json";  // its -f name
    Path path{};                  // the definition, or the folder for `frames`
    std::string clip{};           // only this clip; empty for all, or the first where a format holds one
    bool pack = false;            // for formats that can also point at the source sheets
    bool strips = false;          // game text: one image a clip
    PackSettings packing{};
    Path templateFile{};
    std::string player{};   // game JSON: the player that is put beside it
    std::string variant{};  // empty for the first
    PictureSettings picture{};
    std::string unknownKeys{};

    bool operator==(const ExportTarget&) const = default;
};

// How many pixels a side each pixel becomes.
inline int enlargementOf(const PackSettings& settings) {
    return settings.smooth ? 1 : static_cast<int>(settings.scale);
}

inline int paddingOf(const PackSettings& settings) {
    return settings.padding.value_or(1);
}

// A loader of game text may count on a strip's frames lying edge to edge.
inline int paddingOf(const ExportTarget& target) {
    const bool writesStrips = target.format == "text" && (target.strips || !target.pack);
    return writesStrips ? target.packing.padding.value_or(0) : paddingOf(target.packing);
}

}  // namespace flipsheet::inline model
