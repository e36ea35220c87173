#include "core/project/outputs/image_names.hpp"

#include <fmt/core.h>

#include <algorithm>

#include <optional>
#include "core/base/file_names.hpp"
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

class FreePlaces final : public formats::Places {
public:
    FreePlaces(const ExportedArt& art, ImageUsers& users, NameInquiry& names)
        : sources_(art.whole), users_(users), names_(names), sharesFolder_(art.sharesFolder) {}

    // Gives whether that is news.
    bool avoid(const Path& image) { return avoided_.insert(image).second; }

    Path placeFor(const Path& folder, std::string_view name) override {
        return names_.placeFor(folder, name);
    }

    std::optional<Path> placeForImage(const Path& folder, std::string_view name) override {
        Path image = placeFor(folder, name);
        // An export that has moved out of the way stays there.
        const bool isFree = !mustAvoid(image, name) && sources_.allowBeside(image) && !io::isFolder(image) &&
                            !(users_.belongsToOthers(image) && !users_.ownImages().empty());
        return isFree ? std::optional(std::move(image)) : std::nullopt;
    }

    bool isAnotherExportsImage(const Path& folder, std::string_view name) override {
        const Path image = placeFor(folder, name);
        return mustAvoid(image, name) || (sources_.allowBeside(image) && users_.belongsToOthers(image));
    }

    bool isSharedByVariants(const Path& /*folder*/) override { return sharesFolder_; }

private:
    // Targets share an image only where they spell it alike.
    bool mustAvoid(const Path& image, std::string_view wanted) {
        return avoided_.contains(image) ||
               (image.filename().string() != portableName(wanted) && names_.isPlanned(image));
    }

    ProtectedFiles sources_;
    ImageUsers& users_;
    NameInquiry& names_;
    bool sharesFolder_;
    std::set<Path> avoided_;
};

}  // namespace

Result<formats::Export> writeWithFreeImageNames(const formats::Format& format, const Document& doc,
                                                const ExportTarget& target, const ExportedArt& art,
                                                NameInquiry& names, Progress& progress) {
    ImageCache neighbours;
    DiskFiles files(neighbours);
    ImageUsers users(target.path);
    FreePlaces places(art, users, names);
    const formats::ExportRequest request{doc, target, art.images, progress, files, places, art.otherVariants};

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
        if (!places.avoid(spoiled->path) && !places.avoid(built->files.front().path)) break;
        built = format.write(request);
    }
    return built;
}

}  // namespace flipsheet::project
