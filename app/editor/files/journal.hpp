#pragma once

#include <flipsheet/time.hpp>

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/io/files.hpp"
#include "core/io/folder_lock.hpp"
#include "core/model/document.hpp"

namespace flipsheet::editor {

class Jobs;
class Tabs;

struct JournalEntry {
    std::string title{};
    Path file{};  // where the project was last saved, if ever
    Document doc{};
    std::string fileVersion{};  // of that file, when the edits were made
};

// The unsaved work of editors that are no longer running. No other editor is offered it meanwhile.
struct Abandoned {
    std::vector<JournalEntry> entries{};
    std::vector<Path> files{};
    std::vector<io::FolderLock> locks{};
};

Path journalsIn(const Path& stateFolder);
std::string versionOf(const io::FileStamp& stamp);
Abandoned findAbandonedWork(const Path& stateFolder);
void discard(const Abandoned& abandoned);

// Keeps a copy of all unsaved work, in a folder that this editor alone holds.
class Journal {
public:
    explicit Journal(const Path& stateFolder);

    // Writes what has changed, in a job, at most every two seconds.
    void keep(Ticks now, const Tabs& tabs, Jobs& jobs);
    // Recovered work stays where it was until this journal has its own copy.
    void discardOnceKept(Abandoned recovered) { recovered_ = std::move(recovered); }
    // Removes the copies.
    void close();

private:
    struct Folder;
    std::map<int, int> unsavedRevisions(const Tabs& tabs) const;

    std::shared_ptr<Folder> folder_;
    std::map<int, int> kept_;  // revisions by project
    Abandoned recovered_;
    Ticks lastWrite_ = -kForever;
    bool hasComplained_ = false;
};

}  // namespace flipsheet::editor
