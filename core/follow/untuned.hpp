#pragma once

#include "core/model/document.hpp"

// A sprite that following has added goes again when an image from before it returns, unless it has been
// tuned.
namespace flipsheet::follow {

// Before following: notes which added sprites have been tuned, or had their frames or own clips edited.
Document noteTunedSprites(Document doc, SheetId sheet);

// After following: notes how the others now are.
Document noteUntunedSprites(Document doc, SheetId sheet);

}  // namespace flipsheet::follow
