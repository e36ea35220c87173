#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <ctime>
#include <random>
#include <ranges>
#include <set>
#include <utility>

#include "core/io/atomic_write.hpp"
#include "core/io/files.hpp"
#include "core/io/paths.hpp"

namespace flipsheet::io {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kScratchPrefix = ".flipsheet-";
constexpr std::string_view kScratchEnding = ".tmp";
constexpr std::time_t kScratchLifeSeconds = 3600;
// Past this many files, flushing the whole disk once is quicker than flushing each.
constexpr std::size_t kMostSingleFlushes = 64;

class Descriptor {
public:
    explicit Descriptor(int number) : number_(number) {}
    ~Descriptor() { close(); }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;

    int number() const { return number_; }
    bool close() { return number_ < 0 || ::close(std::exchange(number_, -1)) == 0; }

private:
    int number_;
};

Error writeError(const Path& path, int code) {
    std::string cause = std::generic_category().message(code);
    if (code == EACCES || code == EPERM || code == EROFS)
        cause = "the file or its folder is read-only (" + cause + ")";
    if (code == ENOSPC || code == EDQUOT || code == EFBIG)
        cause = "there is no room on the disk (" + cause + ")";
    return Error{"cannot be written: " + cause}.within(displayPath(path));
}

bool writeAll(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

// Removes what a killed writer left, once it is too old to be a living one's.
void sweepScratch(const Path& folder) {
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        if (!name.starts_with(kScratchPrefix) || !name.ends_with(kScratchEnding)) continue;
        // A file with a second name is a way back that may be in use, however old its bytes.
        struct stat found{};
        if (::lstat(entry->path().c_str(), &found) == 0 && found.st_nlink == 1 &&
            std::time(nullptr) - found.st_mtime > kScratchLifeSeconds)
            ::unlink(entry->path().c_str());
    }
}

// Each file is first written beside its place. Only when all are whole do they move in.
class Replacement {
public:
    explicit Replacement(std::size_t fileCount) : flushEach_(fileCount <= kMostSingleFlushes) {}
    Replacement(const Replacement&) = delete;
    Replacement& operator=(const Replacement&) = delete;

    ~Replacement() {
        for (const Change& change : changes_)
            for (const Path* scratch : {&change.fresh, &change.former})
                if (!scratch->empty()) ::unlink(scratch->c_str());
        // Only empty ones can go, which leaves them all after a success.
        for (const Path& folder : std::views::reverse(madeFolders_)) ::rmdir(folder.c_str());
    }

    Status prepare(const OutputFile& file) {
        const Path place = linkTarget(file.path);
        struct stat present{};
        const bool existed = ::stat(file.path.c_str(), &present) == 0;
        if (!existed && errno != ENOENT) return writeError(file.path, errno);
        if (existed && !S_ISREG(present.st_mode))
            return Error{S_ISDIR(present.st_mode) ? "this is a folder, not a file"
                                                  : "this is not a regular file"}
                .within(displayPath(file.path));
        if (existed && holds(place, file.bytes)) return {};
        if (existed && ::faccessat(AT_FDCWD, place.c_str(), W_OK, AT_EACCESS) != 0)
            return writeError(file.path, errno);
        if (!enterFolder(place.parent_path())) return writeError(file.path, errno);

        Path fresh = scratchBeside(place);
        Descriptor out(::open(fresh.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, existed ? 0600 : 0666));
        if (out.number() < 0) return writeError(file.path, errno);
        changes_.push_back(
            {.named = file.path, .place = place, .fresh = std::move(fresh), .existed = existed});
        if (existed) keepOwnership(out.number(), present);
        if (writeAll(out.number(), file.bytes) && (!flushEach_ || ::fsync(out.number()) == 0) && out.close())
            return {};
        return writeError(file.path, errno);
    }

    Result<std::vector<Path>> commit() {
        if (!flushEach_) flushFolders(::syncfs);
        // The last file needs no way back: nothing can fail after it.
        for (std::size_t index = 0; index + 1 < changes_.size(); ++index)
            if (const Status kept = keepFormer(changes_[index]); !kept) return kept.error();

        std::vector<Path> changed;
        for (Change& change : changes_) {
            if (::rename(change.fresh.c_str(), change.place.c_str()) != 0) {
                const Error error = writeError(change.named, errno);
                undo(changed.size());
                return error;
            }
            change.fresh.clear();
            changed.push_back(change.named);
        }
        flushFolders(::fsync);
        return changed;
    }

private:
    struct Change {
        Path named{};
        Path place{};
        Path fresh{};
        Path former{};
        bool existed = false;
    };

    static void keepOwnership(int descriptor, const struct stat& present) {
        // Only root may give a file away; others can still keep its group.
        [[maybe_unused]] const bool kept = ::fchown(descriptor, present.st_uid, present.st_gid) == 0 ||
                                           ::fchown(descriptor, static_cast<uid_t>(-1), present.st_gid) == 0;
        ::fchmod(descriptor, present.st_mode & 07777);
    }

    Path scratchBeside(const Path& place) {
        return place.parent_path() /
               fmt::format("{}{:08x}-{}{}", kScratchPrefix, token_, ++scratchCount_, kScratchEnding);
    }

    bool makeFolder(const Path& folder) {
        if (::access(folder.c_str(), F_OK) == 0) return true;
        if (!folder.has_relative_path() || !makeFolder(folder.parent_path())) return false;
        if (::mkdir(folder.c_str(), 0777) != 0) return errno == EEXIST;
        madeFolders_.push_back(folder);
        return true;
    }

    bool enterFolder(const Path& folder) {
        if (!folders_.insert(folder).second) return true;
        sweepScratch(folder);
        return makeFolder(folder);
    }

    Status keepFormer(Change& change) {
        if (!change.existed) return {};
        change.former = scratchBeside(change.place);
        std::error_code error;
        if (::link(change.place.c_str(), change.former.c_str()) != 0)
            fs::copy_file(change.place, change.former, error);
        return error ? writeError(change.named, error.value()) : Status();
    }

    void undo(std::size_t count) {
        while (count-- > 0) {
            const Change& change = changes_[count];
            if (change.existed)
                ::rename(change.former.c_str(), change.place.c_str());
            else
                ::unlink(change.place.c_str());
        }
    }

    void flushFolders(int (*flush)(int)) const {
        for (const Path& folder : folders_) {
            const Descriptor opened(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
            if (opened.number() >= 0) flush(opened.number());
        }
    }

    bool flushEach_;
    unsigned token_ = std::random_device()();
    int scratchCount_ = 0;
    std::vector<Change> changes_;
    std::set<Path> folders_;
    std::vector<Path> madeFolders_;
};

}  // namespace

Result<std::vector<Path>> writeAtomically(const std::vector<OutputFile>& files) {
    // A limit on file size should fail the write, not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
    Replacement replacement(files.size());
    for (const OutputFile& file : files)
        if (const Status prepared = replacement.prepare(file); !prepared) return prepared.error();
    return replacement.commit();
}

void writeScratch(const OutputFile& file) {
    const std::string fresh = file.path.string() + ".new";
    Descriptor out(::open(fresh.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
    if (out.number() >= 0 && writeAll(out.number(), file.bytes) && out.close())
        ::rename(fresh.c_str(), file.path.c_str());
}

}  // namespace flipsheet::io
