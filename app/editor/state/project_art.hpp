#pragma once

#include <map>
#include <memory>
#include <string>

#include "core/project/image_cache.hpp"
#include "core/slice/art_mask.hpp"

namespace flipsheet::editor {

// A sheet's pixels, ready to draw and to cut.
struct SheetArt {
    Path path{};
    Keying keying{};
    project::SourceImage source{};  // without an image if there is an error
    ImageRef keyed{};
    std::shared_ptr<const slice::ArtMask> mask{};
    std::string error{};
    std::uint64_t reloadedHash = 0;  // what the sheet noted of these pixels, if they replaced others
};

// Slow: it may decode the image.
SheetArt prepareArt(const Sheet& sheet, project::ImageCache& cache);

// The art of a project's sheets, as far as it has been prepared. Nothing here waits.
class ProjectArt {
public:
    // Null until the sheet's image has been tried. Its keying may be that of a moment ago.
    const SheetArt* find(const Sheet& sheet) const;
    // Null unless the pixels are there, with the sheet's present keying.
    const SheetArt* ready(const Sheet& sheet) const;
    bool needsPreparing(const Sheet& sheet) const;
    // Whether its frames were fitted to earlier pixels than these, as after undoing a reload.
    bool isAheadOf(const Sheet& sheet) const;
    // Gives what ready() gives. It is a snapshot, which another thread may use.
    SheetImages readyImages() const;
    // The same, but it decodes what is not ready.
    SheetImages images() const;

    void put(SheetId sheet, SheetArt art);
    // Releases what the document no longer uses.
    void keepOnly(const Document& doc);

    const std::shared_ptr<project::ImageCache>& cache() const { return cache_; }
    // Counts the changes.
    int revision() const { return revision_; }

private:
    using Sheets = std::map<SheetId, SheetArt>;

    std::shared_ptr<project::ImageCache> cache_ = std::make_shared<project::ImageCache>();
    std::shared_ptr<Sheets> sheets_ = std::make_shared<Sheets>();
    int revision_ = 0;
};

}  // namespace flipsheet::editor
