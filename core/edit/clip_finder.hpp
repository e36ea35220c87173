#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "core/model/document.hpp"

namespace flipsheet::edit {

// For an edit that looks up many clips: Document::clip() may walk the whole list each time.
// It lasts while the document's clips keep their order.
class ClipFinder {
public:
    explicit ClipFinder(const Document& doc) : doc_(doc) {
        places_.reserve(doc.clips.size());
        for (const Clip& clip : doc.clips) places_.emplace_back(clip.id, static_cast<int>(places_.size()));
        if (!std::is_sorted(places_.begin(), places_.end())) std::sort(places_.begin(), places_.end());
    }

    // -1 and null if there is none.
    int placeOf(ClipId id) const {
        const auto found = std::lower_bound(places_.begin(), places_.end(), std::pair(id, 0));
        return found != places_.end() && found->first == id ? found->second : -1;
    }
    const Clip* find(ClipId id) const {
        const int place = placeOf(id);
        return place < 0 ? nullptr : &*doc_.clips[place];
    }

private:
    const Document& doc_;
    std::vector<std::pair<ClipId, int>> places_;
};

}  // namespace flipsheet::edit
