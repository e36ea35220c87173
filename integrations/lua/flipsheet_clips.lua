-- Clips, their frames, and the set that players share. Part of Flipsheet's player.
local folder = (...):match("^(.-)[^./]*$")
local decode = require(folder .. "flipsheet_decode") ---@module "flipsheet_decode"
local Schedule = require(folder .. "flipsheet_schedule") ---@type flipsheet.Schedule

local SLANT = math.sqrt(0.5)
-- Clockwise on screen, where y runs down.
local FACINGS = {
  { name = "right", compass = "east", x = 1, y = 0 },
  { name = "down_right", compass = "south_east", x = SLANT, y = SLANT },
  { name = "down", compass = "south", x = 0, y = 1 },
  { name = "down_left", compass = "south_west", x = -SLANT, y = SLANT },
  { name = "left", compass = "west", x = -1, y = 0 },
  { name = "up_left", compass = "north_west", x = -SLANT, y = -SLANT },
  { name = "up", compass = "north", x = 0, y = -1 },
  { name = "up_right", compass = "north_east", x = SLANT, y = -SLANT },
}
local facingCalled = {} ---@type table<string, {name: string, x: number, y: number}>
for _, facing in ipairs(FACINGS) do facingCalled[facing.name], facingCalled[facing.compass] = facing, facing end

---In pixels from the character's position, with the frame's offset and flips applied.
---@class flipsheet.Box
---@field name string
---@field kind string
---@field x integer
---@field y integer
---@field w integer
---@field h integer
---@field data table<string, string>
local Box = {}
Box.__index = Box

---A value as a number, or `otherwise` (0) if it is missing or is none.
---@param key string
---@param otherwise number?
---@return number
function Box:number(key, otherwise)
  return decode.decimal((self.data[key] or ""):match("^ *(%S+) *$") or "") or otherwise or 0
end

---@alias flipsheet.Point {name: string, x: integer, y: integer, angle: number, behind: boolean}
---@alias flipsheet.SpanPiece {name: string, from: number, to: number} # ticks from its frame's start
---@alias flipsheet.Image {path: string, colorKeys: integer[]} # the keys are 0xRRGGBB, and transparent

---@class flipsheet.Frame
---@field image integer # among the set's images, from 1
---@field x integer
---@field y integer
---@field w integer
---@field h integer
---@field left number # where the rectangle's corner is drawn, from the character's position
---@field top number
---@field flipX boolean
---@field flipY boolean
---@field duration number # in ticks
---@field boxes flipsheet.Box[]
---@field points flipsheet.Point[]
---@field events string[]
---@field spans flipsheet.SpanPiece[]
---@field motionX number
---@field motionY number
local Frame = {}
Frame.__index = Frame

---@generic Item
---@param items Item[]
---@param name string
---@return Item?
local function named(items, name)
  for _, item in ipairs(items) do
    if item.name == name then return item end
  end
end

---@param name string
---@return flipsheet.Box?
function Frame:box(name) return named(self.boxes, name) end

---@param name string
---@return flipsheet.Point?
function Frame:point(name) return named(self.points, name) end

---@class flipsheet.Clip
---@field name string
---@field frames flipsheet.Frame[]
---@field playback flipsheet.Playback
---@field next string?
---@field state string?
---@field facing string?
---@field schedule flipsheet.Schedule
---@field mirrors boolean # to face left
---@field lastEventStep integer # among the schedule's steps, or 0
---@field boxRuns table<flipsheet.Box, string>[] # for each of the schedule's steps
---@field travel {x: number, y: number}[] # before each of the schedule's steps, and after the last
---@field nextClip flipsheet.Clip?
---@field ring {clips: flipsheet.Clip[], length: number, hasEvents: boolean}? # next clips that lead back here
local Clip = {}
Clip.__index = Clip

---Multiples of a power of two add up without rounding, so any steps of time give the same distance.
---@param pixels number
---@return number
local function quantized(pixels) return Schedule.round(pixels * 65536) / 65536 end

---How far its motion has led by a time, which lies in the step of that number or at its end.
---@param time number
---@param number number?
---@return number x, number y
function Clip:travelAt(time, number)
  local schedule, travel = self.schedule, self.travel
  if #self.frames == 0 then return 0, 0 end
  number = number or schedule:stepAt(time)
  local index, cycles = schedule:locate(number)
  local before, after, first, last = travel[index], travel[index + 1], travel[schedule.leadIn + 1], travel[#travel]
  local _, from, to = schedule:step(number)
  local share = number < schedule.stepCount and (time - from) / (to - from) or 0
  return before.x + (last.x - first.x) * cycles + quantized((after.x - before.x) * share),
    before.y + (last.y - first.y) * cycles + quantized((after.y - before.y) * share)
end

---@param clip flipsheet.Clip
local function measureSteps(clip)
  local x, y = 0, 0
  clip.travel, clip.lastEventStep = { { x = 0, y = 0 } }, 0
  for index, step in ipairs(clip.schedule.steps) do
    local frame = clip.frames[step.frame]
    x, y = x + frame.motionX, y + frame.motionY
    clip.travel[index + 1] = { x = quantized(x), y = quantized(y) }
    if #frame.events > 0 then clip.lastEventStep = index end
  end
end

---Boxes of one name and kind on frames that follow each other are a run, and so one hit.
---@param clip flipsheet.Clip
local function nameBoxRuns(clip)
  local counts, shown = {}, {}
  clip.boxRuns = {}
  for index, step in ipairs(clip.schedule.steps) do
    local runs, keys = {}, {}
    for _, box in ipairs(clip.frames[step.frame].boxes) do
      local key = #box.name .. " " .. box.name .. box.kind
      if step.to > step.from and not shown[key] and not keys[key] then counts[key] = (counts[key] or 0) + 1 end
      runs[box], keys[key] = (counts[key] or 0) .. " " .. key, true
    end
    clip.boxRuns[index] = runs
    if step.to > step.from then shown = keys end
  end
end

---A set of clips that any number of players share.
---@class flipsheet.Animations
---@field images flipsheet.Image[]
---@field clips flipsheet.Clip[]
---@field sounds table<string, string> # a path for each event that is heard
---@field gameRate integer
---@field warnings string[]
---@field package byName table<string, flipsheet.Clip>
---@field package byState table<string, table<string, flipsheet.Clip>>
local Animations = {}
Animations.__index = Animations

---@param set flipsheet.Animations
---@param clip flipsheet.Clip
---@param text string
local function warn(set, clip, text) table.insert(set.warnings, 'Clip "' .. clip.name .. '": ' .. text) end

---@param set flipsheet.Animations
local function enterNames(set)
  local repeats = {}
  for _, clip in ipairs(set.clips) do set.byName[clip.name] = set.byName[clip.name] or clip end
  for _, clip in ipairs(set.clips) do
    local given = clip.name
    while (set.byName[clip.name] or clip) ~= clip do
      repeats[given] = (repeats[given] or 1) + 1
      clip.name = given .. "_" .. repeats[given]
    end
    set.byName[clip.name] = clip
    if clip.state then
      local facings = set.byState[clip.state] or {}
      set.byState[clip.state], facings[clip.facing or ""] = facings, facings[clip.facing or ""] or clip
    end
  end
end

---@param set flipsheet.Animations
---@param clip flipsheet.Clip
local function mendBoxes(set, clip)
  for _, frame in ipairs(clip.frames) do
    for _, box in ipairs(frame.boxes) do
      if box.w < 0 or box.h < 0 then
        warn(set, clip, 'box "' .. box.name .. '" has a negative size, so its corners are swapped')
        box.x, box.w = box.x + math.min(box.w, 0), math.abs(box.w)
        box.y, box.h = box.y + math.min(box.h, 0), math.abs(box.h)
      end
    end
  end
end

---@param set flipsheet.Animations
---@param entry flipsheet.Clip
local function measureRing(set, entry)
  local ring, clip = { clips = {}, length = 0, hasEvents = false }, entry
  repeat
    table.insert(ring.clips, clip)
    ring.length, ring.hasEvents = ring.length + clip.schedule.length, ring.hasEvents or clip.lastEventStep > 0
    clip.ring, clip = ring, assert(clip.nextClip)
  until clip == entry
  if ring.length == 0 then
    warn(set, entry, "its next clips lead back to it in no time, so a player rests where it enters")
  end
end

---@param set flipsheet.Animations
local function findRings(set)
  local reachedFrom = {}
  for _, first in ipairs(set.clips) do
    local clip = first ---@type flipsheet.Clip?
    while clip and not reachedFrom[clip] do reachedFrom[clip], clip = first, clip.nextClip end
    if clip and reachedFrom[clip] == first then measureRing(set, clip) end
  end
end

---@param images flipsheet.Image[]
---@param clips flipsheet.Clip[]
---@param sounds table<string, string>
---@param gameRate integer
---@return flipsheet.Animations
function Animations.new(images, clips, sounds, gameRate)
  local set = setmetatable({ images = images, clips = clips, sounds = sounds, gameRate = gameRate }, Animations)
  set.warnings, set.byName, set.byState = {}, {}, {}
  enterNames(set)
  for _, clip in ipairs(clips) do
    clip.schedule = Schedule.new(clip.frames, clip.playback)
    -- Art is taken to face right, unless its clip says otherwise.
    clip.mirrors = not clip.facing or facingCalled[clip.facing].x > 0
    clip.nextClip = set.byName[clip.next]
    if clip.next and not clip.nextClip then
      warn(set, clip, 'there is no next clip "' .. clip.next .. '", so it holds its last frame')
    end
    measureSteps(clip)
    nameBoxRuns(clip)
    mendBoxes(set, clip)
  end
  findRings(set)
  return set
end

---The clip of that name, or a state's clip that is nearest to a facing or to dx, dy.
---@param name string
---@param dx number|string|nil
---@param dy number?
---@param present string? # the facing that stays if there is no direction
---@return flipsheet.Clip?
function Animations:find(name, dx, dy, present)
  local clips = dx and self.byState[name]
  if not dx or not clips then return self.byName[name] end
  if type(dx) == "string" then
    local facing = facingCalled[dx] or error('there is no facing called "' .. dx .. '"', 2)
    dx, dy = facing.x, facing.y
  end
  local largest = math.max(math.abs(dx), math.abs(dy or 0))
  local x, y = dx / largest, (dy or 0) / largest
  local length, habit = math.sqrt(x * x + y * y), facingCalled[present or "down"]
  if length ~= length then -- no direction
    if not present and clips[""] then return clips[""] end
    x, y, length = habit.x, habit.y, 1
  end
  local best, bestScore = clips[""], -math.huge
  for _, way in ipairs(FACINGS) do
    -- Up and down win a tie, and after them the present facing.
    local tie = math.abs(way.y) * 1e-9 + (way.x * habit.x + way.y * habit.y) * 1e-12
    local score = (way.x * x + way.y * y) / length + tie
    if clips[way.name] and score > bestScore then best, bestScore = clips[way.name], score end
  end
  return best
end

return { Animations = Animations, Box = Box, Clip = Clip, Frame = Frame, facingCalled = facingCalled }
