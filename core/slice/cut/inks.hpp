#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "core/slice/art_mask.hpp"

namespace flipsheet::slice {

// The colours of about `across` × `across` places in a box, where they are at least half opaque.
std::vector<Rgba> sampleColors(const ArtMask& art, const Rect& box, int across);

// One of 64.
constexpr int coarseColor(Rgba color) {
    // The product moves the highest two bits of red, green and blue side by side.
    return static_cast<int>((std::bit_cast<std::uint32_t>(color) & 0xC0'C0C0) * 0x10'0401 >> 22 & 63);
}

// How much of some art has each of 64 coarse colours.
class ColorShares {
public:
    void add(const std::vector<Rgba>& samples, double weight = 1);
    void add(const ColorShares& other, double weight);
    // From 0 for no colour in common, to 1 for the same colours in the same amounts.
    double likeness(const ColorShares& other) const;

private:
    std::array<double, 64> weights_{};
    double total_ = 0;
};

// The colour that most of the samples are near, among a few spread over them.
Rgba usualColor(const std::vector<Rgba>& samples);

// Lettering is of one colour, or of two: its own and that of its outline, its shadow or its plaque.
struct Inks {
    Rgba first{}, second{};  // the commonest colour, and the commonest of those far from it
    double flat = 0;         // the share of the samples that have the first
    double paired = 0;       // ... or the second
    double blended = 0;      // the share that lie between two colours, as those of a smoothed edge do
};

Inks inksOf(const std::vector<Rgba>& samples);

// How many colours each have a good share, exactly.
int countShades(const std::vector<Rgba>& samples);

}  // namespace flipsheet::slice
