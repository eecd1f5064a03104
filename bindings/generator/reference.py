"""A page for each section of the API, and one of its types."""

from .model import API, CALLBACKS, ENUMS, FUNCTIONS, HANDLES, NOTICE, STRUCTS, Entry, title

METHODS = {each.c_name: f"{title(each.owner)}.{each.name}" for each in FUNCTIONS}


def declared(entry: Entry) -> str:
    return f"{entry['type']} {entry['name']}".replace("* ", "*")


def signature(entry: Entry, name: str) -> str:
    parameters = ", ".join(map(declared, entry["parameters"])) or "void"
    return f"{declared({'type': entry['returns'], 'name': name})}({parameters})"


def page(heading: str, parts: list[str]) -> str:
    return "\n\n".join([f"<!-- {NOTICE} -->\n# {heading}", *filter(None, parts)]) + "\n"


def table(heading: str, rows: list[tuple[str, str]]) -> str:
    return "\n".join([f"| {heading} | |", "|---|---|", *(f"| {a} | {b.replace('|', '&#124;')} |" for a, b in rows)])


def values(entries: list[Entry]) -> str:
    return table("Constant", [(f"`{each['name']}` = {each['value']}", each["doc"]) for each in entries])


def function(entry: Entry) -> str:
    method = f" In the bindings, `{METHODS[entry['name']]}`." if entry["name"] in METHODS else ""
    return f"## {entry['name']}\n\n`{signature(entry, entry['name'])}`\n\n{entry['doc']}{method}"


def files() -> dict[str, str]:
    pages = {
        each["name"]: page(
            each["name"], [each["doc"], *(function(f) for f in API["functions"] if f["section"] == each["name"])]
        )
        for each in API["sections"]
    }
    types = [table("Handle", [(f"`{name}`", each["doc"]) for name, each in HANDLES.items()])]
    for name, each in STRUCTS.items():
        types += [
            f"## {name}",
            each["doc"],
            table("Field", [(f"`{declared(field)}`", field["doc"]) for field in each["fields"]]),
        ]
    for name, each in CALLBACKS.items():
        types += [f"## {name}", f"`{signature(each, f'(*{name})')}`", each["doc"]]
    enums = [part for name, each in ENUMS.items() for part in (f"## {name}", each["doc"], values(each["values"]))]
    rows = [
        (f"[{each['name']}]({each['name']}.md)", each["doc"].split(". ")[0].rstrip(".")) for each in API["sections"]
    ]
    opening = "The functions by section, the [types](types.md) and the [constants](constants.md). All follow the [conventions](../conventions.md)."
    pages |= {
        "types": page("Types", types),
        "constants": page("Constants", [values(API["constants"]), *enums]),
        "README": page("Reference", [opening, table("Section", rows)]),
    }
    return {f"docs/reference/{name}.md": text for name, text in pages.items()}
