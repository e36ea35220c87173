#pragma once

#include <flipsheet/time.hpp>

#include <map>
#include <optional>
#include <string>

#include "core/io/files.hpp"
#include "core/model/document.hpp"

namespace flipsheet::editor {

class Editor;
class Project;


// For a project with unsaved edits whose file now holds something else.
void askToReload(Editor& editor, Project& project, const Document& onDisk);

// Notices when an open project's images, or its own file, change on disk.
class DiskWatch {
public:
    // A sleeping window must wake this often.
    static constexpr Ticks kInterval = std::chrono::milliseconds{250};

    void poll(Editor& editor);

    // A half-written image is waited out. The user hears of it only if it stays unreadable.
    void noteUnreadable(Ticks now, Error error);
    void noteReadable() { unreadable_.reset(); }

private:
    struct Sighting {
        io::FileStamp stamp{};
        bool answered = false;
    };

    bool hasSettledOnChange(const Project& project, const Path& path, const io::FileStamp& known);
    void pollImages(Editor& editor, Project& project);

    Ticks lastPoll_{0};
    std::map<std::pair<int, std::string>, Sighting> changed_;
    std::optional<Error> unreadable_;
    Ticks unreadableSince_{0};
};

}  // namespace flipsheet::editor
