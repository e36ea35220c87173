#include "core/base/files.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <cstdio>
#include <memory>

namespace flipsheet {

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

Path absolutePath(const Path& path) {
    std::error_code error;
    const Path absolute = std::filesystem::absolute(path, error);
    const Path normal = (error ? path : absolute).lexically_normal();
    return normal.has_filename() || !normal.has_relative_path() ? normal : normal.parent_path();
}

std::string relativePath(const Path& path, const Path& folder) {
    const Path relative = absolutePath(path).lexically_relative(absolutePath(folder.empty() ? "." : folder));
    return (relative.empty() ? path : relative).generic_string();
}

std::string displayPath(const Path& path) {
    if (path.is_relative()) return path.string();
    const std::string relative = relativePath(path, ".");
    return relative.starts_with("..") || absolutePath(".") == path.root_path() ? path.string() : relative;
}

FileStamp stampOf(const Path& path) {
    std::error_code error;
    FileStamp stamp{.exists = true, .bytes = std::filesystem::file_size(path, error)};
    if (!error) stamp.modified = std::filesystem::last_write_time(path, error);
    return error ? FileStamp{} : stamp;
}

}  // namespace flipsheet
