-- Reads game JSON. Part of Flipsheet's player.
local folder = (...):match("^(.-)[^./]*$")
local decode = require(folder .. "flipsheet_decode") ---@module "flipsheet_decode"
local model = require(folder .. "flipsheet_clips") ---@module "flipsheet_clips"
local Schedule = require(folder .. "flipsheet_schedule") ---@type flipsheet.Schedule

local FORMAT = "flipsheet-animations"
local MAX_BYTES, MAX_PIXELS, MAX_MILLIS, MAX_COUNT = 256 * 1024 * 1024, 1000000, 3600000, 1000000000
local TICKS_PER_MILLI = Schedule.TICKS_PER_SECOND / 1000
local MODES = { loop = true, once = true, oscillate = true }

---With a decimal point in any locale.
---@param value any
---@return string
local function spelled(value)
  if type(value) == "number" then return (("%.15g"):format(value):gsub(",", ".")) end
  return decode.typeOf(value) == "null" and "null" or tostring(value)
end

---Reads the keys of one object. A key is required unless there is a value for `otherwise`.
---@class flipsheet.Fields
---@field object table
---@field place string?
local Fields = {}
Fields.__index = Fields

---@param object any
---@param place string?
---@return flipsheet.Fields
local function fieldsOf(object, place)
  local fields = setmetatable({ object = object, place = place }, Fields)
  if decode.typeOf(object) ~= "object" then fields:complain("expected an object") end
  return fields
end

---@param cause string
function Fields:complain(cause) error(self.place and self.place .. ": " .. cause or cause, 0) end

---@param key string
---@param wanted string
function Fields:reject(key, wanted) self:complain('"' .. key .. '" must be ' .. wanted) end

---@param key string
---@param type string
---@param wanted string
---@param otherwise any
---@return any
function Fields:get(key, type, wanted, otherwise)
  local found = decode.typeOf(self.object[key])
  if found == type then return self.object[key] end
  if found ~= "null" then self:reject(key, wanted) end
  if otherwise == nil then self:complain('"' .. key .. '" is missing') end
  return otherwise
end

---@param key string
---@param otherwise string?
---@return string
function Fields:text(key, otherwise) return self:get(key, "string", "text", otherwise) end

---@param key string
---@return string? # nil for an empty one too
function Fields:optionalText(key) return self:text(key, ""):match(".+") end

---@param key string
---@return boolean
function Fields:flag(key) return self:get(key, "boolean", "true or false", false) end

---@param key string
---@param least number
---@param most number
---@param otherwise number?
---@return number
function Fields:number(key, least, most, otherwise)
  local value = self:get(key, "number", "a number", otherwise)
  if value < least or value > most then
    self:reject(key, ("from %s to %s, not %s"):format(spelled(least), spelled(most), spelled(value)))
  end
  return value
end

---@param key string
---@param least integer
---@param most integer
---@param otherwise integer?
---@return integer
function Fields:whole(key, least, most, otherwise)
  local value = self:number(key, least, most, otherwise)
  if value ~= math.floor(value) then self:reject(key, "a whole number") end
  return math.floor(value)
end

---@param key string
---@return integer
function Fields:coordinate(key) return self:whole(key, -MAX_PIXELS, MAX_PIXELS) end

---@param key string
---@param otherwise number?
---@return number
function Fields:ticks(key, otherwise)
  return Schedule.round(self:number(key, 0, MAX_MILLIS, otherwise and otherwise / TICKS_PER_MILLI) * TICKS_PER_MILLI)
end

---@param key string
---@param otherwise number[]?
---@return number x, number y
function Fields:pair(key, otherwise)
  local parts = self:get(key, "list", "[x, y]", otherwise or { 0, 0 })
  for index = 1, 2 do
    if #parts ~= 2 or type(parts[index]) ~= "number" or math.abs(parts[index]) > MAX_PIXELS then
      self:reject(key, "[x, y], each within " .. MAX_PIXELS .. " pixels")
    end
  end
  return parts[1], parts[2]
end

---A list or an object that holds only texts.
---@param key string
---@param container "list"|"object"
---@param wanted string
---@return table
function Fields:texts(key, container, wanted)
  local items = self:get(key, container, wanted, {})
  for _, item in pairs(items) do
    if type(item) ~= "string" then self:reject(key, wanted) end
  end
  return items
end

---A list of objects. Complaints call one by its name, or else by its place.
---@generic Item
---@param key string
---@param noun string
---@param read fun(fields: flipsheet.Fields): Item
---@param otherwise table?
---@return Item[]
function Fields:objects(key, noun, read, otherwise)
  local items = {}
  for index, item in ipairs(self:get(key, "list", "a list", otherwise)) do
    local name = type(item) == "table" and item.name
    local label = noun .. " " .. (type(name) == "string" and '"' .. name .. '"' or index)
    items[index] = read(fieldsOf(item, self.place and self.place .. ", " .. label or label))
  end
  return items
end

---@param fields flipsheet.Fields
---@return flipsheet.Image
local function readImage(fields)
  local image = { path = fields:text("path"), colorKeys = {} }
  for index, key in ipairs(fields:texts("color_keys", "list", "a list of texts")) do
    if not key:find("^#?%x%x%x%x%x%x$") then fields:reject("color_keys", 'colours like "#ff00ff"') end
    image.colorKeys[index] = tonumber(key:sub(-6), 16)
  end
  return image
end

---@param fields flipsheet.Fields
---@return flipsheet.Point
local function readPoint(fields)
  return {
    name = fields:text("name", ""), x = fields:coordinate("x"), y = fields:coordinate("y"),
    angle = fields:number("angle", -360, 360, 0), behind = fields:flag("behind"),
  }
end

---@param fields flipsheet.Fields
---@return flipsheet.Box
local function readBox(fields)
  local box = { name = fields:text("name", ""), kind = fields:text("kind", "hit"), data = {} }
  box.x, box.y = fields:coordinate("x"), fields:coordinate("y")
  box.w, box.h = fields:coordinate("w"), fields:coordinate("h")
  for key, value in pairs(fields:get("data", "object", "an object", {})) do
    local found = decode.typeOf(value)
    if found == "list" or found == "object" then fields:reject("data", "an object of texts") end
    box.data[key] = spelled(value)
  end
  return setmetatable(box, model.Box)
end

---@param fields flipsheet.Fields
---@param duration number
---@return flipsheet.SpanPiece
local function readSpanPiece(fields, duration)
  local from = fields:ticks("from_ms", 0)
  local to = fields:ticks("to_ms", math.max(duration, from))
  if to < from then fields:reject("to_ms", 'at least "from_ms"') end
  return { name = fields:text("name"), from = math.min(from, duration), to = math.min(to, duration) }
end

---@param fields flipsheet.Fields
---@param imageCount integer
---@return flipsheet.Frame
local function readFrame(fields, imageCount)
  local frame = { image = fields:whole("image", 0, MAX_PIXELS, 0) + 1 }
  frame.x, frame.y = fields:whole("x", 0, MAX_PIXELS), fields:whole("y", 0, MAX_PIXELS)
  frame.w, frame.h = fields:whole("w", 1, MAX_PIXELS), fields:whole("h", 1, MAX_PIXELS)
  if frame.image > imageCount then fields:complain("there is no image " .. frame.image - 1) end
  local originX, originY = fields:pair("origin", { frame.w / 2, frame.h })
  local offsetX, offsetY = fields:pair("offset")
  frame.flipX, frame.flipY = fields:flag("flip_x"), fields:flag("flip_y")
  frame.left = Schedule.round(offsetX) - (frame.flipX and frame.w - originX or originX)
  frame.top = Schedule.round(offsetY) - (frame.flipY and frame.h - originY or originY)
  frame.duration = fields:ticks("duration_ms")
  frame.boxes = fields:objects("boxes", "box", readBox, {})
  frame.points = fields:objects("points", "point", readPoint, {})
  frame.events = fields:texts("events", "list", "a list of texts")
  frame.spans = fields:objects("spans", "span", function(piece) return readSpanPiece(piece, frame.duration) end, {})
  frame.motionX, frame.motionY = fields:pair("motion")
  return setmetatable(frame, model.Frame)
end

---@param fields flipsheet.Fields
---@param imageCount integer
---@return flipsheet.Clip
local function readClip(fields, imageCount)
  local clip = { name = fields:text("name"), next = fields:optionalText("next"), state = fields:optionalText("state") }
  clip.playback = {
    mode = fields:text("mode", "loop"),
    reverse = fields:flag("reverse"),
    passes = fields:whole("passes", 0, MAX_COUNT, 0),
    loopStart = fields:whole("loop_start", 0, MAX_COUNT, 0),
    speed = fields:number("speed", 0.001, 1000, 1),
  }
  if not MODES[clip.playback.mode] then fields:reject("mode", "loop, once or oscillate") end
  local facing = fields:optionalText("facing")
  if facing and not model.facingCalled[facing] then fields:reject("facing", "a direction such as left or up_right") end
  clip.facing = facing and model.facingCalled[facing].name
  clip.frames = fields:objects("frames", "frame", function(frame) return readFrame(frame, imageCount) end)
  return setmetatable(clip, model.Clip)
end

---@param text string
---@return flipsheet.Animations
local function readAnimations(text)
  local fields = fieldsOf(decode.json(text))
  local format = fields:text("format", FORMAT)
  if format ~= FORMAT then fields:complain('its format is "' .. format .. '"; export it as game JSON') end
  local version = fields:whole("version", 1, 2147483647, 1)
  if version > 1 then fields:complain("it is version " .. version .. ", and this runtime reads version 1") end
  local images = fields:objects("images", "image", readImage)
  local clips = fields:objects("clips", "clip", function(clip) return readClip(clip, #images) end)
  local sounds = fields:texts("sounds", "object", "an object of paths")
  return model.Animations.new(images, clips, sounds, fields:whole("game_rate", 1, 1000, 60))
end

local json = {}

---Gives a set of clips, or nil and the place and cause of the fault.
---@param text string
---@param name string? # of the file, for that message
---@return flipsheet.Animations?, string?
function json.parse(text, name)
  local isRead, result = pcall(readAnimations, text)
  if isRead then return result end
  return nil, (name and name .. ": " or "") .. tostring(result)
end

---@param path string
---@return flipsheet.Animations?, string?
function json.load(path)
  local file, cause = io.open(path, "rb")
  if not file then return nil, cause end
  local _, fault = file:read(0) -- as a folder gives
  local size = file:seek("end") or 0
  if not fault and size > MAX_BYTES then fault = "it is over the limit of 256 MB" end
  local text = not fault and file:seek("set") and file:read("*a")
  file:close()
  if not text then return nil, path .. ": " .. (fault or "it could not be read") end
  return json.parse(text, path)
end

return json
