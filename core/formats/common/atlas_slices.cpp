#include "core/formats/common/atlas_slices.hpp"

#include <fmt/core.h>

#include "core/base/limits.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"

namespace flipsheet::formats {
namespace {

using Key = AnimationSlice::Key;

bool isNamedAsOrigin(const AnimationSlice& slice) {
    const std::string name = lowerCase(trimmed(slice.name));
    return name == "origin" || name == "pivot" || name == "anchor";
}

bool hasPivot(const AnimationSlice& slice) {
    return std::ranges::any_of(slice.keys, [](const Key& key) { return key.pivot.has_value(); });
}

std::string kindOf(const std::string& sliceName) {
    const std::string name = lowerCase(sliceName);
    const auto has = [&](std::string_view word) { return name.find(word) != std::string::npos; };
    if (has("hurt")) return "hurt";
    if (name.starts_with("hit") || name.ends_with("hit") || has("hitbox") || has("attack")) return "hit";
    if (has("solid") || has("colli")) return "solid";
    return "slice";
}

// User data of one word is the box's kind.
Box boxOf(const AnimationSlice& slice) {
    Box box{.name = repairedUtf8(slice.name), .kind = kindOf(slice.name)};
    if (slice.note.find_first_of(" \n=:,;{") != std::string::npos)
        box.data.emplace_back("data", repairedUtf8(slice.note));
    else if (!slice.note.empty())
        box.kind = repairedUtf8(slice.note);
    return box;
}

// Null before the first.
const Key* keyAt(const std::vector<Key>& keys, int frame) {
    const auto after = std::ranges::upper_bound(keys, frame, {}, &Key::frame);
    return after == keys.begin() ? nullptr : &after[-1];
}

}  // namespace

Slices::Slices(std::vector<AnimationSlice> slices) {
    for (AnimationSlice& slice : slices) std::ranges::stable_sort(slice.keys, {}, &Key::frame);
    auto origin = std::ranges::find_if(slices, isNamedAsOrigin);
    const bool onlyOrigin = origin != slices.end();
    if (!onlyOrigin) origin = std::ranges::find_if(slices, hasPivot);
    // Where its slice is hidden the origin stays put, or the picture would jump.
    if (origin != slices.end())
        std::ranges::copy_if(origin->keys, std::back_inserter(originKeys_),
                             [](const Key& key) { return !key.bounds.empty(); });
    if (onlyOrigin) slices.erase(origin);
    for (AnimationSlice& slice : slices) boxes_.push_back({boxOf(slice), std::move(slice.keys)});
}

Status Slices::fitOn(std::size_t frames) const {
    std::size_t bytes = 0;
    for (const auto& [box, keys] : boxes_)
        bytes += sizeof(Box) + box.name.size() + box.kind.size() +
                 (box.data.empty() ? 0 : box.data[0].second.size());
    if (bytes * frames <= kMaxDefinitionBytes) return {};
    return Error{fmt::format("{} on {} frames would make a project past the limit of {} MB",
                             counted(std::ssize(boxes_), "slice"), frames, kMaxDefinitionBytes >> 20)};
}

std::optional<Vec2> Slices::originAt(int frame) const {
    if (originKeys_.empty()) return {};
    const Key& key = *keyAt(originKeys_, std::max(frame, originKeys_.front().frame));
    return toVec2(key.bounds.corner()) + (key.pivot ? toVec2(*key.pivot) : bottomCentre(key.bounds.size()));
}

std::vector<Box> Slices::boxesAt(int frame) const {
    std::vector<Box> boxes;
    for (const auto& [box, keys] : boxes_)
        if (const Key* key = keyAt(keys, frame); key != nullptr && !key->bounds.empty())
            boxes.emplace_back(box).rect = key->bounds;
    return boxes;
}

}  // namespace flipsheet::formats
