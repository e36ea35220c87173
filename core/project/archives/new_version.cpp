#include "core/project/archives/new_version.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "core/edit/moved_folder.hpp"
#include "core/io/atomic_write.hpp"
#include "core/io/files.hpp"
#include "core/io/mounts.hpp"
#include "core/io/paths.hpp"
#include "core/project/archives/contents.hpp"
#include "core/project/archives/keeping.hpp"
#include "core/project/used_files.hpp"

namespace flipsheet::project {
namespace {

bool haveSameBytes(const Path& one, const Path& other) {
    if (io::stampOf(one).bytes != io::stampOf(other).bytes) return false;
    const Result<std::string> bytes = io::readFile(one, kMaxArchiveBytes);
    return bytes && io::holds(other, *bytes);
}

}  // namespace

EarlierPack findEarlierPack(const Document& doc, const Path& unpacked) {
    const std::vector<Path> files = filesUnder(unpacked);
    const std::set<Path> names(files.begin(), files.end());
    std::vector<Path> images;
    for (const auto& [path, role] : filesReadBy(doc))
        if (role == FileRole::Image) images.push_back(path);
    // By each folder that could be the earlier one, the names that it shares.
    std::map<Path, std::vector<Path>> shared;
    for (const Path& image : images)
        for (Path folder = image.parent_path(); folder.has_relative_path(); folder = folder.parent_path())
            if (const Path name = image.lexically_relative(folder); names.contains(name))
                shared[folder].push_back(name);

    EarlierPack best;
    std::size_t most = 0;
    for (const auto& entry : shared) {
        const Path& folder = entry.first;
        const auto isUnchanged = [&](const Path& name) {
            return haveSameBytes(unpacked / name, folder / name);
        };
        if (std::ranges::all_of(files, isUnchanged)) return {folder, true};
        const auto used =
            std::ranges::count_if(images, [&](const Path& image) { return io::liesWithin(image, folder); });
        if (entry.second.size() <= most || 2 * std::ssize(entry.second) < used) continue;
        // Two characters of one artist may well share a shadow.
        if (packKey(folder.filename().string()) != packKey(unpacked.filename().string()) &&
            2 * std::ranges::count_if(entry.second, isUnchanged) < used)
            continue;
        most = entry.second.size();
        best.folder = folder;
    }
    return best;
}

EarlierPack findEarlierFiles(const Document& doc, const Path& loose) {
    const std::vector<Path> names = filesUnder(loose);
    std::map<Path, std::size_t> shared;
    for (const auto& [path, role] : filesReadBy(doc))
        if (role == FileRole::Image && std::ranges::count(names, path.filename()) > 0 &&
            (io::mountOf(path).isCopy() || !io::isPresent(path)) &&
            ++shared[path.parent_path()] == names.size()) {
            const Path folder = path.parent_path();
            return {folder, std::ranges::all_of(names, [&](const Path& name) {
                        return haveSameBytes(loose / name, folder / name);
                    })};
        }
    return findEarlierPack(doc, loose);
}

Result<Document> withNewVersion(Document doc, const Path& earlier, const Path& unpacked) {
    edit::FolderMove move(earlier, unpacked);
    std::vector<OutputFile> lacking;
    const std::vector<ExportTarget> targets = std::exchange(doc.targets, {});
    for (const UsedFile& file : filesFollowedBy(doc)) {
        if (!io::stampOf(file.path).exists || io::isPresent(move(file.path))) continue;
        Result<std::string> bytes = io::readFile(file.path, kMaxArchiveBytes);
        if (!bytes) return bytes.error();
        lacking.push_back({move(file.path), *std::move(bytes)});
    }
    if (const auto written = io::writeAtomically(lacking); !written) return written.error();
    doc = move(std::move(doc));
    doc.targets = targets;
    return doc;
}

}  // namespace flipsheet::project
