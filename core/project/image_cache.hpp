#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/image/layers.hpp"
#include "core/io/files.hpp"
#include "core/model/document.hpp"
#include "core/model/sheet_images.hpp"
#include "core/model/sheet_source.hpp"

namespace flipsheet::project {

class KeyedPicture;

struct SourceImage : SheetSource {
    io::FileStamp stamp{};  // the file as it was when read
    std::vector<FileLayer> layers{};
    std::shared_ptr<const std::string> bytes{};     // kept only of a file with layers, to draw some of them
    std::shared_ptr<const KeyedPicture> compact{};  // in place of `image`; only where a function says so

    Size size() const;
};

// Reads the file afresh. Errors name it.
Result<SourceImage> loadSourceImage(const Path& path);

// Decodes each image once, however many sheets use it. Safe to call from several threads; a decode on
// one does not hold up the others.
class ImageCache {
public:
    ImageCache();
    ~ImageCache();

    Result<SourceImage> source(const Path& path);
    // The same for whoever needs no pixels, or only hands them on to put(): it may be compact.
    Result<SourceImage> asHeld(const Path& path);
    // As asHeld(), but a huge picture is first made compact with the sheet's keying, and other keyings are
    // let go. source() then has to rebuild it, which takes a moment.
    Result<SourceImage> compacted(const Sheet& sheet);
    // With the sheet's background removed, its layers stacked and its colours swapped. Only the latest few
    // keyings of an image are kept, and the latest stack of a sheet.
    Result<ImageRef> keyed(const Sheet& sheet);
    // keyed(), for as long as the cache lives.
    SheetImages sheetImages();

    // Of the sheet's fitted art, as it notes it. Taken once for as long as its images are kept.
    Result<std::uint64_t> contentHash(const Document& doc, const Sheet& sheet);

    // Whether source() would answer without reading the file.
    bool holds(const Path& path) const { return stampWhenRead(path).has_value(); }
    std::optional<io::FileStamp> stampWhenRead(const Path& path) const;
    // Replaces what is held for a file.
    void put(const Path& path, SourceImage source);
    // Releases every other image.
    void keepOnly(const std::vector<Path>& paths);
    // Releases those whose files have changed since they were read.
    void dropStale();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace flipsheet::project
