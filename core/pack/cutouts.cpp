#include "core/pack/cutouts.hpp"

#include <array>
#include <bit>
#include <cstring>
#include <string_view>

#include "core/model/placement.hpp"

namespace flipsheet::pack {
namespace {

template <int Count>
void copyVisible(const Rgba* from, Rgba* to) {
    constexpr auto kAlphaBits = std::bit_cast<std::uint32_t>(Rgba{0, 0, 0, 255});
    std::array<std::uint32_t, Count> pixels;
    std::memcpy(pixels.data(), from, sizeof pixels);
    for (std::uint32_t& pixel : pixels) pixel &= 0U - static_cast<std::uint32_t>((pixel & kAlphaBits) != 0);
    std::memcpy(static_cast<void*>(to), pixels.data(), sizeof pixels);
}

std::uint64_t hashOf(const Cutout& cutout) {
    std::vector<Rgba> row(cutout.area.w);
    const std::string_view bytes(reinterpret_cast<const char*>(row.data()), row.size() * sizeof(Rgba));
    std::uint64_t hash = 0;
    for (int y = 0; y < cutout.area.h; ++y) {
        readRow(cutout, y, row.data());
        hash = hash * 0x9E3779B97F4A7C15U + std::hash<std::string_view>{}(bytes);
    }
    return hash;
}

bool samePixels(const Cutout& a, const Cutout& b) {
    if (a.area.size() != b.area.size()) return false;
    std::vector<Rgba> rowA(a.area.w), rowB(a.area.w);
    for (int y = 0; y < a.area.h; ++y) {
        readRow(a, y, rowA.data());
        readRow(b, y, rowB.data());
        if (rowA != rowB) return false;
    }
    return true;
}

}  // namespace

void readRow(const Cutout& cutout, int y, Rgba* out) {
    const Rect& area = cutout.area;
    const Rgba* row = cutout.source->row(cutout.flipY ? area.bottom() - 1 - y : area.y + y) + area.x;
    // In blocks of a fixed size, which the compiler does at once.
    constexpr int kBlock = 4;
    int x = 0;
    for (; x + kBlock <= area.w; x += kBlock) copyVisible<kBlock>(row + x, out + x);
    for (; x < area.w; ++x) copyVisible<1>(row + x, out + x);
    if (cutout.flipX) std::reverse(out, out + area.w);
}

Cutouts::Cutouts(const Document& doc, const SheetImages& images, bool shareIdentical)
    : doc_(doc), images_(images), shareIdentical_(shareIdentical) {
    for (const Sheet& sheet : doc.sheets) sheets_.emplace(sheet.id, &sheet);
}

Result<Cutouts::Found> Cutouts::add(const Frame& frame) {
    const std::tuple key{frame.sprite, frame.flipX, frame.flipY};
    if (const auto known = bySprite_.find(key); known != bySprite_.end()) return known->second;

    const Sprite& sprite = doc_.spriteOf(frame);
    const auto sheet = imageOf(sprite.sheet);
    if (!sheet) return sheet.error();
    const bool turned = sprite.turn != Turn::None;
    const ImageRef source = turned ? share(framePicture(**sheet, sprite, Frame{})) : *sheet;
    const Rect whole = turned ? source->bounds() : sprite.rect;
    const Rect art = artBounds(*source, whole);

    Found found{.index = indexFor({source, art, frame.flipX, frame.flipY})};
    if (!art.empty())
        found.within = {frame.flipX ? whole.right() - art.right() : art.x - whole.x,
                        frame.flipY ? whole.bottom() - art.bottom() : art.y - whole.y, art.w, art.h};
    bySprite_.emplace(key, found);
    return found;
}

Result<ImageRef> Cutouts::imageOf(SheetId id) {
    if (const auto known = loaded_.find(id); known != loaded_.end()) return known->second;
    const auto sheet = sheets_.find(id);
    if (sheet == sheets_.end()) return Error{"a sprite belongs to a sheet that the project does not have"};
    auto image = images_(*sheet->second);
    if (image) loaded_.emplace(id, *image);
    return image;
}

int Cutouts::indexFor(Cutout cutout) {
    const int next = static_cast<int>(cutouts_.size());
    if (shareIdentical_) {
        const std::uint64_t hash = hashOf(cutout);
        for (auto [same, end] = byHash_.equal_range(hash); same != end; ++same)
            if (samePixels(cutouts_[same->second], cutout)) return same->second;
        byHash_.emplace(hash, next);
    }
    cutouts_.push_back(std::move(cutout));
    return next;
}

}  // namespace flipsheet::pack
