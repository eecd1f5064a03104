-- What the generated classes stand on: errors, references, callbacks and conversions.
local ffi = require("ffi")
local fields = require("hedgerow.declarations").fields

local function load_library()
  local name = ({Windows = "bin/hedgerow.dll", OSX = "lib/libhedgerow.dylib"})[ffi.os] or "lib/libhedgerow.so"
  -- In an SDK this file is under share/hedgerow/lua/hedgerow.
  local path = os.getenv("HEDGEROW_LIBRARY") or debug.getinfo(1, "S").source:match("^@?(.-)[^/\\]*$") .. "../../../../" .. name
  local file = io.open(path)
  return ffi.load(file and file:close() and path or "hedgerow")
end

local C = load_library()
local rt = {C = C, classes = {}}
local callbacks, last_user, raised = {}, 0, nil
-- A finalizer only adds to this, since it can run inside any call, and as Lua closes.
local unwanted, engines, compiled = {}, {}, {}

local Error = {__tostring = function(self) return self.message end}

local function release_unwanted()
  while #unwanted > 0 do
    local each = table.remove(unwanted)
    C.hge_release(each[1], each[2])
  end
end

-- A result of 0 is a failure only if the engine has left an error.
function rt.check(is_zero)
  local failure = raised
  if not failure and is_zero and C.hge_last_error_code() ~= 0 then
    failure = {setmetatable({code = C.hge_last_error_code(), message = ffi.string(C.hge_last_error())}, Error)}
  end
  if failure then
    raised = nil
    C.hge_clear_error()
    if getmetatable(failure[1]) == Error and not failure[1].traceback then failure[1].traceback = debug.traceback("", 3) end
    error(failure[1], 0)
  end
  if #unwanted > 0 then release_unwanted() end
end

function rt.keep(callback)
  if not callback then return nil end
  last_user = last_user + 1
  callbacks[last_user] = callback
  return ffi.cast("void *", last_user)
end

local function number_of(user) return tonumber(ffi.cast("uintptr_t", user)) end
function rt.forget(user) callbacks[number_of(user)] = nil end
rt.RELEASE = ffi.cast("hge_release_fn", rt.forget)

function rt.call(user, ...)
  local earlier = raised
  raised = nil
  local is_done, result = pcall(callbacks[number_of(user)], ...)
  raised = earlier or not is_done and {result} or nil
  return is_done and not not result
end

function rt.allow_compiling(method) jit.on(method); compiled[#compiled + 1] = method end

function rt.stop_compiling()
  for _, method in ipairs(compiled) do jit.off(method) end
  jit.flush()
end

local function finalize(handle)
  if handle.owns then unwanted[#unwanted + 1] = {handle.pointer, handle.id} end
  handle.owns = false
end

function rt.wrap(class, pointer, id, is_given)
  if id == 0 then return nil end
  return class.type(pointer, id, not class.is_weak and (is_given or C.hge_retain(pointer, id) ~= 0))
end

local function release(handle) finalize(handle); release_unwanted() end

local function destroy(engine)
  if engines[engine] then engines[engine] = nil; rt.check(not C.hge_engine_destroy(engine.pointer)) end
end

local function make_engine(class, config)
  local given = {base_folder = (arg and arg[0] or ""):match("^(.*)[/\\]") or "."}
  for name, value in pairs(config or {}) do given[name] = value end
  local engine = class.type(C.hge_engine_create(rt.struct("hge_config", given)))
  rt.check(engine.pointer == nil)
  engines[engine] = true
  return engine
end

-- Calling a class makes an engine, or gives a handle's object as that class.
function rt.class(name, base, is_weak)
  local is_engine = name == "Engine"
  local class = setmetatable(is_engine and {destroy = destroy} or {is_weak = is_weak, release = release}, {
    __index = base,
    __call = is_engine and make_engine or function(self, other) return rt.wrap(self, other.pointer, other.id, false) end,
  })
  class.type = ffi.metatype(ffi.typeof("struct { hge_engine *pointer; double id; bool owns; }"), {
    __index = class,
    __gc = not is_engine and finalize or nil,
    __eq = not is_engine and function(a, b) return type(a) == type(b) and a.id == b.id end or nil,
    __tostring = function(self) return ("%s %.0f"):format(name, self.id) end,
  })
  rt.classes[name] = class
  return class
end

-- While Lua can still be called back.
rt.closer = newproxy(true)
getmetatable(rt.closer).__gc = function() for engine in pairs(engines) do C.hge_engine_destroy(engine.pointer) end end

local function field_value(value)
  local is_done, id = pcall(function() return value.pointer and value.id end)
  return type(value) == "cdata" and is_done and id or value
end

-- From a table by name or in order, or a cdata as it is.
function rt.struct(name, values)
  if type(values) ~= "table" then return values end
  local made, is_sized = ffi.new(name), fields[name][1] == "size"
  if is_sized then made.size = ffi.sizeof(name) end
  for key, value in pairs(values) do
    made[fields[name][type(key) == "number" and key + (is_sized and 1 or 0)] or key] = field_value(value)
  end
  return made
end

function rt.plain(value)
  if type(value) ~= "cdata" then return value end
  local kind = tostring(ffi.typeof(value))
  if kind == "ctype<const char *>" then return value ~= nil and ffi.string(value) or nil end
  local length, struct = kind:match("%[(%d+)%]>$"), kind:match("struct (hge_[%w_]+)")
  if not length then return struct and rt.table(struct, value) or tonumber(value) end
  local all = {}
  for i = 1, tonumber(length) do all[i] = rt.plain(value[i - 1]) end
  return all
end

function rt.table(name, struct)
  local all = {}
  for _, field in ipairs(fields[name]) do all[field] = rt.plain(struct[field]) end
  return all
end

local Part, array_types = {}, setmetatable({}, {__index = function(known, name)
  known[name] = {ffi.typeof(name .. "[?]"), ffi.sizeof(name), ffi.typeof("const " .. name .. " *")}
  return known[name]
end})

-- The first `count` elements of an array, as an argument.
function rt.first(array, count) return setmetatable({array, count}, Part) end

-- From a table, a string of bytes or an FFI array. Returns the elements and their count.
function rt.array(name, values, least, is_filled)
  local limit, kind, count = math.huge, array_types[name], nil
  if getmetatable(values) == Part then values, limit = values[1], values[2] end
  if values == nil then return nil, 0 end
  if is_filled and type(values) ~= "cdata" then error("what is filled in must be an FFI array", 3) end
  if type(values) == "table" then
    local made = kind[1](#values)
    for i, value in ipairs(values) do made[i - 1] = fields[name] and rt.struct(name, value) or field_value(value) end
    values = made
  elseif type(values) == "string" then
    values, count = ffi.cast(kind[3], values), math.floor(#values / kind[2])
  end
  count = math.max(math.min(count or math.floor(ffi.sizeof(values) / kind[2]), limit), 0)
  if count < least then error(("an array has %d elements, and needs %d"):format(count, least), 3) end
  return values, count
end

function rt.copied(copy)
  local capacity = tonumber(copy(nil, 0))
  local buffer = ffi.new("char[?]", capacity + 1)
  rt.check(capacity == 0 or copy(buffer, capacity) == 0)
  return ffi.string(buffer)
end

function rt.bytes(first, size, frees)
  local bytes = first ~= nil and ffi.string(first, size) or nil
  if frees then C.hge_resource_free(first) end
  return bytes
end

function rt.texts(list)
  local all = {}
  while list ~= nil and list[#all] ~= nil do all[#all + 1] = ffi.string(list[#all]) end
  C.hge_resource_free(list)
  return all
end

for _, calls_back in ipairs({release_unwanted, rt.wrap, destroy, make_engine}) do jit.off(calls_back) end

return rt
