"""Puts the native library in the wheel: the one that HEDGEROW_LIBRARY names, or else a new one with SDL inside."""

import os
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

NAME = {"win32": "hedgerow.dll", "darwin": "libhedgerow.dylib"}.get(sys.platform, "libhedgerow.so")


class LibraryHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        library = os.environ.get("HEDGEROW_LIBRARY")
        if not library:
            folder = Path(self.root, "target/bundled")
            command = ["cargo", "build", "--locked", "--release", "-p", "hedgerow", "--lib", "--features", "bundled"]
            subprocess.run([*command, "--target-dir", folder], cwd=self.root, check=True)
            library = str(folder / "release" / NAME)
        build_data["force_include"][str(Path(library).resolve())] = f"hedgerow/{NAME}"
        build_data["pure_python"] = False
        build_data["tag"] = "py3-none-" + sysconfig.get_platform().replace("-", "_").replace(".", "_")
