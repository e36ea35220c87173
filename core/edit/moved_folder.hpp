#pragma once

#include <map>

#include "core/model/document.hpp"

namespace flipsheet::edit {

// Puts every path that lay under one folder under another. Documents that shared a sheet still do afterwards.
class FolderMove {
public:
    FolderMove(Path from, Path to) : from_(std::move(from)), to_(std::move(to)) {}

    Path operator()(const Path& path) const;
    Document operator()(Document doc);

    const Path& from() const { return from_; }
    const Path& to() const { return to_; }

private:
    // By the address of the first of each pair, which holding it keeps from being used again.
    template <class Item>
    using Moved = std::map<const Item*, std::pair<Shared<Item>, Shared<Item>>>;

    template <class Item>
    static void moveEach(std::vector<Shared<Item>>& items, Moved<Item>& moved, const auto& change);

    Path from_, to_;
    Moved<Sheet> sheets_;
    Moved<Variant> variants_;
    Moved<Source> sources_;
};

}  // namespace flipsheet::edit
