#include "core/formats/godot/read/reading.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "core/base/limits.hpp"
#include "core/base/unicode.hpp"
#include "core/formats/godot/read/scene_clips.hpp"
#include "core/formats/godot/scene_words.hpp"

namespace flipsheet::formats::godot {
namespace {

// Whether Flipsheet wrote the scene, with more than pictures and timing.
bool hasOurFightData(std::string_view text) {
    using namespace scene_words;
    const auto has = [&](std::string_view word) { return text.find(word) != std::string_view::npos; };
    return has(kScript) &&
           std::ranges::any_of(std::array{kBoxNode, kPointNode, kEventCall, kSpansPath, kMotionKey}, has);
}

}  // namespace

// A frame without a texture takes its place from `drawn`, which has one.
Result<Clip> Reading::clipOf(const std::string& name, const Played& played, const Look& drawn) {
    Clip clip{.name = name.empty() ? "default" : name, .playback = played.playback};
    for (const Shown& shown : played.frames) {
        if (shown.duration > kMaxDuration) return Error{"a frame is past the limit of an hour"};
        Look look = shown.look;
        if (look.picture.sheet == SheetId{})
            look = {{.sheet = drawn.picture.sheet, .box = drawn.picture.box}, drawn.origin};
        const Picture& picture = look.picture;
        const Result<SpriteId> sprite =
            import_.sprite({.sheet = picture.sheet,
                            .rect = picture.rect,
                            .origin = look.origin - toVec2(picture.at),
                            .untrimmed = rectOf(picture.box).moved(Point{} - picture.at)});
        if (!sprite) return sprite.error();
        // Godot flips a picture within its box, and we about its origin.
        const Point offset{look.flipX ? wholePixels(picture.box.w - 2 * look.origin.x) : 0,
                           look.flipY ? wholePixels(picture.box.h - 2 * look.origin.y) : 0};
        if (std::max(std::abs(offset.x), std::abs(offset.y)) > kMaxCoordinate)
            return Error{"an offset is past the limit of 1,000,000 px"};
        clip.frames.emplace_back(Frame{.sprite = *sprite,
                                       .duration = shown.duration,
                                       .offset = offset,
                                       .flipX = look.flipX,
                                       .flipY = look.flipY});
    }
    return clip;
}

Result<Import> Reading::read() {
    const Result<const ResourceFile*> file = resources_.opened();
    if (!file) return file.error();
    FoundClips found = (*file)->sections.front().tag == "gd_resource"
                           ? clipsOfResource(**file, resources_, projector_)
                           : clipsOfScene(**file, resources_, projector_);
    if (const Status spent = resources_.spend(0); !spent) return spent.error();

    std::vector<std::string> bare;
    for (auto& [name, played] : found.clips) {
        if (!played) {
            import_.leaveOut(name, played.error());
            continue;
        }
        const auto drawn = std::ranges::find_if(
            played->frames, [](const Shown& shown) { return shown.look.picture.sheet != SheetId{}; });
        if (drawn == played->frames.end()) {
            bare.push_back(name);
        } else if (Result<Clip> clip = clipOf(name, *played, drawn->look); !clip) {
            import_.leaveOut(name, clip.error());
        } else {
            if (const Status added = import_.addClip(*std::move(clip)); !added) return added.error();
            if (played->list != nullptr && !(played->list->speed > 0) && played->frames.size() > 1)
                import_.warn(quotedBriefly(name) +
                             " stands still in Godot, at a speed of 0; here it plays at 10 frames a second.");
            played_.push_back(*std::move(played));
        }
    }

    if (played_.empty()) {
        if (!found.faults.empty()) return found.faults.front();
        if (!bare.empty())
            found.otherwise =
                "its animations have no texture; a script, or a scene that inherits it, may give them one";
    } else {
        for (const std::string& name : bare)
            import_.leaveOut(name, {"the scene gives the sprite no texture"});
        for (const Error& fault : found.faults) import_.warn("Not all could be read: " + fault.message + ".");
        if (hasOurFightData((*file)->text))
            import_.warn(
                "Flipsheet exported this scene. Only its pictures and timing are read; any boxes, events, "
                "motion or sounds are in the project that it came from.");
    }
    return std::move(import_).finish(std::move(found.otherwise));
}

}  // namespace flipsheet::formats::godot
