#include "core/model/sprite_table.hpp"

#include <algorithm>
#include "core/base/sole_owner.hpp"
#include "core/model/new_ids.hpp"

namespace flipsheet::inline model {
namespace {

// A sprite's page follows from its id alone, so equal tables have equal pages.
int pageNumber(SpriteId id) {
    return static_cast<int>(id) / 64;
}

template <class Page>
auto placeIn(Page& page, SpriteId id) {
    // Ids mostly have no gaps, which spares the search.
    const auto likely = page.empty() ? 0 : static_cast<std::int64_t>(id) - static_cast<int>(page.front().id);
    if (likely >= 0 && likely < std::ssize(page) && page[likely].id == id) return page.begin() + likely;
    return std::partition_point(page.begin(), page.end(), [&](const Sprite& s) { return s.id < id; });
}

}  // namespace

std::size_t SpriteTable::size() const {
    std::size_t count = 0;
    for (const auto& page : pages_) count += page->size();
    return count;
}

std::size_t SpriteTable::pageFor(SpriteId id) const {
    const auto likely = static_cast<std::size_t>(pageNumber(id));
    if (likely < pages_.size() && pageNumber(pages_[likely]->front().id) == pageNumber(id)) return likely;
    const auto before = [&](const auto& page) { return pageNumber(page->front().id) < pageNumber(id); };
    return std::partition_point(pages_.begin(), pages_.end(), before) - pages_.begin();
}

const Sprite* SpriteTable::find(SpriteId id) const {
    const std::size_t index = pageFor(id);
    if (index == pages_.size()) return nullptr;
    const auto place = placeIn(*pages_[index], id);
    return place != pages_[index]->end() && place->id == id ? &*place : nullptr;
}

SpriteId SpriteTable::add(Sprite sprite) {
    newIds.leapOnce(idSeedOf(sprite));
    const SpriteId id = newIds.after(empty() ? SpriteId{} : pages_.back()->back().id);
    sprite.id = id;
    put(std::move(sprite));
    return id;
}

void SpriteTable::put(Sprite sprite) {
    if (const Sprite* present = find(sprite.id); present != nullptr && *present == sprite) return;
    const std::size_t index = pageFor(sprite.id);
    if (index == pages_.size() || pageNumber(pages_[index]->front().id) != pageNumber(sprite.id))
        pages_.insert(pages_.begin() + static_cast<std::ptrdiff_t>(index), std::make_shared<Page>());
    else if (!isSoleOwner(pages_[index]))
        pages_[index] = std::make_shared<Page>(*pages_[index]);

    Page& page = *pages_[index];
    const auto place = placeIn(page, sprite.id);
    if (place != page.end() && place->id == sprite.id)
        *place = std::move(sprite);
    else
        page.insert(place, std::move(sprite));
}

void SpriteTable::eraseIf(const std::function<bool(const Sprite&)>& doomed) {
    for (auto& page : pages_) {
        if (std::none_of(page->begin(), page->end(), std::cref(doomed))) continue;
        page = std::make_shared<Page>(*page);
        std::erase_if(*page, std::cref(doomed));
    }
    std::erase_if(pages_, [](const auto& page) { return page->empty(); });
}

std::size_t SpriteTable::bytesBeyond(const SpriteTable& other) const {
    std::size_t bytes = pages_.capacity() * sizeof(Pages::value_type);
    for (const auto& page : pages_) {
        const std::size_t index = other.pageFor(page->front().id);
        if (index == other.pages_.size() || other.pages_[index] != page)
            bytes += page->capacity() * sizeof(Sprite);
    }
    return bytes;
}

bool SpriteTable::operator==(const SpriteTable& other) const {
    return std::equal(pages_.begin(), pages_.end(), other.pages_.begin(), other.pages_.end(),
                      [](const auto& a, const auto& b) { return a == b || *a == *b; });
}

}  // namespace flipsheet::inline model
