#include "core/project/watching.hpp"

#include <unordered_map>

#include "core/formats/image_endings.hpp"
#include "core/project/input_bytes.hpp"
#include "core/project/opening/input_list.hpp"
#include "core/project/sources/folders.hpp"
#include "core/project/sources/source_files.hpp"

namespace flipsheet::project {

namespace {

// Listing folders costs more than looking at files. Large ones are listed when their times change, and
// seldom otherwise, for the disks that keep no such time.
constexpr std::size_t kPollsAListing = 3;
constexpr std::size_t kRoundsAListing = 10;

}  // namespace

Watch::Watch(std::vector<Path> inputs, std::size_t filesAPoll)
    : filesAPoll_(filesAPoll),
      inputs_(std::move(inputs)),
      changes_(filesAPoll),
      folders_(filesAPoll / 4, io::stampOfFolder) {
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

void Watch::listSources() {
    pollsSinceListing_ = 0;
    ofSources_.clear();
    std::vector<Path> folders;
    SeriesFinder series;
    for (const Source& source : sources_) {
        const std::vector<Path> more = source.isFolder   ? artFilesIn(source.path, &folders)
                                       : source.isSeries ? series.siblingsOf(source.path)
                                                         : source.files;
        ofSources_.insert(ofSources_.end(), more.begin(), more.end());
        if (!source.isFolder) ofSources_.push_back(source.path);
        if (source.isFolder || source.isSeries)
            folders.push_back(source.isFolder ? source.path : source.path.parent_path());
    }
    // A new one is listed once more, as a file may have come just now.
    for (const Path& folder : folders) folders_.noteArrival(folder);
    folders_.keepOnly(folders);
}

bool Watch::isListingDue() {
    if (sources_.empty()) return false;
    const std::size_t pollsARound = ofSources_.size() / filesAPoll_;
    return ++pollsSinceListing_ >= kPollsAListing + kRoundsAListing * pollsARound ||
           (pollsARound > 0 && !folders_.poll().empty());
}

void Watch::trackSources(const std::vector<Shared<Source>>& sources) {
    if (sources == sources_) return;
    sources_ = sources;
    listSources();
    for (const Path& file : ofSources_)
        if (!changes_.knows(file)) changes_.remember(file, io::stampOf(file));
}

std::vector<UsedFile> Watch::poll(const std::vector<Path>& urgent) {
    for (const Path& file : filesInInputs()) changes_.noteArrival(file);
    if (isListingDue()) {
        listSources();
        for (const Path& file : ofSources_) changes_.noteArrival(file);
    }
    std::vector<Path> paths = changes_.poll(urgent);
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
