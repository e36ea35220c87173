#pragma once

#include <functional>
#include <set>
#include <vector>

#include "app/editor/page/open_work.hpp"
#include "app/editor/state/messages.hpp"

namespace flipsheet::editor {

// What a browser does for the editor. Files come as mounts (core/io/mounts.hpp). No call waits: each is
// answered in a later deliver().
class Page {
public:
    using Answer = std::function<void(Editor&, const Result<std::vector<Path>>&)>;

    explicit Page(const Path& ownFolder) : folder(ownFolder), openWork(ownFolder / "open") {}
    virtual ~Page() = default;
    Page(const Page&) = delete;
    Page& operator=(const Page&) = delete;

    // Whether folders come as mirrors of the real ones, and not as copies.
    virtual bool opensRealFolders() const = 0;
    // The browser's dialog, for anything but Save. Gives no paths on Cancel.
    virtual void pick(const FileQuestion& question, Answer answer) = 0;
    // Mirrors a real folder of this or an earlier visit, with permission to write. The browser may ask the
    // user.
    virtual void reach(const Path& root, Answer answer) = 0;
    // Writes what has changed in the mirrors to the real folders.
    virtual void write(Answer answer) = 0;
    virtual void download(const OutputFile& file) = 0;
    // Has the browser store these files and folders for the next visit, in place of the earlier ones.
    virtual void store(const std::vector<Path>& paths, Answer answer) = 0;
    virtual void askBeforeLeaving(bool asks) = 0;
    // Hands over answers and drops. Gives whether there were any.
    virtual bool deliver(Editor& editor) = 0;

    const Path folder;  // holds the mounts
    OpenWork openWork;
    std::set<TabId> savedByDownload;
};

// The Host of a page, but for its sound.
Host hostOf(const std::shared_ptr<Page>& page, const Path& samplesFolder);

// The page's part of Editor::tick().
bool tickPage(Editor& editor);

}  // namespace flipsheet::editor
