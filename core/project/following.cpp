#include "core/project/following.hpp"

#include <fmt/core.h>
#include "core/base/strings.hpp"
#include "core/io/paths.hpp"
#include "core/model/all_art.hpp"
#include "core/project/layer_files.hpp"

namespace flipsheet::project {

namespace {

bool notesOtherPixels(const Sheet& before, const Sheet& after) {
    return (!before.size.empty() && before.size != after.size) ||
           (before.contentHash != 0 && before.contentHash != after.contentHash);
}

// One lost picture counts only where it was all that the project had.
std::optional<UnrecognisedImage> lossOf(const Document& before, const Sheet& sheet,
                                        const follow::ArtChanges& changes) {
    const auto vanished = std::ssize(changes.vanished);
    if (vanished == 0 || (vanished == 1 && before.sprites.size() > 1)) return std::nullopt;
    std::ptrdiff_t pictures = 0;
    for (const Sprite& sprite : before.sprites)
        pictures += sprite.sheet == sheet.id && !sprite.vanished ? 1 : 0;
    if (2 * vanished <= pictures) return std::nullopt;
    return UnrecognisedImage{sheet.path, vanished, pictures};
}

// With its background, unless it is several images.
Result<ImageRef> fittedImageOf(const Document& doc, const FollowedSheet& files) {
    const Sheet& sheet = *doc.sheet(files.sheet);
    const AllArt art = fittedArtOf(doc, sheet);
    if (art.isOneImage()) return files.source.image;
    ImageCache present;
    present.put(sheet.path, files.source);
    for (const auto& [path, source] : files.others) present.put(path, source);
    return superimposed(art, sheet, present.sheetImages());
}

}  // namespace

std::string describeLoss(const FollowedArt& followed) {
    const UnrecognisedImage& first = followed.unrecognised.front();
    if (!first.definition.empty())
        return fmt::format("{} has changed, and only {} tells where its frames are now",
                           first.path.filename().string(), first.definition.filename().string());
    const auto others = std::ssize(followed.unrecognised) - 1;
    return fmt::format("{} has lost {} of its {}{}", first.path.filename().string(), first.vanished,
                       counted(first.pictures, "picture"),
                       others > 0 ? fmt::format(", like {}", counted(others, "more image")) : "");
}

follow::ArtChanges FollowedArt::allChanges() const {
    follow::ArtChanges all;
    for (const FollowedSheet& each : sheets) all.add(each.changes);
    for (const FollowedSource& each : sources) all.add(each.changes.art);
    return all;
}

std::map<SheetId, Path> imagesOf(const Document& doc) {
    std::map<SheetId, Path> images;
    for (const Sheet& sheet : doc.sheets) images.emplace(sheet.id, sheet.path);
    return images;
}

FollowedArt followImages(Document doc, const std::map<SheetId, Path>& images, ImageCache& cache,
                         Progress& progress) {
    FollowedArt result;
    for (const std::vector<Shared<Sheet>> sheets = doc.sheets; const Sheet& before : sheets) {
        const auto wanted = images.find(before.id);
        if (wanted == images.end() || progress.cancelled()) continue;
        const Path& path = wanted->second;
        bool isStale = false;
        const Result<SourceImage> source = presentSource(path, cache, isStale);
        if (!source) {
            result.unreadable.push_back(source.error());
            continue;
        }
        const bool isOtherFile = path != before.path;
        PresentArt art =
            presentArtOf(isOtherFile ? withImageRelinked(doc, before.id, before.path, path) : doc, before.id,
                         *source, cache);
        result.unreadable.insert(result.unreadable.end(), art.faults.begin(), art.faults.end());
        const bool isRelinked = *art.doc.sheet(before.id) != before;
        // The frames wait until all of the sheet's images agree again.
        if (!art.isWhole && !isOtherFile && !before.size.empty() && source->image->size() != before.size)
            continue;
        FollowedSheet& entry = result.sheets.emplace_back(FollowedSheet{
            .sheet = before.id, .source = *source, .differs = isRelinked, .others = art.others});
        // An animated file may have new timing with the same pixels.
        if (art.isWhole && (isStale || art.isStale || isRelinked || !source->cells.empty() ||
                            artHasChanged(doc, before, cache))) {
            const Result<ImageRef> image = fittedImageOf(art.doc, entry);
            if (!image) result.unreadable.push_back(image.error());
            if (!image) continue;
            follow::Followed followed =
                follow::followArt(art.doc, before.id, **image, source->cells, progress, source->timing);
            entry.differs = isRelinked || !followed.changes.empty() ||
                            notesOtherPixels(before, *followed.doc.sheet(before.id));
            if (auto loss = lossOf(doc, *followed.doc.sheet(before.id), followed.changes))
                result.unrecognised.push_back(*std::move(loss));
            entry.changes = std::move(followed.changes);
            art.doc = std::move(followed.doc);
        }
        if (entry.differs) doc = std::move(art.doc);
    }
    result.doc = std::move(doc);
    return result;
}

bool artHasChanged(const Document& doc, const Sheet& sheet, ImageCache& cache) {
    const Result<SourceImage> source = cache.asHeld(sheet.path);
    if (!source) return false;
    if (!sheet.size.empty() && sheet.size != source->size()) return true;
    if (sheet.contentHash == 0) return false;
    const Result<std::uint64_t> hash = cache.contentHash(doc, sheet);
    return hash && *hash != sheet.contentHash;
}

std::optional<Path> foundNear(const Path& missing, const Path& from, const Path& to) {
    for (const Path& place :
         {io::absolutePath(to.parent_path() / io::relativePath(missing, from.parent_path())),
          to.parent_path() / missing.filename()})
        if (io::stampOf(place).exists) return place;
    return std::nullopt;
}

std::map<SheetId, Path> relinkedImages(const Document& doc, SheetId sheet, const Path& chosen) {
    const Sheet* replaced = doc.sheet(sheet);
    if (replaced == nullptr) return {};
    std::map<SheetId, Path> images{{sheet, chosen}};
    for (const Sheet& other : doc.sheets) {
        if (other.id == sheet || io::stampOf(other.path).exists) continue;
        if (const auto found = foundNear(other.path, replaced->path, chosen)) images[other.id] = *found;
    }
    return images;
}

}  // namespace flipsheet::project
