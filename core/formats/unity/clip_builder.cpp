#include "core/formats/unity/clip_builder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <utility>

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/formats/common/frame_names.hpp"
#include "core/formats/image_endings.hpp"
#include "core/formats/unity/meta.hpp"

namespace flipsheet::formats::unity {
namespace {

Sprite placedOn(const EngineImport::Texture& texture, const SpriteSheet& sheet, const MetaSprite& sprite) {
    Rect rect = sheet.isSingle ? rectOf(texture.size) : sprite.rect;
    rect.y = texture.size.h - rect.bottom();
    // A float's fraction misses the pixel that it stands for.
    const auto pixels = [](double fraction, int side) {
        return std::round(fraction * side * 1000) / 1000 + 0.0;
    };
    return {.sheet = texture.sheet,
            .rect = rect,
            .origin = {pixels(sprite.pivot.x, rect.w), pixels(1 - sprite.pivot.y, rect.h)}};
}

bool showsAnySprite(const ObjectCurve& curve) {
    return curve.showsSprites &&
           std::ranges::any_of(curve.keys, [](const ObjectKey& key) { return key.value.id != 0; });
}

// Unity calls a clip by its file. Where that drives several objects, each one's name follows.
std::string clipNameOf(const Animation& animation, const ObjectCurve& curve, bool isOneOfSeveral) {
    std::string stem = animation.file.stem().string();
    if (!isOneOfSeveral || curve.path.empty()) return stem;
    return stem + "_" + curve.path.substr(curve.path.rfind('/') + 1);
}

// We export the clip "walk" as hero_walk.anim, with sprites whose ids follow from their names, walk_0 and on.
std::string withoutExportPrefix(const std::string& name, const MetaSprite& sprite, std::int64_t id) {
    const std::string clip = sprite.name.substr(0, sprite.name.rfind('_'));
    return id == unitySpriteId(sprite.name) && !clip.empty() && name.ends_with("_" + clip) ? clip : name;
}

void addEvents(Clip& clip, const Animation& animation, const ObjectCurve& curve) {
    const std::vector<Ticks> edges = animation.frameEdges(curve);
    std::set<std::pair<std::size_t, std::string_view>> added;
    std::map<std::size_t, std::vector<std::string>> names;
    for (const AnimationEvent& event : animation.events)
        if (const std::size_t frame = frameAt(edges, event.time);
            !event.name.empty() && added.emplace(frame, event.name).second)
            names[frame].push_back(repairedUtf8(event.name));
    for (auto& ofFrame : names)
        clip.frames[ofFrame.first].update([&](Frame& frame) { frame.events = std::move(ofFrame.second); });
}

}  // namespace

Result<EngineImport::Texture> ClipBuilder::textureOf(const SpriteSheet& sheet) {
    const std::string name = sheet.image.filename().string();
    if (!hasImageEnding(sheet.image))
        return Error{name + " is of an image format that Flipsheet does not read"};
    // Our picture of such a file is a grid of all its frames.
    const auto [isAnimated, isNew] = isAnimated_.try_emplace(sheet.image);
    if (isNew) isAnimated->second = files_.holdsAnimation(sheet.image);
    if (isAnimated->second) return Error{name + " is animated itself, and Unity takes only its first frame"};
    return import_.texture(sheet.image);
}

Result<SpriteId> ClipBuilder::add(const Shown& shown) {
    const Result<EngineImport::Texture> texture = textureOf(*shown.sheet);
    if (!texture) return texture.error();
    return import_.sprite(shown.sprite == nullptr ? Sprite{.sheet = texture->sheet}
                                                  : placedOn(*texture, *shown.sheet, *shown.sprite));
}

Result<std::vector<ClipBuilder::Shown>> ClipBuilder::spritesOf(const Animation& animation,
                                                               const ObjectCurve& curve) {
    std::vector<Shown> frames(curve.frameCount);
    const SpriteSheet* lacking = nullptr;
    for (std::size_t frame = 0; frame < frames.size(); ++frame) {
        const Reference& value = curve.keys[frame].value;
        if (value.id == 0) continue;
        const Result<SpriteSheet>& sheet = assets_.sheetOf(value.guid, animation.file);
        if (!sheet) return sheet.error();
        if (const auto place = sheet->placeById.find(value.id); place != sheet->placeById.end())
            frames[frame] = {&*sheet, &sheet->sprites[place->second]};
        else
            lacking = &*sheet;
    }
    if (lacking == nullptr) return frames;
    const std::string file = animation.file.filename().string(), image = lacking->image.filename().string();
    if (std::ranges::none_of(frames, [](const Shown& shown) { return shown.sprite != nullptr; }))
        return Error{fmt::format("{} no longer has the sprites that {} names", image, file)};
    import_.warn(fmt::format(
        "{} no longer has some sprites that {} names; those frames show nothing, as in Unity.", image, file));
    return frames;
}

Result<Clip> ClipBuilder::clipOf(const Animation& animation, const ObjectCurve& curve,
                                 const std::string& name) {
    const Result<std::vector<Shown>> frames = spritesOf(animation, curve);
    if (!frames) return frames.error();
    const auto first =
        std::ranges::find_if(*frames, [](const Shown& shown) { return shown.sprite != nullptr; });
    const Reference& firstValue = curve.keys[static_cast<std::size_t>(first - frames->begin())].value;
    Clip clip{.name = withoutExportPrefix(name, *first->sprite, firstValue.id), .playback = {animation.mode}};
    const std::vector<Ticks> edges = animation.frameEdges(curve);
    Shown latest = *first;
    for (const Shown& shown : *frames) {
        if (shown.sprite != nullptr) latest = shown;
        Result<SpriteId> sprite = add({latest.sheet, shown.sprite});
        if (!sprite && shown.sprite == nullptr) {
            sprite = add(latest);
            if (sprite)
                import_.warn(
                    fmt::format("{} has no clear pixel, so the empty frames of {} show their neighbour.",
                                latest.sheet->image.filename().string(), quotedBriefly(clip.name)));
        }
        if (!sprite) return sprite.error();
        const std::size_t place = clip.frames.size();
        clip.frames.emplace_back(Frame{.sprite = *sprite, .duration = edges[place + 1] - edges[place]});
    }
    return clip;
}

Status ClipBuilder::addCurves(const std::shared_ptr<const Animation>& animation, const std::string& guid) {
    const bool hasSeveral = std::ranges::count_if(animation->curves, showsAnySprite) > 1;
    const auto isWanted = [&](const ObjectKey& key) { return guid.empty() || key.value.guid == guid; };
    bool hasEvents = false;
    for (const ObjectCurve& curve : animation->curves) {
        if (!showsAnySprite(curve) || std::ranges::none_of(curve.keys, isWanted)) continue;
        const std::string name = clipNameOf(*animation, curve, hasSeveral);
        Result<Clip> clip = clipOf(*animation, curve, name);
        if (!clip) {
            import_.leaveOut(name, clip.error());
            continue;
        }
        // A game that plays all of a file's clips together should hear each event once.
        if (!std::exchange(hasEvents, true)) addEvents(*clip, *animation, curve);
        if (Status added = import_.addClip(*std::move(clip)); !added) return added;
        sources_.push_back({animation, &curve});
    }
    return {};
}

Status ClipBuilder::addNamedSeries(const SpriteSheet& sheet) {
    std::vector<std::string_view> names;
    names.reserve(sheet.sprites.size());
    for (const MetaSprite& sprite : sheet.sprites) names.emplace_back(sprite.name);
    const std::vector<FrameName> parts = splitFrameNames(names);
    std::vector<std::vector<std::size_t>> groups;
    std::map<std::string_view, std::size_t> groupBySeries;
    for (std::size_t place = 0; place < parts.size(); ++place) {
        const auto [group, isNew] = groupBySeries.try_emplace(parts[place].series, groups.size());
        if (isNew) groups.emplace_back();
        groups[group->second].push_back(place);
    }
    for (std::vector<std::size_t>& group : groups) {
        std::ranges::stable_sort(group, naturalLess, [&](std::size_t place) { return parts[place].number; });
        const std::string& name = parts[group.front()].clip;
        Clip clip{.name = name.empty() || sheet.isSingle ? sheet.image.stem().string() : name};
        for (const std::size_t place : group) {
            const Result<SpriteId> sprite = add({&sheet, &sheet.sprites[place]});
            if (sprite)
                clip.frames.emplace_back(Frame{.sprite = *sprite});
            else
                import_.leaveOut(sheet.sprites[place].name, sprite.error());
        }
        if (clip.frames.empty()) continue;
        if (Status added = import_.addClip(std::move(clip)); !added) return added;
        sources_.emplace_back();
    }
    return {};
}

Result<Reading> ClipBuilder::finish(const SpriteSheet* whole, std::string emptyBecause) && {
    if (whole != nullptr)
        for (const MetaSprite& sprite : whole->sprites)
            if (const Result<SpriteId> added = add({whole, &sprite}); added) import_.keep(*added);
    Result<Import> import = std::move(import_).finish(std::move(emptyBecause));
    if (!import) return import.error();
    return Reading{*std::move(import), std::move(sources_)};
}

}  // namespace flipsheet::formats::unity
