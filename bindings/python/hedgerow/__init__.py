"""Hedgerow, a 2D game engine. Start with `Engine`; `hedgerow.c` is the C API as it is."""

from . import c as c
from ._classes import *  # noqa: F403
from ._runtime import Error as Error

__version__: str = c.hge_version().decode()
