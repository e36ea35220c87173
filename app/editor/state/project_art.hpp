#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/model/all_art.hpp"
#include "core/project/image_cache.hpp"
#include "core/slice/art_mask.hpp"

namespace flipsheet::editor {

// Up to this much is keyed on the drawing thread, so that a small sheet follows a slider at once.
inline constexpr std::int64_t kQuickPixels = 1'200'000;

// What a sheet needs beyond its own image. Most need nothing, and have no plan.
struct ArtPlan {
    Path path{};  // these three as in the variant on show
    std::vector<Layer> layers{};
    std::vector<ColorSwap> swaps{};
    AllArt all{};

    bool operator==(const ArtPlan&) const = default;
};
using PlanRef = std::shared_ptr<const ArtPlan>;

// A sheet's pixels, ready to draw and to cut.
struct SheetArt {
    Path path{};
    Keying keying{};
    project::SourceImage source{};                 // without an image if it is compact, or on an error
    ImageRef keyed{};                              // as the variant on show has it
    std::shared_ptr<const slice::ArtMask> mask{};  // of all layers and variants
    std::string error{};
    std::uint64_t reloadedHash = 0;  // what the sheet noted of these pixels, if they replaced others
    PlanRef plan{};
    std::map<Path, project::SourceImage> others{};  // the plan's further files, like `source`
    std::map<Path, std::string> faults{};           // those of them that are left out, and why
    ImageRef all{};                                 // what the mask is of
    bool isPainted = false;

    // As the file was when it was tried. Null if it is none of the sheet's.
    const project::SourceImage* fileAt(const Path& file) const;
};

// Slow: it may decode the image.
SheetArt prepareArt(const Sheet& sheet, project::ImageCache& cache, const PlanRef& plan = {});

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
    // Gives the pixels, in any variant, whose files have been read, unless a large sheet would have to be
    // keyed anew. It is a snapshot, which another thread may use.
    SheetImages readyImages() const;
    // The same, but it decodes what is not ready.
    SheetImages images() const;

    // Which variant is on show is no part of the document. Null for a project without variants.
    const Variant* shownVariant(const Document& doc) const;
    void showVariant(const Document& doc, const std::string& name);
    // Works out what each sheet needs, if its layers or variants have changed.
    void plan(const Document& doc);
    PlanRef planOf(SheetId sheet) const;
    // As prepareArt(), by the sheet's plan. It is quick if only the variant on show has changed.
    SheetArt prepare(const Sheet& sheet) const;
    // Whether that would read no file.
    bool holdsFilesOf(const Sheet& sheet) const;

    // Whether pictures are filtered when they are magnified: as the user says, or else if most look painted.
    // Sheets go together, as one clip's frames may each have their own.
    bool isSmooth() const { return smoothing_.value_or(2 * paintedSheets_ > std::ssize(*sheets_)); }
    void setSmooth(bool isSmooth) { smoothing_ = isSmooth; }

    void put(SheetId sheet, SheetArt art);
    // Releases what the document no longer uses.
    void keepOnly(const Document& doc);

    // Spares looking over every sheet. It holds until the art or the plans change.
    bool isComplete() const { return isComplete_; }
    void markComplete() { isComplete_ = true; }

    const std::shared_ptr<project::ImageCache>& cache() const { return cache_; }
    // Counts the changes.
    int revision() const { return revision_; }

private:
    using Sheets = std::map<SheetId, std::shared_ptr<const SheetArt>>;

    struct Plans {
        std::vector<Shared<Sheet>> sheets{};  // these three are what they were made for
        std::vector<Shared<Variant>> variants{};
        std::string shown{};
        std::map<SheetId, PlanRef> ofSheets{};
    };

    // Null unless they are just as the sheet asks for them.
    ImageRef readyPixels(const Sheet& sheet) const;

    std::shared_ptr<project::ImageCache> cache_ = std::make_shared<project::ImageCache>();
    std::shared_ptr<Sheets> sheets_ = std::make_shared<Sheets>();
    std::shared_ptr<const Plans> plans_ = std::make_shared<const Plans>();
    std::string shownName_;
    std::size_t shownPlace_ = 0;  // for when no variant has that name, as after undoing a renaming
    bool hasSpareFiles_ = false;
    bool isComplete_ = false;
    std::optional<bool> smoothing_;
    std::ptrdiff_t paintedSheets_ = 0;
    int revision_ = 0;
};

}  // namespace flipsheet::editor
