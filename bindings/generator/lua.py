"""The C declarations for LuaJIT's FFI, and the methods."""

from .model import (
    API,
    BASES,
    CALLBACKS,
    CONSTANTS,
    HANDLES,
    NOTICE,
    STRUCTS,
    USED_CALLBACKS,
    WEAK,
    Entry,
    Function,
    Parameter,
    Role,
    base_of,
    class_of,
    in_order,
    methods_of,
    shape_of,
    title,
    told,
)
from .reference import signature

KEYWORDS = ("end", "function", "repeat", "until", "local", "in", "then", "nil")


def safe(name: str) -> str:
    return name + "_" * (name in KEYWORDS)


def declaration(entry: Entry) -> str:
    name = entry["name"]
    if "fields" not in entry:
        return f"typedef {signature(entry, f'(*{name})')};"
    fields = "".join(
        f" {shape_of(each)[0]} {each['name']}{f'[{shape_of(each)[1]}]'.replace('[0]', '')};" for each in entry["fields"]
    )
    return f"typedef struct {name} {{{fields} }} {name};"


def low_level() -> str:
    lines = ["typedef struct hge_engine hge_engine;", *(f"typedef uint64_t {name};" for name in HANDLES)]
    lines += [
        *map(declaration, in_order(STRUCTS | CALLBACKS)),
        *(f"{signature(each, each['name'])};" for each in API["functions"]),
    ]
    constants = "".join(f"  {each['name'][4:]} = {each['value']},\n" for each in CONSTANTS)
    fields = "".join(
        f"  {name} = {{{', '.join(repr(each['name']) for each in entry['fields'])}}},\n"
        for name, entry in STRUCTS.items()
    )
    return (
        f'-- {NOTICE}\nrequire("ffi").cdef[[\n'
        + "\n".join(lines)
        + f"\n]]\nreturn {{constants = {{\n{constants}}}, fields = {{\n{fields}}}}}\n"
    )


def argument(each: Parameter) -> str:
    name = safe(each.name)
    return {
        Role.SELF: "self.id",
        Role.VALUE: f"{name} or {each.default}" if each.default else name,
        Role.HANDLE: f"{name} and {name}.id or 0",
        Role.STRUCT: f'rt.struct("{each.base}", {name})',
        Role.CALLBACK: f"user and call_{each.base[4:]}",
        Role.RELEASE: "rt.RELEASE",
        Role.BUFFER: "buffer, capacity",
        Role.ARRAY: f"{name}_data",
        Role.ROOM: f"{name}_data",
    }.get(each.role, name)


def body(function: Function) -> list[str]:
    lines = []
    for each in function.parameters:
        name = safe(each.name)
        if each.role in (Role.ARRAY, Role.ROOM):
            least = each.amount.replace("count", "pictures_size")
            lines += [
                f'local {name}_data, {name}_size = rt.array("{each.base}", {name}, {least}, {str(each.role is Role.ROOM).lower()})'
            ]
        elif each.role is Role.COUNT:
            lines += [f"local {name} = math.floor({each.source}_size / math.max({each.amount}, 1))"]
        elif each.role in (Role.OUT, Role.LENGTH, Role.OUT_ARRAY):
            lines += [f'local {name} = ffi.new("{each.base}[{each.amount.replace("0", "1")}]")']
        elif each.role is Role.OUT_STRUCT:
            lines += [f'local {name} = rt.struct("{each.base}", {{}})']
        elif each.role is Role.CALLBACK:
            lines += [f"local user = rt.keep({name})"]
    call = f"C.{function.c_name}({', '.join(['self.pointer', *map(argument, function.parameters)])})"
    if function.result == "copy":
        return [*lines, f"return rt.copied(function(buffer, capacity) return {call} end)"]
    failed = (
        "not result" if function.returns == "bool" else "result == nil" if "*" in function.returns else "result == 0"
    )
    lines += [f"local result = {call}"] + [f"if {failed} then rt.forget(user) end"] * len(
        function.having(Role.CALLBACK)
    )
    owned, size = (
        str(function.ownership != "borrowed").lower(),
        "".join(each.name for each in function.having(Role.LENGTH)),
    )
    own = {
        "handle": f"rt.wrap({function.made}, self.pointer, result, {owned})",
        "text": "result ~= nil and ffi.string(result) or nil",
        "bytes": f"rt.bytes(result, {size}[0], {owned})",
        "texts": "rt.texts(result)",
        "number": "tonumber(result)",
    }.get(function.result, "result")
    lines += [f"local made = {own}"] * function.gives_result
    lines += [f"if {failed} then rt.check(true) end" if function.is_leaf else f"rt.check({failed})"]
    read = {Role.OUT: "rt.plain({0}[0])", Role.OUT_STRUCT: 'rt.table("{1}", {0})', Role.OUT_ARRAY: "rt.plain({0})"}
    whole = ", ".join(
        ["made"] * function.gives_result
        + [read[each.role].format(safe(each.name), each.base) for each in function.outs]
    )
    if function.result == "flag" and function.outs:
        return [*lines, f"if result then return {whole} end"]
    return lines + ([f"return {whole}"] if whole else [])


def method(function: Function) -> str:
    owner, name = title(function.owner), safe(function.name)
    parameters = ", ".join(safe(each.name) for each in function.given)
    lines = "".join(f"  {line}\n" for line in body(function))
    return (
        f"-- {function.doc}\nfunction {owner}:{name}({parameters})\n{lines}end\n"
        + f"rt.allow_compiling({owner}.{name})\n" * function.is_leaf
    )


def trampoline(name: str, entry: Entry) -> str:
    def value(each: Entry) -> str:
        base = base_of(each["type"])
        if each["type"] in HANDLES:
            return f"rt.wrap({class_of(base)}, hge, {each['name']}, false)"
        if each["type"].startswith("const") and (base in STRUCTS or base == "char"):
            return f'rt.table("{base}", {each["name"]})' if base in STRUCTS else f"ffi.string({each['name']})"
        return f"tonumber({each['name']})" if each["type"] == "size_t" else str(each["name"])

    raw, values = ", ".join(each["name"] for each in entry["parameters"]), ", ".join(["user", *map(value, told(entry))])
    return f'local call_{name[4:]} = ffi.cast("{name}", function({raw}) return rt.call({values}) end)\n'


def files() -> dict[str, str]:
    classes = {"engine": "nil", "handle": "nil"} | {
        name: title(base) for name, base in sorted(BASES.items(), key=lambda each: each[1] != "handle")
    }
    parts = [
        f'-- {NOTICE}\nlocal ffi, rt = require("ffi"), require("hedgerow.runtime")\nlocal C = rt.C\n'
        "-- Compiled code must not call a function that calls back.\njit.off(true, true)\n",
        "".join(
            f'local {title(name)} = rt.class("{title(name)}", {base}, {str(name in WEAK).lower()})\n'
            for name, base in classes.items()
        ),
        "".join(trampoline(*each) for each in USED_CALLBACKS.items()),
        *(method(each) for name in classes for each in methods_of(name)),
    ]
    return {
        "bindings/lua/hedgerow/declarations.lua": low_level(),
        "bindings/lua/hedgerow/classes.lua": "\n".join(parts),
    }
