#include "core/project/moved_folder.hpp"

namespace flipsheet::project {

Path missingFolderOf(const Path& file) {
    Path missing;
    for (Path folder = file.parent_path(); folder.has_relative_path() && !io::isFolder(folder);
         folder = folder.parent_path())
        missing = folder;
    return missing;
}

std::optional<edit::FolderMove> findMovedFolder(const Path& file, const io::FileStamp& stamp) {
    constexpr std::size_t kMostEntries = 2000;
    const Path missing = missingFolderOf(file);
    if (missing.empty() || !stamp.exists) return std::nullopt;
    const auto beside = io::listFolder(missing.parent_path(), io::Hidden::Skip, kMostEntries);
    if (!beside) return std::nullopt;
    std::vector<edit::FolderMove> moves;
    for (const io::FolderEntry& entry : *beside) {
        if (!entry.isFolder || entry.isLink) continue;
        for (const Path& place : {entry.path, entry.path / missing.filename()})
            if (const edit::FolderMove move(missing, place); io::stampOf(move(file)) == stamp)
                moves.push_back(move);
    }
    return moves.size() == 1 ? std::optional(moves.front()) : std::nullopt;
}

std::optional<edit::FolderMove> moveImpliedBy(const Document& doc, const Path& former, const Path& chosen) {
    if (doc.sheets.empty() || io::stampOf(doc.sheets.front()->path).exists) return std::nullopt;
    for (Path from = former.parent_path(), to = chosen.parent_path();
         from.has_relative_path() && !io::isFolder(from); from = from.parent_path(), to = to.parent_path())
        if (edit::FolderMove move(from, to); io::stampOf(move(doc.sheets.front()->path)).exists) return move;
    return std::nullopt;
}

}  // namespace flipsheet::project
