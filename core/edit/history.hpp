#pragma once

#include <cstddef>
#include <deque>
#include <string>

#include <functional>
#include "core/edit/selection.hpp"

namespace flipsheet::edit {

// Undo as a row of snapshots that share whatever they have in common.
class History {
public:
    static constexpr std::size_t kDefaultByteLimit = 90'000'000;

    struct Entry {
        std::string name{};  // of the edit that led here
        Document doc{};
        Selection before{};
        Selection after{};
        std::size_t bytes = 0;  // beyond the entry before
    };

    explicit History(Document start, std::size_t byteLimit = kDefaultByteLimit);

    const Document& doc() const { return entries_[position_].doc; }

    // Gives false, and records nothing, if the document is unchanged. The oldest steps go once the
    // steps together pass the byte limit.
    bool record(std::string name, Document doc, Selection before, Selection after);
    // Folds a further change into the latest step, as a run of nudges is one step.
    void amend(Document doc, Selection after);

    // Changes every step alike, for what is no edit and must not be undone.
    void rewrite(const std::function<Document(Document)>& change) {
        for (Entry& entry : entries_) entry.doc = change(std::move(entry.doc));
    }

    // Null at either end.
    const Entry* undoable() const { return position_ > 0 ? &entries_[position_] : nullptr; }
    const Entry* redoable() const {
        return position_ + 1 < entries_.size() ? &entries_[position_ + 1] : nullptr;
    }
    void undo();
    void redo();

    const std::deque<Entry>& entries() const { return entries_; }
    std::size_t position() const { return position_; }
    std::size_t bytes() const { return bytes_; }

private:
    void dropRedo();

    std::deque<Entry> entries_;
    std::size_t position_ = 0;
    std::size_t bytes_ = 0;
    std::size_t byteLimit_;
};

}  // namespace flipsheet::edit
