#include "core/io/data_folder.hpp"

namespace flipsheet::io {

Path findDataFolder() {
    return dataFolderOf(programPath());
}

Path dataFolderOf(const Path& program) {
    if (program.empty()) return {};
    // The build links assets/ into its own folder, where the tests lie one level down.
    for (const char* place : {"assets", "../share/flipsheet", "../assets"}) {
        std::error_code error;
        Path folder = std::filesystem::canonical(program.parent_path() / place, error);
        if (!error && std::filesystem::is_directory(folder / "samples", error)) return folder;
    }
    return {};
}

}  // namespace flipsheet::io
