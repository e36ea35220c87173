#include "core/project/watching.hpp"

#include <unordered_map>

#include "core/formats/image_endings.hpp"
#include "core/project/input_bytes.hpp"
#include "core/project/opening/input_list.hpp"
#include "core/project/sources/folders.hpp"
#include "core/project/sources/source_files.hpp"

namespace flipsheet::project {

namespace {

constexpr int kPollsAListing = 3;  // as listing folders costs more than looking at files

std::vector<Path> filesOfSources(const std::vector<Shared<Source>>& sources) {
    std::vector<Path> files;
    SeriesFinder series;
    for (const Source& source : sources) {
        const std::vector<Path> more = source.isFolder   ? artFilesIn(source.path)
                                       : source.isSeries ? series.siblingsOf(source.path)
                                                         : source.files;
        files.insert(files.end(), more.begin(), more.end());
        if (!source.isFolder) files.push_back(source.path);
    }
    return files;
}

}  // namespace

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
    wanted.insert(wanted.end(), ofSources_.begin(), ofSources_.end());
    changes_.keepOnly(wanted);
}

void Watch::trackSources(const std::vector<Shared<Source>>& sources) {
    if (sources == sources_) return;
    sources_ = sources;
    ofSources_ = filesOfSources(sources_);
    for (const Path& file : ofSources_)
        if (!changes_.knows(file)) changes_.remember(file, io::stampOf(file));
}

std::vector<UsedFile> Watch::poll() {
    for (const Path& file : filesInInputs())
        if (!changes_.knows(file)) changes_.remember(file, {});
    if (!sources_.empty() && ++polls_ % kPollsAListing == 0) {
        ofSources_ = filesOfSources(sources_);
        for (const Path& file : ofSources_)
            if (!changes_.knows(file)) changes_.remember(file, {});
    }
    std::vector<Path> paths = changes_.poll();
    std::erase_if(paths, mayBeHalfWritten);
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
