"""hedgerow.hpp: the runtime's text, with the classes after it."""

import textwrap

from .model import (
    BASES,
    FUNCTIONS,
    HANDLES,
    NOTICE,
    ROOT,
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
    title,
    told,
)


def value_type(base: str) -> str:
    return class_of(base) if base in HANDLES else title(base) if base in STRUCTS else base


def declared(each: Parameter, with_default: bool) -> str:
    kind = {
        Role.VALUE: each.base,
        Role.TEXT: "Text",
        Role.HANDLE: f"const {class_of(each.base)} &",
        Role.STRUCT: f"Maybe<{each.base}>",
        Role.ARRAY: f"Span<const {class_of(each.base) if each.base in HANDLES else each.base}>",
        Role.ROOM: f"Span<{each.base}>",
        Role.CALLBACK: title(each.base),
    }[each.role]
    return f"{kind} {each.name}" + (f" = {each.default.replace('null', '{}')}" if with_default and each.default else "")


def out_type(each: Parameter) -> str:
    return f"std::array<float, {each.amount}>" if each.role is Role.OUT_ARRAY else value_type(each.base)


def result_type(function: Function) -> str:
    texts = {
        "text": "const char *",
        "copy": "std::string",
        "bytes": "std::vector<uint8_t>",
        "texts": "std::vector<std::string>",
    }
    own = function.made if function.result == "handle" else texts.get(function.result, function.returns)
    parts = [own] * function.gives_result + [out_type(each) for each in function.outs]
    whole = f"std::tuple<{', '.join(parts)}>" if len(parts) > 1 else "".join(parts) or "void"
    return f"std::optional<{whole}>" if function.result == "flag" and function.outs else whole


def argument(each: Parameter) -> str:
    name = each.name
    array = f"detail::ids({name}).data()" if each.base in HANDLES else f"{name}.data()"
    return {
        Role.SELF: "m_id",
        Role.VALUE: name,
        Role.TEXT: f"{name}.c_str()",
        Role.HANDLE: f"{name}.id()",
        Role.STRUCT: f"{name}.get()",
        Role.ARRAY: array if each.amount == "0" else f"{name}.at_least(size_t(1) * {each.amount})",
        Role.ROOM: array,
        Role.CALLBACK: f"user ? detail::call_{each.base[4:]} : nullptr",
        Role.COUNT: name,
        Role.USER: "user",
        Role.RELEASE: "user ? detail::forget<std::remove_pointer_t<decltype(user)>> : nullptr",
        Role.OUT_ARRAY: f"{name}.data()",
        Role.BUFFER: "buffer, capacity",
    }.get(each.role, f"&{name}")


def body(function: Function) -> list[str]:
    lines = [
        f"size_t {each.name} = {each.source}.size() / std::max<size_t>({each.amount}, 1);"
        for each in function.having(Role.COUNT)
    ]
    lines += [
        f"{out_type(each)} {each.name}{{}};"
        for each in function.having(Role.OUT, Role.OUT_STRUCT, Role.OUT_ARRAY, Role.LENGTH)
    ]
    lines += [f"auto *user = detail::keep(std::move({each.name}));" for each in function.having(Role.CALLBACK)]
    call = f"{function.c_name}({', '.join(['m_hge', *map(argument, function.parameters)])})"
    if function.result == "copy":
        return [*lines, f"return detail::copied([&](char *buffer, size_t capacity) {{ return {call}; }});"]
    lines += [f"auto result = {call};"] + ["if (!result) delete user;"] * len(function.having(Role.CALLBACK))
    check = f"if (!result{'' if function.is_leaf else ' || detail::thrown'}) detail::check();"
    owned, size = (
        str(function.ownership != "borrowed").lower(),
        "".join(each.name for each in function.having(Role.LENGTH)),
    )
    own = {
        "handle": f"{function.made}(m_hge, result, {owned})",
        "bytes": f"detail::bytes(result, {size}, {owned})",
        "texts": "detail::texts(result)",
    }.get(function.result, "result")
    if own != "result":
        lines, own = [*lines, f"auto made = {own};"], "made"
    parts = [own] * function.gives_result + [each.name for each in function.outs]
    whole = f"std::tuple({', '.join(parts)})" if len(parts) > 1 else "".join(parts)
    absent = ["if (!result) return std::nullopt;"] if function.result == "flag" and function.outs else []
    return [*lines, check, *absent] + ([f"return {whole};"] if whole else [])


def signature(function: Function, is_inside: bool) -> str:
    parameters = ", ".join(declared(each, is_inside) for each in function.given)
    return f"{result_type(function)} {'' if is_inside else title(function.owner) + '::'}{function.name}({parameters}) const"


def declarations(owner: str) -> str:
    def comment(doc: str) -> str:
        return textwrap.fill(doc, 120, initial_indent="    // ", subsequent_indent="    // ")

    return "".join(f"{comment(each.doc)}\n    {signature(each, True)};\n" for each in methods_of(owner))


def callback(name: str, entry: Entry) -> tuple[str, str]:
    def is_struct(each: Entry) -> bool:
        return each["type"].startswith("const") and base_of(each["type"]) in STRUCTS

    kinds = [
        f"const {base_of(each['type'])} &" if is_struct(each) else value_type(each["type"]) for each in told(entry)
    ]
    values = [
        f"{class_of(each['type'])}(hge, {each['name']}, false)"
        if each["type"] in HANDLES
        else "*" * is_struct(each) + each["name"]
        for each in told(entry)
    ]
    raw = ", ".join(
        f"{'[[maybe_unused]] ' * (each['name'] == 'hge')}{each['type']} {each['name']}" for each in entry["parameters"]
    )
    return (
        f"using {title(name)} = std::function<{entry['returns']}({', '.join(kinds)})>;\n",
        f"inline {entry['returns']} call_{name[4:]}({raw}) {{\n"
        f"    return guarded([&] {{ return (*static_cast<{title(name)} *>(user))({', '.join(values)}); }});\n}}\n",
    )


def files() -> dict[str, str]:
    types = "".join(f"class {title(name)};\n" for name in BASES) + "".join(
        f"struct {title(name)} : {name} {{ {title(name)}() : {name}() {{ size = sizeof({name}); }} }};\n"
        if is_sized(each)
        else f"using {title(name)} = {name};\n"
        for name, each in STRUCTS.items()
    )
    aliases, trampolines = map("".join, zip(*(callback(*each) for each in USED_CALLBACKS.items()), strict=True))
    classes = "".join(
        f"class {title(name)} : public {title(base)} {{\npublic:\n    using {title(base)}::{title(base)};\n"
        + f"    {title(name)}(hge_engine *hge, hge_handle id, bool) : Handle(hge, id, Weak()) {{}}\n" * (name in WEAK)
        + f"{declarations(name)}}};\n\n"
        for name, base in sorted(BASES.items(), key=lambda each: each[1] != "handle")
    )
    definitions = "\n".join(
        f"inline {signature(each, False)} {{\n    " + "\n    ".join(body(each)) + "\n}\n" for each in FUNCTIONS
    )
    text = (ROOT / "bindings/generator/hedgerow.hpp.in").read_text(encoding="utf-8")
    parts = {"NOTICE": NOTICE, "TYPES": types + aliases, "HANDLE": declarations("handle"), "CLASSES": classes}
    for name, part in (
        parts | {"ENGINE": declarations("engine"), "TRAMPOLINES": trampolines, "DEFINITIONS": definitions}
    ).items():
        text = text.replace(f"@{name}@", part.rstrip())
    return {"include/hedgerow.hpp": text}
