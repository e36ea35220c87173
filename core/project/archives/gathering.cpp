#include "core/project/archives/gathering.hpp"

#include <algorithm>
#include <set>

#include "core/base/free_names.hpp"
#include "core/base/zip/writer.hpp"
#include "core/formats/project/project.hpp"
#include "core/io/atomic_write.hpp"
#include "core/io/files.hpp"
#include "core/io/mounts.hpp"
#include "core/io/paths.hpp"
#include "core/io/scratch.hpp"
#include "core/project/archives/contents.hpp"
#include "core/project/archives/keeping.hpp"
#include "core/project/saving.hpp"

namespace flipsheet::project {
namespace {

// What moves as one: a mount, or the folder of a sample.
struct Group {
    io::Mount mount{};
    Path folder{};
    std::set<Path> files{};
};

std::vector<Group> groupsOutside(const Path& root, const std::vector<Path>& paths, std::size_t usedCount) {
    std::vector<Group> groups;
    for (std::size_t index = 0; index < paths.size(); ++index) {
        const Path& path = paths[index];
        const io::Mount mount = io::mountOf(path);
        if (mount.root == root) continue;
        auto group = std::ranges::find_if(groups, [&](const Group& known) {
            return mount.root.empty() ? io::liesWithin(path, known.folder) : known.mount.root == mount.root;
        });
        if (group == groups.end()) group = groups.insert(group, {mount, path.parent_path()});
        if (io::isFolder(mount.folder)) group->folder = mount.folder;
        if (index < usedCount && io::stampOf(path).exists) group->files.insert(path);
    }
    // The whole of a copy comes along, since Undo may ask for any of it.
    for (Group& group : groups)
        if (group.mount.isCopy() && !group.files.empty())
            for (const Path& name : filesUnder(group.folder))
                if (name.extension() != formats::kProjectExtension) group.files.insert(group.folder / name);
    return groups;
}

enum class Fit { Clashes, IsFree, IsThere };

Fit fitOf(const Group& group, const Path& place, const std::set<Path>& taken) {
    if (io::stampOf(place).exists) return Fit::Clashes;
    const edit::FolderMove move(group.folder, place);
    Fit fit = Fit::IsFree;
    for (const Path& file : group.files) {
        if (taken.contains(move(file))) return Fit::Clashes;
        if (!io::isPresent(move(file))) continue;
        const Result<std::string> bytes = io::readFile(file, kMaxArchiveBytes);
        if (!bytes || !io::holds(move(file), *bytes)) return Fit::Clashes;
        fit = Fit::IsThere;
    }
    return fit;
}

Path placeOfGroup(const Document& doc, const Group& group, const Path& folder, const std::set<Path>& taken) {
    // A folder that the project follows must not come to hold other art.
    const bool isFollowed = std::ranges::any_of(doc.sources, [&](const Source& source) {
        return source.isFolder && io::liesWithin(source.path, group.folder);
    });
    const Fit fit = fitOf(group, folder, taken);
    if (fit == Fit::IsThere || (fit == Fit::IsFree && !isFollowed)) return folder;
    return folder / freeName(group.folder.filename().string(), [&](const std::string& name) {
               const Fit inside = fitOf(group, folder / name, taken);
               return inside == Fit::IsThere || (inside == Fit::IsFree && !io::isPresent(folder / name));
           });
}

Result<std::vector<OutputFile>> readToGather(const std::vector<Path>& paths, const Gathering& gathering) {
    std::vector<OutputFile> files;
    for (const Path& path : paths) {
        if (!io::stampOf(path).exists) continue;
        Result<std::string> bytes = io::readFile(path, kMaxArchiveBytes);
        if (!bytes) return bytes.error();
        files.push_back({gathering.placeOf(path), *std::move(bytes)});
    }
    return files;
}

}  // namespace

Path Gathering::placeOf(Path path) const {
    for (const edit::FolderMove& move : moves) path = move(path);
    return path;
}

Document Gathering::applied(Document doc) {
    for (edit::FolderMove& move : moves) doc = move(std::move(doc));
    return doc;
}

Gathering planGathering(const Document& doc, const std::vector<Path>& used, const Path& folder) {
    std::vector<Path> paths = used;
    for (const ExportTarget& target : doc.targets) paths.push_back(target.path);
    Gathering gathering;
    std::set<Path> taken;
    for (const Group& group : groupsOutside(io::mountOf(folder).root, paths, used.size())) {
        Path from = group.folder, to = placeOfGroup(doc, group, folder, taken);
        gathering.moves.emplace_back(from, to);
        // What climbed out of the group climbs as far out of its new place.
        while (!group.mount.root.empty() && from != group.mount.root)
            gathering.moves.emplace_back(from = from.parent_path(), to = to.parent_path());
        for (const Path& file : group.files) taken.insert(gathering.placeOf(file));
        gathering.files.insert(gathering.files.end(), group.files.begin(), group.files.end());
    }
    return gathering;
}

Status copyGathered(const Gathering& gathering) {
    const auto files = readToGather(gathering.files, gathering);
    const Result<std::vector<Path>> written = files ? io::writeAtomically(*files) : files.error();
    if (!written) return written.error();
    // So that a copy is not taken for new art.
    const std::set<Path> fresh(written->begin(), written->end());
    for (const Path& file : gathering.files)
        if (const Path copy = gathering.placeOf(file); fresh.contains(copy)) io::copyModifiedTime(file, copy);
    return {};
}

Result<std::string> zipProject(const Document& doc, const std::vector<Path>& used, const Path& file,
                               Progress& progress) {
    Gathering gathering = planGathering(doc, used, file.parent_path());
    auto files = readToGather(used, gathering);
    if (!files) return files.error();
    files->insert(files->begin(), {file, writeProjectText(gathering.applied(doc), file.parent_path())});
    return zipTogether(*std::move(files), progress);
}

Result<std::string> zipTogether(std::vector<OutputFile> files, Progress& progress) {
    std::set<Path> seen;
    std::erase_if(files, [&](const OutputFile& file) { return !seen.insert(file.path).second; });
    Path top = files.front().path.parent_path();
    for (const OutputFile& file : files)
        while (top.has_relative_path() && !io::liesWithin(file.path, top)) top = top.parent_path();
    // Above a mount's folder, the names are the page's own.
    const bool isInMount = !io::mountOf(top / "name").folder.empty();
    for (OutputFile& file : files)
        file.path =
            isInMount ? file.path.lexically_relative(top) : io::withinMount(file.path).relative_path();
    return writeZip(files, progress);
}

}  // namespace flipsheet::project
