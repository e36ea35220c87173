#include "core/pack/cutouts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string_view>

#include "core/base/yield.hpp"
#include "core/image/simd.hpp"
#include "core/model/placement.hpp"

namespace flipsheet::pack {
namespace {

std::uint64_t hashOf(const Cutout& cutout) {
    std::vector<Rgba> row(cutout.area.w);
    const std::string_view bytes(reinterpret_cast<const char*>(row.data()), row.size() * sizeof(Rgba));
    std::uint64_t hash = 0;
    for (int y = 0; y < cutout.area.h; ++y, mayYield()) {
        readRow(cutout, y, row.data());
        hash = hash * 0x9E3779B97F4A7C15U + std::hash<std::string_view>{}(bytes);
    }
    return hash;
}

bool samePixels(const Cutout& a, const Cutout& b) {
    if (a.area.size() != b.area.size()) return false;
    std::vector<Rgba> rowA(a.area.w), rowB(a.area.w);
    for (int y = 0; y < a.area.h; ++y, mayYield()) {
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
    int x = 0;
    for (; x + simd::kPixels <= area.w; x += simd::kPixels)
        simd::store(out + x, simd::visibleOnly(simd::load<simd::Pixels>(row + x)));
    for (; x < area.w; ++x) out[x] = row[x].a == 0 ? Rgba{} : row[x];
    if (cutout.flipX) std::reverse(out, out + area.w);
}

Cutouts::Cutouts(const Document& doc, const SheetImages& images, std::span<const SheetImages> otherVariants,
                 bool shareIdentical)
    : doc_(doc), images_(images), otherVariants_(otherVariants), shareIdentical_(shareIdentical) {
    for (const Sheet& sheet : doc.sheets) sheets_.emplace(sheet.id, &sheet);
}

Result<Cutouts::Found> Cutouts::add(const Frame& frame) {
    const std::tuple key{frame.sprite, frame.flipX, frame.flipY};
    if (const auto known = bySprite_.find(key); known != bySprite_.end()) return known->second;

    const Sprite& sprite = doc_.spriteOf(frame);
    const auto sheets = imagesOf(sprite.sheet);
    if (!sheets) return sheets.error();
    const bool turned = sprite.turn != Turn::None;
    const Rect whole = turned ? rectOf(sprite.uprightSize()) : sprite.rect;
    InVariants cutouts;
    Rect art;
    for (const ImageRef& sheet : **sheets) {
        const ImageRef source = turned ? share(framePicture(*sheet, sprite, Frame{})) : sheet;
        art = unite(art, artBounds(*source, whole));
        cutouts.push_back({source, {}, frame.flipX, frame.flipY});
    }
    for (Cutout& cutout : cutouts) {
        cutout.area = art;
        if (!cutout.source->bounds().contains(art))
            return Error{
                fmt::format("an image that a variant has for {} is only {}x{} px, and lacks some frames",
                            sheets_.at(sprite.sheet)->path.filename().string(), cutout.source->width(),
                            cutout.source->height())};
    }

    Found found{.index = indexFor(std::move(cutouts))};
    if (!art.empty())
        found.within = {frame.flipX ? whole.right() - art.right() : art.x - whole.x,
                        frame.flipY ? whole.bottom() - art.bottom() : art.y - whole.y, art.w, art.h};
    bySprite_.emplace(key, found);
    return found;
}

Result<const std::vector<ImageRef>*> Cutouts::imagesOf(SheetId id) {
    if (const auto known = loaded_.find(id); known != loaded_.end()) return &known->second;
    const auto sheet = sheets_.find(id);
    if (sheet == sheets_.end()) return Error{"a sprite belongs to a sheet that the project does not have"};
    std::vector<ImageRef> images;
    for (std::size_t variant = 0; variant <= otherVariants_.size(); ++variant) {
        const auto image = (variant == 0 ? images_ : otherVariants_[variant - 1])(*sheet->second);
        if (!image) return image.error();
        images.push_back(*image);
    }
    return &loaded_.emplace(id, std::move(images)).first->second;
}

int Cutouts::indexFor(InVariants cutouts) {
    const int next = static_cast<int>(cutouts_.size());
    if (shareIdentical_) {
        std::uint64_t hash = 0;
        for (const Cutout& cutout : cutouts) hash += hashOf(cutout);
        for (auto [same, end] = byHash_.equal_range(hash); same != end; ++same)
            if (std::ranges::equal(cutouts_[same->second], cutouts, samePixels)) return same->second;
        byHash_.emplace(hash, next);
    }
    cutouts_.push_back(std::move(cutouts));
    return next;
}

}  // namespace flipsheet::pack
