local ffi, hg = require("ffi"), require("hedgerow")
local RED, GREEN = 0xFFFF0000, 0xFF00FF00
local hge = hg.Engine{width = 16, height = 16, base_folder = "."}
local function frame() hge:frame_begin(); hge:frame_end() end
local tests = {}

function tests.a_failure_has_the_engines_message_and_leaves_no_trace()
  local is_done, failure = pcall(hge.texture_load, hge, "hero.png")
  assert(not is_done and failure.code == hg.ERROR_NOT_FOUND and tostring(failure):find("hero.png"))
  assert(hge:key_is_down(hg.KEY_A) == false and hge:node_create():get_parent() == nil)
end

function tests.a_handle_is_cast_compared_and_collected()
  local label, parent = hge:label_create("é"), hge:node_create()
  label:set_name("score"); parent:add_child(label)
  local found = hg.Label(parent:find_by_name("score"))
  assert(found == label and found ~= parent and found:get_text() == "é")
  local id = hge:node_create().id
  collectgarbage(); frame()
  assert(not hg.C.hge_is_valid(hge.pointer, id))
  parent:release()
  assert(not parent:is_valid() and label:is_valid())
end

function tests.an_error_in_a_callback_reaches_the_caller_of_a_hot_loop()
  local scene, count = hge:scene_create(), 0
  for _ = 1, 3000 do scene:schedule_once(1e6, print) end
  hge:director_run(scene)
  local is_done, failure = pcall(function()
    for i = 1, 500 do
      if i == 300 then scene:schedule_update(0, function(node) count = count + 1; if count == 100 then error({node}) end end) end
      scene:set_position(i, 0); frame()
    end
  end)
  assert(not is_done and failure[1] == scene and scene:get_position() == 399)
  hge:frame_end(); hge:director_run(nil)
end

function tests.arrays_are_tables_strings_or_cdata_and_are_checked()
  local texture, items, pixels = hge:texture_create(2, 2, ("\255"):rep(16)), ffi.new("hge_sprite_item[2]"), ffi.new("uint32_t[256]")
  items[0], items[1] = {1, 1, 0, 1, 1, RED}, {5, 1, 0, 1, 1, RED}
  hge:frame_begin()
  hge:gfx_sprites(texture, hg.first(items, 1))
  hge:gfx_sprites(texture, {{x = 3, y = 1, scale_x = 1, scale_y = 1, color = GREEN}})
  hge:gfx_read_pixels(0, 0, 16, 16, pixels)
  assert(pixels[0] == RED and pixels[2] == GREEN and pixels[4] == 0xFF000000)
  assert(not pcall(hge.texture_create, hge, 9, 9, {0}))
  hge:gfx_translate(3, 4)
  assert(table.concat(hge:gfx_get_transform(), " ") == "1 0 0 1 3 4")
  assert(hge:action_sequence{hge:action_delay(1), hge:action_delay(2)}:get_duration() == 3)
  hge:frame_end()
end

function tests.structs_are_tables()
  hge:event_inject{kind = hg.EVENT_TEXT, text = "ä"}
  hge:frame_begin()
  local typed = ""
  for event in hge.event_poll, hge do typed = typed .. event.text end
  hge:frame_end()
  local system, store = hge:particles_create_preset("fire"), hge:store_open_folder("saves")
  local settings = system:get_settings()
  settings.start_color[2] = {min = 0.25, max = 0.5}
  system:set_settings(settings); store:save_write("one", "a\0b")
  assert(typed == "ä" and system:get_settings().start_color[2].max == 0.5)
  assert(store:save_load("one") == "a\0b" and store:save_get_names()[1] == "one")
  assert(select(2, hge:text_measure("a", {font = hge:font_create_system("none"), font_size = 100})) > 40)
end

for name, test in pairs(tests) do print(name); test() end
-- The engine, a callback and some handles are left for the end of the program.
Left = hge:scene_create()
Left:schedule_update(0, print)
