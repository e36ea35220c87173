#pragma once

#include "core/project/organize/characters.hpp"
#include "core/project/organize/likeness.hpp"

namespace flipsheet::project {

// Gives the project's variants those of the new sheets whose names differ from another sheet's as the
// variant's images do already. They are sheets no longer.
Document withKnownVariantsFilled(Document doc, const std::set<SheetId>& newSheets);

// A variant that has no image of its own for some strips.
struct VariantGap {
    std::string variant{};
    std::vector<ClipId> clips{};
};

struct FoundVariants {
    Document doc{};
    std::vector<Strip> strips{};  // those that are left, without the words that now name variants
    std::vector<VariantGap> gaps{};
};

// Makes a variant of each look that has at least half of its character's strips. Several characters get
// variants only if they come in the same looks.
FoundVariants withLooksAsVariants(Document doc, std::vector<Strip> strips,
                                  const std::vector<StripGroup>& groups, const WordSet& lookWords,
                                  StripPixels& pixels);

}  // namespace flipsheet::project
