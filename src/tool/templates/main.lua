-- Catch the apples with the arrow keys.
package.path = package.path .. ";@SDK@/share/hedgerow/lua/?.lua"
local hg = require("hedgerow")

local hge = hg.Engine{title = "Apples", width = 640, height = 480}
hge:resource_attachfolder("resources")

local scene = hge:scene_create()
local function add(child, x, y)
  child:set_position(x, y)
  scene:add_child(child)
  return child
end
local crunch = hge:sound_load("apple.ogg")
local hero = add(hge:sprite_create(hge:texture_load("hero.png")), 320, 440)
local apple = add(hge:sprite_create(hge:texture_load("apple.png")), 480, -20)
local label = add(hge:label_create("Apples: 0"), 60, 20)
local score = 0

apple:run_action(hge:action_rotate_by(1, 2):repeat_(0))
scene:schedule_update(0, function(_, seconds)
  local x, y = hero:get_position()
  local apple_x, apple_y = apple:get_position()
  if hge:key_is_down(hg.KEY_RIGHT) then x = x + 480 * seconds end
  if hge:key_is_down(hg.KEY_LEFT) then x = x - 480 * seconds end
  hero:set_position(math.min(math.max(x, 0), 640), y)
  apple:set_position(apple_x, apple_y + 240 * seconds)

  local is_caught = hero:contains_point(apple_x, apple_y)
  if is_caught then
    score = score + 1
    label:set_text("Apples: " .. score)
    crunch:play()
  end
  if is_caught or apple_y > 500 then apple:set_position(hge:random_int(40, 600), -20) end
end)
hge:director_run(scene)

while hge:frame_begin() do
  hge:gfx_clear(0xFF305878)
  hge:director_draw()
  hge:frame_end()
end
hge:destroy()
