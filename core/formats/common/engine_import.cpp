#include "core/formats/common/engine_import.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "core/base/limits.hpp"
#include "core/base/unicode.hpp"
#include "core/base/yield.hpp"
#include "core/pack/names.hpp"

namespace flipsheet::formats {
namespace {

bool isWithinLimits(const Rect& rect) {
    return std::ranges::all_of(std::array{rect.x, rect.y, rect.w, rect.h},
                               [](int value) { return value >= -kMaxCoordinate && value <= kMaxCoordinate; });
}

// What remains of the picture stays where it was drawn.
Sprite cutTo(Sprite sprite, const Rect& kept) {
    const Rect stored = sprite.rect;
    const Point cut = kept.corner() - stored.corner();
    const Point upright = sprite.turn == Turn::None        ? cut
                          : sprite.turn == Turn::Clockwise ? Point{cut.y, stored.right() - kept.right()}
                                                           : Point{stored.bottom() - kept.bottom(), cut.x};
    const Rect whole = sprite.untrimmed.empty() ? rectOf(sprite.uprightSize()) : sprite.untrimmed;
    sprite.untrimmed = whole.moved(Point{} - upright);
    sprite.origin = sprite.origin - toVec2(upright);
    sprite.rect = kept;
    return sprite;
}

}  // namespace

Result<EngineImport::Texture> EngineImport::texture(const Path& file) {
    auto known = textures_.find(file);
    if (known == textures_.end()) known = textures_.emplace(file, load(file)).first;
    return known->second;
}

Result<EngineImport::Texture> EngineImport::load(const Path& file) {
    const std::optional<Path> found = files_.findFile(file);
    if (!found) return Error{"the image " + files_.nameInMessages(file) + " was not found"};
    if (const auto known = textures_.find(*found); known != textures_.end()) return known->second;
    const Result<ImageRef> pixels = files_.pixels(*found);
    if (!pixels) return pixels.error();
    const Texture texture{static_cast<SheetId>(loaded_.size() + 1), (*pixels)->size()};
    loaded_.push_back({{.id = texture.sheet, .path = *found, .size = texture.size}, *pixels});
    textures_.emplace(*found, texture);
    return texture;
}

Result<SpriteId> EngineImport::sprite(Sprite wanted) {
    if (!isWithinLimits(wanted.rect) || !isWithinLimits(wanted.untrimmed) ||
        !(std::abs(wanted.origin.x) <= kMaxCoordinate && std::abs(wanted.origin.y) <= kMaxCoordinate))
        return Error{fmt::format("a rectangle or an origin is past the limit of {} px", kMaxCoordinate)};
    Loaded& page = loaded_.at(static_cast<std::size_t>(wanted.sheet) - 1);
    const Rect kept = intersect(wanted.rect, page.pixels->bounds());
    if (kept.empty()) {
        if (!page.clearPixel) page.clearPixel.emplace(findClearPixel(*page.pixels));
        if (!*page.clearPixel)
            return Error{"a frame shows nothing, and " + page.sheet.path.filename().string() +
                         " has no clear pixel to stand for it"};
        if (wanted.untrimmed.empty()) wanted.untrimmed = rectOf(wanted.uprightSize());
        wanted.rect = **page.clearPixel;
        wanted.turn = Turn::None;
    } else if (kept != wanted.rect) {
        wanted = cutTo(std::move(wanted), kept);
    }
    const Rect stored = rectOf(wanted.uprightSize());
    const Rect whole = wanted.untrimmed.empty() ? stored : unite(wanted.untrimmed, stored);
    wanted.untrimmed = whole == stored ? Rect{} : whole;

    const auto edges = [](const Rect& rect) { return Edges{rect.x, rect.y, rect.w, rect.h}; };
    SpriteId& id = sprites_[{wanted.sheet, edges(wanted.rect), edges(wanted.untrimmed), wanted.turn,
                             wanted.origin.x, wanted.origin.y}];
    if (id == SpriteId{}) id = doc_.sprites.add(std::move(wanted));
    return id;
}

Status EngineImport::addClip(Clip clip) {
    frames_ += std::max<std::size_t>(clip.frames.size(), 1);
    if (frames_ > kMaxFrames) return tooMany("frames");
    clip.id = static_cast<ClipId>(doc_.clips.size() + 1);
    clip.name = repairedUtf8(clip.name);
    for (int number = 0; Shared<Frame> & frame : clip.frames) {
        if (frame->duration < Ticks{0} || frame->duration > kMaxDuration)
            return Error{"a duration is negative, or past the limit of an hour"}.within(
                "clip " + quotedBriefly(clip.name));
        frame.update([&](Frame& numbered) { numbered.id = static_cast<FrameId>(++number); });
    }
    doc_.clips.emplace_back(std::move(clip));
    return {};
}

void EngineImport::leaveOut(const std::string& clip, const Error& cause) {
    constexpr std::size_t kMostCauses = 50;
    auto same = std::ranges::find(leftOut_, cause.message, &decltype(leftOut_)::value_type::first);
    if (same == leftOut_.end() && leftOut_.size() > kMostCauses) --same;
    if (same == leftOut_.end())
        same =
            leftOut_.insert(same, {leftOut_.size() < kMostCauses ? cause.message : "of further faults", {}});
    same->second.push_back(quotedBriefly(clip));
}

void EngineImport::warn(std::string warning) {
    constexpr std::size_t kMostWarnings = 200;
    if (warnings_.size() < kMostWarnings && std::ranges::count(warnings_, warning) == 0)
        warnings_.push_back(std::move(warning));
}

Result<Import> EngineImport::finish(std::string emptyBecause) && {
    if (doc_.clips.empty()) {
        if (!leftOut_.empty()) return Error{leftOut_.front().first};
        return Import{.emptyBecause = std::move(emptyBecause)};
    }
    for (const auto& [cause, clips] : leftOut_)
        warnings_.push_back(fmt::format("Left out, because {}: {}.", cause, pack::listedBriefly(clips)));

    // A clip that failed halfway leaves sprites and textures that nothing shows.
    std::set<SpriteId> shown = std::move(kept_);
    for (const Clip& clip : doc_.clips)
        for (const Frame& frame : clip.frames) shown.insert(frame.sprite);
    doc_.sprites.eraseIf([&](const Sprite& sprite) { return !shown.contains(sprite.id); });
    std::set<SheetId> used;
    for (const Sprite& sprite : doc_.sprites) used.insert(sprite.sheet);
    for (Loaded& page : loaded_)
        if (used.contains(page.sheet.id)) doc_.sheets.emplace_back(std::move(page.sheet));
    return Import{withUniqueClipNames(std::move(doc_)), std::move(warnings_)};
}

std::optional<Rect> findClearPixel(const Image& image) {
    for (int y = 0; y < image.height(); ++y, mayYield())
        for (int x = 0; x < image.width(); ++x)
            if (image.at(x, y).a == 0) return Rect{x, y, 1, 1};
    return {};
}

Ticks fromStoredSeconds(double seconds) {
    constexpr double kFarBeyondLimits = 1e6;
    if (!(std::abs(seconds) < kFarBeyondLimits)) return seconds < 0 ? -2 * kMaxDuration : 2 * kMaxDuration;
    // Godot 3 writes six digits.
    const double slack = 1e-7 + 5e-6 * std::abs(seconds);
    for (const int rate : {60, 1000, 24, 120, 144, 14, 9, 16, 32, 18}) {
        const double steps = std::round(seconds * rate);
        if (std::abs(steps / rate - seconds) <= slack) return fromSeconds(steps / rate);
    }
    return fromSeconds(seconds);
}

}  // namespace flipsheet::formats
