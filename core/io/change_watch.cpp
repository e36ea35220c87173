#include "core/io/change_watch.hpp"

#include <utility>

namespace flipsheet::io {

void ChangeWatch::remember(const Path& file, const FileStamp& stamp) {
    files_[file.native()] = {stamp, stamp};
}

void ChangeWatch::keepOnly(const std::vector<Path>& files) {
    decltype(files_) kept;
    for (const Path& file : files) kept.insert(files_.extract(file.native()));
    files_.swap(kept);
}

std::vector<Path> ChangeWatch::poll() {
    ++quietPolls_;
    for (auto& [file, stamps] : files_)
        if (const FileStamp now = stampOf(file); std::exchange(stamps.latest, now) != now) quietPolls_ = 0;
    std::vector<Path> changed;
    if (quietPolls_ == 0) return changed;
    for (auto& [file, stamps] : files_)
        if (std::exchange(stamps.known, stamps.latest) != stamps.latest) changed.emplace_back(file);
    return changed;
}

}  // namespace flipsheet::io
