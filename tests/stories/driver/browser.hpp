#pragma once

#include <map>
#include <optional>
#include <set>

#include "app/editor/page/page.hpp"
#include "core/io/mounts.hpp"
#include "tests/stories/driver/artist.hpp"

namespace flipsheet::test {

// A browser with one tab, for stories. A real folder is its own mirror here; tests/web has the true ones.
class Browser {
public:
    explicit Browser(bool opensRealFolders);

    Artist& artist() { return *artist_; }
    // Of all that the page had, only what it asked to be stored is there afterwards.
    void reloads();

    // These hand the page copies, as a browser does.
    void dropsFiles(const std::vector<Path>& files);
    void dropsFolder(const Path& folder);
    void pastesPicture(const Path& file);
    // For the next dialog to give.
    void picksFile(const Path& file);
    // One that the next dialog gives. It starts as a copy of `like`, if that is given.
    Path picksRealFolder(const std::string& name, const Path& like = {});

    // The only one since the last call, as a file. Throws if there is not exactly one.
    Path download();
    bool asksBeforeLeaving() const { return asksBeforeLeaving_; }

    // Why the browser refuses each, if it does.
    std::string storageFault, writeFault, permissionFault;

private:
    class Tab;
    std::vector<Path> looseCopiesOf(const std::vector<Path>& files) const;
    std::vector<Path> mirroredFiles() const;
    void drops(const std::vector<Path>& paths);

    TempFolder folder_;
    bool opensRealFolders_;
    bool asksBeforeLeaving_ = false;
    bool awaitsClick_ = false;
    std::vector<Path> picked_, stored_, downloads_;
    std::set<Path> onDisk_;
    int downloadCount_ = 0;
    std::optional<Artist> artist_;
};

// A zip's files by their names.
std::map<std::string, std::string> unzipped(const Path& zip);

}  // namespace flipsheet::test
