-- What a player shows at one moment, and where boxes meet. Part of Flipsheet's player.
local folder = (...):match("^(.-)[^./]*$")
local Schedule = require(folder .. "flipsheet_schedule") ---@type flipsheet.Schedule

---@alias flipsheet.Bounds {x: number, y: number, w: integer, h: integer}

---A frame as it is drawn: mirrored, if its player was told to face left.
---@class flipsheet.Pose
---@field clip flipsheet.Clip
---@field frame flipsheet.Frame
---@field ticks number
---@field mirrored boolean
---@field left number
---@field top number
---@field flipX boolean
---@field flipY boolean
local Pose = {}
Pose.__index = Pose

---@param clip flipsheet.Clip
---@param frame flipsheet.Frame
---@param ticks number
---@param mirrored boolean
---@return flipsheet.Pose
function Pose.new(clip, frame, ticks, mirrored)
  return setmetatable({
    clip = clip, frame = frame, ticks = ticks, mirrored = mirrored,
    left = mirrored and -frame.left - frame.w or frame.left, top = frame.top,
    flipX = frame.flipX ~= mirrored, flipY = frame.flipY,
  }, Pose)
end

---Of a box, for a character at x, y.
---@param self {mirrored: boolean}
---@param box flipsheet.Box
---@param x number?
---@param y number?
---@return flipsheet.Bounds
function Pose.bounds(self, box, x, y)
  return { x = (x or 0) + (self.mirrored and -box.x - box.w or box.x), y = (y or 0) + box.y, w = box.w, h = box.h }
end

---@param point flipsheet.Point
---@return number x, number y
function Pose:at(point) return self.mirrored and 0 - point.x or point.x, point.y end

---@param point flipsheet.Point
---@return number degrees clockwise
function Pose:angle(point) return self.mirrored and 0 - point.angle or point.angle end

---If so, what a point holds is mirrored before it is turned.
---@return boolean
function Pose:looksLeft()
  local facing = self.clip.facing or ""
  if facing:find("right$") then return self.mirrored end
  return facing:find("left$") ~= nil or self.flipX
end

---When a piece begins and ends in a step that takes time, as times of the clip.
---@param clip flipsheet.Clip
---@param number number
---@param piece flipsheet.SpanPiece
---@return number from, number to
function Pose.playedPiece(clip, number, piece)
  local frame, from, to = clip.schedule:step(number)
  local authored, second = clip.frames[frame].duration, Schedule.TICKS_PER_SECOND
  local scale = ((to - from) / second) / (authored / second)
  ---@param time number
  local function played(time) return time >= authored and to or from + Schedule.round(time * scale) end
  local returns = clip.schedule:locate(number) > #clip.frames
  if clip.playback.reverse == returns then return played(piece.from), played(piece.to) end
  return played(authored - piece.to), played(authored - piece.from)
end

---A span holds from its start up to, but not at, its end. None holds once the clip has finished.
---@param name string
---@return boolean
function Pose:inSpan(name)
  local schedule = self.clip.schedule
  for _, piece in ipairs(self.frame.spans) do
    if piece.name == name and self.ticks < schedule.length then
      local number = schedule:stepAt(self.ticks)
      if number >= schedule.stepCount then return true end -- a still
      local from, to = Pose.playedPiece(self.clip, number, piece)
      if self.ticks >= from and self.ticks < to then return true end
    end
  end
  return false
end

---The shares of a way between which a moving stretch overlaps a still one.
---@param least number # how far it must go to overlap
---@param most number # and to be past
---@param by number
---@return number enters, number leaves
local function crossing(least, most, by)
  if by ~= 0 then return math.min(least / by, most / by), math.max(least / by, most / by) end
  return least < 0 and most > 0 and -math.huge or math.huge, math.huge
end

---The share of a straight way at which a moving box first overlaps a still one.
---@param moving flipsheet.Bounds
---@param dx number
---@param dy number
---@param still flipsheet.Bounds
---@return number?
function Pose.firstOverlap(moving, dx, dy, still)
  if math.min(moving.w, moving.h, still.w, still.h) <= 0 then return nil end
  local entersX, leavesX = crossing(still.x - moving.w - moving.x, still.x + still.w - moving.x, dx)
  local entersY, leavesY = crossing(still.y - moving.h - moving.y, still.y + still.h - moving.y, dy)
  local enters, leaves = math.max(entersX, entersY), math.min(leavesX, leavesY)
  return enters < math.min(leaves, 1) and leaves > 0 and math.max(enters, 0) or nil
end

---Boxes that only touch do not overlap.
---@param a flipsheet.Bounds
---@param b flipsheet.Bounds
---@return boolean
function Pose.overlaps(a, b) return Pose.firstOverlap(a, 0, 0, b) ~= nil end

---The attacker's first hit box that meets one of the target's hurt boxes now.
---@param attacker flipsheet.Pose?
---@param x number
---@param y number
---@param target flipsheet.Pose?
---@param targetX number
---@param targetY number
---@param kind string? # "hit"
---@param targetKind string? # "hurt"
---@return flipsheet.Box?
function Pose.findHit(attacker, x, y, target, targetX, targetY, kind, targetKind)
  if not attacker or not target then return nil end
  for _, box in ipairs(attacker.frame.boxes) do
    for _, hurt in ipairs(target.frame.boxes) do
      local arePair = box.kind == (kind or "hit") and hurt.kind == (targetKind or "hurt")
      if arePair and Pose.overlaps(attacker:bounds(box, x, y), target:bounds(hurt, targetX, targetY)) then
        return box
      end
    end
  end
end

return Pose
