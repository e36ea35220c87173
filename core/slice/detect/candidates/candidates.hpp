#pragma once

#include <vector>

#include "core/slice/cut/loose.hpp"
#include "core/slice/detect/candidates/axis_search.hpp"
#include "core/slice/detect/features/features.hpp"
#include "core/slice/detect/features/picture_features.hpp"
#include "core/slice/detect/hints.hpp"

namespace flipsheet::slice {

// One explanation of a sheet, not yet made into a proposal.
struct Candidate {
    Slicing slicing{};
    std::vector<Rect> frames{};  // in reading order; for loose sprites, the boxes around their art
    std::vector<Rect> leftOut{};
    std::string title{};  // if the slicing's own does not describe it
    Features features{};
    double score = 0;

    bool loose() const { return features[Feature::Loose] > 0 && features[Feature::Bands] == 0; }
};

// Each takes a view with art in it.
Candidate gridCandidate(const SheetView& view, const AxisCuts& x, const AxisCuts& y,
                        PictureFeatures& pictures);
std::vector<Candidate> gridCandidates(const SheetView& view, const std::vector<CellHint>& hints,
                                      PictureFeatures& pictures);
std::vector<Candidate> looseCandidates(const SheetView& view, PictureFeatures& pictures);
// Only those of the usual merge distance.
std::vector<Candidate> usualLooseCandidates(const SheetView& view, PictureFeatures& pictures);
// Loose sprites that no setting cuts out: they touch, cast shadows or lie packed in an atlas.
std::vector<Candidate> packedCandidates(const SheetView& view, PictureFeatures& pictures);
// Sprites as a packer's slots part them. A candidate that already has those frames is credited instead.
void addUnpackedCandidates(const SheetView& view, PictureFeatures& pictures,
                           std::vector<Candidate>& candidates);
// Bands of rows, each with a pitch of its own.
std::vector<Candidate> bandCandidates(const SheetView& view, PictureFeatures& pictures);
// Two grids of different cells, beside one another.
std::vector<Candidate> sideBySideCandidates(const SheetView& view, PictureFeatures& pictures);

// Every explanation worth scoring, best first. `boxes` are those that guides mark out, if any.
std::vector<Candidate> findCandidates(const Image& source, const ArtMask& art, const std::vector<Rect>& boxes,
                                      const Hints& hints, Progress& progress);

}  // namespace flipsheet::slice
