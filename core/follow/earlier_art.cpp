#include "core/follow/earlier_art.hpp"

#include <unordered_map>
#include <unordered_set>

#include "core/base/limits.hpp"
#include "core/edit/clip_finder.hpp"
#include "core/edit/sprites.hpp"
#include "core/edit/update.hpp"
#include "core/follow/scaled_frames.hpp"
#include "core/follow/transform.hpp"

namespace flipsheet::follow {
namespace {

constexpr std::size_t kImagesRemembered = 4;

const EarlierPicture* pictureOn(const EarlierImage& image, const Sprite& sprite) {
    const auto found = std::ranges::find(sprite.earlier, image.contentHash, &EarlierPicture::image);
    const bool holds =
        found != sprite.earlier.end() && (found->rect.empty() || found->followedTo == sprite.rect);
    return holds ? &*found : nullptr;
}

bool wasAddedSince(const EarlierPicture* picture) {
    return picture != nullptr && picture->rect.empty();
}

Sprite spriteOn(const EarlierImage& image, Sprite sprite) {
    Vec2 shift;
    if (const EarlierPicture* picture = pictureOn(image, sprite); wasAddedSince(picture)) {
        sprite.vanished = true;
    } else if (picture != nullptr) {
        sprite.rect = picture->rect;
        sprite.untrimmed = picture->untrimmed;
        sprite.vanished = picture->vanished;
        if (picture->fingerprint.hash != 0) sprite.fingerprint = picture->fingerprint;
        shift = picture->originShift;
    }
    if (shift != Vec2{} || image.scaledBy != 1)
        sprite.origin = tidied((sprite.origin - shift) * (1 / image.scaledBy));
    return sprite;
}

// Adds to `now` how it differs from what `before`, if there was such a sprite, had been on the image.
void noteDifference(const EarlierImage& image, const Sprite* before, Sprite& now, double scale) {
    if (before == nullptr) return now.earlier.push_back({.image = image.contentHash, .untuned = 1});
    if (const EarlierPicture* picture = pictureOn(image, *before); wasAddedSince(picture))
        return now.earlier.push_back(*picture);
    const Sprite then = spriteOn(image, *before);
    const Vec2 shift = tidied(now.origin - then.origin * (image.scaledBy * scale));
    const bool samePicture = then.fingerprint == now.fingerprint;
    if (then.rect.empty() || (samePicture && then.rect == now.rect && then.untrimmed == now.untrimmed &&
                              then.vanished == now.vanished && shift == Vec2{}))
        return;
    now.earlier.push_back({image.contentHash, then.rect, then.untrimmed, then.vanished,
                           samePicture ? Fingerprint{} : then.fingerprint, shift, now.rect});
}

// The clip's frames, with those that the order names in that order.
std::vector<Shared<Frame>> framesInOrder(const Clip& clip, const std::vector<FrameId>& order) {
    std::unordered_map<FrameId, Shared<Frame>> byId;
    for (const Shared<Frame>& frame : clip.frames) byId.emplace(frame->id, frame);
    std::vector<Shared<Frame>> named;
    for (const FrameId id : order)
        if (auto entry = byId.extract(id)) named.push_back(std::move(entry.mapped()));
    std::vector<Shared<Frame>> frames = clip.frames;
    for (std::size_t next = 0; Shared<Frame> & frame : frames)
        if (!byId.contains(frame->id) && next < named.size()) frame = named[next++];
    return frames;
}

std::vector<FrameOrder> changedOrders(const Document& before, const Document& after) {
    std::vector<FrameOrder> orders;
    const edit::ClipFinder clips(after);
    for (const Clip& was : before.clips) {
        const Clip* clip = clips.find(was.id);
        if (clip == nullptr || clip == &was || was.mirrorOf != ClipId{}) continue;
        FrameOrder order{was.id};
        for (const Frame& frame : was.frames) order.frames.push_back(frame.id);
        if (framesInOrder(*clip, order.frames) != clip->frames) orders.push_back(std::move(order));
    }
    return orders;
}

void noteOrders(EarlierImage& image, const std::vector<FrameOrder>& changed, const Document& after) {
    std::unordered_set<ClipId> noted;
    for (const FrameOrder& order : image.orders) noted.insert(order.clip);
    for (const FrameOrder& order : changed)
        if (!noted.contains(order.clip)) image.orders.push_back(order);
    if (image.orders.empty()) return;
    const edit::ClipFinder clips(after);
    std::erase_if(image.orders, [&](const FrameOrder& order) {
        const Clip* clip = clips.find(order.clip);
        return clip == nullptr || framesInOrder(*clip, order.frames) == clip->frames;
    });
}

// Gives `after` the memory of these images, which `before` has or shows.
Document withMemoryOf(std::vector<EarlierImage> images, const Document& before, Document after, SheetId sheet,
                      double scale) {
    for (const SpriteTable sprites = after.sprites; const Sprite& sprite : sprites) {
        if (sprite.sheet != sheet) continue;
        Sprite now = sprite;
        now.earlier.clear();
        for (const EarlierImage& image : images)
            noteDifference(image, before.sprites.find(now.id), now, scale);
        after.sprites.put(std::move(now));
    }
    const std::vector<FrameOrder> changed = changedOrders(before, after);
    for (EarlierImage& image : images) {
        image.scaledBy =
            std::clamp<double>(tidied(image.scaledBy * scale), 1.0 / kMaxImageSide, kMaxImageSide);
        noteOrders(image, changed, after);
    }
    return edit::updateSheet(std::move(after), sheet, [&](Sheet& edited) { edited.earlier = images; });
}

// Wrong art, and the same art on another canvas, go before the image that they took the place of.
void forgetOneImage(std::vector<EarlierImage>& images) {
    for (std::size_t i = images.size() - 2; i > 0; --i) {
        if (images[i - 1].redrawn) continue;
        images[i - 1].redrawn = images[i].redrawn;
        images.erase(images.begin() + static_cast<std::ptrdiff_t>(i));
        return;
    }
    images.erase(images.begin());
}

}  // namespace

Document remembering(const Document& before, Document after, SheetId sheet, const ArtStep& step) {
    const Sheet& was = *before.sheet(sheet);
    const std::uint64_t hash = after.sheet(sheet)->contentHash;
    std::vector<EarlierImage> images = was.earlier;
    std::erase_if(images, [&](const EarlierImage& image) { return image.contentHash == hash; });
    const bool isKnown = std::ranges::count(images, was.contentHash, &EarlierImage::contentHash) > 0;
    if (was.contentHash != 0 && was.contentHash != hash && !isKnown)
        images.push_back({was.contentHash, was.size, was.keying, was.slicing, 1, step.redrawn});
    while (images.size() > kImagesRemembered) forgetOneImage(images);
    return withMemoryOf(std::move(images), before, std::move(after), sheet, step.scale);
}

Document returnedTo(const Document& doc, SheetId sheet, std::size_t earlier) {
    std::vector<EarlierImage> images = doc.sheet(sheet)->earlier;
    const EarlierImage image = images[earlier];
    images.resize(earlier);
    Document back = edit::dropSprites(doc, [&](const Sprite& sprite) {
        const EarlierPicture* picture = sprite.sheet == sheet ? pictureOn(image, sprite) : nullptr;
        return wasAddedSince(picture) && picture->untuned != 0;
    });
    for (const SpriteTable sprites = back.sprites; const Sprite& sprite : sprites)
        if (sprite.sheet == sheet) back.sprites.put(spriteOn(image, sprite));
    std::unordered_map<ClipId, const FrameOrder*> orders;
    for (const FrameOrder& order : image.orders) orders[order.clip] = &order;
    for (Shared<Clip>& shared : back.clips)
        if (const auto order = orders.find(shared->id); order != orders.end())
            shared.update(
                [&](Clip& clip) { edit::setFrames(clip, framesInOrder(clip, order->second->frames)); });
    back =
        edit::updateSheet(scaleFrames(std::move(back), sheet, 1 / image.scaledBy), sheet, [&](Sheet& edited) {
            edited.contentHash = image.contentHash;
            edited.size = image.size;
            edited.keying = image.keying;
            const Grouping grouping = std::exchange(edited.slicing, image.slicing).grouping;
            edited.slicing.grouping = grouping;
        });
    return withMemoryOf(std::move(images), doc, std::move(back), sheet, 1 / image.scaledBy);
}

}  // namespace flipsheet::follow
