#pragma once

#include <limits>
#include <map>
#include <vector>

#include "core/io/files.hpp"

namespace flipsheet::io {

// Tells of changed files once they have all come to rest, so that a half-written file or a checkout that is
// under way is waited out. It polls, as that works alike on every system and file server.
class ChangeWatch {
public:
    static constexpr std::size_t kAllFiles = std::numeric_limits<std::size_t>::max();

    // While nothing moves, a poll looks at only that many files, in turn.
    explicit ChangeWatch(std::size_t filesAPoll = kAllFiles, FileStamp (*stamp)(const Path&) = stampOf)
        : filesAPoll_(filesAPoll), stamp_(stamp) {}

    bool knows(const Path& file) const { return files_.contains(file.native()); }
    // From now on, a file counts as changed if it differs from that.
    void remember(const Path& file, const FileStamp& stamp);
    // One that it does not know yet counts as having just come.
    void noteArrival(const Path& file);
    void keepOnly(const std::vector<Path>& files);

    // The files that have changed, come or gone, if this poll saw the same as the last. Each is told once.
    // The `urgent` ones do not wait their turn.
    std::vector<Path> poll(const std::vector<Path>& urgent = {});
    // How many polls in a row have seen nothing move.
    int quietPolls() const { return quietPolls_; }

private:
    struct Stamps {
        FileStamp known{};
        FileStamp latest{};
    };

    bool seesMovement(const std::vector<Path>& urgent);

    std::size_t filesAPoll_;
    FileStamp (*stamp_)(const Path&);
    std::map<Path::string_type, Stamps> files_;
    Path::string_type lastSeen_;
    bool isStirred_ = false;  // all files are looked at until they rest
    int quietPolls_ = 0;
};

}  // namespace flipsheet::io
