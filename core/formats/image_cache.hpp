#pragma once

#include <memory>
#include <vector>

#include "core/edit/follow_art.hpp"
#include "core/model/document.hpp"
#include "core/model/sheet_images.hpp"

namespace flipsheet {

// A file's pixels. An animated or .aseprite file is decoded to a grid of its frames.
struct SourceImage {
    ImageRef image{};
    std::vector<Rect> cells{};  // those frames; none for a plain picture
    FileStamp stamp{};          // the file as it was when read
    FileTiming timing{};
};

// Takes the grid out of the animation.
SourceImage sourceOf(Animation& animation, const FileStamp& stamp);

// Reads the file afresh. Errors name it.
Result<SourceImage> loadSourceImage(const Path& path);

// Decodes each image once, however many sheets use it. Safe to call from several threads; a decode on
// one does not hold up the others.
class ImageCache {
public:
    ImageCache();
    ~ImageCache();

    Result<SourceImage> source(const Path& path);
    // With the sheet's background removed. Only the latest few keyings of an image are kept.
    Result<ImageRef> keyed(const Sheet& sheet);
    // keyed(), for as long as the cache lives.
    SheetImages sheetImages();

    // Whether source() would answer without reading the file.
    bool holds(const Path& path) const;
    // Replaces what is held for a file.
    void put(const Path& path, SourceImage source);
    // Releases every other image.
    void keepOnly(const std::vector<Path>& paths);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace flipsheet
