#pragma once

#include <cstddef>
#include <set>

#include "core/follow/source/reading.hpp"
#include "core/follow/source/source_changes.hpp"

namespace flipsheet::follow {

// What is known of a source's images beyond what they show.
struct ImageDoubts {
    std::set<Path> spared{};  // changed without their definition, and followed by their pixels
    std::set<Path> wrong{};   // changed without it too, and seemingly into other art
};

struct MergedSource {
    Document doc{};
    SourceChanges changes{};
    std::ptrdiff_t pictures = 0;  // of the source, that the project showed
    std::ptrdiff_t lost = 0;      // set only if that is most of them, and no earlier version has returned
};

// A three-way merge of the project, of what doc.sources[source] remembers, and of what the source says now.
// What the user has set, deleted or reordered stays so. A frame that the source has dropped leaves its clip,
// and waits there if it was tuned.
MergedSource mergeSource(const Document& doc, std::size_t source, Reading now, const SheetImages& images,
                         const ImageDoubts& doubts = {});

}  // namespace flipsheet::follow
