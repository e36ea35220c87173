#include "app/editor/files/journal.hpp"

#include <fmt/core.h>

#include <mutex>
#include <random>

#include "app/editor/state/editor.hpp"
#include "core/base/limits.hpp"
#include "core/io/atomic_write.hpp"
#include "core/io/files.hpp"
#include "core/io/paths.hpp"
#include "core/project/saving.hpp"

namespace flipsheet::editor {
namespace {

constexpr Ticks kJournalInterval = std::chrono::seconds{2};
constexpr const char* kEntryExtension = ".unsaved";

// The title, the file, its version and the project's text, with zero bytes between them.
std::string entryBytes(const JournalEntry& entry, const Path& folder) {
    return entry.title + '\0' + io::textOfPath(entry.file) + '\0' + entry.fileVersion + '\0' +
           project::writeProjectText(entry.doc, folder);
}

std::optional<JournalEntry> readEntry(const Path& path) {
    const Result<std::string> bytes = io::readFile(path, kMaxDefinitionBytes);
    if (!bytes) return std::nullopt;
    std::string_view rest = *bytes;
    std::array<std::string, 3> fields;
    for (std::string& field : fields) {
        field = rest.substr(0, rest.find('\0'));
        rest.remove_prefix(std::min(field.size() + 1, rest.size()));
    }
    Result<Document> doc = project::readProjectText(rest, path.parent_path());
    if (!doc) return std::nullopt;
    return JournalEntry{fields[0], io::absolutePath(io::pathOfText(fields[1])), *std::move(doc), fields[2]};
}

std::vector<Path> childrenOf(const Path& folder) {
    std::vector<Path> children;
    if (const auto entries = io::listFolder(folder, io::Hidden::Include))
        for (const io::FolderEntry& entry : *entries) children.push_back(entry.path);
    return children;
}

}  // namespace

struct Journal::Folder {
    Path path;
    std::mutex mutex;
    io::FolderLock lock;
    bool closed = false;

    // An entry without a value is removed.
    Status write(int tab, const std::optional<JournalEntry>& entry) {
        const std::lock_guard guard(mutex);
        if (closed) return {};
        io::makeFolders(path);
        if (!lock) lock = io::tryToLock(path);
        const Path file = path / (std::to_string(tab) + kEntryExtension);
        if (!entry)
            io::removeFileOrEmptyFolder(file);
        else if (const auto written = io::writeAtomically({{file, entryBytes(*entry, path)}}); !written)
            return written.error();
        return {};
    }

    Status writeAll(const std::map<int, std::optional<JournalEntry>>& entries, Progress& progress) {
        double done = 0;
        for (const auto& [tab, entry] : entries) {
            if (const Status written = write(tab, entry); !written) return written;
            if (!progress.report(++done / static_cast<double>(entries.size()))) return cancelledError();
        }
        return {};
    }
};

Path journalsIn(const Path& stateFolder) {
    return stateFolder / "unsaved";
}

std::string versionOf(const io::FileStamp& stamp) {
    return fmt::format("{} {}", stamp.bytes, stamp.modified.time_since_epoch().count());
}

Abandoned findAbandonedWork(const Path& stateFolder) {
    Abandoned abandoned;
    if (stateFolder.empty()) return abandoned;
    for (const Path& folder : childrenOf(journalsIn(stateFolder))) {
        // An empty folder may be one that a running editor is about to lock.
        const std::vector<Path> files = childrenOf(folder);
        const io::FolderLock lock = files.empty() ? nullptr : io::tryToLock(folder);
        if (!lock) continue;
        abandoned.locks.push_back(lock);
        for (const Path& file : files) {
            std::optional<JournalEntry> entry =
                file.extension() == kEntryExtension ? readEntry(file) : std::nullopt;
            if (!entry) continue;
            abandoned.entries.push_back(*std::move(entry));
            abandoned.files.push_back(file);
        }
    }
    return abandoned;
}

void discard(const Abandoned& abandoned) {
    for (const Path& file : abandoned.files) {
        io::removeFileOrEmptyFolder(file);
        io::removeFileOrEmptyFolder(file.parent_path());
    }
}

Journal::Journal(const Path& stateFolder) {
    if (stateFolder.empty()) return;
    std::random_device random;
    folder_ = std::make_shared<Folder>();
    folder_->path = journalsIn(stateFolder) / fmt::format("{:08x}{:08x}", random(), random());
}

std::map<int, int> Journal::unsavedRevisions(const Tabs& tabs) const {
    std::map<int, int> revisions;
    for (const auto& tab : tabs.all())
        if (folder_ && tab->session.hasUnsavedWork())
            // An entry also names the file as it was last saved.
            revisions[static_cast<int>(tab->id)] = tab->session.revision() + tab->file.saves;
    return revisions;
}

void Journal::keep(Ticks now, const Tabs& tabs, Jobs& jobs) {
    if (jobs.isRunning(JobKind::Journal)) return;
    const std::map<int, int> wanted = unsavedRevisions(tabs);
    if (wanted == kept_) return discard(std::exchange(recovered_, {}));
    if (now - lastWrite_ < kJournalInterval) return;
    lastWrite_ = now;
    std::map<int, std::optional<JournalEntry>> entries;
    for (const auto& [id, revision] : kept_)
        if (!wanted.contains(id)) entries[id] = std::nullopt;
    for (const auto& [id, revision] : wanted) {
        const Tab& tab = *tabs.find(TabId{id});
        if (!kept_.contains(id) || kept_[id] != revision)
            entries[id] = JournalEntry{tab.file.title, tab.file.path, tab.session.committed(),
                                       versionOf(tab.file.stamp)};
    }
    jobs.startQuietly(
        {JobKind::Journal}, [folder = folder_, entries, wanted](Progress& progress) -> Jobs::Finish {
            return [wanted, written = folder->writeAll(entries, progress)](Editor& done) {
                if (written) done.journal.kept_ = wanted;
                if (!std::exchange(done.journal.hasComplained_, !written) && !written)
                    done.messages.notify(
                        Tone::Warning,
                        "Unsaved work cannot be protected against a crash.\n" + written.error().message);
            };
        });
}

void Journal::close() {
    discard(recovered_);
    if (!folder_) return;
    const std::lock_guard guard(folder_->mutex);
    folder_->closed = true;
    io::removeWithContents(folder_->path);
}

}  // namespace flipsheet::editor
