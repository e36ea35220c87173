#include "core/edit/history.hpp"

#include <unordered_set>

namespace flipsheet {
namespace {

constexpr std::size_t kAllocationOverhead = 32;

template <class Item>
std::size_t listBytes(const std::vector<Item>& items) {
    return items.empty() ? 0 : items.capacity() * sizeof(Item) + kAllocationOverhead;
}

// Adds up `bytesOf` for the items that `earlier` does not hold too.
template <class Item, class BytesOf>
std::size_t unsharedBytes(const std::vector<Shared<Item>>& items, const std::vector<Shared<Item>>& earlier,
                          const BytesOf& bytesOf) {
    std::size_t bytes = listBytes(items);
    std::unordered_set<const Item*> moved;
    for (std::size_t i = 0; i < earlier.size(); ++i)
        if (i >= items.size() || !items[i].sharesWith(earlier[i])) moved.insert(&*earlier[i]);
    for (std::size_t i = 0; i < items.size(); ++i)
        if ((i >= earlier.size() || !items[i].sharesWith(earlier[i])) && !moved.contains(&*items[i]))
            bytes += sizeof(Item) + kAllocationOverhead + bytesOf(*items[i]);
    return bytes;
}

std::size_t bytesBeyond(const Document& doc, const Document& earlier) {
    const auto frameBytes = [](const Frame& frame) {
        std::size_t bytes = listBytes(frame.boxes) + listBytes(frame.points) + listBytes(frame.events);
        for (const Box& box : frame.boxes) bytes += listBytes(box.data);
        return bytes + frame.unknownKeys.size();
    };
    const auto clipBytes = [&](const Clip& clip) {
        const Clip* old = earlier.clip(clip.id);
        const std::vector<Shared<Frame>> none;
        return clip.name.size() + unsharedBytes(clip.frames, old != nullptr ? old->frames : none, frameBytes);
    };
    const auto sheetBytes = [](const Sheet& sheet) {
        return 4 * sheet.path.native().size() + listBytes(sheet.slicing.excluded);
    };
    return doc.sprites.bytesBeyond(earlier.sprites) + unsharedBytes(doc.clips, earlier.clips, clipBytes) +
           unsharedBytes(doc.sheets, earlier.sheets, sheetBytes) + listBytes(doc.targets) +
           doc.unknownKeys.size() +
           (doc.stage.sharesWith(earlier.stage) ? 0 : sizeof(Stage) + listBytes(doc.stage->instances));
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
    if (position_ == 0) return;
    std::string name = entries_[position_].name;
    Selection before = entries_[position_].before;
    --position_;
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

}  // namespace flipsheet
