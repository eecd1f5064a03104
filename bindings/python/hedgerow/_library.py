"""The native library, and the base of its structs."""

import ctypes
import os
import sys
from pathlib import Path
from typing import Any, TypeVar

_NAME = {"win32": "hedgerow.dll", "darwin": "libhedgerow.dylib"}.get(sys.platform, "libhedgerow.so")
_HERE = Path(__file__).resolve().parent
# A wheel has it here. In an SDK this package is under share/hedgerow/python.
_PLACES = [_HERE / _NAME, *(_HERE / "../../../.." / folder / _NAME for folder in ("lib", "bin"))]
_library = ctypes.CDLL(os.environ.get("HEDGEROW_LIBRARY") or str(next(filter(Path.exists, _PLACES), _NAME)))

_S = TypeVar("_S", bound="Struct")


def bind(name: str, result: Any, *parameters: Any) -> Any:
    function = getattr(_library, name)
    function.restype, function.argtypes = result, parameters
    return function


def name_fields(*fields: tuple[str, Any]) -> list[tuple[str, Any]]:
    """Hides each string's field, so that `Struct` can convert it."""
    return [("_" + name if kind is ctypes.c_char_p else name, kind) for name, kind in fields]


class Struct(ctypes.Structure):
    """Sets its own `size`. A field takes a str or a handle's object where C has a string or a handle."""

    def __init__(self, *values: Any, **named: Any) -> None:
        names = [field[0].lstrip("_") for field in self._fields_]
        if names[0] == "size":
            setattr(self, names.pop(0), ctypes.sizeof(self))
        for name, value in [*zip(names[: len(values)], values, strict=True), *named.items()]:
            setattr(self, name, value)

    def __getattr__(self, name: str) -> Any:
        if not hasattr(type(self), "_" + name):
            raise AttributeError(f"{type(self).__name__} has no field {name!r}")
        text = getattr(self, "_" + name)
        return text and text.decode() or (None if text is None else "")

    def __setattr__(self, name: str, value: Any) -> None:
        if hasattr(type(self), "_" + name):
            name, value = "_" + name, None if value is None else os.fspath(value).encode()
        elif not hasattr(type(self), name):
            raise AttributeError(f"{type(self).__name__} has no field {name!r}")
        elif hasattr(value, "pointer"):
            self.__dict__["held " + name], value = value, value.id
        super().__setattr__(name, value)

    def copy(self: _S) -> _S:
        """A copy with strings of its own, which outlasts the engine's."""
        made = type(self).from_buffer_copy(self)
        for field in self._fields_:
            if field[1] is ctypes.c_char_p:
                ctypes.Structure.__setattr__(made, field[0], getattr(self, field[0]))
        return made
