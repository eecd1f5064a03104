"""Writes a C function for each of the API's, which takes every argument from misuse.c."""

import json
import sys
from pathlib import Path

API = json.loads((Path(__file__).parents[2] / "include/hedgerow_api.json").read_text())
TYPES = {each["name"]: each for each in API["types"]}
COUNTS = ("count", "size", "index_count", "frames", "capacity")


def kind_of(c_type):
    return TYPES.get(c_type, {}).get("kind")


def value(c_type, name, before=""):
    base = c_type.replace("const ", "").removesuffix("*").strip()
    if c_type == "hge_engine *":
        return "any_engine()"
    if kind_of(c_type) == "handle":
        return f'any_handle("{c_type}")'
    if kind_of(c_type) == "callback":
        return f"is_bad() ? NULL : as_{c_type}"
    if kind_of(c_type) == "struct":
        return f"any_{c_type}()"
    if c_type == "const char *":
        return "any_text()"
    if c_type.endswith("*"):
        filling = (
            f"any_{base}()"
            if kind_of(base) == "struct"
            else value(base, name)
            if base not in ("void", "char") and "*" not in base
            else None
        )
        return f"ARRAY_OF({base}, {filling})" if filling else "any_room()"
    # A count larger than its array is the one mistake that no callee can see.
    if name in COUNTS and before.endswith("*") and before not in ("hge_engine *", "const char *"):
        return "any_count()"
    return {"float": "(float)any_real()", "double": "any_real()", "bool": "below(2)"}.get(
        c_type, f"({c_type})any_whole()"
    )


def struct(entry):
    lines = []
    for field in entry["fields"]:
        c_type, _, length = field["type"].removesuffix("]").partition("[")
        given = (
            value(c_type, field["name"]) if field["name"] != "size" else "is_bad() ? below(sizeof made) : sizeof made"
        )
        lines.append(
            f"for (int i = 0; i < {length}; i++) made.{field['name']}[i] = {given};"
            if length
            else f"made.{field['name']} = {given};"
        )
    name = entry["name"]
    return f"static inline {name} any_{name}(void) {{ {name} made; {' '.join(lines)} return made; }}"


def callback(entry):
    parameters = entry["parameters"]
    declared = ", ".join(f"{each['type']} {each['name']}" for each in parameters)
    unused = "".join(f"(void){each['name']}; " for each in parameters)
    calling = "call_back();" if parameters[0]["name"] == "hge" else ""
    result = (
        ""
        if entry["returns"] == "void"
        else "return below(2);"
        if entry["returns"] == "bool" and calling
        else "return 0;"
    )
    return f"static inline {entry['returns']} as_{entry['name']}({declared}) {{ {unused}{calling} {result} }}"


def function(entry):
    parameters, returns = entry["parameters"], entry["returns"]
    befores = ["", *(each["type"] for each in parameters)]
    lines = [
        f"{each['type']} a{at} = {value(each['type'], each['name'], befores[at])};"
        for at, each in enumerate(parameters)
    ]
    call = f"{entry['name']}({', '.join(f'a{at}' for at in range(len(parameters)))})"
    if kind_of(returns) == "handle":
        call = f'keep("{returns}", "{entry["name"]}", {call})'
    elif entry["ownership"].startswith("hge_"):
        call = f"{entry['ownership']}({call})"
    return f"static void call_{entry['name']}(void) {{ {' '.join(lines)} {call}; }}"


structs = [each for each in API["types"] if each["kind"] == "struct"]
parts = [callback(each) for each in API["types"] if each["kind"] == "callback"]
parts += [f"static inline {each['name']} any_{each['name']}(void);" for each in structs]
parts += [*map(struct, structs), *map(function, API["functions"])]
parts.append(
    "static const Call CALLS[] = {"
    + "".join(f'{{"{each["name"]}", call_{each["name"]}}}, ' for each in API["functions"])
    + "};\n"
)
Path(sys.argv[1]).write_text("\n".join(parts))
