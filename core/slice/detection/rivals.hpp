#pragma once

#include <vector>

#include "core/slice/detect.hpp"
#include "core/slice/detection/axis_cuts.hpp"
#include "core/slice/detection/pictures.hpp"
#include "core/slice/detection/terms.hpp"
#include "core/slice/loose.hpp"

namespace flipsheet::slice {

// One explanation of a sheet, not yet made into a proposal.
struct Rival {
    Slicing slicing{};
    std::vector<Rect> frames{};  // in reading order; for loose sprites, the boxes around their art
    std::vector<Rect> leftOut{};
    std::string title{};  // if the slicing's own does not describe it
    Terms terms{};
    double score = 0;

    bool loose() const { return terms[Term::Loose] > 0 && terms[Term::Stacks] == 0; }
};

// A cell size that something outside the image speaks for.
struct CellHint {
    Size cell{};
    double strength = 1;
};

std::vector<CellHint> cellHints(const Hints& hints, Size image);

// Each takes a scene with art in it.
Rival gridRival(const Scene& scene, const AxisCuts& x, const AxisCuts& y, PictureJudge& pictures);
std::vector<Rival> gridRivals(const Scene& scene, const std::vector<CellHint>& hints, PictureJudge& pictures);
std::vector<Rival> looseRivals(const Scene& scene, PictureJudge& pictures);
// Loose sprites that no setting cuts out: they touch, cast shadows or lie packed in an atlas.
std::vector<Rival> packedRivals(const Scene& scene, PictureJudge& pictures);
// Bands of rows, each with a pitch of its own.
std::vector<Rival> bandRivals(const Scene& scene, PictureJudge& pictures);

// Every explanation worth scoring, best first. `boxes` are those that guides mark out, if any.
std::vector<Rival> findRivals(const Image& source, const ArtMask& art, const std::vector<Rect>& boxes,
                              const Hints& hints, Progress& progress);

}  // namespace flipsheet::slice
