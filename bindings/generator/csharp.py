"""The P/Invoke declarations, the structs and the classes."""

from html import escape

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
    is_sized,
    methods_of,
    properties_of,
    shape_of,
    title,
    told,
)

SCALARS = {
    "uint8_t": "byte",
    "uint16_t": "ushort",
    "uint32_t": "uint",
    "uint64_t": "ulong",
    "int32_t": "int",
    "int64_t": "long",
    "size_t": "UIntPtr",
}
KEYWORDS = ("object", "event", "base", "out", "in", "checked", "lock", "string", "params", "fixed", "is", "default")
BOOL, UTF8 = "MarshalAs(UnmanagedType.I1)", "MarshalAs(UnmanagedType.LPUTF8Str)"


def safe(name: str) -> str:
    return "@" * (name in KEYWORDS) + name


def plain(c_type: str) -> str:
    if "*" in c_type:
        return "IntPtr"
    return (
        "ulong"
        if c_type in HANDLES
        else title(c_type)
        if c_type in STRUCTS or c_type in CALLBACKS
        else SCALARS.get(c_type, c_type)
    )


def native_parameter(each: Entry) -> str:
    """What the engine reads is an array, which may be null; what it writes is an address."""
    c_type, base = each["type"], base_of(each["type"])
    if c_type == "const char *":
        kind = f"[{UTF8}] string"
    elif c_type.startswith("const") and base != "void":
        kind = f"[In] {plain(base)}[]"
    else:
        kind = f"[{BOOL}] bool" if c_type == "bool" else plain(c_type)
    return f"{kind} {safe(each['name'])}"


def returning(entry: Entry) -> str:
    return f"[return: {BOOL}] public" if entry["returns"] == "bool" else "public"


def summary(doc: str) -> str:
    return f"/// <summary>{escape(doc, quote=False)}</summary>\n" if doc else ""


def field(each: Entry) -> str:
    c_type, length = shape_of(each)
    marshalling = (
        f"MarshalAs(UnmanagedType.ByValArray, SizeConst = {length})"
        if length
        else {"bool": BOOL, "const char *": UTF8}.get(c_type)
    )
    kind = "string" if c_type == "const char *" else plain(c_type) + "[]" * bool(length)
    return f"{summary(each['doc'])}{f'[{marshalling}] ' if marshalling else ''}public {kind} {title(each['name'])};\n"


def indented(text: str) -> str:
    return "".join(f"    {line}\n" if line else "\n" for line in text.splitlines())


def low_level() -> str:
    structs = [
        f"{summary(each['doc'])}public struct {title(name)}{' : ISized' * is_sized(each)} {{\n"
        + indented(
            "".join(map(field, each["fields"])) + "uint ISized.Size { set { Size = value; } }\n" * is_sized(each)
        )
        + "}\n"
        for name, each in STRUCTS.items()
    ]
    delegates = "".join(
        f"[UnmanagedFunctionPointer(CallingConvention.Cdecl)] {returning(each)} delegate {plain(each['returns'])} {title(name)}("
        + ", ".join(f"{plain(p['type'])} {safe(p['name'])}" for p in each["parameters"])
        + ");\n"
        for name, each in CALLBACKS.items()
    )
    constants = "".join(
        f"public const {'int' if 'FPS' in each['name'] else 'uint'} {each['name'][4:]} = {each['value']};\n"
        for each in CONSTANTS
    )
    functions = "".join(
        f'[DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] {returning(each)} static extern {plain(each["returns"])} {each["name"]}('
        + ", ".join(map(native_parameter, each["parameters"]))
        + ");\n"
        for each in API["functions"]
    )
    return "\n".join(
        [
            *structs,
            delegates,
            f"public static class Hge {{\n{indented(constants)}}}\n",
            f"public static class Native {{\n{indented(functions)}}}\n",
        ]
    )


def kind_of(base: str) -> str:
    return (
        class_of(base)
        if base in HANDLES
        else "string"
        if base == "const char *"
        else "int"
        if base == "size_t"
        else plain(base)
    )


def is_struct(each: Entry) -> bool:
    return each["type"].startswith("const") and base_of(each["type"]) in STRUCTS


def host_delegate(entry: Entry) -> str:
    kinds = [kind_of(base_of(each["type"]) if is_struct(each) else each["type"]) for each in told(entry)]
    return f"Func<{', '.join(kinds)}, bool>" if entry["returns"] == "bool" else f"System.Action<{', '.join(kinds)}>"


def given_type(each: Parameter) -> str:
    if each.role is Role.CALLBACK:
        return host_delegate(CALLBACKS[each.base])
    return (
        "string"
        if each.role is Role.TEXT
        else kind_of(each.base) + {Role.STRUCT: "?", Role.ARRAY: "[]", Role.ROOM: "[]"}.get(each.role, "")
    )


def result_type(function: Function) -> str:
    own = {"handle": function.made, "copy": "string", "bytes": "byte[]", "texts": "string[]"}.get(
        function.result, kind_of(function.returns)
    )
    parts = [(own, "Value")] * function.gives_result + [
        (kind_of(each.base) + "[]" * (each.role is Role.OUT_ARRAY), title(each.name)) for each in function.outs
    ]
    whole = f"({', '.join(map(' '.join, parts))})" if len(parts) > 1 else parts[0][0] if parts else "void"
    return whole + "?" * (function.result == "flag" and bool(function.outs))


def argument(each: Parameter) -> str:
    name = safe(each.name)
    array = (
        f"Runtime.Ids({name})"
        if each.base in HANDLES
        else f"Runtime.Sized({name})"
        if each.base == "hge_text_span"
        else name
    )
    array = array if each.amount == "0" else f"Runtime.AtLeast({array}, 1L * {each.amount})"
    return {
        Role.SELF: "Id",
        Role.VALUE: f"(UIntPtr){name}" if each.base == "size_t" else name,
        Role.TEXT: name,
        Role.HANDLE: f"{name}?.Id ?? 0",
        Role.STRUCT: f"Runtime.One({name})",
        Role.ARRAY: f"scope.Pin({array})" if each.base == "uint8_t" else array,
        Role.ROOM: f"scope.Pin({name})",
        Role.CALLBACK: f"{name} == null ? null : Callbacks.{title(each.base)}",
        Role.COUNT: f"(UIntPtr){name}",
        Role.RELEASE: "Runtime.Release",
        Role.BUFFER: "buffer, capacity",
    }.get(each.role, name)


def has_used(function: Function) -> bool:
    return function.c_name.startswith("hge_gfx_sprites")


def body(function: Function) -> list[str]:
    lines = [
        f"long {each.name} = ({each.source}?.Length ?? 0) / Math.Max({each.amount}, 1);"
        for each in function.having(Role.COUNT)
    ]
    lines += ["count = Math.Max(Math.Min(count, used), 0);"] * has_used(function)
    written = function.having(Role.OUT, Role.OUT_STRUCT, Role.OUT_ARRAY, Role.LENGTH)
    lines += [
        f"IntPtr {safe(each.name)} = scope.Room<{plain(each.base)}>({each.amount.replace('0', '1')});"
        for each in written
    ]
    lines += [f"IntPtr user = Runtime.Keep({safe(each.name)});" for each in function.having(Role.CALLBACK)]
    call = f"Native.{function.c_name}({', '.join(['Pointer', *map(argument, function.parameters)])})"
    if function.result == "copy":
        return [*lines, f"return Runtime.Copied((buffer, capacity) => {call});"]
    failed = "!result" if function.returns == "bool" else f"result == default({plain(function.returns)})"
    lines += [f"var result = {call};"] + [f"if ({failed}) Runtime.Forget(user);"] * len(function.having(Role.CALLBACK))
    owned, size = (
        str(function.ownership != "borrowed").lower(),
        "".join(each.name for each in function.having(Role.LENGTH)),
    )
    own = {
        "handle": f"Handle.Of<{function.made}>(Pointer, result, {owned})",
        "text": "Runtime.Text(result)",
        "bytes": f"Runtime.Bytes(result, {size}, {owned})",
        "texts": "Runtime.Texts(result)",
    }.get(function.result, "(int)result" if function.returns == "size_t" else "result")
    lines += [f"var made = {own};"] * function.gives_result + [
        f"if ({failed} || Runtime.Thrown != null) Runtime.Check();"
    ]

    def read(each: Parameter) -> str:
        if each.role is Role.OUT_ARRAY:
            return f"Runtime.Floats({each.name}, {each.amount})"
        name = safe(each.name)
        return {"size_t": f"(int)Marshal.ReadIntPtr({name})", "bool": f"Marshal.ReadByte({name}) != 0"}.get(
            each.base, f"Marshal.PtrToStructure<{plain(each.base)}>({name})"
        )

    parts = ["made"] * function.gives_result + [read(each) for each in function.outs]
    lines += ["if (!result) return null;"] * (function.result == "flag" and bool(parts) and not function.gives_result)
    lines += [f"return ({', '.join(parts)});"] * bool(parts)
    return (
        ["using (var scope = new Scope()) {", *(f"    {line}" for line in lines), "}"]
        if "scope." in "".join(lines)
        else lines
    )


def method(function: Function) -> str:
    parameters = [
        f"{given_type(each)} {safe(each.name)}" + (f" = {each.default}" if each.default else "")
        for each in function.given
    ]
    parameters += ["int used = int.MaxValue"] * has_used(function)
    return f"{summary(function.doc)}public {result_type(function)} {title(function.name)}({', '.join(parameters)}) {{\n{indented(chr(10).join(body(function)))}}}\n"


def accessors(owner: str, name: str, getter: Function, setter: Function | None) -> str:
    values = (
        "value"
        if setter and len(setter.given) == 1
        else ", ".join(f"value.Item{at + 1}" for at in range(len(setter.given) if setter else 0))
    )
    setting = f" set {{ {title(setter.name)}({values}); }}" if setter else ""
    return f"public {result_type(getter)} {title(name)} {{ get {{ return {title(getter.name)}(); }}{setting} }}\n" * (
        name != owner
    )


def trampoline(name: str, entry: Entry) -> str:
    def value(each: Entry) -> str:
        given = safe(each["name"])
        if each["type"] in HANDLES:
            return f"Handle.Of<{class_of(each['type'])}>(hge, {given}, false)"
        if is_struct(each):
            return f"Marshal.PtrToStructure<{plain(base_of(each['type']))}>({given})"
        return {"const char *": f"Runtime.Text({given})", "size_t": f"(int){given}"}.get(each["type"], given)

    call = f"host({', '.join(map(value, told(entry)))})"
    inner = call if entry["returns"] == "bool" else f"{{ {call}; return true; }}"
    raw = ", ".join(safe(each["name"]) for each in entry["parameters"])
    return f"public static readonly {title(name)} {title(name)} = ({raw}) => Runtime.Call<{host_delegate(entry)}>(user, host => {inner});\n"


def files() -> dict[str, str]:
    classes = [
        f"public partial class {title(name)}{base and ' : ' + title(base)} {{\n"
        + indented(
            "internal override bool IsWeak => true;\n" * (name in WEAK)
            + "".join(accessors(name, noun, *pair) for noun, pair in properties_of(name).items())
            + "\n".join(map(method, methods_of(name)))
        )
        + "}\n"
        for name, base in ({"engine": "", "handle": ""} | BASES).items()
    ]
    callbacks = (
        f"static class Callbacks {{\n{indented(''.join(trampoline(*each) for each in USED_CALLBACKS.items()))}}}\n"
    )
    opening = f"// {NOTICE}\nusing System;\nusing System.Runtime.InteropServices;\n\nnamespace Hedgerow {{\n"
    return {
        "bindings/csharp/Native.cs": f"{opening}{low_level()}}}\n",
        "bindings/csharp/Classes.cs": opening + "\n".join([*classes, callbacks]) + "}\n",
    }
