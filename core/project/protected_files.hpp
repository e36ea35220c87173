#pragma once

#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/model/document.hpp"

namespace flipsheet::project {

// The files that a document is made from, which no output may replace under any spelling.
class ProtectedFiles {
public:
    explicit ProtectedFiles(const Document& doc);

    // `role` completes "it is ...", and must outlive this object.
    void add(const Path& file, std::string_view role);
    Status allow(const Path& output) const;
    // For a file that the user did not name. Any image that no export wrote may be another project's art.
    Status allowBeside(const Path& output) const;

private:
    std::unordered_map<std::string, std::string_view> roles_;
};

}  // namespace flipsheet::project
