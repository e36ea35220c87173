#include "core/edit/history.hpp"

#include <algorithm>

#include "core/edit/clip_finder.hpp"

namespace flipsheet::edit {
namespace {

constexpr std::size_t kAllocationOverhead = 32;

template <class Item>
std::size_t listBytes(const std::vector<Item>& items) {
    return items.empty() ? 0 : items.capacity() * sizeof(Item) + kAllocationOverhead;
}

// Short text lies within the string itself.
template <class Letter>
std::size_t textBytes(const std::basic_string<Letter>& text) {
    return text.capacity() > std::string().capacity() ? text.capacity() + kAllocationOverhead : 0;
}

// Adds up `bytesOf` for the items that `earlier` does not hold too. It is also given the item that had that
// place, or null.
template <class Item, class BytesOf>
std::size_t unsharedBytes(const std::vector<Shared<Item>>& items, const std::vector<Shared<Item>>& earlier,
                          const BytesOf& bytesOf) {
    std::size_t bytes = listBytes(items);
    std::vector<const Item*> sorted;  // made only if items have changed places
    const auto isShared = [&](std::size_t i) {
        if (i < earlier.size() && items[i].sharesWith(earlier[i])) return true;
        if (i < earlier.size() && items[i]->id == earlier[i]->id) return false;
        if (sorted.empty()) {
            for (const Item& item : earlier) sorted.push_back(&item);
            std::ranges::sort(sorted);
        }
        return std::ranges::binary_search(sorted, &*items[i]);
    };
    for (std::size_t i = 0; i < items.size(); ++i)
        if (!isShared(i))
            bytes += sizeof(Item) + kAllocationOverhead +
                     bytesOf(*items[i], i < earlier.size() ? &*earlier[i] : nullptr);
    return bytes;
}

std::size_t markerBytes(const Box& box) {
    std::size_t bytes =
        textBytes(box.name) + textBytes(box.kind) + textBytes(box.unknownKeys) + listBytes(box.data);
    for (const auto& [key, value] : box.data) bytes += textBytes(key) + textBytes(value);
    return bytes;
}

std::size_t markerBytes(const NamedPoint& point) {
    return textBytes(point.name) + textBytes(point.unknownKeys);
}

template <class Item>
std::size_t markersBytes(const SharedList<Item>& markers) {
    if (markers.empty()) return 0;
    std::size_t bytes = sizeof(markers.items()) + kAllocationOverhead + listBytes(markers.items());
    for (const Item& marker : markers) bytes += markerBytes(marker);
    return bytes;
}

std::size_t frameBytes(const Frame& frame, const Frame* earlier) {
    std::size_t bytes = listBytes(frame.events) + listBytes(frame.spans);
    if (earlier == nullptr || !frame.boxes.sharesWith(earlier->boxes)) bytes += markersBytes(frame.boxes);
    if (earlier == nullptr || !frame.points.sharesWith(earlier->points)) bytes += markersBytes(frame.points);
    for (const SpanPiece& piece : frame.spans) bytes += textBytes(piece.name) + textBytes(piece.unknownKeys);
    for (const std::string& event : frame.events) bytes += textBytes(event);
    return bytes + textBytes(frame.importedName) + textBytes(frame.unknownKeys);
}

// A path is held twice: whole, and as a list of its parts.
std::size_t pathBytes(const Path& path) {
    return 2 * textBytes(path.native()) + std::distance(path.begin(), path.end()) * 2 * sizeof(Path);
}

std::size_t sheetBytes(const Sheet& sheet, const Sheet* /*earlier*/) {
    std::size_t bytes = pathBytes(sheet.path) + listBytes(sheet.slicing.excluded) + listBytes(sheet.layers);
    for (const Layer& layer : sheet.layers) bytes += pathBytes(layer.path);
    return bytes + textBytes(sheet.unknownKeys);
}

std::size_t variantBytes(const Variant& variant) {
    std::size_t bytes = listBytes(variant.choices) + listBytes(variant.swaps);
    for (const LayerChoice& choice : variant.choices) bytes += pathBytes(choice.path);
    return bytes;
}

std::size_t sourceBytes(const Source& source) {
    std::size_t bytes = listBytes(source.clips);
    for (const std::vector<Path>* paths : {&source.files, &source.images})
        for (const Path& path : *paths) bytes += sizeof(Path) + pathBytes(path);
    for (const SourceClip& clip : source.clips) {
        bytes += listBytes(clip.frames);
        for (const SourceFrame& frame : clip.frames)
            bytes += textBytes(frame.name) + listBytes(frame.boxes) + listBytes(frame.spans);
    }
    return bytes;
}

std::size_t bytesBeyond(const Document& doc, const Document& earlier) {
    const ClipFinder earlierClips(earlier);
    const auto clipBytes = [&](const Clip& clip, const Clip* /*inItsPlace*/) {
        const Clip* old = earlierClips.find(clip.id);
        const std::vector<Shared<Frame>> none;
        return textBytes(clip.name) + textBytes(clip.next) + textBytes(clip.state) +
               textBytes(clip.unknownKeys) +
               unsharedBytes(clip.frames, old != nullptr ? old->frames : none, frameBytes);
    };
    std::size_t bytes = doc.sprites.bytesBeyond(earlier.sprites) +
                        unsharedBytes(doc.clips, earlier.clips, clipBytes) +
                        unsharedBytes(doc.sheets, earlier.sheets, sheetBytes) + listBytes(doc.targets) +
                        textBytes(doc.unknownKeys);
    bytes += listBytes(doc.sounds);
    for (const Sound& sound : doc.sounds)
        bytes += textBytes(sound.event) + pathBytes(sound.path) + textBytes(sound.unknownKeys);
    bytes += listBytes(doc.attachments);
    for (const Attachment& attachment : doc.attachments) bytes += pathBytes(attachment.project);
    for (const ExportTarget& target : doc.targets)
        bytes += pathBytes(target.path) + textBytes(target.unknownKeys);
    for (std::size_t i = 0; i < doc.sources.size(); ++i)
        if (i >= earlier.sources.size() || !doc.sources[i].sharesWith(earlier.sources[i]))
            bytes += sourceBytes(doc.sources[i]);
    for (std::size_t i = 0; i < doc.variants.size(); ++i)
        if (i >= earlier.variants.size() || !doc.variants[i].sharesWith(earlier.variants[i]))
            bytes += variantBytes(doc.variants[i]);
    if (doc.stage.sharesWith(earlier.stage)) return bytes;
    for (const KeyBinding& binding : doc.stage->bindings) bytes += listBytes(binding.combo);
    return bytes + sizeof(Stage) + listBytes(doc.stage->instances) + listBytes(doc.stage->bindings);
}

std::size_t selectionBytes(const Selection& selection) {
    return listBytes(selection.clips) + listBytes(selection.frames) + listBytes(selection.sprites);
}

}  // namespace

History::History(Document start, std::size_t byteLimit) : byteLimit_(byteLimit) {
    entries_.push_back({.doc = std::move(start)});
}

bool History::record(std::string name, Document doc, Selection before, Selection after) {
    if (doc == this->doc()) return false;
    dropRedo();
    const std::size_t bytes =
        sizeof(Entry) + bytesBeyond(doc, this->doc()) + selectionBytes(before) + selectionBytes(after);
    entries_.push_back({std::move(name), std::move(doc), std::move(before), std::move(after), bytes});
    bytes_ += bytes;
    while (bytes_ > byteLimit_ && entries_.size() > 2) {
        entries_.pop_front();
        bytes_ -= std::exchange(entries_.front().bytes, 0);
    }
    position_ = entries_.size() - 1;
    return true;
}

void History::amend(Document doc, Selection after) {
    std::string name = position_ > 0 ? entries_[position_].name : "Edit";
    Selection before = position_ > 0 ? entries_[position_].before : after;
    undo();
    dropRedo();
    record(std::move(name), std::move(doc), std::move(before), std::move(after));
}

void History::undo() {
    if (undoable() != nullptr) --position_;
}

void History::redo() {
    if (redoable() != nullptr) ++position_;
}

void History::dropRedo() {
    for (; entries_.size() > position_ + 1; entries_.pop_back()) bytes_ -= entries_.back().bytes;
}

}  // namespace flipsheet::edit
