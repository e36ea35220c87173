#pragma once

#include <map>
#include <vector>

#include "core/io/files.hpp"

namespace flipsheet::io {

// Tells of changed files once they have all come to rest, so that a half-written file or a checkout that is
// under way is waited out. It polls, as that works alike on every system and file server.
class ChangeWatch {
public:
    bool knows(const Path& file) const { return files_.contains(file.native()); }
    // From now on, a file counts as changed if it differs from that.
    void remember(const Path& file, const FileStamp& stamp);
    void keepOnly(const std::vector<Path>& files);

    // The files that have changed, come or gone, if this poll saw the same as the last. Each is told once.
    std::vector<Path> poll();
    // How many polls in a row have seen nothing move.
    int quietPolls() const { return quietPolls_; }

private:
    struct Stamps {
        FileStamp known{};
        FileStamp latest{};
    };

    std::map<Path::string_type, Stamps> files_;
    int quietPolls_ = 0;
};

}  // namespace flipsheet::io
