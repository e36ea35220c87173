#pragma once

#include <string>
#include <vector>

#include "core/model/document.hpp"
#include "core/model/sheet_images.hpp"

namespace flipsheet::inline model {

// A picture that one file gives.
struct ArtPiece {
    Path path{};
    std::vector<std::string> parts{};  // its layers, from the back; none for the whole file

    bool operator==(const ArtPiece&) const = default;
};

// What a sheet shows, from the back. Neighbours from one layered file are one piece, to keep their blending.
std::vector<ArtPiece> shownPieces(const Sheet& sheet);

// A sheet of that piece alone, with the other's background, for SheetImages to draw. It has no id.
Sheet sheetOfPiece(const ArtPiece& piece, const Sheet& sheet);

// Everything that a sheet can show, in any variant. Frames are cut from all of it and follow all of it, so
// hiding a layer, reordering or swapping colours is not new art.
struct AllArt {
    std::vector<ArtPiece> own{};     // the files of its layers, whole; the sheet's own file is first
    std::vector<ArtPiece> others{};  // what variants choose, and layers that their files may hide

    bool operator==(const AllArt&) const = default;
    bool isOneImage() const { return own.size() == 1 && others.empty(); }
    // Each once.
    std::vector<Path> files() const;
};

AllArt allArtOf(const Document& doc, const Sheet& sheet);

// The part of that which a sheet's hash and fingerprints are of. It is all, unless a definition or an
// animated file says where the frames are: that speaks of its own image alone.
AllArt fittedArtOf(const Document& doc, const Sheet& sheet);

// All in one image, without its background, to be measured and never shown.
Result<ImageRef> superimposed(const AllArt& art, const Sheet& sheet, const SheetImages& images);

// Names both files.
Status checkSameSize(const Path& image, Size size, const Path& first, Size firstSize);

}  // namespace flipsheet::inline model
