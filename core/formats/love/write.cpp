#include <fmt/core.h>

#include <map>

#include "core/base/durations.hpp"
#include "core/formats/common/engine_export.hpp"
#include "core/formats/love/love.hpp"
#include "core/formats/syntax/escaping.hpp"

namespace flipsheet::formats {
namespace {

constexpr std::string_view kLovePlayer = R"lua(-- Written by Flipsheet: plays its Lua exports in LÖVE.
local Player = {}
Player.__index = Player

-- Reads an export and its images. Any number of players can share the result.
function Player.load(path)
  local sheet = assert(love.filesystem.load(path))()
  local folder = path:match("^(.*/)") or ""
  for _, page in ipairs(sheet.images) do
    page.image = love.graphics.newImage(folder .. page.path)
    page.image:setFilter("nearest", "nearest")
  end
  for _, clip in pairs(sheet.clips) do
    for _, frame in ipairs(clip.frames) do
      local page = sheet.images[frame.image]
      frame.quad = love.graphics.newQuad(frame.x, frame.y, frame.w, frame.h, page.w, page.h)
    end
  end
  return sheet
end

function Player.new(sheet, name)
  local player = setmetatable({ sheet = sheet }, Player)
  player:restart(name)
  return player
end

function Player:restart(name)
  name = name or self.name
  local clip = self.sheet.clips[name] or error("the sheet has no clip called " .. tostring(name), 2)
  self.name, self.clip, self.step, self.left, self.finished = name, clip, 0, 0, false
  self.frame = clip.frames[clip.first]
end

-- A clip that is playing already goes on.
function Player:play(name)
  if name ~= self.name then self:restart(name) end
end

-- dt is in seconds. onEvent(name), if given, gets the events of every frame reached.
function Player:update(dt, onEvent)
  if self.finished then return end
  self.left = self.left - dt * 1000
  local idle = 0 -- next clips that take no time may form a ring
  while self.left < 1e-6 and not self.finished do
    local clip = self.clip
    local step = self.step < #clip.order and self.step + 1 or clip.loop_from
    if step then
      local frame = clip.frames[clip.order[step]]
      self.step, self.left = step, self.left + clip.ms[step]
      if clip.ms[step] > 0 then self.frame, idle = frame, 0 end
      if onEvent and frame.events then
        for _, event in ipairs(frame.events) do onEvent(event) end
      end
    elseif clip.next and idle < self.sheet.clip_count then
      local left = self.left
      self:restart(clip.next)
      self.left, idle = left, idle + 1
    else
      self.finished = true
    end
  end
end

-- Puts the frame's origin at x, y. A scale of -1 mirrors it there.
function Player:draw(x, y, angle, scaleX, scaleY)
  local frame = self.frame
  love.graphics.draw(self.sheet.images[frame.image].image, frame.quad, x, y, angle or 0,
    scaleX or 1, scaleY or scaleX and math.abs(scaleX) or 1, frame.ox, frame.oy)
end

return Player
)lua";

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
    return fmt::format("{{ name = {}, x = {}, y = {} }}", luaQuoted(point.name), point.at.x, point.at.y);
}

std::string luaFrame(const Frame& frame, const pack::Picture& picture) {
    const Rect& rect = picture.rect;
    return fmt::format("        {{ image = {}, x = {}, y = {}, w = {}, h = {}, ox = {}, oy = {}{}{}{} }},\n",
                       picture.page + 1, rect.x, rect.y, rect.w, rect.h, -picture.placed.x, -picture.placed.y,
                       luaField("boxes", frame.boxes, luaBox), luaField("points", frame.points, luaPoint),
                       luaField("events", frame.events, luaQuoted));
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
    text += fmt::format("  }},\n  clip_count = {},\n  clips = {{\n", baked->clips.size());

    std::map<std::string, std::string> spelled;
    for (const pack::BakedClip& clip : baked->clips) spelled.emplace(clip.clip->name, clip.name);
    for (const pack::BakedClip& clip : baked->clips) {
        const bool goesOn = !clip.clip->next.empty() && scheduleOf(clip.clip).ends();
        text += luaClip(clip, goesOn ? spelled[clip.clip->next] : "");
    }
    addFileBeside(*baked, request, "flipsheet_player.lua", std::string(kLovePlayer));
    return withDefinition(*baked, request.target.path, text + "  },\n}\n");
}

}  // namespace flipsheet::formats
