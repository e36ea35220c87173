#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <vector>

#include "core/model/sprite.hpp"

namespace flipsheet::inline model {

// Sprites in order of id. Copies share pages, so changing one sprite copies only its neighbours.
class SpriteTable {
    using Page = std::vector<Sprite>;  // never empty
    using Pages = std::vector<std::shared_ptr<Page>>;

public:
    class Iterator {
    public:
        Iterator(Pages::const_iterator page, std::size_t index) : page_(page), index_(index) {}
        const Sprite& operator*() const { return (**page_)[index_]; }
        Iterator& operator++() {
            if (++index_ == (*page_)->size()) *this = {page_ + 1, 0};
            return *this;
        }
        bool operator==(const Iterator&) const = default;

    private:
        Pages::const_iterator page_;
        std::size_t index_;
    };

    Iterator begin() const { return {pages_.begin(), 0}; }
    Iterator end() const { return {pages_.end(), 0}; }
    bool empty() const { return pages_.empty(); }
    std::size_t size() const;

    // The pointer lasts until the table changes.
    const Sprite* find(SpriteId id) const;

    // Gives the sprite a new id.
    SpriteId add(Sprite sprite);
    // Keeps the sprite's id, replacing any sprite that has it.
    void put(Sprite sprite);
    void eraseIf(const std::function<bool(const Sprite&)>& doomed);

    // The memory that this table holds beyond what it shares with `other`.
    std::size_t bytesBeyond(const SpriteTable& other) const;
    bool operator==(const SpriteTable& other) const;

    // For all kinds of ids. It is here because add() needs it, and is no part of the table's value.
    NewIds newIds{};

private:
    std::size_t pageFor(SpriteId id) const;

    Pages pages_;
};

}  // namespace flipsheet::inline model
