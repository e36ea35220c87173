#include "core/pack/baking.hpp"

#include <fmt/core.h>

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/model/placement.hpp"
#include "core/pack/flipped_holders.hpp"
#include "core/pack/repack.hpp"

namespace flipsheet::pack {
namespace {

Document withoutEmptyClips(Document doc, std::vector<std::string>& warnings) {
    std::vector<std::string> empty;
    for (const Clip& clip : doc.clips)
        if (clip.frames.empty()) empty.push_back(quotedBriefly(clip.name));
    std::erase_if(doc.clips, [](const Clip& clip) { return clip.frames.empty(); });
    if (!empty.empty())
        warnings.push_back(fmt::format("Left out for having no frames: {}.", clipsNamed(empty)));
    return doc;
}

void nameClips(Baked& baked, const Recipe& recipe) {
    std::vector<std::string> changes;
    for (std::string& name : distinctNames(baked.doc.clips, recipe.names)) {
        const Clip& clip = baked.doc.clips[baked.clips.size()];
        if (name != clip.name) changes.push_back(quotedBriefly(clip.name) + " became " + quotedBriefly(name));
        baked.clips.push_back({.name = std::move(name)});
    }
    if (!changes.empty())
        baked.warnings.push_back(
            fmt::format("{} cannot hold every name as it is: {}.", recipe.title, listedBriefly(changes)));
}

// Gives how far a boundary has moved at most.
Result<Ticks> timeClip(BakedClip& baked, const Clip& clip, Clock clock, EntryBudget& steps,
                       EntryBudget& entries) {
    auto played = unroll(clip, steps);
    if (!played) return played.error();
    baked.played = *std::move(played);
    baked.shown = shownSteps(baked.played);
    if (clock == Clock::Millis) {
        Rounded rounded = roundedTo(baked.shown, std::chrono::milliseconds{1});
        baked.shown = std::move(rounded.timeline);
        return rounded.worstShift;
    }
    if (clock == Clock::Even) {
        auto even = evenEntries(clip, baked.shown, entries);
        if (!even) return even.error();
        baked.even = *std::move(even);
    }
    return baked.even.worstShift;
}

Status timeClips(Baked& baked, const Recipe& recipe) {
    if (recipe.clock == Clock::Own) return {};
    EntryBudget steps(recipe.mostEntries), entries(recipe.mostEntries);
    std::vector<std::string> moved;
    Ticks worst{0};
    for (std::size_t index = 0; index < baked.clips.size(); ++index) {
        const Clip& clip = baked.doc.clips[index];
        const auto shift = timeClip(baked.clips[index], clip, recipe.clock, steps, entries);
        if (!shift) return shift.error().within("clip " + quotedBriefly(clip.name));
        if (toMillis(*shift) >= 0.005) moved.push_back(quotedBriefly(clip.name));
        worst = std::max(worst, *shift);
    }
    if (!moved.empty())
        baked.warnings.push_back(fmt::format(
            "{} {}; frame changes were rounded by up to {} ms in {}.", recipe.title,
            recipe.clock == Clock::Millis ? "counts whole milliseconds" : "has one frame rate a clip",
            formatNumber(toMillis(worst), 2), clipsNamed(moved)));
    return {};
}

Result<Repacked> packPages(Baked& baked, const SheetImages& images, const PackSettings& asked,
                           const Recipe& recipe, Progress& progress) {
    PackSettings settings = asked;
    if (recipe.wholeCells && settings.layout == PackLayout::Atlas) settings.layout = PackLayout::Grid;
    if (recipe.wholeCells) settings.trim = false;
    if (recipe.cellForEachFrame) settings.shareIdentical = false;
    auto packed = repack(baked.doc, images, settings, recipe.firstPage, progress, recipe.otherVariants);
    if (!packed || !recipe.onePage || packed->pages.size() == 1) return packed;

    settings.maxSize = kMaxImageSide;
    packed->pages.clear();
    packed = repack(baked.doc, images, settings, recipe.firstPage, progress, recipe.otherVariants);
    if (!packed) return packed;
    if (packed->pages.size() > 1)
        return Error{
            fmt::format("{0} cannot hold several pages, and the frames do not fit on one of {1}x{1}; "
                        "export fewer clips",
                        recipe.title, kMaxImageSide)};
    baked.warnings.push_back(
        fmt::format("{} cannot hold several pages; its one page is {}x{}, past the largest size of {}.",
                    recipe.title, packed->pages[0]->width(), packed->pages[0]->height(), asked.maxSize));
    return packed;
}

void placePictures(Baked& baked) {
    for (std::size_t index = 0; index < baked.clips.size(); ++index) {
        BakedClip& clip = baked.clips[index];
        clip.clip = baked.doc.clips[index];
        clip.canvas = clipCanvas(baked.doc, clip.clip);
        baked.canvas = unite(baked.canvas, clip.canvas);
        for (const Frame& frame : clip.clip->frames) {
            const Sprite& sprite = baked.doc.spriteOf(frame);
            clip.pictures.push_back(
                {static_cast<int>(sprite.sheet) - 1, sprite.rect, placement(sprite, frame)});
        }
    }
}

}  // namespace

Result<Baked> bake(const Document& doc, const SheetImages& images, const PackSettings& settings,
                   const Recipe& recipe, Progress& progress) {
    Baked baked;
    baked.doc = withoutEmptyClips(doc, baked.warnings);
    if (baked.doc.clips.empty()) return Error{"there are no frames to export"};
    if (recipe.holds.points) warnOfFlippedHolders(baked.doc, baked.warnings);
    for (std::string& warning : lossWarnings(baked.doc, recipe.title, recipe.holds))
        baked.warnings.push_back(std::move(warning));
    nameClips(baked, recipe);
    if (const Status timed = timeClips(baked, recipe); !timed) return timed.error();

    auto packed = packPages(baked, images, settings, recipe, progress);
    if (!packed) return packed.error();
    baked.doc = std::move(packed->doc);
    for (const Sheet& page : baked.doc.sheets)
        baked.pages.push_back({page.path.filename().string(), page.size, packed->pages[baked.pages.size()]});
    baked.fullness = packed->fullness;
    placePictures(baked);
    if (recipe.clock == Clock::Exact)
        for (BakedClip& clip : baked.clips) clip.effects = effectsOfSteps(baked.doc, clip.clip, clip.played);
    return baked;
}

}  // namespace flipsheet::pack
