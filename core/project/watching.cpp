#include "core/project/watching.hpp"

#include <unordered_map>

#include "core/formats/image_endings.hpp"
#include "core/project/opening/input_list.hpp"

namespace flipsheet::project {

Watch::Watch(std::vector<Path> inputs) : inputs_(std::move(inputs)) {
    for (const Path& file : filesInInputs()) changes_.remember(file, io::stampOf(file));
}

std::vector<Path> Watch::filesInInputs() const {
    std::vector<Path> paths;
    if (const auto listed = listInputs(inputs_))
        for (const InputFile& file : *listed) paths.push_back(file.path);
    return paths;
}

void Watch::track(std::vector<UsedFile> files, const ImageCache& images) {
    files_ = std::move(files);
    std::vector<Path> wanted = filesInInputs();
    for (const auto& [path, role] : files_) {
        wanted.push_back(path);
        if (!changes_.knows(path))
            changes_.remember(path, images.stampWhenRead(path).value_or(io::stampOf(path)));
    }
    changes_.keepOnly(wanted);
}

std::vector<UsedFile> Watch::poll() {
    for (const Path& file : filesInInputs())
        if (!changes_.knows(file)) changes_.remember(file, {});
    const std::vector<Path> paths = changes_.poll();
    if (paths.empty()) return {};

    std::unordered_map<Path::string_type, FileRole> roles;
    for (const auto& [path, role] : files_) roles.emplace(path.native(), role);
    std::vector<UsedFile> changed;
    for (const Path& path : paths) {
        const FileRole ofNewFile = formats::hasImageEnding(path) ? FileRole::Image : FileRole::Definition;
        changed.push_back({path, roles.try_emplace(path.native(), ofNewFile).first->second});
    }
    return changed;
}

}  // namespace flipsheet::project
