"""The package's `c` module, which is the C API through ctypes, and its classes."""

import keyword
import textwrap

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
    properties_of,
    shape_of,
    title,
    told,
)

OPENING = f"# {NOTICE}\n# ruff: noqa: E501, F401, I001, RUF012, RUF022\n# fmt: off\n"


def c_type(name: str) -> str:
    if name == "const char *":
        return "ct.c_char_p"
    if name.endswith("*"):
        base = base_of(name)
        return (
            "ct.c_void_p"
            if base in ("void", "hge_engine")
            else f"ct.POINTER({c_type('const char *' if '*' in base else base)})"
        )
    if name in STRUCTS or name in CALLBACKS:
        return title(name)
    return {"void": "None", "size_t": "ct.c_size_t"}.get(
        name, "ct.c_uint64" if name in HANDLES else f"ct.c_{name.removesuffix('_t')}"
    )


def hint(base: str) -> str:
    if base in HANDLES or base in STRUCTS:
        return class_of(base) if base in HANDLES else f"c.{title(base)}"
    return {"float": "float", "double": "float", "bool": "bool", "const char *": "str", "void": "object"}.get(
        base, "Any" if "*" in base else "int"
    )


def safe(name: str) -> str:
    return name + "_" * (keyword.iskeyword(name) or name in ("bytes", "rt"))


def docstring(doc: str, depth: int) -> str:
    return (
        textwrap.indent(
            textwrap.fill('"""' + doc.replace("\\", "\\\\") + ' """'[doc[-1] != '"' :], 112), "    " * depth
        )
        + "\n"
    )


def low_type(entry: Entry) -> str:
    if "fields" not in entry:
        # A callback cannot return a pointer of any other type.
        result = "ct.c_void_p" if "*" in entry["returns"] else c_type(entry["returns"])
        return f"{title(entry['name'])} = ct.CFUNCTYPE({', '.join([result, *(c_type(each['type']) for each in entry['parameters'])])})\n"
    shapes = {safe(each["name"]): shape_of(each) for each in entry["fields"]}
    fields = ", ".join(
        f'("{name}", {c_type(base)}{f" * {length}" if length else ""})' for name, (base, length) in shapes.items()
    )
    hints = "".join(
        f"    {name}: {'Any' if length or base in HANDLES or base in CALLBACKS else hint(base).removeprefix('c.')}\n"
        for name, (base, length) in shapes.items()
    )
    return f"class {title(entry['name'])}(Struct):\n{docstring(entry['doc'], 1)}    _fields_ = name_fields({fields})\n{hints}"


def low_level() -> str:
    functions = "".join(
        f'{each["name"]} = bind("{each["name"]}", {", ".join([c_type(each["returns"]), *(c_type(p["type"]) for p in each["parameters"])])})\n'
        for each in API["functions"]
    )
    opening = '"""The C API as it is, through ctypes."""\nimport ctypes as ct\nfrom typing import Any\nfrom ._library import Struct, bind, name_fields\n'
    constants = "".join(f"{each['name']} = {each['value']}\n" for each in CONSTANTS)
    return "\n".join([OPENING + opening, constants, *map(low_type, in_order(STRUCTS | CALLBACKS)), functions])


def is_struct(each: Entry) -> bool:
    return each["type"].startswith("const") and base_of(each["type"]) in STRUCTS


def given_hint(each: Parameter) -> str:
    if each.role is Role.CALLBACK:
        kinds = [hint(base_of(p["type"]) if is_struct(p) else p["type"]) for p in told(CALLBACKS[each.base])]
        return f"Callable[[{', '.join(kinds)}], object] | None"
    return {Role.VALUE: hint(each.base), Role.TEXT: "rt.Text", Role.ARRAY: "rt.Array", Role.ROOM: "rt.Array"}.get(
        each.role, f"{hint(each.base)} | None"
    )


def result_hint(function: Function) -> str:
    own = {"handle": function.made, "copy": "str", "bytes": "bytes", "texts": "list[str]"}.get(
        function.result, hint(function.returns)
    )
    parts = [own + " | None" * function.may_be_none] * function.gives_result
    parts += ["list[float]" if each.role is Role.OUT_ARRAY else hint(each.base) for each in function.outs]
    whole = f"tuple[{', '.join(parts)}]" if len(parts) > 1 else "".join(parts) or "None"
    return whole + " | None" * (function.may_be_none and not function.gives_result)


def element(each: Parameter) -> str:
    return ("c." if each.base in STRUCTS else "") + c_type(each.base)


def argument(each: Parameter) -> str:
    name = safe(each.name)
    array = f"rt.array({element(each)}, {name}, {each.amount})"
    return {
        Role.SELF: "self.id",
        Role.TEXT: f"rt.text({name})",
        Role.HANDLE: f"{name}.id if {name} else 0",
        Role.ARRAY: name if each.amount == "0" else array,
        Role.CALLBACK: f"_{each.base[4:]} if user else c.{title(each.base)}()",
        Role.RELEASE: "rt.RELEASE",
        Role.BUFFER: "buffer, capacity",
    }.get(each.role, name)


def body(function: Function) -> list[str]:
    lines = [
        f"{safe(each.name)} = rt.array({element(each)}, {safe(each.name)}{', writes=True' * (each.role is Role.ROOM)})"
        for each in function.having(Role.ARRAY, Role.ROOM)
        if each.amount == "0"
    ]
    lines += [
        f"{each.name} = len({safe(each.source)} or ()) // max({each.amount}, 1)" for each in function.having(Role.COUNT)
    ]
    lines += [
        f"{safe(each.name)} = {element(each)}()" for each in function.having(Role.OUT, Role.OUT_STRUCT, Role.LENGTH)
    ]
    lines += [f"{each.name} = (ct.c_float * {each.amount})()" for each in function.having(Role.OUT_ARRAY)]
    lines += [f"user = rt.keep({each.name})" for each in function.having(Role.CALLBACK)]
    call = f"c.{function.c_name}({', '.join(['self.pointer', *map(argument, function.parameters)])})"
    if function.result == "copy":
        return [*lines, f"return rt.copied(lambda buffer, capacity: {call})"]
    lines += [f"result: {'Any' if function.result not in ('number', 'flag') else hint(function.returns)} = {call}"]
    lines += ["if not result:", "    rt.forget(user)"] * len(function.having(Role.CALLBACK))
    owned, size = function.ownership != "borrowed", "".join(each.name for each in function.having(Role.LENGTH))
    own = {
        "handle": f"{function.made}._of(self.pointer, result, {owned})" + " if result else None" * function.may_be_none,
        "text": "None if result is None else str(result.decode())",
        "bytes": f"rt.bytes_at(result, {size}.value, {owned})",
        "texts": "rt.texts(result)",
    }.get(function.result, "result")
    if own != "result":
        lines, own = [*lines, f"made = {own}"], "made"
    read = {Role.OUT: "{}.value", Role.OUT_STRUCT: "{}.copy()", Role.OUT_ARRAY: "list({})"}
    whole = ", ".join(
        [own] * function.gives_result + [read[each.role].format(safe(each.name)) for each in function.outs]
    )
    if function.result == "flag" and function.outs:
        whole = f"({whole}) if result else None"
    return [*lines, "if not result or rt.raised:", "    rt.check()"] + ([f"return {whole}"] if whole else [])


def method(function: Function) -> str:
    parameters = [
        f"{safe(each.name)}: {given_hint(each)}"
        + (f" = {each.default.replace('null', 'None')}" if each.default else "")
        for each in function.given
    ]
    opening = f"    def {safe(function.name)}({', '.join(['self', *parameters])}) -> {result_hint(function)}:\n"
    return opening + docstring(function.doc, 2) + "".join(f"        {line}\n" for line in body(function))


def accessors(name: str, getter: Function, setter: Function | None) -> str:
    kind, name = result_hint(getter), safe(name)
    text = f"    @property\n    def {name}(self) -> {kind}:\n        return self.{getter.name}()\n"
    if setter:
        text += f"    @{name}.setter\n    def {name}(self, value: {kind}) -> None:\n        self.{setter.name}({'*' * (len(setter.given) > 1)}value)\n"
    return text


def class_text(name: str, base: str) -> str:
    members = [*map(method, methods_of(name)), *(accessors(noun, *pair) for noun, pair in properties_of(name).items())]
    return "\n".join(
        [f"class {title(name)}({base}):\n    __slots__ = ()\n" + "    _is_weak = True\n" * (name in WEAK), *members]
    )


def trampoline(name: str, entry: Entry) -> str:
    def value(each: Entry) -> str:
        if each["type"] in HANDLES:
            return f"{class_of(each['type'])}._of(hge, {each['name']}, False)"
        return str(each["name"]) + (
            ".contents.copy()" if is_struct(each) else ".decode()" if each["type"] == "const char *" else ""
        )

    raw, values = ", ".join(each["name"] for each in entry["parameters"]), ", ".join(map(value, told(entry)))
    return f"_{name[4:]} = c.{title(name)}(lambda {raw}: rt.call(user, lambda: [{values}]))\n"


def files() -> dict[str, str]:
    opening = '"""The classes."""\nfrom __future__ import annotations\nimport ctypes as ct\nfrom collections.abc import Callable\nfrom typing import Any\nfrom . import _runtime as rt, c\n'
    bases = (
        {"handle": "rt.Reference"}
        | {name: title(base) for name, base in sorted(BASES.items(), key=lambda each: each[1] != "handle")}
        | {"engine": "rt.Owner"}
    )
    names = {each["name"][4:]: f"c.{each['name']}" for each in CONSTANTS} | {
        title(name): f"c.{title(name)}" for name in STRUCTS
    }
    parts = [
        OPENING + opening,
        f"__all__ = {[*map(title, bases), *names]}\n",
        "".join(f"{name} = {value}\n" for name, value in names.items()),
        *(class_text(*each) for each in bases.items()),
        "".join(trampoline(*each) for each in USED_CALLBACKS.items()),
    ]
    return {"bindings/python/hedgerow/c.py": low_level(), "bindings/python/hedgerow/_classes.py": "\n".join(parts)}
