#pragma once

#include <map>
#include <optional>

#include "core/base/progress.hpp"
#include "core/model/sheet_images.hpp"
#include "core/project/organize/strips.hpp"
#include "core/slice/mask/bit_plane.hpp"

namespace flipsheet::project {

// How the art of two strips compares where they lie on one another. All 0 if their images differ in size.
struct StripLikeness {
    double ofSmaller = 0, ofLarger = 0;  // the share of each one's art that the other covers
    double sameColors = 0;               // of what both cover
    double sameEdges = 0;                // of the places where either changes colour

    bool isOneLayout() const { return ofSmaller >= 0.85 && ofLarger >= 0.35; }
};

// The pixels of a pack's strips. Those that cannot be read, or come after a cancel, are like no others.
class StripPixels {
public:
    StripPixels(SheetImages images, Progress& progress) : images_(std::move(images)), progress_(progress) {}

    // Null if it cannot be had.
    ImageRef imageOf(const Sheet& sheet) const;
    StripLikeness compare(const Strip& a, const Strip& b);
    // Whether the frames that were cut on one sheet would show the other strip's art whole.
    bool cutServes(const Document& doc, const Strip& cut, const Strip& other);

private:
    struct Art {
        ImageRef image{};
        slice::BitPlane plane;
        int count = 0;
    };
    // Of a series, its middle image.
    const Art* artOf(const Strip& strip);

    SheetImages images_;
    Progress& progress_;
    std::map<SheetId, std::optional<Art>> art_;
};

}  // namespace flipsheet::project
