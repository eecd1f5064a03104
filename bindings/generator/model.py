"""The C API, with each parameter's part in a binding worked out from the API's naming rules."""

import json
import re
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
API: dict[str, Any] = json.loads((ROOT / "include/hedgerow_api.json").read_text(encoding="utf-8"))
NOTICE = "Generated from hedgerow_api.json by scripts/generate."

Entry = dict[str, Any]


def of_kind(kind: str) -> dict[str, Entry]:
    return {each["name"]: each for each in API["types"] if each["kind"] == kind}


HANDLES, STRUCTS, CALLBACKS, ENUMS = map(of_kind, ["handle", "struct", "callback", "enum"])
CONSTANTS: list[Entry] = API["constants"] + [value for each in ENUMS.values() for value in each["values"]]

# Each class, by the prefix of its functions, and its base. A base comes before what derives from it.
NODE_KINDS = "scene sprite label shapes camera particles tilemap progress streak mesh render_texture color_layer widget"
BASES = (
    {name[4:]: "handle" for name in HANDLES if name not in ("hge_handle", "hge_object")}
    | dict.fromkeys(["texture", "sprite_frame"], "picture")
    | dict.fromkeys(NODE_KINDS.split(), "node")
)
# Functions that are methods under their whole names.
GUESTS = {"edit": "widget", "layout": "widget", "tracker": "channel", "save": "store", "schedule": "node"}
GUESTS |= {
    "touch_listen": "node",
    "ui_listen": "node",
    "widget_get_parent": "widget",
    "is_valid": "handle",
    "kind_of": "handle",
}
# The engine ends these by itself, so no reference is taken.
WEAK = ("channel", "task")

# These deal in raw pointers or in references, so they are only in the low level.
RAW = re.compile(
    r"engine_(create|destroy|run)|retain|release|autorelease|resource_(free|loadscript)|markup_.*|codepage_.*"
    r"|.*_error.*|version|get_function|register_.*|service_.*|factory_.*|window_embed|texture_(un)?lock"
    r"|node_.et_user_data|curve_.*|widget_(register_kind|get_kind_data)|gfx_get_gl_function"
)
# These never call the host, other than to log a failure.
LEAF = re.compile(
    r"gfx_(sprite|image|quads|tri|rect|circle|line|set_blend|push|pop|translate|rotate|scale).*|key_.*|timer_get.*"
    r"|node_.et_(position|rotation|scale|color|opacity)"
)
# How many elements an array has, where no count follows it.
LENGTHS = {"matrix": "6", "points": "8", "slices": "4", "bytes": "128", "pixels": "width * height", "lengths": "count"}
# How many elements of an array make one of its count.
GROUPS = {"points": "2", "coordinates": "2", "samples": "channels"}
COUNTS = ("count", "size", "index_count", "frames", "capacity")
SPRITE_DEFAULTS = {"angle": "0", "scale": "1", "color": "0xFFFFFFFF"}


class Role(Enum):
    SELF = auto()
    VALUE = auto()
    TEXT = auto()
    HANDLE = auto()
    STRUCT = auto()
    ARRAY = auto()
    ROOM = auto()  # An array of the caller's that is filled in.
    CALLBACK = auto()
    COUNT = auto()
    USER = auto()
    RELEASE = auto()
    OUT = auto()
    OUT_STRUCT = auto()
    OUT_ARRAY = auto()
    BUFFER = auto()  # Takes a copied string. Its capacity goes with it.
    LENGTH = auto()  # Gets the length of the result.


GIVEN = (Role.VALUE, Role.TEXT, Role.HANDLE, Role.STRUCT, Role.ARRAY, Role.ROOM, Role.CALLBACK)
OUTS = (Role.OUT, Role.OUT_STRUCT, Role.OUT_ARRAY)


@dataclass
class Parameter:
    name: str
    role: Role
    # Without const or a star.
    base: str
    # An array's least length, or how many elements make one of a count.
    amount: str = "0"
    # The array of a count, or the callback of a user.
    source: str = ""
    # A number, or "null".
    default: str = ""


def base_of(c_type: str) -> str:
    return c_type.replace("const ", "").removesuffix("*").strip()


def title(name: str) -> str:
    return name.removeprefix("hge_").title().replace("_", "")


def class_of(handle: str) -> str:
    return title("handle" if handle == "hge_object" else handle)


def shape_of(field: Entry) -> tuple[str, int]:
    """A field's type, and its length if it is an array."""
    c_type, _, length = field["type"].removesuffix("]").partition("[")
    return c_type, int(next((each["value"] for each in CONSTANTS if each["name"] == length), length or 0))


def is_sized(struct: Entry) -> bool:
    return bool(struct["fields"][0]["name"] == "size")


def classify(function: str, given: Entry, before: Parameter | None, after: str) -> Parameter:
    # The generated code has a `result` of its own.
    name, c_type, base = given["name"].replace("result", "answer"), given["type"], base_of(given["type"])
    if before and before.role in (Role.ARRAY, Role.ROOM) and name in COUNTS:
        source = "pictures" if before.name == "lengths" else before.name
        return Parameter(name, Role.COUNT, base, GROUPS.get(source, "1"), source)
    if c_type in CALLBACKS:
        return Parameter(name, Role.RELEASE if name == "release" else Role.CALLBACK, base)
    if before and name == "user":
        return Parameter(name, Role.USER, base, source=before.name)
    if "*" not in c_type:
        return Parameter(name, Role.HANDLE if base in HANDLES else Role.VALUE, base)
    if base == "char":
        return Parameter(name, Role.TEXT if "const" in c_type else Role.BUFFER, base)
    element = "uint8_t" if base == "void" else base
    if after in COUNTS and name not in ("first", "lengths"):
        return Parameter(name, Role.ARRAY if "const" in c_type else Role.ROOM, element)
    if name in LENGTHS:
        length = "16" if re.search("projection|get_matrix", function) else LENGTHS[name]
        return Parameter(name, Role.ARRAY if "const" in c_type else Role.OUT_ARRAY, element, length)
    if "const" in c_type:
        return Parameter(name, Role.STRUCT if base in STRUCTS else Role.ARRAY, base)
    return Parameter(name, Role.OUT_STRUCT if base in STRUCTS else Role.LENGTH if name in COUNTS else Role.OUT, base)


class Function:
    """One function as a method. `result` is status, flag, number, handle, text, copy, bytes or texts."""

    def __init__(self, entry: Entry) -> None:
        self.c_name: str = entry["name"]
        self.doc = re.sub(r" ?Free the result with `hge_resource_free`\.", "", entry["doc"])
        self.returns: str = entry["returns"]
        self.ownership: str = entry["ownership"]
        whole, given = self.c_name[4:], entry["parameters"][1:]
        self.is_leaf = bool(LEAF.fullmatch(whole))
        self.parameters: list[Parameter] = []
        for each, after in zip(given, [*given[1:], {"name": ""}], strict=False):
            before = self.parameters[-1] if self.parameters else None
            if not (before and before.role is Role.BUFFER):
                self.parameters.append(classify(whole, each, before, after["name"]))

        prefix = max((name for name in [*BASES, *GUESTS] if f"{whole}_".startswith(f"{name}_")), key=len, default="")
        self.owner, self.name = GUESTS.get(prefix, prefix), whole if prefix in GUESTS else whole[len(prefix) + 1 :]
        receiver = "hge_node" if BASES.get(self.owner) == "node" else f"hge_{self.owner}"
        made = self.owner if receiver == self.returns and self.ownership == "hge_release" else self.returns
        self.made = class_of("widget" if whole.startswith("ui_") and self.returns == "hge_node" else made)
        if given and given[0]["type"] == receiver:
            self.parameters[0].role = Role.SELF
        else:
            self.owner, self.name = "engine", whole.removeprefix("engine_")

        self.result = self.find_result(whole)
        is_made = self.ownership == "hge_release" or self.returns[4:] in ("action", *WEAK) and "find" not in whole
        mentions_none = bool(re.search(r"\b(0|NULL)\b", self.doc))
        self.may_be_none = (
            self.result in ("handle", "text")
            and mentions_none
            and not is_made
            or self.result == "flag"
            and bool(self.outs)
        )
        for parameter in reversed(self.given):
            is_nullable = parameter.role not in (Role.VALUE, Role.ARRAY, Role.ROOM)
            if is_nullable and (
                re.search(rf"`{parameter.name}`[^.]* may be NULL", self.doc) or parameter.name in ("style", "options")
            ):
                parameter.default = "null"
            elif whole.startswith("gfx_sprite") and parameter.name in SPRITE_DEFAULTS:
                parameter.default = SPRITE_DEFAULTS[parameter.name]
            else:
                break

    def find_result(self, name: str) -> str:
        if self.returns == "bool":
            answers = re.search(r"^Whether|returns false when|False, which|Returns false when", self.doc)
            return (
                "flag"
                if answers
                or re.search(r"(^|_)(is|has|was|wants|exists|contains|poll|get_bool|find|rumble|ui_inject)(_|$)", name)
                else "status"
            )
        if self.returns in HANDLES:
            return "handle"
        if self.having(Role.BUFFER):
            return "copy"
        pointers = {"const char *": "text", "char **": "texts", "void *": "bytes", "const void *": "bytes"}
        return pointers.get(self.returns, "number")

    def having(self, *roles: Role) -> list[Parameter]:
        return [each for each in self.parameters if each.role in roles]

    @property
    def given(self) -> list[Parameter]:
        return self.having(*GIVEN)

    @property
    def outs(self) -> list[Parameter]:
        return self.having(*OUTS)

    @property
    def gives_result(self) -> bool:
        """Whether the result comes before the outputs. A flag says only whether there are any."""
        return self.result != "status" and not (self.result == "flag" and self.outs)


FUNCTIONS = [Function(each) for each in API["functions"] if not RAW.fullmatch(each["name"][4:])]
USED_CALLBACKS = {each.base: CALLBACKS[each.base] for function in FUNCTIONS for each in function.having(Role.CALLBACK)}


def methods_of(owner: str) -> list[Function]:
    return [each for each in FUNCTIONS if each.owner == owner]


def told(callback: Entry) -> list[Entry]:
    """The parameters that a host's function gets."""
    return [each for each in callback["parameters"] if each["name"] not in ("hge", "user")]


def properties_of(owner: str) -> dict[str, tuple[Function, Function | None]]:
    """Each getter of plain values, and the setter that takes as many."""
    methods = {each.name: each for each in methods_of(owner)}
    found = {}
    for getter in methods.values():
        verb, _, noun = getter.name.partition("_")
        if owner != "engine" and verb in ("get", "is") and noun and not getter.given and noun not in methods:
            setter = methods.get(f"set_{noun}")
            fits = setter and len(setter.given) == len(getter.outs) + getter.gives_result
            fits = fits and setter and [each.base for each in setter.given][:1] != ["hge_rect"]
            found[noun] = (getter, setter if fits else None)
    return found


def in_order(entries: dict[str, Entry]) -> list[Entry]:
    """Structs and callbacks, each after those that it mentions."""
    done: dict[str, Entry] = {}

    def add(name: str) -> None:
        if name in entries and name not in done:
            for part in entries[name].get("fields") or entries[name]["parameters"]:
                add(base_of(shape_of(part)[0]))
            done[name] = entries[name]

    for name in entries:
        add(name)
    return list(done.values())
