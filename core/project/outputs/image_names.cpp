#include "core/project/outputs/image_names.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/image/codecs.hpp"
#include "core/io/files.hpp"
#include "core/io/paths.hpp"
#include "core/project/disk_files.hpp"
#include "core/project/outputs/art_overlap.hpp"
#include "core/project/outputs/image_users.hpp"
#include "core/project/protected_files.hpp"

namespace flipsheet::project {
namespace {

constexpr int kMostAttempts = 8;

bool bringsNewArt(const formats::Export& built, const Path& page) {
    const Result<SourceImage> earlier = loadSourceImage(page);
    if (!earlier) return true;
    ArtRuns before, now;
    before.add(*earlier->image);
    for (const ImageRef& image : built.pages) now.add(*image);
    return now.shareFoundIn(before) < 1;
}

// Exports may share an image while they agree on it. New art outdates the others anyway, and a script that
// writes them in turn counts on the name, so then the image stays shared.
const OutputFile* firstSpoiledImage(const formats::Export& built, const ExportTarget& target,
                                    ImageUsers& users) {
    const auto spoils = [&](const OutputFile& file) {
        if (file.path == target.path || !isOwnPng(file.bytes) || !io::stampOf(file.path).exists ||
            io::holds(file.path, file.bytes) || users.othersOf(file.path).empty())
            return false;
        const bool wasShared = users.ownImages().contains(file.path) ||
                               (users.ownImages().empty() && io::stampOf(target.path).exists);
        return !wasShared || !bringsNewArt(built, file.path);
    };
    const auto found = std::ranges::find_if(built.files, spoils);
    return found == built.files.end() ? nullptr : &*found;
}

}  // namespace

Result<formats::Export> writeWithFreeImageNames(const formats::Format& format, const Document& doc,
                                                const ExportTarget& target, const SheetImages& images,
                                                Progress& progress) {
    ImageCache neighbours;
    DiskFiles files(neighbours);
    const ProtectedFiles sources(doc);
    ImageUsers users(target.path);
    std::set<Path> avoided;
    const formats::ExportRequest request{
        doc,
        target,
        images,
        progress,
        files,
        [&](const Path& image) {
            // An export that has moved out of the way stays there.
            return sources.allowBeside(image) && !avoided.contains(image) &&
                   !(users.belongsToOthers(image) && !users.ownImages().empty());
        },
        [&](const Path& image) {
            return avoided.contains(image) || (sources.allowBeside(image) && users.belongsToOthers(image));
        }};

    Result<formats::Export> built = format.write(request);
    std::string reason;
    for (int attempt = 1; built && !format.holdsOneClip && attempt < kMostAttempts; ++attempt) {
        const OutputFile* spoiled = firstSpoiledImage(*built, target, users);
        if (spoiled == nullptr) {
            if (!reason.empty()) built->warnings.push_back(reason);
            break;
        }
        reason = fmt::format("{} needs {} as it is, so this export's image has another name.",
                             users.othersOf(spoiled->path).front().filename().string(),
                             spoiled->path.filename().string());
        // Further pages are named after the first. Where that too is fixed, the caller keeps a copy.
        if (!avoided.insert(spoiled->path).second && !avoided.insert(built->files.front().path).second) break;
        built = format.write(request);
    }
    return built;
}

}  // namespace flipsheet::project
