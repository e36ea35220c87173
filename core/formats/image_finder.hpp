#pragma once

#include <optional>
#include <string>
#include <unordered_map>

#include "core/formats/find_image.hpp"

namespace flipsheet {

// findImage() and resolveName() for a file that names many images: each folder is listed only once.
class ImageFinder {
public:
    Result<FoundImage> find(std::string_view name, const Path& definition, ImageGuess guess);
    Path resolve(std::string_view name, const Path& folder);

private:
    using Listing = std::unordered_multimap<std::string, std::string>;  // file names, by foldedName()

    const Listing& listingOf(const Path& folder);
    std::optional<Path> entryLike(const Path& folder, const std::string& name);
    std::optional<Path> imageWithStem(const Path& folder, const std::string& stem, const Path& definition);
    std::optional<Path> guessImage(const Path& named, const Path& definition, ImageGuess guess);

    std::unordered_map<std::string, Listing> listings_;
};

}  // namespace flipsheet
