#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/base/progress.hpp"
#include "core/model/validation.hpp"
#include "core/project/image_cache.hpp"

namespace flipsheet::project {

// Another project, a definition or an image, whose clips are shown on a point.
struct AttachedFile {
    Document doc{};       // fitted to its art as that is now; its own attachments are never read
    std::string fault{};  // why it or an image of it cannot be read; it names the file
    std::map<Path, io::FileStamp> stamps{};  // of all that it was made from, or would be

    bool hasChangedOnDisk() const;
};

// Slow: opens it, and slices it if it is a plain image. The file is never written.
AttachedFile loadAttachedFile(const Path& path, ImageCache& images, Progress& progress);

using AttachedFiles = std::map<Path, AttachedFile>;

// Why that file cannot show the attachment; empty if it can.
std::string faultOf(const Attachment& attachment, const AttachedFile& file);

// A warning for each attachment whose file or clip is missing. Files in `known` are not read again.
std::vector<Problem> problemsOfAttachments(const Document& doc, AttachedFiles known, Progress& progress);

}  // namespace flipsheet::project
