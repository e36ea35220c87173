-- The LÖVE adapter, on the files of duel.js. What is saved hides a file of the game's folder.
local flipsheet = require("flipsheet_love")
local shots = require("shots")

local sheet, hero, foe, seen

local function expect(expected, ...)
  local values = { ... }
  for index, value in ipairs(values) do values[index] = tostring(value) end
  local found = table.concat(values, " ")
  assert(found == expected, ("expected %q, but found %q"):format(expected, found))
end

local function expectFault(part, isFine, fault)
  assert(not isFine and fault:find(part, 1, true), fault)
end

local function drawn() return shots.take(200, 140, function() hero:draw() end) end

local function test(body)
  sheet, seen = flipsheet.newSheet("shots/../hero.json"), {}
  hero, foe = flipsheet.newSprite(sheet, "attack", 100, 100), flipsheet.newSprite(sheet, "idle", 130, 100)
  hero.targets = { hero, foe }
  function hero.onEvent(event) table.insert(seen, event) end
  function hero.onHit(target, hit) table.insert(seen, target == foe and hit.box:number("damage")) end
  body()
  for _, name in ipairs({ "hero.json", "hero.png", "thud.wav" }) do love.filesystem.remove(name) end
end

-- One slow step does it all, and a second attack lands again.
test(function()
  hero:update(5)
  expect("106 100 6 footstep 12", hero.x, hero.y, hero.motionX, unpack(seen))
  hero:play("attack")
  expect("footstep 12 footstep", unpack(seen))
  hero:update(5)
  expect("footstep 12 footstep 12", unpack(seen))
end)

-- Facing left mirrors the picture, boxes, points and motion.
test(function()
  hero.appliesMotion = false
  hero:update(0.1)
  local blade, right = hero:boxes("hit")[1], drawn()
  expect("blade 108 76 20 10 0", blade.box.name, blade.x, blade.y, blade.w, blade.h, #hero:boxes("hurt"))
  expect("128 80 0 false", hero:point("tip"))
  hero.player:faceLeft(true)
  expect("72 72 80 0 false", hero:boxes()[1].x, hero:point("tip"))
  local left = drawn()
  assert(left:getString() ~= right:getString())
  left:mapPixel(function(x, y) return right:getPixel(199 - x, y) end)
  assert(left:getString() == drawn():getString())
  seen = {}
  hero:restart()
  hero:update(1)
  expect("-6 footstep", hero.motionX, unpack(seen))
end)

-- The reach is the same if the game applies the motion.
for x, events in pairs({ [107] = "footstep", [108] = "footstep 12", [140] = "footstep 12", [141] = "footstep" }) do
  test(function()
    hero.appliesMotion, foe.x = false, x
    hero:update(1)
    expect(events, unpack(seen))
  end)
end

-- A state stands for its clip of the present facing.
test(function()
  hero:play("look_up")
  hero:play("look")
  expect("up down", hero.player:facing(), flipsheet.newSprite(sheet, "look").player:facing())
end)

-- A sound that cannot be read stays silent.
test(function()
  love.filesystem.write("thud.wav", "no sound")
  assert(sheet:reloadIfChanged())
  expectFault("thud.wav stays silent", false, sheet.animations.warnings[1])
  hero:update(1)
  expect("footstep 12", unpack(seen))
end)

-- An event plays its sound, which loops here so that it is still heard.
test(function()
  love.audio.stop()
  sheet.sounds.footstep:setLooping(true)
  hero:update(1)
  expect("1", love.audio.getActiveSourceCount())
end)

-- A handler may choose a clip.
test(function()
  function hero.onEvent() hero:play("look", 0, -1) end
  hero:update(1)
  expect("up 100", hero.player:facing(), hero.x, unpack(seen))
end)

-- Reloading keeps the time, and outlives a broken file.
test(function()
  hero:update(0.03)
  assert(not sheet:reloadIfChanged())
  love.filesystem.write("hero.json", "{")
  expectFault("hero.json: parse error at line 1", sheet:reloadIfChanged())
  hero:update(0)
  expect("1", hero.player.frameIndex)
  love.filesystem.write("hero.json", (love.filesystem.read("retimed.json")))
  assert(sheet:reloadIfChanged())
  hero:update(0)
  expect("2 footstep 12", hero.player.frameIndex, unpack(seen))
end)

-- Faults name their file.
test(function()
  expectFault('no clip called "dance"', pcall(hero.play, hero, "dance"))
  expectFault("none.json: it could not be read", pcall(flipsheet.newSheet, "none.json"))
  love.filesystem.write("hero.png", "no picture")
  expectFault("hero.png: ", sheet:reloadIfChanged())
  love.image.newImageData(64, 64):encode("png", "hero.png")
  expectFault('clip "attack", frame 1: it lies outside hero.png', sheet:reloadIfChanged())
end)
