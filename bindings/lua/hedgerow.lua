-- Hedgerow for LuaJIT. Start with `hedgerow.Engine{...}`; `hedgerow.C` is the C API as it is.
local rt = require("hedgerow.runtime")
require("hedgerow.classes")

local hedgerow = {C = rt.C, first = rt.first}
for name, value in pairs(require("hedgerow.declarations").constants) do hedgerow[name] = value end
for name, class in pairs(rt.classes) do hedgerow[name] = class end

-- The log can be written during any call, so none may stay compiled once it goes to Lua.
local log_set_callback = hedgerow.Engine.log_set_callback
function hedgerow.Engine:log_set_callback(callback)
  rt.stop_compiling()
  log_set_callback(self, callback)
end

return hedgerow
