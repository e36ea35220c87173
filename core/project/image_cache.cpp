#include "core/project/image_cache.hpp"

#include <mutex>
#include <optional>
#include <unordered_map>

#include "core/base/limits.hpp"
#include "core/follow/fingerprint.hpp"
#include "core/formats/image_endings.hpp"
#include "core/image/animation.hpp"
#include "core/image/codecs.hpp"
#include "core/image/inline_image.hpp"
#include "core/io/files.hpp"
#include "core/io/paths.hpp"
#include "core/project/input_bytes.hpp"

namespace flipsheet::project {
namespace {

constexpr std::size_t kKeyingsKept = 3;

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

}  // namespace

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
    return source;
}

struct ImageCache::State {
    struct Entry {
        std::mutex decoding;  // lets one thread decode while the others that want this image wait
        std::optional<SourceImage> source;
        std::vector<std::pair<Keying, ImageRef>> keyings;  // the latest first
        std::vector<std::pair<Keying, std::uint64_t>> hashes;
    };

    std::mutex mutex;  // guards the entries and their contents, and is never held for slow work
    std::unordered_map<std::string, std::shared_ptr<Entry>> entries;

    std::shared_ptr<Entry> entryFor(const Path& path) {
        const std::scoped_lock lock(mutex);
        std::shared_ptr<Entry>& entry = entries[path.string()];
        if (!entry) entry = std::make_shared<Entry>();
        return entry;
    }

    Result<SourceImage> sourceOf(Entry& entry, const Path& path) {
        const std::scoped_lock decoding(entry.decoding);
        if (entry.source) return *entry.source;
        Result<SourceImage> loaded = loadSourceImage(path);
        const std::scoped_lock lock(mutex);
        if (loaded) entry.source = *loaded;
        return loaded;
    }

    ImageRef heldKeying(Entry& entry, const Keying& keying) {
        const std::scoped_lock lock(mutex);
        if (entry.source && keying.colors.empty()) return entry.source->image;
        const auto found = std::ranges::find(entry.keyings, keying, &std::pair<Keying, ImageRef>::first);
        if (found == entry.keyings.end()) return nullptr;
        std::rotate(entry.keyings.begin(), found, found + 1);
        return entry.keyings.front().second;
    }
};

ImageCache::ImageCache() : state_(std::make_unique<State>()) {}
ImageCache::~ImageCache() = default;

Result<SourceImage> ImageCache::source(const Path& path) {
    return state_->sourceOf(*state_->entryFor(path), path);
}

Result<ImageRef> ImageCache::keyed(const Sheet& sheet) {
    const auto entry = state_->entryFor(sheet.path);
    if (ImageRef held = state_->heldKeying(*entry, sheet.keying)) return held;
    const Result<SourceImage> loaded = state_->sourceOf(*entry, sheet.path);
    if (!loaded) return loaded.error();
    if (sheet.keying.colors.empty()) return loaded->image;

    ImageRef image = share(removeBackground(*loaded->image, sheet.keying));
    const std::scoped_lock lock(state_->mutex);
    entry->keyings.emplace(entry->keyings.begin(), sheet.keying, image);
    if (entry->keyings.size() > kKeyingsKept) entry->keyings.pop_back();
    return image;
}

SheetImages ImageCache::sheetImages() {
    return [this](const Sheet& sheet) { return keyed(sheet); };
}

Result<std::uint64_t> ImageCache::contentHash(const Sheet& sheet) {
    const auto entry = state_->entryFor(sheet.path);
    {
        const std::scoped_lock lock(state_->mutex);
        for (const auto& [keying, hash] : entry->hashes)
            if (keying == sheet.keying) return hash;
    }
    const Result<ImageRef> image = keyed(sheet);
    if (!image) return image.error();
    const std::uint64_t hash = follow::contentHashOf(**image);
    const std::scoped_lock lock(state_->mutex);
    entry->hashes.emplace(entry->hashes.begin(), sheet.keying, hash);
    if (entry->hashes.size() > kKeyingsKept) entry->hashes.pop_back();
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
    for (const Path& path : paths) kept.insert(state_->entries.extract(path.string()));
    state_->entries.swap(kept);
}

}  // namespace flipsheet::project
