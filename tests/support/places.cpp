#include "tests/support/places.hpp"

#include <cstdlib>
#include <fstream>
#include <stdexcept>

#include "core/io/files.hpp"

namespace flipsheet::test {

Path sourceDir() {
    return FLIPSHEET_SOURCE_DIR;
}

Path sample(const std::string& name) {
    return sourceDir() / "assets/samples" / name;
}

Path program() {
    return FLIPSHEET_PROGRAM;
}

Path publicFile(const std::string& name) {
    return sourceDir().parent_path() / "shared" / name;
}

std::string contentsOf(const Path& file) {
    Result<std::string> bytes = io::readFile(file, SIZE_MAX);
    if (!bytes) throw std::runtime_error(bytes.error().message);
    return *std::move(bytes);
}

TempFolder::TempFolder() {
    std::string pattern = (std::filesystem::temp_directory_path() / "flipsheet-test-XXXXXX").string();
    if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
    path_ = pattern;
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

Path TempFolder::write(const std::string& name, std::string_view bytes) const {
    Path file = path_ / name;
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

}  // namespace flipsheet::test
