#include <sys/stat.h>

#include <cerrno>
#include <csignal>
#include <ctime>

#include "core/io/posix/descriptor.hpp"
#include "core/io/system.hpp"

namespace flipsheet::io {
namespace {

std::error_code errorUnless(bool succeeded) {
    if (succeeded) return {};
    // The standard has no name for a quota.
    return {errno == EDQUOT ? ENOSPC : errno, std::generic_category()};
}

bool writeAll(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

void keepOwnership(int descriptor, const Path& model) {
    struct stat present{};
    if (::stat(model.c_str(), &present) != 0) return;
    // Only root may give a file away; others can still keep its group.
    [[maybe_unused]] const bool kept = ::fchown(descriptor, present.st_uid, present.st_gid) == 0 ||
                                       ::fchown(descriptor, static_cast<uid_t>(-1), present.st_gid) == 0;
    ::fchmod(descriptor, present.st_mode & 07777);
}

}  // namespace

Path systemPath(const Path& path) {
    return path;
}

Path plainPath(const Path& path) {
    return path;
}

std::string nameOf(const Path& name) {
    return name.native();
}

std::error_code readBytes(const Path& file, std::string& bytes) {
    const Descriptor in(file, O_RDONLY);
    if (!in) return errorUnless(false);
    std::size_t filled = 0;
    while (filled < bytes.size()) {
        const ssize_t count = ::read(in.number(), bytes.data() + filled, bytes.size() - filled);
        if (count == 0) break;
        if (count < 0 && errno != EINTR) return errorUnless(false);
        if (count > 0) filled += static_cast<std::size_t>(count);
    }
    bytes.resize(filled);
    return {};
}

std::error_code checkReplaceable(const Path& file) {
    return errorUnless(::faccessat(AT_FDCWD, file.c_str(), W_OK, AT_EACCESS) == 0);
}

std::error_code createFile(const Path& file, std::string_view bytes, const Path& model, Flush flush) {
    // A limit on file size should fail the write, not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
    Descriptor out(file, O_WRONLY | O_CREAT | O_EXCL, model.empty() ? 0666 : 0600);
    if (!out) return errorUnless(false);
    if (!model.empty()) keepOwnership(out.number(), model);
    return errorUnless(writeAll(out.number(), bytes) && (flush != Flush::Now || ::fsync(out.number()) == 0) &&
                       out.close());
}

std::error_code keepCopy(const Path& file, const Path& copy) {
    std::error_code error;
    if (::link(file.c_str(), copy.c_str()) != 0) std::filesystem::copy_file(file, copy, error);
    return error;
}

std::error_code moveOver(const Path& from, const Path& to) {
    return errorUnless(::rename(from.c_str(), to.c_str()) == 0);
}

std::chrono::seconds scratchAge(const Path& file) {
    // A file with a second name is a way back that may be in use, however old its bytes.
    struct stat found{};
    const bool isAlone = ::lstat(file.c_str(), &found) == 0 && found.st_nlink == 1;
    return std::chrono::seconds(isAlone ? std::time(nullptr) - found.st_mtime : 0);
}

void flushFolder(const Path& folder) {
    if (const Descriptor opened(folder, O_RDONLY | O_DIRECTORY); opened) ::fsync(opened.number());
}

}  // namespace flipsheet::io
