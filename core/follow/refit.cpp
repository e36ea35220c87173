#include "core/follow/refit.hpp"

#include <list>

#include "core/edit/update.hpp"
#include "core/follow/canvas.hpp"
#include "core/follow/earlier_art.hpp"
#include "core/follow/find_transform.hpp"
#include "core/follow/fingerprint.hpp"
#include "core/follow/rematch.hpp"
#include "core/follow/untuned.hpp"
#include "core/slice/art_mask.hpp"
#include "core/slice/detect.hpp"

namespace flipsheet::follow {
namespace {

// The sheet's keys, unless the new art has another background.
Keying keyingFor(const Sheet& sheet, const Document& doc, const Image& source) {
    bool hadBackground = !sheet.keying.colors.empty();
    for (const Sprite& sprite : doc.sprites)
        hadBackground = hadBackground || (sprite.sheet == sheet.id && sprite.fingerprint.hash != 0 &&
                                          sprite.fingerprint.art.size() != sprite.rect.size());
    const auto isBackground = [&](Rgba pixel) {
        return pixel.a == 0 || std::ranges::any_of(sheet.keying.colors, [&](Rgba key) {
                   return slice::colorDistance(pixel, key) <= sheet.keying.tolerance;
               });
    };
    return !hadBackground || std::ranges::any_of(source.pixels(), isBackground)
               ? sheet.keying
               : slice::detectBackground(source);
}

// The new image without one choice of background.
class KeyedImage {
public:
    KeyedImage(const Image& source, const Keying& keying)
        : keying_(keying),
          source_(source),
          withoutKeys_(keying.colors.empty() ? Image() : removeBackground(source, keying)),
          hash_(contentHashOf(pixels())) {}

    const Keying& keying() const { return keying_; }
    const Image& pixels() const { return keying_.colors.empty() ? source_ : withoutKeys_; }
    std::uint64_t hash() const { return hash_; }

    Document notedIn(Document doc, SheetId sheet) const {
        return edit::updateSheet(std::move(doc), sheet, [&](Sheet& edited) {
            edited.size = source_.size();
            edited.contentHash = hash_;
            edited.keying = keying_;
        });
    }

private:
    Keying keying_;
    const Image& source_;
    Image withoutKeys_;
    std::uint64_t hash_;
};

bool hasAllPictures(const Document& doc, SheetId sheet, const Image& keyed, const Transform& transform) {
    for (const Sprite& sprite : doc.sprites)
        if (sprite.sheet == sheet && !sprite.vanished && !sprite.fingerprint.art.empty() &&
            !holdsPicture(keyed, transform, {sprite.rect, sprite.fingerprint}))
            return false;
    return true;
}

// Whether most of the pictures that `earlier` has have vanished from `doc`.
bool hasLost(const Document& doc, const Document& earlier, SheetId sheet) {
    int balance = 0;
    for (const Sprite& sprite : earlier.sprites)
        if (sprite.sheet == sheet && !sprite.vanished)
            balance += doc.sprites.find(sprite.id)->vanished ? 1 : -1;
    return balance > 0;
}

bool isByWholeCells(const Slicing& slicing, const Transform& transform) {
    const Grid& grid = slicing.grid;
    const Point pitch{grid.cell.w + grid.gap.x, grid.cell.h + grid.gap.y};
    return slicing.method == SliceMethod::Grid && transform.scale() == 1 && pitch.x > 0 && pitch.y > 0 &&
           transform.shift.x % pitch.x == 0 && transform.shift.y % pitch.y == 0;
}

// On a canvas of the same size, pictures that still fit the grid have been moved, and the grid has not.
bool staysInGrid(const Document& doc, const Sheet& sheet, const Transform& transform) {
    if (sheet.slicing.method != SliceMethod::Grid) return false;
    for (const Sprite& sprite : doc.sprites)
        if (const Rect& art = sprite.fingerprint.art; sprite.sheet == sheet.id && !sprite.vanished &&
                                                      !art.empty() &&
                                                      !rectOf(sprite.rect.size()).contains(transform.of(art)))
            return isByWholeCells(sheet.slicing, transform);
    return true;
}

class Refitting {
public:
    Refitting(SheetId sheet, const Image& source, const std::vector<Rect>& cells, Progress& progress)
        : sheet_(sheet), source_(source), cells_(cells), progress_(progress) {}

    const KeyedImage& keyedBy(const Keying& keying) {
        const auto found = std::ranges::find(keyed_, keying, &KeyedImage::keying);
        return found != keyed_.end() ? *found : keyed_.emplace_back(source_, keying);
    }

    const KeyedImage& keyedFor(const Document& doc) {
        const Sheet& sheet = *doc.sheet(sheet_);
        return keyedBy(cells_.empty() ? keyingFor(sheet, doc, source_) : sheet.keying);
    }

    // The surest explanation comes first. The changes' lists are left empty.
    Followed run(const Document& doc) {
        const Sheet& sheet = *doc.sheet(sheet_);
        std::optional<Followed> nearlyBack;
        for (std::size_t i = 0; i < sheet.earlier.size() && !nearlyBack; ++i) {
            const EarlierImage& image = sheet.earlier[i];
            if (image.size != source_.size() || keyedBy(image.keying).hash() != image.contentHash) continue;
            nearlyBack = goingBack(doc, i);
            // Sprites that were cut by hand meanwhile know nothing of that image.
            if (hasAllPictures(nearlyBack->doc, sheet_, keyedBy(image.keying).pixels(), {}))
                return withLaterExclusions(*std::move(nearlyBack), doc);
        }

        const std::optional<FoundTransform> found = transformOf(doc);
        if (found && found->isWhole) return carried(doc, found->transform);
        if (nearlyBack) return after(*nearlyBack, rematched(nearlyBack->doc, {}).followed);
        for (std::size_t i = sheet.earlier.size(); i-- > 0;) {
            if (sheet.earlier[i].redrawn && sheet.size == source_.size() && found) continue;
            const Followed back = goingBack(doc, i);
            if (const auto same = transformOf(back.doc); same && same->isWhole)
                return after(back, carried(back.doc, same->transform));
        }

        const Attempt attempt = byLikeness(doc, found);
        for (std::size_t i = sheet.earlier.size(); !attempt.recognised && i-- > 0 && progress_.goesOn();) {
            const Followed back = goingBack(doc, i);
            if (!hasLost(doc, back.doc, sheet_)) continue;
            if (Attempt other = byLikeness(back.doc, transformOf(back.doc)); other.recognised)
                return after(back, std::move(other.followed));
        }
        return attempt.followed;
    }

private:
    struct Attempt {
        Followed followed{};
        bool recognised = true;
    };

    Followed goingBack(const Document& doc, std::size_t earlier) const {
        return {returnedTo(doc, sheet_, earlier),
                {.scale = tidied(1 / doc.sheet(sheet_)->earlier[earlier].scaledBy), .returned = true}};
    }

    // Regions that the user has excluded on the same art with another canvas or scale.
    Followed withLaterExclusions(Followed back, const Document& doc) {
        const std::vector<Rect>& later = doc.sheet(sheet_)->slicing.excluded;
        const std::size_t known = back.doc.sheet(sheet_)->slicing.excluded.size();
        const auto same = later.size() > known ? transformOf(doc) : std::nullopt;
        if (!same || !same->isWhole) return back;
        back.doc = edit::updateSheet(std::move(back.doc), sheet_, [&](Sheet& edited) {
            for (std::size_t i = known; i < later.size(); ++i)
                edited.slicing.excluded.push_back(same->transform.of(later[i]));
        });
        return back;
    }

    static Followed after(const Followed& back, Followed next) {
        next.changes.scale = tidied(next.changes.scale * back.changes.scale);
        next.changes.returned = true;
        return next;
    }

    // The frames of an animated file are laid out anew for each size, so only a plain scaling holds for all.
    bool suitsCells(const Sheet& sheet, const Transform& transform) const {
        return cells_.empty() ||
               (transform.scale() != 1 && transform.of(rectOf(sheet.size)) == source_.bounds());
    }

    std::optional<FoundTransform> transformOf(const Document& doc) {
        const Sheet& sheet = *doc.sheet(sheet_);
        const Image& keyed = keyedBy(sheet.keying).pixels();
        std::optional<FoundTransform> found = findTransform(knownImageOf(doc, sheet), keyed);
        if (!found || !suitsCells(sheet, found->transform)) return std::nullopt;
        found->isWhole = found->isWhole && hasAllPictures(doc, sheet_, keyed, found->transform);
        const bool movesCanvas = sheet.size == source_.size()
                                     ? found->isWhole && !staysInGrid(doc, sheet, found->transform)
                                     : found->isWhole || !isByWholeCells(sheet.slicing, found->transform);
        return movesCanvas ? found : FoundTransform{};
    }

    Followed carried(const Document& before, const Transform& transform) {
        const KeyedImage& keyed = keyedBy(before.sheet(sheet_)->keying);
        Document doc = withinCanvas(transformed(withWholeCells(before, sheet_), sheet_, transform), sheet_,
                                    keyed.pixels(), true);
        for (const SpriteTable sprites = doc.sprites; const Sprite& was : sprites) {
            if (was.sheet != sheet_ || was.vanished || transform.scale() == 1) continue;
            Sprite sprite = was;
            sprite.fingerprint = fingerprintOf(keyed.pixels(), sprite.rect);
            doc.sprites.put(std::move(sprite));
        }
        return {
            remembering(before, keyed.notedIn(std::move(doc), sheet_), sheet_, {.scale = transform.scale()}),
            {.scale = transform.scale()}};
    }

    Attempt rematched(const Document& before, const Transform& start) {
        const KeyedImage& keyed = keyedFor(before);
        Rematched result = rematch(before, sheet_, keyed.pixels(), cells_, start, progress_);
        return {{remembering(before, keyed.notedIn(std::move(result.doc), sheet_), sheet_,
                             {result.scale, result.recognised}),
                 {.scale = result.scale, .flipped = result.flipped}},
                result.recognised};
    }

    Attempt byLikeness(const Document& doc, const std::optional<FoundTransform>& found) {
        if (found) return rematched(doc, found->transform);
        const Sheet& sheet = *doc.sheet(sheet_);
        const auto resampling = findResampling(knownImageOf(doc, sheet), keyedBy(sheet.keying).pixels());
        return resampling && suitsCells(sheet, *resampling) ? Attempt{carried(doc, *resampling)}
                                                            : rematched(doc, {});
    }

    SheetId sheet_;
    const Image& source_;
    const std::vector<Rect>& cells_;
    Progress& progress_;
    std::list<KeyedImage> keyed_;
};

}  // namespace

Followed refitSheet(const Document& doc, SheetId sheet, const Image& source, const std::vector<Rect>& cells,
                    Progress& progress) {
    const Sheet& before = *doc.sheet(sheet);
    Refitting refitting(sheet, source, cells, progress);
    if (before.contentHash == 0 && (before.size.empty() || before.size == source.size()))
        return Followed{refitting.keyedFor(doc).notedIn(doc, sheet)};
    if (refitting.keyedBy(before.keying).hash() == before.contentHash && before.size == source.size())
        return {doc};
    // Another background alone changes no picture.
    if (const KeyedImage& keyed = refitting.keyedFor(doc); keyed.hash() == before.contentHash)
        return Followed{keyed.notedIn(doc, sheet)};
    Followed followed = refitting.run(noteTunedSprites(doc, sheet));
    followed.changes = listChanges(doc, followed.doc, sheet, followed.changes);
    return followed;
}

}  // namespace flipsheet::follow
