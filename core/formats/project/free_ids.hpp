#pragma once

#include <algorithm>
#include <unordered_set>

#include "core/formats/project/schema.hpp"

namespace flipsheet::formats {

// Hands out ids for entries that must give theirs up. They count up from the highest that is taken.
class FreeIds {
public:
    void markTaken(int id) {
        taken_.insert(id);
        last_ = std::max(last_, id);
    }
    bool isTaken(int id) const { return taken_.contains(id); }

    int next() {
        last_ = last_ % kMaxId + 1;
        while (!taken_.insert(last_).second) last_ = last_ % kMaxId + 1;
        return last_;
    }

private:
    std::unordered_set<int> taken_;
    int last_ = 0;
};

}  // namespace flipsheet::formats
