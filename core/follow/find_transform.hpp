#pragma once

#include <optional>

#include "core/follow/matching.hpp"
#include "core/follow/transform.hpp"
#include "core/model/document.hpp"

// Recognising a whole image on another canvas or at another scale, from the fingerprints alone.
namespace flipsheet::follow {

// What a project knows of a sheet's image.
struct KnownImage {
    Size size{};
    std::uint64_t contentHash = 0;
    Rect art{};                // around the art of all its sprites
    PlacedPictures samples{};  // some of those, spread over the sheet
};

KnownImage knownImageOf(const Document& doc, const Sheet& sheet);

struct FoundTransform {
    Transform transform{};
    bool isWhole = false;  // nothing else has changed; otherwise it only holds for most pictures
};

// By equal pixels: a border, a trim, and scaling by the nearest neighbour.
std::optional<FoundTransform> findTransform(const KnownImage& known, const Image& keyed);

// By likeness: smooth scaling, and scaling down that has lost detail.
std::optional<Transform> findResampling(const KnownImage& known, const Image& keyed);

// Whether the new image has the picture's very pixels where the transform puts them.
bool holdsPicture(const Image& keyed, const Transform& transform, const PlacedPicture& picture);

}  // namespace flipsheet::follow
