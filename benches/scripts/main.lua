-- Turned and tinted sprites from Lua. Usage: luajit main.lua one|array COUNT, or love . one|array COUNT
local WIDTH, HEIGHT, SIDE = 1280, 720, 32
local way, count = arg[#arg - 1], tonumber(arg[#arg])
local pixels, sprites = ("\255"):rep(4 * SIDE * SIDE), {}
for i = 1, count do
  local shade = math.random(128, 255)
  sprites[i] = {x = WIDTH * math.random(), y = HEIGHT * math.random(), angle = 6.28 * math.random(), green = shade / 255, color = 0xFFFF00FF + 256 * shade}
end

local function with_hedgerow()
  local hg = require("hedgerow")
  local hge = hg.Engine{width = WIDTH, height = HEIGHT, fps = hg.FPS_UNLIMITED}
  local texture, items = hge:texture_create(SIDE, SIDE, pixels), require("ffi").new("hge_sprite_item[?]", count)
  return function(turn)
    hge:frame_begin()
    for i = 1, count do
      local each, item = sprites[i], items[i - 1]
      if way == "array" then
        item.x, item.y, item.angle, item.scale_x, item.scale_y, item.color = each.x, each.y, each.angle + turn, 1, 1, each.color
      else
        hge:gfx_sprite(texture, each.x, each.y, each.angle + turn, 1, each.color)
      end
    end
    if way == "array" then hge:gfx_sprites(texture, items) end
    hge:frame_end()
  end
end

local function with_love()
  local graphics = love.graphics
  love.window.setMode(WIDTH, HEIGHT, {vsync = 0})
  local image = graphics.newImage(love.image.newImageData(SIDE, SIDE, "rgba8", pixels))
  local batch = graphics.newSpriteBatch(image, count, "stream")
  return function(turn)
    graphics.clear()
    batch:clear()
    for i = 1, count do
      local each = sprites[i]
      if way == "array" then
        batch:setColor(1, each.green, 1)
        batch:add(each.x, each.y, each.angle + turn, 1, 1, SIDE / 2, SIDE / 2)
      else
        graphics.setColor(1, each.green, 1)
        graphics.draw(image, each.x, each.y, each.angle + turn, 1, 1, SIDE / 2, SIDE / 2)
      end
    end
    graphics.draw(batch)
    graphics.present()
  end
end

local draw, times = (love and with_love or with_hedgerow)(), {}
for frame = 1, 41 do
  local start = os.clock()
  draw(frame / 1000)
  times[frame] = os.clock() - start
end
table.sort(times)
print(("%.0f"):format(times[21] * 1e9))
io.stdout:flush()
os.exit(0)
