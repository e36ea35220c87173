#include "core/io/change_watch.hpp"

#include <algorithm>
#include <utility>

namespace flipsheet::io {

void ChangeWatch::remember(const Path& file, const FileStamp& stamp) {
    files_[file.native()] = {stamp, stamp};
}

void ChangeWatch::noteArrival(const Path& file) {
    if (files_.try_emplace(file.native()).second) isStirred_ = true;
}

void ChangeWatch::keepOnly(const std::vector<Path>& files) {
    decltype(files_) kept;
    for (const Path& file : files) kept.insert(files_.extract(file.native()));
    files_.swap(kept);
}

bool ChangeWatch::seesMovement(const std::vector<Path>& urgent) {
    const auto hasMoved = [&](auto entry) {
        return entry != files_.end() && stamp_(entry->first) != entry->second.latest;
    };
    if (std::ranges::any_of(urgent, [&](const Path& file) { return hasMoved(files_.find(file.native())); }))
        return true;
    auto next = files_.upper_bound(lastSeen_);
    for (std::size_t seen = 0; seen < filesAPoll_; ++seen, ++next) {
        if (next == files_.end()) next = files_.begin();
        if (hasMoved(next)) return true;
        lastSeen_ = next->first;
    }
    return false;
}

std::vector<Path> ChangeWatch::poll(const std::vector<Path>& urgent) {
    ++quietPolls_;
    if (files_.size() > filesAPoll_ && !isStirred_ && !seesMovement(urgent)) return {};
    for (auto& [file, stamps] : files_)
        if (const FileStamp now = stamp_(file); std::exchange(stamps.latest, now) != now) quietPolls_ = 0;
    std::vector<Path> changed;
    isStirred_ = quietPolls_ == 0;
    if (isStirred_) return changed;
    for (auto& [file, stamps] : files_)
        if (std::exchange(stamps.known, stamps.latest) != stamps.latest) changed.emplace_back(file);
    return changed;
}

}  // namespace flipsheet::io
