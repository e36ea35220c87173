#pragma once

#include <string>

#include "core/base/path.hpp"

namespace flipsheet::inline model {

enum class PackLayout { Atlas, Grid, Strip };

struct PackSettings {
    PackLayout layout = PackLayout::Atlas;
    bool trim = true;
    bool shareIdentical = true;
    int padding = 1;  // between pictures
    int extrude = 0;
    bool powerOfTwo = false;
    int maxSize = 8192;  // of a page's side
    int scale = 1;
    bool indexed = false;

    bool operator==(const PackSettings&) const = default;
};

struct ExportTarget {
    std::string format = "json";  // its -f name
    Path path{};                  // the definition, or the folder for `frames`
    std::string clip{};           // only this clip; empty for all, or the first where a format holds one
    bool pack = false;            // for formats that can also point at the source sheets
    bool strips = false;          // game text: one image a clip
    PackSettings packing{};
    Path templateFile{};
    std::string unknownKeys{};

    bool operator==(const ExportTarget&) const = default;
};

}  // namespace flipsheet::inline model
