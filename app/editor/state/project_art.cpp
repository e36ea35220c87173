#include "app/editor/state/project_art.hpp"

#include "core/base/sole_owner.hpp"
#include "core/io/files.hpp"
#include "core/io/paths.hpp"

namespace flipsheet::editor {

SheetArt prepareArt(const Sheet& sheet, project::ImageCache& cache) {
    SheetArt art{.path = sheet.path, .keying = sheet.keying};
    const io::FileStamp tried = io::stampOf(sheet.path);
    Result<project::SourceImage> source = cache.source(sheet.path);
    const Result<ImageRef> keyed = source ? cache.keyed(sheet) : source.error();
    if (!keyed) {
        art.source.stamp = tried;
        art.error = keyed.error().message;
        return art;
    }
    art.source = *std::move(source);
    art.keyed = *keyed;
    art.mask = std::make_shared<const slice::ArtMask>(*art.keyed);
    return art;
}

const SheetArt* ProjectArt::find(const Sheet& sheet) const {
    const auto found = sheets_->find(sheet.id);
    return found != sheets_->end() && found->second.path.native() == sheet.path.native() ? &found->second
                                                                                         : nullptr;
}

const SheetArt* ProjectArt::ready(const Sheet& sheet) const {
    const SheetArt* art = find(sheet);
    return art != nullptr && art->keyed && art->keying == sheet.keying ? art : nullptr;
}

bool ProjectArt::needsPreparing(const Sheet& sheet) const {
    const SheetArt* art = find(sheet);
    return art == nullptr || (art->keyed && art->keying != sheet.keying);
}

bool ProjectArt::isAheadOf(const Sheet& sheet) const {
    const SheetArt* art = ready(sheet);
    return art != nullptr && art->reloadedHash != 0 && sheet.contentHash != 0 &&
           art->reloadedHash != sheet.contentHash;
}

SheetImages ProjectArt::readyImages() const {
    return [snapshot = *this](const Sheet& sheet) -> Result<ImageRef> {
        if (const SheetArt* art = snapshot.ready(sheet)) return art->keyed;
        return Error{"the image is not loaded"}.within(io::displayPath(sheet.path));
    };
}

SheetImages ProjectArt::images() const {
    return [snapshot = *this](const Sheet& sheet) -> Result<ImageRef> {
        if (const SheetArt* art = snapshot.ready(sheet)) return art->keyed;
        return snapshot.cache_->keyed(sheet);
    };
}

void ProjectArt::put(SheetId sheet, SheetArt art) {
    if (!isSoleOwner(sheets_)) sheets_ = std::make_shared<Sheets>(*sheets_);
    (*sheets_)[sheet] = std::move(art);
    ++revision_;
}

void ProjectArt::keepOnly(const Document& doc) {
    const auto unused = [&](const auto& entry) { return doc.sheet(entry.first) == nullptr; };
    if (std::none_of(sheets_->begin(), sheets_->end(), unused)) return;
    sheets_ = std::make_shared<Sheets>(*sheets_);
    std::erase_if(*sheets_, unused);
    std::vector<Path> paths;
    paths.reserve(doc.sheets.size());
    for (const Sheet& sheet : doc.sheets) paths.push_back(sheet.path);
    cache_->keepOnly(paths);
    ++revision_;
}

}  // namespace flipsheet::editor
