#include "app/editor/files/moved_folder.hpp"

#include <fmt/core.h>

#include "core/io/paths.hpp"
#include "core/project/moved_folder.hpp"

namespace flipsheet::editor {
namespace {

// A file that was in the folder, as it was last seen.
std::pair<Path, io::FileStamp> landmarkOf(const Tab& tab) {
    const Document& doc = tab.session.committed();
    if (!tab.file.path.empty() || doc.sheets.empty()) return {tab.file.path, tab.file.stamp};
    const SheetArt* art = tab.art.find(doc.sheets.front());
    return {doc.sheets.front()->path, art != nullptr ? art->source.stamp : io::FileStamp{}};
}

void takeMove(Messages& messages, Tab& tab, const edit::FolderMove& move) {
    followMove(tab, move);
    messages.notify(Tone::Info, fmt::format("The folder {} is now {}, and the project has followed it.",
                                            move.from().filename().string(),
                                            io::relativePath(move.to(), move.from().parent_path())));
}

}  // namespace

void followMove(Tab& tab, const edit::FolderMove& move) {
    for (const Sheet& sheet : tab.session.committed().sheets) {
        const SheetArt* held = tab.art.find(sheet);
        if (held == nullptr || !held->keyed) continue;
        SheetArt art = *held;
        art.path = move(art.path);
        tab.art.cache()->put(art.path, art.source);
        // Its plan has the old paths, so the rest is made anew from these.
        for (const auto& [file, source] : art.others)
            if (source.image) tab.art.cache()->put(move(file), source);
        tab.art.put(sheet.id, std::move(art));
    }
    tab.session.followFolder(move);
    tab.file.path = move(tab.file.path);
    for (Path& definition : tab.file.definitions) definition = move(definition);
    tab.cutTrial = {};
}

void followRenamedFolder(Messages& messages, Tab& tab) {
    const auto [file, stamp] = landmarkOf(tab);
    if (const auto move = project::findMovedFolder(file, stamp)) takeMove(messages, tab, *move);
}

void followFolderTo(Messages& messages, Tab& tab, const Path& chosen) {
    if (const auto move = project::moveImpliedBy(tab.session.committed(), landmarkOf(tab).first, chosen))
        takeMove(messages, tab, *move);
}

}  // namespace flipsheet::editor
