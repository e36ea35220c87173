#include "core/io/files.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/strings.hpp"
#include "core/io/paths.hpp"
#include "core/io/system.hpp"

namespace flipsheet::io {

Result<std::string> readFile(const Path& path, std::size_t limit) {
    const auto failure = [&](const std::string& cause) { return Error{cause}.within(displayPath(path)); };
    std::error_code error;
    const Path name = systemPath(path);
    const auto status = std::filesystem::status(name, error);
    if (status.type() == std::filesystem::file_type::not_found) return failure("no such file");
    if (error) return failure(error.message());
    if (std::filesystem::is_directory(status)) return failure("this is a folder, not a file");
    if (!std::filesystem::is_regular_file(status)) return failure("this is not a regular file");

    const std::uintmax_t size = std::filesystem::file_size(name, error);
    if (error) return failure(error.message());
    if (size > limit) return failure(fmt::format("the file is larger than the limit of {} MB", limit >> 20));

    std::string bytes(size, '\0');
    error = readBytes(path, bytes);
    if (error == std::errc::device_or_resource_busy) return failure("another program has it open");
    if (error) return failure(error.message());
    return bytes;
}

std::string readHead(const Path& path, std::size_t length) {
    std::string head(std::min<std::uintmax_t>(length, stampOf(path).bytes), '\0');
    if (head.empty() || readBytes(path, head)) return {};
    return head;
}

FileStamp stampOf(const Path& path) {
    if (const auto facts = quickFactsOf(path))
        return {facts->type == std::filesystem::file_type::regular, facts->bytes, facts->modified};
    std::error_code error;
    const Path name = systemPath(path);
    FileStamp stamp{.exists = true, .bytes = std::filesystem::file_size(name, error)};
    if (!error) stamp.modified = std::filesystem::last_write_time(name, error);
    return error ? FileStamp{} : stamp;
}

FileStamp stampOfFolder(const Path& folder) {
    std::error_code error;
    const auto modified = std::filesystem::last_write_time(systemPath(folder), error);
    return error ? FileStamp{} : FileStamp{.exists = true, .modified = modified};
}

bool holds(const Path& path, std::string_view bytes) {
    if (const FileStamp stamp = stampOf(path); !stamp.exists || stamp.bytes != bytes.size()) return false;
    const Result<std::string> present = readFile(path, bytes.size());
    return present && *present == bytes;
}

bool isPresent(const Path& path) {
    if (const auto facts = quickFactsOf(path)) return facts->type != std::filesystem::file_type::not_found;
    std::error_code error;
    return std::filesystem::exists(systemPath(path), error);
}

bool isFolder(const Path& path) {
    if (const auto facts = quickFactsOf(path)) return facts->type == std::filesystem::file_type::directory;
    std::error_code error;
    return std::filesystem::is_directory(systemPath(path), error);
}

Result<std::vector<FolderEntry>> listFolder(const Path& folder, Hidden hidden, std::size_t most) {
    std::vector<std::pair<std::string, FolderEntry>> named;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(systemPath(folder), error), end;
         !error && entry != end && named.size() < most; entry.increment(error)) {
        std::string name = nameOf(entry->path().filename());
        if (name.empty() || (hidden == Hidden::Skip && name.starts_with('.'))) continue;
        std::error_code unknown;
        named.emplace_back(std::move(name),
                           FolderEntry{folder / entry->path().filename(), entry->is_directory(unknown),
                                       entry->is_symlink(unknown)});
    }
    if (error) return Error{error.message()};
    std::ranges::sort(named, [](const auto& a, const auto& b) { return naturalLess(a.first, b.first); });
    std::vector<FolderEntry> entries;
    entries.reserve(named.size());
    for (auto& [name, entry] : named) entries.push_back(std::move(entry));
    return entries;
}

void makeFolders(const Path& folder) {
    std::error_code ignored;
    std::filesystem::create_directories(systemPath(folder), ignored);
}

void removeFileOrEmptyFolder(const Path& path) {
    std::error_code ignored;
    std::filesystem::remove(systemPath(path), ignored);
}

void removeWithContents(const Path& folder) {
    std::error_code ignored;
    std::filesystem::remove_all(systemPath(folder), ignored);
}

}  // namespace flipsheet::io
