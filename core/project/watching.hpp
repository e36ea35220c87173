#pragma once

#include <vector>

#include "core/io/change_watch.hpp"
#include "core/project/image_cache.hpp"
#include "core/project/used_files.hpp"

namespace flipsheet::project {

// Notices when the files that a project reads change on disk.
class Watch {
public:
    // Files that come into those inputs, where they are folders, count too.
    explicit Watch(std::vector<Path> inputs = {});

    // Replaces the list, as from filesReadBy(). A new image counts as it was when the cache read it, so that
    // a change since then is not missed.
    void track(std::vector<UsedFile> files, const ImageCache& images);
    // Their definitions count too, there or not, and any file that comes into their series and folders.
    void trackSources(const std::vector<Shared<Source>>& sources);
    // For a file that was read or written with that stamp, which is then no news.
    void remember(const Path& file, const io::FileStamp& stamp) { changes_.remember(file, stamp); }

    // What has changed, come or gone, once it has all come to rest. Each change is told once.
    std::vector<UsedFile> poll();
    int quietPolls() const { return changes_.quietPolls(); }

private:
    std::vector<Path> filesInInputs() const;

    std::vector<Path> inputs_;
    std::vector<Shared<Source>> sources_;
    std::vector<Path> ofSources_;  // as last listed
    int polls_ = 0;
    std::vector<UsedFile> files_;
    io::ChangeWatch changes_;
};

}  // namespace flipsheet::project
