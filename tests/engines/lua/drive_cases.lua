-- Does the steps of playback cases in the Lua player, and prints what it saw. driven_cases.js judges it.
local decode = require("flipsheet_decode")
local flipsheet = require("flipsheet")

local SPANS = { "cancel", "invulnerable" }
local MILLI = flipsheet.TICKS_PER_SECOND / 1000

local function encoded(value)
  if type(value) == "number" then return ("%.17g"):format(value) end
  if type(value) == "boolean" then return tostring(value) end
  if type(value) == "string" then
    return '"' .. value:gsub('[%c"\\]', function(mark) return ("\\u%04x"):format(mark:byte()) end) .. '"'
  end
  local parts = {}
  for index, item in ipairs(value) do parts[index] = encoded(item) end
  if #parts > 0 then return "[" .. table.concat(parts, ",") .. "]" end
  for key, item in pairs(value) do parts[#parts + 1] = encoded(key) .. ":" .. encoded(item) end
  return "{" .. table.concat(parts, ",") .. "}"
end

-- Leaves out what `convert` gives nil or false for.
local function map(items, convert)
  local results = {}
  for _, item in ipairs(items) do results[#results + 1] = convert(item) or nil end
  return results
end

local function command(player, step)
  if step.face_left ~= nil then player:faceLeft(step.face_left) end
  local toward = step.direction or { step.facing == "" and 0 or step.facing }
  local found = step.play and player:play(step.play, toward[1], toward[2])
  if step.restart then player:restart() end
  if step.seek then player:seek(step.seek / 1000) end
  return found
end

local function listFrames(sweep, seen, met)
  for _, span in ipairs(SPANS) do met[span] = met[span] or sweep:metSpan(span) end
  sweep:forEachFrame(function(each)
    local index = 0
    while each.clip.frames[index + 1] ~= each.frame do index = index + 1 end
    table.insert(seen.passed, { each.clip.name, index, each.from / MILLI, each.to / MILLI, each.began, each.shows })
  end)
end

local function advance(stage, step, seen)
  seen.frames, seen.changed, seen.events, seen.passed, seen.hits = {}, {}, {}, {}, {}
  local player, startX, startY, met = stage.player, stage.x, stage.y, {}
  local function onEvent(event)
    table.insert(seen.events, event)
    if step.on and step.on.event == event then command(player, step.on) end
  end
  for _ = 1, step.times or 1 do
    local sweep = player:advance(step.advance / 1000, not step.silent and onEvent or nil)
    local dx, dy = sweep:motion()
    stage.x, stage.y = stage.x + dx, stage.y + dy
    table.insert(seen.frames, (player.frameIndex or 0) - 1)
    table.insert(seen.changed, sweep.changed)
    for _, hit in ipairs(sweep:hits(stage.x, stage.y, stage.target:pose(), stage.at[1], stage.at[2], stage.log)) do
      table.insert(seen.hits, { hit.clip.name, hit.box.name, hit.hurt.name, hit.after * 1000, hit.mirrored })
    end
    if step.list_frames then listFrames(sweep, seen, met) end
  end
  seen.motion = { stage.x - startX, stage.y - startY }
  seen.met = map(SPANS, function(span) return met[span] and span end)
end

local function lookAtPose(pose, seen)
  seen.picture, seen.boxes, seen.points, seen.values, seen.numbers = {}, {}, {}, {}, {}
  seen.held, seen.looks_left = {}, pose ~= nil and pose:looksLeft()
  if not pose then return end
  local frame = pose.frame
  seen.picture = { frame.image - 1, frame.x, frame.y, frame.w, frame.h, pose.left, pose.top, pose.flipX, pose.flipY }
  seen.boxes = map(frame.boxes, function(box)
    local at = pose:bounds(box)
    return { box.name, box.kind, at.x, at.y, at.w, at.h }
  end)
  seen.points = map(frame.points, function(point) return { point.name, pose:at(point) } end)
  seen.held = map(frame.points, function(point) return { point.name, pose:angle(point), point.behind } end)
  seen.values = frame.boxes[1] and frame.boxes[1].data or {}
  for key in pairs(seen.values) do seen.numbers[key] = frame.boxes[1]:number(key, -1) end
end

local function perform(stage, step)
  local player, seen = stage.player, {}
  if step.reload then
    local fresh = assert(flipsheet.parse(step.reload))
    stage.target:moveTo(fresh)
    seen.found = player:moveTo(fresh)
  end
  if step.target then
    stage.target, stage.at = flipsheet.newPlayer(player.animations), step.target.at
    command(stage.target, step.target)
  end
  local found = command(player, step)
  if step.play then seen.found = found end
  if step.advance then advance(stage, step, seen) end
  local touching = flipsheet.findHit(player:pose(), stage.x, stage.y, stage.target:pose(), stage.at[1], stage.at[2])
  seen.clip, seen.facing = player.clip and player.clip.name or "", player:facing() or ""
  seen.frame, seen.time, seen.finished = (player.frameIndex or 0) - 1, player.ticks / MILLI, player:finished()
  seen.spans = map(SPANS, function(span) return player:inSpan(span) and span end)
  seen.touching = touching and touching.name or ""
  lookAtPose(player:pose(), seen)
  return seen
end

local function drive(case)
  local set, fault = flipsheet.parse(case.text)
  if not set then return { error = fault } end
  local stage = { x = 0, y = 0, at = { 0, 0 }, log = {} }
  stage.player, stage.target = flipsheet.newPlayer(set), flipsheet.newPlayer(set)
  local file = { warnings = #set.warnings, game_rate = set.gameRate, sounds = set.sounds }
  file.clips = map(set.clips, function(clip) return clip.name end)
  file.images = map(set.images, function(image) return image.path end)
  file.color_keys = set.images[1] and set.images[1].colorKeys
  return { file = file, steps = map(case.steps, function(step) return perform(stage, step) end) }
end

print(encoded(map(decode.json(assert(io.open(arg[1], "rb")):read("*a")), drive)))
