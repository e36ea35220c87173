#pragma once

#include <cstdint>

#include "core/image/image.hpp"
#include "core/model/sprite.hpp"

namespace flipsheet::follow {

// Both take pixels with the background removed, and never give a hash of 0. Projects store what they
// give, so it must stay the same from version to version.
std::uint64_t contentHashOf(const Image& keyed);
Fingerprint fingerprintOf(const Image& keyed, const Rect& rect);

// 0 for pictures that look the same. A retouch gives a few hundredths, another pose a tenth or more.
double dissimilarity(const Fingerprint& a, const Fingerprint& b);

// Whether the two have the same outline, whatever their colours.
bool sameSilhouette(const Fingerprint& a, const Fingerprint& b);

// About how many pixels the picture has.
double massOf(const Fingerprint& print);

}  // namespace flipsheet::follow
