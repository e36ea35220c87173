#pragma once

#include <flipsheet/time.hpp>

#include <map>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "app/editor/jobs/job_key.hpp"
#include "core/io/files.hpp"
#include "core/model/document.hpp"
#include "core/project/watching.hpp"

namespace flipsheet::editor {

class Jobs;
class Messages;
class Tabs;
struct Tab;

// For a project with unsaved edits whose file now holds something else.
void askToReload(Messages& messages, const Tab& tab, const Document& onDisk);

// Acts when the files that an open project reads change on disk.
class DiskWatch {
public:
    // A sleeping window must wake this often.
    static constexpr Ticks kInterval = std::chrono::milliseconds{250};

    void poll(Ticks now, Tabs& tabs, Messages& messages, Jobs& jobs);

    // A half-written image or source is waited out. The user hears of it only if it stays unreadable.
    void noteUnreadable(Ticks now, Error error);
    void noteReadable() { unreadable_.reset(); }

private:
    // A project with more files has them looked at in turn, and those on show every time.
    static constexpr std::size_t kFilesAPoll = 200;

    struct Watched {
        project::Watch watch{{}, kFilesAPoll};
        std::tuple<int, Path, std::vector<project::UsedFile>> listedFor{
            -1, {}, {}};  // what `files` follows from
        std::vector<project::UsedFile> files{};
        io::FileStamp fileStamp{};  // the tab's, when the watch was last told
        int artRevision = -1;       // likewise
        std::set<Path> changedImages{};
        bool sourceMayHaveChanged = false;

        void track(Tab& tab);
        void poll(Jobs& jobs, Tab& tab);
    };

    Ticks lastPoll_{0};
    std::map<TabId, Watched> watched_;
    std::optional<Error> unreadable_;
    Ticks unreadableSince_{0};
};

}  // namespace flipsheet::editor
