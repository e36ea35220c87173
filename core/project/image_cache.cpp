#include "core/project/image_cache.hpp"

#include <algorithm>
#include <mutex>
#include <optional>
#include <unordered_map>

#include "core/base/limits.hpp"
#include "core/follow/fingerprint.hpp"
#include "core/formats/image_endings.hpp"
#include "core/image/animation.hpp"
#include "core/image/codecs.hpp"
#include "core/image/compositing.hpp"
#include "core/image/inline_image.hpp"
#include "core/io/files.hpp"
#include "core/io/paths.hpp"
#include "core/model/all_art.hpp"
#include "core/project/input_bytes.hpp"
#include "core/project/keyed_picture.hpp"
#include "core/project/layer_files.hpp"

namespace flipsheet::project {
namespace {

constexpr std::size_t kKeyingsKept = 3;
constexpr std::size_t kPartsKept = 2;                            // more, for choices of a file's layers
constexpr std::int64_t kHugePixels = std::int64_t{4096} * 4096;  // more than these

Result<SourceImage> decodeSource(std::string_view bytes, const io::FileStamp& stamp) {
    if (bytes.empty()) return Error{"the file is empty"};
    if (!looksLikeAnimation(bytes)) {
        Result<Image> image = decodeImage(bytes);
        if (!image) return image.error();
        return SourceImage{{share(*std::move(image))}, stamp};
    }
    Result<Animation> animation = decodeAnimation(bytes);
    if (!animation) return animation.error();
    return SourceImage{sourceOf(*animation), stamp};
}

// Parts that the file no longer has are left out. A flat picture stands for any of them.
Result<ImageRef> drawParts(const SourceImage& file, std::vector<std::string> parts) {
    if (parts.empty() || !file.bytes) return file.image;
    std::erase_if(parts, [&](const std::string& part) {
        return std::ranges::find(file.layers, part, &FileLayer::name) == file.layers.end();
    });
    if (parts.empty()) return share(Image(file.image->size()));
    Result<Animation> drawn = decodeLayers(*file.bytes, parts);
    if (!drawn) return drawn.error();
    return share(std::move(drawn->grid));
}

}  // namespace

Size SourceImage::size() const {
    return (compact ? compact->keyed() : image)->size();
}

Result<SourceImage> loadSourceImage(const Path& path) {
    // Taken first, so that a change during the read shows as a change later.
    const io::FileStamp stamp = io::stampOf(path);
    Result<std::string> bytes = readInput(path);
    if (!bytes) return bytes.error();
    if (!formats::hasImageEnding(path) && !looksLikeImage(*bytes) && holdsInlineImage(*bytes)) {
        bytes = inlineImageOf(*bytes);
        if (!bytes) return bytes.error().within(io::displayPath(path));
    }
    Result<SourceImage> source = decodeSource(*bytes, stamp);
    if (!source) return source.error().within(io::displayPath(path));
    return withFileLayers(*std::move(source), *bytes);
}

struct ImageCache::State {
    using Recipe = std::pair<Keying, std::vector<std::string>>;  // and which of the file's layers

    struct Entry {
        std::mutex decoding;  // lets one thread decode while the others that want this image wait
        std::optional<SourceImage> source;
        std::weak_ptr<const Image> rebuilt;                // of a compact source, under `decoding`
        std::vector<std::pair<Recipe, ImageRef>> keyings;  // the latest first
    };

    // What was made of some images. It holds while those very images are asked for again.
    template <class Value>
    struct Made {
        std::vector<std::weak_ptr<const Image>> images{};
        Value value{};

        bool isOf(const std::vector<ImageRef>& asked) const {
            return std::ranges::equal(images, asked, {}, &std::weak_ptr<const Image>::lock);
        }
    };

    std::mutex mutex;  // guards the entries and their contents, and is never held for slow work
    std::unordered_map<std::string, std::shared_ptr<Entry>> entries;
    std::unordered_map<SheetId, Made<std::pair<std::vector<ColorSwap>, ImageRef>>> stacks;
    std::unordered_map<SheetId, Made<std::pair<AllArt, std::uint64_t>>> hashes;

    std::shared_ptr<Entry> entryFor(const Path& path) {
        const std::scoped_lock lock(mutex);
        std::shared_ptr<Entry>& entry = entries[path.string()];
        if (!entry) entry = std::make_shared<Entry>();
        return entry;
    }

    Result<SourceImage> sourceOf(Entry& entry, const Path& path) {
        Result<SourceImage> source = heldSourceOf(entry, path);
        if (!source || !source->compact) return source;
        const std::scoped_lock decoding(entry.decoding);
        source->image = entry.rebuilt.lock();
        if (!source->image) entry.rebuilt = source->image = share(source->compact->original());
        source->compact = nullptr;
        return source;
    }

    Result<SourceImage> heldSourceOf(Entry& entry, const Path& path) {
        if (const std::scoped_lock lock(mutex); entry.source) return *entry.source;
        const std::scoped_lock decoding(entry.decoding);
        if (entry.source) return *entry.source;
        Result<SourceImage> loaded = loadSourceImage(path);
        const std::scoped_lock lock(mutex);
        if (loaded) entry.source = *loaded;
        return loaded;
    }

    ImageRef heldKeying(Entry& entry, const Recipe& recipe) {
        const std::scoped_lock lock(mutex);
        if (entry.source && recipe.second.empty()) {
            const std::shared_ptr<const KeyedPicture>& compact = entry.source->compact;
            if (compact && compact->keying() == recipe.first) return compact->keyed();
            if (recipe.first.colors.empty()) return entry.source->image;
        }
        const auto found = std::ranges::find(entry.keyings, recipe, &std::pair<Recipe, ImageRef>::first);
        if (found == entry.keyings.end()) return nullptr;
        std::rotate(entry.keyings.begin(), found, found + 1);
        return entry.keyings.front().second;
    }

    Result<ImageRef> keyed(const ArtPiece& piece, const Keying& keying) {
        const auto entry = entryFor(piece.path);
        const Recipe recipe{keying, piece.parts};
        if (ImageRef held = heldKeying(*entry, recipe)) return held;
        const Result<SourceImage> loaded = sourceOf(*entry, piece.path);
        if (!loaded) return loaded.error();
        const Result<ImageRef> drawn = drawParts(*loaded, piece.parts);
        if (!drawn) return drawn.error().within(io::displayPath(piece.path));
        const ImageRef image = keying.colors.empty() ? *drawn : share(removeBackground(**drawn, keying));
        if (image == loaded->image) return image;

        const std::scoped_lock lock(mutex);
        entry->keyings.emplace(entry->keyings.begin(), recipe, image);
        if (entry->keyings.size() > kKeyingsKept + (loaded->bytes ? kPartsKept : 0))
            entry->keyings.pop_back();
        return image;
    }

    Result<std::vector<ImageRef>> keyed(const std::vector<ArtPiece>& pieces, const Keying& keying) {
        std::vector<ImageRef> images;
        for (const ArtPiece& piece : pieces) {
            const Result<ImageRef> image = keyed(piece, keying);
            if (!image) return image.error();
            images.push_back(*image);
        }
        return images;
    }

    ImageRef stacked(const Sheet& sheet, Size size, const std::vector<ImageRef>& layers) {
        if (layers.size() == 1 && sheet.swaps.empty()) return layers.front();
        {
            const std::scoped_lock lock(mutex);
            const auto& held = stacks[sheet.id];
            if (!layers.empty() && held.isOf(layers) && held.value.first == sheet.swaps)
                return held.value.second;
        }
        const ImageRef image = share(composite(size, layers, sheet.swaps));
        const std::scoped_lock lock(mutex);
        stacks[sheet.id] = {{layers.begin(), layers.end()}, {sheet.swaps, image}};
        return image;
    }
};

ImageCache::ImageCache() : state_(std::make_unique<State>()) {}
ImageCache::~ImageCache() = default;

Result<SourceImage> ImageCache::source(const Path& path) {
    return state_->sourceOf(*state_->entryFor(path), path);
}

Result<SourceImage> ImageCache::asHeld(const Path& path) {
    return state_->heldSourceOf(*state_->entryFor(path), path);
}

Result<SourceImage> ImageCache::compacted(const Sheet& sheet) {
    const auto entry = state_->entryFor(sheet.path);
    Result<SourceImage> source = state_->heldSourceOf(*entry, sheet.path);
    if (!source || source->size().area() <= kHugePixels || source->bytes ||
        (source->compact && source->compact->keying() == sheet.keying))
        return source;
    source = state_->sourceOf(*entry, sheet.path);
    decltype(entry->keyings) keyings;
    if (!sheet.keying.colors.empty()) {
        const State::Recipe recipe{sheet.keying, {}};
        ImageRef keyed = state_->heldKeying(*entry, recipe);
        if (!keyed) keyed = share(removeBackground(*source->image, sheet.keying));
        source->compact = KeyedPicture::of(*source->image, keyed, sheet.keying);
        if (source->compact)
            source->image = nullptr;
        else
            keyings.emplace_back(recipe, keyed);
    }
    // What it held is freed once the locks are.
    std::optional<SourceImage> held = *source;
    const std::scoped_lock locks(entry->decoding, state_->mutex);
    entry->source.swap(held);
    entry->keyings.swap(keyings);
    return source;
}

Result<ImageRef> ImageCache::keyed(const Sheet& sheet) {
    const std::vector<ArtPiece> pieces = shownPieces(sheet);
    const Result<std::vector<ImageRef>> layers = state_->keyed(pieces, sheet.keying);
    if (!layers) return layers.error();
    if (sheet.layers.empty()) return state_->stacked(sheet, layers->front()->size(), *layers);

    // The sheet's own file gives the size, even while it is hidden.
    const Result<SourceImage> own = source(sheet.path);
    if (!own && layers->empty()) return own.error();
    const Size size = own ? own->image->size() : layers->front()->size();
    for (std::size_t i = 0; i < pieces.size(); ++i)
        if (const Status fits =
                checkSameSize(pieces[i].path, (*layers)[i]->size(), own ? sheet.path : pieces[0].path, size);
            !fits)
            return fits.error();
    return state_->stacked(sheet, size, *layers);
}

SheetImages ImageCache::sheetImages() {
    return [this](const Sheet& sheet) { return keyed(sheet); };
}

Result<std::uint64_t> ImageCache::contentHash(const Document& doc, const Sheet& sheet) {
    const AllArt art = fittedArtOf(doc, sheet);
    std::vector<ArtPiece> pieces = art.own;
    pieces.insert(pieces.end(), art.others.begin(), art.others.end());
    const Result<std::vector<ImageRef>> images = state_->keyed(pieces, sheet.keying);
    if (!images) return images.error();
    {
        const std::scoped_lock lock(state_->mutex);
        if (const auto& held = state_->hashes[sheet.id]; held.isOf(*images) && held.value.first == art)
            return held.value.second;
    }
    const Result<ImageRef> whole = superimposed(art, sheet, sheetImages());
    if (!whole) return whole.error();
    const std::uint64_t hash = follow::contentHashOf(**whole);
    const std::scoped_lock lock(state_->mutex);
    state_->hashes[sheet.id] = {{images->begin(), images->end()}, {art, hash}};
    return hash;
}

void ImageCache::dropStale() {
    const std::scoped_lock lock(state_->mutex);
    std::erase_if(state_->entries, [](const auto& held) {
        return !held.second->source || held.second->source->stamp != io::stampOf(held.first);
    });
}

std::optional<io::FileStamp> ImageCache::stampWhenRead(const Path& path) const {
    const std::scoped_lock lock(state_->mutex);
    const auto found = state_->entries.find(path.string());
    if (found == state_->entries.end() || !found->second->source) return std::nullopt;
    return found->second->source->stamp;
}

void ImageCache::put(const Path& path, SourceImage source) {
    auto entry = std::make_shared<State::Entry>();
    entry->source = std::move(source);
    const std::scoped_lock lock(state_->mutex);
    state_->entries[path.string()].swap(entry);
}

void ImageCache::keepOnly(const std::vector<Path>& paths) {
    decltype(state_->entries) kept;
    const std::scoped_lock lock(state_->mutex);
    kept.reserve(paths.size());
    for (const Path& path : paths) kept.insert(state_->entries.extract(path.string()));
    state_->entries.swap(kept);
    state_->stacks.clear();
}

}  // namespace flipsheet::project
