#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <map>

#include "core/base/durations.hpp"
#include "core/formats/common/engine_export.hpp"
#include "core/formats/common/fight_data.hpp"
#include "core/formats/common/integrations.hpp"
#include "core/formats/love/love.hpp"
#include "core/formats/syntax/escaping.hpp"

namespace flipsheet::formats {
namespace {

// `, key = { a, b }`, or nothing for no items.
template <class Items, class Text>
std::string luaField(std::string_view key, const Items& items, const Text& textOf) {
    std::string list;
    for (const auto& item : items) list += (list.empty() ? "" : ", ") + textOf(item);
    return list.empty() ? list : fmt::format(", {} = {{ {} }}", key, list);
}

std::string luaBox(const Box& box) {
    const std::string data = luaField("data", box.data, [](const auto& entry) {
        return fmt::format("[{}] = {}", luaQuoted(entry.first), luaQuoted(entry.second));
    });
    return fmt::format("{{ name = {}, kind = {}, x = {}, y = {}, w = {}, h = {}{} }}", luaQuoted(box.name),
                       luaQuoted(box.kind), box.rect.x, box.rect.y, box.rect.w, box.rect.h, data);
}

std::string luaPoint(const NamedPoint& point) {
    return fmt::format("{{ name = {}, x = {}, y = {}{}{} }}", luaQuoted(point.name), point.at.x, point.at.y,
                       point.angle != 0 ? fmt::format(", angle = {}", point.angle) : "",
                       point.behind ? ", behind = true" : "");
}

std::string luaPiece(const SpanPiece& piece) {
    return fmt::format("{{ name = {}, from = {}, to = {} }}", luaQuoted(piece.name), exactMillis(piece.from),
                       exactMillis(piece.to));
}

std::string luaSound(const NamedSound& sound) {
    return fmt::format("[{}] = {}", luaQuoted(sound.event), luaQuoted(sound.path));
}

std::string luaFrame(const Frame& frame, const pack::Picture& picture) {
    const Rect& rect = picture.rect;
    return fmt::format("        {{ image = {}, x = {}, y = {}, w = {}, h = {}, ox = {}, oy = {}{}{}{} }},\n",
                       picture.page + 1, rect.x, rect.y, rect.w, rect.h, -picture.placed.x, -picture.placed.y,
                       luaField("boxes", frame.boxes, luaBox), luaField("points", frame.points, luaPoint),
                       luaField("events", frame.events, luaQuoted));
}

// Both tables go by step, as `order` and `ms` do.
std::string luaEffects(const pack::BakedClip& baked) {
    std::vector<std::string> spans, motion;
    for (std::size_t index = 0; index < baked.played.steps.size(); ++index) {
        const Step& step = baked.played.steps[index];
        const auto found = baked.effects.find(step.start);
        if (found == baked.effects.end() || step.duration == Ticks{0}) continue;
        const pack::StepEffects& effects = found->second;
        if (effects.motion != Vec2{})
            motion.push_back(
                fmt::format("[{}] = {{ x = {}, y = {} }}", index + 1, effects.motion.x, effects.motion.y));
        if (!effects.spans.empty())
            spans.push_back(luaField(fmt::format("[{}]", index + 1), effects.spans, luaPiece).substr(2));
    }
    return luaField("spans", spans, std::identity()) + luaField("motion", motion, std::identity());
}

std::string luaClip(const pack::BakedClip& baked, const std::string& next) {
    const Clip& clip = baked.clip;
    const pack::Timeline& played = baked.played;
    std::string text =
        fmt::format("    [{}] = {{\n      first = {}", luaQuoted(baked.name), baked.shown.steps[0].frame + 1);
    if (played.loops) text += fmt::format(", loop_from = {}", played.loopFrom + 1);
    if (!next.empty()) text += ", next = " + luaQuoted(next);
    if (!clip.state.empty()) text += ", state = " + luaQuoted(clip.state);
    if (clip.facing != Facing::None) text += ", facing = " + luaQuoted(facingName(clip.facing));
    text += luaField("order", played.steps, [](const Step& step) { return std::to_string(step.frame + 1); });
    text += luaField("ms", played.steps, [](const Step& step) { return exactMillis(step.duration); });
    text += luaEffects(baked);
    text += ",\n      frames = {\n";
    for (std::size_t index = 0; index < clip.frames.size(); ++index)
        text += luaFrame(clip.frames[index], baked.pictures[index]);
    return text + "      },\n    },\n";
}

}  // namespace

Result<Export> exportLove(const ExportRequest& request) {
    auto baked = beginExport(request, {.title = "LÖVE", .holds = pack::kHoldsEverything});
    if (!baked) return baked.error();

    std::string text = "-- Written by Flipsheet. flipsheet_player.lua plays it.\nreturn {\n  images = {\n";
    for (const pack::BakedPage& page : baked->pages)
        text += fmt::format("    {{ path = {}, w = {}, h = {} }},\n", luaQuoted(page.name), page.size.w,
                            page.size.h);
    text += fmt::format("  }},\n  clip_count = {}", baked->clips.size());
    if (needsGameRate(request.doc)) text += fmt::format(", game_rate = {}", request.doc.gameRate);
    text += luaField("sounds", namedSounds(request, baked->out), luaSound);
    text += ",\n  clips = {\n";

    std::map<std::string, std::string> spelled;
    for (const pack::BakedClip& clip : baked->clips) spelled.emplace(clip.clip->name, clip.name);
    for (const pack::BakedClip& clip : baked->clips) {
        const bool goesOn = !clip.clip->next.empty() && scheduleOf(clip.clip).ends();
        text += luaClip(clip, goesOn ? spelled[clip.clip->next] : "");
    }
    addIntegrationBeside(*baked, request, "love/flipsheet_player.lua");
    if (std::ranges::any_of(baked->clips, [](const pack::BakedClip& clip) { return !clip.effects.empty(); }))
        addIntegrationBeside(*baked, request, "love/flipsheet_moves.lua");
    return withDefinition(*baked, request.target.path, text + "  },\n}\n");
}

}  // namespace flipsheet::formats
