#include <fmt/core.h>

#include <array>
#include <map>

#include "core/formats/common/engine_export.hpp"
#include "core/formats/godot/godot.hpp"
#include "core/formats/syntax/escaping.hpp"

namespace flipsheet::formats {
namespace {

// The AtlasTexture resources of a file, numbered from 1 as they are first used.
class AtlasTextures {
public:
    // A sprite node centres its texture, so every picture is padded until the origin is its centre.
    AtlasTextures(const Rect& canvas, int version) : version_(version) {
        const int across = std::max(-canvas.x, canvas.right());
        const int down = std::max(-canvas.y, canvas.bottom());
        box_ = rectFromEdges(-across, -down, across, down);
    }

    std::string id(int number) const {
        return fmt::format(fmt::runtime(version_ == 4 ? "\"{}\"" : "{}"), number);
    }

    std::string reference(const pack::Picture& picture) {
        const Rect& rect = picture.rect;
        const Point corner = pack::cornerWithin(box_, picture);
        const auto [entry, isNew] =
            numbers_.emplace(std::array{picture.page, rect.x, rect.y, corner.x, corner.y},
                             static_cast<int>(numbers_.size()) + 1);
        if (isNew)
            text_ += fmt::format(
                "[sub_resource type=\"AtlasTexture\" id={}]\natlas = ExtResource({})\n"
                "region = Rect2({}, {}, {}, {})\nmargin = Rect2({}, {}, {}, {})\n\n",
                id(entry->second), id(picture.page + 1), rect.x, rect.y, rect.w, rect.h, corner.x, corner.y,
                box_.w - rect.w, box_.h - rect.h);
        return "SubResource(" + id(entry->second) + ")";
    }

    std::size_t count() const { return numbers_.size(); }
    const std::string& text() const { return text_; }

private:
    int version_;
    Rect box_;
    std::map<std::array<int, 5>, int> numbers_;
    std::string text_;
};

std::string godotFloat(double value) {
    const std::string text = rateText(value);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

void appendListed(std::string& list, const std::string& item) {
    list += (list.empty() ? "" : ", ") + item;
}

// Durations are multiples of the shortest, which sets the speed.
std::string godot4Animation(const pack::BakedClip& clip, AtlasTextures& textures) {
    const double unit = toSeconds(std::ranges::min(clip.shown.steps, {}, &Step::duration).duration);
    std::string frames;
    for (const Step& step : clip.shown.steps)
        appendListed(frames, fmt::format("{{\n\"duration\": {},\n\"texture\": {}\n}}",
                                         godotFloat(toSeconds(step.duration) / unit),
                                         textures.reference(clip.pictures[step.frame])));
    return fmt::format("{{\n\"frames\": [{}],\n\"loop\": {},\n\"name\": &{},\n\"speed\": {}\n}}", frames,
                       clip.shown.loops, godotQuoted(clip.name), godotFloat(1 / unit));
}

std::string godot3Animation(const pack::BakedClip& clip, AtlasTextures& textures) {
    std::string frames;
    for (const int frame : clip.even.frames) appendListed(frames, textures.reference(clip.pictures[frame]));
    return fmt::format("{{\n\"frames\": [{}],\n\"loop\": {},\n\"name\": {},\n\"speed\": {}\n}}", frames,
                       clip.shown.loops, godotQuoted(clip.name), godotFloat(clip.even.rate));
}

Result<Export> exportSpriteFrames(const ExportRequest& request, int version) {
    const bool four = version == 4;
    auto baked = beginExport(request, {.title = four ? "Godot 4" : "Godot 3",
                                       .clock = four ? pack::Clock::Exact : pack::Clock::Even,
                                       .names = {withoutNul}});
    if (!baked) return baked.error();

    AtlasTextures textures(baked->canvas, version);
    std::string animations;
    for (const pack::BakedClip& clip : baked->clips)
        appendListed(animations, four ? godot4Animation(clip, textures) : godot3Animation(clip, textures));

    std::string text = fmt::format("[gd_resource type=\"SpriteFrames\" load_steps={} format={}]\n\n",
                                   baked->pages.size() + textures.count() + 1, four ? 3 : 2);
    for (int page = 0; page < std::ssize(baked->pages); ++page)
        text += fmt::format("[ext_resource type=\"{}\" path={} id={}]\n", four ? "Texture2D" : "Texture",
                            godotQuoted(baked->pages[page].name), textures.id(page + 1));
    text += "\n" + textures.text() + "[resource]\nanimations = [" + animations + "]\n";
    return withDefinition(*baked, request.target.path, std::move(text));
}

}  // namespace

Result<Export> exportGodot4(const ExportRequest& request) {
    return exportSpriteFrames(request, 4);
}

Result<Export> exportGodot3(const ExportRequest& request) {
    return exportSpriteFrames(request, 3);
}

}  // namespace flipsheet::formats
