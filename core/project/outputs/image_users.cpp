#include "core/project/outputs/image_users.hpp"

#include <algorithm>

#include "core/base/strings.hpp"
#include "core/formats/table.hpp"
#include "core/io/files.hpp"
#include "core/io/paths.hpp"
#include "core/project/outputs/own_files.hpp"

namespace flipsheet::project {
namespace {

constexpr std::size_t kMostNeighbours = 5000;
constexpr std::uintmax_t kLargestImageUser = 32 << 20;

bool isDefinitionEnding(const std::string& ending) {
    return std::ranges::any_of(formats::allFormats(), [&](const formats::Format& format) {
        return !format.holdsOneClip && format.write != nullptr && format.extension == ending;
    });
}

std::set<Path> imagesOfDefinition(const Path& file) {
    const std::string ending = lowerCase(file.extension().string());
    // Unity keeps such a file for every image, but only a sliced one depends on where the pictures lie.
    if (ending == ".meta") {
        const Path image = Path(file).replace_extension();
        const bool isSliced =
            image.extension() == ".png" && earlierText(file).find("spriteMode: 2") != std::string::npos;
        return isSliced ? std::set{image} : std::set<Path>();
    }
    const std::string text = earlierText(file);
    // A game's own code may name the image too.
    if ((ending == ".lua" || ending == ".hpp") && !isSigned(text)) return {};
    return imagesNamedIn(text, file.parent_path());
}

}  // namespace

void ImageUsers::readFolder() {
    others_.emplace();
    const auto entries = io::listFolder(definition_.parent_path(), io::Hidden::Skip, kMostNeighbours);
    if (!entries) return;
    const std::string own = io::fileKey(definition_);
    for (const io::FolderEntry& entry : *entries) {
        const std::string ending = lowerCase(entry.path.extension().string());
        if (entry.isFolder || (ending != ".meta" && !isDefinitionEnding(ending)) ||
            io::stampOf(entry.path).bytes > kLargestImageUser || io::fileKey(entry.path) == own)
            continue;
        for (const Path& image : imagesOfDefinition(entry.path)) (*others_)[image].push_back(entry.path);
    }
}

const std::vector<Path>& ImageUsers::othersOf(const Path& image) {
    if (!others_) readFolder();
    return (*others_)[image];
}

const std::set<Path>& ImageUsers::ownImages() {
    if (!own_) own_ = imagesOfDefinition(definition_);
    return *own_;
}

bool ImageUsers::belongsToOthers(const Path& image) {
    return io::stampOf(image).exists && !ownImages().contains(image) && !othersOf(image).empty();
}

}  // namespace flipsheet::project
