#include "core/follow/follow_art.hpp"

#include <map>

#include "core/edit/facings.hpp"
#include "core/follow/file_timing.hpp"
#include "core/follow/fingerprint.hpp"
#include "core/follow/refit.hpp"
#include "core/follow/untuned.hpp"
#include "core/model/all_art.hpp"

namespace flipsheet::follow {

Document withFingerprints(Document doc, const SheetImages& images) {
    std::map<SheetId, std::vector<Sprite>> lacking;
    for (const Sprite& sprite : doc.sprites)
        if (sprite.fingerprint.hash == 0 && !sprite.vanished) lacking[sprite.sheet].push_back(sprite);
    for (Shared<Sheet>& sheet : doc.sheets) {
        if (!sheet->size.empty() && sheet->contentHash != 0 && !lacking.contains(sheet->id)) continue;
        const Result<ImageRef> image = superimposed(fittedArtOf(doc, sheet), sheet, images);
        if (!image || *image == nullptr) continue;
        const Image& keyed = **image;
        sheet.update([&](Sheet& edited) {
            if (edited.size.empty()) edited.size = keyed.size();
            if (edited.contentHash == 0) edited.contentHash = contentHashOf(keyed);
        });
        for (Sprite& sprite : lacking[sheet->id]) {
            sprite.fingerprint = fingerprintOf(keyed, sprite.rect);
            doc.sprites.put(std::move(sprite));
        }
    }
    return doc;
}

Followed followArt(Document doc, SheetId sheet, const Image& source, const std::vector<Rect>& cells,
                   Progress& progress, const FileTiming& timing) {
    if (doc.sheet(sheet) == nullptr) return {std::move(doc)};
    Followed followed = refitSheet(doc, sheet, source, cells, progress);
    if (progress.cancelled()) return {std::move(doc)};
    followFileTiming(followed, sheet, cells, timing);
    if (!followed.changes.empty()) followed.doc = edit::refreshMirrors(std::move(followed.doc));
    if (const std::uint64_t was = doc.sheet(sheet)->contentHash;
        was != 0 && was != followed.doc.sheet(sheet)->contentHash)
        followed.doc = noteUntunedSprites(std::move(followed.doc), sheet);
    progress.report(1);
    return followed;
}

}  // namespace flipsheet::follow
