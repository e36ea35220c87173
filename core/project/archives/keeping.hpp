#pragma once

#include <vector>

#include "core/edit/moved_folder.hpp"
#include "core/project/exporting.hpp"

// Whatever is written must outlive the download, so the art that it names is copied out of its scratch
// folder.
namespace flipsheet::project {

// The unpacked folders that hold the document's art.
std::vector<Path> unpackedFoldersOf(const Document& doc);

// Every file under the folder that is not hidden, relative to it.
std::vector<Path> filesUnder(const Path& folder);

// Copies of unpacked folders. They are taken back when this goes, unless they were confirmed.
class KeptArt {
public:
    KeptArt() = default;
    ~KeptArt();
    KeptArt(const KeptArt&) = delete;
    KeptArt& operator=(const KeptArt&) = delete;

    // Gives each unpacked folder of the document a place in `parent`, and the document as it is with those.
    // A folder of that name is used if it is an earlier copy; no file is ever replaced.
    Result<Document> copy(Document doc, const Path& parent);
    // Gives the folders that were made or added to.
    std::vector<Path> confirm();

    const std::vector<edit::FolderMove>& moves() const { return moves_; }

private:
    std::vector<edit::FolderMove> moves_;
    std::vector<Path> written_, filled_;
};

// exportTargets(), which first copies unpacked art beside a target that would name it. The report's `written`
// then begins with those folders.
Result<ExportReport> exportKeepingArt(const Document& doc, const std::vector<ExportTarget>& targets,
                                      const SheetImages& images, Progress& progress,
                                      const ExportExtras& extras);

}  // namespace flipsheet::project
