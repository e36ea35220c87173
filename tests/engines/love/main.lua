-- Saves the stage as shots/MS.png whenever a frame changes, and prints each event with its time.
local Player = require("flipsheet_player")
local job = require("job")
require("manual")

local function savePicture(players, canvas, time)
  canvas:renderTo(function()
    love.graphics.clear()
    for index, player in ipairs(players) do player:draw((index - 1) * job.size + job.originX, job.originY) end
  end)
  local file = assert(io.open(("%s/shots/%d.png"):format(love.filesystem.getSource(), time), "wb"))
  file:write(canvas:newImageData():encode("png"):getString())
  file:close()
end

function love.run()
  love.load()
  love.update(0.1)
  love.draw()

  local sheet = Player.load("hero.lua")
  local players, before = {}, {}
  for index, name in ipairs(job.names) do players[index] = Player.new(sheet, name) end
  local canvas = love.graphics.newCanvas(job.size * #players, job.size)
  for time = 0, job.millis do
    local changed = false
    for index, player in ipairs(players) do
      player:update(time == 0 and 0 or 0.001, function(event) print(("event %d %s"):format(time, event)) end)
      changed = changed or player.frame ~= before[index]
      before[index] = player.frame
    end
    if changed then savePicture(players, canvas, time) end
  end
  return function() return 0 end
end

-- LÖVE's own handler would wait for a key.
function love.errorhandler(message)
  io.stderr:write(debug.traceback(message), "\n")
  os.exit(1)
end
