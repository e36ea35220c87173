#include "app/editor/journal.hpp"

#include <fmt/core.h>

#include <mutex>
#include <random>

#include "app/editor/editor.hpp"
#include "core/base/limits.hpp"
#include "core/formats/atomic_write.hpp"
#include "core/formats/project.hpp"

namespace flipsheet {
namespace {

namespace fs = std::filesystem;

constexpr Ticks kJournalInterval = std::chrono::seconds{2};
constexpr const char* kJournalJob = "journal";
constexpr const char* kEntryExtension = ".unsaved";

Path journalsIn(const Path& stateFolder) {
    return stateFolder / "unsaved";
}

// The title, the file, its version and the project's text, with zero bytes between them.
std::string entryBytes(const JournalEntry& entry, const Path& folder) {
    return entry.title + '\0' + entry.file.string() + '\0' + entry.fileVersion + '\0' +
           writeProjectText(entry.doc, folder);
}

std::optional<JournalEntry> readEntry(const Path& path) {
    const Result<std::string> bytes = readFile(path, kMaxDefinitionBytes);
    if (!bytes) return std::nullopt;
    std::string_view rest = *bytes;
    std::array<std::string, 3> fields;
    for (std::string& field : fields) {
        field = rest.substr(0, rest.find('\0'));
        rest.remove_prefix(std::min(field.size() + 1, rest.size()));
    }
    Result<Document> doc = readProjectText(rest, path.parent_path());
    if (!doc) return std::nullopt;
    return JournalEntry{fields[0], fields[1], *std::move(doc), fields[2]};
}

std::vector<Path> childrenOf(const Path& folder) {
    std::vector<Path> children;
    std::error_code error;
    for (fs::directory_iterator child(folder, error); !error && child != fs::directory_iterator();
         child.increment(error))
        children.push_back(child->path());
    std::sort(children.begin(), children.end());
    return children;
}

}  // namespace

struct Journal::Folder {
    Path path;
    std::mutex mutex;
    FolderLock lock;
    bool closed = false;

    // An entry without a value is removed.
    Status write(const std::map<int, std::optional<JournalEntry>>& entries) {
        const std::lock_guard guard(mutex);
        if (closed) return {};
        std::error_code error;
        fs::create_directories(path, error);
        if (!lock) lock = tryToLock(path);
        for (const auto& [project, entry] : entries) {
            const Path file = path / (std::to_string(project) + kEntryExtension);
            if (!entry)
                fs::remove(file, error);
            else if (const auto written = writeAtomically({{file, entryBytes(*entry, path)}}); !written)
                return written.error();
        }
        return {};
    }
};

std::string versionOf(const FileStamp& stamp) {
    return fmt::format("{} {}", stamp.bytes, stamp.modified.time_since_epoch().count());
}

Abandoned findAbandonedWork(const Path& stateFolder) {
    Abandoned abandoned;
    if (stateFolder.empty()) return abandoned;
    for (const Path& folder : childrenOf(journalsIn(stateFolder))) {
        // An empty folder may be one that a running editor is about to lock.
        const std::vector<Path> files = childrenOf(folder);
        const FolderLock lock = files.empty() ? nullptr : tryToLock(folder);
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
    std::error_code ignored;
    for (const Path& file : abandoned.files) {
        fs::remove(file, ignored);
        fs::remove(file.parent_path(), ignored);
    }
}

Journal::Journal(const Path& stateFolder) {
    if (stateFolder.empty()) return;
    std::random_device random;
    folder_ = std::make_shared<Folder>();
    folder_->path = journalsIn(stateFolder) / fmt::format("{:08x}{:08x}", random(), random());
}

std::map<int, int> Journal::unsavedRevisions(const Editor& editor) const {
    std::map<int, int> revisions;
    for (const auto& project : editor.projects())
        if (folder_ && project->hasUnsavedWork())
            revisions[static_cast<int>(project->id())] = project->revision();
    return revisions;
}

void Journal::keep(Editor& editor) {
    if (editor.jobs.isRunning(kJournalJob)) return;
    const std::map<int, int> wanted = unsavedRevisions(editor);
    if (wanted == kept_) return discard(std::exchange(recovered_, {}));
    if (editor.now() - lastWrite_ < kJournalInterval) return;
    lastWrite_ = editor.now();
    std::map<int, std::optional<JournalEntry>> entries;
    for (const auto& [id, revision] : kept_)
        if (!wanted.contains(id)) entries[id] = std::nullopt;
    for (const auto& [id, revision] : wanted) {
        const Project& project = *editor.find(ProjectId{id});
        if (!kept_.contains(id) || kept_[id] != revision)
            entries[id] =
                JournalEntry{project.title, project.file, project.committed(), versionOf(project.fileStamp)};
    }
    editor.jobs.startQuietly(kJournalJob, [folder = folder_, entries, wanted](Progress&) -> Jobs::Finish {
        return [wanted, written = folder->write(entries)](Editor& done) {
            if (written) done.journal.kept_ = wanted;
            if (!std::exchange(done.journal.hasComplained_, !written) && !written)
                done.notify(Tone::Warning,
                            "Unsaved work cannot be protected against a crash.\n" + written.error().message);
        };
    });
}

void Journal::close() {
    discard(recovered_);
    if (!folder_) return;
    const std::lock_guard guard(folder_->mutex);
    folder_->closed = true;
    std::error_code ignored;
    fs::remove_all(folder_->path, ignored);
}

}  // namespace flipsheet
