"""What the generated classes stand on: errors, references, callbacks and conversions."""

import atexit
import ctypes
import itertools
import os
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from . import c

Text = str | os.PathLike[str] | None
# A buffer, such as bytes or a NumPy array; a sequence; or None.
Array = Any

_R = TypeVar("_R", bound="Reference")
_O = TypeVar("_O", bound="Owner")


class Error(Exception):
    """A call has failed. `code` is one of ERROR_*."""

    def __init__(self, message: str, code: int) -> None:
        super().__init__(message, code)
        self.code = code

    def __str__(self) -> str:
        return str(self.args[0])


# What a callback has raised, by thread, on its way round the engine to the caller.
raised: dict[int, BaseException] = {}
_callbacks: dict[int, Callable[..., object]] = {}
_numbers = itertools.count(1)


def check() -> None:
    """After a result of 0, which is a failure only if the engine has left an error."""
    code = c.hge_last_error_code()
    error = raised.pop(threading.get_ident(), None) or (Error(c.hge_last_error().decode(), code) if code else None)
    if error:
        c.hge_clear_error()
        raise error


def keep(function: Callable[..., object] | None) -> int | None:
    if function is None:
        return None
    number = next(_numbers)
    _callbacks[number] = function
    return number


def forget(user: int | None) -> None:
    _callbacks.pop(user or 0, None)


RELEASE = c.ReleaseFn(forget)


def call(user: int, arguments: Callable[[], list[Any]]) -> bool:
    thread = threading.get_ident()
    earlier = raised.pop(thread, None)
    try:
        return bool(_callbacks[user](*arguments()))
    except BaseException as error:
        earlier = earlier or error
        return False
    finally:
        if earlier:
            raised[thread] = earlier


def text(value: Text) -> bytes | None:
    encoded = None if value is None else os.fspath(value).encode()
    if encoded and 0 in encoded:
        raise ValueError("a string has a null character in it")
    return encoded


def copied(copy: Callable[[Any, int], int]) -> str:
    buffer = ctypes.create_string_buffer(copy(None, 0))
    if not len(buffer) or not copy(buffer, len(buffer)):
        check()
    return buffer.value.decode()


def bytes_at(first: int | None, size: int, frees: bool) -> bytes:
    found = ctypes.string_at(first or 0, size)
    c.hge_resource_free(first if frees else None)
    return found


def texts(first: Any) -> list[str]:
    found = [each.decode() for each in itertools.takewhile(lambda each: each is not None, first or ())]
    c.hge_resource_free(first)
    return found


def _from_buffer(kind: Any, view: memoryview, writes: bool) -> Any:
    size, code = ctypes.sizeof(kind), view.format.lstrip("<=@")
    # Plain bytes stand for anything. Otherwise floats, whole numbers and records do not stand for each other.
    is_alike = (code == "f", code[0] == "T") == (kind is ctypes.c_float, issubclass(kind, ctypes.Structure))
    fits = size == 1 or view.itemsize == 1 or view.itemsize == size and is_alike and code[0] not in ">!"
    if not fits or view.nbytes % size:
        raise TypeError(f"an array's elements are {view.format!r}, and must be {kind.__name__}")
    whole = kind * (view.nbytes // size)
    if view.c_contiguous and not view.readonly:
        return whole.from_buffer(view)
    if writes:
        raise TypeError("an array that is filled in must be writable and contiguous")
    return whole.from_buffer_copy(view.tobytes())


def array(kind: Any, values: Array, least: int = 0, writes: bool = False) -> Any:
    """A ctypes array, over the caller's own memory where that can be."""
    if values is None:
        return None
    if isinstance(values, list | tuple) and not writes:
        made = (kind * len(values))(*(each.id if isinstance(each, Reference) else each for each in values))
    else:
        made = _from_buffer(kind, memoryview(values), writes)
    if len(made) < least:
        raise ValueError(f"an array has {len(made)} elements, and needs {least}")
    return made


class Reference:
    """Holds one reference, until it is collected or released. That may be on any thread, and after the engine's end."""

    __slots__ = ("_owns", "id", "pointer")
    _is_weak = False
    _owns: bool
    id: int
    pointer: int

    def __init__(self, other: "Reference") -> None:
        """The same object as another class, such as a node that is known to be a label."""
        self._hold(other.pointer, other.id, False)

    def _hold(self, pointer: int, handle: int, is_given: bool) -> None:
        self.pointer, self.id = pointer, handle
        self._owns = bool(handle and not self._is_weak and (is_given or c.hge_retain(pointer, handle)))

    @classmethod
    def _of(cls: type[_R], pointer: int, handle: int, is_given: bool) -> _R:
        made = cls.__new__(cls)
        made._hold(pointer, handle, is_given)
        return made

    def release(self, *_: object, release: Any = c.hge_release) -> None:
        if getattr(self, "_owns", False):
            self._owns = False
            release(self.pointer, self.id)

    __del__ = __exit__ = release

    def __enter__(self: _R) -> _R:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self,)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Reference) and self.id == other.id

    def __hash__(self) -> int:
        return self.id

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.id:#x}>"


class Owner:
    """Owns an engine, until it is destroyed, its `with` ends, or Python does."""

    __slots__ = ("__weakref__", "pointer")

    def __init__(self, **config: Any) -> None:
        """Takes the fields of `Config`. The base folder is the main script's by default."""
        config.setdefault("base_folder", Path(getattr(sys.modules["__main__"], "__file__", "-")).resolve().parent)
        self.pointer: int = c.hge_engine_create(c.Config(**config))
        if not self.pointer:
            check()
        if threading.current_thread() is threading.main_thread():
            atexit.register(self.destroy)

    def destroy(self, *_: object) -> None:
        atexit.unregister(self.destroy)
        if self.pointer and not c.hge_engine_destroy(self.pointer) or raised:
            check()
        self.pointer = 0

    __exit__ = destroy

    def __enter__(self: _O) -> _O:
        return self
