"""Writes the bindings and the reference pages. With --check, names those that are stale instead."""

import sys

from . import cpp, csharp, lua, python, reference
from .model import ROOT

files = {ROOT / path: text for part in (cpp, python, lua, csharp, reference) for path, text in part.files().items()}
stale = [path for path, text in files.items() if not path.exists() or path.read_text(encoding="utf-8") != text]
stale += [path for path in ROOT.glob("docs/reference/*") if path not in files]
if "--check" in sys.argv:
    sys.exit("\n".join(f"{path.relative_to(ROOT)} is stale; run scripts/generate" for path in stale) or 0)
for path in stale:
    path.parent.mkdir(parents=True, exist_ok=True)
    if path in files:
        path.write_text(files[path], encoding="utf-8")
    else:
        path.unlink()
