-- Generated from hedgerow_api.json by scripts/generate.
local ffi, rt = require("ffi"), require("hedgerow.runtime")
local C = rt.C
-- Compiled code must not call a function that calls back.
jit.off(true, true)

local Engine = rt.class("Engine", nil, false)
local Handle = rt.class("Handle", nil, false)
local Node = rt.class("Node", Handle, false)
local Action = rt.class("Action", Handle, false)
local Animation = rt.class("Animation", Handle, false)
local Picture = rt.class("Picture", Handle, false)
local Font = rt.class("Font", Handle, false)
local Channel = rt.class("Channel", Handle, true)
local Sound = rt.class("Sound", Handle, false)
local Shader = rt.class("Shader", Handle, false)
local Ini = rt.class("Ini", Handle, false)
local Job = rt.class("Job", Handle, false)
local Task = rt.class("Task", Handle, true)
local Scheme = rt.class("Scheme", Handle, false)
local Store = rt.class("Store", Handle, false)
local Stream = rt.class("Stream", Handle, false)
local Texture = rt.class("Texture", Picture, false)
local SpriteFrame = rt.class("SpriteFrame", Picture, false)
local Scene = rt.class("Scene", Node, false)
local Sprite = rt.class("Sprite", Node, false)
local Label = rt.class("Label", Node, false)
local Shapes = rt.class("Shapes", Node, false)
local Camera = rt.class("Camera", Node, false)
local Particles = rt.class("Particles", Node, false)
local Tilemap = rt.class("Tilemap", Node, false)
local Progress = rt.class("Progress", Node, false)
local Streak = rt.class("Streak", Node, false)
local Mesh = rt.class("Mesh", Node, false)
local RenderTexture = rt.class("RenderTexture", Node, false)
local ColorLayer = rt.class("ColorLayer", Node, false)
local Widget = rt.class("Widget", Node, false)

local call_log_fn = ffi.cast("hge_log_fn", function(hge, level, line, user) return rt.call(user, level, ffi.string(line)) end)
local call_object_fn = ffi.cast("hge_object_fn", function(hge, object, user) return rt.call(user, rt.wrap(Handle, hge, object, false)) end)
local call_hook_fn = ffi.cast("hge_hook_fn", function(hge, node, call, user) return rt.call(user, rt.wrap(Node, hge, node, false), rt.table("hge_hook_call", call)) end)
local call_random_fn = ffi.cast("hge_random_fn", function(hge, values, count, user) return rt.call(user, values, tonumber(count)) end)
local call_tick_fn = ffi.cast("hge_tick_fn", function(hge, node, seconds, user) return rt.call(user, rt.wrap(Node, hge, node, false), seconds) end)
local call_touch_fn = ffi.cast("hge_touch_fn", function(hge, node, touch, user) return rt.call(user, rt.wrap(Node, hge, node, false), rt.table("hge_touch", touch)) end)
local call_action_fn = ffi.cast("hge_action_fn", function(hge, node, phase, t, user) return rt.call(user, rt.wrap(Node, hge, node, false), phase, t) end)
local call_item_fn = ffi.cast("hge_item_fn", function(hge, widget, index, buffer, capacity, user) return rt.call(user, rt.wrap(Node, hge, widget, false), index, buffer, tonumber(capacity)) end)
local call_layout_fn = ffi.cast("hge_layout_fn", function(hge, widget, children, rects, count, width, height, user) return rt.call(user, rt.wrap(Node, hge, widget, false), children, rects, tonumber(count), width, height) end)
local call_ui_fn = ffi.cast("hge_ui_fn", function(hge, event, user) return rt.call(user, rt.table("hge_ui_event", event)) end)
local call_theme_fn = ffi.cast("hge_theme_fn", function(hge, widget, rect, state, focused, user) return rt.call(user, rt.wrap(Node, hge, widget, false), rt.table("hge_rect", rect), state, focused) end)

-- Makes the next `hge_frame_begin` return false. The loop can be started again afterwards.
function Engine:quit()
  local result = C.hge_engine_quit(self.pointer)
  rt.check(not result)
end

-- Whether the engine draws off screen, by its config or by `HEDGEROW_HEADLESS`.
function Engine:is_headless()
  local result = C.hge_engine_is_headless(self.pointer)
  local made = result
  rt.check(not result)
  return made
end

-- Sends the log to `callback`, on the engine's thread, or with NULL back to standard error. A line that the engine repeats frame after frame is sent once.
function Engine:log_set_callback(callback)
  local user = rt.keep(callback)
  local result = C.hge_log_set_callback(self.pointer, user and call_log_fn, user, rt.RELEASE)
  if not result then rt.forget(user) end
  rt.check(not result)
end

-- Writes `line` to the log as it is. `level` is one of `HGE_LOG_*`.
function Engine:log_write(level, line)
  local result = C.hge_log_write(self.pointer, level, line)
  rt.check(not result)
end

-- Attaches a zip pack, which may itself be inside a pack. `password` may be NULL; a wrong one fails here.
function Engine:resource_attachpack(name, password)
  local result = C.hge_resource_attachpack(self.pointer, name, password)
  rt.check(not result)
end

-- Attaches a copy of the zip pack in the `size` bytes at `bytes`. `name` is for errors and for removing it.
function Engine:resource_attachmemory(name, bytes, password)
  local bytes_data, bytes_size = rt.array("uint8_t", bytes, 0, false)
  local size = math.floor(bytes_size / math.max(1, 1))
  local result = C.hge_resource_attachmemory(self.pointer, name, bytes_data, size, password)
  rt.check(not result)
end

-- Attaches a folder on disk as if it were a pack.
function Engine:resource_attachfolder(name)
  local result = C.hge_resource_attachfolder(self.pointer, name)
  rt.check(not result)
end

-- Removes the pack or folder that was attached as `name`. Open streams and loads in progress go on.
function Engine:resource_removepack(name)
  local result = C.hge_resource_removepack(self.pointer, name)
  rt.check(not result)
end

-- Removes every pack and folder.
function Engine:resource_removeallpacks()
  local result = C.hge_resource_removeallpacks(self.pointer)
  rt.check(not result)
end

-- Sets the Windows code page, such as 936 or 866, of names that are not marked as UTF-8 in packs attached afterwards. 0 goes back to UTF-8.
function Engine:resource_setcodepage(code_page)
  local result = C.hge_resource_setcodepage(self.pointer, code_page)
  rt.check(not result)
end

-- Makes names be tried under `folder`, in every mount, before they are tried as they are. The latest comes first.
function Engine:resource_addsearchpath(folder)
  local result = C.hge_resource_addsearchpath(self.pointer, folder)
  rt.check(not result)
end

-- Removes every search path.
function Engine:resource_clearsearchpaths()
  local result = C.hge_resource_clearsearchpaths(self.pointer)
  rt.check(not result)
end

-- Lets files name those in `folder` on disk, which is not searched.
function Engine:resource_allowfolder(folder)
  local result = C.hge_resource_allowfolder(self.pointer, folder)
  rt.check(not result)
end

-- For a host's own formats: fails if `name`, which has been read from `file`, leads to a file on disk that is outside the game's folders. The library's loaders make this check themselves.
function Engine:resource_checkname(file, name)
  local result = C.hge_resource_checkname(self.pointer, file, name)
  rt.check(not result)
end

-- Whether there is a file called `name`. One that is missing is no failure here.
function Engine:resource_exists(name)
  local result = C.hge_resource_exists(self.pointer, name)
  local made = result
  rt.check(not result)
  return made
end

-- Reads a whole file, followed by a 0 byte that `size` does not count. `size` may be NULL.
function Engine:resource_load(name)
  local size = ffi.new("size_t[1]")
  local result = C.hge_resource_load(self.pointer, name, size)
  local made = rt.bytes(result, size[0], true)
  rt.check(result == nil)
  return made
end

-- Copies into `buffer` the path on disk that `name` has, or would have, under the base folder. NULL gives that folder, ending in a separator. Returns the size needed.
function Engine:resource_makepath(name)
  return rt.copied(function(buffer, capacity) return C.hge_resource_makepath(self.pointer, name, buffer, capacity) end)
end

-- The files, in packs and on disk, whose names match `pattern`, in which `*` and `?` may stand in any part. The list is sorted, holds names that can be loaded as they are, and ends with NULL. `count` may be NULL.
function Engine:resource_enumfiles(pattern)
  local count = ffi.new("size_t[1]")
  local result = C.hge_resource_enumfiles(self.pointer, pattern, count)
  local made = rt.texts(result)
  rt.check(result == nil)
  return made
end

-- As `hge_resource_enumfiles`, for folders.
function Engine:resource_enumfolders(pattern)
  local count = ffi.new("size_t[1]")
  local result = C.hge_resource_enumfolders(self.pointer, pattern, count)
  local made = rt.texts(result)
  rt.check(result == nil)
  return made
end

-- Reads a string table, as a list of each name followed by its string, which ends with NULL.
function Engine:resource_loadstrings(name)
  local result = C.hge_resource_loadstrings(self.pointer, name)
  local made = rt.texts(result)
  rt.check(result == nil)
  return made
end

-- Opens a file. One in a pack is checked against its checksum first.
function Engine:stream_open(name)
  local result = C.hge_stream_open(self.pointer, name)
  local made = rt.wrap(Stream, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- Starts loading a texture. `options` and `done` may be NULL.
function Engine:job_load_texture(name, options, done)
  local user = rt.keep(done)
  local result = C.hge_job_load_texture(self.pointer, name, rt.struct("hge_texture_options", options), user and call_object_fn, user, rt.RELEASE)
  if result == 0 then rt.forget(user) end
  local made = rt.wrap(Job, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- Starts loading a file's bytes. `done` may be NULL.
function Engine:job_load_file(name, done)
  local user = rt.keep(done)
  local result = C.hge_job_load_file(self.pointer, name, user and call_object_fn, user, rt.RELEASE)
  if result == 0 then rt.forget(user) end
  local made = rt.wrap(Job, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- Blocks until every job is over.
function Engine:job_wait_all()
  local result = C.hge_job_wait_all(self.pointer)
  rt.check(not result)
end

-- The share, from 0 to 1, of the jobs started since none was loading that are over. 1 when none is loading.
function Engine:job_get_progress()
  local result = C.hge_job_get_progress(self.pointer)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- Takes input, steps the clock, starts a black screen, finishes background jobs, and moves the scene on. Returns false when the game should quit, with the last error cleared; or on failure.
function Engine:frame_begin()
  local result = C.hge_frame_begin(self.pointer)
  local made = result
  rt.check(not result)
  return made
end

-- Shows the frame, releases what was autoreleased, resets the transform and the clip, and waits for the frame rate.
function Engine:frame_end()
  local result = C.hge_frame_end(self.pointer)
  rt.check(not result)
end

-- The sum of all steps so far, in seconds.
function Engine:timer_gettime()
  local result = C.hge_timer_gettime(self.pointer)
  local made = tonumber(result)
  if result == 0 then rt.check(true) end
  return made
end
rt.allow_compiling(Engine.timer_gettime)

-- This frame's step, in seconds.
function Engine:timer_getdelta()
  local result = C.hge_timer_getdelta(self.pointer)
  local made = tonumber(result)
  if result == 0 then rt.check(true) end
  return made
end
rt.allow_compiling(Engine.timer_getdelta)

-- Frames a second, averaged over half a second and rounded.
function Engine:timer_getfps()
  local result = C.hge_timer_getfps(self.pointer)
  local made = tonumber(result)
  if result == 0 then rt.check(true) end
  return made
end
rt.allow_compiling(Engine.timer_getfps)

-- How many frames have begun.
function Engine:timer_getframe()
  local result = C.hge_timer_getframe(self.pointer)
  local made = tonumber(result)
  if result == 0 then rt.check(true) end
  return made
end
rt.allow_compiling(Engine.timer_getframe)

-- Sets `HGE_FPS_VSYNC`, `HGE_FPS_UNLIMITED` or a cap in frames a second.
function Engine:timer_setfps(fps)
  local result = C.hge_timer_setfps(self.pointer, fps)
  rt.check(not result)
end

-- Starts the sequence of `seed`. 0 picks one, as happens when the engine is made.
function Engine:random_seed(seed)
  local result = C.hge_random_seed(self.pointer, seed)
  rt.check(not result)
end

-- A whole number from `min` to `max`, both included.
function Engine:random_int(min, max)
  local result = C.hge_random_int(self.pointer, min, max)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- A number from `min` up to, and not including, `max`.
function Engine:random_float(min, max)
  local result = C.hge_random_float(self.pointer, min, max)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- Opens the window, or for a headless engine its off-screen stand-in.
function Engine:window_open()
  local result = C.hge_window_open(self.pointer)
  rt.check(not result)
end

-- Closes the window, if one is open. Textures, targets and shaders keep their contents for the next.
function Engine:window_close()
  local result = C.hge_window_close(self.pointer)
  rt.check(not result)
end

-- Whether a window is open.
function Engine:window_is_open()
  local result = C.hge_window_is_open(self.pointer)
  local made = result
  rt.check(not result)
  return made
end

-- Whether the window has the keyboard. A headless one always has, unless a replay says otherwise.
function Engine:window_has_focus()
  local result = C.hge_window_has_focus(self.pointer)
  local made = result
  rt.check(not result)
  return made
end

-- Sets the title.
function Engine:window_set_title(title)
  local result = C.hge_window_set_title(self.pointer, title)
  rt.check(not result)
end

-- Asks for a size. The design resolution stays as it is.
function Engine:window_set_size(width, height)
  local result = C.hge_window_set_size(self.pointer, width, height)
  rt.check(not result)
end

-- The size in window units. Either pointer may be NULL, here and in every getter.
function Engine:window_get_size()
  local width = ffi.new("uint32_t[1]")
  local height = ffi.new("uint32_t[1]")
  local result = C.hge_window_get_size(self.pointer, width, height)
  rt.check(not result)
  return rt.plain(width[0]), rt.plain(height[0])
end

-- The size in pixels.
function Engine:window_get_pixel_size()
  local width = ffi.new("uint32_t[1]")
  local height = ffi.new("uint32_t[1]")
  local result = C.hge_window_get_pixel_size(self.pointer, width, height)
  rt.check(not result)
  return rt.plain(width[0]), rt.plain(height[0])
end

-- Sets how small the player can make the window.
function Engine:window_set_minimum_size(width, height)
  local result = C.hge_window_set_minimum_size(self.pointer, width, height)
  rt.check(not result)
end

-- Moves the window on the desktop, where the window system allows that.
function Engine:window_set_position(x, y)
  local result = C.hge_window_set_position(self.pointer, x, y)
  rt.check(not result)
end

-- Where the open window is on the desktop.
function Engine:window_get_position()
  local x = ffi.new("int32_t[1]")
  local y = ffi.new("int32_t[1]")
  local result = C.hge_window_get_position(self.pointer, x, y)
  rt.check(not result)
  return rt.plain(x[0]), rt.plain(y[0])
end

-- The size of the monitor that the open window is on.
function Engine:window_get_monitor_size()
  local width = ffi.new("uint32_t[1]")
  local height = ffi.new("uint32_t[1]")
  local result = C.hge_window_get_monitor_size(self.pointer, width, height)
  rt.check(not result)
  return rt.plain(width[0]), rt.plain(height[0])
end

-- Sets whether the player can resize the window.
function Engine:window_set_resizable(resizable)
  local result = C.hge_window_set_resizable(self.pointer, resizable)
  rt.check(not result)
end

-- Makes the window cover its monitor, at the desktop's resolution, or go back.
function Engine:window_set_fullscreen(fullscreen)
  local result = C.hge_window_set_fullscreen(self.pointer, fullscreen)
  rt.check(not result)
end

-- Whether the window has been set to cover its monitor.
function Engine:window_is_fullscreen()
  local result = C.hge_window_is_fullscreen(self.pointer)
  local made = result
  rt.check(not result)
  return made
end

-- Makes a copy of a texture's image the window's icon.
function Engine:window_set_icon(texture)
  local result = C.hge_window_set_icon(self.pointer, texture and texture.id or 0)
  rt.check(not result)
end

-- Shows or hides the mouse pointer over the window.
function Engine:cursor_set_visible(visible)
  local result = C.hge_cursor_set_visible(self.pointer, visible)
  rt.check(not result)
end

-- Makes the pointer one of `HGE_CURSOR_*`.
function Engine:cursor_set_shape(shape)
  local result = C.hge_cursor_set_shape(self.pointer, shape)
  rt.check(not result)
end

-- Makes the pointer a copy of a texture's image, pointing with its texel (`hot_x`, `hot_y`).
function Engine:cursor_set_image(texture, hot_x, hot_y)
  local result = C.hge_cursor_set_image(self.pointer, texture and texture.id or 0, hot_x, hot_y)
  rt.check(not result)
end

-- Replaces the config's `depth_buffer`, `gl_compatibility` and `keep_screen`, before the window is opened.
function Engine:window_set_context(depth_buffer, gl_compatibility, keep_screen)
  local result = C.hge_window_set_context(self.pointer, depth_buffer, gl_compatibility, keep_screen)
  rt.check(not result)
end

-- Gives the screen a depth buffer from the next frame on, if it has none. Frames are then drawn off screen and copied.
function Engine:window_add_depth_buffer()
  local result = C.hge_window_add_depth_buffer(self.pointer)
  rt.check(not result)
end

-- Sets the design resolution, and how it is fitted to the window: one of `HGE_SCALE_*`.
function Engine:screen_set_design(width, height, policy)
  local result = C.hge_screen_set_design(self.pointer, width, height, policy)
  rt.check(not result)
end

-- The screen's size in design units, which some policies make follow the window.
function Engine:screen_get_size()
  local width = ffi.new("float[1]")
  local height = ffi.new("float[1]")
  local result = C.hge_screen_get_size(self.pointer, width, height)
  rt.check(not result)
  return rt.plain(width[0]), rt.plain(height[0])
end

-- The part of the screen that the window shows: all of it, except under `HGE_SCALE_NO_BORDER`.
function Engine:screen_get_visible()
  local visible = rt.struct("hge_rect", {})
  local result = C.hge_screen_get_visible(self.pointer, visible)
  rt.check(not result)
  return rt.table("hge_rect", visible)
end

-- The pixel of the window, from its top left, at a point of the screen.
function Engine:screen_to_pixels(x, y)
  local pixel_x = ffi.new("float[1]")
  local pixel_y = ffi.new("float[1]")
  local result = C.hge_screen_to_pixels(self.pointer, x, y, pixel_x, pixel_y)
  rt.check(not result)
  return rt.plain(pixel_x[0]), rt.plain(pixel_y[0])
end

-- Copies the clipboard's text into `buffer`, and returns the size needed.
function Engine:clipboard_get_text()
  return rt.copied(function(buffer, capacity) return C.hge_clipboard_get_text(self.pointer, buffer, capacity) end)
end

-- Puts text on the clipboard.
function Engine:clipboard_set_text(text)
  local result = C.hge_clipboard_set_text(self.pointer, text)
  rt.check(not result)
end

-- Shows a message, also without a window, and waits. `kind` is one of `HGE_BOX_*`. `buttons` is a list such as "Save|Discard|Cancel", or NULL for "OK". Returns the chosen button, counting from 1: Enter and a headless engine choose the first, and Escape the last.
function Engine:system_message_box(kind, title, message, buttons)
  local result = C.hge_system_message_box(self.pointer, kind, title, message, buttons)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- Returns one of `HGE_POWER_*`, and gives the battery's charge and the time that it has left, or -1 if unknown.
function Engine:system_get_battery()
  local percent = ffi.new("int32_t[1]")
  local seconds = ffi.new("int32_t[1]")
  local result = C.hge_system_get_battery(self.pointer, percent, seconds)
  local made = tonumber(result)
  rt.check(result == 0)
  return made, rt.plain(percent[0]), rt.plain(seconds[0])
end

-- Opens an http, https or mailto address in the player's own program. No shell sees it.
function Engine:system_open_url(url)
  local result = C.hge_system_open_url(self.pointer, url)
  rt.check(not result)
end

-- Loads a PNG, JPEG, BMP, TGA, GIF, WebP, TIFF, DDS or PVR file, which may be wrapped in CCZ or gzip. The content decides the format, not the name.
function Engine:texture_load(name)
  local result = C.hge_texture_load(self.pointer, name)
  local made = rt.wrap(Texture, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- As `hge_texture_load`, with options.
function Engine:texture_load_with(name, options)
  local result = C.hge_texture_load_with(self.pointer, name, rt.struct("hge_texture_options", options))
  local made = rt.wrap(Texture, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- Decodes the image file in the `size` bytes at `bytes`.
function Engine:texture_load_memory(bytes, options)
  local bytes_data, bytes_size = rt.array("uint8_t", bytes, 0, false)
  local size = math.floor(bytes_size / math.max(1, 1))
  local result = C.hge_texture_load_memory(self.pointer, bytes_data, size, rt.struct("hge_texture_options", options))
  local made = rt.wrap(Texture, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- Makes a texture from `width` times `height` pixels, or a transparent one from NULL.
function Engine:texture_create(width, height, pixels, options)
  local pixels_data, pixels_size = rt.array("uint32_t", pixels, width * height, false)
  local result = C.hge_texture_create(self.pointer, width, height, pixels_data, rt.struct("hge_texture_options", options))
  local made = rt.wrap(Texture, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- As `hge_texture_create`, from `size` bytes of pixels in another layout: little-endian words of `pixel_size` bytes, with a mask for each channel. A mask of 0 makes its channel full.
function Engine:texture_create_masked(width, height, bytes, pixel_size, red, green, blue, alpha, options)
  local bytes_data, bytes_size = rt.array("uint8_t", bytes, 0, false)
  local size = math.floor(bytes_size / math.max(1, 1))
  local result = C.hge_texture_create_masked(self.pointer, width, height, bytes_data, size, pixel_size, red, green, blue, alpha, rt.struct("hge_texture_options", options))
  local made = rt.wrap(Texture, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- Makes a transparent texture that `hge_gfx_begin_target` can draw on.
function Engine:texture_create_target(width, height, options)
  local result = C.hge_texture_create_target(self.pointer, width, height, rt.struct("hge_texture_options", options))
  local made = rt.wrap(Texture, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- Sets one of `HGE_BLEND_*`.
function Engine:gfx_set_blend(blend)
  local result = C.hge_gfx_set_blend(self.pointer, blend)
  if not result then rt.check(true) end
end
rt.allow_compiling(Engine.gfx_set_blend)

-- Blends by `HGE_FACTOR_*`, as `glBlendFuncSeparate` does, on the texture's own pixels times the colour.
function Engine:gfx_set_blend_factors(source, destination, source_alpha, destination_alpha)
  local result = C.hge_gfx_set_blend_factors(self.pointer, source, destination, source_alpha, destination_alpha)
  if not result then rt.check(true) end
end
rt.allow_compiling(Engine.gfx_set_blend_factors)

-- Makes a draw's red, green and blue be added to the texture's instead of multiplying them. Alpha still multiplies.
function Engine:gfx_set_color_add(on)
  local result = C.hge_gfx_set_color_add(self.pointer, on)
  rt.check(not result)
end

-- Sets one of `HGE_DEPTH_*`. The screen or target needs a depth buffer.
function Engine:gfx_set_depth(depth)
  local result = C.hge_gfx_set_depth(self.pointer, depth)
  rt.check(not result)
end

-- Sets the z of sprites and shapes, from 0 (near) to 1. It starts at 0.5.
function Engine:gfx_set_z(z)
  local result = C.hge_gfx_set_z(self.pointer, z)
  rt.check(not result)
end

-- Draws with `shader`, which is held meanwhile, or with 0 with the built-in ones.
function Engine:gfx_set_shader(shader)
  local result = C.hge_gfx_set_shader(self.pointer, shader and shader.id or 0)
  rt.check(not result)
end

-- Saves the whole drawing state: transform, clip, blending, colour-add, depth, z, projection and shader.
function Engine:gfx_push()
  local result = C.hge_gfx_push(self.pointer)
  if not result then rt.check(true) end
end
rt.allow_compiling(Engine.gfx_push)

-- Goes back to the state of the matching `hge_gfx_push`.
function Engine:gfx_pop()
  local result = C.hge_gfx_pop(self.pointer)
  if not result then rt.check(true) end
end
rt.allow_compiling(Engine.gfx_pop)

-- Moves the origin of the current space to (`x`, `y`).
function Engine:gfx_translate(x, y)
  local result = C.hge_gfx_translate(self.pointer, x, y)
  if not result then rt.check(true) end
end
rt.allow_compiling(Engine.gfx_translate)

-- Turns the current space around its origin, clockwise on screen.
function Engine:gfx_rotate(angle)
  local result = C.hge_gfx_rotate(self.pointer, angle)
  if not result then rt.check(true) end
end
rt.allow_compiling(Engine.gfx_rotate)

-- Scales the current space around its origin.
function Engine:gfx_scale(x, y)
  local result = C.hge_gfx_scale(self.pointer, x, y)
  if not result then rt.check(true) end
end
rt.allow_compiling(Engine.gfx_scale)

-- Makes the 6 floats a, b, c, d, tx, ty apply before the current transform: x' = ax + cy + tx, y' = bx + dy + ty.
function Engine:gfx_concat(matrix)
  local matrix_data, matrix_size = rt.array("float", matrix, 6, false)
  local result = C.hge_gfx_concat(self.pointer, matrix_data)
  rt.check(not result)
end

-- Replaces the transform with 6 floats, as in `hge_gfx_concat`, or with NULL resets it.
function Engine:gfx_set_transform(matrix)
  local matrix_data, matrix_size = rt.array("float", matrix, 6, false)
  local result = C.hge_gfx_set_transform(self.pointer, matrix_data)
  rt.check(not result)
end

-- Copies the transform into 6 floats.
function Engine:gfx_get_transform()
  local matrix = ffi.new("float[6]")
  local result = C.hge_gfx_get_transform(self.pointer, matrix)
  rt.check(not result)
  return rt.plain(matrix)
end

-- Limits drawing and clearing to a rectangle of the current space; if that is turned, to the box around it.
function Engine:gfx_set_clip(x, y, width, height)
  local result = C.hge_gfx_set_clip(self.pointer, x, y, width, height)
  rt.check(not result)
end

-- As `hge_gfx_set_clip`, within the current clip.
function Engine:gfx_intersect_clip(x, y, width, height)
  local result = C.hge_gfx_intersect_clip(self.pointer, x, y, width, height)
  rt.check(not result)
end

-- Removes the clip.
function Engine:gfx_reset_clip()
  local result = C.hge_gfx_reset_clip(self.pointer)
  rt.check(not result)
end

-- Draws on `target`, in its texels and from the default state, until `hge_gfx_end_target`. Targets nest, and work outside a frame too.
function Engine:gfx_begin_target(target)
  local result = C.hge_gfx_begin_target(self.pointer, target and target.id or 0)
  rt.check(not result)
end

-- Goes back to what was being drawn on, and to its state.
function Engine:gfx_end_target()
  local result = C.hge_gfx_end_target(self.pointer)
  rt.check(not result)
end

-- Draws what is waiting, and hands GL over: the framebuffer, viewport and scissor are set, blending and depth are off, and no program, vertex array, buffer or texture is bound.
function Engine:gfx_begin_gl()
  local result = C.hge_gfx_begin_gl(self.pointer)
  rt.check(not result)
end

-- Takes GL back. The host need not restore any state.
function Engine:gfx_end_gl()
  local result = C.hge_gfx_end_gl(self.pointer)
  rt.check(not result)
end

-- Copies into 16 floats, column by column, the matrix from the current space to GL's clip space.
function Engine:gfx_get_matrix()
  local matrix = ffi.new("float[16]")
  local result = C.hge_gfx_get_matrix(self.pointer, matrix)
  rt.check(not result)
  return rt.plain(matrix)
end

-- Copies the GL renderer's name into `buffer`, and returns the size needed.
function Engine:gfx_get_renderer()
  return rt.copied(function(buffer, capacity) return C.hge_gfx_get_renderer(self.pointer, buffer, capacity) end)
end

-- Fills in what the last finished frame cost, and what is in use now.
function Engine:gfx_get_stats()
  local stats = rt.struct("hge_stats", {})
  local result = C.hge_gfx_get_stats(self.pointer, stats)
  rt.check(not result)
  return rt.table("hge_stats", stats)
end

-- During a frame, copies a region of what is on the screen so far into `pixels`, which has room for `capacity`. The region is in the window's pixels; a width and height of 0 is all of them.
function Engine:gfx_read_pixels(x, y, width, height, pixels)
  local pixels_data, pixels_size = rt.array("uint32_t", pixels, 0, true)
  local capacity = math.floor(pixels_size / math.max(1, 1))
  local result = C.hge_gfx_read_pixels(self.pointer, x, y, width, height, pixels_data, capacity)
  rt.check(not result)
end

-- During a frame, saves what is on the screen so far, as `hge_texture_save` does.
function Engine:gfx_save_screenshot(path)
  local result = C.hge_gfx_save_screenshot(self.pointer, path)
  rt.check(not result)
end

-- Makes 16 floats, column by column, act after the transform, or with NULL makes none. They take (x, y, z, 1) to the same units and a depth of 0 to 1, each times w. z then starts at 0 and has no limits.
function Engine:gfx_set_projection(matrix)
  local matrix_data, matrix_size = rt.array("float", matrix, 16, false)
  local result = C.hge_gfx_set_projection(self.pointer, matrix_data)
  rt.check(not result)
end

-- Shows or hides the statistics that `HEDGEROW_STATS=1` draws over each frame.
function Engine:gfx_show_stats(shown)
  local result = C.hge_gfx_show_stats(self.pointer, shown)
  rt.check(not result)
end

-- Says that y points up in the current space, as it does in a y-up scene, so that pictures, text and nodes are drawn upright in it. The transform stays as it is.
function Engine:gfx_set_y_up(y_up)
  local result = C.hge_gfx_set_y_up(self.pointer, y_up)
  rt.check(not result)
end

-- Fills the screen or target, within the clip, with `color`, and resets its depth. The screen ignores the alpha.
function Engine:gfx_clear(color)
  local result = C.hge_gfx_clear(self.pointer, color)
  rt.check(not result)
end

-- Draws a whole texture centred on (`x`, `y`), turned clockwise by `angle`.
function Engine:gfx_sprite(texture, x, y, angle, scale, color)
  local result = C.hge_gfx_sprite(self.pointer, texture and texture.id or 0, x, y, angle or 0, scale or 1, color or 0xFFFFFFFF)
  if not result then rt.check(true) end
end
rt.allow_compiling(Engine.gfx_sprite)

-- As `hge_gfx_sprite`, for part of a texture.
function Engine:gfx_sprite_region(texture, source, x, y, angle, scale, color)
  local result = C.hge_gfx_sprite_region(self.pointer, texture and texture.id or 0, rt.struct("hge_rect", source), x, y, angle or 0, scale or 1, color or 0xFFFFFFFF)
  if not result then rt.check(true) end
end
rt.allow_compiling(Engine.gfx_sprite_region)

-- As `hge_gfx_sprite_region`, scaled apart in x and y, with the texel (`pivot_x`, `pivot_y`) of the region, counted from its top left, at (`x`, `y`).
function Engine:gfx_sprite_pivot(texture, source, x, y, pivot_x, pivot_y, angle, scale_x, scale_y, color)
  local result = C.hge_gfx_sprite_pivot(self.pointer, texture and texture.id or 0, rt.struct("hge_rect", source), x, y, pivot_x, pivot_y, angle, scale_x, scale_y, color or 0xFFFFFFFF)
  if not result then rt.check(true) end
end
rt.allow_compiling(Engine.gfx_sprite_pivot)

-- Draws `count` sprites of any textures. Neighbours that differ only in place and colour cost least.
function Engine:gfx_sprites_pivot(items)
  local items_data, items_size = rt.array("hge_pivot_item", items, 0, false)
  local count = math.floor(items_size / math.max(1, 1))
  local result = C.hge_gfx_sprites_pivot(self.pointer, items_data, count)
  if not result then rt.check(true) end
end
rt.allow_compiling(Engine.gfx_sprites_pivot)

-- Draws `count` sprites of one texture. This is the fastest way to draw many.
function Engine:gfx_sprites(texture, items)
  local items_data, items_size = rt.array("hge_sprite_item", items, 0, false)
  local count = math.floor(items_size / math.max(1, 1))
  local result = C.hge_gfx_sprites(self.pointer, texture and texture.id or 0, items_data, count)
  if not result then rt.check(true) end
end
rt.allow_compiling(Engine.gfx_sprites)

-- Stretches part of a texture over a rectangle. A source larger than a repeating texture tiles it.
function Engine:gfx_image(texture, source, x, y, width, height, color)
  local result = C.hge_gfx_image(self.pointer, texture and texture.id or 0, rt.struct("hge_rect", source), x, y, width, height, color)
  if not result then rt.check(true) end
end
rt.allow_compiling(Engine.gfx_image)

-- Stretches part of a texture over `destination`, keeping the size of borders that are so many texels wide.
function Engine:gfx_nine_slice(texture, source, destination, left, top, right, bottom, color)
  local result = C.hge_gfx_nine_slice(self.pointer, texture and texture.id or 0, rt.struct("hge_rect", source), rt.struct("hge_rect", destination), left, top, right, bottom, color)
  rt.check(not result)
end

-- Draws `count` vertices, four to a quad, split 0-1-2 and 2-3-0. With a texture of 0, only their colours.
function Engine:gfx_quads(texture, vertices)
  local vertices_data, vertices_size = rt.array("hge_vertex", vertices, 0, false)
  local count = math.floor(vertices_size / math.max(1, 1))
  local result = C.hge_gfx_quads(self.pointer, texture and texture.id or 0, vertices_data, count)
  if not result then rt.check(true) end
end
rt.allow_compiling(Engine.gfx_quads)

-- Draws `count` vertices, three to a triangle. With a texture of 0, only their colours.
function Engine:gfx_triangles(texture, vertices)
  local vertices_data, vertices_size = rt.array("hge_vertex", vertices, 0, false)
  local count = math.floor(vertices_size / math.max(1, 1))
  local result = C.hge_gfx_triangles(self.pointer, texture and texture.id or 0, vertices_data, count)
  if not result then rt.check(true) end
end
rt.allow_compiling(Engine.gfx_triangles)

-- Draws triangles from `index_count` indices, three to each, into `count` vertices.
function Engine:gfx_mesh(texture, vertices, indices)
  local vertices_data, vertices_size = rt.array("hge_vertex", vertices, 0, false)
  local count = math.floor(vertices_size / math.max(1, 1))
  local indices_data, indices_size = rt.array("uint32_t", indices, 0, false)
  local index_count = math.floor(indices_size / math.max(1, 1))
  local result = C.hge_gfx_mesh(self.pointer, texture and texture.id or 0, vertices_data, count, indices_data, index_count)
  rt.check(not result)
end

-- Draws `count` vertices, two to a line, in their colours.
function Engine:gfx_lines(vertices, thickness)
  local vertices_data, vertices_size = rt.array("hge_vertex", vertices, 0, false)
  local count = math.floor(vertices_size / math.max(1, 1))
  local result = C.hge_gfx_lines(self.pointer, vertices_data, count, thickness)
  if not result then rt.check(true) end
end
rt.allow_compiling(Engine.gfx_lines)

-- Fills a rectangle.
function Engine:gfx_rect(x, y, width, height, color)
  local result = C.hge_gfx_rect(self.pointer, x, y, width, height, color)
  if not result then rt.check(true) end
end
rt.allow_compiling(Engine.gfx_rect)

-- Outlines a rectangle.
function Engine:gfx_rect_outline(x, y, width, height, thickness, color)
  local result = C.hge_gfx_rect_outline(self.pointer, x, y, width, height, thickness, color)
  if not result then rt.check(true) end
end
rt.allow_compiling(Engine.gfx_rect_outline)

-- Fills a rectangle with round corners.
function Engine:gfx_round_rect(x, y, width, height, radius, color)
  local result = C.hge_gfx_round_rect(self.pointer, x, y, width, height, radius, color)
  rt.check(not result)
end

-- Outlines a rectangle with round corners.
function Engine:gfx_round_rect_outline(x, y, width, height, radius, thickness, color)
  local result = C.hge_gfx_round_rect_outline(self.pointer, x, y, width, height, radius, thickness, color)
  rt.check(not result)
end

-- Fills a circle.
function Engine:gfx_circle(x, y, radius, color)
  local result = C.hge_gfx_circle(self.pointer, x, y, radius, color)
  if not result then rt.check(true) end
end
rt.allow_compiling(Engine.gfx_circle)

-- Outlines a circle.
function Engine:gfx_circle_outline(x, y, radius, thickness, color)
  local result = C.hge_gfx_circle_outline(self.pointer, x, y, radius, thickness, color)
  if not result then rt.check(true) end
end
rt.allow_compiling(Engine.gfx_circle_outline)

-- Fills an ellipse.
function Engine:gfx_ellipse(x, y, radius_x, radius_y, color)
  local result = C.hge_gfx_ellipse(self.pointer, x, y, radius_x, radius_y, color)
  rt.check(not result)
end

-- Outlines an ellipse.
function Engine:gfx_ellipse_outline(x, y, radius_x, radius_y, thickness, color)
  local result = C.hge_gfx_ellipse_outline(self.pointer, x, y, radius_x, radius_y, thickness, color)
  rt.check(not result)
end

-- Fills a slice of a circle, from the angle `start` on through `sweep`. 0 points right, and angles run clockwise.
function Engine:gfx_pie(x, y, radius, start, sweep, color)
  local result = C.hge_gfx_pie(self.pointer, x, y, radius, start, sweep, color)
  rt.check(not result)
end

-- Draws the part of a circle's outline that `hge_gfx_pie` would reach.
function Engine:gfx_arc(x, y, radius, start, sweep, thickness, color)
  local result = C.hge_gfx_arc(self.pointer, x, y, radius, start, sweep, thickness, color)
  rt.check(not result)
end

-- Fills a polygon, concave or not, whose edges do not cross.
function Engine:gfx_polygon(points, color)
  local points_data, points_size = rt.array("float", points, 0, false)
  local count = math.floor(points_size / math.max(2, 1))
  local result = C.hge_gfx_polygon(self.pointer, points_data, count, color)
  rt.check(not result)
end

-- Draws a straight line.
function Engine:gfx_line(x1, y1, x2, y2, thickness, color)
  local result = C.hge_gfx_line(self.pointer, x1, y1, x2, y2, thickness, color)
  if not result then rt.check(true) end
end
rt.allow_compiling(Engine.gfx_line)

-- Draws a line through points, with mitred corners; if it is `closed`, back to the first.
function Engine:gfx_polyline(points, closed, thickness, color)
  local points_data, points_size = rt.array("float", points, 0, false)
  local count = math.floor(points_size / math.max(2, 1))
  local result = C.hge_gfx_polyline(self.pointer, points_data, count, closed, thickness, color)
  rt.check(not result)
end

-- Draws the cubic Bezier curve of 4 points.
function Engine:gfx_bezier(points, thickness, color)
  local points_data, points_size = rt.array("float", points, 8, false)
  local result = C.hge_gfx_bezier(self.pointer, points_data, thickness, color)
  rt.check(not result)
end

-- Compiles a shader from source. Either stage may be NULL. Needs a window. An error quotes the lines at fault.
function Engine:shader_create(vertex, fragment)
  local result = C.hge_shader_create(self.pointer, vertex, fragment)
  local made = rt.wrap(Shader, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- As `hge_shader_create`, from files.
function Engine:shader_load(vertex_name, fragment_name)
  local result = C.hge_shader_load(self.pointer, vertex_name, fragment_name)
  local made = rt.wrap(Shader, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- Fills in this frame's next event, or returns false when there is none.
function Engine:event_poll()
  local event = rt.struct("hge_event", {})
  local result = C.hge_event_poll(self.pointer, event)
  rt.check(not result)
  if result then return rt.table("hge_event", event) end
end

-- Adds an event to the next frame, where it changes the input state as a player's would. A key's `symbol` of 0 stands for what a US layout has there.
function Engine:event_inject(event)
  local result = C.hge_event_inject(self.pointer, rt.struct("hge_event", event))
  rt.check(not result)
end

-- Whether the key is held.
function Engine:key_is_down(key)
  local result = C.hge_key_is_down(self.pointer, key)
  local made = result
  if not result then rt.check(true) end
  return made
end
rt.allow_compiling(Engine.key_is_down)

-- Whether the key went down in this frame. Automatic repeats do not count.
function Engine:key_was_pressed(key)
  local result = C.hge_key_was_pressed(self.pointer, key)
  local made = result
  if not result then rt.check(true) end
  return made
end
rt.allow_compiling(Engine.key_was_pressed)

-- Whether the key came up in this frame.
function Engine:key_was_released(key)
  local result = C.hge_key_was_released(self.pointer, key)
  local made = result
  if not result then rt.check(true) end
  return made
end
rt.allow_compiling(Engine.key_was_released)

-- The `HGE_MOD_*` that are on.
function Engine:key_get_modifiers()
  local result = C.hge_key_get_modifiers(self.pointer)
  local made = tonumber(result)
  if result == 0 then rt.check(true) end
  return made
end
rt.allow_compiling(Engine.key_get_modifiers)

-- The character that one of `HGE_KEY_*` types, unshifted, on the player's layout, or 0. For showing controls.
function Engine:key_get_symbol(key)
  local result = C.hge_key_get_symbol(self.pointer, key)
  local made = tonumber(result)
  if result == 0 then rt.check(true) end
  return made
end
rt.allow_compiling(Engine.key_get_symbol)

-- Copies the name of one of `HGE_KEY_*`, such as "left_shift", into `buffer`, and returns the size needed.
function Engine:key_get_name(key)
  return rt.copied(function(buffer, capacity) return C.hge_key_get_name(self.pointer, key, buffer, capacity) end)
end
rt.allow_compiling(Engine.key_get_name)

-- Starts taking text, with the input method's list of candidates beside this rectangle of the screen. Call it again when the caret moves.
function Engine:ime_start(x, y, width, height)
  local result = C.hge_ime_start(self.pointer, x, y, width, height)
  rt.check(not result)
end

-- Stops taking text, so that an input method no longer swallows keys.
function Engine:ime_stop()
  local result = C.hge_ime_stop(self.pointer)
  rt.check(not result)
end

-- Copies the text that was typed in this frame into `buffer`, and returns the size needed.
function Engine:ime_get_typed()
  return rt.copied(function(buffer, capacity) return C.hge_ime_get_typed(self.pointer, buffer, capacity) end)
end

-- Copies the text that the input method is composing into `buffer`, and returns the size needed. The game draws it at the caret.
function Engine:ime_get_composition()
  return rt.copied(function(buffer, capacity) return C.hge_ime_get_composition(self.pointer, buffer, capacity) end)
end

-- Where the mouse is. Over a bar, or dragged out of the window, that is outside the screen.
function Engine:mouse_get_position()
  local x = ffi.new("float[1]")
  local y = ffi.new("float[1]")
  local result = C.hge_mouse_get_position(self.pointer, x, y)
  rt.check(not result)
  return rt.plain(x[0]), rt.plain(y[0])
end

-- Moves the mouse.
function Engine:mouse_set_position(x, y)
  local result = C.hge_mouse_set_position(self.pointer, x, y)
  rt.check(not result)
end

-- How far the mouse moved in this frame.
function Engine:mouse_get_motion()
  local dx = ffi.new("float[1]")
  local dy = ffi.new("float[1]")
  local result = C.hge_mouse_get_motion(self.pointer, dx, dy)
  rt.check(not result)
  return rt.plain(dx[0]), rt.plain(dy[0])
end

-- Hides the pointer and keeps it in the window, so that motion has no edge; or lets it go.
function Engine:mouse_set_relative(relative)
  local result = C.hge_mouse_set_relative(self.pointer, relative)
  rt.check(not result)
end

-- How many notches the wheel turned in this frame, to the right and away from the player.
function Engine:mouse_get_wheel()
  local dx = ffi.new("float[1]")
  local dy = ffi.new("float[1]")
  local result = C.hge_mouse_get_wheel(self.pointer, dx, dy)
  rt.check(not result)
  return rt.plain(dx[0]), rt.plain(dy[0])
end

-- Whether the mouse is over the window.
function Engine:mouse_is_over()
  local result = C.hge_mouse_is_over(self.pointer)
  local made = result
  rt.check(not result)
  return made
end

-- Whether the button is held.
function Engine:mouse_is_down(button)
  local result = C.hge_mouse_is_down(self.pointer, button)
  local made = result
  rt.check(not result)
  return made
end

-- Whether the button went down in this frame.
function Engine:mouse_was_pressed(button)
  local result = C.hge_mouse_was_pressed(self.pointer, button)
  local made = result
  rt.check(not result)
  return made
end

-- Whether the button came up in this frame.
function Engine:mouse_was_released(button)
  local result = C.hge_mouse_was_released(self.pointer, button)
  local made = result
  rt.check(not result)
  return made
end

-- How many fingers are down.
function Engine:touch_get_count()
  local result = C.hge_touch_get_count(self.pointer)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- The finger at `index`, the oldest first: the number that its events carry, and where it is.
function Engine:touch_get(index)
  local finger = ffi.new("uint32_t[1]")
  local x = ffi.new("float[1]")
  local y = ffi.new("float[1]")
  local result = C.hge_touch_get(self.pointer, index, finger, x, y)
  rt.check(not result)
  return rt.plain(finger[0]), rt.plain(x[0]), rt.plain(y[0])
end

-- Whether the controller is plugged in.
function Engine:controller_is_connected(controller)
  local result = C.hge_controller_is_connected(self.pointer, controller)
  local made = result
  rt.check(not result)
  return made
end

-- Copies the controller's name into `buffer`, and returns the size needed.
function Engine:controller_get_name(controller)
  return rt.copied(function(buffer, capacity) return C.hge_controller_get_name(self.pointer, controller, buffer, capacity) end)
end

-- Whether the button is held.
function Engine:controller_is_down(controller, button)
  local result = C.hge_controller_is_down(self.pointer, controller, button)
  local made = result
  rt.check(not result)
  return made
end

-- Whether the button went down in this frame.
function Engine:controller_was_pressed(controller, button)
  local result = C.hge_controller_was_pressed(self.pointer, controller, button)
  local made = result
  rt.check(not result)
  return made
end

-- Whether the button came up in this frame.
function Engine:controller_was_released(controller, button)
  local result = C.hge_controller_was_released(self.pointer, controller, button)
  local made = result
  rt.check(not result)
  return made
end

-- The value of one of `HGE_AXIS_*`, with the dead zone taken out.
function Engine:controller_get_axis(controller, axis)
  local result = C.hge_controller_get_axis(self.pointer, controller, axis)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- Sets how far every stick and trigger can move and still read 0. It starts at 0.15.
function Engine:controller_set_dead_zone(dead_zone)
  local result = C.hge_controller_set_dead_zone(self.pointer, dead_zone)
  rt.check(not result)
end

-- Runs the heavy and the light motor, each from 0 to 1. Returns false, with no error, if the controller has none.
function Engine:controller_rumble(controller, heavy, light, seconds)
  local result = C.hge_controller_rumble(self.pointer, controller, heavy, light, seconds)
  local made = result
  rt.check(not result)
  return made
end

-- Teaches the open window more controllers, from a file in SDL's gamecontrollerdb.txt format.
function Engine:controller_add_mappings(name)
  local result = C.hge_controller_add_mappings(self.pointer, name)
  rt.check(not result)
end

-- Loads a TrueType or OpenType file, a BMFont (text, XML or binary), an HGE font or a cocos2d character map. The content decides the format. Pages are looked for beside the file.
function Engine:font_load(name)
  local result = C.hge_font_load(self.pointer, name)
  local made = rt.wrap(Font, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- As `hge_font_load`, for the `size` bytes at `bytes`. Pages are looked for by their own names.
function Engine:font_load_memory(bytes)
  local bytes_data, bytes_size = rt.array("uint8_t", bytes, 0, false)
  local size = math.floor(bytes_size / math.max(1, 1))
  local result = C.hge_font_load_memory(self.pointer, bytes_data, size)
  local made = rt.wrap(Font, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- Makes a font of the first installed family in a list such as "Arial, Helvetica-Bold, serif". If there is none, it is the built-in one.
function Engine:font_create_system(families)
  local result = C.hge_font_create_system(self.pointer, families)
  local made = rt.wrap(Font, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- Makes a font of a texture's cells, row by row, which are the characters from `first` on.
function Engine:font_create_grid(texture, cell_width, cell_height, first)
  local result = C.hge_font_create_grid(self.pointer, texture and texture.id or 0, cell_width, cell_height, first)
  local made = rt.wrap(Font, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- Draws a text. (`x`, `y`) is the top left of its box; along a side that follows the text, it is the point that the text is aligned on.
function Engine:text_draw(text, x, y, style)
  local result = C.hge_text_draw(self.pointer, text, x, y, rt.struct("hge_text_style", style))
  rt.check(not result)
end

-- As `hge_text_draw`, for `count` spans that are laid out as one text.
function Engine:text_draw_spans(spans, x, y, style)
  local spans_data, spans_size = rt.array("hge_text_span", spans, 0, false)
  local count = math.floor(spans_size / math.max(1, 1))
  local result = C.hge_text_draw_spans(self.pointer, spans_data, count, x, y, rt.struct("hge_text_style", style))
  rt.check(not result)
end

-- Gives the size of a text, wrapped at the style's width, and returns how many lines it has. Needs no window.
function Engine:text_measure(text, style)
  local width = ffi.new("float[1]")
  local height = ffi.new("float[1]")
  local result = C.hge_text_measure(self.pointer, text, rt.struct("hge_text_style", style), width, height)
  local made = tonumber(result)
  rt.check(result == 0)
  return made, rt.plain(width[0]), rt.plain(height[0])
end

-- As `hge_text_measure`, for spans.
function Engine:text_measure_spans(spans, style)
  local spans_data, spans_size = rt.array("hge_text_span", spans, 0, false)
  local count = math.floor(spans_size / math.max(1, 1))
  local width = ffi.new("float[1]")
  local height = ffi.new("float[1]")
  local result = C.hge_text_measure_spans(self.pointer, spans_data, count, rt.struct("hge_text_style", style), width, height)
  local made = tonumber(result)
  rt.check(result == 0)
  return made, rt.plain(width[0]), rt.plain(height[0])
end

-- The box, from the top left of the text's, of the character that byte `index` belongs to. False, which is no failure, if that has none, as a line break has not.
function Engine:text_get_character_box(text, style, index)
  local found = rt.struct("hge_rect", {})
  local result = C.hge_text_get_character_box(self.pointer, text, rt.struct("hge_text_style", style), index, found)
  rt.check(not result)
  if result then return rt.table("hge_rect", found) end
end

-- The caret before byte `index`, as a box of no width, from the top left of the text's box.
function Engine:text_get_caret(text, style, index)
  local caret = rt.struct("hge_rect", {})
  local result = C.hge_text_get_caret(self.pointer, text, rt.struct("hge_text_style", style), index, caret)
  rt.check(not result)
  return rt.table("hge_rect", caret)
end

-- The byte whose caret is nearest to a point, which is given from the top left of the text's box.
function Engine:text_get_index_at(text, style, x, y)
  local result = C.hge_text_get_index_at(self.pointer, text, rt.struct("hge_text_style", style), x, y)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- Makes a node of no size that draws nothing: a group, or something for a hook to draw.
function Engine:node_create()
  local result = C.hge_node_create(self.pointer)
  local made = rt.wrap(Node, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- Makes a node that is as large as the screen until its size is set.
function Engine:layer_create()
  local result = C.hge_layer_create(self.pointer)
  local made = rt.wrap(Node, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- Makes a sprite of a whole texture or a sprite frame, as large as it and anchored at its centre.
function Engine:sprite_create(picture)
  local result = C.hge_sprite_create(self.pointer, picture and picture.id or 0)
  local made = rt.wrap(Sprite, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- As `hge_sprite_create`, for part of a texture.
function Engine:sprite_create_region(texture, region)
  local result = C.hge_sprite_create_region(self.pointer, texture and texture.id or 0, rt.struct("hge_rect", region))
  local made = rt.wrap(Sprite, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- As `hge_sprite_create`, for the sprite frame that the cache has under `name`.
function Engine:sprite_create_named(name)
  local result = C.hge_sprite_create_named(self.pointer, name)
  local made = rt.wrap(Sprite, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- Makes a sprite frame, which holds its texture. `trim` may be NULL.
function Engine:sprite_frame_create(texture, region, rotated, trim)
  local result = C.hge_sprite_frame_create(self.pointer, texture and texture.id or 0, rt.struct("hge_rect", region), rotated, rt.struct("hge_rect", trim))
  local made = rt.wrap(SpriteFrame, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- As `hge_gfx_sprite`, for a sprite frame.
function Engine:gfx_sprite_frame(frame, x, y, angle, scale, color)
  local result = C.hge_gfx_sprite_frame(self.pointer, frame and frame.id or 0, x, y, angle or 0, scale or 1, color or 0xFFFFFFFF)
  if not result then rt.check(true) end
end
rt.allow_compiling(Engine.gfx_sprite_frame)

-- Makes an animation of `count` pictures. `lengths` is NULL, or for each how many frame times it is shown.
function Engine:animation_create(pictures, lengths, fps, mode)
  local pictures_data, pictures_size = rt.array("hge_picture", pictures, 0, false)
  local lengths_data, lengths_size = rt.array("float", lengths, pictures_size, false)
  local count = math.floor(pictures_size / math.max(1, 1))
  local result = C.hge_animation_create(self.pointer, pictures_data, lengths_data, count, fps, mode)
  local made = rt.wrap(Animation, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- Makes an animation of `count` cells of a texture. They run to the right from `first`, and go on at the left edge.
function Engine:animation_create_grid(texture, first, count, fps, mode)
  local result = C.hge_animation_create_grid(self.pointer, texture and texture.id or 0, rt.struct("hge_rect", first), count, fps, mode)
  local made = rt.wrap(Animation, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- The texture of a file, which is loaded only the first time.
function Engine:cache_add_texture(name)
  local result = C.hge_cache_add_texture(self.pointer, name)
  local made = rt.wrap(Texture, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- The font of a file, which is loaded only the first time.
function Engine:cache_add_font(name)
  local result = C.hge_cache_add_font(self.pointer, name)
  local made = rt.wrap(Font, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Adds the frames of a sheet: a cocos2d property list of format 0 to 3, or TexturePacker's JSON. A name that the cache already has keeps its frame.
function Engine:cache_add_sheet(name)
  local result = C.hge_cache_add_sheet(self.pointer, name)
  rt.check(not result)
end

-- Adds the animations of a cocos2d property list, and any sheets that it names. Other frames must be there already: an animation that lacks one is left out with a warning, and a list that gives none fails.
function Engine:cache_add_animations(name)
  local result = C.hge_cache_add_animations(self.pointer, name)
  rt.check(not result)
end

-- Holds an object under a name, in place of any of its kind that has it.
function Engine:cache_put(name, object)
  local result = C.hge_cache_put(self.pointer, name, object and object.id or 0)
  rt.check(not result)
end

-- The object of this name. One that is missing is a failure.
function Engine:cache_get(kind, name)
  local result = C.hge_cache_get(self.pointer, kind, name)
  local made = rt.wrap(Handle, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Whether there is an object of this name.
function Engine:cache_has(kind, name)
  local result = C.hge_cache_has(self.pointer, kind, name)
  local made = result
  rt.check(not result)
  return made
end

-- The names of a kind, sorted and ending with NULL. `count` may be NULL.
function Engine:cache_list(kind)
  local count = ffi.new("size_t[1]")
  local result = C.hge_cache_list(self.pointer, kind, count)
  local made = rt.texts(result)
  rt.check(result == nil)
  return made
end

-- Lets go of the object of this name, if there is one, or with NULL of all of the kind.
function Engine:cache_remove(kind, name)
  local result = C.hge_cache_remove(self.pointer, kind, name)
  rt.check(not result)
end

-- Lets go of the frames or animations that a file added.
function Engine:cache_remove_file(name)
  local result = C.hge_cache_remove_file(self.pointer, name)
  rt.check(not result)
end

-- Frees whatever only the cache holds.
function Engine:cache_remove_unused()
  local result = C.hge_cache_remove_unused(self.pointer)
  rt.check(not result)
end

-- Lets go of everything.
function Engine:cache_clear()
  local result = C.hge_cache_clear(self.pointer)
  rt.check(not result)
end

-- Makes a label, which holds its font. `style` may be NULL.
function Engine:label_create(text, style)
  local result = C.hge_label_create(self.pointer, text, rt.struct("hge_text_style", style))
  local made = rt.wrap(Label, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- Makes a rectangle whose colour is the node's. It is as large as the screen until its size is set.
function Engine:color_layer_create(color)
  local result = C.hge_color_layer_create(self.pointer, color)
  local made = rt.wrap(ColorLayer, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- Makes a picture that stretches to the node's size and keeps borders that are so many texels wide. It is anchored at its centre.
function Engine:nine_slice_create(picture, left, top, right, bottom)
  local result = C.hge_nine_slice_create(self.pointer, picture and picture.id or 0, left, top, right, bottom)
  local made = rt.wrap(Node, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- Makes a picture of which a share, at first none, is shown. `kind` is one of `HGE_PROGRESS_*`. It is anchored at its centre.
function Engine:progress_create(picture, kind)
  local result = C.hge_progress_create(self.pointer, picture and picture.id or 0, kind)
  local made = rt.wrap(Progress, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- Makes a node that draws its children on a texture of its own size in each frame, and shows that.
function Engine:render_texture_create(width, height)
  local result = C.hge_render_texture_create(self.pointer, width, height)
  local made = rt.wrap(RenderTexture, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- Makes a node that keeps shapes, and draws them in its own space in the order of their adding. A `stroke` is `thickness` wide and centred on the edge. A colour of 0 is not drawn.
function Engine:shapes_create()
  local result = C.hge_shapes_create(self.pointer)
  local made = rt.wrap(Shapes, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- Makes a node that leaves a ribbon, which fades over `seconds`, wherever it or its parents move it. `picture` runs from the head, at its top, to the tail; 0 is plain.
function Engine:streak_create(picture, seconds, width)
  local result = C.hge_streak_create(self.pointer, picture and picture.id or 0, seconds, width)
  local made = rt.wrap(Streak, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- Makes a picture over a grid of `columns` by `rows` points, counted from its top left.
function Engine:mesh_create(picture, columns, rows)
  local result = C.hge_mesh_create(self.pointer, picture and picture.id or 0, columns, rows)
  local made = rt.wrap(Mesh, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- Makes a system that has started. A `picture` of 0 is a soft white dot.
function Engine:particles_create(settings, picture)
  local result = C.hge_particles_create(self.pointer, rt.struct("hge_particle_settings", settings), picture and picture.id or 0)
  local made = rt.wrap(Particles, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- Loads a cocos2d property list, with its picture, blending and position; or an HGE .psi file, which has none of those and starts as additive dots. The system follows the rules of the engine that the file is for.
function Engine:particles_load(name)
  local result = C.hge_particles_load(self.pointer, name)
  local made = rt.wrap(Particles, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- Makes a system from a preset. Built in are explosion, fire, fireworks, flower, galaxy, meteor, rain, smoke, snow, spiral and sun.
function Engine:particles_create_preset(name)
  local result = C.hge_particles_create_preset(self.pointer, name)
  local made = rt.wrap(Particles, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- Makes a system's settings, picture and blend mode, as they are now, the preset of this name.
function Engine:particles_add_preset(name, system)
  local result = C.hge_particles_add_preset(self.pointer, name, system and system.id or 0)
  rt.check(not result)
end

-- The presets' names, sorted and ending with NULL. `count` may be NULL.
function Engine:particles_list_presets()
  local count = ffi.new("size_t[1]")
  local result = C.hge_particles_list_presets(self.pointer, count)
  local made = rt.texts(result)
  rt.check(result == nil)
  return made
end

-- Loads a TMX file, with the tile sets, templates and images that it names.
function Engine:tilemap_load(name)
  local result = C.hge_tilemap_load(self.pointer, name)
  local made = rt.wrap(Tilemap, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- As `hge_tilemap_load`, for the XML in `text`, as if that were the file called `name`.
function Engine:tilemap_load_text(name, text)
  local result = C.hge_tilemap_load_text(self.pointer, name, text)
  local made = rt.wrap(Tilemap, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- Makes a camera, which at first shows its children where a plain node would.
function Engine:camera_create()
  local result = C.hge_camera_create(self.pointer)
  local made = rt.wrap(Camera, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- Makes a scene: a node as large as the screen, with y pointing down.
function Engine:scene_create()
  local result = C.hge_scene_create(self.pointer)
  local made = rt.wrap(Scene, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- Makes `scene` the only one, or with 0 runs none.
function Engine:director_run(scene)
  local result = C.hge_director_run(self.pointer, scene and scene.id or 0)
  rt.check(not result)
end

-- Puts `scene` in place of the running one.
function Engine:director_replace(scene, transition, seconds)
  local result = C.hge_director_replace(self.pointer, scene and scene.id or 0, transition, seconds)
  rt.check(not result)
end

-- Runs `scene`, and keeps the running one, which exits and stands still, to come back to.
function Engine:director_push(scene, transition, seconds)
  local result = C.hge_director_push(self.pointer, scene and scene.id or 0, transition, seconds)
  rt.check(not result)
end

-- Goes back to the scene below. Popping the last one ends the game.
function Engine:director_pop(transition, seconds)
  local result = C.hge_director_pop(self.pointer, transition, seconds)
  rt.check(not result)
end

-- Pops scenes until no more than `depth` are left; 1 goes back to the first.
function Engine:director_pop_to(depth, transition, seconds)
  local result = C.hge_director_pop_to(self.pointer, depth, transition, seconds)
  rt.check(not result)
end

-- Exits and lets go of every scene, and makes the next `hge_frame_begin` return false.
function Engine:director_end()
  local result = C.hge_director_end(self.pointer)
  rt.check(not result)
end

-- The scene on top of the stack, or 0.
function Engine:director_get_scene()
  local result = C.hge_director_get_scene(self.pointer)
  local made = rt.wrap(Node, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- How many scenes the stack has.
function Engine:director_get_depth()
  local result = C.hge_director_get_depth(self.pointer)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- Whether a transition is under way. Both scenes run meanwhile, and neither gets touches.
function Engine:director_is_in_transition()
  local result = C.hge_director_is_in_transition(self.pointer)
  local made = result
  rt.check(not result)
  return made
end

-- Sets the colour that `HGE_TRANSITION_FADE` goes through. It starts as black.
function Engine:director_set_fade_color(color)
  local result = C.hge_director_set_fade_color(self.pointer, color)
  rt.check(not result)
end

-- Stops or resumes actions, updates and timers. Drawing, touches and transitions go on.
function Engine:director_set_paused(paused)
  local result = C.hge_director_set_paused(self.pointer, paused)
  rt.check(not result)
end

-- Whether the director is paused.
function Engine:director_is_paused()
  local result = C.hge_director_is_paused(self.pointer)
  local made = result
  rt.check(not result)
  return made
end

-- Makes actions, updates and timers run `scale` times as fast.
function Engine:director_set_time_scale(scale)
  local result = C.hge_director_set_time_scale(self.pointer, scale)
  rt.check(not result)
end

-- Holds and runs a node beside the scenes, whichever of them is running. If it is `drawn`, that is over them, in the order of adding; otherwise it is for the host to visit.
function Engine:director_add_root(root, drawn)
  local result = C.hge_director_add_root(self.pointer, root and root.id or 0, drawn)
  rt.check(not result)
end

-- Stops running and holding a node that `hge_director_add_root` added.
function Engine:director_remove_root(root)
  local result = C.hge_director_remove_root(self.pointer, root and root.id or 0)
  rt.check(not result)
end

-- Draws the running scene, if there is one, and the other roots.
function Engine:director_draw()
  local result = C.hge_director_draw(self.pointer)
  rt.check(not result)
end

-- Leaves stepping to `hge_scheduler_step`, as for a fixed time step, or gives it back to `hge_frame_begin`.
function Engine:scheduler_set_manual(manual)
  local result = C.hge_scheduler_set_manual(self.pointer, manual)
  rt.check(not result)
end

-- Moves actions, updates and timers on by `seconds`, whatever the director's pause and time scale.
function Engine:scheduler_step(seconds)
  local result = C.hge_scheduler_step(self.pointer, seconds)
  rt.check(not result)
end

-- Moves to a position. In 0 seconds, it places the node.
function Engine:action_move_to(seconds, x, y)
  local result = C.hge_action_move_to(self.pointer, seconds, x, y)
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Moves by an offset.
function Engine:action_move_by(seconds, x, y)
  local result = C.hge_action_move_by(self.pointer, seconds, x, y)
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Places the node at once.
function Engine:action_place(x, y)
  local result = C.hge_action_place(self.pointer, x, y)
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Turns until the rotation is `angle`, however many turns that is.
function Engine:action_rotate_to(seconds, angle)
  local result = C.hge_action_rotate_to(self.pointer, seconds, angle)
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Turns to face `angle`, by the shorter way round.
function Engine:action_turn_to(seconds, angle)
  local result = C.hge_action_turn_to(self.pointer, seconds, angle)
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Turns by an angle.
function Engine:action_rotate_by(seconds, angle)
  local result = C.hge_action_rotate_by(self.pointer, seconds, angle)
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Turns the x axis and the y axis by different angles.
function Engine:action_rotate_axes_by(seconds, x, y)
  local result = C.hge_action_rotate_axes_by(self.pointer, seconds, x, y)
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Scales to a scale.
function Engine:action_scale_to(seconds, x, y)
  local result = C.hge_action_scale_to(self.pointer, seconds, x, y)
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Multiplies the scale.
function Engine:action_scale_by(seconds, x, y)
  local result = C.hge_action_scale_by(self.pointer, seconds, x, y)
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Skews to two angles.
function Engine:action_skew_to(seconds, x, y)
  local result = C.hge_action_skew_to(self.pointer, seconds, x, y)
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Skews by two angles.
function Engine:action_skew_by(seconds, x, y)
  local result = C.hge_action_skew_by(self.pointer, seconds, x, y)
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Hops to a position, `jumps` times, rising `height` on screen.
function Engine:action_jump_to(seconds, x, y, height, jumps)
  local result = C.hge_action_jump_to(self.pointer, seconds, x, y, height, jumps)
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Hops by an offset, `jumps` times, rising `height` on screen.
function Engine:action_jump_by(seconds, x, y, height, jumps)
  local result = C.hge_action_jump_by(self.pointer, seconds, x, y, height, jumps)
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Moves to (`x`, `y`) along a cubic Bezier curve with two control points.
function Engine:action_bezier_to(seconds, x1, y1, x2, y2, x, y)
  local result = C.hge_action_bezier_to(self.pointer, seconds, x1, y1, x2, y2, x, y)
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- As `hge_action_bezier_to`, with every point given from where the node starts.
function Engine:action_bezier_by(seconds, x1, y1, x2, y2, x, y)
  local result = C.hge_action_bezier_by(self.pointer, seconds, x1, y1, x2, y2, x, y)
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Moves through `count` points, each an x and a y, from the first. A `tension` of 0 is a Catmull-Rom spline, and 1 goes straight.
function Engine:action_spline_to(seconds, coordinates, tension)
  local coordinates_data, coordinates_size = rt.array("float", coordinates, 0, false)
  local count = math.floor(coordinates_size / math.max(2, 1))
  local result = C.hge_action_spline_to(self.pointer, seconds, coordinates_data, count, tension)
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- As `hge_action_spline_to`, with every point given from where the node starts.
function Engine:action_spline_by(seconds, coordinates, tension)
  local coordinates_data, coordinates_size = rt.array("float", coordinates, 0, false)
  local count = math.floor(coordinates_size / math.max(2, 1))
  local result = C.hge_action_spline_by(self.pointer, seconds, coordinates_data, count, tension)
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Fades to an opacity. A fade to 0 and a fade to 1 are each other's reverse.
function Engine:action_fade_to(seconds, opacity)
  local result = C.hge_action_fade_to(self.pointer, seconds, opacity)
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Blends to a colour.
function Engine:action_tint_to(seconds, color)
  local result = C.hge_action_tint_to(self.pointer, seconds, color)
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Adds to the colour's channels, each of which runs from 0 to 255.
function Engine:action_tint_by(seconds, red, green, blue)
  local result = C.hge_action_tint_by(self.pointer, seconds, red, green, blue)
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Takes a progress node to a value.
function Engine:action_progress_to(seconds, value)
  local result = C.hge_action_progress_to(self.pointer, seconds, value)
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Hides and shows the node `count` times, and leaves it as it was, even when it is stopped.
function Engine:action_blink(seconds, count)
  local result = C.hge_action_blink(self.pointer, seconds, count)
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Shows the node.
function Engine:action_show()
  local result = C.hge_action_show(self.pointer)
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Hides the node.
function Engine:action_hide()
  local result = C.hge_action_hide(self.pointer)
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Hides a node that is shown, and shows one that is hidden.
function Engine:action_toggle_visible()
  local result = C.hge_action_toggle_visible(self.pointer)
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Sets a sprite's flips.
function Engine:action_flip(x, y)
  local result = C.hge_action_flip(self.pointer, x, y)
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Takes the node from its parent.
function Engine:action_remove()
  local result = C.hge_action_remove(self.pointer)
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Does nothing for a time.
function Engine:action_delay(seconds)
  local result = C.hge_action_delay(self.pointer, seconds)
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Plays an animation on a sprite.
function Engine:action_animate(animation)
  local result = C.hge_action_animate(self.pointer, animation and animation.id or 0)
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Moves a layer, for ever, so that `target` is in the middle of the screen, as far as `bounds` in the layer's space allow. `bounds` may be NULL. It does not hold the target.
function Engine:action_follow(target, bounds)
  local result = C.hge_action_follow(self.pointer, target and target.id or 0, rt.struct("hge_rect", bounds))
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Calls `call` with the node.
function Engine:action_call(call)
  local user = rt.keep(call)
  local result = C.hge_action_call(self.pointer, user and call_object_fn, user, rt.RELEASE)
  if result == 0 then rt.forget(user) end
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- An action of the host's own, which can be part of any other. `seconds` may be infinite.
function Engine:action_custom(seconds, step)
  local user = rt.keep(step)
  local result = C.hge_action_custom(self.pointer, seconds, user and call_action_fn, user, rt.RELEASE)
  if result == 0 then rt.forget(user) end
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Runs `count` actions one after another.
function Engine:action_sequence(actions)
  local actions_data, actions_size = rt.array("hge_action", actions, 0, false)
  local count = math.floor(actions_size / math.max(1, 1))
  local result = C.hge_action_sequence(self.pointer, actions_data, count)
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Runs `count` actions at once, until the longest is over.
function Engine:action_spawn(actions)
  local actions_data, actions_size = rt.array("hge_action", actions, 0, false)
  local count = math.floor(actions_size / math.max(1, 1))
  local result = C.hge_action_spawn(self.pointer, actions_data, count)
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Runs an action on another node, which it does not hold. Once that is gone, it only takes its time.
function Engine:action_targeted(target, action)
  local result = C.hge_action_targeted(self.pointer, target and target.id or 0, action and action.id or 0)
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- The value of one of `HGE_EASE_*` at `t`, from 0 to 1.
function Engine:ease_apply(ease, parameter, t)
  local result = C.hge_ease_apply(self.pointer, ease, parameter, t)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- Plays one of `HGE_EFFECT_*`. `options` may be NULL. A node shows one effect at a time.
function Engine:action_effect(seconds, kind, options)
  local result = C.hge_action_effect(self.pointer, seconds, kind, rt.struct("hge_effect_options", options))
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Loads a saved tree, and the files that it names.
function Engine:node_load(name)
  local result = C.hge_node_load(self.pointer, name)
  local made = rt.wrap(Node, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- As `hge_node_load`, for only the first node called `part` and what is under it.
function Engine:node_load_part(name, part)
  local result = C.hge_node_load_part(self.pointer, name, part)
  local made = rt.wrap(Node, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- Makes a widget of a registered kind, or of a built-in one: `box`, `panel`, `window`, `text_label`, `image`, `separator`, `button`, `toggle`, `check_box`, `switch`, `radio_button`, `radio_group`, `slider`, `progress_bar`, `edit_box`, `text_area`, `list_box`, `combo_box`, `scroll_view`, `scroll_bar`, `tabs`, `menu_bar`, `menu` or `menu_item`. `text` may be NULL.
function Engine:widget_create(kind, text)
  local result = C.hge_widget_create(self.pointer, kind, text)
  local made = rt.wrap(Widget, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- The widget that covers the screen, has no layout, and runs beside any scene. The caller gets no reference.
function Engine:ui_get_root()
  local result = C.hge_ui_get_root(self.pointer)
  local made = rt.wrap(Widget, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Draws the root and any popups. `hge_director_draw` does that too, over the scene, so call only one of them.
function Engine:ui_draw()
  local result = C.hge_ui_draw(self.pointer)
  rt.check(not result)
end

-- Lays out now whatever has changed, so that positions and sizes can be read.
function Engine:ui_update()
  local result = C.hge_ui_update(self.pointer)
  rt.check(not result)
end

-- Fills in the oldest event that no listener consumed, or returns false when there is none. An event lasts through the frame after its own. Its widget may have been freed since.
function Engine:ui_poll()
  local event = rt.struct("hge_ui_event", {})
  local result = C.hge_ui_poll(self.pointer, event)
  rt.check(not result)
  if result then return rt.table("hge_ui_event", event) end
end

-- With `manual`, the UI gets only the input that `hge_ui_inject` hands it.
function Engine:ui_set_manual_input(manual)
  local result = C.hge_ui_set_manual_input(self.pointer, manual)
  rt.check(not result)
end

-- Hands the UI one event of the mouse, the wheel, a finger, a key, text or a controller, at once. Returns whether it was consumed. The wheel acts where the mouse last was. With a `count` of 0, the UI tells double clicks itself.
function Engine:ui_inject(event)
  local result = C.hge_ui_inject(self.pointer, rt.struct("hge_event", event))
  local made = result
  rt.check(not result)
  return made
end

-- Whether the pointer is over the UI or held by it, or a modal window or a popup is showing.
function Engine:ui_wants_mouse()
  local result = C.hge_ui_wants_mouse(self.pointer)
  local made = result
  rt.check(not result)
  return made
end

-- Whether a widget is taking text, or a modal window or a popup is showing.
function Engine:ui_wants_keyboard()
  local result = C.hge_ui_wants_keyboard(self.pointer)
  local made = result
  rt.check(not result)
  return made
end

-- Gives the focus to a widget that is shown and enabled, or with 0 takes it away.
function Engine:ui_set_focus(widget)
  local result = C.hge_ui_set_focus(self.pointer, widget and widget.id or 0)
  rt.check(not result)
end

-- The widget that gets keys, or 0.
function Engine:ui_get_focus()
  local result = C.hge_ui_get_focus(self.pointer)
  local made = rt.wrap(Widget, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- The widget that the pointer is over, or 0.
function Engine:ui_get_hovered()
  local result = C.hge_ui_get_hovered(self.pointer)
  local made = rt.wrap(Widget, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- The widget that a press has captured, or 0.
function Engine:ui_get_active()
  local result = C.hge_ui_get_active(self.pointer)
  local made = rt.wrap(Widget, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- The running widget that is drawn last at a point of the screen, other than the root; or 0, which is no failure.
function Engine:ui_get_widget_at(x, y)
  local result = C.hge_ui_get_widget_at(self.pointer, x, y)
  local made = rt.wrap(Widget, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Shows a modal window with a message and `buttons`, which are separated by `|`; NULL is "OK". It is freed once it has sent `HGE_UI_CLOSED`, whose `index` is the button's place from 0, or -1. The caller gets no reference.
function Engine:ui_show_dialog(title, message, buttons)
  local result = C.hge_ui_show_dialog(self.pointer, title, message, buttons)
  local made = rt.wrap(Widget, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Opens a menu at a point of the screen. One that has no parent is added to the root.
function Engine:ui_open_menu(menu, x, y)
  local result = C.hge_ui_open_menu(self.pointer, menu and menu.id or 0, x, y)
  rt.check(not result)
end

-- Closes any open menus, and a combo box's list.
function Engine:ui_close_popups()
  local result = C.hge_ui_close_popups(self.pointer)
  rt.check(not result)
end

-- Makes a copy of a built-in scheme: one of `HGE_SCHEME_*`.
function Engine:scheme_create(built_in)
  local result = C.hge_scheme_create(self.pointer, built_in)
  local made = rt.wrap(Scheme, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- Loads a scheme file, and the files that it names.
function Engine:scheme_load(name)
  local result = C.hge_scheme_load(self.pointer, name)
  local made = rt.wrap(Scheme, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- Switches the widgets that have no scheme of their own to this one, which the UI keeps; 0 is the dark one.
function Engine:ui_set_scheme(scheme)
  local result = C.hge_ui_set_scheme(self.pointer, scheme and scheme.id or 0)
  rt.check(not result)
end

-- Removes a kind of the host's. Its widgets go on working, and the release notice comes after the last is freed.
function Engine:widget_unregister_kind(name)
  local result = C.hge_widget_unregister_kind(self.pointer, name)
  rt.check(not result)
end

-- Fills a rectangle, with smooth corners of `radius`.
function Engine:brush_rect(x, y, width, height, radius, color)
  local result = C.hge_brush_rect(self.pointer, x, y, width, height, radius, color)
  rt.check(not result)
end

-- Draws a line along the inside of that rectangle's edge.
function Engine:brush_outline(x, y, width, height, radius, thickness, color)
  local result = C.hge_brush_outline(self.pointer, x, y, width, height, radius, thickness, color)
  rt.check(not result)
end

-- Draws a smooth line with round ends.
function Engine:brush_line(x1, y1, x2, y2, thickness, color)
  local result = C.hge_brush_line(self.pointer, x1, y1, x2, y2, thickness, color)
  rt.check(not result)
end

-- Stretches a picture over a rectangle. `slices` is NULL, or the left, top, right and bottom that do not stretch.
function Engine:brush_image(picture, slices, x, y, width, height, color)
  local slices_data, slices_size = rt.array("float", slices, 4, false)
  local result = C.hge_brush_image(self.pointer, picture and picture.id or 0, slices_data, x, y, width, height, color)
  rt.check(not result)
end

-- Writes a text as `hge_text_draw` does. A font, a size or a colour of 0 is the widget's.
function Engine:brush_text(text, x, y, style)
  local result = C.hge_brush_text(self.pointer, text, x, y, rt.struct("hge_text_style", style))
  rt.check(not result)
end

-- Loads a sound and decodes it once, which suits effects. Tracker music is always played as it goes.
function Engine:sound_load(name)
  local result = C.hge_sound_load(self.pointer, name)
  local made = rt.wrap(Sound, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- Opens a sound that is decoded as it plays, in constant memory, which suits music. It keeps its file open.
function Engine:sound_load_stream(name)
  local result = C.hge_sound_load_stream(self.pointer, name)
  local made = rt.wrap(Sound, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- As either of those, for a copy of the file in the `size` bytes at `bytes`.
function Engine:sound_load_memory(bytes, streams)
  local bytes_data, bytes_size = rt.array("uint8_t", bytes, 0, false)
  local size = math.floor(bytes_size / math.max(1, 1))
  local result = C.hge_sound_load_memory(self.pointer, bytes_data, size, streams)
  local made = rt.wrap(Sound, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- Makes a sound from a copy of `frames` frames of `channels` interleaved samples each, which run from -1 to 1.
function Engine:sound_create(samples, channels, rate)
  local samples_data, samples_size = rt.array("float", samples, 0, false)
  local frames = math.floor(samples_size / math.max(channels, 1))
  local result = C.hge_sound_create(self.pointer, samples_data, frames, channels, rate)
  local made = rt.wrap(Sound, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- How many orders tracker music has; 0, which is no failure, for another sound.
function Engine:tracker_get_order_count(music)
  local result = C.hge_tracker_get_order_count(self.pointer, music and music.id or 0)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- The time at which a row of an order is first played, for starting, seeking or looping there.
function Engine:tracker_get_time(music, order, row)
  local result = C.hge_tracker_get_time(self.pointer, music and music.id or 0, order, row)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- How many channels or instruments the music has. `part` is one of `HGE_TRACKER_*`.
function Engine:tracker_get_count(music, part)
  local result = C.hge_tracker_get_count(self.pointer, music and music.id or 0, part)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- Sets the volume of one of them, counted from 0, wherever the music plays. It is heard within 0.15 seconds.
function Engine:tracker_set_volume(music, part, index, volume)
  local result = C.hge_tracker_set_volume(self.pointer, music and music.id or 0, part, index, volume)
  rt.check(not result)
end

-- That volume, which starts at 1.
function Engine:tracker_get_volume(music, part, index)
  local result = C.hge_tracker_get_volume(self.pointer, music and music.id or 0, part, index)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- Moves the volume of a group, or with 0 the master volume, to `volume` over `seconds`, which may be 0.
function Engine:group_set_volume(group, volume, seconds)
  local result = C.hge_group_set_volume(self.pointer, group, volume, seconds)
  rt.check(not result)
end

-- That volume now.
function Engine:group_get_volume(group)
  local result = C.hge_group_get_volume(self.pointer, group)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- Pauses or resumes the channels that a group has now, or with 0 all.
function Engine:group_set_paused(group, paused)
  local result = C.hge_group_set_paused(self.pointer, group, paused)
  rt.check(not result)
end

-- Stops them, after fading them out over `fade` seconds.
function Engine:group_stop(group, fade)
  local result = C.hge_group_stop(self.pointer, group, fade)
  rt.check(not result)
end

-- How many of its channels, or with 0 of all, have not ended.
function Engine:group_get_channel_count(group)
  local result = C.hge_group_get_channel_count(self.pointer, group)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- Sets how many channels play at once, from 1 to 1,024; it starts at 256. One more takes the voice of the least important: an effect before a stream or tracker music, then the lowest priority, then the quietest, then the oldest. If all are more important than the new one, that is not played.
function Engine:audio_set_voice_limit(limit)
  local result = C.hge_audio_set_voice_limit(self.pointer, limit)
  rt.check(not result)
end

-- Whether a device is playing the mix. It is opened by this call, or when the first sound is loaded.
function Engine:audio_has_device()
  local result = C.hge_audio_has_device(self.pointer)
  local made = result
  rt.check(not result)
  return made
end

-- Opens the store in the user's data folder that is called `name`, or with NULL as the program is. A new one starts with the values of any `UserDefault.xml` that cocos2d-x has left for that name. Nothing is made until it is written.
function Engine:store_open(name)
  local result = C.hge_store_open(self.pointer, name)
  local made = rt.wrap(Store, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- As `hge_store_open`, in a folder that is absolute or relative to the base folder.
function Engine:store_open_folder(folder)
  local result = C.hge_store_open_folder(self.pointer, folder)
  local made = rt.wrap(Store, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- Writes every change to this engine's stores, saves and INI files, with any that failed before, and waits for the disk. Destroying the engine and a normal exit wait too.
function Engine:store_flush()
  local result = C.hge_store_flush(self.pointer)
  rt.check(not result)
end

-- Reads the INI file at `path`, which is absolute or relative to the base folder, and need not exist yet.
function Engine:ini_open(path)
  local result = C.hge_ini_open(self.pointer, path)
  local made = rt.wrap(Ini, self.pointer, result, true)
  rt.check(result == 0)
  return made
end

-- Names the folder that `hge_plugin_install` searches: absolute, or relative to the base folder. NULL names none.
function Engine:plugin_set_folder(path)
  local result = C.hge_plugin_set_folder(self.pointer, path)
  rt.check(not result)
end

-- Copies that folder's path, which is empty until one is named, into `buffer`, and returns the size needed.
function Engine:plugin_get_folder()
  return rt.copied(function(buffer, capacity) return C.hge_plugin_get_folder(self.pointer, buffer, capacity) end)
end

-- Installs every plugin in the folder that is not installed yet, each after those that it needs. A library that is no plugin, has another ABI version, lacks what it needs or fails to start is skipped and logged, which is no failure.
function Engine:plugin_install()
  local result = C.hge_plugin_install(self.pointer)
  rt.check(not result)
end

-- Installs one plugin. `path` is absolute, or relative to the base folder.
function Engine:plugin_install_file(path)
  local result = C.hge_plugin_install_file(self.pointer, path)
  rt.check(not result)
end

-- Copies the file and the reason of one that the last `hge_plugin_install` skipped into `buffer`, and returns the size needed; or 0, which is no failure, past the last.
function Engine:plugin_get_skipped(index)
  return rt.copied(function(buffer, capacity) return C.hge_plugin_get_skipped(self.pointer, index, buffer, capacity) end)
end

-- How many plugins are installed.
function Engine:plugin_count()
  local result = C.hge_plugin_count(self.pointer)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- Fills in what a plugin says of itself, by the order of their installing.
function Engine:plugin_get_info(index)
  local info = rt.struct("hge_plugin_info", {})
  local result = C.hge_plugin_get_info(self.pointer, index, info)
  rt.check(not result)
  return rt.table("hge_plugin_info", info)
end

-- The same by name. False, which is no failure, if there is none. `info` may be NULL.
function Engine:plugin_find(name)
  local info = rt.struct("hge_plugin_info", {})
  local result = C.hge_plugin_find(self.pointer, name, info)
  rt.check(not result)
  if result then return rt.table("hge_plugin_info", info) end
end

-- The same for number `index`, from 0, of the plugins of a type.
function Engine:plugin_find_by_type(plugin_type, index)
  local info = rt.struct("hge_plugin_info", {})
  local result = C.hge_plugin_find_by_type(self.pointer, plugin_type, index, info)
  rt.check(not result)
  if result then return rt.table("hge_plugin_info", info) end
end

-- Uninstalls every plugin, the latest first, as destroying the engine does. Whatever a plugin has registered is removed first, its objects are destroyed, and its functions are never called again. From inside a callback, this takes effect when the outermost call returns.
function Engine:plugin_uninstall()
  local result = C.hge_plugin_uninstall(self.pointer)
  rt.check(not result)
end

-- The same for one plugin, after those that need it.
function Engine:plugin_uninstall_named(name)
  local result = C.hge_plugin_uninstall_named(self.pointer, name)
  rt.check(not result)
end

-- Removes a format or a renderer, once none of its functions is running, and closes what it has open. Its packs then hold nothing, and its streams end.
function Engine:unregister(name)
  local result = C.hge_unregister(self.pointer, name)
  rt.check(not result)
end

-- Changes what an embedded engine draws on, from the next frame. `density` is the pixels in a unit of the window.
function Engine:window_set_framebuffer(framebuffer, width, height, density)
  local result = C.hge_window_set_framebuffer(self.pointer, framebuffer, width, height, density)
  rt.check(not result)
end

-- Opens the window inside a native one, which it covers and follows, and never hides or destroys. It takes the keyboard when it is clicked. `parent` is an X11 window; close this one before destroying that.
function Engine:window_open_inside(parent)
  local result = C.hge_window_open_inside(self.pointer, parent)
  rt.check(not result)
end

-- Whether `object` is alive in this engine. A handle that is not is no failure here.
function Handle:is_valid()
  local result = C.hge_is_valid(self.pointer, self.id)
  local made = result
  rt.check(not result)
  return made
end

-- One of `HGE_KIND_*`; `HGE_KIND_NONE` for an object that is not alive.
function Handle:kind_of()
  local result = C.hge_kind_of(self.pointer, self.id)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- Moves `node` to (`x`, `y`) in its parent's space.
function Node:set_position(x, y)
  local result = C.hge_node_set_position(self.pointer, self.id, x, y)
  if not result then rt.check(true) end
end
rt.allow_compiling(Node.set_position)

-- The position in the parent's space.
function Node:get_position()
  local x = ffi.new("float[1]")
  local y = ffi.new("float[1]")
  local result = C.hge_node_get_position(self.pointer, self.id, x, y)
  if not result then rt.check(true) end
  return rt.plain(x[0]), rt.plain(y[0])
end
rt.allow_compiling(Node.get_position)

-- Sets the anchor, as a fraction of the size. A sprite's starts at (0.5, 0.5), and any other node's at (0, 0).
function Node:set_anchor(x, y)
  local result = C.hge_node_set_anchor(self.pointer, self.id, x, y)
  rt.check(not result)
end

-- The anchor, as a fraction of the size.
function Node:get_anchor()
  local x = ffi.new("float[1]")
  local y = ffi.new("float[1]")
  local result = C.hge_node_get_anchor(self.pointer, self.id, x, y)
  rt.check(not result)
  return rt.plain(x[0]), rt.plain(y[0])
end

-- Makes the position place the node's origin instead of its anchor, which is then only what it turns and scales on.
function Node:set_ignore_anchor(ignore)
  local result = C.hge_node_set_ignore_anchor(self.pointer, self.id, ignore)
  rt.check(not result)
end

-- Sets the size of the node's rectangle, before scaling. A sprite's picture is stretched over it.
function Node:set_size(width, height)
  local result = C.hge_node_set_size(self.pointer, self.id, width, height)
  rt.check(not result)
end

-- The size before scaling.
function Node:get_size()
  local width = ffi.new("float[1]")
  local height = ffi.new("float[1]")
  local result = C.hge_node_get_size(self.pointer, self.id, width, height)
  rt.check(not result)
  return rt.plain(width[0]), rt.plain(height[0])
end

-- Sets the scale of the node and its children. A negative one mirrors.
function Node:set_scale(x, y)
  local result = C.hge_node_set_scale(self.pointer, self.id, x, y)
  if not result then rt.check(true) end
end
rt.allow_compiling(Node.set_scale)

-- The scale.
function Node:get_scale()
  local x = ffi.new("float[1]")
  local y = ffi.new("float[1]")
  local result = C.hge_node_get_scale(self.pointer, self.id, x, y)
  if not result then rt.check(true) end
  return rt.plain(x[0]), rt.plain(y[0])
end
rt.allow_compiling(Node.get_scale)

-- Sets the rotation in radians, clockwise on screen.
function Node:set_rotation(angle)
  local result = C.hge_node_set_rotation(self.pointer, self.id, angle)
  if not result then rt.check(true) end
end
rt.allow_compiling(Node.set_rotation)

-- The rotation of the x axis.
function Node:get_rotation()
  local result = C.hge_node_get_rotation(self.pointer, self.id)
  local made = tonumber(result)
  if result == 0 then rt.check(true) end
  return made
end
rt.allow_compiling(Node.get_rotation)

-- Turns the x axis and the y axis by different angles.
function Node:set_axis_rotation(x_axis, y_axis)
  local result = C.hge_node_set_axis_rotation(self.pointer, self.id, x_axis, y_axis)
  rt.check(not result)
end

-- The rotation of each axis.
function Node:get_axis_rotation()
  local x_axis = ffi.new("float[1]")
  local y_axis = ffi.new("float[1]")
  local result = C.hge_node_get_axis_rotation(self.pointer, self.id, x_axis, y_axis)
  rt.check(not result)
  return rt.plain(x_axis[0]), rt.plain(y_axis[0])
end

-- Sets the skew in radians: `x` pushes lower points to the right, and `y` pushes points on the right down the screen.
function Node:set_skew(x, y)
  local result = C.hge_node_set_skew(self.pointer, self.id, x, y)
  rt.check(not result)
end

-- The skew.
function Node:get_skew()
  local x = ffi.new("float[1]")
  local y = ffi.new("float[1]")
  local result = C.hge_node_get_skew(self.pointer, self.id, x, y)
  rt.check(not result)
  return rt.plain(x[0]), rt.plain(y[0])
end

-- Shows or hides the node and everything under it.
function Node:set_visible(visible)
  local result = C.hge_node_set_visible(self.pointer, self.id, visible)
  rt.check(not result)
end

-- Whether the node itself is set to be visible.
function Node:is_visible()
  local result = C.hge_node_is_visible(self.pointer, self.id)
  local made = result
  rt.check(not result)
  return made
end

-- Sets the colour that multiplies what the node draws, alpha included.
function Node:set_color(color)
  local result = C.hge_node_set_color(self.pointer, self.id, color)
  if not result then rt.check(true) end
end
rt.allow_compiling(Node.set_color)

-- The node's own colour.
function Node:get_color()
  local result = C.hge_node_get_color(self.pointer, self.id)
  local made = tonumber(result)
  if result == 0 then rt.check(true) end
  return made
end
rt.allow_compiling(Node.get_color)

-- Sets the opacity, which multiplies the colour's alpha. A value outside 0 to 1 is brought into that range.
function Node:set_opacity(opacity)
  local result = C.hge_node_set_opacity(self.pointer, self.id, opacity)
  if not result then rt.check(true) end
end
rt.allow_compiling(Node.set_opacity)

-- The node's own opacity.
function Node:get_opacity()
  local result = C.hge_node_get_opacity(self.pointer, self.id)
  local made = tonumber(result)
  if result == 0 then rt.check(true) end
  return made
end
rt.allow_compiling(Node.get_opacity)

-- Sets whether the colour and the opacity that the node is drawn with also multiply its children's. Both start off.
function Node:set_cascade(color, opacity)
  local result = C.hge_node_set_cascade(self.pointer, self.id, color, opacity)
  rt.check(not result)
end

-- The colour that the node is drawn in: its own, with its opacity and whatever cascades down to it.
function Node:get_displayed_color()
  local result = C.hge_node_get_displayed_color(self.pointer, self.id)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- Sets a number to find the node by. It starts at 0.
function Node:set_tag(tag)
  local result = C.hge_node_set_tag(self.pointer, self.id, tag)
  rt.check(not result)
end

-- The tag.
function Node:get_tag()
  local result = C.hge_node_get_tag(self.pointer, self.id)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- Sets a name to find the node by.
function Node:set_name(name)
  local result = C.hge_node_set_name(self.pointer, self.id, name)
  rt.check(not result)
end

-- Copies the name into `buffer`, and returns the size needed.
function Node:get_name()
  return rt.copied(function(buffer, capacity) return C.hge_node_get_name(self.pointer, self.id, buffer, capacity) end)
end

-- Makes the node hold an object of any kind, or with 0 none. One that holds the node is refused.
function Node:set_user_object(object)
  local result = C.hge_node_set_user_object(self.pointer, self.id, object and object.id or 0)
  rt.check(not result)
end

-- The object that the node holds, or 0.
function Node:get_user_object()
  local result = C.hge_node_get_user_object(self.pointer, self.id)
  local made = rt.wrap(Handle, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Converts a point from the space of the node `from` to that of `to`. 0 stands for the screen.
function Node:convert_point(to, x, y)
  local out_x = ffi.new("float[1]")
  local out_y = ffi.new("float[1]")
  local result = C.hge_node_convert_point(self.pointer, self.id, to and to.id or 0, x, y, out_x, out_y)
  rt.check(not result)
  return rt.plain(out_x[0]), rt.plain(out_y[0])
end

-- Copies into 6 floats, as `hge_gfx_concat` takes them, the transform from one node's space to another's.
function Node:get_transform(to)
  local matrix = ffi.new("float[6]")
  local result = C.hge_node_get_transform(self.pointer, self.id, to and to.id or 0, matrix)
  rt.check(not result)
  return rt.plain(matrix)
end

-- The upright box around the node's own rectangle, in the space of the node `within`, or with 0 on the screen.
function Node:get_bounds(within)
  local bounds = rt.struct("hge_rect", {})
  local result = C.hge_node_get_bounds(self.pointer, self.id, within and within.id or 0, bounds)
  rt.check(not result)
  return rt.table("hge_rect", bounds)
end

-- Whether a point of the screen lies in the node's own rectangle, however that is turned.
function Node:contains_point(x, y)
  local result = C.hge_node_contains_point(self.pointer, self.id, x, y)
  local made = result
  rt.check(not result)
  return made
end

-- Adds `child` to `parent`, taking it from any other. A cycle is refused.
function Node:add_child(child)
  local result = C.hge_node_add_child(self.pointer, self.id, child and child.id or 0)
  rt.check(not result)
end

-- Takes the node from its parent, if it has one. It is freed unless something else holds it.
function Node:remove_from_parent()
  local result = C.hge_node_remove_from_parent(self.pointer, self.id)
  rt.check(not result)
end

-- Removes every child.
function Node:remove_children()
  local result = C.hge_node_remove_children(self.pointer, self.id)
  rt.check(not result)
end

-- The parent, or 0.
function Node:get_parent()
  local result = C.hge_node_get_parent(self.pointer, self.id)
  local made = rt.wrap(Node, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- How many children there are.
function Node:get_child_count()
  local result = C.hge_node_get_child_count(self.pointer, self.id)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- The child at `index`, in drawing order.
function Node:get_child(index)
  local result = C.hge_node_get_child(self.pointer, self.id, index)
  local made = rt.wrap(Node, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- The first child with this tag, or 0, which is no failure.
function Node:find_by_tag(tag)
  local result = C.hge_node_find_by_tag(self.pointer, self.id, tag)
  local made = rt.wrap(Node, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- The first child with this name, or 0, which is no failure.
function Node:find_by_name(name)
  local result = C.hge_node_find_by_name(self.pointer, self.id, name)
  local made = rt.wrap(Node, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Sets the order among siblings. A negative z is drawn behind the parent. It starts at 0.
function Node:set_z(z)
  local result = C.hge_node_set_z(self.pointer, self.id, z)
  rt.check(not result)
end

-- The z-order.
function Node:get_z()
  local result = C.hge_node_get_z(self.pointer, self.id)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- The node drawn last at a point of the screen, of `root` and those under it; or 0, which is no failure. It counts by rectangles, and leaves out what is hidden or clipped away, and plain nodes, layers and scenes.
function Node:pick(x, y)
  local result = C.hge_node_pick(self.pointer, self.id, x, y)
  local made = rt.wrap(Node, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Copies the node's kind, as a saved tree names it, into `buffer`, and returns the size needed.
function Node:get_kind()
  return rt.copied(function(buffer, capacity) return C.hge_node_get_kind(self.pointer, self.id, buffer, capacity) end)
end

-- Sets one of `HGE_BLEND_*`. A node is drawn with its own, whatever `hge_gfx_set_blend` has set.
function Node:set_blend(blend)
  local result = C.hge_node_set_blend(self.pointer, self.id, blend)
  rt.check(not result)
end

-- Blends by two of `HGE_FACTOR_*`, as `glBlendFunc` does, until `hge_node_set_blend` is called.
function Node:set_blend_factors(source, destination)
  local result = C.hge_node_set_blend_factors(self.pointer, self.id, source, destination)
  rt.check(not result)
end

-- Draws with a shader, which the node holds, or with 0 with none of its own.
function Node:set_shader(shader)
  local result = C.hge_node_set_shader(self.pointer, self.id, shader and shader.id or 0)
  rt.check(not result)
end

-- Draws under 16 floats, as `hge_gfx_set_projection` takes them, or with NULL under none of its own.
function Node:set_projection(matrix)
  local matrix_data, matrix_size = rt.array("float", matrix, 16, false)
  local result = C.hge_node_set_projection(self.pointer, self.id, matrix_data)
  rt.check(not result)
end

-- Adds to the z of the node's vertices, for depth testing or a projection. It has no effect on the order of drawing.
function Node:set_vertex_z(z)
  local result = C.hge_node_set_vertex_z(self.pointer, self.id, z)
  rt.check(not result)
end

-- Places the node by 6 floats, as `hge_gfx_concat` takes them, instead of by its own properties. NULL goes back.
function Node:set_transform(matrix)
  local matrix_data, matrix_size = rt.array("float", matrix, 6, false)
  local result = C.hge_node_set_transform(self.pointer, self.id, matrix_data)
  rt.check(not result)
end

-- Makes the node follow only a share of its parent's scrolling: 1 is all, 0.5 seems far, and 0 stays on screen.
function Node:set_parallax(x, y)
  local result = C.hge_node_set_parallax(self.pointer, self.id, x, y)
  rt.check(not result)
end

-- Clips to the node's rectangle, or if that is turned to the box around it. This costs almost nothing.
function Node:set_clip(clip)
  local result = C.hge_node_set_clip(self.pointer, self.id, clip)
  rt.check(not result)
end

-- Shows the node only where `stencil` draws, or with `inverted` where it does not. The stencil becomes a child that is not drawn; 0 removes it. With a `threshold` of 0 its alpha is a soft mask; otherwise what is above counts.
function Node:set_stencil(stencil, inverted, threshold)
  local result = C.hge_node_set_stencil(self.pointer, self.id, stencil and stencil.id or 0, inverted, threshold)
  rt.check(not result)
end

-- Makes `hook` the node's for each kind in `mask`, a sum of `HGE_HOOK_*`, or with NULL removes those. The `hge_node_set_*` calls never run a hook, so one that stands in for an action's setting can use them.
function Node:set_hook(mask, hook)
  local user = rt.keep(hook)
  local result = C.hge_node_set_hook(self.pointer, self.id, mask, user and call_hook_fn, user, rt.RELEASE)
  if not result then rt.forget(user) end
  rt.check(not result)
end

-- Makes `draw` run in place of the node's own drawing, in the node's space, after its children of negative z and before the rest. NULL removes the hook.
function Node:set_draw_hook(draw)
  local user = rt.keep(draw)
  local result = C.hge_node_set_draw_hook(self.pointer, self.id, user and call_object_fn, user, rt.RELEASE)
  if not result then rt.forget(user) end
  rt.check(not result)
end

-- Makes `visit` run in place of drawing the node and everything under it, in the parent's space. NULL removes the hook.
function Node:set_visit_hook(visit)
  local user = rt.keep(visit)
  local result = C.hge_node_set_visit_hook(self.pointer, self.id, user and call_object_fn, user, rt.RELEASE)
  if not result then rt.forget(user) end
  rt.check(not result)
end

-- Draws the node and everything under it, with the current space as its parent's.
function Node:visit()
  local result = C.hge_node_visit(self.pointer, self.id)
  rt.check(not result)
end

-- As `hge_node_visit`, without the node's own visit hook. For calling from that hook.
function Node:visit_default()
  local result = C.hge_node_visit_default(self.pointer, self.id)
  rt.check(not result)
end

-- Draws what the node itself shows, in the current space. For calling from its draw hook.
function Node:draw_default()
  local result = C.hge_node_draw_default(self.pointer, self.id)
  rt.check(not result)
end

-- Whether the node is in the running scene or under another root. Only then do its actions and timers run.
function Node:is_running()
  local result = C.hge_node_is_running(self.pointer, self.id)
  local made = result
  rt.check(not result)
  return made
end

-- Calls `tick` in every step: lower priorities first, and equals in the order of their adding. Particles move at priority 1.
function Node:schedule_update(priority, tick)
  local user = rt.keep(tick)
  local result = C.hge_schedule_update(self.pointer, self.id, priority, user and call_tick_fn, user, rt.RELEASE)
  if result == 0 then rt.forget(user) end
  local made = rt.wrap(Task, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Calls `tick` after `delay` and then every `interval`, `count` times or with 0 for ever. It does not drift: a long step makes several calls. A delay of 0 is one interval, and an interval of 0 one step.
function Node:schedule_timer(delay, interval, count, tick)
  local user = rt.keep(tick)
  local result = C.hge_schedule_timer(self.pointer, self.id, delay, interval, count, user and call_tick_fn, user, rt.RELEASE)
  if result == 0 then rt.forget(user) end
  local made = rt.wrap(Task, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Calls `tick` once, after `delay`.
function Node:schedule_once(delay, tick)
  local user = rt.keep(tick)
  local result = C.hge_schedule_once(self.pointer, self.id, delay, user and call_tick_fn, user, rt.RELEASE)
  if result == 0 then rt.forget(user) end
  local made = rt.wrap(Task, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Ends the node's updates and timers.
function Node:unschedule()
  local result = C.hge_node_unschedule(self.pointer, self.id)
  rt.check(not result)
end

-- Makes the node's own actions, updates, timers and touch listeners wait, or go on. Its children's are not affected.
function Node:set_paused(paused)
  local result = C.hge_node_set_paused(self.pointer, self.id, paused)
  rt.check(not result)
end

-- Whether the node has been paused.
function Node:is_paused()
  local result = C.hge_node_is_paused(self.pointer, self.id)
  local made = result
  rt.check(not result)
  return made
end

-- Offers `listener` the touches that begin in the rectangle of `node`, or with 0 anywhere. They are offered by priority, lowest first; then to the node drawn on top; then to the latest listener. One that claims a touch gets the rest of it, and hides it from the others. `flags` is a sum of `HGE_LISTEN_*`. `hge_task_cancel` ends it.
function Node:touch_listen(priority, flags, listener)
  local user = rt.keep(listener)
  local result = C.hge_touch_listen(self.pointer, self.id, priority, flags, user and call_touch_fn, user, rt.RELEASE)
  if result == 0 then rt.forget(user) end
  local made = rt.wrap(Task, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Starts an action on a node, which holds it until it is over. It takes its first step in the next frame.
function Node:run_action(action)
  local result = C.hge_node_run_action(self.pointer, self.id, action and action.id or 0)
  rt.check(not result)
end

-- Stops the node's runs of `action`, or with 0 all its actions. None takes a further step, even in this frame.
function Node:stop_action(action)
  local result = C.hge_node_stop_action(self.pointer, self.id, action and action.id or 0)
  rt.check(not result)
end

-- Stops the node's actions that have this tag.
function Node:stop_actions_by_tag(tag)
  local result = C.hge_node_stop_actions_by_tag(self.pointer, self.id, tag)
  rt.check(not result)
end

-- One of the node's actions that has this tag; or 0, which is no failure.
function Node:find_action(tag)
  local result = C.hge_node_find_action(self.pointer, self.id, tag)
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- How many actions the node is running.
function Node:get_action_count()
  local result = C.hge_node_get_action_count(self.pointer, self.id)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- Removes an effect that has stayed.
function Node:clear_effect()
  local result = C.hge_node_clear_effect(self.pointer, self.id)
  rt.check(not result)
end

-- Saves a node and everything under it at `path`, which is relative to the working folder. A failure leaves the file that was there.
function Node:save(path)
  local result = C.hge_node_save(self.pointer, self.id, path)
  rt.check(not result)
end

-- Whether a node is a widget.
function Node:is_widget()
  local result = C.hge_node_is_widget(self.pointer, self.id)
  local made = result
  rt.check(not result)
  return made
end

-- Whether `node` is `ancestor`, or anywhere under it.
function Node:is_inside(ancestor)
  local result = C.hge_node_is_inside(self.pointer, self.id, ancestor and ancestor.id or 0)
  local made = result
  rt.check(not result)
  return made
end

-- Adds a listener for the kinds in `mask`, a sum of `HGE_UI_*`, to any node, or with 0 a global one. An event goes to its widget's listeners in the order of their adding, then to those of each node above, then to the global ones. `hge_task_cancel` ends it.
function Node:ui_listen(mask, listener)
  local user = rt.keep(listener)
  local result = C.hge_ui_listen(self.pointer, self.id, mask, user and call_ui_fn, user, rt.RELEASE)
  if result == 0 then rt.forget(user) end
  local made = rt.wrap(Task, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- A sequence of two.
function Action:then_(second)
  local result = C.hge_action_then(self.pointer, self.id, second and second.id or 0)
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- A spawn of two.
function Action:with(second)
  local result = C.hge_action_with(self.pointer, self.id, second and second.id or 0)
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Runs an action `count` times.
function Action:repeat_(count)
  local result = C.hge_action_repeat(self.pointer, self.id, count)
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Runs an action again and again. One that takes no time runs once a step.
function Action:forever()
  local result = C.hge_action_forever(self.pointer, self.id)
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Bends an action's time by one of `HGE_EASE_*`.
function Action:ease(ease, parameter)
  local result = C.hge_action_ease(self.pointer, self.id, ease, parameter)
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Runs an action `factor` times as fast.
function Action:speed(factor)
  local result = C.hge_action_speed(self.pointer, self.id, factor)
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- The action that undoes this one. One that goes to a value has none.
function Action:reverse()
  local result = C.hge_action_reverse(self.pointer, self.id)
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- The same action, with a tag and a speed of its own.
function Action:copy()
  local result = C.hge_action_copy(self.pointer, self.id)
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Sets a number to find and stop the action by, and returns the action. It starts at 0.
function Action:set_tag(tag)
  local result = C.hge_action_set_tag(self.pointer, self.id, tag)
  local made = rt.wrap(Action, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- The tag.
function Action:get_tag()
  local result = C.hge_action_get_tag(self.pointer, self.id)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- Sets how fast an action goes on wherever a node runs it, as it runs. It does not count for a part of another.
function Action:set_speed(speed)
  local result = C.hge_action_set_speed(self.pointer, self.id, speed)
  rt.check(not result)
end

-- How many seconds it takes: infinity if it never ends.
function Action:get_duration()
  local result = C.hge_action_get_duration(self.pointer, self.id)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- How many seconds it plays for: infinity if it loops.
function Animation:get_duration()
  local result = C.hge_animation_get_duration(self.pointer, self.id)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- How many sprite frames it has.
function Animation:get_frame_count()
  local result = C.hge_animation_get_frame_count(self.pointer, self.id)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- The sprite frame of this number.
function Animation:get_frame(number)
  local result = C.hge_animation_get_frame(self.pointer, self.id, number)
  local made = rt.wrap(SpriteFrame, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- The sprite frame that is shown `time` seconds from the start, and its number. After the end, the last stays.
function Animation:get_frame_at(time)
  local number = ffi.new("uint32_t[1]")
  local result = C.hge_animation_get_frame_at(self.pointer, self.id, time, number)
  local made = rt.wrap(SpriteFrame, self.pointer, result, false)
  rt.check(result == 0)
  return made, rt.plain(number[0])
end

-- Keeps an outline font for as long as the engine lives, for the characters that other fonts lack.
function Font:add_fallback()
  local result = C.hge_font_add_fallback(self.pointer, self.id)
  rt.check(not result)
end

-- Fills in a glyph of a bitmap font, for setting text by hand. False, which is no failure, if the font lacks it.
function Font:get_glyph(character)
  local glyph = rt.struct("hge_glyph", {})
  local result = C.hge_font_get_glyph(self.pointer, self.id, character, glyph)
  rt.check(not result)
  if result then return rt.table("hge_glyph", glyph) end
end

-- What a bitmap font adds to the advance between two characters.
function Font:get_kerning(first, second)
  local result = C.hge_font_get_kerning(self.pointer, self.id, first, second)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- The order and the row that a channel of tracker music has reached.
function Channel:tracker_get_row()
  local order = ffi.new("uint32_t[1]")
  local row = ffi.new("uint32_t[1]")
  local result = C.hge_tracker_get_row(self.pointer, self.id, order, row)
  rt.check(not result)
  return rt.plain(order[0]), rt.plain(row[0])
end

-- Sets the volume, a factor from 0 to 16.
function Channel:set_volume(volume)
  local result = C.hge_channel_set_volume(self.pointer, self.id, volume)
  rt.check(not result)
end

-- Sets the pan, from -1, left, to 1.
function Channel:set_pan(pan)
  local result = C.hge_channel_set_pan(self.pointer, self.id, pan)
  rt.check(not result)
end

-- Sets the pitch, a factor on the speed from 1/128 to 16.
function Channel:set_pitch(pitch)
  local result = C.hge_channel_set_pitch(self.pointer, self.id, pitch)
  rt.check(not result)
end

-- Moves one of `HGE_CONTROL_*` steadily to `value`. Setting it ends the slide.
function Channel:slide(control, value, seconds)
  local result = C.hge_channel_slide(self.pointer, self.id, control, value, seconds)
  rt.check(not result)
end

-- What one of `HGE_CONTROL_*` is now.
function Channel:get(control)
  local result = C.hge_channel_get(self.pointer, self.id, control)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- Whether anything is sliding. A channel that has gone, or 0, is no failure here.
function Channel:is_sliding()
  local result = C.hge_channel_is_sliding(self.pointer, self.id)
  local made = result
  rt.check(not result)
  return made
end

-- Pauses or resumes it.
function Channel:set_paused(paused)
  local result = C.hge_channel_set_paused(self.pointer, self.id, paused)
  rt.check(not result)
end

-- Whether it is paused. A channel that has gone, or 0, is no failure here.
function Channel:is_paused()
  local result = C.hge_channel_is_paused(self.pointer, self.id)
  local made = result
  rt.check(not result)
  return made
end

-- Whether it has not ended and is not paused. A channel that has gone, or 0, is no failure here.
function Channel:is_playing()
  local result = C.hge_channel_is_playing(self.pointer, self.id)
  local made = result
  rt.check(not result)
  return made
end

-- Ends it, after fading it out over `fade` seconds. A channel that has gone, or 0, is no failure here.
function Channel:stop(fade)
  local result = C.hge_channel_stop(self.pointer, self.id, fade)
  rt.check(not result)
end

-- Goes to the sample nearest to a time in the sound, and no further than its end.
function Channel:seek(seconds)
  local result = C.hge_channel_seek(self.pointer, self.id, seconds)
  rt.check(not result)
end

-- How many seconds into its sound the mixer is.
function Channel:get_position()
  local result = C.hge_channel_get_position(self.pointer, self.id)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- The length of its sound, in seconds.
function Channel:get_length()
  local result = C.hge_channel_get_length(self.pointer, self.id)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- Its sound.
function Channel:get_sound()
  local result = C.hge_channel_get_sound(self.pointer, self.id)
  local made = rt.wrap(Sound, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Makes `hge_frame_begin` call `ended` when it queues the channel's `HGE_EVENT_CHANNEL_DONE`. NULL removes it.
function Channel:set_callback(ended)
  local user = rt.keep(ended)
  local result = C.hge_channel_set_callback(self.pointer, self.id, user and call_object_fn, user, rt.RELEASE)
  if not result then rt.forget(user) end
  rt.check(not result)
end

-- The length in seconds, without any encoder's padding.
function Sound:get_length()
  local result = C.hge_sound_get_length(self.pointer, self.id)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- The frames in a second, and 1 for mono or 2 for stereo.
function Sound:get_format()
  local rate = ffi.new("uint32_t[1]")
  local channels = ffi.new("uint32_t[1]")
  local result = C.hge_sound_get_format(self.pointer, self.id, rate, channels)
  rt.check(not result)
  return rt.plain(rate[0]), rt.plain(channels[0])
end

-- Limits how many channels play this sound at once; one more takes the voice of the quietest. 0 is no limit.
function Sound:set_voice_limit(limit)
  local result = C.hge_sound_set_voice_limit(self.pointer, self.id, limit)
  rt.check(not result)
end

-- Plays a sound on a new channel, which holds it. `options` may be NULL. The caller gets no reference: the channel is valid through the frame that reports its end.
function Sound:play(options)
  local result = C.hge_sound_play(self.pointer, self.id, rt.struct("hge_play_options", options))
  local made = rt.wrap(Channel, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Stops every channel that is playing the sound.
function Sound:stop()
  local result = C.hge_sound_stop(self.pointer, self.id)
  rt.check(not result)
end

-- Sets a `float` uniform.
function Shader:set_float(name, value)
  local result = C.hge_shader_set_float(self.pointer, self.id, name, value)
  rt.check(not result)
end

-- Sets an `int` or `bool` uniform.
function Shader:set_int(name, value)
  local result = C.hge_shader_set_int(self.pointer, self.id, name, value)
  rt.check(not result)
end

-- Sets a `vec2` uniform.
function Shader:set_vec2(name, x, y)
  local result = C.hge_shader_set_vec2(self.pointer, self.id, name, x, y)
  rt.check(not result)
end

-- Sets a `vec4` uniform to a colour's red, green, blue and alpha.
function Shader:set_color(name, color)
  local result = C.hge_shader_set_color(self.pointer, self.id, name, color)
  rt.check(not result)
end

-- Sets a vector, a square matrix (column by column) or an array from `count` numbers.
function Shader:set_floats(name, values)
  local values_data, values_size = rt.array("float", values, 0, false)
  local count = math.floor(values_size / math.max(1, 1))
  local result = C.hge_shader_set_floats(self.pointer, self.id, name, values_data, count)
  rt.check(not result)
end

-- Sets a `sampler2D` uniform to a texture, which the shader then holds.
function Shader:set_texture(name, texture)
  local result = C.hge_shader_set_texture(self.pointer, self.id, name, texture and texture.id or 0)
  rt.check(not result)
end

-- Whether the key is there.
function Ini:has(section, key)
  local result = C.hge_ini_has(self.pointer, self.id, section, key)
  local made = result
  rt.check(not result)
  return made
end

-- Copies a value, without spaces or quotes around it, or else `fallback`, into `buffer`. Returns the size needed.
function Ini:get_string(section, key, fallback)
  return rt.copied(function(buffer, capacity) return C.hge_ini_get_string(self.pointer, self.id, section, key, fallback, buffer, capacity) end)
end

-- The number that a value starts with, or 0 if it starts with none; or `fallback` if it is missing or empty.
function Ini:get_int(section, key, fallback)
  local result = C.hge_ini_get_int(self.pointer, self.id, section, key, fallback)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- The same for a number with a fraction, which follows a point in every locale.
function Ini:get_float(section, key, fallback)
  local result = C.hge_ini_get_float(self.pointer, self.id, section, key, fallback)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- Sets a value, which cannot hold a line break.
function Ini:set_string(section, key, value)
  local result = C.hge_ini_set_string(self.pointer, self.id, section, key, value)
  rt.check(not result)
end

-- Sets a whole number.
function Ini:set_int(section, key, value)
  local result = C.hge_ini_set_int(self.pointer, self.id, section, key, value)
  rt.check(not result)
end

-- Sets a finite number, in the fewest digits that read back as it.
function Ini:set_float(section, key, value)
  local result = C.hge_ini_set_float(self.pointer, self.id, section, key, value)
  rt.check(not result)
end

-- Removes a key, if it is there.
function Ini:remove(section, key)
  local result = C.hge_ini_remove(self.pointer, self.id, section, key)
  rt.check(not result)
end

-- One of `HGE_JOB_*`.
function Job:get_state()
  local result = C.hge_job_get_state(self.pointer, self.id)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- The texture, which the job holds: retain it to keep it longer. For a failed job, fails with the job's error.
function Job:get_texture()
  local result = C.hge_job_get_texture(self.pointer, self.id)
  local made = rt.wrap(Texture, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- The bytes, followed by a 0 byte, which last as long as the job. For a failed job, fails with the job's error.
function Job:get_bytes()
  local size = ffi.new("size_t[1]")
  local result = C.hge_job_get_bytes(self.pointer, self.id, size)
  local made = rt.bytes(result, size[0], false)
  rt.check(result == nil)
  return made
end

-- Blocks until the job is over. Fails with the job's error if it failed or was cancelled.
function Job:wait()
  local result = C.hge_job_wait(self.pointer, self.id)
  rt.check(not result)
end

-- Stops a job, without calling its callback. One that is already over is left as it is.
function Job:cancel()
  local result = C.hge_job_cancel(self.pointer, self.id)
  rt.check(not result)
end

-- Changes a timer's interval. The time that it has waited so far still counts.
function Task:set_interval(interval)
  local result = C.hge_task_set_interval(self.pointer, self.id, interval)
  rt.check(not result)
end

-- Ends an update, a timer or a touch listener. It is not called again, even in this step.
function Task:cancel()
  local result = C.hge_task_cancel(self.pointer, self.id)
  rt.check(not result)
end

-- Sets one of `HGE_SWATCH_*` in a scheme's palette. Here and below, a scheme of 0 is the UI's current one.
function Scheme:set_color(swatch, color)
  local result = C.hge_scheme_set_color(self.pointer, self.id, swatch, color)
  rt.check(not result)
end

-- A colour of the palette.
function Scheme:get_color(swatch)
  local result = C.hge_scheme_get_color(self.pointer, self.id, swatch)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- Sets the font and its size.
function Scheme:set_font(font, size)
  local result = C.hge_scheme_set_font(self.pointer, self.id, font and font.id or 0, size)
  rt.check(not result)
end

-- Sets the theme that goes under `name`.
function Scheme:set_theme(name, theme)
  local result = C.hge_scheme_set_theme(self.pointer, self.id, name, rt.struct("hge_theme", theme))
  rt.check(not result)
end

-- Makes `painter` paint what goes under `name`, keeping that theme's padding and text colours. It is called only when a widget has changed.
function Scheme:set_painter(name, painter)
  local user = rt.keep(painter)
  local result = C.hge_scheme_set_painter(self.pointer, self.id, name, user and call_theme_fn, user, rt.RELEASE)
  if not result then rt.forget(user) end
  rt.check(not result)
end

-- Copies the path of the store's folder, ending in a separator, into `buffer`, and returns the size needed.
function Store:get_folder()
  return rt.copied(function(buffer, capacity) return C.hge_store_get_folder(self.pointer, self.id, buffer, capacity) end)
end

-- Sets a value. A key is any text, and its case matters.
function Store:set_bool(key, value)
  local result = C.hge_store_set_bool(self.pointer, self.id, key, value)
  rt.check(not result)
end

-- Sets a whole number.
function Store:set_int(key, value)
  local result = C.hge_store_set_int(self.pointer, self.id, key, value)
  rt.check(not result)
end

-- Sets a number, which reads back exactly.
function Store:set_float(key, value)
  local result = C.hge_store_set_float(self.pointer, self.id, key, value)
  rt.check(not result)
end

-- Sets a text.
function Store:set_string(key, value)
  local result = C.hge_store_set_string(self.pointer, self.id, key, value)
  rt.check(not result)
end

-- Sets a copy of `size` bytes.
function Store:set_bytes(key, bytes)
  local bytes_data, bytes_size = rt.array("uint8_t", bytes, 0, false)
  local size = math.floor(bytes_size / math.max(1, 1))
  local result = C.hge_store_set_bytes(self.pointer, self.id, key, bytes_data, size)
  rt.check(not result)
end

-- A value, or `fallback` if there is none that reads as this type. Booleans, numbers and their texts read as each other.
function Store:get_bool(key, fallback)
  local result = C.hge_store_get_bool(self.pointer, self.id, key, fallback)
  local made = result
  rt.check(not result)
  return made
end

-- The same for a whole number. A fraction is dropped.
function Store:get_int(key, fallback)
  local result = C.hge_store_get_int(self.pointer, self.id, key, fallback)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- The same for any number.
function Store:get_float(key, fallback)
  local result = C.hge_store_get_float(self.pointer, self.id, key, fallback)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- Copies a text, or else `fallback`, into `buffer`, and returns the size needed.
function Store:get_string(key, fallback)
  return rt.copied(function(buffer, capacity) return C.hge_store_get_string(self.pointer, self.id, key, fallback, buffer, capacity) end)
end

-- Copies as many of a key's bytes as fit into `buffer`, and returns how many it has; 0 if it has none.
function Store:get_bytes(key, buffer)
  local buffer_data, buffer_size = rt.array("uint8_t", buffer, 0, true)
  local capacity = math.floor(buffer_size / math.max(1, 1))
  local result = C.hge_store_get_bytes(self.pointer, self.id, key, buffer_data, capacity)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- One of `HGE_VALUE_*`.
function Store:get_type(key)
  local result = C.hge_store_get_type(self.pointer, self.id, key)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- Removes a key, if it is there.
function Store:remove(key)
  local result = C.hge_store_remove(self.pointer, self.id, key)
  rt.check(not result)
end

-- The keys, as a list that ends with NULL.
function Store:get_keys()
  local count = ffi.new("size_t[1]")
  local result = C.hge_store_get_keys(self.pointer, self.id, count)
  local made = rt.texts(result)
  rt.check(result == nil)
  return made
end

-- Starts writing a copy of `size` bytes as the save called `name`, which ignores case and is never a path.
function Store:save_write(name, bytes)
  local bytes_data, bytes_size = rt.array("uint8_t", bytes, 0, false)
  local size = math.floor(bytes_size / math.max(1, 1))
  local result = C.hge_save_write(self.pointer, self.id, name, bytes_data, size)
  rt.check(not result)
end

-- Reads a save, followed by a 0 byte. One that is damaged is set aside and logged, and the one before it is read.
function Store:save_load(name)
  local size = ffi.new("size_t[1]")
  local result = C.hge_save_load(self.pointer, self.id, name, size)
  local made = rt.bytes(result, size[0], true)
  rt.check(result == nil)
  return made
end

-- Whether there is a save of that name.
function Store:save_exists(name)
  local result = C.hge_save_exists(self.pointer, self.id, name)
  local made = result
  rt.check(not result)
  return made
end

-- Starts removing a save and its backup, if they are there.
function Store:save_remove(name)
  local result = C.hge_save_remove(self.pointer, self.id, name)
  rt.check(not result)
end

-- The names of the saves, in lower case and sorted, as a list that ends with NULL.
function Store:save_get_names()
  local count = ffi.new("size_t[1]")
  local result = C.hge_save_get_names(self.pointer, self.id, count)
  local made = rt.texts(result)
  rt.check(result == nil)
  return made
end

-- Reads up to `size` bytes into `buffer`, and returns how many: fewer only at the end, or 0 on failure.
function Stream:read(buffer)
  local buffer_data, buffer_size = rt.array("uint8_t", buffer, 0, true)
  local size = math.floor(buffer_size / math.max(1, 1))
  local result = C.hge_stream_read(self.pointer, self.id, buffer_data, size)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- Moves to `position` bytes from the start.
function Stream:seek(position)
  local result = C.hge_stream_seek(self.pointer, self.id, position)
  rt.check(not result)
end

-- How many bytes from the start the next read begins.
function Stream:get_position()
  local result = C.hge_stream_get_position(self.pointer, self.id)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- The file's size in bytes.
function Stream:get_size()
  local result = C.hge_stream_get_size(self.pointer, self.id)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- The image's size in texels.
function Texture:get_size()
  local width = ffi.new("uint32_t[1]")
  local height = ffi.new("uint32_t[1]")
  local result = C.hge_texture_get_size(self.pointer, self.id, width, height)
  rt.check(not result)
  return rt.plain(width[0]), rt.plain(height[0])
end

-- The size with any padding, which is what a vertex's `u` and `v` run across.
function Texture:get_padded_size()
  local width = ffi.new("uint32_t[1]")
  local height = ffi.new("uint32_t[1]")
  local result = C.hge_texture_get_padded_size(self.pointer, self.id, width, height)
  rt.check(not result)
  return rt.plain(width[0]), rt.plain(height[0])
end

-- Whether the pixels that are read, locked and updated have their colours multiplied by their alpha.
function Texture:is_premultiplied()
  local result = C.hge_texture_is_premultiplied(self.pointer, self.id)
  local made = result
  rt.check(not result)
  return made
end

-- Sets one of `HGE_FILTER_*`.
function Texture:set_filter(filter)
  local result = C.hge_texture_set_filter(self.pointer, self.id, filter)
  rt.check(not result)
end

-- Sets one of `HGE_WRAP_*` for each direction.
function Texture:set_wrap(wrap_x, wrap_y)
  local result = C.hge_texture_set_wrap(self.pointer, self.id, wrap_x, wrap_y)
  rt.check(not result)
end

-- Sets whether the texture has mipmaps, which keep it smooth when it is drawn small. They follow every change.
function Texture:set_mipmaps(mipmaps)
  local result = C.hge_texture_set_mipmaps(self.pointer, self.id, mipmaps)
  rt.check(not result)
end

-- Replaces a region with `pixels`, which has no gap between its rows. Earlier draws keep the old pixels.
function Texture:update(x, y, width, height, pixels)
  local pixels_data, pixels_size = rt.array("uint32_t", pixels, width * height, false)
  local result = C.hge_texture_update(self.pointer, self.id, x, y, width, height, pixels_data)
  rt.check(not result)
end

-- Copies a region into `pixels`, which has room for `capacity` of them.
function Texture:read(x, y, width, height, pixels)
  local pixels_data, pixels_size = rt.array("uint32_t", pixels, 0, true)
  local capacity = math.floor(pixels_size / math.max(1, 1))
  local result = C.hge_texture_read(self.pointer, self.id, x, y, width, height, pixels_data, capacity)
  rt.check(not result)
end

-- Saves the image as the .png, .bmp, .tga or .jpg file at `path`, which is relative to the working folder.
function Texture:save(path)
  local result = C.hge_texture_save(self.pointer, self.id, path)
  rt.check(not result)
end

-- The name of a GL texture with the source pixels, top row first. It lasts until the texture is freed or the window closes, and follows updates; ask again after changing the filter, the wrap or a mipmapped image.
function Texture:get_gl_name()
  local result = C.hge_texture_get_gl_name(self.pointer, self.id)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- Returns the texture, and gives the rest of what the frame was made from.
function SpriteFrame:get()
  local region = rt.struct("hge_rect", {})
  local rotated = ffi.new("bool[1]")
  local trim = rt.struct("hge_rect", {})
  local result = C.hge_sprite_frame_get(self.pointer, self.id, region, rotated, trim)
  local made = rt.wrap(Texture, self.pointer, result, false)
  rt.check(result == 0)
  return made, rt.table("hge_rect", region), rt.plain(rotated[0]), rt.table("hge_rect", trim)
end

-- Puts the origin of the scene, and of every node in it, at the bottom left, with y pointing up. Pictures and text stay upright, and rotation stays clockwise.
function Scene:set_y_up(y_up)
  local result = C.hge_scene_set_y_up(self.pointer, self.id, y_up)
  rt.check(not result)
end

-- Shows another texture or region, and makes the sprite that large.
function Sprite:set_texture(texture, region)
  local result = C.hge_sprite_set_texture(self.pointer, self.id, texture and texture.id or 0, rt.struct("hge_rect", region))
  rt.check(not result)
end

-- Shows another sprite frame or whole texture, and makes the sprite that large.
function Sprite:set_picture(picture)
  local result = C.hge_sprite_set_picture(self.pointer, self.id, picture and picture.id or 0)
  rt.check(not result)
end

-- The texture.
function Sprite:get_texture()
  local result = C.hge_sprite_get_texture(self.pointer, self.id)
  local made = rt.wrap(Texture, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- The part of the texture that is shown, as it lies there.
function Sprite:get_region()
  local region = rt.struct("hge_rect", {})
  local result = C.hge_sprite_get_region(self.pointer, self.id, region)
  rt.check(not result)
  return rt.table("hge_rect", region)
end

-- Mirrors the picture inside the sprite's rectangle. Children are not affected.
function Sprite:set_flip(x, y)
  local result = C.hge_sprite_set_flip(self.pointer, self.id, x, y)
  rt.check(not result)
end

-- Shows another text, without spans. Setting the one that it has costs almost nothing.
function Label:set_text(text)
  local result = C.hge_label_set_text(self.pointer, self.id, text)
  rt.check(not result)
end

-- Shows a rich text of `count` spans.
function Label:set_spans(spans)
  local spans_data, spans_size = rt.array("hge_text_span", spans, 0, false)
  local count = math.floor(spans_size / math.max(1, 1))
  local result = C.hge_label_set_spans(self.pointer, self.id, spans_data, count)
  rt.check(not result)
end

-- Replaces the style.
function Label:set_style(style)
  local result = C.hge_label_set_style(self.pointer, self.id, rt.struct("hge_text_style", style))
  rt.check(not result)
end

-- Copies the text into `buffer`, and returns the size needed.
function Label:get_text()
  return rt.copied(function(buffer, capacity) return C.hge_label_get_text(self.pointer, self.id, buffer, capacity) end)
end

-- Adds a circle.
function Shapes:add_circle(x, y, radius, fill, thickness, stroke)
  local result = C.hge_shapes_add_circle(self.pointer, self.id, x, y, radius, fill, thickness, stroke)
  rt.check(not result)
end

-- Adds a rectangle.
function Shapes:add_rect(x, y, width, height, fill, thickness, stroke)
  local result = C.hge_shapes_add_rect(self.pointer, self.id, x, y, width, height, fill, thickness, stroke)
  rt.check(not result)
end

-- Adds a polygon of `count` points, each an x and a y, whose edges do not cross.
function Shapes:add_polygon(coordinates, fill, thickness, stroke)
  local coordinates_data, coordinates_size = rt.array("float", coordinates, 0, false)
  local count = math.floor(coordinates_size / math.max(2, 1))
  local result = C.hge_shapes_add_polygon(self.pointer, self.id, coordinates_data, count, fill, thickness, stroke)
  rt.check(not result)
end

-- Adds a line through `count` points, each an x and a y.
function Shapes:add_line(coordinates, thickness, stroke)
  local coordinates_data, coordinates_size = rt.array("float", coordinates, 0, false)
  local count = math.floor(coordinates_size / math.max(2, 1))
  local result = C.hge_shapes_add_line(self.pointer, self.id, coordinates_data, count, thickness, stroke)
  rt.check(not result)
end

-- Removes every shape.
function Shapes:clear()
  local result = C.hge_shapes_clear(self.pointer, self.id)
  rt.check(not result)
end

-- Puts a point of the world in the middle of the view, as far as the bounds allow.
function Camera:look_at(x, y)
  local result = C.hge_camera_look_at(self.pointer, self.id, x, y)
  rt.check(not result)
end

-- The point of the world that is in the middle of the view.
function Camera:get_center()
  local x = ffi.new("float[1]")
  local y = ffi.new("float[1]")
  local result = C.hge_camera_get_center(self.pointer, self.id, x, y)
  rt.check(not result)
  return rt.plain(x[0]), rt.plain(y[0])
end

-- Follows the position of `target`, without holding it, or with 0 nothing. In `lag` seconds the camera covers 63% of the way; with 0 it is always there.
function Camera:follow(target, lag)
  local result = C.hge_camera_follow(self.pointer, self.id, target and target.id or 0, lag)
  rt.check(not result)
end

-- Keeps the view inside a rectangle of the world, and centres one that is smaller than the view. NULL frees it.
function Camera:set_bounds(bounds)
  local result = C.hge_camera_set_bounds(self.pointer, self.id, rt.struct("hge_rect", bounds))
  rt.check(not result)
end

-- Fills in the settings.
function Particles:get_settings()
  local settings = rt.struct("hge_particle_settings", {})
  local result = C.hge_particles_get_settings(self.pointer, self.id, settings)
  rt.check(not result)
  return rt.table("hge_particle_settings", settings)
end

-- Replaces the settings, for the particles that are born from now on.
function Particles:set_settings(settings)
  local result = C.hge_particles_set_settings(self.pointer, self.id, rt.struct("hge_particle_settings", settings))
  rt.check(not result)
end

-- Replaces the picture of every particle.
function Particles:set_picture(picture)
  local result = C.hge_particles_set_picture(self.pointer, self.id, picture and picture.id or 0)
  rt.check(not result)
end

-- Makes the system take its random numbers from the host, or with NULL from the engine again.
function Particles:set_random(random)
  local user = rt.keep(random)
  local result = C.hge_particles_set_random(self.pointer, self.id, user and call_random_fn, user, rt.RELEASE)
  if not result then rt.forget(user) end
  rt.check(not result)
end

-- Starts emitting from the beginning, with the burst. Living particles go on.
function Particles:start()
  local result = C.hge_particles_start(self.pointer, self.id)
  rt.check(not result)
end

-- Stops emitting, and with `clear` removes the living particles too.
function Particles:stop(clear)
  local result = C.hge_particles_stop(self.pointer, self.id, clear)
  rt.check(not result)
end

-- Whether it has neither been stopped nor come to the end of its duration.
function Particles:is_emitting()
  local result = C.hge_particles_is_emitting(self.pointer, self.id)
  local made = result
  rt.check(not result)
  return made
end

-- How many particles are alive.
function Particles:get_count()
  local result = C.hge_particles_get_count(self.pointer, self.id)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- Moves a system on by one step, whether or not it is running: to drive it by hand, or to start it full.
function Particles:step(seconds)
  local result = C.hge_particles_step(self.pointer, self.id, seconds)
  rt.check(not result)
end

-- Replaces the settings with those of an HGE .psi file, which is the 128 bytes at `bytes`.
function Particles:set_psi(bytes)
  local bytes_data, bytes_size = rt.array("uint8_t", bytes, 128, false)
  local result = C.hge_particles_set_psi(self.pointer, self.id, bytes_data)
  rt.check(not result)
end

-- Sets a system's settings from those in cocos2d's terms, and makes it follow cocos2d's rules.
function Particles:set_cocos(emitter)
  local result = C.hge_particles_set_cocos(self.pointer, self.id, rt.struct("hge_cocos_emitter", emitter))
  rt.check(not result)
end

-- Makes `system` go on from where `model` is, with its settings, picture and living particles.
function Particles:copy(model)
  local result = C.hge_particles_copy(self.pointer, self.id, model and model.id or 0)
  rt.check(not result)
end

-- Copies up to `capacity` living particles into `items`, placed in the system's world, for drawing them by hand. Returns how many it has copied.
function Particles:read(items)
  local items_data, items_size = rt.array("hge_sprite_item", items, 0, true)
  local capacity = math.floor(items_size / math.max(1, 1))
  local result = C.hge_particles_read(self.pointer, self.id, items_data, capacity)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- Fills in what a map, or the map of a layer, is like.
function Tilemap:get_info()
  local info = rt.struct("hge_map_info", {})
  local result = C.hge_tilemap_get_info(self.pointer, self.id, info)
  rt.check(not result)
  return rt.table("hge_map_info", info)
end

-- The first layer of this name, in any group; or 0, which is no failure.
function Tilemap:find_layer(name)
  local result = C.hge_tilemap_find_layer(self.pointer, self.id, name)
  local made = rt.wrap(Node, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- The id of the tile in a cell of a layer. It is 0 outside the map.
function Tilemap:get_tile(column, row)
  local result = C.hge_tilemap_get_tile(self.pointer, self.id, column, row)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- Puts a tile in a cell of a layer, or with 0 empties it.
function Tilemap:set_tile(column, row, id)
  local result = C.hge_tilemap_set_tile(self.pointer, self.id, column, row, id)
  rt.check(not result)
end

-- Copies up to `capacity` of the tiles that may show in `area` of a layer's space, from back to front, for drawing them by hand. An `area` of NULL is the whole map. Returns how many there are.
function Tilemap:read_tiles(area, items)
  local items_data, items_size = rt.array("hge_tile_item", items, 0, true)
  local capacity = math.floor(items_size / math.max(1, 1))
  local result = C.hge_tilemap_read_tiles(self.pointer, self.id, rt.struct("hge_rect", area), items_data, capacity)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- The upright box around a cell, in the space of a map or a layer.
function Tilemap:get_cell_bounds(column, row)
  local bounds = rt.struct("hge_rect", {})
  local result = C.hge_tilemap_get_cell_bounds(self.pointer, self.id, column, row, bounds)
  rt.check(not result)
  return rt.table("hge_rect", bounds)
end

-- The cell at a point of the space of a map or a layer. It may be outside the map.
function Tilemap:get_cell_at(x, y)
  local column = ffi.new("int32_t[1]")
  local row = ffi.new("int32_t[1]")
  local result = C.hge_tilemap_get_cell_at(self.pointer, self.id, x, y, column, row)
  rt.check(not result)
  return rt.plain(column[0]), rt.plain(row[0])
end

-- Returns the texture of a tile, and gives its region there, as for making a sprite of it.
function Tilemap:get_tile_picture(id)
  local region = rt.struct("hge_rect", {})
  local result = C.hge_tilemap_get_tile_picture(self.pointer, self.id, id, region)
  local made = rt.wrap(Texture, self.pointer, result, false)
  rt.check(result == 0)
  return made, rt.table("hge_rect", region)
end

-- Fills in the object at `index` of a layer.
function Tilemap:get_object(index)
  local object = rt.struct("hge_map_object", {})
  local result = C.hge_tilemap_get_object(self.pointer, self.id, index, object)
  rt.check(not result)
  return rt.table("hge_map_object", object)
end

-- Copies up to `capacity` points, each an x and a y in the layer's space, and returns how many there are: those of a polygon or a line, one for a point, and otherwise the four corners.
function Tilemap:get_object_points(index, coordinates)
  local coordinates_data, coordinates_size = rt.array("float", coordinates, 0, true)
  local capacity = math.floor(coordinates_size / math.max(2, 1))
  local result = C.hge_tilemap_get_object_points(self.pointer, self.id, index, coordinates_data, capacity)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- The value of a property; or NULL, which is no failure. `owner` is one of `HGE_OF_*`, and `which` its id or index.
function Tilemap:get_property(owner, which, name)
  local result = C.hge_tilemap_get_property(self.pointer, self.id, owner, which, name)
  local made = result ~= nil and ffi.string(result) or nil
  rt.check(result == nil)
  return made
end

-- The name of the property at `index`; or past the last NULL, which is no failure.
function Tilemap:get_property_name(owner, which, index)
  local result = C.hge_tilemap_get_property_name(self.pointer, self.id, owner, which, index)
  local made = result ~= nil and ffi.string(result) or nil
  rt.check(result == nil)
  return made
end

-- Sets the share that is shown. A value outside 0 to 1 is brought into that range.
function Progress:set_value(value)
  local result = C.hge_progress_set_value(self.pointer, self.id, value)
  rt.check(not result)
end

-- The share that is shown.
function Progress:get_value()
  local result = C.hge_progress_get_value(self.pointer, self.id)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- Sets the point that it grows from or sweeps around, in fractions of the picture from its top left. It starts at the left of a horizontal bar, the bottom of a vertical one, and otherwise the middle.
function Progress:set_midpoint(x, y)
  local result = C.hge_progress_set_midpoint(self.pointer, self.id, x, y)
  rt.check(not result)
end

-- Removes the ribbon, as before a jump to another place.
function Streak:clear()
  local result = C.hge_streak_clear(self.pointer, self.id)
  rt.check(not result)
end

-- Moves a point by (`dx`, `dy`) from its place in the grid, and tints it.
function Mesh:set_point(column, row, dx, dy, color)
  local result = C.hge_mesh_set_point(self.pointer, self.id, column, row, dx, dy, color)
  rt.check(not result)
end

-- The texture: a target, which the host can also draw on, read and save.
function RenderTexture:get_texture()
  local result = C.hge_render_texture_get_texture(self.pointer, self.id)
  local made = rt.wrap(Texture, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Sets whether the texture is cleared before the children are drawn, and to what. At first it is, to transparent.
function RenderTexture:set_clear(clears, color)
  local result = C.hge_render_texture_set_clear(self.pointer, self.id, clears, color)
  rt.check(not result)
end

-- Stops or resumes drawing the children. A frozen texture keeps what it has.
function RenderTexture:set_frozen(frozen)
  local result = C.hge_render_texture_set_frozen(self.pointer, self.id, frozen)
  rt.check(not result)
end

-- Makes a colour layer blend from one colour to another along `angle`, which is clockwise from pointing right. The node's colour multiplies both.
function ColorLayer:set_gradient(from, to, angle)
  local result = C.hge_color_layer_set_gradient(self.pointer, self.id, from, to, angle)
  rt.check(not result)
end

-- Makes a widget and adds it to `parent`, or with 0 to the UI root. Only the parent holds it.
function Widget:add(kind, text)
  local result = C.hge_widget_add(self.pointer, self.id, kind, text)
  local made = rt.wrap(Node, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Sets the text, which is never parsed as markup. An edit box forgets what it could undo.
function Widget:set_text(text)
  local result = C.hge_widget_set_text(self.pointer, self.id, text)
  rt.check(not result)
end

-- Gives a label a rich text of `count` spans.
function Widget:set_spans(spans)
  local spans_data, spans_size = rt.array("hge_text_span", spans, 0, false)
  local count = math.floor(spans_size / math.max(1, 1))
  local result = C.hge_widget_set_spans(self.pointer, self.id, spans_data, count)
  rt.check(not result)
end

-- Copies the text into `buffer`, and returns the size needed.
function Widget:get_text()
  return rt.copied(function(buffer, capacity) return C.hge_widget_get_text(self.pointer, self.id, buffer, capacity) end)
end

-- Sets how the widget's text looks. A font, a size or a colour of 0 is the scheme's, and the box is the widget's.
function Widget:set_style(style)
  local result = C.hge_widget_set_style(self.pointer, self.id, rt.struct("hge_text_style", style))
  rt.check(not result)
end

-- Sets what shows when the pointer rests on the widget. NULL is nothing.
function Widget:set_tooltip(text)
  local result = C.hge_widget_set_tooltip(self.pointer, self.id, text)
  rt.check(not result)
end

-- Sets what an empty edit box or combo box shows, or a menu item on its right. NULL is nothing.
function Widget:set_placeholder(text)
  local result = C.hge_widget_set_placeholder(self.pointer, self.id, text)
  rt.check(not result)
end

-- Sets the picture of an image, a button or a menu item, which holds it. 0 is none.
function Widget:set_picture(picture)
  local result = C.hge_widget_set_picture(self.pointer, self.id, picture and picture.id or 0)
  rt.check(not result)
end

-- Turns on or off each flag in `flags`, a sum of `HGE_WIDGET_*`.
function Widget:set_flags(flags, on)
  local result = C.hge_widget_set_flags(self.pointer, self.id, flags, on)
  rt.check(not result)
end

-- The sum of the `HGE_WIDGET_*` that are on.
function Widget:get_flags()
  local result = C.hge_widget_get_flags(self.pointer, self.id)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- Turns `HGE_WIDGET_ENABLED` on or off.
function Widget:set_enabled(enabled)
  local result = C.hge_widget_set_enabled(self.pointer, self.id, enabled)
  rt.check(not result)
end

-- Whether the widget and every widget above it are enabled.
function Widget:is_enabled()
  local result = C.hge_widget_is_enabled(self.pointer, self.id)
  local made = result
  rt.check(not result)
  return made
end

-- Turns `HGE_WIDGET_CHECKED` on or off. Checking a radio button unchecks the others of its parent.
function Widget:set_checked(checked)
  local result = C.hge_widget_set_checked(self.pointer, self.id, checked)
  rt.check(not result)
end

-- Whether it is checked.
function Widget:is_checked()
  local result = C.hge_widget_is_checked(self.pointer, self.id)
  local made = result
  rt.check(not result)
  return made
end

-- Sets the range of a slider, a scroll bar or a progress bar, which starts as 0 to 1. A `step` of 0 is smooth. `page` is how far Page Up goes and how much a scroll bar's thumb stands for; it may be 0.
function Widget:set_range(min, max, step, page)
  local result = C.hge_widget_set_range(self.pointer, self.id, min, max, step, page)
  rt.check(not result)
end

-- Sets the value, which is put on the nearest step within the range.
function Widget:set_value(value)
  local result = C.hge_widget_set_value(self.pointer, self.id, value)
  rt.check(not result)
end

-- The value.
function Widget:get_value()
  local result = C.hge_widget_get_value(self.pointer, self.id)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- Keeps a text of the host's under a name, or with NULL removes it. Unlike user data, it is saved and loaded.
function Widget:set_property(name, value)
  local result = C.hge_widget_set_property(self.pointer, self.id, name, value)
  rt.check(not result)
end

-- Copies a property into `buffer`, and returns the size needed; or 0, which is no failure, if there is none.
function Widget:get_property(name)
  return rt.copied(function(buffer, capacity) return C.hge_widget_get_property(self.pointer, self.id, name, buffer, capacity) end)
end

-- The size that the content needs, at the width that is set, if one is.
function Widget:get_recommended_size()
  local width = ffi.new("float[1]")
  local height = ffi.new("float[1]")
  local result = C.hge_widget_get_recommended_size(self.pointer, self.id, width, height)
  rt.check(not result)
  return rt.plain(width[0]), rt.plain(height[0])
end

-- The nearest widget above this one, or 0.
function Widget:widget_get_parent()
  local result = C.hge_widget_get_parent(self.pointer, self.id)
  local made = rt.wrap(Node, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- The highest widget at or above this one, short of the UI root.
function Widget:get_top()
  local result = C.hge_widget_get_top(self.pointer, self.id)
  local made = rt.wrap(Node, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- The first node called `name` at or anywhere under `root`, or with 0 the UI root; or 0, which is no failure.
function Widget:find(name)
  local result = C.hge_widget_find(self.pointer, self.id, name)
  local made = rt.wrap(Node, self.pointer, result, false)
  rt.check(result == 0)
  return made
end

-- Hides a widget that is shown and sends `HGE_UI_CLOSED` with `result`, as a window's close button does.
function Widget:close(answer)
  local result = C.hge_widget_close(self.pointer, self.id, answer)
  rt.check(not result)
end

-- Adds an item after the others.
function Widget:add_item(text)
  local result = C.hge_widget_add_item(self.pointer, self.id, text)
  rt.check(not result)
end

-- Adds an item before the one at `index`. The selection stays with its item.
function Widget:insert_item(index, text)
  local result = C.hge_widget_insert_item(self.pointer, self.id, index, text)
  rt.check(not result)
end

-- Removes an item. If it was selected, none is.
function Widget:remove_item(index)
  local result = C.hge_widget_remove_item(self.pointer, self.id, index)
  rt.check(not result)
end

-- Removes every item, or the source.
function Widget:clear_items()
  local result = C.hge_widget_clear_items(self.pointer, self.id)
  rt.check(not result)
end

-- Replaces the items with `count` rows that `source` is asked for while they show. Call `hge_widget_repaint` when their texts change, and this again when their number does.
function Widget:set_item_source(count, source)
  local user = rt.keep(source)
  local result = C.hge_widget_set_item_source(self.pointer, self.id, count, user and call_item_fn, user, rt.RELEASE)
  if not result then rt.forget(user) end
  rt.check(not result)
end

-- How many items, pages or radio buttons there are.
function Widget:get_item_count()
  local result = C.hge_widget_get_item_count(self.pointer, self.id)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- Copies an item's text into `buffer`, and returns the size needed.
function Widget:get_item(index)
  return rt.copied(function(buffer, capacity) return C.hge_widget_get_item(self.pointer, self.id, index, buffer, capacity) end)
end

-- Selects an item, a page or a radio button, or with -1 none. A list scrolls to it.
function Widget:set_selected(index)
  local result = C.hge_widget_set_selected(self.pointer, self.id, index)
  rt.check(not result)
end

-- What is selected, or -1.
function Widget:get_selected()
  local result = C.hge_widget_get_selected(self.pointer, self.id)
  local made = tonumber(result)
  rt.check(result == 0)
  return made
end

-- Scrolls a scroll view, a list or a text area so that this point of its content is at its top left, as far as it goes.
function Widget:set_scroll(x, y)
  local result = C.hge_widget_set_scroll(self.pointer, self.id, x, y)
  rt.check(not result)
end

-- How far it is scrolled.
function Widget:get_scroll()
  local x = ffi.new("double[1]")
  local y = ffi.new("double[1]")
  local result = C.hge_widget_get_scroll(self.pointer, self.id, x, y)
  rt.check(not result)
  return rt.plain(x[0]), rt.plain(y[0])
end

-- Selects the bytes between `anchor` and `caret` in an edit box or a text area, and scrolls to the caret. Each is moved on to the next whole grapheme, and no further than the end.
function Widget:edit_set_selection(anchor, caret)
  local result = C.hge_edit_set_selection(self.pointer, self.id, anchor, caret)
  rt.check(not result)
end

-- The selection, in bytes. Without one, both are the caret.
function Widget:edit_get_selection()
  local anchor = ffi.new("size_t[1]")
  local caret = ffi.new("size_t[1]")
  local result = C.hge_edit_get_selection(self.pointer, self.id, anchor, caret)
  rt.check(not result)
  return rt.plain(anchor[0]), rt.plain(caret[0])
end

-- Replaces the selection with as much of `text` as fits, as a step that can be undone. It works when read-only too.
function Widget:edit_insert(text)
  local result = C.hge_edit_insert(self.pointer, self.id, text)
  rt.check(not result)
end

-- Takes back a step, or with `redo` makes one again. False, which is no failure, if there is none.
function Widget:edit_undo(redo)
  local result = C.hge_edit_undo(self.pointer, self.id, redo)
  local made = result
  rt.check(not result)
  return made
end

-- Limits how many graphemes can be typed or pasted. 0 is no limit.
function Widget:edit_set_max_length(graphemes)
  local result = C.hge_edit_set_max_length(self.pointer, self.id, graphemes)
  rt.check(not result)
end

-- Sets how a widget places the widgets in it: one of `HGE_LAYOUT_*`.
function Widget:layout_set(layout)
  local result = C.hge_layout_set(self.pointer, self.id, layout)
  rt.check(not result)
end

-- Makes `layout` place them, or with NULL the last built-in layout again.
function Widget:layout_set_function(layout)
  local user = rt.keep(layout)
  local result = C.hge_layout_set_function(self.pointer, self.id, user and call_layout_fn, user, rt.RELEASE)
  if not result then rt.forget(user) end
  rt.check(not result)
end

-- Sets the columns of a grid. 0 makes it about square.
function Widget:layout_set_columns(columns)
  local result = C.hge_layout_set_columns(self.pointer, self.id, columns)
  rt.check(not result)
end

-- Sets the gap between children, in place of the scheme's.
function Widget:layout_set_spacing(spacing)
  local result = C.hge_layout_set_spacing(self.pointer, self.id, spacing)
  rt.check(not result)
end

-- Sets the gap around the widget's content, in place of its theme's.
function Widget:layout_set_padding(left, top, right, bottom)
  local result = C.hge_layout_set_padding(self.pointer, self.id, left, top, right, bottom)
  rt.check(not result)
end

-- Sets a child's share of the room that its row or column has to spare, or lacks. It starts at 0.
function Widget:layout_set_stretch(stretch)
  local result = C.hge_layout_set_stretch(self.pointer, self.id, stretch)
  rt.check(not result)
end

-- Sets the side that a child takes in a dock layout: one of `HGE_DOCK_*`.
function Widget:layout_set_dock(dock)
  local result = C.hge_layout_set_dock(self.pointer, self.id, dock)
  rt.check(not result)
end

-- Sets where a child lies in the room that it is given, across and down: each one of `HGE_PLACE_*`.
function Widget:layout_set_place(x, y)
  local result = C.hge_layout_set_place(self.pointer, self.id, x, y)
  rt.check(not result)
end

-- Gives a widget and everything in it a scheme of its own, or with 0 that of what it is in.
function Widget:set_scheme(scheme)
  local result = C.hge_widget_set_scheme(self.pointer, self.id, scheme and scheme.id or 0)
  rt.check(not result)
end

-- Makes a widget look for its themes under `name` before its kind's, as a button does under "primary". NULL is none.
function Widget:set_theme(name)
  local result = C.hge_widget_set_theme(self.pointer, self.id, name)
  rt.check(not result)
end

-- Gives a widget a border in place of its theme's. `colors` are for the first `count` of `HGE_STATE_*`: one makes a plain line, and more a border that follows the state. A `count` of 0 goes back to the theme's.
function Widget:set_border(width, colors)
  local colors_data, colors_size = rt.array("uint32_t", colors, 0, false)
  local count = math.floor(colors_size / math.max(1, 1))
  local result = C.hge_widget_set_border(self.pointer, self.id, width, colors_data, count)
  rt.check(not result)
end

-- Has a widget painted again, after something has changed that only the host knows of.
function Widget:repaint()
  local result = C.hge_widget_repaint(self.pointer, self.id)
  rt.check(not result)
end

-- As `hge_widget_repaint`, and has it measured and laid out again too.
function Widget:remeasure()
  local result = C.hge_widget_remeasure(self.pointer, self.id)
  rt.check(not result)
end
