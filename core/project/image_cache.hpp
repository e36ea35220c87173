#pragma once

#include <memory>
#include <vector>

#include "core/io/files.hpp"
#include "core/model/document.hpp"
#include "core/model/sheet_images.hpp"
#include "core/model/sheet_source.hpp"

namespace flipsheet::project {

struct SourceImage : SheetSource {
    io::FileStamp stamp{};  // the file as it was when read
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
    // With the sheet's background removed. Only the latest few keyings of an image are kept.
    Result<ImageRef> keyed(const Sheet& sheet);
    // keyed(), for as long as the cache lives.
    SheetImages sheetImages();

    // Of keyed(), as a sheet notes it. Taken once for each keying that is kept.
    Result<std::uint64_t> contentHash(const Sheet& sheet);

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
