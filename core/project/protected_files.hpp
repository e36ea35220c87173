#pragma once

#include <unordered_map>
#include <vector>

#include "core/project/used_files.hpp"

namespace flipsheet::project {

// The files that a document is made from, which no output may replace under any spelling.
class ProtectedFiles {
public:
    explicit ProtectedFiles(const std::vector<UsedFile>& files);
    explicit ProtectedFiles(const Document& doc) : ProtectedFiles(filesReadBy(doc)) {}
    Status allow(const Path& output) const;
    // For a file that the user did not name. Any image that no export wrote may be another project's art.
    Status allowBeside(const Path& output) const;

private:
    std::unordered_map<std::string, FileRole> roles_;
};

}  // namespace flipsheet::project
