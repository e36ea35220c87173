#pragma once

#include <vector>

#include "core/io/change_watch.hpp"
#include "core/project/image_cache.hpp"
#include "core/project/used_files.hpp"

namespace flipsheet::project {

// Notices when the files that a project reads change on disk.
class Watch {
public:
    // Files that come into those inputs, where they are folders, count too. While nothing moves, a poll looks
    // at only so many files, in turn.
    explicit Watch(std::vector<Path> inputs = {}, std::size_t filesAPoll = io::ChangeWatch::kAllFiles);

    // Replaces the list, as from filesReadBy(). A new image counts as it was when the cache read it, so that
    // a change since then is not missed.
    void track(std::vector<UsedFile> files, const ImageCache& images);
    // Their definitions count too, there or not, and any file that comes into their series and folders.
    void trackSources(const std::vector<Shared<Source>>& sources);
    // For a file that was read or written with that stamp, which is then no news.
    void remember(const Path& file, const io::FileStamp& stamp) { changes_.remember(file, stamp); }

    // What has changed, come or gone, once it has all come to rest. Each change is told once.
    // The `urgent` files do not wait their turn.
    std::vector<UsedFile> poll(const std::vector<Path>& urgent = {});
    int quietPolls() const { return changes_.quietPolls(); }

private:
    std::vector<Path> filesInInputs() const;
    void listSources();
    bool isListingDue();

    std::size_t filesAPoll_;
    std::vector<Path> inputs_;
    std::vector<Shared<Source>> sources_;
    std::vector<Path> ofSources_;  // as last listed
    std::size_t pollsSinceListing_ = 0;
    std::vector<UsedFile> files_;
    io::ChangeWatch changes_;
    io::ChangeWatch folders_;  // of the sources
};

}  // namespace flipsheet::project
