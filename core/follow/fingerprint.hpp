#pragma once

#include <cstdint>

#include "core/image/image.hpp"
#include "core/model/sprite.hpp"

namespace flipsheet::follow {

using Likeness = decltype(Fingerprint::likeness);

std::uint64_t hashCombine(std::uint64_t hash, std::uint64_t value);

// Both take pixels with the background removed, and never give a hash of 0. Projects store what they
// give, so it must stay the same from version to version.
std::uint64_t contentHashOf(const Image& keyed);
Fingerprint fingerprintOf(const Image& keyed, const Rect& rect);

// Of a part of the image that is taken to be the bounds of a picture's art.
Likeness likenessOf(const Image& keyed, const Rect& art);

// 0 for pictures that look the same. A retouch gives a few hundredths, another pose a tenth or more.
double dissimilarity(const Fingerprint& a, const Fingerprint& b);

// What that is made of, each from 0 to 1.
double sizeDifference(const Fingerprint& a, const Fingerprint& b);
double shapeDifference(const Fingerprint& a, const Fingerprint& b);
double colorDifference(const Fingerprint& a, const Fingerprint& b);

// Whether the two have the same outline, whatever their colours.
bool sameSilhouette(const Fingerprint& a, const Fingerprint& b);

// Whether it has any: one solid rectangle is shaped like every other.
bool hasSilhouette(const Fingerprint& print);

// About how many pixels the picture has.
double massOf(const Fingerprint& print);

}  // namespace flipsheet::follow
