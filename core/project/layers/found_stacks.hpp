#pragma once

#include <set>
#include <vector>

#include "core/base/progress.hpp"
#include "core/model/document.hpp"
#include "core/model/sheet_images.hpp"

namespace flipsheet::project {

// Sheets that seem to be layers of one picture.
struct Stack {
    SheetId base{};  // the one whose frames and clips stay
    std::vector<SheetId> layers{};
    bool isSure = false;  // else it is only worth offering
};

// Tells layers from other actions, colours and characters of the same size: beside one whole figure, each
// covers only a part of it, and is named like a garment or moves with the figure. Only `added` sheets become
// layers.
std::vector<Stack> findStacks(const Document& doc, const std::set<SheetId>& added, const SheetImages& images,
                              Progress& progress);

// For the user who asks: those sheets, whatever they show, on the one that has the most art.
Stack stackOf(const Document& doc, const std::vector<SheetId>& sheets, const SheetImages& images);

// The sheet and those that could be its layers by their size and background alone.
std::vector<SheetId> sheetsOfLayout(const Document& doc, const Sheet& sheet);

// Whether one image has the outline of the other.
bool isRecolor(const Image& a, const Image& b);

}  // namespace flipsheet::project
