#include "core/io/files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <fstream>
#include <memory>

#include "core/base/strings.hpp"
#include "core/io/paths.hpp"

namespace flipsheet::io {

Result<std::string> readFile(const Path& path, std::size_t limit) {
    const auto failure = [&](const std::string& cause) { return Error{cause}.within(displayPath(path)); };
    std::error_code error;
    const auto status = std::filesystem::status(path, error);
    if (status.type() == std::filesystem::file_type::not_found) return failure("no such file");
    if (error) return failure(error.message());
    if (std::filesystem::is_directory(status)) return failure("this is a folder, not a file");
    if (!std::filesystem::is_regular_file(status)) return failure("this is not a regular file");

    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error) return failure(error.message());
    if (size > limit) return failure(fmt::format("the file is larger than the limit of {} MB", limit >> 20));

    const auto close = [](std::FILE* file) { std::fclose(file); };
    const std::unique_ptr<std::FILE, decltype(close)> file(std::fopen(path.string().c_str(), "rb"), close);
    if (!file) return failure(std::generic_category().message(errno));
    std::string bytes(size, '\0');
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
    if (std::ferror(file.get()) != 0) return failure(std::generic_category().message(errno));
    return bytes;
}

std::string readHead(const Path& path, std::size_t length) {
    std::string head(std::min<std::uintmax_t>(length, stampOf(path).bytes), '\0');
    if (head.empty()) return head;
    std::ifstream file(path, std::ios::binary);
    file.read(head.data(), std::ssize(head));
    head.resize(static_cast<std::size_t>(file.gcount()));
    return head;
}

FileStamp stampOf(const Path& path) {
    std::error_code error;
    FileStamp stamp{.exists = true, .bytes = std::filesystem::file_size(path, error)};
    if (!error) stamp.modified = std::filesystem::last_write_time(path, error);
    return error ? FileStamp{} : stamp;
}

bool holds(const Path& path, std::string_view bytes) {
    if (const FileStamp stamp = stampOf(path); !stamp.exists || stamp.bytes != bytes.size()) return false;
    const Result<std::string> present = readFile(path, bytes.size());
    return present && *present == bytes;
}

bool isPresent(const Path& path) {
    std::error_code error;
    return std::filesystem::exists(path, error);
}

bool isFolder(const Path& path) {
    std::error_code error;
    return std::filesystem::is_directory(path, error);
}

Result<std::vector<FolderEntry>> listFolder(const Path& folder, Hidden hidden, std::size_t most) {
    std::vector<std::pair<std::string, FolderEntry>> named;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end;
         !error && entry != end && named.size() < most; entry.increment(error)) {
        std::string name = entry->path().filename().string();
        if (hidden == Hidden::Skip && name.starts_with('.')) continue;
        std::error_code unknown;
        named.emplace_back(std::move(name), FolderEntry{entry->path(), entry->is_directory(unknown),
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
    std::filesystem::create_directories(folder, ignored);
}

void removeFileOrEmptyFolder(const Path& path) {
    std::error_code ignored;
    std::filesystem::remove(path, ignored);
}

void removeWithContents(const Path& folder) {
    std::error_code ignored;
    std::filesystem::remove_all(folder, ignored);
}

}  // namespace flipsheet::io
