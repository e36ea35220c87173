-- Flipsheet's game JSON as sprites in LÖVE 11.
local folder = (...):match("^(.-)[^./]*$")
local flipsheet = require(folder .. "flipsheet") ---@module "flipsheet"

---love.filesystem takes no "." or ".." in a path.
---@param path string
---@return string
local function normalized(path)
  local parts = {}
  for part in path:gmatch("[^/]+") do
    if part == ".." and #parts > 0 and parts[#parts] ~= ".." then
      parts[#parts] = nil
    elseif part ~= "." then
      parts[#parts + 1] = part
    end
  end
  return table.concat(parts, "/")
end

---@generic Asset
---@param read fun(file: string): Asset
---@param file string
---@return Asset
local function open(read, file)
  local isRead, asset = pcall(read, normalized(file))
  if not isRead then error(file .. ": " .. tostring(asset), 0) end
  return asset
end

---@param share number
---@return integer
local function byteOf(share) return math.floor(share * 255 + 0.5) end

---@param file string
---@param colorKeys integer[]
---@return love.Image
local function loadImage(file, colorKeys)
  local pixels = open(love.image.newImageData, file)
  for _, key in ipairs(colorKeys) do
    pixels:mapPixel(function(_, _, r, g, b, a)
      if byteOf(r) * 0x10000 + byteOf(g) * 0x100 + byteOf(b) == key then return 0, 0, 0, 0 end
      return r, g, b, a
    end)
  end
  local image = love.graphics.newImage(pixels)
  image:setFilter("nearest", "nearest")
  return image
end

---A game plays on without a sound.
---@param path string
---@param animations flipsheet.Animations
---@return table<string, love.Source>
local function loadSounds(path, animations)
  local sounds = {}
  for event, file in pairs(love.audio and animations.sounds or {}) do
    local isRead, sound = pcall(love.audio.newSource, normalized(flipsheet.beside(path, file)), "static")
    if isRead then
      sounds[event] = sound
    else
      local warning = ("The sound %s stays silent. %s"):format(file, tostring(sound))
      table.insert(animations.warnings, warning)
      io.stderr:write(path, ": ", warning, "\n")
    end
  end
  return sounds
end

---@param path string
---@param animations flipsheet.Animations
---@param images love.Image[]
---@return table<flipsheet.Frame, love.Quad>
local function cutQuads(path, animations, images)
  local quads = {}
  for _, clip in ipairs(animations.clips) do
    for index, frame in ipairs(clip.frames) do
      local width, height = images[frame.image]:getDimensions()
      if frame.x + frame.w > width or frame.y + frame.h > height then
        local image = animations.images[frame.image].path
        error(('%s: clip "%s", frame %d: it lies outside %s'):format(path, clip.name, index, image), 0)
      end
      quads[frame] = love.graphics.newQuad(frame.x, frame.y, frame.w, frame.h, width, height)
    end
  end
  return quads
end

---An export with its images and sounds, for any number of sprites.
---@class flipsheet.Sheet
---@field path string
---@field animations flipsheet.Animations
---@field images love.Image[]
---@field quads table<flipsheet.Frame, love.Quad>
---@field sounds table<string, love.Source>
---@field package watch flipsheet.Watch
local Sheet = {}
Sheet.__index = Sheet

---Changes the sheet only if its clips and images can be read.
---@param sheet flipsheet.Sheet
local function load(sheet)
  local text = love.filesystem.read(normalized(sheet.path)) or error(sheet.path .. ": it could not be read", 0)
  local animations, fault = flipsheet.parse(text, sheet.path)
  if not animations then error(fault, 0) end
  sheet.watch:follow(animations)
  local images = {}
  for index, image in ipairs(animations.images) do
    images[index] = loadImage(flipsheet.beside(sheet.path, image.path), image.colorKeys)
  end
  sheet.quads = cutQuads(sheet.path, animations, images)
  sheet.animations, sheet.images, sheet.sounds = animations, images, loadSounds(sheet.path, animations)
end

---Raises an error that names the file, the place and the cause.
---@param path string
---@return flipsheet.Sheet
local function newSheet(path)
  ---LÖVE's times are whole seconds, in which two exports of one size may follow each other.
  ---@param file string
  local function look(file)
    if file == path then return (love.filesystem.read(normalized(file))) end
    local info = love.filesystem.getInfo(normalized(file))
    return info and ("%s %s"):format(info.modtime, info.size)
  end
  local sheet = setmetatable({ path = path, watch = flipsheet.newWatch(path, look) }, Sheet)
  load(sheet)
  return sheet
end

---Its sprites follow by themselves. After a fault the old clips play on.
---@return boolean reloaded, string? fault
function Sheet:reloadIfChanged()
  if not self.watch:changed() then return false end
  return pcall(load, self)
end

---A character whose origin is at x, y. It moves by its clips' motion, and plays their sounds.
---@class flipsheet.Sprite
---@field sheet flipsheet.Sheet
---@field player flipsheet.Player
---@field x number
---@field y number
---@field targets flipsheet.Sprite[] # those that its hit boxes are tried on
---@field onEvent flipsheet.OnEvent?
---@field onHit fun(target: flipsheet.Sprite, hit: flipsheet.Hit)?
---@field appliesMotion boolean
---@field motionX number # since the last update began
---@field motionY number
---@field package logs table<flipsheet.Sprite, string[]>
---@field package isStepping boolean?
local Sprite = {}
Sprite.__index = Sprite

---@param self flipsheet.Sprite
---@return flipsheet.Player
local function playerOf(self)
  if self.player.animations ~= self.sheet.animations then self.player:moveTo(self.sheet.animations) end
  return self.player
end

---@param self flipsheet.Sprite
---@param sweep flipsheet.Sweep
---@param x number # where the motion leads, even if the game is still to apply it
---@param y number
local function landHits(self, sweep, x, y)
  -- All are found first, since a handler may take a target off the list.
  local landed = {}
  for _, target in ipairs(self.targets) do
    self.logs[target] = self.logs[target] or {}
    local pose = target ~= self and playerOf(target):pose() or nil
    for _, hit in ipairs(sweep:hits(x, y, pose, target.x, target.y, self.logs[target])) do
      landed[#landed + 1] = { target, hit }
    end
  end
  for _, pair in ipairs(self.onHit and landed or {}) do self.onHit(pair[1], pair[2]) end
end

---@param self flipsheet.Sprite
---@param seconds number
local function step(self, seconds)
  self.isStepping = true
  local sweep = playerOf(self):advance(seconds, function(event)
    if self.sheet.sounds[event] then self.sheet.sounds[event]:clone():play() end
    if self.onEvent then self.onEvent(event) end
  end)
  local dx, dy = sweep:motion()
  self.motionX, self.motionY = self.motionX + dx, self.motionY + dy
  local x, y = self.x + dx, self.y + dy
  if self.appliesMotion then self.x, self.y = x, y end
  landHits(self, sweep, x, y)
  self.isStepping = false
end

---@param self flipsheet.Sprite
---@param name string
---@param dx number|string|nil
---@param dy number?
local function choose(self, name, dx, dy)
  if playerOf(self):play(name, dx, dy) or self.player:play(name, 0, 0) then return end
  error('the sheet has no clip called "' .. name .. '"', 3)
end

---@param sheet flipsheet.Sheet
---@param clip string
---@param x number?
---@param y number?
---@return flipsheet.Sprite
local function newSprite(sheet, clip, x, y)
  local sprite = setmetatable({
    sheet = sheet, player = flipsheet.newPlayer(sheet.animations), x = x or 0, y = y or 0, targets = {},
    appliesMotion = true, motionX = 0, motionY = 0, logs = setmetatable({}, { __mode = "k" }),
  }, Sprite)
  choose(sprite, clip)
  return sprite
end

---As Player:play(), but a state needs no direction.
---The first frame's events and hits come at once, or from a handler with the next update.
---@param name string
---@param dx number|string|nil
---@param dy number?
function Sprite:play(name, dx, dy)
  local before = playerOf(self).clip
  choose(self, name, dx, dy)
  if self.player.clip ~= before and not self.isStepping then step(self, 0) end
end

function Sprite:restart()
  self.player:restart()
  if not self.isStepping then step(self, 0) end
end

---@param dt number
function Sprite:update(dt)
  self.motionX, self.motionY = 0, 0
  step(self, dt)
end

---On whole pixels.
function Sprite:draw()
  local pose = playerOf(self):pose()
  if not pose then return end
  local frame = pose.frame
  local left, top = math.floor(self.x + pose.left + 0.5), math.floor(self.y + pose.top + 0.5)
  love.graphics.draw(self.sheet.images[frame.image], self.sheet.quads[frame], left, top, 0,
    pose.flipX and -1 or 1, pose.flipY and -1 or 1, pose.flipX and frame.w or 0, pose.flipY and frame.h or 0)
end

---The present boxes, or those of one kind, at their places in the world.
---@param kind string?
---@return {box: flipsheet.Box, x: number, y: number, w: integer, h: integer}[]
function Sprite:boxes(kind)
  local pose, found = playerOf(self):pose(), {}
  if not pose then return found end
  for _, box in ipairs(pose.frame.boxes) do
    if box.kind == (kind or box.kind) then
      local at = pose:bounds(box, self.x, self.y)
      found[#found + 1] = { box = box, x = at.x, y = at.y, w = at.w, h = at.h }
    end
  end
  return found
end

---In the world.
---@param name string
---@return number? x, number? y, number? degrees, boolean? behind
function Sprite:point(name)
  local pose = playerOf(self):pose()
  local point = pose and pose.frame:point(name)
  if not pose or not point then return nil end
  local x, y = pose:at(point)
  return self.x + x, self.y + y, pose:angle(point), point.behind
end

return { newSheet = newSheet, newSprite = newSprite }
