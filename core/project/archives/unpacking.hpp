#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/base/path.hpp"
#include "core/base/progress.hpp"
#include "core/io/folder_lock.hpp"

// A zip is opened by unpacking it into a scratch folder. keeping.hpp gives its art a lasting place.
namespace flipsheet::project {

// By its first bytes, or else by its ending. Drawings that are zips inside do not count.
bool isArchive(const Path& path);

// Removes the scratch folder when it goes, unless that was released.
class UnpackedArchive {
public:
    UnpackedArchive(const Path& scratch, const std::string& name);
    ~UnpackedArchive();
    UnpackedArchive(const UnpackedArchive&) = delete;
    UnpackedArchive& operator=(const UnpackedArchive&) = delete;

    // To be opened in place of the zip.
    const Path& folder() const { return folder_; }
    // From now on the folder stays. The lock tells other programs that it is in use.
    io::FolderLock release() { return std::move(lock_); }

private:
    Path folder_;
    io::FolderLock lock_;
};

struct UnpackedInputs {
    std::vector<Path> paths{};  // with each zip replaced by its folder
    std::vector<std::shared_ptr<UnpackedArchive>> archives{};
    std::vector<std::string> warnings{};
};

// If a zip is refused, nothing is left. `parent` is as for io::makeScratchFolder(). Errors name the zip.
Result<UnpackedInputs> unpackArchives(const std::vector<Path>& paths, const Path& parent, Progress& progress);

// The unpacked folder that is or holds this path; empty if it lies in none.
Path unpackedFolderOf(const Path& path);

// The zip that this path was unpacked from, or else the path itself.
Path archiveOrItself(const Path& path);

}  // namespace flipsheet::project
